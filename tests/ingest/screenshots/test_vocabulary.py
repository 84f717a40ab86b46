import numpy as np
import pytest

from ingest.screenshots.bubbles import Bubble, Line
from ingest.screenshots.geometry import Box
from ingest.screenshots.messages import messages_of
from ingest.screenshots.vocabulary import letter_corrections

BLACK, BLUE = np.zeros(3), np.array([20, 140, 210])


def line(text, colour=BLACK):
    return Line(Box(0, 0, 200, 20), np.zeros((30, 200)), colour, 255 - colour.mean(), text)


def message(*lines, labels=()):
    (found,) = messages_of([Bubble(Box(0, 0, 220, 60), BLACK, None, list(lines), list(labels))])
    return found


@pytest.mark.parametrize(
    "label",
    ["Forwarded from", "Reenviado de", "Mensaje reenviado", "Переслано от", "Переслано від", "هدایت شده از"],
)
def test_a_forward_names_its_source_in_each_language(label):
    assert message(line(f"{label} Ana", BLUE), line("hola")).extra == {"forwarded_from": "Ana"}


@pytest.mark.parametrize("label", ["Missed call", "Llamada perdida", "Videollamada entrante", "Исходящий звонок"])
def test_a_call_is_known_only_by_its_whole_label(label):
    assert message(line(label)).type == "call"
    assert message(line(f"{label}, sorry")).type == "text"


@pytest.mark.parametrize("size", ["2,4 MB", "11.2 КБ"])
def test_a_size_marks_a_file(size):
    assert message(labels=[line("Horario"), line(size)]).type == "file"


def test_only_persian_has_its_look_alike_letters_corrected():
    assert (letter_corrections("fas")["ك"], letter_corrections("ara")) == ("ک", {})
