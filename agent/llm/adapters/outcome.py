"""Describes what came of one training."""

from dataclasses import asdict, dataclass
from typing import Literal

from ingest.common.phrases import Phrase

Verdict = Literal["better", "no better", "less sense", "recites", "unfaithful"]


@dataclass(frozen=True)
class Sample:
    """One moment of a conversation that was kept out of training."""

    asked: list[str]
    real: list[str]
    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    model: str  # the base that was trained
    compared_with: str  # the model that the persona used until then
    loss_before: float  # nats a token of `model`, so that models with other tokens compare fairly
    loss_after: float
    recited: float  # share of their longer messages
    disagreement: float  # between the trained model and its converted form, from 0 to 1
    device: str
    seconds: float  # spent on the steps
    losses: list[float]  # one a step
    samples: list[Sample]
    sense_before: float | None = None  # from 0.5 for guessing to 1; None where it was not measured
    sense_after: float | None = None

    @property
    def adopted(self) -> bool:
        return self.verdict == "better"

    @property
    def sentence(self) -> Phrase:
        match self.verdict:
            case "better":
                return Phrase("The learned voice did better on conversations that it had not seen.")
            case "no better":
                return Phrase(
                    "The learned voice did no better than {model}, so nothing has changed; "
                    "more time or more messages may help.",
                    model=self.compared_with,
                )
            case "less sense":
                return Phrase(
                    "The learned voice sounded more like them but made too little sense, so nothing has changed."
                )
            case "recites":
                return Phrase(
                    "The learned voice had begun to repeat old messages by heart, so nothing has changed; "
                    "a shorter time may help."
                )
        return Phrase(
            "The learned voice did not run as it was trained, so nothing has changed; update the app and try again."
        )

    def to_json(self) -> dict[str, object]:
        """Returns what the command line and the API show."""
        return {"adopted": self.adopted, "steps": len(self.losses), **asdict(self)}
