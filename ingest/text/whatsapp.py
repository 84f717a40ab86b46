"""What WhatsApp writes into a chat's text in place of media, calls and notices."""

import re
from collections.abc import Callable

from ingest.files import inside
from ingest.message import Message
from ingest.text.layouts import MARKS, unmarked
from ingest.values import number, present

_LRM = "\u200e"
_EDITED = re.compile(
    rf"{_LRM}?<[^<>\n]{{0,40}}(edited|изменено|змінено|bearbeitet|editó|editad[oa]|modifi|ویرایش|تعديل|düzenlendi|bewerkt)"
    r"[^<>\n]{0,30}>$",
    re.I,
)
_OMITTED = re.compile(
    r"<[^<>]{0,30}(omit|omis|omess|ausgeschlossen|медиа|медіа|ocult|weggelaten|pominięto|dahil edilmedi|رسانه|الوسائط"
    r"|disertakan|utelat|uteslut|省略|忽略|なし)[^<>]{0,30}>",
    re.I,
)
_IOS_OMITTED = re.compile(
    rf"(?:(.*){_LRM})?(image|video|video note|audio|sticker|GIF|document|contact card) omitted", re.I | re.S
)
_IOS_ATTACHED = re.compile(r"<(?:attached: ([^<>\n]+)|[^<>:\n]{1,30}:\s(\d{8}-[^<>\n]+))>", re.I)
_ATTACHED = re.compile(r"(.{1,255}\.\w{1,5}) [(<]([^()<>]{3,40})[)>]")
_ATTACHED_WORDS = re.compile("attached|добавлен|вкладен|angehängt|adjunto|joint|anexado|allegato|پیوست|ضمیمه|مرفق|ekli")
_OWN_NAME = re.compile(r"(IMG|VID|AUD|PTT|STK|DOC)-\d{8}-WA\d+|\d{8}-(PHOTO|VIDEO|AUDIO|STICKER|GIF)-")
_LOCATION = re.compile(r"(?:([^\n]{1,100}):\s)?https?://maps\.google\.com/\?q=(-?[\d.]+),(-?[\d.]+)")
_LOCATION_WORD = re.compile(r"location|местоположение|геопозиция|standort|ubicación|موقعیت( مکانی)?|مکان", re.I)
_OPTION = re.compile(r"[^:]{1,20}: (.*) \((?:[^()\d]*)(\d{1,9})[^()]*\)")
_POLL = ("POLL:", "ОПРОС:", "UMFRAGE:", "ENCUESTA:", "SONDAGE :", "SONDAGE:", "ENQUETE:", "SONDAGGIO:", "نظرسنجی:")
_CALL = re.compile(
    r"(missed )?(?:group )?(?:voice|video) call(?:[,.] .{0,60})?|(пропущенный) (?:аудио|видео)звонок", re.I
)
_DELETED = {
    "this message was deleted",
    "you deleted this message",
    "данное сообщение удалено",
    "это сообщение удалено",
    "сообщение удалено",
    "вы удалили данное сообщение",
    "вы удалили это сообщение",
    "diese nachricht wurde gelöscht",
    "du hast diese nachricht gelöscht",
    "se eliminó este mensaje",
    "eliminaste este mensaje",
    "ce message a été supprimé",
    "vous avez supprimé ce message",
    "mensagem apagada",
    "این پیام حذف شد",
    "این پیام حذف شده است",
    "waiting for this message",
}
_NOTICE = re.compile(
    r"Messages (and calls are|to this (chat and calls|group) are now secured with) end-to-end encrypt"
    r"|.{1,80} (updated the message timer|turned (on|off) disappearing messages)\. "
)
_TYPES = {"img": "image", "photo": "image", "image": "image", "vid": "video", "video": "video", "video note": "video"}
_TYPES |= {"ptt": "voice", "audio": "voice", "stk": "sticker", "sticker": "sticker", "gif": "gif"}
_TYPES |= {"contact card": "contact", "vcf": "contact", "opus": "voice", "mp3": "music", "m4a": "music"}
_TYPES |= {"jpg": "image", "jpeg": "image", "png": "image", "mp4": "video", "mov": "video", "webp": "sticker"}
_IOS_WORDS = {"image": "изображение|bild|imagen|image|immagine|تصویر", "video": "видео|v[ií]d[eé]o|ویدیو"}
_IOS_WORDS |= {"voice": "аудио|[aá]udio|صدا", "sticker": "стикер|sticker|استیکر", "gif": "gif"}
_TITLE = re.compile(
    r"(?:WhatsApp[ -]Chat|Чат WhatsApp|Chat de WhatsApp|Discussion WhatsApp) (?:-|with|mit|с|con|avec) (.+)"
)


def title(file_name: str) -> str:
    """The chat's name, from the name that WhatsApp gave its file."""
    found = _TITLE.fullmatch(re.sub(r"( ?\(\d+\))?(\.txt|\.zip)?$", "", unmarked(file_name), count=1))
    return found[1] if found else ""


def is_edited(line: str) -> bool:
    return line.endswith(">") and bool(_EDITED.search(line))


def interpret(message: Message, marked: bool, exists: Callable[[str], bool]) -> None:
    """Turns a message whose text is WhatsApp's, and not the person's, into what it stands for."""
    raw = _EDITED.sub("", message.text).rstrip() if message.text.endswith(">") else message.text
    text = raw.strip(MARKS).replace("\ufeff", "")
    message.text = text
    first, _, rest = unmarked(text).partition("\n")
    if attached := _IOS_ATTACHED.search(unmarked(text)):
        _attach(message, attached[1] or attached[2], _IOS_ATTACHED.sub("", unmarked(text)))
    elif (attached := _ATTACHED.fullmatch(first)) and (
        _OWN_NAME.match(first) or _ATTACHED_WORDS.search(attached[2]) or exists(attached[1])
    ):
        _attach(message, attached[1], rest)
    elif text.lower().endswith(" omitted") and (omitted := _IOS_OMITTED.fullmatch(text)):
        message.type, message.text = _TYPES.get(omitted[2].lower(), "file"), unmarked(omitted[1] or "").strip()
        if message.type == "file" and message.text:
            message.extra["file"], message.text = message.text.partition(" • ")[0], ""
    elif text in ("", "null") or _OMITTED.fullmatch(first):
        message.type, message.text = "file", rest.strip()
    elif first.strip() in _POLL and rest:
        _poll(message, rest.split("\n"))
    elif (place := _LOCATION.fullmatch(unmarked(text))) and place[1]:
        message.type, message.text = "location", ""
        message.extra |= present(latitude=number(place[2]), longitude=number(place[3]))
        if not _LOCATION_WORD.fullmatch(place[1].strip()):  # a venue's name, or the sender's own words
            message.extra["title"] = place[1].strip()
    elif (call := _CALL.fullmatch(unmarked(text))) and (call[1] or call[2] or raw.startswith(_LRM)):
        message.type, message.text = "call", ""
        message.extra |= present(action="missed" if call[1] or call[2] else None)
    elif text.lower().rstrip(".") in _DELETED:
        message.type = "service"
        message.extra["action"] = "deleted"
    elif marked and raw.startswith(_LRM) and len(text.split()) <= 3:
        kinds = (kind for kind, words in _IOS_WORDS.items() if re.match(words, text, re.I))
        message.type, message.text = next(kinds, "file"), ""
    elif raw.startswith(_LRM) or _NOTICE.match(text):
        message.type, message.text = "service", unmarked(text)


def _attach(message: Message, name: str, caption: str) -> None:
    own = _OWN_NAME.match(name)
    by_name = _TYPES.get((own[1] or own[2]).lower()) if own else None
    by_suffix = _TYPES.get(name.rpartition(".")[2].lower(), "file")
    message.type = by_suffix if not by_name or by_suffix == "music" else by_name
    # A document's first line repeats its name, with a count of pages.
    caption = caption.strip()
    repeated = caption.partition(" • ")[0].partition("\n")[0]
    message.text = caption.partition("\n")[2] if "." in repeated and name.endswith(repeated) else caption
    message.extra |= present(file=name, path=inside(name))


def _poll(message: Message, lines: list[str]) -> None:
    options = [(line, _OPTION.fullmatch(line.strip())) for line in lines]
    message.type, message.text = "poll", "\n".join(line for line, option in options if not option).strip()
    message.extra |= present(options=[{"text": o[1], "voters": int(o[2])} for _, o in options if o])
