"""The .deb: the app in /opt, with a menu entry, a command and its kind of file."""

import tomllib
from pathlib import Path

from tools.installers.systems import FILES, PROJECT, place, run, size_in_kilobytes, version

INSIDE = "opt/i-miss-you"
_CONTROL = """\
Package: i-miss-you
Version: {version}
Architecture: amd64
Maintainer: The I Miss You contributors
Section: utils
Priority: optional
Installed-Size: {size}
Depends: {depends}
Recommends: libvulkan1, xdg-utils
Description: Go on talking with a simulation of someone you miss
 Drop a chat export on the window, and it learns how that person wrote.
 It needs no account, and works on this computer alone.
"""
_ALSO_NEEDED = (
    "libc6 (>= 2.34)",
    "libstdc++6",
    "zlib1g",
    "ca-certificates",
    "libbz2-1.0",
    "libdrm2",
    "libxext6",
    "libxrandr2",
)


def complete(tree: Path) -> None:
    place(FILES / "imissyou.sh", tree / INSIDE / "imissyou", 0o755)
    share, icons = tree / "usr" / "share", PROJECT / "assets" / "icons"
    place(FILES / "i-miss-you.desktop", share / "applications" / "i-miss-you.desktop")
    place(FILES / "i-miss-you.xml", share / "mime" / "packages" / "i-miss-you.xml")
    place(icons / "app.svg", share / "icons" / "hicolor" / "scalable" / "apps" / "i-miss-you.svg")
    place(icons / "app.png", share / "pixmaps" / "i-miss-you.png")
    place(tree / INSIDE / "licences" / "README.txt", share / "doc" / "i-miss-you" / "copyright")
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "imissyou").symlink_to(f"../../{INSIDE}/imissyou")


def pack(tree: Path, out: Path, fast: bool) -> Path:
    libraries = tomllib.loads((PROJECT / "assets" / "linux_packages.toml").read_text(encoding="utf-8"))
    depends = ", ".join([*_ALSO_NEEDED, *sorted({library["apt"] for library in libraries.values()})])
    control = _CONTROL.format(version=version(), size=size_in_kilobytes(tree), depends=depends)
    place(FILES / "prerm", tree / "DEBIAN" / "prerm", 0o755)
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    run("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask
    installer = out / f"i-miss-you_{version()}_amd64.deb"
    compression = ("-Zzstd", "-z1") if fast else ("-Zxz", "-z2")  # xz's usual level takes a quarter of an hour
    run("dpkg-deb", "--root-owner-group", *compression, "--build", tree, installer)
    return installer
