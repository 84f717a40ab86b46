"""Makes personas from descriptions and cards, runs self-plays, and manages role templates."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from agent.operations import Caller, Change, Operation, Record, Workspace
from agent.operations.base import R
from agent.operations.steps import deleting
from agent.persona.persona import LONGEST_NAME as LONGEST_NAME
from agent.persona.profile import load_user
from agent.replies.ending import CLOSE as CLOSE
from agent.replies.ending import GOODBYE as GOODBYE
from agent.replies.ending import LOOP as LOOP
from agent.selfplay.cards import is_card as is_card
from agent.selfplay.characters import import_card, make_persona
from agent.selfplay.play import SelfPlay as SelfPlay
from agent.selfplay.play import Turn
from agent.selfplay.plays import SelfPlays
from agent.selfplay.providers import check_providers
from agent.selfplay.providers import ready_providers as ready_providers
from agent.selfplay.starting import LONGEST_TOPIC as LONGEST_TOPIC
from agent.selfplay.starting import checked_turns, start, user_name_in
from agent.selfplay.templates import Template, Templates, read_template
from agent.storage.output import output_file
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase

TURNS = 10  # unless the user names a number


class SelfPlayOperation(Operation[R], frozen=True):
    """An operation on one self-play."""

    play_id: str

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.play_id,)


class CreatePersona(Operation[Record], frozen=True):
    """Makes a persona from a description, and returns `{id, name}`."""

    name: str
    description: str
    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        made = make_persona(workspace.personas, self.name, self.description)
        return {"id": made.id, "name": made.store.name}


class ImportCard(Operation[Record], frozen=True):
    """Makes a persona from a SillyTavern card, and returns `{id, name}`."""

    path: Path
    name: str = ""  # the card's own by default
    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        made = import_card(workspace.personas, self.path, load_user(workspace.home.folder).name, self.name)
        return {"id": made.id, "name": made.store.name}


class ListSelfPlays(Operation[list[Record]], frozen=True):
    """Returns the self-plays oldest first, and warns of each that does not open."""

    def run(self, workspace: Workspace, caller: Caller) -> list[Record]:
        problems: list[Phrase] = []
        rows = [play.to_json() for play in workspace.selfplays.all(problems)]
        caller.warn_all(problems)
        return rows


class RunSelfPlay(Operation[Record], frozen=True):
    """Plays a whole new self-play, which is not kept if its first turn fails. It tells each stored message."""

    personas: Sequence[str]  # ids or names
    topic: str
    turns: int | None = None
    template: str | None = None  # a name or a file
    providers: Sequence[str] = ()
    auto_end: bool = True
    changes = Change.LIST
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        cast = [workspace.persona(workspace.personas.find(each).id) for each in self.personas]
        roles = Templates(workspace.home.folder).find(self.template) if self.template else None
        check_providers(*self.providers)
        turns = TURNS if self.turns is None else self.turns
        play = start(workspace.selfplays, cast, self.topic, turns, roles, self.providers, self.auto_end)
        try:
            return _play_to_end(workspace, caller, play)
        finally:
            if not play.turns:
                workspace.selfplays.erase(play.id)


class ResumeSelfPlay(SelfPlayOperation[Record], frozen=True):
    """Goes on with a self-play, after any words of the user. It tells each stored message, and any `Help`."""

    turns: int | None = None  # by default those that are left, or if none are, the usual number
    say: str | None = None
    providers: Sequence[str] = ()
    auto_end: bool | None = None
    changes = Change.LIST
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        check_providers(*self.providers)
        play = workspace.selfplays.get(self.play_id)
        with play.store.database.transaction():
            play.plan = play.plan.changed(self.providers, self.auto_end)
            if self.turns is not None or play.finished:
                play.extend(TURNS if self.turns is None else checked_turns(self.turns))
            if self.say is not None:
                JoinSelfPlay(play.id, self.say).run(workspace, caller)
        return _play_to_end(workspace, caller, play)


class CreateSelfPlay(Operation[str], frozen=True):
    """Sets a self-play up without playing it, and returns its id."""

    persona_ids: Sequence[str]
    topic: str
    turns: int
    template: Template | None
    providers: Sequence[str]
    auto_end: bool
    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> str:
        cast = [workspace.persona(each) for each in self.persona_ids]
        return start(workspace.selfplays, cast, self.topic, self.turns, self.template, self.providers, self.auto_end).id


class WriteTurn(Operation[Turn], frozen=True):
    """Writes the next turn, for the window to store when it is due. It tells each `Bubble` as it is written."""

    play_id: str
    persona_ids: Sequence[str]
    needs_models = True

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.play_id, *self.persona_ids)

    def run(self, workspace: Workspace, caller: Caller) -> Turn:
        from agent.selfplay.turn_writer import TurnWriter

        with closing(SelfPlays(workspace.home)) as plays:
            return TurnWriter(workspace.session, plays.get(self.play_id)).write(caller.stop, caller.tell)


class JoinSelfPlay(SelfPlayOperation[None], frozen=True):
    """Stores the user's own words, which whoever is next answers."""

    text: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        play = workspace.selfplays.get(self.play_id)
        play.interject(self.text, user_name_in(play, workspace.personas, workspace.home.folder))


class DeleteSelfPlay(SelfPlayOperation[Path], frozen=True):
    """Deletes a self-play, and returns the safety copy."""

    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> Path:
        return deleting.delete_selfplay(workspace.home, workspace.selfplays, self.play_id)


class AddTemplate(Operation[tuple[Template, Path | None]], frozen=True):
    """Checks a file and adds it, or saves it in place of another template. Returns it, and the safety copy."""

    file: Path
    in_place_of: str | None = None

    def run(self, workspace: Workspace, caller: Caller) -> tuple[Template, Path | None]:
        new, templates = read_template(self.file), Templates(workspace.home.folder)
        if not self.in_place_of:
            return templates.add(new), None
        return deleting.replace_template(workspace.home, replace(new, name=templates.find(self.in_place_of).name))


class SaveTemplate(Operation[Template], frozen=True):
    """Saves a template under a free name, or `in_place` of the user's own, of which a safety copy is kept."""

    template: Template
    in_place: bool

    def run(self, workspace: Workspace, caller: Caller) -> Template:
        if self.in_place:
            return deleting.replace_template(workspace.home, self.template)[0]
        return Templates(workspace.home.folder).add(self.template)


class ExportTemplate(Operation[None], frozen=True):
    template: Template
    out: Path
    replace: bool

    def run(self, workspace: Workspace, caller: Caller) -> None:
        with output_file(workspace.home, self.out, self.replace) as file:
            file.write_text(self.template.to_toml(), "utf-8")


class DeleteTemplate(Operation[Path], frozen=True):
    """Deletes one of the user's own templates, and returns the safety copy."""

    template: Template

    def run(self, workspace: Workspace, caller: Caller) -> Path:
        return deleting.delete_template(workspace.home, self.template)


def _play_to_end(workspace: Workspace, caller: Caller, play: SelfPlay) -> Record:
    """Plays the turns that are left, for callers that wait: the command line and programs."""
    from agent.selfplay.turn_writer import TurnWriter

    session, helplines = workspace.session, None
    writer = TurnWriter(session, play)
    warnings = [] if writer.needs_help() else session.ready_checks(caller.report)
    if writer.needs_help():
        found = session.help(play.plan.sides[0].persona, play.store.messages.simulated(1)[0].text)
        caller.tell(found)  # before any turn, which may be slow or fail
        helplines = found.to_json()
    caller.warn_all(warnings + writer.download(caller.report))
    try:
        while not play.finished:
            for message in play.add(writer.write(caller.stop)):
                caller.tell(message)
    except UserError as error:
        if not play.turns:
            raise
        raise UserError(
            "{reason} The turns so far are kept; go on with `selfplay --resume {id}`.", reason=error.phrase, id=play.id
        ) from error
    records = [message.record() for message in play.store.messages.all()]
    card = {"needs_help": helplines is not None, "help": helplines}
    return {"id": play.id, "messages": records, "ended": play.ended, **card}
