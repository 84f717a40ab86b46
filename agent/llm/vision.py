"""Finds out whether a model can see pictures. Some servers drop a picture without a word, and the model guesses."""

import io
import secrets
from threading import Event

from agent.llm.provider import Prompt, Provider, Turn

_QUESTION = "Which number is written in the picture? Answer with its digits alone."


def reads_a_number(provider: Provider, stop: Event) -> bool:
    """Shows the model a drawn number, which holds nothing of the user's. Raises ProviderError."""
    from PIL import Image, ImageDraw

    number, card, encoded = drawn_number(), Image.new("RGB", (384, 192), "white"), io.BytesIO()
    ImageDraw.Draw(card).text((192, 96), number, "black", anchor="mm", font_size=120)
    card.save(encoded, "JPEG")
    prompt = Prompt("", [Turn("user", _QUESTION)], max_tokens=30, temperature=0, photos=[encoded.getvalue()])
    return number in "".join(provider.chat(prompt, stop).text.split())


def drawn_number() -> str:
    return str(200 + secrets.randbelow(800))
