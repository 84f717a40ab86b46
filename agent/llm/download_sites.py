"""Names the sites that pinned files are downloaded from. Each file is held to its SHA-256, wherever it comes from.

They can't be taken from the user's own settings: an installed copy has no pip, and only Debian's archive has the
engine's packages, whichever system runs them.
"""

DEBIAN_POOL = "https://deb.debian.org/debian/pool/main/"  # drops a version once it is replaced
DEBIAN_SNAPSHOTS = "https://snapshot.debian.org/file/"  # keeps every version, under its SHA-1
PYPI_FILES = "https://files.pythonhosted.org/packages/"
PYTORCH_WHEELS = "https://download.pytorch.org/whl/"  # its builds with a + in their version
