"""A whole import at once, for callers that wait: the command line and programs."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agent.importing.importer import import_files
from agent.importing.processed import save_processed
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common.errors import UserError
from ingest.common.progress import Report, silent
from ingest.reader import Options

if TYPE_CHECKING:
    from agent.session import Session


def import_chats(
    home: DataDir,
    personas: Personas,
    paths: Sequence[Path],
    options: Options,
    partners: Sequence[str],
    into: str | None,
    indexer: "Callable[[], Session] | None",
    report: Report = silent,
) -> list[dict[str, Any]]:
    """`[{id, name, messages, added, warnings}]`. Without `indexer` no vectors are built, and no Session is loaded."""
    results = import_files(
        personas,
        paths,
        me=options.me,
        partners=partners,
        into=into,
        date_order=options.date_order,
        report=report,
        fetch=options.fetch,
    )
    for result in results:
        try:
            save_processed(personas.get(result.id), home.processed)
        except UserError as error:  # the chat is stored, and works without these copies
            result.warnings.append(error.phrase)
    if indexer:
        from agent.operations.turn import index_after_import, learn_voice

        session = indexer()
        for result in results:
            result.warnings.extend(index_after_import(session, result.id, report))
            if result.added or result.swapped:
                result.warnings.extend(learn_voice(session, result.id, report))
    return [
        {"id": r.id, "name": r.name, "messages": r.messages, "added": r.added, "warnings": [*map(str, r.warnings)]}
        | ({"swapped": True} if r.swapped else {})
        for r in results
    ]
