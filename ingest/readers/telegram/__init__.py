"""What Telegram Desktop exports: JSON, which `json_chats.JsonReader` hands over, and HTML."""

from pathlib import PurePath

from ingest.chat import Chat
from ingest.reader import Context
from ingest.sources.telegram_layout import is_media_folder


def claim_export(root: PurePath, context: Context) -> list[Chat]:
    """Marks a folder as an export, whose media are then no screenshots, and returns the list of its JSON's chats."""
    context.media_folders[root] = is_media_folder
    return context.exports.setdefault(root, [])
