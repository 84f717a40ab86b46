"""The few things that are never left to a model to say."""

from functools import cache
from random import Random

import assets
from agent.persona.turns import moment
from agent.replies.brief import MONTHS
from agent.shipped import table_in
from ingest.message import Message


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return table_in(assets.FOLDER / "prompts" / "lines.json")


class Lines:
    def __init__(self, language: str, dice: Random) -> None:
        self._lines = _table().get(language, _table()["en"])
        self._dice = dice

    def say(self, kind: str, **values: object) -> str:
        return self._dice.choice(self._lines[kind]).format(**values)

    def citing(self, message: Message | None, text: str, small: bool) -> str:
        """A sentence that gives old words as old words, with their author and date where `message` tells them."""
        at = moment(message) if message else None
        if message and at and message.mine is not None and (message.own_words or message.simulated):
            day = self.say("date", day=at.day, month=at.month, month_name=MONTHS[at.month - 1], year=at.year)
            sentence = self.say("you_wrote" if message.mine else "i_wrote", date=day, text=text)
        else:
            sentence = self.say("remembered", text=text)
        return sentence[0].lower() + sentence[1:] if small else sentence
