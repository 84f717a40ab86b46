import pytest
from PIL import Image, ImageDraw
from rapidfuzz import fuzz

from ingest.common.errors import Cancelled, ReadError
from ingest.screenshots import read_screenshots
from tests.ingest.screenshots.chats import LATIN, PERSIAN, PERSIAN_DIGITS, RUSSIAN, expected, found
from tests.ingest.screenshots.drawing import Said, encoded, screenshot

pytestmark = pytest.mark.usefixtures("qapp")

SHORT = [Said(False, "Are you coming tonight?"), Said(True, "Yes, with the dog")]


@pytest.mark.models
@pytest.mark.parametrize(
    ("theme", "layout", "scale", "quality"),
    [
        ("day", "phone", 3, None),
        ("night", "desktop", 1.25, 65),
        ("plain", "phone", 1.5, 85),
        ("gradient", "wide", 2, 85),
        ("one colour", "wide", 1.25, None),  # nothing but the ticks tells the sides apart
    ],
)
def test_only_the_messages_are_read_in_any_look(read, theme, layout, scale, quality):
    image = screenshot(LATIN, theme, layout, scale)
    chat = read(encoded(image, "JPEG", quality=quality) if quality else encoded(image))
    assert found(chat) == expected(LATIN)
    assert [message.extra for message in chat.messages if message.extra] == [{"duration": 12}]
    assert (chat.name, chat.partner.name, chat.warnings) == ("Mira Holt", "Mira Holt", [])


@pytest.mark.models
def test_russian_with_latin_words_in_it(read):
    chat = read(encoded(screenshot(RUSSIAN, "night", name="Папа")), languages=["rus", "fas"])
    assert found(chat) == expected(RUSSIAN)
    assert chat.partner.name == "Папа"


@pytest.mark.models
def test_persian_with_persian_digits_in_the_times(read):
    chat = read(encoded(screenshot(PERSIAN, name="مادر", digits=PERSIAN_DIGITS)), languages=["rus", "fas"])
    for (mine, kind, text), right in zip(found(chat), expected(PERSIAN), strict=True):
        assert (mine, kind) == right[:2]
        assert fuzz.ratio(text, right[2]) >= 90
    assert chat.partner.name == "مادر"


def test_chinese_needs_no_other_engine(read):
    said = [Said(False, "你今天晚上回家吃饭吗"), Said(True, "我七点到家")]
    assert found(read(encoded(screenshot(said)))) == expected(said)


def test_a_script_without_an_engine_is_reported_and_never_passed_off_as_latin(read):
    chat = read(encoded(screenshot(RUSSIAN)))
    assert [text for _, _, text in found(chat) if text] == ["good night"]
    (warning,) = chat.warnings
    assert "shot 1.png" in warning and "Tesseract" in warning and "6 left out" in warning


def test_nothing_but_an_unreadable_script_is_an_error_with_the_fix(read):
    with pytest.raises(ReadError, match="install Tesseract"):
        read(encoded(screenshot(PERSIAN[:3])))


@pytest.mark.models
def test_overlapping_shots_in_any_order_make_one_chat(read):
    # The edges of these views run through bubbles, and the bars have the colour of the partner's.
    top, middle, bottom = (encoded(screenshot(LATIN, view=(top, 270))) for top in (0, 150, 330))
    chat = read(bottom, top, middle, top)
    # The last shot has no full line, so it can't show which breaks were typed.
    assert [(mine, kind, text.split()) for mine, kind, text in found(chat)] == [
        (mine, kind, text.split()) for mine, kind, text in expected(LATIN)
    ]
    assert chat.warnings == []


def test_a_dark_bar_beside_a_bright_bubble_does_not_swallow_the_dark_ones(read):
    assert found(read(encoded(screenshot(LATIN, "night", view=(0, 336)))))[:4] == expected(LATIN)[:4]


def test_ids_are_stable_and_differ_between_drops(read):
    first, second = (encoded(screenshot(SHORT, theme)) for theme in ("day", "night"))
    one, again, other = ([message.id for message in read(data).messages] for data in (first, first, second))
    assert one == again
    assert len({*one, *other}) == 4
    assert all(name.startswith("shot_") for name in one)


def test_a_bad_image_is_named_and_the_rest_goes_in(qapp):
    good = encoded(screenshot(SHORT))
    chat = read_screenshots([("good.png", good), ("torn.png", good[:900]), ("sky.png", _poster())])
    assert found(chat) == expected(SHORT)
    assert [warning.values["name"] for warning in chat.warnings] == ["sky.png", "torn.png"]
    assert [(message.sender, message.timestamp) for message in chat.sided()] == [("Mira Holt", None), ("Me", None)]
    assert [member.messages for member in chat.members] == [1, 1]


def test_a_picture_of_something_else_is_an_error(read):
    with pytest.raises(ReadError, match=r"No messages were found in shot 1\.png"):
        read(_poster())


@pytest.mark.parametrize("mine", [False, True])
def test_a_shot_of_one_side_only(read, mine):
    said = [Said(mine, "Call me when you land"), Said(mine, "even if it is late")]
    assert found(read(encoded(screenshot(said, "one colour")))) == expected(said)


def test_names_over_bubbles_make_a_group_and_forwards_are_marked(read):
    said = [
        Said(False, "Who has the tickets?", heading="Theo"),
        Said(False, "I thought I had them"),
        Said(False, "They are in my coat", heading="Agnes"),
        Said(True, "The train leaves at nine", heading="Forwarded from Railway"),
    ]
    chat = read(encoded(screenshot(said, name="Trip")))
    assert found(chat) == expected(said)
    assert [message.sender for message in chat.messages] == ["Theo", "Theo", "Agnes", "Me"]
    assert (chat.kind, chat.name, chat.partner) == ("group", "Trip", None)
    assert list(chat.messages)[-1].extra == {"forwarded_from": "Railway"}


def test_shots_of_two_people_bring_a_warning(read):
    chat = read(encoded(screenshot(SHORT)), encoded(screenshot(SHORT, name="Uncle Theo")))
    assert ["Mira Holt, Uncle Theo" in warning for warning in chat.warnings] == [True]


def test_reading_can_be_cancelled():
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_screenshots([("sky.png", _poster())], cancel)


def _poster():
    image = Image.new("RGB", (500, 300), "#3080d0")
    ImageDraw.Draw(image).text((60, 100), "Concert on Friday\nDoors open at 19:30", "white", font_size=36)
    return encoded(image)


def test_a_group_in_which_one_member_wrote_is_not_named_as_its_sender(read):
    said = [Said(False, "Who has the tickets?", heading="Theo"), *SHORT[1:], Said(False, "Bring them", heading="Theo")]
    chat = read(encoded(screenshot(said, name="Trip")))
    assert (chat.kind, [message.sender for message in chat.messages]) == ("group", ["Theo", "Me", "Theo"])
