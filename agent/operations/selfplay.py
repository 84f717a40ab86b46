"""Personas made from a description, their self-plays, and role templates."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from agent.operations import Caller, Change, Operation, Record, Workspace
from agent.operations.steps import deleting
from agent.persona.profile import load_user
from agent.replies.ending import CLOSE as CLOSE
from agent.replies.ending import GOODBYE as GOODBYE
from agent.replies.ending import LOOP as LOOP
from agent.selfplay.cards import is_card as is_card
from agent.selfplay.characters import LONGEST_NAME as LONGEST_NAME
from agent.selfplay.characters import import_card, make_persona
from agent.selfplay.play import SelfPlay as SelfPlay
from agent.selfplay.play import Turn
from agent.selfplay.plays import SelfPlays
from agent.selfplay.providers import ready_providers as ready_providers
from agent.selfplay.starting import LONGEST_TOPIC as LONGEST_TOPIC
from agent.selfplay.starting import start, user_name_in
from agent.selfplay.templates import Template, Templates, read_template
from agent.storage.output import output_file
from ingest.common.phrases import Phrase

if TYPE_CHECKING:
    from agent.selfplay.runner import Callbacks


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
    """Returns them oldest first, and warns of each that does not open."""

    def run(self, workspace: Workspace, caller: Caller) -> list[Record]:
        problems: list[Phrase] = []
        rows = [play.to_json() for play in workspace.selfplays.all(problems)]
        caller.warn_all(problems)
        return rows


class RunSelfPlay(Operation[Record], frozen=True):
    """Plays a whole new self-play. It tells each stored message, and a `Help` if the user needs one."""

    personas: Sequence[str]  # ids or names
    topic: str
    turns: int | None = None
    template: str | None = None  # a name or a file
    providers: Sequence[str] = ()
    auto_end: bool = True
    changes = Change.LIST
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        from agent.selfplay.runner import TURNS, run_selfplay

        how = TURNS if self.turns is None else self.turns, self.template, self.providers, self.auto_end
        return run_selfplay(workspace.session, _callbacks(caller), self.personas, self.topic, *how)


class ResumeSelfPlay(Operation[Record], frozen=True):
    """Goes on with a self-play, after the user's own words if there are any. It tells what `RunSelfPlay` does."""

    play_id: str
    turns: int | None = None
    say: str | None = None
    providers: Sequence[str] = ()
    auto_end: bool | None = None
    changes = Change.LIST
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        from agent.selfplay.runner import resume_selfplay

        how = self.turns, self.say, self.providers, self.auto_end
        return resume_selfplay(workspace.session, _callbacks(caller), self.play_id, *how)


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


class JoinSelfPlay(Operation[None], frozen=True):
    """Stores the user's own words, which whoever is next answers."""

    play_id: str
    text: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        play = workspace.selfplays.get(self.play_id)
        play.interject(self.text, user_name_in(play, workspace.personas, workspace.home.folder))


class DeleteSelfPlay(Operation[Path], frozen=True):
    """Returns the safety copy."""

    play_id: str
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


class ExportTemplate(Operation[None], frozen=True):
    template: Template
    out: Path
    replace: bool

    def run(self, workspace: Workspace, caller: Caller) -> None:
        with output_file(workspace.home, self.out, self.replace) as file:
            file.write_text(self.template.to_toml(), "utf-8")


class DeleteTemplate(Operation[Path], frozen=True):
    """Returns the safety copy."""

    template: Template

    def run(self, workspace: Workspace, caller: Caller) -> Path:
        return deleting.delete_template(workspace.home, self.template)


def _callbacks(caller: Caller) -> "Callbacks":
    from agent.selfplay.runner import Callbacks

    return Callbacks(caller.tell, caller.warn, caller.report, caller.tell)
