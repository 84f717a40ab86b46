import base64
import io
import json
import zipfile
from contextlib import closing

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from agent.exports.quoting import card_examples
from agent.exports.selection import Selection
from agent.persona.persona import Persona
from agent.selfplay.cards import CardError, card_of, is_card
from agent.selfplay.characters import import_card, make_persona
from agent.storage.personas import Personas
from ingest.common.errors import UserError
from tests.agent.memory.helpers import add
from tests.agent.replies.stage import CHAT, messages_of

FIELDS = {
    "name": "Нора",
    "description": "{{char}} hosts a radio show for {{User}}.{{// a note}}",
    "personality": "Curious",
    "first_mes": "Hello {{user}}, <BOT> here.",
    "mes_example": "<START>\n{{user}}: hi\n{{char}}: and we are on air",
    "character_book": {"entries": [{"keys": ["studio"], "content": "Cold."}]},
    "extensions": {"depth": 4},
    "unheard_of": [1, 2],
}


def card(version=2, **changes):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": FIELDS | changes, "extra": True}


def png(zipped=False, **chunks):
    info, out = PngInfo(), io.BytesIO()
    for keyword, document in chunks.items():
        info.add_text(keyword, base64.b64encode(json.dumps(document).encode()).decode(), zip=zipped)
    Image.new("RGB", (8, 12), "red").save(out, "PNG", pnginfo=info)
    return out.getvalue()


@pytest.fixture
def personas(tmp_path):
    with closing(Personas(tmp_path / "personas")) as personas:
        yield personas


@pytest.fixture
def file(tmp_path):
    def write(content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        path = tmp_path / ("card.png" if data.startswith(b"\x89") else "card.json")
        path.write_bytes(data)
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [FIELDS, card(2), card(3), png(chara=card()), png(True, chara=card()), png(chara=card(name="Old"), ccv3=card(3))],
    ids=["v1", "v2", "v3", "png", "zipped", "both"],
)
def test_a_card_becomes_a_persona_with_no_real_messages(personas, file, content):
    assert is_card(file(content))
    persona = import_card(personas, file(content), "Tom")
    assert persona.profile.background.startswith("Нора hosts a radio show for Tom.\n\nCurious")
    assert "Нора: and we are on air" in persona.profile.background
    assert [(m.text, m.generated) for m in persona.store.messages.all()] == [("Hello Tom, Нора here.", True)]
    assert bool(persona.look.photo) == isinstance(content, bytes)


@pytest.mark.parametrize("version", [2, 3])
def test_every_field_survives_a_round_trip_through_a_picture(personas, file, version):
    first = import_card(personas, file(card(version)))
    assert json.loads(card_of(first, png=False))["spec"] == f"chara_card_v{version}"
    picture = card_of(first, png=True)
    assert set(Image.open(io.BytesIO(picture)).text) == {"chara", "ccv3"}
    document = json.loads(card_of(import_card(personas, file(picture)), png=False, version=version))
    assert document["extra"] and document["spec_version"] == f"{version}.0"
    assert {name: document["data"][name] for name in FIELDS} == FIELDS


def test_an_edited_description_replaces_the_cards(personas, file):
    persona = import_card(personas, file(card()))
    persona.set_background("Retired.")
    fields = json.loads(card_of(persona, png=False))["data"]
    assert (fields["description"], fields["personality"], fields["unheard_of"]) == ("Retired.", "", [1, 2])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png(), "no character inside"),
        (b'{"spec": "chara_card_v2", ', "damaged"),
        ({"messages": []}, "not a character card"),
        (card(9), "V2 or V3"),
        (card() | {"data": {"name": " "}}, "“name”"),
        (card(description=["a"]), "“description”"),
        (card() | {"data": 3}, "“data”"),
    ],
    ids=range(7),
)
def test_a_bad_card_is_refused_with_the_cause(personas, file, content, cause):
    with pytest.raises(CardError, match=cause):
        import_card(personas, file(content))
    assert not personas.ids()


def test_screenshots_and_exports_are_no_cards(file):
    assert not any(is_card(file(content)) for content in (png(), {"name": "Ann", "messages": []}, b"["))


def test_a_real_persons_card_holds_no_messages_unless_asked(personas):
    with personas.creating("Ann", "Tom") as store:
        add(store, *messages_of(CHAT))
    persona = Persona(personas.get(store.id))
    plain = card_of(persona, png=False).decode()
    assert not any(line[2:] in plain for line in CHAT.strip().splitlines()) and "Tom" not in plain
    examples = card_examples(Selection(persona.store))
    assert "{{char}}: yes!! her name is pickle" in card_of(persona, png=False, examples=examples).decode()


@pytest.mark.parametrize(("name", "description"), [(" ", "Kind."), ("N" * 101, "Kind."), ("Nora", "\n")])
def test_a_made_persona_needs_a_name_and_a_description(personas, name, description):
    with pytest.raises(UserError):
        make_persona(personas, name, description)
    assert not personas.ids()


@pytest.mark.parametrize(("name", "before"), [("a.charx", b""), ("a.jpeg", b"\xff\xd8\xff\xe0 a preview")])
def test_a_charx_brings_its_main_picture(personas, tmp_path, name, before):
    icon, packed = {"type": "icon", "name": "main", "uri": "embeded://assets/icon/1.png"}, io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("card.json", json.dumps(card(3, assets=[icon])))
        archive.writestr("assets/icon/1.png", png())
    (path := tmp_path / name).write_bytes(before + packed.getvalue())
    persona = import_card(personas, path)
    assert (is_card(path), persona.store.name, persona.look.photo) == (True, "Нора", "avatar-card.png")


def test_a_picture_in_a_format_that_the_app_does_not_take_is_not_decoded(personas, tmp_path):
    Image.new("RGB", (8, 12), "red").save(odd := io.BytesIO(), "PCX")
    with zipfile.ZipFile(path := tmp_path / "a.charx", "w") as archive:
        archive.writestr("card.json", json.dumps(card(3, assets=[{"type": "icon", "uri": "embeded://1.png"}])))
        archive.writestr("1.png", odd.getvalue())
    assert not import_card(personas, path).look.photo


def test_a_cut_off_charx_is_called_damaged(personas, tmp_path):
    (path := tmp_path / "a.charx").write_bytes(b"PK\3\4")
    with pytest.raises(CardError, match="damaged"):
        import_card(personas, path)


def test_a_card_without_a_name_takes_its_files(personas, tmp_path):
    (path := tmp_path / "Radio host.json").write_text(json.dumps(card(name="")))
    assert import_card(personas, path).profile.background.startswith("Radio host hosts")
