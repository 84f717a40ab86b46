import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.language.masking import Mask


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


# A bar parts messages, and braces mark what must not be left. Every value is made up.
SECRETS = Path(__file__).with_name("secrets.txt").read_text("utf-8")
ORDINARY = """
I forgot my password again | oh no | had to call the bank
the password is wrong
what's the password? | it's on the fridge
password doesn't work
I learned to code in 2019 | that took 3 years
the dress code is smart, come at 7pm
my zip code is 90210
I hope I pass the exam
the key is under the mat | ok, be there in 20min
how much was it? | 1500
when was that? | 2019
COVID-19 ruined the mid-2020s
https://www.youtube.com/watch?v=dQw4w9WgXcQ
https://example.org/news/2023/05/12/ten-ways-to-grow-plums-in-2023
see IMG_2041.jpg
я опять забыла пароль | ну ты даёшь
пароль не подходит
ключ под ковриком, буду в 18:30
رمز موفقیت تلاشه
کدوم فیلم؟ | ساعت ۸ میام
"""


def hidden(conversation):
    mask = Mask()
    return " | ".join(mask.hide(text) for text in re.sub("[{}]", "", conversation).split(" | "))


@pytest.mark.parametrize("conversation", SECRETS.strip().splitlines())
def test_secrets_are_hidden_as_people_type_them(conversation):
    left = re.sub(r"\[\w+ \d+\]", " ", hidden(conversation))
    secret = " ".join(re.findall("{(.*?)}", conversation))
    assert not set(re.findall(r"\w+", secret)) & set(re.findall(r"\w+", left))


@pytest.mark.parametrize("conversation", ORDINARY.strip().splitlines())
def test_ordinary_talk_stays(conversation):
    assert hidden(conversation) == conversation


def test_the_words_around_a_secret_stay():
    assert hidden("the wifi password is plum77 and dinner is at 7, pin 4821.") == (
        "the wifi password is [password 1] and dinner is at 7, pin [code 2]."
    )


def test_a_prompt_hides_an_answer_behind_its_speaker_and_a_secret_recalled_before_its_question():
    turns = [
        'Ann wrote on 3 May 2023: "use 77plum"',
        "what's the password?",
        'Today is Monday 1 May 2028.\nTom: "pear"',
    ]
    assert Mask().hide_all([*turns, "1. Ann: hi\n2. Tom: pin?\n3. Ann: 77plum"]) == [
        'Ann wrote on 3 May 2023: "use [code 2]"',
        "what's the password?",
        'Today is Monday 1 May 2028.\nTom: "[password 1]"',
        "1. Ann: hi\n2. Tom: pin?\n3. Ann: [code 2]",
    ]


@given(st.lists(st.sampled_from(["pin ", "пароль ", "رمز ", "is ", "\n", "İ", "۴", "12", '"']) | st.text(max_size=4)))
def test_any_text_comes_back_whole(pieces):
    mask, text = Mask(usernames=True), "".join(pieces)
    assert mask.restore(mask.hide(text)) == text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("ask @ann_lee at https://t.me/ann_lee or wa.me/15551234", "ask [username 1] at [username 2] or [username 3]"),
        ("加我@alice_wong，群在这T.me/joinchat/AbC好", "加我[username 1]，群在这[username 2]好"),
        ("@john.smith. chat.whatsapp.com/Ab1 иван@mail.ru", "[username 1]. [username 2] [email 3]"),
        ("meet @ 6:30 on 12.05.2023", "meet @ 6:30 on 12.05.2023"),
    ],
)
def test_files_lose_usernames_too(text, left):
    assert Mask(usernames=True).hide(text) == left
