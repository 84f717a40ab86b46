"""Finds the chats in the download of a whole account, which must be done before any of its files is read.

The rest is posts, albums and settings: thousands of files that would each be tried as a chat or a screenshot.
"""

import re
from pathlib import PurePath

from ingest.sources.document import Document
from ingest.sources.files import Files

META_FIRST_FILE = "message_1.json"
META_FILE = re.compile(r"message(?:_\d+)?(?: ?\(\d+\))?\.(?:json|html)")
_META_BOXES = ("inbox", "archived_threads", "filtered_threads", "message_requests", "e2ee_cutover")
_META_MEDIA = ("photos", "videos", "audio", "gifs", "files")
_META_ACTIVITY = re.compile(r"your_\w*activity\w*")
_META_SECTIONS = (
    "ads_information",
    "apps_and_websites_off_of_facebook",
    "apps_and_websites_off_of_instagram",
    "connections",
    "files",
    "logged_information",
    "media",
    "personal_information",
    "preferences",
    "security_and_login_information",
)
_DOWNLOAD = re.compile(r"(?:facebook|instagram|meta)-.*|takeout|package(?:\.zip)?", re.I)
_META_MEDIA_PATH = re.compile(
    rf"(?:^|/)messages/((?:(?:{'|'.join(_META_BOXES)})/[^/]+/(?:{'|'.join(_META_MEDIA)})|stickers_used)/[^/]+)$"
)
# What shows a file to be of Meta's download, in a part of it that holds no chat.
_META_PART = re.compile(
    rf"(?:^|/)(?:your_(?:facebook|instagram)_activity|your_activity_across_facebook"
    rf"|(?:facebook|instagram)-[^/]+-\d{{4}}-\d\d-\d\d-[^/]+/(?:{'|'.join(_META_SECTIONS)}))/"
)
_DISCORD_CHANNEL = re.compile(r"c\d+|\d{15,}")
_BESIDE_CHAT = re.compile(r"File-.*|endpoints\.json|invites\.json")  # Google Chat's attachments, and Skype's devices


def split_account_data(documents: list[Document]) -> tuple[list[Document], list[Document]]:
    """Returns the files that may be chats, and the accounts' other data. The chats' own attachments are in neither."""
    places = {document.place for document in documents}
    chats: set[PurePath] = set()
    own: set[PurePath] = set()  # the folders of the chats
    accounts: set[PurePath] = set()
    for place in places:
        if found := _chat_folders(place, places):
            chats.add(place)
            own.add(found[0])
            accounts.update(found[1:])
    kept, other = [], []
    for document in documents:
        place = document.place
        if document.chosen or place in chats or (accounts and place.name == "user_info.json"):
            kept.append(document)
        elif (own and not own.isdisjoint(place.parents)) or _is_attachment(place, places):
            continue
        elif (accounts and not accounts.isdisjoint(place.parents)) or _is_in_meta_part(document):
            other.append(document)
        else:
            kept.append(document)
    return kept, other


def meta_media_folders(documents: list[Document]) -> dict[PurePath, Files]:
    """Returns each `messages` folder with media. Meta splits a large download into zips, some with media alone."""
    folders = {}
    for document in documents:
        if found := _META_MEDIA_PATH.search(document.path):
            up = found[1].count("/")
            if (place := document.place.parents[up]) not in folders:
                folders[place] = document.folder(up)
    return folders


def _is_in_meta_part(document: Document) -> bool:
    """Judges only by the names from the dropped folder or zip on, since the user may pick one from deep inside."""
    return bool(_META_PART.search("/".join(document.place.parts[-2 - document.path.count("/") :])))


def _chat_folders(place: PurePath, places: set[PurePath]) -> list[PurePath]:
    """Returns, for a chat's file, the folder of its attachments and then those of the account's other data."""
    if not place.name.startswith("message") or len(place.parents) < 4:
        return []
    thread, box, section, above = place.parents[:4]
    if META_FILE.fullmatch(place.name) and box.name in _META_BOXES:
        if section.name != "messages":
            return [thread]
        if _META_ACTIVITY.fullmatch(above.name):
            return [thread, above, *(above.parent / name for name in _META_SECTIONS), *_download(above.parent)]
        return [thread, section, *_download(above)]
    if place.name == "messages.json" and thread / "group_info.json" in places:
        return [thread, *([section, *_download(above)] if section.name.startswith("Google") else [])]
    if place.stem == "messages" and _DISCORD_CHANNEL.fullmatch(thread.name) and thread / "channel.json" in places:
        return [thread, *([box] if box / "index.json" in places else []), *_download(section)]
    return []


def _download(folder: PurePath) -> list[PurePath]:
    """Returns the folder if it is named as a service names it. Any other may hold more of the user's exports."""
    return [folder] if _DOWNLOAD.fullmatch(folder.name) else []


def _is_attachment(place: PurePath, places: set[PurePath]) -> bool:
    if _META_MEDIA_PATH.search(place.as_posix()):
        return True
    return bool(_BESIDE_CHAT.fullmatch(place.name)) and place.with_name("messages.json") in places
