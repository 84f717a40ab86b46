import base64
import io
from dataclasses import replace

import pytest
from PIL import Image, ImageColor

from agent.exports.pictures import avatar_of
from agent.game.messages import PersonaUpdate
from agent.game.profiles import profile_of
from agent.game.surroundings import Surroundings
from agent.operations import Caller, Workspace
from agent.operations.steps.game_requests import GameRequests
from agent.persona.avatar import EMOTION_TINTS, NON_JOINER, disc_colours, initials, rings_of
from agent.persona.avatar_images import card_image, round_avatar
from agent.persona.look import OPTIONS, Look
from agent.persona.mood import EMOTIONS, Mood
from agent.persona.persona import LOOK, Persona, look_of
from agent.selfplay.cards import card_of
from agent.selfplay.characters import make_persona
from agent.storage.data_dir import DataDir
from agent.storage.keys import NAME
from ingest.common.errors import UserError
from ingest.message import Message


@pytest.fixture
def real(personas):
    with personas.creating("Nora Vale", "") as store:
        store.messages.insert([Message("1", "Nora Vale", False, "hello", "2024-01-01 10:00:00")], [0])
    return Persona(personas.get(store.id))


def as_released(look):
    return look.features | {"photo": look.photo, "pictures": {}}


def for_a_game(persona):
    return profile_of(persona, Surroundings.of(persona, 10))


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("анна-мария петровна ёлкина", "АЁ"),
        ("И\u0306ося", "Й"),
        ("مریم احمدی", "ما"),
        ("\u200fعلی\u200cرضا", "ع"),
        ("王 小明", "王"),
        ("김민수", "김"),
        ("❤️Мама❤️", "М"),
        ("Ann🌸Lee™ ℹ️", "AL"),
        ("𝓐𝓷𝓷𝓪", "A"),
        ("ßeta", "S"),
        ("Nana Rose (fiction)", "NR"),
        ("(Dad)", "D"),
        *((name, "") for name in ("", " ", "😂👨‍👩‍👧", "\u3164", "+7 916 000", "\ud800")),
    ],
)
def test_initials(name, letters):
    assert initials(name) == NON_JOINER.join(letters)


def test_a_real_person_has_initials_that_follow_the_name(real):
    assert (look_of(real.store).drawn, look_of(real.store).initials) == (False, f"N{NON_JOINER}V")
    real.look = look_of(real.store)
    real.rename("Мама")
    assert (look_of(real.store).drawn, look_of(real.store).initials) == (False, "М")


def test_someone_whose_import_was_undone_is_still_real(personas):
    with personas.creating("Nora", "Sam") as store:
        assert not look_of(store).drawn


def test_a_made_persona_has_a_face_until_a_real_chat_is_added(personas):
    made = make_persona(personas, "Bram", "A ferryman.")
    made.look = look_of(made.store)
    assert look_of(made.store) == Look.default(made.id)
    made.store.messages.insert([Message("1", "Bram", False, "hello", None)], [0])
    assert not look_of(made.store).drawn


def test_a_face_from_an_earlier_release_stays_only_if_it_was_picked(real):
    chance = Look.default(real.id)
    demo = Look("tan", hair="shaggy", hair_colour="pink", earrings="hoops", clothes="hoodie", clothes_colour="navy")
    cases = [(chance, False), (replace(chance, photo="a.png"), False), (demo, False)]
    for stored, picked in (*cases, (replace(chance, glasses="round"), True), (replace(demo, beard="full"), True)):
        real.store.state[LOOK] = as_released(stored)
        assert (look_of(real.store).drawn, as_released(look_of(real.store))) == (picked, as_released(stored))


def test_a_face_can_be_picked_as_it_is_offered_and_is_never_described(real):
    real.look = replace(look_of(real.store), drawn=True)
    assert (look_of(real.store).drawn, look_of(real.store).describe()) == (True, "")


def test_a_game_is_told_no_feature_until_one_is_picked(personas, real):
    told = for_a_game(real)
    assert (told["look"], told["avatar"], told["real_person"]) == (dict.fromkeys(OPTIONS), "initials", True)
    workspace = Workspace(DataDir(personas.folder.parent))
    workspace.personas = personas
    update_persona = GameRequests(workspace, Caller()).update_persona
    update_persona(real, PersonaUpdate("Ann", look=told["look"]))
    assert for_a_game(real)["avatar"] == "initials"
    update_persona(real, PersonaUpdate("Ann", look={"beard": "full"}))
    assert (for_a_game(real)["look"]["beard"], for_a_game(real)["avatar"]) == ("full", "drawn")


def test_the_ring_is_the_emotion_that_stands_out():
    assert rings_of(Mood(joy=0.29)) == {}
    assert list(rings_of(Mood(joy=0.6, sadness=0.61, fear=0.6))) == ["sadness"]
    assert rings_of(Mood(fear=0.3))["fear"] < rings_of(Mood(fear=0.9))["fear"]


@pytest.mark.parametrize("emotion", EMOTIONS)
def test_a_still_has_the_ring(real, emotion):
    real.mood = Mood().updated({emotion: 0.9})
    ring = round_avatar(real, 200).getpixel((17, 100))
    assert ring[:3] == pytest.approx(ImageColor.getrgb(EMOTION_TINTS[emotion]), abs=20)


def test_letters_that_no_font_has_become_the_figure(real):
    stills = []
    for name in ("🌸", "ᚠᚢ", "Нора", "مریم", "王"):
        real.rename(name)
        stills.append(round_avatar(real, 60).tobytes())
    assert (stills[0] == stills[1], len(set(stills))) == (True, 4)


def test_pages_and_cards_show_the_photo_or_else_the_initials(real, personas):
    def on_page():
        return Image.open(io.BytesIO(base64.b64decode(avatar_of(real.store).data)))

    real.look = replace(real.look, photo="avatar-1.png")
    disc = ImageColor.getrgb(disc_colours(real.look)[1])
    assert on_page().getpixel((66, 125))[:3] == pytest.approx(disc, abs=12)
    assert Image.open(io.BytesIO(card_of(real, png=True))).tobytes() == card_image(real).tobytes()
    Image.new("RGB", (30, 40), "blue").save(real.store.folder / "avatar-1.png")
    assert on_page().getpixel((66, 66))[:3] == pytest.approx((0, 0, 255), abs=12)
    assert card_image(real).size == (30, 40)
    assert avatar_of(make_persona(personas, "Bram", "A ferryman.").store) is None


def test_a_new_name_has_the_limit_of_a_new_persona_and_an_imported_one_may_stay(real):
    with pytest.raises(UserError, match="longer than 100"):
        real.rename("a" * 101)
    real.state[NAME] = "b" * 101
    real.rename("b" * 101)
    assert real.store.name == "b" * 101
