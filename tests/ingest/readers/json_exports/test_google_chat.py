import pytest

from ingest.reading import read
from tests.ingest.exports import chat_in, column
from tests.ingest.readers.json_exports.saving import NOON, PICTURE, contents, local, zipped

MIRA, THEO = ({"name": name, "email": f"{name}@example.com", "user_type": "Human"} for name in ("Mira", "Theo"))


def said(number, text="", by=MIRA, at="Tuesday, May 14, 2024 at 12:00:00\u202fPM UTC", **more):
    return {"creator": by, "created_date": at, "text": text, "message_id": f"dm/t{number}/t{number}", **more}


def test_a_takeout(tmp_path):
    picture = [{"original_name": "image.jpg", "export_name": "File-image.jpg"}]
    liked = [{"emoji": {"unicode": "👍"}, "reactor_emails": [THEO["email"]]}]
    entries = [
        said(1, "tea?", THEO),
        said(2, "yes", quoted_message_metadata={"creator": THEO, "text": "tea?"}, reactions=liked),
        said(3, attached_files=picture),
        said(4, attached_files=picture),
        said(5, annotations=[{"gsuite_integration_metadata": {"call_data": {"call_status": "CALL_MISSED"}}}]),
        said(6, "Updated room membership."),
        {"message_state": "DELETED", "deletion_metadata": {"deletion_type": "CREATOR"}},
    ]
    files = {
        "Groups/DM a/messages.json": {"messages": entries},
        "Groups/DM a/group_info.json": {"members": [MIRA, THEO]},
        "Groups/DM a/File-image.jpg": PICTURE,
        "Groups/DM a/File-image(1).jpg": PICTURE,
        "Users/User 1/user_info.json": {"user": THEO},
    }
    reading = read([zipped(tmp_path / "t.zip", {f"Takeout/Google Chat/{name}": file for name, file in files.items()})])
    (chat,) = reading.chats
    assert (chat.name, chat.sides_guessed, chat.warnings, reading.warnings) == ("Mira", False, [], [])
    assert contents(chat) == [
        (True, "text", "tea?", {}),
        (False, "text", "yes", {"reply_to": "google_t1", "reactions": [{"emoji": "👍", "count": 1, "by": ["Theo"]}]}),
        (False, "image", "", {"file": "image.jpg", "path": "File-image.jpg"}),
        (False, "image", "", {"file": "image.jpg", "path": "File-image(1).jpg"}),
        (False, "call", "", {"action": "missed"}),
        (False, "service", "Updated room membership.", {}),
    ]


@pytest.mark.parametrize(
    "written",
    [
        "Tuesday, 14 May 2024 at 12:00:00 UTC",
        "вторник, 14 мая 2024\u202fг. в 12:00:00 UTC",
        "Dienstag, 14. Mai 2024 um 12:00:00 UTC",
        "martes, 14 de mayo de 2024, 12:00:00\u202fp.\u00a0m. UTC",
        "mardi 14 mai 2024 à 12:00:00 UTC",
        "2024年5月14日星期二 UTC 12:00:00",
        "2024年5月14日火曜日 12時00分00秒 UTC",
        "2024년 5월 14일 화요일 오후 12시 0분 0초 UTC",
        "سه‌شنبه ۱۴ مهٔ ۲۰۲۴ ساعت ۱۲:۰۰:۰۰ (UTC)",
    ],
)
def test_dates_in_the_accounts_language(tmp_path, written):
    chat = chat_in(tmp_path, {"messages": [said(1, "hi", at=written), said(2, "hi", THEO)]})
    assert (column(chat, "timestamp"), chat.sides_guessed) == ([local(NOON)] * 2, True)


def test_every_hour_of_a_twelve_hour_clock(tmp_path):
    clocks = [f"{hour % 12 or 12}:07:09 {'AM' if hour < 12 else 'PM'}" for hour in range(24)]
    entries = [said(hour, "hi", at=f"Tuesday, May 14, 2024 at {clock} UTC") for hour, clock in enumerate(clocks)]
    chat = chat_in(tmp_path, {"messages": entries})
    assert column(chat, "timestamp") == [local(NOON + (hour - 12) * 3600 + 429) for hour in range(24)]


def test_an_edited_message_keeps_the_time_when_it_was_sent(tmp_path):
    first, late = said(1, "tee?"), "Friday, May 17, 2024 at 9:00:00 AM UTC"
    edited = {"creator": MIRA, "updated_date": late, "text": "tea?", "previous_message_versions": [first]}
    chat = chat_in(tmp_path, {"messages": [edited, said(2, "yes", THEO)]})
    assert (column(chat, "text"), column(chat, "timestamp")) == (["tea?", "yes"], [local(NOON)] * 2)
