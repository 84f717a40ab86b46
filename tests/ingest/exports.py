"""Builds small made-up exports."""

import json
from datetime import datetime, timedelta
from html import escape

from ingest.reader import Options
from ingest.reading import read

MIRA, THEO, OLGA = ("Mira Voss", "user41"), ("Theo Park", "user52"), ("Olga Brik", "user63")
START = datetime(2024, 3, 19, 9, 0, 7)


def entry(number, text="hi", by=MIRA, at=None, **more):
    date = at or (START + timedelta(minutes=number)).isoformat()
    return {"id": number, "type": "message", "date": date, "from": by[0], "from_id": by[1], "text": text, **more}


def export(*entries, name="Mira", type="personal_chat", id=41):
    return {"name": name, "type": type, "id": id, "messages": list(entries)}


def account(*chats, owner=52):
    about = {"personal_information": {"user_id": owner, "first_name": "Theo", "last_name": "Park"}} if owner else {}
    return {"about": "", **about, "chats": {"list": list(chats)}}


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def chat_in(folder, content, name="result.json", **options):
    (chat,) = read([save(folder / name, content)], Options(**options)).chats
    return chat


def records(chat):
    return [message.record() for message in chat.sided()]


def column(chat, key):
    return [record.get(key) for record in records(chat)]


def block(number, text="hi", by="Mira Voss", inner="", at=None):
    """A message of an HTML export; `by=None` joins it to the one before."""
    stamp = at or (START + timedelta(minutes=number)).strftime("%d.%m.%Y %H:%M:%S UTC+01:00")
    name = f'<div class="from_name">\n{by} \n</div>' if by else ""
    words = f'<div class="text">\n{text}\n   </div>' if text else ""
    return f"""<div class="message default clearfix{"" if by else " joined"}" id="message{number}">
 <div class="pull_left userpic_wrap"><div class="userpic"><div class="initials">MV</div></div></div>
 <div class="body">
  <div class="pull_right date details" title="{stamp}">09:00</div>
  {name}{inner}{words}
 </div>
</div>
"""


def page(*blocks, title="Mira Voss"):
    return f"""<!DOCTYPE html>
<html><head><meta charset="utf-8"/></head><body><div class="page_wrap">
<div class="page_header"><div class="content"><div class="text bold">
{escape(title)}
</div></div></div>
<div class="page_body chat_page"><div class="history">
<div class="message service" id="message-1"><div class="body details">
19 March 2024
</div></div>
{"".join(blocks)}
</div></div></div></body></html>
"""
