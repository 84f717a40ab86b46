"""A data folder to import into, with short ways to say what is imported and to see what is stored."""

from agent.importing.importer import Importer, import_files
from agent.storage.personas import Personas
from ingest.chat import Chat, Member
from ingest.message import Message
from ingest.reading import read_text
from tests.ingest.exports import MIRA, THEO, entry, export, save

LINES = [
    "did the ferry run this morning",
    "yes but it was forty minutes late",
    "ok",
    "ok",
    "I left the blue umbrella on it",
    "we can ask at the harbour office",
    "they know me there by now",
    "third umbrella since January",
    "it is a kind of rent",
    "see you at the lighthouse",
]


def sender(number):
    return MIRA if number % 2 == 0 or number == 3 else THEO


def talk(numbers, **header):
    return export(*(entry(number, LINES[number], sender(number)) for number in numbers), **header)


def log(numbers):
    return "\n".join(f"{sender(number)[0]}: {LINES[number]}" for number in numbers)


def pictured(lines, drop="a", title="Partner"):
    """What OCR gives for (mine, text) pairs."""
    me, partner = Member("me", "Me", 1), Member("partner", title, 1)
    messages = [
        Message(f"shot_{drop}_{n}", "Me" if mine else title, mine, text, sender_key="me" if mine else "partner")
        for n, (mine, text) in enumerate(lines)
    ]
    return Chat(title, messages, [me, partner], me, partner, format="screenshots", needs_review=True)


def sent_in(format, lines, name="Mum", prefix="msg"):
    """A chat in some format, from (minute, mine, text) rows. Every format numbers its messages alike."""
    me, partner = Member("me", "Wren", 1), Member(f"name:{name}", name, 1)
    messages = []
    for number, (minute, mine, text) in enumerate(lines):
        side, at = me if mine else partner, f"2021-05-01 10:{minute:02}:00"
        messages.append(Message(f"{prefix}_{number}", side.name, mine, text, at, sender_key=side.key))
    return Chat(name, messages, [me, partner], me, partner, format=format, source=f"{format}.txt")


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.personas = Personas(folder / "personas")

    @property
    def store(self):
        (store,) = self.personas.all()
        return store

    def add(self, content, name="result.json", **options):
        return import_files(self.personas, [save(self.folder / "in" / name, content)], **options)[0]

    def paste(self, text, **options):
        return self.take(read_text(text).chats[0], **options)

    def take(self, chat, **options):
        return Importer(self.personas).add(chat, **options)

    def records(self):
        return [message.record() for message in self.store.messages.all()]

    def texts(self):
        return [record["text"] for record in self.records()]
