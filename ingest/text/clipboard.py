"""The labels that Telegram adds to copied messages: media, replies and forwards."""

import re
from collections.abc import Collection, Sequence

from ingest.message import Message
from ingest.values import present

_REPLY = "in reply to|в ответ на|у відповідь|als antwort auf|en respuesta a|en réponse à|in risposta a|در پاسخ به"
_FORWARD = "forwarded from|переслано от|переслано из|переслано від|weitergeleitet von|reenviado de(?:sde)?|transféré de"
_FORWARD += "|inoltrato da|هدایت شده از|فوروارد شده از"
_REPLY_LINE = re.compile(rf"\[(?:{_REPLY}) .+\]", re.I)
_FORWARD_LINE = re.compile(rf"\[(?:{_FORWARD}):? (.+)\]", re.I)
_BARE_FORWARD_LINE = re.compile(r"(?:Forwarded from|Переслано от):? (.{1,130}?):?")
_REPLYING = re.compile(rf"(.+?),? (?:{_REPLY}) .+", re.I)
_LABEL = re.compile(r"\[ (.{1,300}?) \]")
_TOPIC = re.compile(r"\[--- .* ---\]")
_MEDIA = {
    "sticker": "sticker|стикер|стікер|استیکر|autocollant",
    "voice": "voice message|голосовое сообщение|голосове повідомлення|sprachnachricht|mensaje de voz|پیام صوتی",
    "gif": "gif|animation|анимация",
    "video": "video(s| file| message)?|видео(запись|сообщение|файл)?|відео|vídeo|vidéo|ویدیو|پیام ویدیویی",
    "image": "photos?|album|фото(графи[яий])?|альбом|fotos?|bild|عکس|تصویر|آلبوم",
    "music": "audio( file)?|аудио(файл|запись)?|music",
    "file": "files?|файл|datei|archivo|fichier|فایل",
    "contact": "contact|контакт|kontakt|contacto|مخاطب",
    "location": "(live )?location|геопозиция|местоположение|standort|ubicación|موقعیت( مکانی)?",
    "poll": "poll|опрос|umfrage|encuesta|نظرسنجی",
    "call": "(outgoing|incoming|missed|cancelled|declined)( video)? call|(исходящий|входящий|пропущенный) звонок",
}
_LOOKBACK = 200


def replier(header: str, names: Collection[str]) -> str:
    """The sender in "Ann in reply to Bob", whose middle is in the app's language."""
    if header in names:
        return header
    if found := _REPLYING.fullmatch(header):
        return found[1]
    return max((name for name in names if header.startswith(name + " ")), key=len, default=header)


def interpret(message: Message, replying: bool, earlier: Sequence[Message]) -> None:
    """Takes the labels out of the message's text. `replying`: its first lines quote what it answers."""
    lines = message.text.split("\n")
    while lines and (not lines[-1].strip() or _TOPIC.fullmatch(lines[-1])):
        lines.pop()
    if replying and lines and lines[0].startswith(">"):
        message.extra |= present(reply_to=_quoted(lines[0][1:].strip().rstrip(".…"), earlier))
        while lines and lines[0].startswith(">"):
            lines.pop(0)
    while lines:
        line = lines[0].strip()
        if forward := _FORWARD_LINE.fullmatch(line) or (len(lines) > 1 and _BARE_FORWARD_LINE.fullmatch(line)):
            message.extra["forwarded_from"] = forward[1]
        elif not _REPLY_LINE.fullmatch(line):
            break
        lines.pop(0)
    label = _LABEL.fullmatch(lines[0].strip()) if lines else None
    if label and _media(message, label[1], lines[1:]):
        return
    message.text = "\n".join(lines).strip("\n")
    if not message.text:
        message.type = "file"  # for some years, bare media was copied as a header alone


def _media(message: Message, label: str, rest: list[str]) -> bool:
    words, _, detail = label.partition(" : ")
    found = ((kind, re.fullmatch(rf"(?:(\d+|[^\w\s]\S*) )?(?:{names})", words, re.I)) for kind, names in _MEDIA.items())
    kind, match = next((pair for pair in found if pair[1]), ("", None))
    if not match:
        return False
    message.type, message.text = kind, "\n".join(rest).strip()
    if kind == "poll":
        message.text = detail
        message.extra |= present(options=[{"text": line[2:], "voters": 0} for line in rest if line.startswith("- ")])
    elif kind == "sticker":
        message.extra |= present(emoji=match[1])
    else:
        message.extra |= present(**{"file" if kind == "file" else "title": detail})
    return True


def _quoted(preview: str, earlier: Sequence[Message]) -> str | None:
    recent = reversed(earlier[-_LOOKBACK:])
    return next((message.id for message in recent if preview and preview in " ".join(message.text.split())), None)
