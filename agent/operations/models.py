"""Downloads the models, tries them out, and checks the installation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from agent.operations import Caller, Operation, PersonaOperation, Record, Workspace
from agent.settings import Settings
from ingest.common.phrases import Phrase

if TYPE_CHECKING:
    from agent.llm.provider import LoraAdapter


@dataclass(frozen=True)
class Needs:
    """What is still to be downloaded for a persona. Sizes are in bytes."""

    language: str
    model: tuple[str, int] | None
    embedder: int
    lora: "LoraAdapter | None" = None  # a learned voice needs the model that it was trained on
    shortfall: Phrase | None = None  # why no model that makes sense writes the replies, if none is on offer


class FindNeeds(PersonaOperation[Needs], frozen=True):
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Needs:
        session = workspace.session
        language, lora = session.language(self.persona_id), session.lora(self.persona_id)
        if session.persona(self.persona_id).care.real_words:
            return Needs(language, None, session.embedder_download_size())
        offer, shortfall = session.models.offer(language, lora), session.models.shortfall(language, lora)
        return Needs(language, offer, session.embedder_download_size(), lora, shortfall)


class DownloadModels(Operation[list[Phrase]], frozen=True):
    """Gets the memory model and then the language model, resuming where it stopped. Returns what went wrong."""

    language: str
    lora: "LoraAdapter | None" = None

    def run(self, workspace: Workspace, caller: Caller) -> list[Phrase]:
        problems = workspace.session.fetch_embedder(caller.report)
        caller.tell(None)  # the safety checks need not wait for the second download
        problems += workspace.session.models.download(self.language, caller.report, self.lora)
        return list(dict.fromkeys(problems))


class DownloadForChecks(Operation[list[Phrase]], frozen=True):
    """Gets only the memory model, which the safety checks need. Returns what went wrong."""

    def run(self, workspace: Workspace, caller: Caller) -> list[Phrase]:
        return workspace.session.ready_checks(caller.report)


class CheckProvider(Operation[Phrase], frozen=True):
    """Asks the model of settings that may be unsaved for one word, and says how that went."""

    settings: Settings

    def run(self, workspace: Workspace, caller: Caller) -> Phrase:
        from agent.llm import checks

        return checks.check(self.settings, stop=caller.stop)


class ListModels(Operation[list[str]], frozen=True):
    """Asks a server for the names of its models."""

    settings: Settings

    def run(self, workspace: Workspace, caller: Caller) -> list[str]:
        from agent.llm import checks

        return checks.list_models(self.settings)


class ReadEmotions(Operation[list[Record]], frozen=True):
    """Returns `{emotion, scores}` for each text."""

    texts: Sequence[str]
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> list[Record]:
        from agent.profile.emotion import label

        caller.warn_all(workspace.session.fetch_embedder(caller.report))
        return [{"emotion": label(scores), "scores": scores} for scores in workspace.session.reader().read(self.texts)]


class CheckInstallation(Operation[list[Record]], frozen=True):
    """Returns `{check, ok, detail}` for each thing that it checks."""

    def run(self, workspace: Workspace, caller: Caller) -> list[Record]:
        from agent.doctor import run_checks

        return [asdict(finding) for finding in run_checks(workspace.session)]


def builtin_models() -> list[tuple[str, int, Phrase]]:
    """Returns the name, size and description of each built-in model."""
    from agent.llm.catalogue import LADDER

    return [(model.name, model.size, model.about) for model in LADDER]
