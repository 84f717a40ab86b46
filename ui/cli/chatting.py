"""The verbs of the chat itself: personas, history, search, say and emotion."""

from argparse import Namespace
from threading import Event
from typing import Any

from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.message import Message
from ui.cli.batch import add_text_or_batch, read_batch, single_text, text_in
from ui.cli.console import message_line
from ui.cli.context import Context
from ui.cli.helplines import offer_help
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

    parser = add("say", "write to a persona and print the reply", _say)
    add_persona(parser)
    add_text_or_batch(parser, "TEXT", "your message", _SAY_LINE)

    add_text_or_batch(add("emotion", "read a text's emotion", _emotion), "TEXT", "the text to read", _TEXT_LINE)


def _personas(context: Context, given: Namespace) -> None:
    problems: list[Phrase] = []
    stores = sorted(context.personas().all(problems), key=lambda store: store.name.casefold())
    rows = []
    for store in stores:
        try:
            rows.append({"id": store.id, "name": store.name, "messages": store.messages.count()})
        except UserError as error:
            problems.append(error.phrase)
    context.console.warn(*problems)
    lines = [f"{row['id']}  {row['name']}  ({row['messages']} messages)" for row in rows]
    context.console.result(rows, lines or ["There are no personas yet; make one with `import PATH`."])


def _history(context: Context, given: Namespace) -> None:
    messages = context.personas().find(given.persona).messages
    context.console.stream((message.record() for message in messages.all()), map(message_line, messages.all()))


def _search(context: Context, given: Namespace) -> None:
    text = single_text(given)
    queries = read_batch(given.batch, lambda item: text_in(item, "query"), _QUERY_LINE) if text is None else [text]
    session = context.session(writes=False)
    persona_id = session.personas.find(given.persona).id
    found = [session.search(persona_id, query, given.k) for query in queries]
    context.console.answers(
        [([m.record() for m in messages], [*map(message_line, messages)] or ["Nothing found."]) for messages in found],
        batch=text is None,
    )


def _say(context: Context, given: Namespace) -> None:
    from agent.chat.live_chat import validate_text
    from agent.operations.turn import fetch_writer, take_turn
    from agent.replies.context import Situation

    console, text = context.console, single_text(given)
    histories = read_batch(given.batch, _history_in, _SAY_LINE) if text is None else []
    text = text if text is None else validate_text(text)
    session = context.session(writes=text is not None)
    persona_id = session.personas.find(given.persona).id
    if text is None:
        console.warn(*session.ready_checks(console.report), *fetch_writer(session, persona_id, console.report))
        alone = Situation(summary="")  # each line brings its whole conversation
        replies = [session.responder(persona_id).reply(each, Event(), situation=alone) for each in histories]
        for number, message in enumerate((message for reply in replies for message in reply.messages), 1):
            message.id = f"batch_{number}"
    else:
        replies = [take_turn(session, persona_id, text, console.report, console.warn)]
    found = session.help(persona_id, text or "") if any(reply.needs_help for reply in replies) else None
    if found:
        offer_help(console, found)
    answers = [
        (reply.to_json(found.to_json() if found else None), [*map(message_line, reply.messages)]) for reply in replies
    ]
    console.answers(answers, batch=text is None)


def _history_in(item: Any) -> list[Message]:
    if not isinstance(item["history"], list) or not all(isinstance(line["mine"], bool) for line in item["history"]):
        raise TypeError
    return [Message("", "", line["mine"], text_in(line, "text")) for line in item["history"]]


def _emotion(context: Context, given: Namespace) -> None:
    from agent.profile.emotion import label
    from agent.session import Session

    text = single_text(given)
    texts = read_batch(given.batch, lambda item: text_in(item, "text"), _TEXT_LINE) if text is None else [text]
    session = Session.open(context.home, owner=False)
    context.console.warn(*session.fetch_embedder(context.console.report))
    readings = session.reader().read(texts)
    answers = [({"emotion": label(scores), "scores": scores}, [label(scores)]) for scores in readings]
    context.console.answers(answers, batch=text is None)
