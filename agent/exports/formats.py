"""What can be exported. The window and the parser read this, so it imports nothing of ours."""

from pathlib import Path

# Each format with its usual suffix.
FORMATS = {
    "html": ".html",
    "md": ".md",
    "txt": ".txt",
    "json": ".json",
    "csv": ".csv",
    "telegram": ".json",
    "card": ".png",
    "analysis": ".html",
    "finetune": ".jsonl",
}
WHOLE = ("json", "csv", "telegram")  # records for programs, which keep what is put away or hidden
PARTS = ("all", "real", "simulated")


def validation_path(out: Path) -> Path:
    """A data set's second file."""
    return out.with_name(f"{out.stem}.validation{out.suffix}")
