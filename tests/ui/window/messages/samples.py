"""Made-up chats and media for the message view."""

import gzip
import json
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from ingest.common import vault
from ingest.message import Message

START = datetime(2023, 3, 5, 14, 0)


def said(number, text="", mine=False, kind="text", minutes=None, sender=None, **extra):
    when = START + timedelta(minutes=number if minutes is None else minutes)
    sender = sender or {True: "Noor", False: "Ilse Varga", None: "Tomas"}[mine]
    return Message(f"msg_{number}", sender, mine, text, str(when), kind, extra)


def chatter(count):
    """Uneven messages, 48 a day."""
    return [said(n, f"line {n} " + "and on " * (n * 7 % 23), n % 3 == 0, minutes=n * 30) for n in range(count)]


def entity(kind, text, piece, **more):
    return {"type": kind, "start": text.index(piece), "length": len(piece), **more}


def draw_photo(path, width=800, height=520):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    sky = QLinearGradient(0, 0, 0, height)
    sky.setStops([(0, QColor("#3b6fb6")), (0.7, QColor("#f7b267")), (1, QColor("#23395b"))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), sky)
        painter.setBrush(QColor("#fff3c4"))
        painter.drawEllipse(width // 2, height // 3, height // 4, height // 4)
    image.save(str(path))


def write_lottie(path, color=(1, 0, 0), assets=()):
    """A ball that rolls across in a fifth of a second."""
    roll = [{"t": 0, "s": [180, 256], "e": [330, 256], "i": {"x": 1, "y": 1}, "o": {"x": 0, "y": 0}}, {"t": 12}]
    shapes = [
        {"ty": "el", "p": {"a": 0, "k": [0, 0]}, "s": {"a": 0, "k": [320, 320]}},
        {"ty": "fl", "c": {"a": 0, "k": [*color, 1]}, "o": {"a": 0, "k": 100}},
    ]
    layer = {"ty": 4, "ip": 0, "op": 12, "st": 0, "ks": {"p": {"a": 1, "k": roll}}, "shapes": shapes}
    pictures = [{"ty": 2, "refId": each["id"], "ip": 0, "op": 12, "st": 0, "ks": {}} for each in assets]
    document = {"v": "5.5.2", "fr": 60, "ip": 0, "op": 12, "w": 512, "h": 512, "assets": list(assets)}
    path.write_bytes(gzip.compress(json.dumps({**document, "layers": [layer, *pictures]}).encode()))


def write_media(folder):
    media = folder / "media"
    shutil.copytree(Path(__file__).parent / "clips", media)
    draw_photo(media / "photo.jpg")
    draw_photo(media / "tall.png", 200, 420)
    draw_photo(media / "still.webp", 128, 128)
    write_lottie(media / "ball.tgs")
    (media / "broken.jpg").write_bytes(b"not a picture")
    (media / "broken.ogg").write_bytes(b"not a sound")
    (media / "notes.pdf").write_bytes(b"%PDF-1.4")


def lock_media(folder):
    """Encrypts the plain media of a folder that has a passcode."""
    for path in list((folder / "media").iterdir()):
        vault.write_bytes(vault.stored(path), path.read_bytes())
        path.unlink()


def every_kind():
    styled = "bold, italic, code, a secret 🎁, gone, a link and www.example.org"
    pieces = {"bold": "bold", "italic": "italic", "code": "code", "spoiler": "a secret 🎁", "strikethrough": "gone"}
    entities = [entity(kind, styled, piece) for kind, piece in pieces.items()]
    entities.append(entity("text_link", styled, "a link", href="https://example.org/else"))
    hearts = [{"emoji": "❤", "count": 1, "by": ["Noor"]}, {"emoji": "😂", "count": 2, "by": []}]
    options = [{"text": "Soup", "voters": 3}, {"text": "Dumplings, the ones from the market", "voters": 1}]
    return [
        said(1, "Are you up?"),
        said(2, "I found the old lighthouse on the map, and it is only two hours away by the slow train ❤ 😀"),
        said(3, "<b>Really</b> &amp; truly?", True, reply_to="msg_2"),
        said(4, styled, entities=entities, reactions=hearts),
        said(5, "سلام، حالت چطوره؟ امروز به فانوس دریایی قدیمی رفتم و تمام راه به یاد تو بودم 🌊"),
        said(6, "خوبم، ممنون", True),
        said(7, "Привет! 你好 こんにちは 안녕", None),
        said(8, "Trains leave at nine.", forwarded_from="Harbour News"),
        said(9, "😀", True),
        said(10, "🎉❤🇮🇸", reply_to="msg_1", reactions=hearts[1:]),
        said(11, kind="image", path="media/photo.jpg", width=800, height=520),
        said(12, "The view from the top", True, "image", path="media/tall.png", reactions=hearts[:1]),
        said(13, "So blue", reply_to="msg_11"),
        said(14, kind="image", path="media/broken.jpg"),
        said(15, "This one too", True, "image", file="lost.jpg"),
        said(16, kind="sticker", path="media/ball.tgs", emoji="🔴"),
        said(17, mine=True, kind="sticker", path="media/still.webp"),
        said(18, kind="sticker", emoji="🐈"),
        said(19, kind="gif", path="media/film.mp4", width=320, height=180),
        said(20, mine=True, kind="video", path="media/film.mp4", thumbnail="media/photo.jpg", duration=1),
        said(21, kind="video", path="media/film.mp4", thumbnail="media/photo.jpg", duration=1, round=True),
        said(22, kind="voice", path="media/voice.ogg", duration=3, transcript="Bring the blue scarf, it is windy."),
        said(23, mine=True, kind="voice", path="media/voice.ogg", duration=3),
        said(24, kind="voice", duration=41),
        said(25, kind="music", path="media/voice.ogg", title="Slow Train", performer="The Keepers", duration=3),
        said(26, mine=True, kind="file", path="media/notes.pdf", file="Timetable.pdf", size=11200),
        said(27, kind="call", action="missed"),
        said(28, mine=True, kind="call", action="hangup", duration=754),
        said(29, kind="location", latitude=64.1466, longitude=-21.9426, title="North Pier"),
        said(30, kind="contact", title="Tomas", phone="+1 555 0100"),
        said(31, "What shall we eat?", kind="poll", options=options),
        said(32, kind="service", action="pin_message"),
    ]
