"""The verbs that read exports: data, import and undo."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ingest.reader import DATE_ORDERS, Options
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona
from ui.cli.upkeep import show_undoable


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
        Options(given.me, given.partner, given.date_order, context.fetch),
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
    from agent.operations.import_chats import import_chats

    console = context.console
    context.own()
    results = import_chats(
        context.home,
        context.personas(),
        given.paths,
        Options(given.me, None, given.date_order, context.fetch),
        given.partner or (),
        given.into,
        None if given.no_index else lambda: context.session(writes=True),
        console.report,
    )
    console.warn(*dict.fromkeys(warning for result in results for warning in result["warnings"]))
    line = "{name} ({id}): {added} added, {messages} messages in all"
    console.result(results, (line.format_map(r) + "; the sides were swapped" * ("swapped" in r) for r in results))


def _undo(context: Context, given: Namespace) -> None:
    from agent.importing.processed import save_processed
    from agent.operations.deleting import undo_import

    context.own()
    store = context.personas().find(given.persona)
    undone, backup = undo_import(context.home, store, report=context.console.report)
    save_processed(store, context.home.processed)
    show_undoable(
        context,
        {"id": store.id, "removed": undone.removed, "restored": undone.restored, "messages": store.messages.count()},
        [f"{store.name}: {undone.removed} messages removed, {undone.restored} put back as they were"],
        backup,
    )


def _transcribe(context: Context, given: Namespace) -> None:
    from agent.importing.transcription import download_size, transcribe_voice, untranscribed, voice_warnings
    from agent.operations.turn import index_after_import

    console, session = context.console, context.session(writes=True)
    store = session.personas.find(given.persona)
    if untranscribed(store) and (size := download_size(session.hub)):
        console.warn(f"The speech model is downloaded once: {size // 10**6} MB.")
    count = transcribe_voice(store, session.hub, console.report)
    console.warn(*voice_warnings(store), *index_after_import(session, store.id, console.report))
    console.result({"id": store.id, "transcribed": count}, [f"{store.name}: {count} recordings transcribed"])
