import pytest

from agent.selfplay.macros import filled


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("{{random:tea, milk\\, warm}}", {"tea", "milk, warm"}),
        ("{{Pick::a, b::{{user}}}}", {"a, b", "Theo"}),
        ("{{roll:d2}}", {"1", "2"}),
        ("{{roll:2d1+3}}", {"5"}),
        ("{{reverse:{{char}}}}", {"aroN"}),
        ("a{{hidden_key:studio}}{{// two\nlines}}{{comment: no}}b", {"ab"}),
        ("{{roll:0}} {{weather}} {{username}}", {"{{roll:0}} {{weather}} {{username}}"}),
    ],
)
def test_macros(text, possible):
    assert filled(text, "Nora", "Theo") in possible
