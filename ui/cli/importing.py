"""Adds the verbs that bring chats in: data, import, merge, undo and transcribe."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ingest.reader import DATE_ORDERS, Options
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona


def add_verbs(add: AddVerb) -> None:
    parser = add("data", "normalise exports into processed/, as JSON and CSV", _data)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="default: raw/ in the data folder")
    parser.add_argument("--partner", metavar="NAME", help="the other person")
    _add_reading_flags(parser)

    parser = add("import", "make or grow personas from exports, pasted text or screenshots", _import)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files, folders or zips")
    parser.add_argument("--partner", metavar="NAME", action="append", help="who becomes a persona; may be repeated")
    parser.add_argument("--into", metavar="PERSONA", help="add to this persona")
    parser.add_argument("--no-index", action="store_true", help="leave the vectors for later")
    _add_reading_flags(parser)

    parser = add("merge", "join two personas of one person", _merge)
    add_persona(parser)
    parser.add_argument("--into", required=True, metavar="PERSONA", help="the one that stays, with its name")
    parser.add_argument("--no-index", action="store_true", help="leave the vectors for later")

    add_persona(add("undo", "take back a persona's latest import", _undo))
    add_persona(add("transcribe", "turn a persona's voice messages into text, on this computer", _transcribe))


def _add_reading_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--me", metavar="NAME", help="your name in the chat")
    parser.add_argument("--date-order", choices=DATE_ORDERS, help="for dates that could be read either way")


def _data(context: Context, given: Namespace) -> None:
    from ingest.data import normalise

    console = context.console
    context.own()
    results = normalise(
        given.paths,
        context.home.folder,
        Options(given.me, given.partner, given.date_order, context.workspace.fetch),
        console.report,
    )
    console.warn(*(warning for result in results for warning in result.warnings))
    console.result(
        [result.to_json() for result in results] if console.as_json else None,
        (
            f"{result.chat.name}: {len(result.chat.messages)} messages in {result.paths[0]} and its CSV"
            for result in results
        ),
    )


def _import(context: Context, given: Namespace) -> None:
    from agent.operations.importing import ImportChats, import_record

    partners, index = given.partner or (), not given.no_index
    results = context.run(ImportChats(given.paths, given.me, partners, given.into, given.date_order, index))
    context.console.warn(*dict.fromkeys(warning for result in results for warning in result.warnings))
    lines = (
        f"{r.name} ({r.id}): {r.added} added, {r.messages} messages in all" + "; the sides were swapped" * r.swapped
        for r in results
    )
    context.console.result([*map(import_record, results)], lines)


def _merge(context: Context, given: Namespace) -> None:
    from agent.operations.importing import MergePersonas

    source, target = context.persona_id(given.persona), context.persona_id(given.into)
    done = context.run(MergePersonas(source, target, not given.no_index))
    context.console.warn(*done.warnings)
    line = f"{done.name} ({done.id}): {done.added} added, {done.messages} messages in all"
    context.console.undoable(done.to_json(), [line], done.backup)


def _undo(context: Context, given: Namespace) -> None:
    from agent.operations.importing import UndoImport

    undone = context.run(UndoImport(context.persona_id(given.persona)))
    name = context.workspace.personas.get(undone.id).name
    line = f"{name}: {undone.removed} messages removed, {undone.restored} put back as they were"
    context.console.undoable(undone.to_json(), [line], undone.backup)


def _transcribe(context: Context, given: Namespace) -> None:
    from agent.operations.importing import LearnImported, speech_download_notice
    from agent.operations.upkeep import Transcribe

    def announce_download(size: int) -> None:
        context.console.warn(speech_download_notice(size))

    persona_id = context.persona_id(given.persona)
    count = context.run(Transcribe(persona_id, remind=True), announce_download)
    context.console.warn(*context.run(LearnImported(persona_id)))
    line = f"{context.workspace.personas.get(persona_id).name}: {count} recordings transcribed"
    context.console.result({"id": persona_id, "transcribed": count}, [line])
