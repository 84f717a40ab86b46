"""Chats become personas, or grow the ones that exist; and each import can be undone."""

from agent.importing.importer import Imported, Importer, import_files
from agent.importing.processed import save_processed
from agent.importing.recognising import People, recognise
from agent.importing.undoing import Undone, imports_of, recover, undo_import

__all__ = [
    "Imported",
    "Importer",
    "People",
    "Undone",
    "import_files",
    "imports_of",
    "recognise",
    "recover",
    "save_processed",
    "undo_import",
]
