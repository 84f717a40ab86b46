"""Made-up Telegram exports of any size."""

import json
import random
from datetime import UTC, datetime
from itertools import accumulate

# A language's commonest words, so that stop words, cues and the patterns of facts have their usual work.
ENGLISH = """
i you the to a it and that is my so of in for me was have but just we what do be not on are like your with this at can
no yes ok know love how good will now about get all when there go think too really one he she they time work today
home going tomorrow night day want see well sorry thanks maybe still need hi where why new last week live mother
sister friend dog cat train dinner coffee tea movie book school job trip beach weekend yesterday morning birthday
doctor garden music party rain miss happy tired remember favourite moved bought called started
"""


def made_up_texts(count, commonest=(), longest=35):
    """Words as unevenly frequent as a language's."""
    chance = random.Random(1)
    words = ["".join(chance.choices("etaoinshrdlucmfwyp", k=chance.randint(2, 8))) for _ in range(20_000)]
    words[: len(commonest)] = commonest
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    return [
        " ".join(chance.choices(words, cum_weights=weights, k=chance.randint(1, longest))).capitalize()
        + chance.choice(["", ".", "?", "!", " 🙂"])
        for _ in range(count)
    ]


def chat_lines(count):
    """Mostly short, and one in a hundred states a fact."""
    lines = made_up_texts(count, ENGLISH.split(), longest=17)
    lines[50::100] = [f"I love {line.split()[-1].lower()}" for line in lines[50::100]]
    return lines


def write_export(path, each, texts, chats=1, first=1, partner=2):
    """`each` messages a chat, numbered from `first`; several chats make an account's export. User 1 is the user."""
    with path.open("w", encoding="utf-8") as stream:
        stream.write('{"personal_information": {"user_id": 1}, "chats": {"list": [' if chats > 1 else "")
        for chat in range(chats):
            stream.write(",\n" if chat else "")
            _write_chat(stream, partner + chat, range(first + chat * each, first + (chat + 1) * each), texts)
        stream.write("]}}" if chats > 1 else "")
    return path


def _write_chat(stream, partner, numbers, texts):
    stream.write(f'{{\n "name": "P{partner}",\n "type": "personal_chat",\n "id": {partner},\n "messages": [\n')
    for number in numbers:
        sender, seconds = partner if number % 3 else 1, 1_500_000_000 + number * 90
        text = json.dumps(texts[number % len(texts)], ensure_ascii=False)
        date = datetime.fromtimestamp(seconds, UTC).isoformat()[:19]
        stream.write(
            f'  {{\n   "id": {number},\n   "type": "message",\n   "date": "{date}",\n'
            f'   "date_unixtime": "{seconds}",\n   "from": "P{sender} Lee",\n   "from_id": "user{sender}",\n'
            f'   "text": {text},\n   "text_entities": [\n    {{\n     "type": "plain",\n     "text": {text}\n'
            f"    }}\n   ]\n  }}{',' if number != numbers[-1] else ''}\n"
        )
    stream.write(" ]\n}")
