"""Prepares Wine for trying the Windows installer: `WINEPREFIX=DIR python -m tools.installers.wine`.

Every Windows that the app runs on has things that Debian's Wine lacks. They go into the prefix, and never into the
installer.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.installers import conda
from tools.installers.systems import WINDOWS_COMPILER, BuildError, place, require, run

# Qt links to ICU for old text encodings alone, which the app never asks it for. This one knows none.
_ICU = (
    *("UCNV_FROM_U_CALLBACK_SUBSTITUTE", "UCNV_TO_U_CALLBACK_SUBSTITUTE", "ucnv_open", "ucnv_close", "ucnv_reset"),
    *("ucnv_getMaxCharSize", "ucnv_getName", "ucnv_getStandardName", "ucnv_getAvailableName", "ucnv_countAvailable"),
    *("ucnv_getToUCallBack", "ucnv_getFromUCallBack", "ucnv_setToUCallBack", "ucnv_setFromUCallBack"),
    *("ucnv_toUnicode", "ucnv_fromUnicode", "ucnv_toUCountPending", "ucnv_fromUCountPending"),
    *("ucnv_cbToUWriteUChars", "ucnv_cbFromUWriteUChars"),
)
_STAND_INS = {
    "icuuc.dll": "".join(f"long long {name}(void) {{ return 0; }}\n" for name in _ICU),
    # Rust takes its random numbers from here. Wine 10 has it, and Wine 8 does not.
    "bcryptprimitives.dll": "char SystemFunction036(void *, unsigned);\n"
    "int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }\n",
}


def add_libraries(system32: Path) -> None:
    # numpy calls crealf, which Wine's own C library has not got, so Microsoft's takes its place.
    with TemporaryDirectory() as scratch:
        run(*conda.CREATE, "--prefix", Path(scratch, "ucrt"), "--platform", "win-64", "ucrt")
        (system32 / "ucrtbase.dll").unlink()
        place(Path(scratch, "ucrt", "ucrtbase.dll"), system32 / "ucrtbase.dll")
    for name, source in _STAND_INS.items():
        if not (library := system32 / name).exists():
            run(WINDOWS_COMPILER[-1], "-shared", "-o", library, "-x", "c", "-", given=source)


if __name__ == "__main__":
    if not os.environ.get("WINEPREFIX"):
        sys.exit("Set WINEPREFIX to a folder for this alone, since some of its libraries are replaced.")
    try:
        require("wine", "micromamba", WINDOWS_COMPILER[-1])
        run("wine", "winecfg", "-v", "win10")
        run("wine", "reg", "add", r"HKCU\Software\Wine\DllOverrides", "/v", "ucrtbase", "/d", "native,builtin", "/f")
        add_libraries(Path(os.environ["WINEPREFIX"], "drive_c", "windows", "system32"))
    except BuildError as error:
        sys.exit(str(error))
