"""Gives old words as old words."""

from agent.language.prompt_dates import MONTHS
from agent.persona.turns import moment
from agent.safety.set_lines import SetLines
from ingest.message import Message


def citing(lines: SetLines, message: Message | None, text: str, small: bool) -> str:
    """With their author and date, where `message` tells them. `small` is for someone who types no capitals."""
    at = moment(message) if message else None
    if message and at and message.mine is not None and (message.own_words or message.simulated):
        day = lines.say("date", day=at.day, month=at.month, month_name=MONTHS[at.month - 1], year=at.year)
        sentence = lines.say("you_wrote" if message.mine else "i_wrote", date=day, text=text)
    else:
        sentence = lines.say("remembered", text=text)
    return sentence[0].lower() + sentence[1:] if small else sentence
