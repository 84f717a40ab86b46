import pytest

from ingest import sides
from ingest.common.errors import UserError
from ingest.reading import read
from tests.ingest.exports import OLGA, THEO, account, column, entry, export, save


@pytest.fixture
def chats(tmp_path):
    content = account(
        export(entry(1), entry(2, by=THEO)),
        export(entry(3, by=("Mira Lund", "user74")), id=74),
        export(entry(4, by=THEO), name="Silent", id=85),
        export(entry(5, by=("Weather", "user96")), name="Weather", type="bot_chat", id=96),
        export(entry(6), entry(7, by=THEO), entry(8, by=OLGA), name="Choir", type="private_group", id=7),
    )
    return read([save(tmp_path / "result.json", content)]).chats


def test_only_people_who_wrote_are_suggested(chats):
    chosen = sides.choose(chats)
    assert [chat.partner.name for chat in chosen] == ["Mira Voss", "Mira Lund"]
    assert "3 (Silent, Weather, Choir)" in sides.left_out(chats, chosen)[0]


def test_a_name_picks_the_private_chat_and_else_the_group(chats):
    private, group = sides.choose(chats, partners=["mira voss", "Olga"])
    assert (private.kind, group.kind) == ("personal", "group")
    assert column(group, "mine") == [None, True, False]


def test_i_can_be_the_persona(chats):
    assert column(sides.with_sides(chats[-1], None, chats[-1].me), "mine") == [None, False, None]
    assert column(sides.swapped(chats[0]), "mine") == [True, False]


@pytest.mark.parametrize(
    ("names", "words"),
    [({"partners": ["Mira"]}, r"Mira Lund \(74\)"), ({"partners": ["Zed"]}, "Nobody"), ({"me": "Zed"}, "Nobody")],
)
def test_a_name_must_fit_one_person(chats, names, words):
    with pytest.raises(UserError, match=words):
        sides.choose(chats, **names)


def test_an_id_tells_namesakes_apart(chats):
    assert [chat.partner.name for chat in sides.choose(chats, partners=["74"])] == ["Mira Lund"]


def test_a_group_alone_asks_for_a_member(chats):
    with pytest.raises(UserError, match="Olga Brik"):
        sides.choose(chats[-1:])
