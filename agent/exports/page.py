"""A conversation as one HTML page that looks like the chat."""

import base64
from datetime import date
from itertools import pairwise
from typing import TextIO

import assets
from agent.exports import pictures
from agent.exports.document import END, escaped, opening
from agent.exports.pictures import Pictures, avatar_html
from agent.exports.selection import Selection
from agent.language.prompt_dates import MONTHS, long_date
from agent.storage.messages import Stored
from ingest import limits
from ingest.common.phrases import Phrase
from ingest.common.resources import text_in
from ingest.message import Message

_CHUNK = 200  # messages; the browser lays out only the chunks in sight, and page.css guesses their height
_TAGS = {"bold": "b", "italic": "i", "underline": "u", "strikethrough": "s", "code": "code", "pre": "code"}
_TAGS |= {"spoiler": "mark"}
_KINDS = {"image": "Photo", "gif": "GIF", "voice": "Voice message"}
_SIMULATED = "From here on the chat is simulated. Messages marked AI were generated, and are nobody's own words."


def write_page(selection: Selection, out: TextIO) -> None:
    store = selection.store
    wallpaper = base64.b64encode(text_in(assets.FOLDER / "wallpaper.svg").encode()).decode()
    pattern = f"body::before{{background-image:url(data:image/svg+xml;base64,{wallpaper})}}"
    count = len(selection)
    subtitle = f"{count:,} message{'s' * (count != 1)}"
    out.write(opening(store.name, subtitle, "page.css", pattern, avatar_html(store)) + "<main><section>")
    media = Pictures(store.folder)
    months: dict[str, int] = {}
    day, simulated_key, speaker = "", 0, None
    for number, message in enumerate(selection):
        if number and not number % _CHUNK:
            out.write("</section><section>")
        if message.simulated and not simulated_key:
            simulated_key, speaker = message.key, None
            out.write(f'<p class="divider" id="simulated">{_SIMULATED}</p>')
        if message.timestamp and message.timestamp[:10] != day:
            day, speaker = message.timestamp[:10], None
            months.setdefault(day[:7], message.key)
            out.write(f'<h2 class="pill" id="d{message.key}">{long_date(date.fromisoformat(day))}</h2>')
        answered = store.visible.by_id(message.extra["reply_to"]) if "reply_to" in message.extra else None
        answered = None if answered and selection.hides(answered) else answered
        named = speaker != (speaker := (message.sender, message.mine))
        out.write(bubble(message, media, named, answered, f' id="m{message.key}"') + "\n")
    out.write('</section><p id="end"></p></main>')
    if media.left_out:
        warning = Phrase(
            "Pictures that were left out, since a page holds at most {limit} MB of them: {count}.",
            limit=pictures.BUDGET // limits.MB,
            count=media.left_out,
        )
        selection.warnings.append(warning)
        out.write(f'<p class="pill">{warning}</p>')
    out.write(_contents(months, bool(simulated_key)) + END)


def bubble(message: Message, media: Pictures, named: bool, answered: Stored | None = None, anchor: str = "") -> str:
    extra = message.extra
    if message.type == "service":
        return f'<p class="pill" dir="auto"{anchor}>{"AI: " * message.generated}{escaped(message.text)}</p>'
    picture = media.html(message)
    bare = message.type == "sticker" and not message.text and (picture or "emoji" in extra)
    classes = "m" + " mine" * bool(message.mine) + " first" * named + " bare" * bool(bare)
    parts = [f"<cite><bdi>{escaped(message.sender)}</bdi></cite>"] if named and not bare else []
    for key, words in (("forwarded_from", "Forwarded from"), ("via_bot", "via")):
        if key in extra:
            parts.append(f"<cite>{words} <bdi>{escaped(extra[key])}</bdi></cite>")
    if answered:
        who = f"<cite><bdi>{escaped(answered.sender)}</bdi>{' (AI)' * answered.generated}</cite>"
        quoted = _formatted(answered, 100) or _kind(answered)
        parts.append(f'<a class="reply" href="#m{answered.key}">{who}<p dir="auto">{quoted}</p></a>')
    parts.append(picture)
    if bare and not picture:
        parts.append(f'<p class="large">{escaped(extra["emoji"])}</p>')
    elif message.type != "text" and not (picture and message.type in ("image", "sticker")):
        parts.append(_card(message))
    if message.text:
        parts.append(f'<p dir="auto">{_formatted(message, len(message.text))}</p>')
    if "transcript" in extra:
        parts.append(f'<p dir="auto"><i>{escaped(extra["transcript"])}</i></p>')
    parts += [f'<p class="option">{_tally(o["text"], o["voters"])}</p>' for o in extra.get("options", ())]
    parts += [f'<span class="reaction">{_tally(r["emoji"], r["count"])}</span>' for r in extra.get("reactions", ())]
    return f'<div class="{classes}"{anchor}>{"".join(parts)}{_footer(message)}</div>'


def _footer(message: Message) -> str:
    mark = ""
    if message.generated:
        mark = f'<b class="ai">{"AI, a quote" if "quote" in message.extra else "AI"}</b> '
    elif message.simulated:
        mark = "simulated "
    words = mark + (message.timestamp or "")[11:16]
    return f"<small>{words}</small>" if words else ""


def _tally(text: str, count: int) -> str:
    return f"<bdi>{escaped(text)}</bdi> <span>{escaped(count)}</span>"


def _kind(message: Message) -> str:
    return _KINDS.get(message.type) or escaped(message.type.capitalize())


def _card(message: Message) -> str:
    extra = message.extra
    keys = ["emoji", "performer", "title", "address", "phone", "latitude", "longitude", "action"]
    if message.type == "file" or (message.type == "music" and "title" not in extra):
        keys.append("file")
    details = [f"<bdi>{escaped(extra[key])}</bdi>" for key in keys if key in extra]
    if "duration" in extra:
        minutes, seconds = divmod(round(extra["duration"]), 60)
        details.append(f"{minutes}:{seconds:02}")
    return f'<p class="card"><b>{_kind(message)}</b> {" · ".join(details)}</p>'


def _formatted(message: Message, length: int) -> str:
    """Only tags of our own choosing, and no links: a page about a chat should lead nowhere."""
    text = message.text[:length]
    spans = [
        (entity["start"], entity["start"] + entity["length"], _TAGS[entity["type"]])
        for entity in message.extra.get("entities", ())
        if entity["type"] in _TAGS
    ]
    if not spans:
        return escaped(text)
    pieces = []
    for start, end in pairwise(sorted({0, len(text), *(min(at, len(text)) for span in spans for at in span[:2])})):
        piece = escaped(text[start:end])
        for tag in sorted({tag for first, last, tag in spans if first <= start < last}):
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    return "".join(pieces)


def _contents(months: dict[str, int], simulated: bool) -> str:
    """It comes last, when the months are known, and the style sheet lifts it into the top bar."""
    links = ['<a href="#">Start</a>', '<a href="#simulated">Simulated</a>' * simulated, '<a href="#end">End</a>']
    year = ""
    for month, key in sorted(months.items()):
        if year != (year := month[:4]):
            links.append(f"<b>{year}</b>")
        links.append(f'<a href="#d{key}">{MONTHS[int(month[5:]) - 1][:3]}</a>')
    return f"<details><summary>Go to</summary><nav>{''.join(links)}</nav></details>"
