import pytest

from agent.llm.hub import Hub
from agent.memory.embedder import prepare
from agent.persona.mood import Mood, after_turn
from agent.profile.emotion import EmotionReader, label, readable
from agent.profile.emotion_model import LABELS
from ingest.message import Message
from tests.agent.persona.chat_lines import chat_lines

CUED = {
    "joy": [
        "привет)))",
        "ахахах",
        "خخخ",
        "哈哈哈",
        "jajaja",
        "ok 😊",
        "❤️",
        "👍🏽",
        "thank you so much",
        "😂😭",
        "ладно :)",
    ],
    "sadness": ["ну вот((", "😢", "ok 😭", "I miss you so much", "мне грустно", "دلم برات تنگ شده", "ясно :("],
    "anger": ["😡", "I hate you", "ты меня бесишь", "ازت متنفرم"],
    "fear": ["😨", "I'm so scared", "мне страааашно", "می‌ترسم"],
    "surprise": ["😮", "wow, I can't believe it", "ничего себе"],
    "disgust": ["🤮", "that is disgusting", "фу, гадость"],
    "neutral": [
        "",
        "   ",
        "12:30",
        "буду в семь (или в восемь)",
        "1) хлеб\n2) молоко",
        "https://example.org/sad_(film)",
    ],
}


@pytest.fixture(scope="module")
def plain():
    return EmotionReader(None)


@pytest.fixture(scope="module")
def full():
    return EmotionReader(prepare(Hub()))


@pytest.fixture(params=["plain", pytest.param("full", marks=pytest.mark.models)])
def reader(request):
    return request.getfixturevalue(request.param)


def test_words_emoji_and_habits(reader):
    expected = {text: emotion for emotion, texts in CUED.items() for text in texts}
    assert dict(zip(expected, map(label, reader.read(list(expected))), strict=True)) == expected


def test_scores_cover_every_label_and_add_up(reader):
    assert reader.read([]) == []
    for scores in reader.read(["hello", "hello", "\ud83d", "(" * 100_000, "ха" * 50_000]):
        assert tuple(scores) == LABELS
        assert sum(scores.values()) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("text", ["я не боюсь", "нет, я не рад", "خوشحال نیستم", "我不害怕"])
def test_a_denied_feeling_is_not_read(plain, text):
    assert label(plain.read([text])[0]) in ("neutral", "sadness")


def test_capitals_add_heat(plain):
    quiet, loud = plain.read(["где ты ходишь", "ГДЕ ТЫ ХОДИШЬ"])
    assert loud["anger"] > quiet["anger"]


@pytest.mark.parametrize(
    ("said", "reply", "face"),
    [
        ("what time is the train?", "at six. are you coming?", "neutral"),
        ("ты где?", "в метро, а ты?", "neutral"),
        ("I miss you so much, I cried all night", "I love you, I'm here", "sadness"),
        ("I wish you were here", "me too", "sadness"),
        ("мне очень грустно без тебя", "я рядом", "sadness"),
        ("you're an idiot and I hate you", "ok", "anger"),
        ("I got the job!!", "congratulations!! so proud of you", "joy"),
    ],
)
def test_an_exchange_moves_the_face(reader, said, reply, face):
    assert after_turn(Mood(), *reader.read([said, reply]), now=0).emotion == face


def test_a_sticker_is_read_by_its_emoji(plain):
    sticker = Message("msg_1", "Ann", False, "", type="sticker", extra={"emoji": "😢"})
    assert label(plain.read([readable(sticker)])[0]) == "sadness"


@pytest.mark.models
@pytest.mark.parametrize("language", ["ru", "fa"])
def test_chat_in_other_languages(full, language):
    texts, expected = zip(*chat_lines(language), strict=True)
    right = sum(label(scores) == emotion for scores, emotion in zip(full.read(texts), expected, strict=True))
    assert right >= 0.7 * len(texts)
