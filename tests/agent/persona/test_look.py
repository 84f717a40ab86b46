import json

import pytest

from agent.persona.look import Look


def test_default_looks_differ_repeat_and_suggest_no_gender():
    looks = [Look.default(f"id{number}") for number in range(50)]
    assert len(set(looks)) == 50
    assert Look.default("id7") == looks[7]
    assert {(look.beard, look.lashes, look.earrings, look.headwear) for look in looks} == {
        ("none", "plain", "none", "none")
    }


def test_json_round_trip():
    look = Look(beard="full", photo="a.jpg", pictures=(("neutral", "n.png"), ("joy", "j.png")))
    assert Look().updated(json.loads(json.dumps(look.to_json()))) == look
    assert look.files == {"a.jpg", "n.png", "j.png"}


def test_unknown_values_are_ignored():
    data = {
        "hair": "mohawk",
        "skin": ["x"],
        "wings": 2,
        "glasses": "round",
        "photo": 3,
        "pictures": {"joy": 1, "x": "y"},
    }
    assert Look().updated(data) == Look(glasses="round")
    assert Look().updated("nonsense") == Look()


@pytest.mark.parametrize(
    "name", ["/home/a/b.jpg", "../other/b.jpg", "C:\\b.jpg", "\\\\host\\share\\b.jpg", "a\\..\\..\\b"]
)
def test_a_picture_outside_the_folder_is_ignored(name):
    assert Look().updated({"photo": name, "pictures": {"joy": name, "fear": "f.png"}}).files == {"f.png"}


def test_a_description_tells_only_what_is_seen():
    assert Look(age="old", hair="bun", hair_colour="white", glasses="round").describe() == (
        "elderly, light skin, brown eyes, white hair in a bun, round glasses, a blue sweater"
    )
    assert "hair" not in Look(headwear="headscarf").describe()
    assert Look(photo="a.jpg").describe() == ""
