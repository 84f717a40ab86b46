import pytest

from agent.llm.masking import Mask


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("+1 (202) 555-0143", "phone"),
        ("(202) 555-0143", "phone"),
        ("555-0143", "phone"),
        ("8 (900) 000-12-34", "phone"),
        ("+7 900 000 12 34", "phone"),
        ("8-900-000-12-34", "phone"),
        ("06.12.34.56.78", "phone"),
        ("8 900 12-12-34", "phone"),
        ("+7 (4000) 12-12-34", "phone"),
        ("۰۹۱۲ ۰۰۰ ۱۲۳۴", "phone"),
        ("4111 1111 1111 1111", "card"),
        ("۶۰۳۷-۰۰۰۰-۱۱۱۱-۲۲۲۲", "card"),
        ("4111111111111111", "card"),
        ("ann.lee+x@mail.example.org", "email"),
        ("аня@пример.рф", "email"),
    ],
)
def test_hides_and_restores(value, kind):
    mask, text = Mask(), f"2023-05-12 14:35 {value}, again {value}."
    hidden = mask.hide(text)
    assert hidden == f"2023-05-12 14:35 [{kind} 1], again [{kind} 1]."
    assert mask.restore(hidden) == text


@pytest.mark.parametrize(
    "text",
    [
        "2023-05-12 14:35:00",
        "12.05.2023 18:30-19:00",
        "۱۴۰۲/۰۵/۱۲",
        "1 500 000 ₽",
        "1990-1995",
        "@ann at 6",
        "room 4512",
    ],
)
def test_leaves_dates_and_amounts(text):
    assert Mask().hide(text) == text


def test_the_cards_expiry_does_not_save_it():
    assert "4111" not in Mask().hide("4111 1111 1111 1111 12/27 123")
