"""Checks that a passcode covers the whole data folder, and that no encrypted file was changed."""

from agent.importing.originals import uncovered
from agent.storage.data_dir import PARTS, DataDir
from ingest.common import swapping, vault
from ingest.common.errors import UserError
from ingest.common.keyslots import Slots, key_files
from ingest.common.phrases import Phrase


def verify_encryption(home: DataDir) -> str:
    if (home.folder / swapping.WORK).exists():
        raise UserError(
            "Erasing {path} was not finished; close programs that use the data folder, and start the app.",
            path=home.folder / swapping.WORK,
        )
    if not vault.has_passcode(home.folder):
        return Phrase("none is set, so the files are not encrypted")
    for path in key_files(home.folder):
        try:
            Slots.from_bytes(path.read_bytes())
        except (OSError, ValueError) as error:
            raise UserError("{path} is damaged; change the passcode, which writes it anew.", path=path) from error
    for path in uncovered(home):
        raise UserError(
            "{path} is not locked yet; close any program that uses it, and check the free space.", path=path
        )
    parts = [home.raw, *(part for pattern in PARTS for part in home.folder.glob(pattern))]
    found = (path for part in parts for path in (part, *part.rglob("*")) if path.is_file() and path.name[0] != ".")
    for path in filter(vault.is_encrypted, found):
        with vault.open_read(path) as file:
            while file.read(1 << 20):
                pass
    return Phrase("the files are encrypted, and unchanged")
