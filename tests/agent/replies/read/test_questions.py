import pytest

from agent.profile.emotion import EmotionReader
from agent.replies.read.questions import past_question
from agent.replies.read.reader import MessageReader


@pytest.mark.parametrize(
    "text",
    [
        "Do you remember the lighthouse?",
        "remember when we got lost",
        "I miss you. Where did we go for my birthday?",
        "what's my dog called",
        "What was the name of your first teacher?",
        "Do you have a brother?",
        "tell me about your sister",
        "Have you ever been to Peru?",
        "How are you today? Where did you grow up?",
        "How was your day? Did you ever live in Leeds?",
        "How are you today? Did we go to Whitby together?",
        "I cooked today. Did you study in Paris?",
        "Who said that the cake was dry?",
        "Как прошёл день? Где ты училась?",
        "Помнишь нашу поездку?",
        "Куда мы ездили летом?",
        "Как зовут мою сестру?",
        "یادته رفتیم شمال؟",
        "اسم خواهرم چیه؟",
        "你还记得我的生日吗",
        "我们去年去了哪里？",
    ],
)
def test_a_question_about_the_past(text):
    assert past_question(text)


@pytest.mark.parametrize(
    "text",
    [
        "How are you?",
        "was it my fault?",
        "did you ever love me?",
        "what do I do without you?",
        "what a day I had",
        "how was work?",
        "tell me about your day",
        "ты меня простила?",
        "ты поела?",
        "دوستم داری؟",
        "你吃饭了吗？",
        "我会永远记得你",
        "how was your day?",
        "What did you do today?",
        "What do you think of my idea?",
        "what are your plans for tonight?",
        "I remember the lighthouse.",
        "remember to buy milk",
        "Can I tell you something?",
        "How was your day? Did you go to the market?",
        "Did you do anything nice?",
        "Who said I was sad?",
        "who knew you liked jazz?",
        "Как прошёл день? Ходила на рынок?",
        "Кто сказал, что я устал?",
        "امروز چطور بود؟ رفتی بازار؟",
        "کی گفته من ناراحت بودم؟",
        "¿Quién dijo que estaba triste?",
        "why did you have to go",
        "were you happy with me?",
        "did you get my message?",
        "what do I wear to the wedding",
        "When I get tired I swim on my back.",
        "зачем ты меня оставил",
        "что бы ты выбрала?",
        "ты уже проснулась?",
        "какой кошмар, ну и день у тебя",
        "چرا رفتی",
        "بیدار شدی؟",
        "Как дела?",
        "Что делала сегодня?",
        "چه خبر؟",
        "你今天怎么样？",
    ],
)
def test_small_talk(text):
    assert past_question(text) is None


@pytest.mark.parametrize("text", ["where did you go, I miss my best friend", "چند ساله ندیدمت، دوریت سخته"])
def test_a_cry_of_longing_asks_for_no_memory(text):
    assert past_question(text)
    assert MessageReader(EmotionReader(None), None).read(text).past is None


@pytest.mark.parametrize("text", ["I miss you so much. Where did we go that summer?", "remember how I missed you?"])
def test_a_question_beside_longing_still_does(text):
    assert MessageReader(EmotionReader(None), None).read(text).past


def test_a_favourite_needs_evidence_of_its_own_unlike_a_list_of_hobbies():
    asked = ("What is your favourite film?", "какой твой любимый фильм?", "what are your hobbies?")
    assert [past_question(text).open for text in asked] == [False, False, True]
