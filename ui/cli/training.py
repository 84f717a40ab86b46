"""The verbs that teach the built-in model one person, and that switch the learned voice."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from threading import Event
from typing import TYPE_CHECKING

from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, positive
from ui.cli.upkeep import show_undoable

if TYPE_CHECKING:
    from agent.llm.adapters.outcome import Outcome


def add_verbs(add: AddVerb) -> None:
    parser = add("train", "teach the built-in model a persona's voice, and keep it if it is better", _train)
    add_persona(parser)
    parser.add_argument("--minutes", type=positive, metavar="N", help="the time to spend (default: 15)")
    parser.add_argument("--steps", type=positive, metavar="N", help="the steps to take, however long they last")
    parser.add_argument("--base", default="", metavar="MODEL", help="default: the best that fits")
    parser.add_argument("--device", default="", choices=("cpu", "cuda", "mps"), help="default: the fastest")
    parser.add_argument("--plan", action="store_true", help="only say what it would do")

    parser = add("voice", "show a persona's learned voice, or switch it", _voice)
    add_persona(parser)
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--back", action="store_true", help="go back to the voice from before it")
    change.add_argument("--again", action="store_true", help="use it again")
    change.add_argument("--forget", action="store_true", help="delete all that was learned")


def _train(context: Context, given: Namespace) -> None:
    from agent.llm.adapters.plan import TrainingOptions
    from agent.session import Session
    from agent.training.pipeline import TrainingPipeline

    console = context.console
    # Not as the owner, so that the window or `say` can go on meanwhile.
    with closing(Session.open(context.home, owner=False)) as session:
        teacher = TrainingPipeline(session, session.personas.find(given.persona).id, console.report)
        plan = teacher.plan(TrainingOptions(given.minutes, given.steps, given.base, given.device))
        if given.plan:
            console.result(plan.to_json(), plan.sentences)
            return
        console.warn(*plan.sentences)
        outcome = teacher.teach(plan, Event())
    console.result(outcome.to_json(), _described(outcome))


def _voice(context: Context, given: Namespace) -> None:
    from agent.backups.trash import forget_voice
    from agent.llm.adapters.stored import Adapters
    from agent.persona.persona import Persona
    from agent.settings import SettingsStore

    store = context.personas().find(given.persona)
    adapters = Adapters(Persona(store))
    copy = forget_voice(context.home, store) if given.forget else None
    if given.back or given.again:
        adapters.go_back(given.back)
    used, outcome = adapters.in_use(SettingsStore(context.home.folder).load()), adapters.kept().outcome
    state = f"A learned voice on {used.model} is in use." if used else "No learned voice is in use."
    if again := bool((chosen := adapters.kept().chosen) and chosen.needs_relearning):
        state += " The last one was learned for an earlier way of writing replies; run `train` to learn it again."
    show_undoable(
        context,
        {
            "in_use": bool(used),
            "model": used and used.model,
            "learn_again": again,
            "last_training": outcome and outcome.to_json(),
        },
        [state, *(["", "The last training:", *_described(outcome)] if outcome else [])],
        copy,
    )


def _described(outcome: "Outcome") -> Iterator[str]:
    yield outcome.sentence
    yield f"Loss: {outcome.loss_before:.2f} before, {outcome.loss_after:.2f} after {len(outcome.losses)} steps."
    for sample in outcome.samples:
        yield ""
        parts = ("You", sample.asked), ("They", sample.real), ("Before", sample.before), ("After", sample.after)
        yield from (f"{title + ':':8}{' / '.join(texts)}" for title, texts in parts)
