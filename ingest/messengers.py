"""Tells which messenger a chat's format comes from."""

_NAMES = {
    **dict.fromkeys(("telegram-json", "telegram-html", "telethon"), "Telegram"),
    "whatsapp": "WhatsApp",
    "messenger": "Messenger",
    "instagram": "Instagram",
    "discord": "Discord",
    "google_chat": "Google Chat",
    "skype": "Skype",
    "signal": "Signal",
    "imessage": "iMessage",
    "sms": "SMS",
    "vk": "VK",
    "line": "LINE",
    "viber": "Viber",
}


def messenger_of(format: str) -> str:
    """Returns the messenger's name, or "" for what may come from any: screenshots, typed text and our own files."""
    return _NAMES.get(format, "")
