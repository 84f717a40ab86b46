import itertools

import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from agent.persona.avatar import BLENDSHAPES, EMOTION_TINTS, express, rings_of
from agent.persona.look import OPTIONS, Look
from agent.persona.mood import EMOTIONS, Mood
from tools.avatar_sheet import LOOKS
from ui.window.avatar import avatar_pixmap, paint_avatar

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(look, face, size=100, rings=None):
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        paint_avatar(painter, QRect(0, 0, size, size), look, face, rings or {})
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def picture(file, colour, size=(60, 80)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    assert image.save(str(file))


def colour_at(look, mood, folder, x=50, y=40):
    return avatar_pixmap(look, mood, 100, 1.0, folder).toImage().pixelColor(x, y).name()


@pytest.mark.parametrize("feature", OPTIONS)
def test_every_option_draws_something_of_its_own(feature):
    drawn = {pixels(Look().updated({feature: value}), express({})).tobytes() for value in OPTIONS[feature]}
    assert len(drawn) == len(OPTIONS[feature])


def test_every_blendshape_moves_the_face():
    rest = dict.fromkeys(BLENDSHAPES, 0.0)
    still = pixels(Look(), rest)
    assert [name for name in BLENDSHAPES if (pixels(Look(), rest | {name: 1.0}) == still).all()] == []


@pytest.mark.parametrize("look", LOOKS)
def test_the_seven_faces_differ_clearly_at_46_pixels(look):
    moods = [Mood().updated({emotion: 0.6}) for emotion in ("neutral", *EMOTIONS)]
    faces = [pixels(look, express(mood.intensities), 46, rings_of(mood)) for mood in moods]
    assert min((abs(a - b) > 30).sum() for a, b in itertools.combinations(faces, 2)) > 250


def test_a_pixmap_is_round_sharp_and_cached():
    pixmap = avatar_pixmap(Look(), Mood(), 46, 2.0)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (92, 2.0)
    assert pixmap.toImage().pixelColor(1, 1).alpha() == 0
    assert avatar_pixmap(Look(), Mood(), 46, 2.0).cacheKey() == pixmap.cacheKey()


def test_a_photo_has_the_emotion_around_it(tmp_path):
    picture(tmp_path / "мама.png", "#0000ff")
    look = Look(photo="мама.png")
    assert colour_at(look, Mood(), tmp_path) == "#0000ff"
    assert colour_at(look, Mood(), tmp_path, 84, 75) != colour_at(look, Mood(anger=1), tmp_path, 84, 75)
    picture(tmp_path / "мама.png", "#00ff00", (2000, 900))
    assert colour_at(look, Mood(), tmp_path) == "#00ff00"


@pytest.mark.parametrize("emotion", EMOTIONS)
def test_initials_have_the_ring_of_the_leading_emotion_even_in_a_mixed_mood(emotion):
    mood = Mood().updated(dict.fromkeys(EMOTIONS, 0.7) | {emotion: 0.75})
    assert colour_at(Look(drawn=False, initials="N"), mood, None, 9, 50) == EMOTION_TINTS[emotion]


def test_initials_show_no_feature_and_no_faint_feeling(tmp_path):
    plain = avatar_pixmap(Look(drawn=False, initials="N"), Mood(), 46).toImage()
    hidden = Look("deep", beard="full", photo="gone.png", drawn=False, initials="N")
    assert avatar_pixmap(hidden, Mood(joy=0.2), 46, 1.0, tmp_path).toImage() == plain


def test_each_script_and_no_name_draw_something_of_their_own():
    names = ("", "N", "Ж", "م", "ع", "王", "李")
    assert len({pixels(Look(drawn=False, initials=name), express({})).tobytes() for name in names}) == len(names)


def test_each_emotion_has_its_picture_or_the_neutral_one(tmp_path):
    picture(tmp_path / "n.png", "#0000ff")
    picture(tmp_path / "j.png", "#ff0000")
    look = Look(pictures=(("neutral", "n.png"), ("joy", "j.png")))
    shown = [colour_at(look, mood, tmp_path) for mood in (Mood(), Mood(joy=0.4), Mood(fear=1))]
    assert shown == ["#0000ff", "#ff0000", "#0000ff"]
    assert colour_at(look, Mood(), tmp_path, 80, 80) == "#0000ff"


@pytest.mark.parametrize("name", ["gone.png", "broken.png"])
def test_a_missing_or_broken_photo_leaves_the_drawn_face(tmp_path, name):
    (tmp_path / "broken.png").write_bytes(b"no picture")
    drawn = avatar_pixmap(Look(), Mood(), 46).toImage()
    assert avatar_pixmap(Look(photo=name), Mood(), 46, 1.0, tmp_path).toImage() == drawn
