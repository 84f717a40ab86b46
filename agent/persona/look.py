"""Describes a persona's look (initials, a drawn face, a photo, or a picture an emotion), and keeps its pictures."""

import random
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from agent.persona.mood import EMOTIONS, NEUTRAL
from ingest.common import vault
from ingest.common.errors import UserError

_CLOTH = ("blue", "teal", "green", "yellow", "orange", "red", "pink", "purple", "navy", "black", "white")

# Every drawn feature and its values, in the order an editor shows them.
OPTIONS: dict[str, tuple[str, ...]] = {
    "skin": ("pale", "fair", "light", "olive", "tan", "brown", "dark", "deep"),
    "face": ("oval", "round", "square"),
    "age": ("young", "adult", "old"),
    "hair": (
        *("short", "parted", "tousled", "curly", "shaggy", "afro", "bob"),
        *("long", "wavy", "bun", "braids", "cropped", "receding", "bald"),
    ),
    "hair_colour": ("black", "dark brown", "brown", "auburn", "ginger", "blond", "grey", "white", "pink", "blue"),
    "eyes": ("dark", "brown", "hazel", "green", "blue", "grey"),
    "lashes": ("plain", "long"),
    "glasses": ("none", "round", "square"),
    "beard": ("none", "stubble", "moustache", "goatee", "full"),
    "marks": ("none", "freckles", "mole"),
    "earrings": ("none", "studs", "hoops"),
    "headwear": ("none", "headscarf", "beanie"),
    "clothes": ("t-shirt", "sweater", "shirt", "hoodie", "turtleneck"),
    "clothes_colour": _CLOTH,
    "background": ("sky", "mint", "lemon", "peach", "rose", "lilac", "sand", "slate"),
}


@dataclass(frozen=True, slots=True)
class Look:
    """A look. Pictures win over the photo, and that over the face or initials. Paths lie in the persona's folder."""

    skin: str = "light"
    face: str = "oval"
    age: str = "adult"
    hair: str = "tousled"
    hair_colour: str = "brown"
    eyes: str = "brown"
    lashes: str = "plain"
    glasses: str = "none"
    beard: str = "none"
    marks: str = "none"
    earrings: str = "none"
    headwear: str = "none"
    clothes: str = "sweater"
    clothes_colour: str = "blue"
    background: str = "sky"
    photo: str = ""
    pictures: tuple[tuple[str, str], ...] = ()  # (emotion or "neutral", path)
    drawn: bool = True  # False shows the initials, and leaves the features for when a face is picked
    initials: str | None = None  # only a real person has them; they follow the name, and are not stored

    @classmethod
    def default(cls, seed: str) -> Self:
        """Returns a face that suggests no gender. The seed is the persona's random id, never a name."""
        # Of a generator's methods, only random() is promised to repeat in every Python version.
        rng = random.Random(seed)
        skin = OPTIONS["skin"][1 + int(rng.random() * 6)]
        darker = skin in ("tan", "brown", "dark")  # lighter hair would melt into it at a small size
        pools = {
            "skin": (skin,),
            "face": ("oval", "round"),
            "hair": ("tousled", "curly", "shaggy"),
            "hair_colour": OPTIONS["hair_colour"][: 2 if darker else 6],
            "eyes": OPTIONS["eyes"][: 3 if darker else 6],
            "marks": ("none", "none", "none", "freckles"),
            "clothes": ("t-shirt", "sweater", "hoodie", "turtleneck"),
            "clothes_colour": ("blue", "teal", "green", "yellow", "orange", "red", "purple", "navy"),
            "background": OPTIONS["background"],
        }
        return cls().updated({name: pool[int(rng.random() * len(pool))] for name, pool in pools.items()})

    def updated(self, values: object) -> Self:
        """Returns a copy with each known value in `values`; anything else is ignored."""
        if not isinstance(values, Mapping):
            return self
        known = {name: values[name] for name, options in OPTIONS.items() if values.get(name) in options}
        if isinstance(values.get("drawn"), bool):
            known["drawn"] = values["drawn"]
        if _is_own_file(values.get("photo")):
            known["photo"] = values["photo"]
        if isinstance(pictures := values.get("pictures"), Mapping):
            paths = ((name, pictures.get(name)) for name in (NEUTRAL, *EMOTIONS))
            known["pictures"] = tuple((name, path) for name, path in paths if path and _is_own_file(path))
        return replace(self, **known)

    def to_json(self) -> dict[str, object]:
        choice = {"drawn": self.drawn} if self.real or not self.drawn else {}
        return {**self.features, "photo": self.photo, "pictures": dict(self.pictures), **choice}

    @property
    def real(self) -> bool:
        """Tells whether it stands for someone who was imported from a chat."""
        return self.initials is not None

    @property
    def features(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def files(self) -> set[str]:
        """Returns the pictures that it refers to."""
        return {path for path in (self.photo, *dict(self.pictures).values()) if path}

    def describe(self) -> str:
        """Describes the drawn face, or returns "" where pictures replace it or the person is real: it is no fact.

        A look that still equals `Look.default(id)` is chance, not fact: keep that one out of prompts.
        """
        if self.files or self.real or not self.drawn:
            return ""
        parts = [{"young": "young", "old": "elderly"}.get(self.age, ""), f"{self.skin} skin", f"{self.eyes} eyes"]
        if self.headwear != "headscarf":
            special = {
                "bald": "a bald head",
                "bun": f"{self.hair_colour} hair in a bun",
                "braids": f"{self.hair_colour} hair in braids",
                "bob": f"{self.hair_colour} hair in a bob",
            }
            parts.append(special.get(self.hair, f"{self.hair} {self.hair_colour} hair"))
        parts += [
            {"none": "", "stubble": "stubble", "full": "a full beard"}.get(self.beard, f"a {self.beard}"),
            {"freckles": "freckles", "mole": "a mole on one cheek"}.get(self.marks, ""),
            "" if self.glasses == "none" else f"{self.glasses} glasses",
            "" if self.earrings == "none" else "earrings",
            "" if self.headwear == "none" else f"a {self.headwear}",
            f"{'an' if self.clothes_colour == 'orange' else 'a'} {self.clothes_colour} {self.clothes}",
        ]
        return ", ".join(part for part in parts if part)


def _is_own_file(name: object) -> bool:
    """Tells whether it is a name inside the folder. Someone else's backup could name any picture on this computer."""
    return isinstance(name, str) and not vault.leads_out(name)


def copy_pictures(picked: Mapping[str, Path], folder: Path) -> None:
    """Copies each picked file into the folder under its name in the look, so that moving the original loses nothing."""
    for name, source in picked.items():
        try:
            vault.copy(source, folder / name)
        except OSError as error:
            raise UserError(
                "{name} can't be copied ({reason}); pick it again, or choose another picture.",
                name=source.name,
                reason=error.strerror,
            ) from error


def remove_unused_pictures(look: Look, folder: Path) -> None:
    for path in folder.glob("avatar-*"):
        if path.name not in look.files:
            with suppress(OSError):  # Windows refuses while it is open; the next change tries again
                path.unlink()
