"""Turns one `div.message` of Telegram's HTML export into a Message."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from lxml import etree

from ingest.chat import DELETED, sender_key_of
from ingest.message import Entity, Extra, Message, PollOption, Reaction, entity
from ingest.parsing.collector import Collector
from ingest.parsing.content import file_at, poll_option, seconds_in
from ingest.parsing.ids import Ids
from ingest.parsing.values import number, present, wall_clock

_STAMP = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4}) (\d\d?:\d\d(?::\d\d)?)")
_DIVIDER = re.compile(r"\d\d? \w+ \d{4}")
_VIA = re.compile(r"\svia\s(@\w+)$")
_REPLY = re.compile(r"go_to_message(-?\d+)")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):(\d\d)")
_TOPIC = re.compile(r" created topic «.*»$")
_BLANK = " \t\r\n"
_TAGS = {"strong": "bold", "em": "italic", "u": "underline", "s": "strikethrough"}
_TAGS |= {name: name for name in ("code", "pre", "blockquote")}
_LINKS = {"ShowHashtag": "hashtag", "ShowCashtag": "cashtag", "ShowBotCommand": "bot_command"}
_WRAPS = {"photo_wrap": "image", "sticker_wrap": "sticker", "animated_wrap": "gif", "video_file_wrap": "video"}
_KINDS = {
    "media_photo": "image",
    "media_video": "video",
    "media_voice_message": "voice",
    "media_audio_file": "music",
    "media_contact": "contact",
    "media_location": "location",
    "media_live_location": "location",
    "media_venue": "location",
    "media_call": "call",
    "media_poll": "poll",
}
# In a rich message: the cards for media and links, and what stands in for parts that the export can't show.
_NOT_WRITTEN = {"media_wrap", "media", "rich_fallback", "rich_inline_fallback", "rich_diff_previous", *_WRAPS}
_NOT_WRITTEN |= {"rich_source_meta", "rich_embed_post_meta", "rich_task_marker", "rich_order_marker"}
_INLINE = {*_TAGS, "a", "span", "br", "sub", "sup", "mark", "time", "del"} - {"pre", "blockquote"}
_CALLS = {"Missed": "missed", "Cancelled": "missed", "Declined": "busy", "Outgoing": "hangup", "Incoming": "hangup"}

Element = Any  # lxml's, which has no types; None where a part is missing
ResolveLink = Callable[[str], str | None]
"""Gives the path in the export that a link leads to, if it leads to one."""


class BlockParser:
    """Reads one chat's blocks in order."""

    def __init__(self, local: ResolveLink) -> None:
        self._local = local
        self._seen: set[int] = set()
        self._topics: set[str] = set()
        self.mine: Counter[str] = Counter()  # signs that a name is the user's
        self._parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
        self._ids = Ids("msg")
        self._sender = self._bot = self._origin = ""

    def read(self, source: str, collector: Collector) -> None:
        page = etree.fromstring(source.encode(), self._parser)
        block = None if page is None else page.find("body/div")
        own = re.fullmatch(r"message(-?[0-9]{1,18})", "" if block is None else block.get("id", ""))
        parts = _parts(block)
        if "service" in _classes(block):
            text = _words(parts.get("body"))
            if _DIVIDER.fullmatch(text) and (not own or own[1].startswith("-")):
                return
            message = Message("", "", None, text, None, "service") if text else None
            if message and "userpic_link" in parts:
                message.extra |= file_at(self._local(parts["userpic_link"].get("href", "")))
            if own and _TOPIC.search(text):
                self._topics.add(own[1])
        else:
            message = self._message(block, parts)
        if message:
            message.id = f"msg_{own[1]}" if own else self._ids.next(message)
            # A folder may hold a page twice, as "messages - Copy.html" or "messages (1).html".
            if (mark := hash((message.id, message.timestamp or message.text))) in self._seen:
                return
            self._seen.add(mark)
            collector.add(message)
            if not message.timestamp and "date" in parts:
                collector.note_undated(parts["date"].get("title", message.id))
        else:
            collector.skip(f"id {own[1]}" if own else f"#{len(collector) + 1}")

    def _message(self, block: Element, parts: dict[str, Element]) -> Message | None:
        forwarded = next((div for div in _divs(block) if {"forwarded", "body"} <= _classes(div)), None)
        names = [div for div in _divs(block) if "from_name" in _classes(div)]
        for name in names:
            if name.getparent() is forwarded:
                self._origin = _VIA.sub("", (name.text or "").strip())
            else:
                written = _words(name)
                via = _VIA.search(written)
                self._sender, self._bot = _VIA.sub("", written).strip() or DELETED, via[1] if via else ""
        if not self._sender or "body" not in parts:
            return None
        message = Message("", self._sender, None, "", sender_key=sender_key_of(self._sender))
        if "date" in parts and (stamp := _STAMP.match(parts["date"].get("title", "").strip())):
            # The offset after it is the zone's winter one all year round, so only the wall clock is kept.
            message.timestamp = wall_clock(f"{stamp[3]}-{stamp[2]}-{stamp[1]} {stamp[4]}")
        wrap = parts.get("media_wrap")
        if "rich_message" in parts:
            _keep_written(parts["rich_message"])
            wrap = wrap if any(self._local(link.get("href", "")) for link in _links(wrap)) else None
        message.text, entities = _formatted(parts.get("text"), self._local)
        message.extra |= present(entities=entities)
        if wrap is not None:
            self._media(message, wrap)
        if message.type == "text" and not message.text:
            message.type = "file"
        targets = (_REPLY.search(link.get("href", "")) for link in _links(parts.get("reply_to")))
        message.extra |= present(
            reply_to=next((f"msg_{target[1]}" for target in targets if target and target[1] not in self._topics), None),
            forwarded_from=None if forwarded is None else self._origin or DELETED,
            via_bot=self._bot,
            reactions=self._reactions(parts.get("reactions")),
        )
        return message

    def _media(self, message: Message, wrap: Element) -> None:
        parts = _parts(wrap)
        kinds = _WRAPS | _KINDS
        mark = next((name for name in parts if name in kinds), "")
        title, status = _words(parts.get("title")), _words(parts.get("status"))
        message.type = {("image", "Sticker"): "sticker", ("video", "Animation"): "gif"}.get(
            (kinds.get(mark, ""), title), kinds.get(mark, "file")
        )
        href = next((link.get("href", "") for link in _links(wrap)), "")
        extra: Extra = {}
        match message.type:
            case "call":
                how, seconds = status.partition(" ")[0], re.search(r"\((\d{1,9}) second", status)
                extra = {"action": _CALLS.get(how), "duration": seconds and int(seconds[1])}
                if how in ("Outgoing", "Cancelled"):
                    self.mine[message.sender] += 1
            case "poll":
                message.text = _words(parts.get("question")) or message.text
                extra = {"options": [_answer(div) for div in _divs(wrap) if "answer" in _classes(div)]}
            case "contact":
                extra = {"title": title, "phone": status, **file_at(self._local(href))}
            case "location":
                point = re.search(r"(-?\d+\.\d+),\s*(-?\d+\.\d+)", f"{status} {href}")
                extra = {"latitude": number(point[1]), "longitude": number(point[2])} if point else {}
                if mark == "media_venue":
                    extra |= {"title": title, "address": _words(parts.get("description"))}
            case _:
                status = f"{status} {_words(parts.get('video_duration'))}"
                extra = _file(message.type, wrap, href, title, status, self._local)
        message.extra |= present(**extra)

    def _reactions(self, holder: Element) -> list[Reaction]:
        found: list[Reaction] = []
        for reaction in () if holder is None else holder.iter("div", "span"):
            if "reaction" in _classes(reaction):
                parts = _parts(reaction)
                by = [node.get("title") for node in reaction.iter("div", "span") if node.get("title")]
                faces = sum("userpic" in _classes(node) for node in reaction.iter("div", "span"))
                count = number(_words(parts.get("count"))) or max(faces, len(by), 1)
                if "active" in _classes(reaction) and count == len(by) == 1:
                    self.mine[by[0].strip()] += 1
                if emoji := _words(parts.get("emoji")):
                    found.append({"emoji": emoji, "count": count, "by": [name.strip() for name in by]})
        return found


def _file(kind: str, wrap: Element, href: str, title: str, status: str, local: ResolveLink) -> Extra:
    path = local(href)
    preview = next((local(image.get("src", "")) for image in wrap.iter("img")), None)
    extra: Extra = {
        "file": (kind == "file" and title) or (path and path.rpartition("/")[2]),
        "path": path,
        "thumbnail": preview if preview != path else None,
        "duration": seconds_in(_CLOCK.search(status)),
        "round": title == "Video message" or None,
    }
    if kind == "sticker" and not re.match(r"[\d\s]*($|[\d.]+ [KMG]?B)", status):
        extra["emoji"] = status.partition(",")[0].strip()
    if kind == "music" and title != "Audio file":
        extra["performer"], _, extra["title"] = title.rpartition(" – ")
    return extra


def _answer(div: Element) -> PollOption:
    details = _words(_parts(div).get("details"))
    votes = re.search(r"(\d{1,9}) vote", details)
    text = _words(div).removesuffix(details).removeprefix("-").strip()
    return poll_option(text, votes and votes[1])


def _keep_written(rich: Element) -> None:
    """Leaves in a rich message only what its sender wrote, with a line for each block and none of the indenting."""
    for node in [node for node in rich.iterdescendants() if _classes(node) & _NOT_WRITTEN]:
        gap = etree.Element("span")
        gap.tail = node.tail
        node.getparent().replace(node, gap)
    for node in rich.iter():
        # The sender's own line breaks are tags, so these are the page's.
        node.text, node.tail = (re.sub(r"\n\s*", "", part or "") for part in (node.text, node.tail))
    for node in reversed(list(rich.iterdescendants())):
        if node.tag in ("td", "th"):
            node.tail += " | " * (node.getnext() is not None)
        elif node.tag not in _INLINE and (words := "".join(node.itertext())) and not words.endswith("\n"):
            node.tail += "\n"


def _formatted(div: Element, local: ResolveLink) -> tuple[str, list[Entity]]:
    if div is None:
        return "", []
    text, spans, opened = "", [], []
    for event, node in etree.iterwalk(div, events=("start", "end")):
        if event == "start":
            opened.append(len(text))
            text += "\n" if node.tag == "br" else "" if node.tag in ("script", "style") else node.text or ""
        else:
            start = opened.pop()
            if node is not div:
                spans.append((node, start, len(text)))
                text += node.tail or ""
    lead = len(text) - len(text.lstrip(_BLANK))
    text = text.strip(_BLANK)
    entities = []
    for node, start, end in spans:
        start, end = max(0, start - lead), min(len(text), end - lead)
        if end > start and (style := _style(node, text[start:end])):
            kind, link = style
            href, path = ("", local(link)) if kind == "custom_emoji" else (link, None)
            entities.append(entity(kind, start, end - start, href, path))
    return text, sorted(entities, key=lambda each: each["start"])


def _style(node: Element, words: str) -> tuple[str, str] | None:
    if node.tag != "a":
        kind = "spoiler" if "spoiler" in _classes(node) else _TAGS.get(node.tag)
        return (kind, "") if kind else None
    href = node.get("href", "")
    if kind := next((kind for call, kind in _LINKS.items() if call in node.get("onclick", "")), None):
        return kind, ""
    if href.startswith(("mailto:", "tel:")):
        return "email" if href.startswith("mailto:") else "phone", ""
    if words.startswith("@") and href.endswith(words[1:]):
        return "mention", ""
    if href.endswith(words):
        return "link", ""
    if "://" in href:
        return "text_link", href
    return ("custom_emoji", href) if "/" in href else None


def _parts(root: Element) -> dict[str, Element]:
    """Returns the first element of each class, passing over bot buttons, whose labels are not the message's text."""
    parts: dict[str, Element] = {}
    if root is not None:
        for node in root.iterdescendants("div", "span", "a"):
            for name in _classes(node):
                if name not in parts and (name != "text" or next(node.iterancestors("table"), None) is None):
                    parts[name] = node
    return parts


def _divs(root: Element) -> list[Element]:
    return [] if root is None else list(root.iterdescendants("div"))


def _links(root: Element) -> list[Element]:
    return [] if root is None else list(root.iter("a"))


def _classes(node: Element) -> set[str]:
    return set() if node is None else set(node.get("class", "").split())


def _words(node: Element) -> str:
    return "" if node is None else " ".join("".join(node.itertext()).split())
