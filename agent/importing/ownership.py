"""Tells whether a file's chat is a persona's: by their account or by shared messages, never by a name alone."""

from agent.importing.recognising import compare, recognise
from agent.storage.imports import ImportTable
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest import sides
from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_OVERLAP = 20  # characters of shared text


class _Only(Personas):
    """Asks whether a chat is this persona's, even where a copy of the persona would be recognised first."""

    def __init__(self, store: PersonaStore) -> None:
        super().__init__(store.folder.parent)
        self._store = store

    def all(self, problems: list[Phrase] | None = None) -> list[PersonaStore]:
        return [self._store]


def is_with(store: PersonaStore, chat: Chat, report: Report = silent) -> bool:
    imports = [past.details for past in ImportTable(store).all() if past.finished]
    if not imports or chat.kind not in sides.TWO_SIDED or not chat.partner or len(chat.members) > 2:
        return False
    exporters = {past["exporter"] for past in imports} - {""}
    if chat.exporter and exporters and chat.exporter not in exporters:
        return False  # someone else's chat with the same person
    names = {past["partner"] for past in imports if chat.partner.account and past["partner_key"] == chat.partner.key}
    if chat.partner.name in names:
        return True  # with no need to compare every message
    if recognise(_Only(store), chat, report) is None:
        return False
    return bool(names) or (shared := compare(store, chat, report)).shares(_OVERLAP) or shared.repeats()
