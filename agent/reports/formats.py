"""What can be exported. The window and the parser read this, so it imports nothing."""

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
WHOLE = ("json", "csv", "telegram")  # records for programs, which keep the times that are put away
PARTS = ("all", "real", "simulated")
