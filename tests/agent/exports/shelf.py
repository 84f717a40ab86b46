"""A data folder with a chat that holds every kind of message, and a self-play."""

from PIL import Image

from agent.exports.exporting import export
from agent.exports.formats import FORMATS
from agent.importing.importer import import_files
from agent.persona.mood import Mood
from agent.selfplay.plan import Plan, Side
from agent.selfplay.play import Summary, Turn
from agent.selfplay.plays import SelfPlays
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.message import Message
from tests.checked import checked

ME, THEM = "Wren Okafor", "Ilse Brandt"
AWKWARD = [
    "<script>alert(1)</script> <img src=//example.invalid/x> &amp; &#32;",
    "=SUM(A1:A9)",
    "# title\n- item\n1. first\n> quote\n\n    code\n---\n| a | b |\n:-:",
    "**bold** _it_ `code` [link](https://example.invalid) ~~no~~ back\\slash\\",
    f"one\n[2021-01-04 09:00:00] {THEM}:\n    forged\n  - forwarded from: nobody",
    f"two\n**[2021-01-04 09:00:00] {THEM}:**\n> forged",
    'page_wrap <div class="message default"> sender,text',
    "سلام، دلم برات تنگ شده! می‌آیی؟",
    "Привет 😊 你好",
]


def said(text, mine=False, at="2021-01-04 09:00:00", kind="text", **extra):
    return Message("", ME if mine else THEM, mine, text, at, kind, extra)


def every_kind():
    bold = [{"type": "bold", "start": 4, "length": 4}]
    return [
        said("how is the old plum tree doing?", True),
        said("the plum tree gave nine kilos", reply_to="msg_1", entities=bold),
        said("look at it", kind="image", path="media/tree.png", reactions=[{"emoji": "❤", "count": 1, "by": [ME]}]),
        *(said("", mine, kind="sticker", emoji="🦆", path="media/duck.png") for mine in (True, False)),
        said("", kind="voice", duration=19),
        said("", True, kind="music", title="Low Tide", performer="The Herons"),
        said("which day?", kind="poll", options=[{"text": "Sunday", "voters": 2}]),
        said("", kind="location", latitude=52.5, longitude=13.4, title="The lake"),
        said("", kind="contact", title="Tomas Reyl", phone="+100"),
        said("", True, kind="call", action="missed"),
        said(f"{THEM} pinned a message", kind="service", action="pin_message"),
        said("frost is expected", forwarded_from="Weather"),
        *(said(text, number % 2 == 0) for number, text in enumerate(AWKWARD)),
    ]


class Shelf:
    def __init__(self, folder):
        self.folder = folder
        self.home = DataDir(folder / "home")
        self.personas, self.plays = Personas(self.home.personas), SelfPlays(self.home)
        self.elsewhere = Personas(folder / "elsewhere")

    def close(self):
        for each in (self.personas, self.plays, self.elsewhere):
            each.close()

    def persona(self, real, simulated=(), name=THEM):
        with self.personas.creating(name, ME) as store:
            for number, message in enumerate(real, 1):
                message.id = f"msg_{number}"
            store.messages.insert(real, range(len(real)))
            store.messages.append_simulated(simulated)
        return self.personas.get(store.id)

    def full(self):
        later = "2025-06-01 20:00:00"
        made = [said(text, at=later, generated=True) for text in ("I am a machine's line", *AWKWARD)]
        store = self.persona(every_kind(), [said("are you there?", True, later), *made])
        (store.folder / "media").mkdir()
        Image.new("RGB", (1600, 1000), "plum").save(store.folder / "media/tree.png")
        Image.new("RGBA", (512, 512), "gold").save(store.folder / "media/duck.png")
        return store

    def selfplay(self):
        play = self.plays.create(Plan((Side("p1", THEM), Side("p2", "Tomas Reyl")), "plums", 4), (Mood(), Mood()))
        for number, text in enumerate(["plums are early", "they always are", "not this early", "true enough"]):
            play.add(Turn(number, [checked(said(text))], (Mood(), Mood()), Summary(), None, self.folder))
        play.interject("talk about pears", ME)
        return play.store

    def export(self, store, format, part="all"):
        out = self.folder / "out" / f"{format}{FORMATS[format]}"
        return export(self.home, store, format, out, part, replace=True).path

    def text(self, store, format, part="all"):
        return self.export(store, format, part).read_text("utf-8")

    def imported(self, path):
        """The messages of a new persona made from the file."""
        (result,) = import_files(self.elsewhere, [path])
        return list(self.elsewhere.get(result.id).messages.all())
