"""The disk image for Macs with an Apple chip. Its files have been laid out, but never packed or run on a Mac."""

import plistlib
from pathlib import Path

from tools.installers.systems import FILES, OLDEST_MACOS, PROJECT, place, run, version

_APP = "I Miss You.app"
INSIDE = f"{_APP}/Contents/Resources"
_BACKUP = "app.i-miss-you.backup"


def complete(tree: Path) -> None:
    contents = tree / _APP / "Contents"
    place(FILES / "imissyou.sh", contents / "Resources" / "imissyou", 0o755)
    place(FILES / "macos.sh", contents / "MacOS" / "i-miss-you", 0o755)
    place(PROJECT / "assets" / "icons" / "app.icns", contents / "Resources" / "app.icns")
    info = {
        "CFBundleName": "I Miss You",
        "CFBundleIdentifier": "app.i-miss-you",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "i-miss-you",
        "CFBundleIconFile": "app.icns",
        "CFBundleVersion": version(),
        "CFBundleShortVersionString": version(),
        "CFBundleDocumentTypes": [
            {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Owner", "LSItemContentTypes": [_BACKUP]}
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _BACKUP,
                "UTTypeDescription": "I Miss You backup",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["imissyou"]},
            }
        ],
        "LSMinimumSystemVersion": OLDEST_MACOS,
        # A bundle whose program is a script would start under Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "LSRequiresNativeExecution": True,
        "NSHighResolutionCapable": True,
        "NSMicrophoneUsageDescription": "Your voice messages are recorded and transcribed on this computer.",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))


def pack(tree: Path, out: Path, fast: bool) -> Path:
    image, installer = out / "image", out / f"I-Miss-You-{version()}.dmg"
    run("ditto", "--arch", "arm64", tree / _APP, image / _APP)  # Qt's libraries hold code for Intel too
    # Apple's chips run only signed code. This signature names no one, so macOS asks before the first start.
    for path in image.rglob("*"):
        if path.is_file() and not path.is_symlink() and _is_native(path):
            run("codesign", "--force", "--sign", "-", path)
    run("codesign", "--force", "--sign", "-", image / _APP)
    (image / "Applications").symlink_to("/Applications")
    run(
        "hdiutil",
        "create",
        "-volname",
        "I Miss You",
        "-srcfolder",
        image,
        "-format",
        "UDZO" if fast else "ULMO",
        installer,
    )
    return installer


def _is_native(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\xcf\xfa\xed\xfe"
