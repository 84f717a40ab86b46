"""A language is a folder: Spanish works through the product's code, and so does one that no code has heard of."""

import re
import shutil
import subprocess
import sys
from datetime import date

import pytest

from agent.language import cues, tense
from agent.language.dates import read_dates
from agent.language.habits import laughter, pet_names
from agent.language.lexicon import Lexicon
from agent.language.masking import Mask
from agent.language.sentences import sentences
from agent.language.topics import touches
from agent.language.words import content_words, index_text, main_stop_words, stop_words, words
from agent.profile.emotion import EmotionReader, label
from agent.profile.emotion_model import EmotionModel
from agent.profile.facts.patterns import TOPICS, fact_words
from ingest.common.folders import PROJECT
from ingest.common.languages import LANGUAGES

MADE_UP = {
    "language": 'name = "Zorbish"\nown_name = "Zorbek"\nscript = "Latin"',
    "words": 'stop_words = "zek ulm"',
    "search": 'me = "zek"',
    "dates": "months = ['frosk', 'thawk']\nbefore_month = 'ulm'\ndays_back = ['yurk']",
    "tense": "relative = 'yurk'",
    "habits": "laughter = '(?:zi){3,}'",
    "secrets": "password = 'shibbo'\nis = 'ekt'",
    "emotion": '[words]\njoy = "glimb*"',
    "facts": "cues = 'dwelk'\n[topics.home]\npatterns = '<start>zek dwelk ulm \\w+'",
}
USE_IT = """
import sys
from datetime import date
from pathlib import Path
from ingest.common import languages
languages.LANGUAGES = Path(sys.argv[1])
from agent.language import cues, dates, habits, masking, tense, words
from agent.profile import emotion
from agent.profile.facts import statements

assert languages.languages()["zb"].name == "Zorbish"
assert words.content_words("zek dwelk ulm Varn") == ["dwelk", "varn"]
assert cues.ME.within(["zek"]) and tense.is_relative("yurk") and habits.laughter(["zizizi"])
assert dates.read_dates("ulm thawk 2021", date.today(), range(0)).spans == [(date(2021, 2, 1), date(2021, 2, 28))]
assert masking.Mask().hide("shibbo ekt cactus") == "shibbo ekt [password 1]"
assert emotion.label(emotion.EmotionReader(None).read(["zek glimbo"])[0]) == "joy"
assert [found.topic for found in statements.statements("Zek dwelk ulm Varn.")] == ["home"]
"""


def run_with(folder):
    return subprocess.run([sys.executable, "-c", USE_IT, folder], cwd=PROJECT, capture_output=True, text=True)


@pytest.fixture
def with_made_up(tmp_path):
    folder = shutil.copytree(LANGUAGES, tmp_path / "languages")
    (folder / "zb").mkdir()
    for topic, text in MADE_UP.items():
        (folder / "zb" / f"{topic}.toml").write_text(text, "utf-8")
    return folder


def test_a_new_folder_is_all_that_a_language_needs(with_made_up):
    done = run_with(with_made_up)
    assert done.returncode == 0, done.stderr


def test_masking_refuses_to_run_without_its_english_words(with_made_up):
    (with_made_up / "en" / "secrets.toml").unlink()
    assert "secrets.toml is missing or damaged" in run_with(with_made_up).stderr


@pytest.mark.parametrize("topic", ["search", "dates", "tense", "habits", "secrets", "traits", "handover", "summary"])
def test_each_key_is_explained_in_english_and_compiles(topic):
    lexicon = Lexicon(f"{topic}.toml")
    english = (LANGUAGES / "en" / f"{topic}.toml").read_text("utf-8")
    for key in {key for table in lexicon.tables.values() for key in table} - {"in_english", "number"}:
        assert re.search(f"^{key} = |`{key}`", english, re.MULTILINE), key
        lexicon.pattern(f"<{key}>")()


def test_no_facts_file_has_a_topic_or_sign_that_nothing_reads():
    signs = {*fact_words()["en"].signs, "question"}
    assert all(each.topics.keys() <= set(TOPICS) and each.signs.keys() <= signs for each in fact_words().values())


def test_no_further_language_makes_a_stop_word_of_an_english_one():
    assert not (stop_words() - main_stop_words()) & EmotionModel.load().vocabulary.keys()


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Fuimos a la playa con los niños", "playa niños"),
        ("¿Dónde está el perro?", "perro"),
        ("My son flew from LA to Las Vegas", "son flew LA Las Vegas"),
        ("a son, no?", "son"),
    ],
)
def test_a_word_of_two_languages_is_a_stop_word_only_in_its_own(text, kept):
    assert content_words(text) == index_text(kept).split()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("el 5 de enero de 2021", "2021-01-05 2021-01-05"),
        ("¿qué hicimos en marzo del año pasado?", "2023-03-01 2023-03-31"),
        ("el verano pasado", "2023-06-01 2023-08-31"),
        ("el pasado miércoles", "2024-06-05 2024-06-05"),
        ("hace tres días", "2024-06-09 2024-06-09"),
        ("la semana pasada", "2024-05-30 2024-06-11"),
        ("el año pasado", "2023-01-01 2023-12-31"),
        ("antes de ayer", "2024-06-10 2024-06-10"),
        ("eggs in mayo", ""),
        ("¿viene Julio?", ""),
    ],
)
def test_spanish_dates(text, wanted):
    found = read_dates(text, date(2024, 6, 12), range(2023, 2024))
    assert (" ".join(map(str, found.spans[0])) if found else "") == wanted


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        (["la contraseña del wifi es girasol"], "la contraseña del wifi es [password 1]"),
        (["¿cuál es tu clave?", "es margarita"], "es [password 1]"),
        (["el código es cuatro siete uno nueve"], "el código es [code 1]"),
        (["olvidé mi contraseña otra vez"], "olvidé mi contraseña otra vez"),
        (["la contraseña es incorrecta"], "la contraseña es incorrecta"),
        (["mi código postal es 28013"], "mi código postal es 28013"),
    ],
)
def test_spanish_secrets(said, wanted):
    assert Mask().hide_all(said)[-1] == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Estoy muy contenta por ti", "joy"),
        ("Me haces falta, mamá", "sadness"),
        ("Estoy harto de todo esto", "anger"),
        ("Tengo mucha ansiedad", "fear"),
        ("No tengo miedo", "neutral"),
    ],
)
def test_spanish_emotions(text, wanted):
    assert label(EmotionReader(None).read([text])[0]) == wanted


def test_a_short_topic_is_found_in_a_long_spanish_sentence():
    assert touches("No quiero pensar en el divorcio de mis padres", ["el divorcio"])


def test_spanish_small_words():
    assert sentences("Vino la Sra. Ruiz. ¿La viste? ¡Qué bien!") == ["Vino la Sra. Ruiz.", "¿La viste?", "¡Qué bien!"]
    assert cues.ASKING.removed(words("¿Te acuerdas de Lisboa?")) == ["lisboa"]
    assert tense.clock_times("nos vemos a las 5") == {"5"} and tense.is_relative("fue la semana pasada")
    assert tense.claims_shared_past("¿Te acuerdas cuando fuimos al mar?") and tense.forgets("No me acuerdo")
    assert laughter(["jajaja"]) and pet_names(["hola mi vida", "mi vida, ven"], [], "") == ["mi vida"]
