"""An installed copy has everything that a checkout has, and nothing of the user's."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = ("agent", "assets", "ingest", "ui")


def test_the_wheel_holds_every_source_and_asset_and_nothing_else(tmp_path):
    # A copy, because a build litters its folder and picks up what an earlier one left.
    source = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    expected = {file.relative_to(source).as_posix() for file in source.rglob("*") if file.is_file()} | {"main.py"}
    for file in ROOT.iterdir():
        if file.is_file() and not file.name.startswith("."):
            shutil.copy(file, source)
    for private in ("data/raw/result.json", "data/personas/ann/notes.py", "tests/test_it.py", ".env"):
        (source / private).parent.mkdir(parents=True, exist_ok=True)
        (source / private).touch()

    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    result = subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr

    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
        scripts = next(name for name in wheel.namelist() if name.endswith("entry_points.txt"))
        assert b"imissyou = main:main" in wheel.read(scripts)
