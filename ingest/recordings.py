"""Counts the voice and video messages that an export names but does not hold, and says how to get them."""

from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.sources.files import exists


def count_missing(chat: Chat) -> int:
    paths = (m.extra.get("path") for m in chat.messages if m.type == "voice" or (m.extra and "round" in m.extra))
    return sum(not (path and chat.files and exists(chat.files, path)) for path in paths)


def warnings(chat: Chat) -> list[Phrase]:
    """Returns the warning about a chat's missing recordings, if any are missing."""
    return [_advice(chat.format, chat.missing_recordings)] if chat.missing_recordings else []


def _advice(format: str, count: int) -> Phrase:
    match format:
        case "telegram-json" | "telegram-html" | "clipboard" | "telethon":
            return Phrase(
                "Voice and video messages whose recordings are missing: {count}; to keep them, export the chat in "
                "Telegram Desktop with “Voice messages” and “Video messages” ticked, and import the whole folder.",
                count=count,
            )
        case "whatsapp":
            return Phrase(
                "Voice and video messages whose recordings are missing: {count}; to keep them, export the chat from "
                "WhatsApp with its media, and import the whole zip.",
                count=count,
            )
        case "discord":
            return Phrase(
                "Voice and video messages whose recordings are missing: {count}; to keep them, export again with "
                "“Download assets” turned on, and import the whole folder.",
                count=count,
            )
        case "messenger" | "instagram" | "google_chat" | "skype" | "signal" | "imessage" | "sms":
            return Phrase(
                "Voice and video messages whose recordings are missing: {count}; to keep them, include media when "
                "you export, and import all that the export made, not one file of it.",
                count=count,
            )
        case "records" | "transcript":
            return Phrase(
                "Voice and video messages whose recordings are missing: {count}; this app's exports hold no "
                "recordings, so import the messenger's own export or restore a backup.",
                count=count,
            )
    return Phrase(
        "Voice and video messages whose recordings are missing: {count}; this kind of file never holds them, "
        "so save them from the messenger itself while you still can.",
        count=count,
    )
