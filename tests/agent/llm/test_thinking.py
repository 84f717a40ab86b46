import pytest

from agent.llm.thinking import reads_as_thoughts


@pytest.mark.parametrize(
    ("text", "cut_off", "expected"),
    [
        ("Bueno, el usuario dice que está triste. Algo breve.", False, True),
        ("La usuaria pregunta por el jardín. Debo responder en el papel de", True, True),
        ("Bueno, es una buena persona y tengo que", True, False),
        ("El usuario dice que la clave está mal, luego te llamo", False, False),
        ("The user said it crashed, so I went home", False, False),
        ("Okay, the user said it crashed. Something kind.", False, True),
    ],
)
def test_unmarked_thoughts_are_told_from_a_reply(text, cut_off, expected):
    assert reads_as_thoughts(text, cut_off) == expected
