"""The command that runs all benchmarks; the benchmarks themselves are run by hand."""

import pytest

from tests.benchmarks.__main__ import BENCHMARKS, Benchmark, cells, markdown, table
from tests.benchmarks.measuring import PROJECT


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Importing: 7 s; baseline: the floor: 3 s", ("Importing", "7 s", "the floor: 3 s")),
        (
            "QListView, texts only: open      median   1.0, 95th   2.0",
            ("QListView, texts only: open", "median 1.0, 95th 2.0", ""),
        ),
        ("2000 messages on xcb", ("2000 messages on xcb", "", "")),
    ],
)
def test_a_line_becomes_a_row(line, wanted):
    assert cells(line) == wanted


def test_a_failure_or_missing_data_stops_no_other(tmp_path, monkeypatch):
    folder = tmp_path / "tests" / "benchmarks"
    folder.mkdir(parents=True)
    (folder / "broken.py").write_text("print('First: a|b'); raise SystemExit(3)")
    (folder / "echo.py").write_text("import sys; print('Given:', *sys.argv[1:])")
    for package in (folder, folder.parent):
        (package / "__init__.py").touch()
    monkeypatch.setattr("tests.benchmarks.__main__.PROJECT", tmp_path)
    listed = {"a": Benchmark("broken"), "b": Benchmark("echo {goemotions}"), "c": Benchmark("echo {export}", "--few")}
    rows, failed = table(listed, {"export": "my chat.json"}, small=True)
    assert failed
    assert markdown(rows).splitlines()[2:] == [
        "| a | First | a\\|b |  |",
        "| a | Failed | it ended with status 3 |  |",
        "| b | Skipped | it needs GoEmotions; name its folder with --goemotions |  |",
        "| c | Given | my chat.json --few |  |",
    ]


def test_every_listed_benchmark_exists():
    modules = {benchmark.command.split()[0] for benchmark in BENCHMARKS.values()}
    assert modules <= {path.stem for path in (PROJECT / "tests" / "benchmarks").glob("*.py")}
