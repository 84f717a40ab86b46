"""Wraps a data key under a passcode and under a recovery key, and keeps the result in the data folder.

Argon2id stretches the secret, and AES key wrap (RFC 3394) holds the key.
"""

import hashlib
import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Self

import msgspec

from ingest.common import vault
from ingest.common.cipher import Key
from ingest.common.errors import UserError
from ingest.common.files import naming, staged
from ingest.common.platform import flush
from ingest.common.processes import PASSCODE_VARIABLE

MEMORY_KIB, PASSES, LANES = 256 * 1024, 3, 4
_FORMAT = 1
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, without the letters that pass for digits
_MISREAD = str.maketrans("OILАВСЕНКМОРТХУ", "011ABCEHKM0PTXY")
# Persian and Arabic keyboards give different characters for the same key, and many Russian ones hide ё.
_VARIANTS = str.maketrans("يىكёЁ", "ییکеЕ", "\u0640")

_given: list[str] = []


class WrongPasscode(UserError):
    """The passcode or the recovery key does not open the key."""


class Slot(msgspec.Struct, frozen=True):
    # The bounds keep a stranger's backup from asking for all the memory, or for hours.
    memory_kib: Annotated[int, msgspec.Meta(ge=64, le=1024 * 1024)]
    passes: Annotated[int, msgspec.Meta(ge=1, le=16)]
    lanes: Annotated[int, msgspec.Meta(ge=1, le=8)]
    salt: Annotated[bytes, msgspec.Meta(min_length=16)]
    wrapped: bytes = b""

    @classmethod
    def holding(cls, key: Key, secret: str, memory_kib: int) -> Self:
        from cryptography.hazmat.primitives.keywrap import aes_key_wrap

        slot = cls(memory_kib, PASSES, LANES, secrets.token_bytes(16))
        return msgspec.structs.replace(slot, wrapped=aes_key_wrap(slot._stretch(secret), key.secret))

    def open(self, secret: str) -> Key | None:
        from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap

        with suppress(InvalidUnwrap):
            return Key(aes_key_unwrap(self._stretch(secret), self.wrapped))
        return None

    def _stretch(self, secret: str) -> bytes:
        from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

        kdf = Argon2id(salt=self.salt, length=32, iterations=self.passes, lanes=self.lanes, memory_cost=self.memory_kib)
        return kdf.derive(secret.encode(errors="surrogatepass"))


class Slots(msgspec.Struct, frozen=True):
    """One key, wrapped once for each secret that opens it."""

    passcode: Slot
    recovery: Slot | None = None
    format: int = _FORMAT

    @classmethod
    def wrap(cls, key: Key, passcode: str, recovery_key: str = "") -> Self:
        if not (typed := normal_passcode(passcode)):
            raise UserError("The passcode is empty; type one.")
        # A recovery key is random, and needs no stretching.
        recovery = Slot.holding(key, normal_recovery_key(recovery_key), 64) if recovery_key else None
        return cls(Slot.holding(key, typed, MEMORY_KIB), recovery)

    def open(self, secret: str) -> Key:
        """Returns the key for the passcode or the recovery key. Raises WrongPasscode."""
        key = self.recovery and self.recovery.open(normal_recovery_key(secret))
        if key := key or self.passcode.open(normal_passcode(secret)):
            return key
        raise WrongPasscode("That passcode is wrong; check the keyboard's language and Caps Lock, and try again.")

    def to_bytes(self) -> bytes:
        """Returns one line of JSON. Its checksum tells a damaged file from a wrong passcode."""
        body = msgspec.json.encode(self)
        return msgspec.json.encode(_Checked(msgspec.Raw(body), hashlib.sha256(body).hexdigest()))

    @classmethod
    def from_bytes(cls, written: bytes) -> Self:
        """Raises ValueError if they are damaged, and UserError if a newer version wrote them."""
        checked = msgspec.json.decode(written, type=_Checked)
        if hashlib.sha256(checked.slots).hexdigest() != checked.sha256:
            raise ValueError("checksum")
        if msgspec.json.decode(checked.slots, type=dict).get("format") != _FORMAT:
            raise UserError("This was locked by a newer version of I Miss You; update the app.")
        return msgspec.json.decode(checked.slots, type=cls)


class _Checked(msgspec.Struct):
    slots: msgspec.Raw
    sha256: str


def normal_passcode(typed: str) -> str:
    """Evens out what keyboards and systems spell differently. Any change here locks users out."""
    text = unicodedata.normalize("NFKC", typed).translate(_VARIANTS)
    return "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf").strip()


def new_recovery_key() -> str:
    """Returns 120 random bits, in six groups of four characters."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(6))


def normal_recovery_key(typed: str) -> str:
    return "".join(filter(str.isalnum, normal_passcode(typed).upper().translate(_MISREAD)))


def key_files(folder: Path) -> tuple[Path, Path]:
    """Returns the key file and its spare. There are two, since everything is lost with the last."""
    return folder / vault.KEY_FILE, folder / vault.GUARD / "spare-key.json"


def read_slots(folder: Path) -> Slots:
    for path in key_files(folder):
        with suppress(OSError, ValueError):
            return Slots.from_bytes(path.read_bytes())
    raise UserError(
        "{path} is damaged or can't be read, and so is its spare; restore a backup into a new data folder.",
        path=key_files(folder)[0],
    )


def write_slots(folder: Path, slots: Slots) -> None:
    """Writes both files before either takes its place, so that a full disk changes nothing."""
    main, spare = key_files(folder)
    spare.parent.mkdir(mode=0o700, exist_ok=True)
    with naming(main), staged(main) as second, staged(spare) as first:
        for partial in (first, second):
            partial.write_bytes(slots.to_bytes())
        flush([first, second])
    flush([main, spare.parent, folder])


def unlock(folder: Path, passcode: str) -> None:
    """Gives this process the key of a folder that has a passcode. It checks the passcode even if the key is held."""
    if vault.has_passcode(folder):
        vault.hold(folder, read_slots(folder).open(passcode))


def given_passcode() -> str:
    return os.environ.get(PASSCODE_VARIABLE) or "".join(_given)


@contextmanager
def withholding_passcode() -> Iterator[None]:
    """Takes IMISSYOU_PASSCODE out of the environment for a block, since any library's child would inherit it."""
    _given[:] = [os.environ.pop(PASSCODE_VARIABLE, "")]
    try:
        yield
    finally:
        if passcode := _given.pop():
            os.environ[PASSCODE_VARIABLE] = passcode
