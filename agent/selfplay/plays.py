"""Finds, creates and erases the self-plays of a data folder, each of which has a folder."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from agent.chat.live_chat import timestamp
from agent.persona.mood import Mood
from agent.selfplay.plan import Plan
from agent.selfplay.play import SelfPlay
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase


class SelfPlays:
    """Keeps each one open once, for all threads. Only the data folder's owner may create or erase."""

    def __init__(self, home: DataDir) -> None:
        self._stores = Personas(home.selfplays)

    def ids(self) -> list[str]:
        return self._stores.ids()

    def get(self, play_id: str) -> SelfPlay:
        if play_id not in self.ids():
            raise UserError("There is no self-play “{id}”; see the list with `selfplays`.", id=play_id)
        return SelfPlay(self._stores.get(play_id))

    def all(self, problems: list[Phrase] | None = None) -> list[SelfPlay]:
        """Returns them oldest first. One that is damaged is only named in `problems`."""
        return sorted(map(SelfPlay, self._stores.all(problems)), key=lambda play: play.started)

    def create(self, plan: Plan, moods: tuple[Mood, Mood]) -> SelfPlay:
        first, second = plan.sides
        with self._stores.creating(f"{first.name} & {second.name}", second.name) as store:
            play = SelfPlay(store)
            play.plan, play.moods, play.started = plan, moods, timestamp()
        return self.get(store.id)

    def release(self, play_id: str) -> None:
        """Closes its files, so that another process can erase them on Windows."""
        self._stores.release(play_id)

    def erase(self, play_id: str) -> None:
        self._stores.erase(play_id)

    def hand_over(self, persona_id: str, heir: str) -> None:
        """Gives a persona's parts to the one that it was joined into."""
        for play in self._readable():
            play.hand_over(persona_id, heir)

    def hand_back(self, persona_ids: Collection[str]) -> None:
        """Gives these personas the parts that they had before they were joined into another."""
        for play in self._readable():
            play.hand_back(persona_ids)

    def folders_with(self, persona_id: str) -> list[Path]:
        """Returns the self-plays to erase with a persona, since they hold its words. Damaged ones count too."""
        return [folder for folder in self._stores.folders() if self.has_part(persona_id, folder)]

    def has_part(self, persona_id: str, folder: Path) -> bool:
        try:
            return any(side.persona == persona_id for side in self.get(folder.name).plan.sides)
        except UserError:
            return _mentions(folder, persona_id)

    def sweep(self, while_working: bool = False) -> None:
        """Removes what a kill left half made or half erased."""
        self._stores.sweep(while_working)

    def close(self) -> None:
        self._stores.close()

    def _readable(self) -> list[SelfPlay]:
        plays = []
        for play in self.all():
            with suppress(Damaged):
                plays += [play] if play.plan else []
        return plays


def find_chat(personas: Personas, plays: SelfPlays, id_or_name: str) -> PersonaStore:
    """Finds a self-play by its id, or a persona by id or name."""
    return plays.get(id_or_name).store if id_or_name in plays.ids() else personas.find(id_or_name)


def _mentions(folder: Path, persona_id: str) -> bool:
    """Tells whether the id stands in what is left of a damaged database, or in the name of a sticker."""
    in_bytes = (persona_id.encode() in path.read_bytes() for path in folder.iterdir() if path.is_file())
    return any(folder.glob(f"media/{persona_id}-*")) or any(in_bytes)
