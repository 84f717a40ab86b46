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
# Qt asks for the screen's colour profile with WcsCreateIccProfile, at which Wine gives up. This one has no profile.
_COLOUR = ("OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile")
_NOTHING = "long long {}(void) {{ return 0; }}\n"
_STAND_INS = {
    "icuuc": "".join(map(_NOTHING.format, _ICU)),
    "mscms": "".join(map(_NOTHING.format, _COLOUR)),
    # Rust takes its random numbers from here, and Wine 8 has no such library.
    "bcryptprimitives": "char SystemFunction036(void *, unsigned);\n"
    "int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }\n",
}


def prepare(system32: Path) -> None:
    run("wine", "winecfg", "-v", "win10")
    for name in ("ucrtbase", *_STAND_INS):
        run("wine", "reg", "add", r"HKCU\Software\Wine\DllOverrides", "/v", name, "/d", "native,builtin", "/f")
    for name in ("ucrtbase", *_STAND_INS):
        (system32 / f"{name}.dll").unlink(missing_ok=True)
    # numpy calls crealf, which Wine's own C library has not got, so Microsoft's takes its place.
    with TemporaryDirectory() as scratch:
        run(*conda.CREATE, "--prefix", Path(scratch, "ucrt"), "--platform", "win-64", "ucrt")
        place(Path(scratch, "ucrt", "ucrtbase.dll"), system32 / "ucrtbase.dll")
    for name, source in _STAND_INS.items():
        run(WINDOWS_COMPILER[-1], "-shared", "-o", system32 / f"{name}.dll", "-x", "c", "-", given=source)


if __name__ == "__main__":
    if not os.environ.get("WINEPREFIX"):
        sys.exit("Set WINEPREFIX to a folder for this alone, since some of its libraries are replaced.")
    try:
        require("wine", "micromamba", WINDOWS_COMPILER[-1])
        prepare(Path(os.environ["WINEPREFIX"], "drive_c", "windows", "system32"))
    except BuildError as error:
        sys.exit(str(error))
