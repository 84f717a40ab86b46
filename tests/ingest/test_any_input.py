"""Whatever a file holds, reading gives storable records or a ReadError."""

import io
import json
import zipfile
from datetime import datetime

import orjson
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ingest.common.errors import ReadError
from ingest.message import TYPES
from ingest.readers.records.fields import EXTRAS
from ingest.reading import read, read_text
from tests.ingest.exports import THEO, account, block, entry, export, page, save

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
KEYS = "id type date date_unixtime from from_id actor actor_id action members text text_entities rich_message blocks "
KEYS += "cells photo file media_type poll answers question reactions recent emoji count contact_information sender "
KEYS += "location_information latitude reply_to_message_id forwarded_from mine timestamp messages name chats list "
KEYS += "personal_information user_id partner partner_id kind me start length by"
keys = st.sampled_from([*KEYS.split(), *EXTRAS])
leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
leaves |= st.sampled_from(["service", "message", "sticker", "user41", "2024-03-19T09:00:00", "1e999", "\ud800"])
values = st.recursive(leaves, lambda v: st.lists(v, max_size=3) | st.dictionaries(keys, v, max_size=3), max_leaves=6)
fields = st.dictionaries(keys, values, max_size=4)
PIECES = [b"\0", b"\xff", b"\n", b"\n\n", b": ", b"\\", b'"', b"[", b"]", b"<", b">", b"99999", "²٣\u200e".encode()]
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 30), st.sampled_from(PIECES) | st.binary(max_size=3)), max_size=4
)


def zipped(text):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("a/_chat.txt"), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


IOS = "[19.03.25, 14:05:33] Mira: POLL:\nSea?\nOPTION: a (1 vote)\n\u200e[19.03.25, 14:06:00] Theo: <attached: a.jpg>"
MEDIA = '<div class="media_wrap"><a class="media media_video" href="v.mp4"><div class="status">0:07</div></a></div>'
SAMPLES = {
    "json": json.dumps(account(export(entry(1), entry(2, ["a", {"type": "bold", "text": "b"}], THEO))), indent=1),
    "html": page(block(1, "a <em>b</em>", inner=MEDIA), block(2, by=None)),
    "csv": 'id,sender,mine,text,timestamp,type,options\nm1,Mira,false,"a\nb",2024-03-19 09:00:00,poll,[]\n',
    "desktop": "Mira, [19 Mar 2025 2:05 PM]\n[ File : a ]\n\nTheo, [1403/12/29 14:06]\n[In reply to Mira]\nb",
    "desktop-2026": "[5/19/26 2:40 AM] Mira: a\n[5/19/26 2:41 AM] Theo in reply to Mira:\n> a\nb",
    "android": "Mira:\na\n\nb\n\nTheo:\nc",
    "log": "Mira: a\nTheo: b\nMira: c",
    "whatsapp": "3/19/25, 14:05 - Mira: a.jpg (file attached)\n3/19/25, 14:06 - Theo left",
    "ios": IOS,
    "zip": zipped(IOS),
}


def check(reading):
    try:
        chats = reading().chats
    except ReadError as error:
        assert str(error).endswith(".")
        return
    for chat in chats:
        found = [message.record() for message in chat.sided()]
        assert len({record["id"] for record in found}) == len(chat.messages) > 0
        for record in orjson.loads(orjson.dumps(found)):
            assert record["type"] in TYPES and isinstance(record["text"], str) and isinstance(record["sender"], str)
            assert (
                record["timestamp"] is None or str(datetime.fromisoformat(record["timestamp"])) == record["timestamp"]
            )


@pytest.mark.parametrize("form", SAMPLES)
@seeded
@given(edits=edits)
def test_a_damaged_file(tmp_path, form, edits):
    data = SAMPLES[form] if form == "zip" else SAMPLES[form].encode()
    for where, removed, added in edits:
        at = int(where * len(data))
        data = data[:at] + added + data[at + (len(added) if form == "zip" else removed) :]
    check(lambda: read([save(tmp_path / "file", data)]))


@seeded
@given(messages=st.lists(fields, max_size=4), header=fields)
def test_json_with_values_of_any_type(tmp_path, messages, header):
    own = [{"sender": "Mira", "text": "a"} | more for more in messages]
    for content in (export(*(entry(1) | more for more in messages)) | header, {"messages": own} | header, own):
        check(lambda content=content: read([save(tmp_path / "file", json.dumps(content))]))


@seeded
@given(st.lists(st.text(max_size=6) | st.sampled_from(["Mira: ", ":\n", "\n", "[1/2/23 4:05] ", "\ud800"])))
def test_any_pasted_text(pieces):
    check(lambda: read_text("".join(pieces)))
