"""Spanish, read only through its files in assets/languages."""

import pytest

from ingest.reading import read_text
from tests.ingest.exports import chat_in, column


@pytest.mark.parametrize(
    ("written", "kind", "text"),
    [
        ("<Multimedia omitido>", "file", ""),
        ("mira esto \u200eimagen omitida", "image", "mira esto"),
        ("playa.jpg (archivo adjunto)", "image", ""),
        ("Videollamada perdida", "call", ""),
        ("Llamada perdida, lo siento", "text", "Llamada perdida, lo siento"),
        ("Se eliminó este mensaje.", "service", "Se eliminó este mensaje."),
        ("hasta luego <Se editó este mensaje.>", "text", "hasta luego"),
        ("ubicación: https://maps.google.com/?q=40.4,-3.7", "location", ""),
    ],
)
def test_whatsapp(tmp_path, written, kind, text):
    lines = f"19/3/25, 2:05 de la tarde - Luis: hola\n19/3/25, 9:06 de la noche - Ana: {written}"
    chat = chat_in(tmp_path, lines, "Chat de WhatsApp con Ana.txt")
    assert (chat.partner.name, column(chat, "type")[1], column(chat, "text")[1]) == ("Ana", kind, text)
    assert column(chat, "timestamp") == ["2025-03-19 14:05:00", "2025-03-19 21:06:00"]


def test_messages_copied_from_telegram():
    text = "Ana, [19 de setiembre de 2025 14:05]\n[ Álbum ]\n\nLuis, [19.09.2025 14:06]\n[Reenviado de Eva]\nhola"
    (chat,) = read_text(text).chats
    assert (column(chat, "type"), column(chat, "forwarded_from")) == (["image", "text"], [None, "Eva"])
    assert column(chat, "timestamp")[0] == "2025-09-19 14:05:00"


def test_a_typed_chat():
    (chat,) = read_text("Ana: hola\nLuis: ven\nDirección: calle Mayor\nAna: voy\nLuis: vale").chats
    assert column(chat, "sender") == ["Ana", "Luis", "Ana", "Luis"]


def test_a_table_that_a_spreadsheet_saved(tmp_path):
    chat = chat_in(tmp_path, "sender;mine;text\nLuis;VERDADERO;hola\nAna;FALSO;buenas", "a.csv")
    assert (chat.me.name, chat.sides_guessed) == ("Luis", False)
