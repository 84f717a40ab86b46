"""Made-up chats to draw."""

from tests.ingest.screenshots.drawing import Said

LATIN = [
    Said(False, "Did you find the blue kettle? I left it on the shelf behind the flour, next to the jam."),
    Said(True, "ok"),
    Said(True, "ok"),
    Said(False, "", voice=12),
    Said(True, "Café at 12:30", quote="Did you find the blue kettle? I left it on the shelf"),
    Said(False, "Grüße an Zoë, mañana 😀", reaction=True),
    Said(False, "?"),
    Said(True, "Bring these:\neggs\na long piece of string", edited=True),
]
RUSSIAN = [
    Said(False, "Ты нашла синий чайник? Я оставил его на полке за мукой, рядом с вареньем."),
    Said(True, "нет"),
    Said(True, "Сейчас посмотрю ещё раз", quote="Ты нашла синий чайник? Я оставил его"),
    Said(False, "", voice=12),
    Said(False, "Напиши мне в Skype после 7 😀", reaction=True),
    Said(True, "да"),
    Said(False, "good night"),
    Said(True, "Спокойной ночи, папа!", edited=True),
]
PERSIAN = [
    Said(False, "کتری آبی را پیدا کردی؟ آن را روی قفسه پشت آرد و کنار شیشه مربا گذاشتم"),
    Said(True, "هنوز نه"),
    Said(True, "الان دوباره نگاه میکنم", quote="کتری آبی را پیدا کردی؟"),
    Said(False, "", voice=12),
    Said(False, "دلم برایت تنگ شده 😀", reaction=True),
    Said(True, "باشه"),
    Said(False, "good night"),
    Said(True, "شب بخیر مادر جان"),
]
PERSIAN_DIGITS = "۰۱۲۳۴۵۶۷۸۹"


def expected(said):
    """Emoji are not read."""
    return [(each.mine, "voice" if each.voice else "text", each.text.replace(" 😀", "")) for each in said]


def found(chat):
    return [(message.mine, message.type, message.text) for message in chat.messages]
