import pytest

from agent.exports.book.bidi import levels_of, visual_order


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("plain (text) 12", "plain (text) 12"),
        ("ابج دهو!", "!وهد جبا"),
        ("اب iPhone 15 جد", "دج iPhone 15 با"),
        ("اب 2,500 جد ۸:۳۰", "۸:۳۰ دج 2,500 با"),
        ("say ابج دهو, ok", "say وهد جبا, ok"),
        ("اب abc (de) جد", "دج abc (de) با"),
        ("اب abc (de)", "abc (de) با"),
        ("אב 50%", "50% בא"),
    ],
)
def test_a_line_is_ordered_as_unicode_says(written, seen):
    assert "".join(written[place] for place in visual_order(levels_of(written)[1])) == seen
