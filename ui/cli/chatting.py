"""Adds the verbs of the chat itself: personas, history, search, memories, say and emotion."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from agent.operations import Record
from ingest.common.errors import UserError
from ingest.common.locking import FolderInUse
from ingest.message import Message
from ui.cli.batch import add_text_or_batch, read_histories, read_texts, require_text_or_batch
from ui.cli.console import message_line
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, positive

_QUERY_LINE = '{"query": "…"}'
_SAY_LINE = '{"history": [{"mine": true, "text": "…"}]}'
_TEXT_LINE = '{"text": "…"}'


def add_verbs(add: AddVerb) -> None:
    add("personas", "list the personas", _personas)
    add_persona(add("history", "print all of a persona's messages, oldest first", _history))

    parser = add("search", "show what a reply would recall, best first", _search)
    add_persona(parser)
    add_text_or_batch(parser, "QUERY", "what to look for", _QUERY_LINE)
    parser.add_argument("-k", type=positive, default=10, metavar="N", help="how many messages (default: 10)")

    parser = add("memories", "list the real messages of a day and month in other years", _memories)
    add_persona(parser)
    parser.add_argument("--on", metavar="DATE", help="a day like 2024-03-01 (default: today)")

    parser = add("say", "write to a persona and print the reply", _say)
    add_persona(parser)
    add_text_or_batch(parser, "TEXT", "your message", _SAY_LINE)
    about = "a photo, recording or file to send, with TEXT as its caption; may be repeated"
    parser.add_argument("--attach", type=Path, action="append", default=[], metavar="FILE", help=about)

    add_text_or_batch(add("emotion", "read a text's emotion", _emotion), "TEXT", "the text to read", _TEXT_LINE)


def _personas(context: Context, given: Namespace) -> None:
    from agent.operations.personas import ListPersonas

    rows = context.run(ListPersonas())
    lines = [f"{row['id']}  {row['name']}  ({row['messages']} messages)" for row in rows]
    context.console.result(rows, lines or ["There are no personas yet; make one with `import PATH`."])


def _history(context: Context, given: Namespace) -> None:
    context.console.messages(context.workspace.personas.find(given.persona).messages.all())


def _search(context: Context, given: Namespace) -> None:
    from agent.operations.search import Recall

    queries = read_texts(given, "query", _QUERY_LINE)
    _own_for_vectors(context)
    persona_id = context.persona_id(given.persona)
    found = [context.run(Recall(persona_id, query, given.k)) for query in queries]
    context.console.answers([_listing(messages, "Nothing found.") for messages in found], bool(given.batch))


def _memories(context: Context, given: Namespace) -> None:
    from agent.operations.memories import OnThisDay, parse_day

    day = parse_day(given.on)
    found = context.run(OnThisDay(context.persona_id(given.persona), day))
    context.console.result(*_listing(found, "No messages from this day in other years."))


def _listing(messages: Sequence[Message], if_none: str) -> tuple[list[Record], list[str]]:
    """Returns the messages as records for scripts, and as lines for people."""
    return [message.record() for message in messages], [*map(message_line, messages)] or [if_none]


def _say(context: Context, given: Namespace) -> None:
    from agent.chat.live_chat import validate_text
    from agent.operations.chat import ReplyToEach, Say, help_after

    if given.attach and given.batch:
        raise UserError("A batch can't carry files; leave out --attach or --batch.")
    if not given.attach:
        require_text_or_batch(given)
    text = given.text or ""
    if given.batch:
        histories = read_histories(given.batch, _SAY_LINE)
        _own_for_vectors(context)
        persona_id = context.persona_id(given.persona)
        replies = context.run(ReplyToEach(persona_id, histories))
    else:
        text, persona_id = text if given.attach else validate_text(text), context.persona_id(given.persona)
        replies = [context.run(Say(persona_id, text, given.attach))]
    if found := help_after(context.workspace, persona_id, replies, text):
        context.console.offer_help(found)
    helplines = found.to_json() if found else None
    answers = [(reply.to_json(helplines), [*map(message_line, reply.messages)]) for reply in replies]
    context.console.answers(answers, bool(given.batch))


def _own_for_vectors(context: Context) -> None:
    if refusal := context.try_to_own():
        elsewhere = "The app is open elsewhere, so this searches by words alone."
        context.console.warn(elsewhere if isinstance(refusal, FolderInUse) else refusal.phrase)


def _emotion(context: Context, given: Namespace) -> None:
    from agent.operations.models import ReadEmotions

    readings = context.run(ReadEmotions(read_texts(given, "text", _TEXT_LINE)))
    context.console.answers([(reading, [reading["emotion"]]) for reading in readings], bool(given.batch))
