"""Gathers the licences of all that is bundled into one folder, with a list."""

import re
import shutil
from importlib import metadata
from pathlib import Path

from tools.installers.systems import FILES, place

_LEGAL = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)
_HEADING = """\
I Miss You comes with the programs listed below. Each one's own licence and notices are in the folder of its name,
and the full texts of the GNU and Apache licences, which some only refer to, are beside this file. The licences of the
fonts, the icons and the app's data are with them in app/assets, and llama.cpp's in python/llama.cpp.

Qt and PySide are used under the LGPL 3, unchanged, as separate libraries that you may replace. Their source is at
https://download.qt.io/official_releases/. The source of every other program is at the address given with it.
PyAV holds FFmpeg (https://ffmpeg.org) and its codecs, of which x264 and x265 are under the GPL 2 or later; their
sources are named at https://github.com/PyAV-Org/pyav-ffmpeg.
"""


def collect(records: list[dict[str, str]], packages: Path, folder: Path) -> None:
    shutil.copytree(FILES / "licences", folder)
    lines = []
    for record in records:
        if (texts := Path(record["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(texts, folder / record["name"], ignore=shutil.ignore_patterns("*.DOCX", "*.RTF"))
        lines.append(f"{record['name']} {record['version']}: {record['license']}, https://conda-forge.org")
    lines += [_of_wheel(wheel, folder) for wheel in metadata.distributions(path=[str(packages)])]
    (folder / "README.txt").write_text("\n".join([_HEADING, *sorted(lines, key=str.lower), ""]), encoding="utf-8")


def _of_wheel(wheel: metadata.Distribution, folder: Path) -> str:
    for file in wheel.files or ():
        in_metadata = file.parts[0].endswith(".dist-info")
        if _LEGAL.search(str(file) if in_metadata else file.name) and file.suffix not in (".py", ".pyi"):
            place(Path(file.locate()), folder.joinpath(wheel.name, *file.parts[in_metadata:]))

    def values(*keys: str) -> list[str]:
        return [value for key in keys for value in wheel.metadata.get_all(key) or () if value.strip()]

    classified = [line.rpartition(":: ")[2] for line in values("Classifier") if line.startswith("License")]
    short = [text for text in values("License-Expression", "License") if "\n" not in text]
    names = short[:1] or classified or ["see its folder"]
    addresses = [address.rpartition(", ")[2] for address in values("Home-page", "Project-URL")]
    return f"{wheel.name} {wheel.version}: {', '.join([*names, *addresses[:1]])}"
