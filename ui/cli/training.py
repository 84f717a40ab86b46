"""Adds the verbs that teach the built-in model one person, and that switch the learned voice: train and voice."""

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, positive

if TYPE_CHECKING:
    from agent.operations.training import Outcome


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
    from agent.operations.training import PlanTraining, Train, TrainingOptions

    console, persona_id = context.console, context.persona_id(given.persona)
    options = TrainingOptions(given.minutes, given.steps, given.base, given.device)
    [plan] = context.run(PlanTraining(persona_id, [options]))
    if given.plan:
        console.result(plan.to_json(), plan.sentences)
        return
    console.warn(*plan.sentences)
    outcome = context.run(Train(persona_id, plan))
    console.result(outcome.to_json(), _described(outcome))


def _voice(context: Context, given: Namespace) -> None:
    from agent.operations.training import ForgetVoice, SwitchVoice, voice_status

    workspace, persona_id = context.workspace, context.persona_id(given.persona)
    copy = context.run(ForgetVoice(persona_id)) if given.forget else None
    if given.back or given.again:
        context.run(SwitchVoice(persona_id, given.back))
    voice = voice_status(workspace.persona(persona_id), workspace.settings.load())
    state = f"A learned voice on {voice.model} is in use." if voice.model else "No learned voice is in use."
    if voice.needs_relearning:
        state += " The last one was learned for an earlier way of writing replies; run `train` to learn it again."
    outcome = voice.kept.outcome
    value = {
        "in_use": bool(voice.model),
        "model": voice.model or None,
        "learn_again": voice.needs_relearning,
        "last_training": outcome and outcome.to_json(),
    }
    lines = ["", "The last training:", *_described(outcome)] if outcome else []
    context.console.undoable(value, [state, *lines], copy)


def _described(outcome: "Outcome") -> Iterator[str]:
    yield outcome.sentence
    yield f"Loss: {outcome.loss_before:.2f} before, {outcome.loss_after:.2f} after {len(outcome.losses)} steps."
    for sample in outcome.samples:
        yield ""
        parts = ("You", sample.asked), ("They", sample.real), ("Before", sample.before), ("After", sample.after)
        yield from (f"{title + ':':8}{' / '.join(texts)}" for title, texts in parts)
