"""A small disk that only this process sees. Use it in a process apart."""

import ctypes
import shutil

from tests.faults.apart import MOUNTS, checked, isolate

_READ_ONLY, _REMOUNT = 1, 32


class Disk:
    def __init__(self, folder):
        self.folder, self._filler = folder, folder / "filler"
        folder.mkdir()
        isolate(MOUNTS)
        self._mount(0)

    def fill(self, leaving=0):
        self._filler.write_bytes(bytes(shutil.disk_usage(self.folder).free - leaving))

    def make_room(self):
        self._filler.unlink()

    def protect(self):
        self._mount(_REMOUNT | _READ_ONLY)

    def _mount(self, flags):
        checked("mount", b"tmpfs", bytes(self.folder), b"tmpfs", ctypes.c_ulong(flags), b"size=12m")
