"""Adds the verbs for made personas and self-play: create, card, selfplay, selfplays and templates."""

from argparse import Namespace
from pathlib import Path

from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.message import Message
from ui.cli.console import message_line
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, add_replace, positive
from ui.cli.reports import show_exported

_ENDINGS = {
    "goodbye": "They said goodbye.",
    "natural close": "It came to a natural close.",
    "loop": "They began to repeat themselves.",
    None: "The turns ran out.",
}


def add_verbs(add: AddVerb) -> None:
    parser = add("create", "make a persona from a description or a character card", _create)
    parser.add_argument("name", nargs="?", default="", metavar="NAME", help="with --card, the card's by default")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--prompt", metavar="TEXT", help="who they are, and how they write")
    source.add_argument("--card", type=Path, metavar="FILE", help="a SillyTavern card: JSON, PNG or CHARX")

    parser = add("card", "save a persona as a SillyTavern character card", _card)
    add_persona(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .png or .json file")
    parser.add_argument("--spec", type=int, choices=(2, 3), help="for JSON; a PNG holds both")
    parser.add_argument("--with-messages", action="store_true", help="add real messages as examples, secrets masked")
    add_replace(parser)

    parser = add("selfplay", "let a persona talk with itself, or two with each other", _selfplay)
    parser.add_argument("personas", nargs="*", metavar="PERSONA", help="one or two; the first opens")
    parser.add_argument("--topic", metavar="TEXT", help="what they talk about")
    parser.add_argument("--turns", type=positive, metavar="N", help="of both sides together (default: 10)")
    parser.add_argument("--template", metavar="NAME", help="roles for both: a name from `templates`, or a file")
    parser.add_argument(
        "--provider", action="append", default=[], metavar="NAME", help="once for both sides, or twice for each"
    )
    parser.add_argument("--no-auto-end", action="store_true", help="go on past a goodbye or a loop")
    parser.add_argument("--resume", metavar="ID", help="go on with an earlier self-play")
    parser.add_argument("--say", metavar="TEXT", help="with --resume: join in before the next turn")

    parser = add("selfplays", "list the self-plays, or show or delete one", _selfplays)
    parser.add_argument("id", nargs="?", metavar="ID", help="print this one's messages")
    parser.add_argument("--delete", action="store_true", help="delete it instead")

    parser = add("templates", "list the role templates, or show, add or delete one", _templates)
    parser.add_argument("name", nargs="?", metavar="NAME", help="print this one")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--out", type=Path, metavar="FILE", help="save it to a file, to edit or share")
    action.add_argument("--delete", action="store_true", help="delete it, if it is your own")
    action.add_argument("--add", type=Path, metavar="FILE", help="check a file and add it; with NAME, in its place")
    add_replace(parser)


def _create(context: Context, given: Namespace) -> None:
    from agent.operations.selfplay import CreatePersona, ImportCard

    made = context.run(ImportCard(given.card, given.name) if given.card else CreatePersona(given.name, given.prompt))
    context.console.result(made, [f"{made['name']} ({made['id']}) is ready."])


def _card(context: Context, given: Namespace) -> None:
    from agent.operations.reports import ExportCard

    export = ExportCard(context.persona_id(given.persona), given.out, given.replace, given.spec, given.with_messages)
    show_exported(context, context.run(export))


def _selfplay(context: Context, given: Namespace) -> None:
    from agent.operations.care import Help
    from agent.operations.selfplay import ResumeSelfPlay, RunSelfPlay

    console = context.console
    if given.resume and (given.personas or given.topic or given.template):
        raise UserError("A self-play keeps its personas, topic and template; leave them out with --resume.")
    if given.say is not None and not given.resume:
        raise UserError("--say joins a self-play that has begun; add --resume ID.")

    def show(part: Message | Help) -> None:
        if isinstance(part, Help):
            console.offer_help(part)
        elif console.as_json:
            console.report(Phrase("Talking"), 0, 0)
        else:
            console.result(None, [message_line(part)])

    if given.resume:
        auto_end = False if given.no_auto_end else None
        played = context.run(ResumeSelfPlay(given.resume, given.turns, given.say, given.provider, auto_end), show)
    else:
        how = given.turns, given.template, given.provider, not given.no_auto_end
        played = context.run(RunSelfPlay(given.personas, given.topic or "", *how), show)
    console.result(played, [f"{_ENDINGS[played['ended']]} Go on with `selfplay --resume {played['id']}`."])


def _selfplays(context: Context, given: Namespace) -> None:
    from agent.operations.selfplay import DeleteSelfPlay, ListSelfPlays

    console, plays = context.console, context.workspace.selfplays
    if given.delete:
        if given.id not in plays.ids():
            raise UserError("Name the self-play to delete by its id; see the list with `selfplays`.")
        console.undoable({"id": given.id}, ["The self-play was deleted."], context.run(DeleteSelfPlay(given.id)))
    elif given.id:
        console.messages(plays.get(given.id).store.messages.all())
    else:
        rows = context.run(ListSelfPlays())
        lines = [f"{row['id']}  {row['name']}: {row['topic']}  ({row['turns']} turns)" for row in rows]
        console.result(rows, lines or ["There are no self-plays yet; start one with `selfplay`."])


def _templates(context: Context, given: Namespace) -> None:
    from agent.operations.selfplay import AddTemplate, DeleteTemplate, ExportTemplate
    from agent.selfplay.templates import Templates

    console, templates = context.console, Templates(context.home.folder)
    if given.add:
        new, copy = context.run(AddTemplate(given.add, given.name))
        lines = [f"“{new.title}” is ready as {new.name}, in {templates.path_of(new)}"]
        console.undoable(new.to_json(), lines, copy)
    elif given.name:
        template, copy = templates.find(given.name), None
        lines = template.to_toml().splitlines()
        if given.out:
            context.run(ExportTemplate(template, given.out, given.replace))
            lines = [f"Saved to {given.out}"]
        elif given.delete:
            copy = context.run(DeleteTemplate(template))
            lines = [f"“{template.title}” was deleted."]
        console.undoable(template.to_json(), lines, copy)
    elif given.out or given.delete:
        raise UserError("Name the template first; see the list with `templates`.")
    else:
        problems: list[Phrase] = []
        found = templates.all(problems)
        console.warn(*problems)
        lines = [f"{each.name:20}  {each.title}{' (yours)' * each.own}. {each.fields['about']}" for each in found]
        console.result([each.to_json() for each in found], lines)
