"""Tasks that teach the built-in model a voice. They run in the job worker, and the trainer in a process of its own."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from agent.workers.job import Job

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.llm.adapters.outcome import Outcome
    from agent.llm.adapters.plan import Plan
    from agent.session import Session


def plan(session: "Session", job: Job, persona_id: str, budgets: Sequence[int | None]) -> "list[Plan]":
    """One for each budget of minutes. None goes on with an interrupted training."""
    from agent.llm.adapters.plan import TrainingOptions
    from agent.training.pipeline import TrainingPipeline

    teacher = TrainingPipeline(session, persona_id, job.report)
    device = teacher.survey()
    return [teacher.plan(TrainingOptions(minutes), device) for minutes in budgets]


def train(session: "Session", job: Job, persona_id: str, planned: "Plan | int") -> "Outcome":
    """Takes a plan, or minutes to plan for. It tells the losses so far after each step."""
    from agent.llm.adapters.plan import TrainingOptions
    from agent.training.pipeline import TrainingPipeline

    teacher = TrainingPipeline(session, persona_id, job.report)
    return teacher.teach(
        teacher.plan(TrainingOptions(planned)) if isinstance(planned, int) else planned, job.stop, job.tell
    )
