"""Opens one persona's database, and holds its tables."""

from pathlib import Path
from typing import Self

from agent.storage.corrections import CorrectionTable
from agent.storage.database import Database
from agent.storage.facts import FactTable
from agent.storage.imports import ImportTable
from agent.storage.keys import NAME, USER_NAME
from agent.storage.keywords import KeywordTable
from agent.storage.messages import MessageTable
from agent.storage.moods import MoodTable
from agent.storage.outline import Outline
from agent.storage.schema import MIGRATIONS
from agent.storage.state import StateTable
from agent.storage.visible import VisibleMessages
from ingest.common import vault

DATABASE_FILE = "chat.db"


class PersonaStore:
    def __init__(self, persona_id: str, folder: Path, existing: bool = False) -> None:
        self.id = persona_id
        self.folder = folder
        self.database = Database(folder / DATABASE_FILE, MIGRATIONS, existing)
        self.state = StateTable(self.database)
        self.keywords = KeywordTable(self.database)
        self.messages = MessageTable(self.database, self.keywords)
        self.visible = VisibleMessages(self.database, self.keywords)
        self.outline = Outline(self.database)
        self.imports = ImportTable(self.database)
        self.moods = MoodTable(self.database)
        self.facts = FactTable(self.database)
        self.corrections = CorrectionTable(self.database)

    @property
    def name(self) -> str:
        return self.state[NAME] or self.id

    @property
    def user_name(self) -> str:
        """Returns what the user is called in this chat."""
        return self.state[USER_NAME] or "Me"

    def place_of(self, name: str) -> Path:
        """Returns where a media file lies or belongs, given its name in the database, such as "media/photo.jpg"."""
        return vault.stored(self.folder / name)

    def file(self, name: str) -> Path | None:
        """Returns a media file to read, or None if it is missing or its name leads out of the persona's folder."""
        return vault.file_inside(self.folder, name)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_existing(folder: Path) -> PersonaStore:
    """Opens the chat that a folder of the data folder holds. Raises Damaged if its database was emptied."""
    return PersonaStore(folder.name, folder, existing=True)
