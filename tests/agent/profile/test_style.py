import pytest

from agent.language.detection import languages_of
from agent.profile.style import learn_style
from tests.agent.memory.helpers import said
from tests.agent.replies.stage import messages_of


def style_of(chat, times=4):
    return learn_style(messages_of(chat.strip() + f"\n{chat.strip()}" * (times - 1)), "Tom Reed")


def test_a_casual_writer():
    style = style_of("> I don't know.\n< dont worry, goose\n< its sooo fine hahaha 😂")
    assert (style.burst, style.lower_case, style.emoji_share, style.endings) == (2, 1, 0.5, {"bare": 1})
    assert (style.emoji, style.laughter, style.pet_names) == (["😂"], ["hahaha"], ["goose"])
    assert set(style.spellings) == {"dont", "sooo"}
    assert "dont worry" in style.phrases
    assert (style.reply_seconds, style.language) == (20, "en")


def test_a_russian_writer():
    style = style_of("> Как дела?\n< Всё хорошо, солнышко))\n< Ну вот и славно...")
    assert (style.language, style.script, style.laughter, style.pet_names) == ("ru", "Cyrillic", ["))"], ["солнышко"])
    assert style.endings == {"bare": 0.5, "ellipsis": 0.5}


def test_a_persian_writer():
    style = style_of("> خوبی؟\n< آره عزیزم خخخخ\n< تو چطوری؟ دلم برات تنگ شده")
    assert (style.language, style.laughter, style.pet_names) == ("fa", ["خخخخ"], ["عزیزم"])
    assert style.endings["bare"] == 1


def test_a_chinese_writer():
    style = style_of("> 你在哪\n< 宝贝，没问题哈哈哈。")
    assert (style.language, style.laughter, style.pet_names, style.endings) == ("zh", ["哈哈哈"], ["宝贝"], {"stop": 1})
    assert "没问题" in style.phrases


def test_only_their_own_real_words_count():
    noise = [said("NEWS!", forwarded_from="Wire"), said("GIF!", via_bot="@gif"), said("Made!", generated=True)]
    style = learn_style([said("hey"), *noise, said("Pinned!", kind="service")], "Tom")
    assert (style.messages, style.lower_case) == (1, 1)


@pytest.mark.parametrize(
    ("texts", "codes"),
    [
        (["hola, qué tal estás hoy? yo muy bien"] * 9, ["es"]),
        (["привіт, як у тебе справи сьогодні?"] * 9, ["uk"]),
        (["ну что, идём сегодня гулять вечером?"] * 9 + ["sure, see you there later"] * 6, ["ru", "en"]),
        (["ok"], ["en"]),
        (["👍"], ["en"]),
    ],
)
def test_languages(texts, codes):
    assert languages_of(texts) == codes
