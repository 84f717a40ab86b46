"""A fact is read with its whole message, its neighbours, and what was said later."""

import json
from datetime import date, datetime, timedelta
from threading import Event

import pytest

from agent.chat.live_chat import LiveChat
from agent.profile.facts.deletion_markers import fingerprint
from agent.profile.facts.extraction import FACTS_READ, ask_for_facts, learn_facts
from agent.profile.facts.known import add_fact, delete_fact, facts_of, relevant_facts
from agent.profile.facts.statements import statements
from agent.storage.facts import FactRow
from tests.agent.profile.people import Scripted, add_real, add_talk, lines

NOT_MEANT = [
    "I live in Rome. (Not really!)", "I live in Rome. No I don't.", "I live in Rome. Haha, no.",
    "I adopted a parrot. What a strange dream!", "I adopted a parrot. At least, I did in my dream.",
    "Say we won the lottery. We moved to Spain.", "Я завела попугая. Это мне приснилось",
    "我养了一只鹦鹉。这是我做的梦。", "I live in Buckingham Palace. Only kidding!", "I live in Narnia! jk",
    "I live in Rome. Haha, just joking", "I work as a spy. Not really.", "I moved to Hawaii. I wish!",
    "I work as a spy.\nThat was a joke", "I live in Paris. April fools!", "I'm a doctor. Ok, that's not true.",
    "I live in Rome, just joking", "I moved to Mars. Then I woke up.", "I adopted a parrot. It was all a dream.",
    "I work as a spy. I lied.", "I live in Rome. Sorry, wrong chat", "I had the oddest dream. I adopted a parrot.",
    "I work as a spy /s", "Last night I dreamt of you. We moved to Lisbon. I got a cat.",
    "Imagine this. I live in Rome.", "Let's pretend. I work as a pirate.", "Suppose we win. We moved to Nice.",
    "Once upon a time. I live in Camelot.", "Here's the start of my story. I live in Gondor.",
    "In my dream, I live in Rome", "I work as a spy. Or do I? 😜", "What if it all went well? I work as a pilot.",
    "Had a nightmare. I work at the morgue.", "Я живу в Кремле. Шучу!", "Я работаю шпионом. Да ладно, пошутила",
    "Мне приснился странный сон. Я завела попугая.", "Представь. Я живу в Париже.",
    "Я живу в Париже. А потом я проснулась.", "Я живу в Париже. Шутка)))", "تو پاریس زندگی می‌کنم. شوخی کردم!",
    "دیشب خواب عجیبی دیدم. یه طوطی دارم.", "فرض کن. تو پاریس زندگی می‌کنم.", "我住在故宫。开玩笑的！",
    "我昨晚做了个奇怪的梦。我养了一只鹦鹉。", "我住在巴黎。骗你的", "想象一下。我住在巴黎。",
]  # fmt: skip
NOT_THEIRS = [
    "Carol wrote to me\nI work as a pilot now.", "Оля написала\nЯ работаю врачом",
    "Here is what Carol wrote to me:\nI work as a pilot now.", "Carol says:\n\nHi all! I work as a pilot now.",
    "> I work as a pilot now.\nCan you believe her", "Carol: I work as a pilot now.", "From Carol:\nI moved to Oslo",
    "Carol, [01.03.2022 10:00]\nI work as a pilot now.", "[01/03/22, 10:00:05] Carol: hi\nI work as a pilot now.",
    "01/03/2022, 10:00 - Carol: hi. I work as a pilot now.", 'She wrote "Hello. I work as a pilot now. Love you."',
    "Her card read ‘Hello. I work as a pilot now. Come and visit.’", "Look what Carol sent me\nI moved to Oslo",
    "Got this from Carol. I moved to Oslo.", "---------- Forwarded message ---------\nI work as a pilot now.",
    "I work as a pilot now. That's what Carol wrote.", "Carol texted me this\nI moved to Oslo",
    "This just came in from my old friend Carol:\nI moved to Oslo",
    "I got a letter from Carol today:\nI moved to Oslo",
    "My sister just texted me.\n\n“I moved to Oslo.\nI work as a pilot.”", "Вот что написала Оля:\nЯ работаю врачом.",
    "Оля пишет: «Привет. Я живу в Сочи. Приезжай»", "Оля: я живу в Сочи",
    "Смотри, что мне Оля прислала\nЯ живу в Сочи", "مریم برام نوشته:\nتو شیراز زندگی می‌کنم",
    "مریم: تو شیراز زندگی می‌کنم", "小王给我发的：\n我在银行工作。", "她写道：“你好。我住在成都。再见。”",
    "小王：我住在成都",
]  # fmt: skip
MEANT = [
    "I moved to York. No kidding!", "I moved to York. I'm not joking.", "I moved to York. It's a dream come true!",
    "Big news: I moved to York", "Guess what:\nI moved to York", "Long story short, I moved to York",
    "I live in Narnia. Just kidding! I moved to York", "I had an odd dream. Anyway, I moved to York",
    "I moved to York. I had an odd dream last night.", "I moved to York. Carol wrote: good luck",
    "> where are you now?\nI moved to York", "Can you imagine? I moved to York", "Hi :)\nI moved to York",
    "I moved to York. Do I like it? Not really.", "As I said before: hello. I moved to York",
    "At 10:30 it was done. I moved to York", 'I read "Emma" again. I moved to York',
    "Carol wrote to me. I moved to York, you know.", "Sweet dreams! I moved to York",
    "I have something to tell you: I moved to York", "I moved to York. Are you kidding me about the rent?",
    "The move was a nightmare. I moved to York", "I moved to York. Dad keeps joking about it.",
    "I can imagine. I moved to York", "It's a great story. I moved to York", "Got my dream job. I moved to York",
    "I moved to York. I love the girls' school. It's the kids' choice.", "Я живу в Казани. Не шучу!",
    "Новость: я живу в Казани", "Представляешь? Я живу в Казани", "تو شیراز زندگی می‌کنم. شوخی نمی‌کنم",
    "我住在成都。没开玩笑", "好消息：我搬到成都了",
]  # fmt: skip
SUPERSEDED = [
    ("I'm a vegetarian", "Not a vegetarian any more!"), ("I hate olives", "I like olives now"),
    ("I have a cat named Tom", "We gave Tom away"), ("У меня есть кот", "У меня больше нет кота"),
    ("My favourite colour is blue", "My current favourite is green"),
    ("I'm a vegetarian", "I'm not a vegetarian any more"), ("I'm vegan", "I'm no longer vegan"),
    ("I'm a vegetarian", "I eat meat again"), ("I'm a vegetarian", "I used to be a vegetarian"),
    ("I live in Whitby", "I don't live in Whitby anymore"), ("I live in Whitby", "We left Whitby last year"),
    ("We moved to Whitby", "I no longer live in Whitby"), ("I live in Whitby", "I don't live there any more"),
    ("I live in Whitby", "I used to live in Whitby"), ("I live in Whitby", "I've moved away from Whitby"),
    ("I work at the bank", "I quit my job"), ("I work at the bank", "I left the bank"),
    ("I'm a nurse", "I was laid off"), ("I'm a nurse", "I used to be a nurse at the clinic"),
    ("I'm a teacher", "I quit teaching"), ("I work as a pilot", "I'm no longer a pilot"),
    ("I work at the bank", "I don't work at the bank any longer"),
    ("I work at the bank", "I stopped working at the bank in May"), ("I study law", "I dropped out"),
    ("I study law", "I'm not studying law any more"), ("I'm allergic to nuts", "I'm not allergic to nuts any more"),
    ("I love olives", "I've gone off olives"), ("I love olives", "I don't like olives any more"),
    ("I hate olives", "I used to hate olives"), ("I hate olives", "I love olives now"),
    ("I love tea", "I don't like tea"), ("I play the piano", "I gave up the piano"),
    ("I play tennis", "I don't play tennis any more, my knee is bad"), ("I have a horse", "We sold the horse"),
    ("I have a dog", "I don't have a dog any more"), ("I have a dog", "My dog died"),
    ("My wife is called Ann", "My wife is called Beth"),
    ("My favourite book is Emma", "My current favourite book is Dune"),
    ("My favourite film is Up", "My new favorite movie is Jaws"),
    ("My favourite book is Emma", "My favourite book at the moment is Dune"),
    ("My favourite book is Emma", "Dune is my favourite book now"),
    ("My favourite book is Emma", "Emma is no longer my favourite book"),
    ("Я вегетарианка", "Я больше не вегетарианка"), ("Я живу в Казани", "Я больше не живу в Казани"),
    ("Я живу в Казани", "Мы уехали из Казани"), ("Я живу в Казани", "Раньше я жила в Казани"),
    ("Я работаю врачом", "Я уволилась"), ("Я работаю врачом", "Я уже не работаю врачом"),
    ("Я люблю кофе", "Я разлюбила кофе"), ("Я играю на гитаре", "Я бросил играть на гитаре"),
    ("У меня аллергия на орехи", "У меня больше нет аллергии на орехи"),
    ("Мой любимый цвет — синий", "Мой новый любимый цвет — красный"), ("گیاهخوارم", "دیگه گیاهخوار نیستم"),
    ("تو شیراز زندگی می‌کنم", "دیگه تو شیراز زندگی نمی‌کنم"), ("تو شیراز زندگی می‌کنم", "قبلا تو شیراز زندگی می‌کردم"),
    ("توی یه بانک کار می کنم", "استعفا دادم"), ("به گردو حساسیت دارم", "دیگه به گردو حساسیت ندارم"),
    ("یه گربه دارم", "دیگه گربه ندارم"), ("غذای مورد علاقه‌ام قیمه است", "غذای مورد علاقه جدیدم کباب است"),
    ("我吃素", "我不再吃素了"), ("我住在杭州", "我已经不住在杭州了"), ("我住在杭州", "我以前住在杭州"),
    ("我在银行工作", "我辞职了"), ("我在银行工作", "我不在银行工作了"), ("我对花生过敏", "我对花生不过敏了"),
    ("我很喜欢爬山", "我不再喜欢爬山了"), ("我最喜欢的颜色是蓝色", "我现在最喜欢的颜色是红色"),
]  # fmt: skip
UNTOUCHED = [
    ("I live in York", "I used to live in Leeds"), ("I live in York", "I left the keys at home"),
    ("I live in York", "I left York at 6"), ("I live in York", "I just left York"),
    ("I was born in Leeds", "I left Leeds"), ("I live in York", "I don't go to York market any more"),
    ("I live in York with my cat", "I sold my cat"), ("I live in York", "Carol doesn't live in York any more"),
    ("I live in York", "I don't like York"), ("I work at the bank", "I don't work Fridays any more"),
    ("I work at the bank", "I left work"), ("I work at the bank", "I might quit my job"),
    ("I work at the bank", "I quit my job. Just kidding"), ("I work at the bank", "I quit smoking"),
    ("I work at the bank", "I don't work at the bank on Fridays"), ("I live in York", "I'm used to York now"),
    ("I work at the bank", "I don't work at the bank this week"), ("I love olives", "I used to hate olives"),
    ("I love olives", "I don't like it any more"), ("I have a dog", "I used to walk the dog"),
    ("My favourite book is Dune", "Emma is no longer my favourite book"), ("Я живу в Казани", "Раньше я жила в Омске"),
    ("Я живу в Казани", "Оля больше не живёт в Казани"), ("Я работаю врачом", "Оля уволилась"),
    ("Я вегетарианка", "Она больше не вегетарианка"), ("تو شیراز زندگی می‌کنم", "دیگه شیراز نمیرم"),
    ("我住在杭州", "我以前住在苏州"), ("我在银行工作", "我朋友辞职了"),
]  # fmt: skip
ADDED = [
    ("My son is called Tom", "My son is called Ben"), ("My son's name is Tom", "My other son is called ben"),
    ("I have a son called Tom", "I have a son called Ben"), ("I have a son, Tom", "I have another son, Ben"),
    ("We adopted a dog named Rex", "We got a dog named Max"), ("I have an older sister", "I have a little sister"),
    ("Моего сына зовут Петя", "Моего младшего сына зовут Ваня"), ("اسم پسرم علیه", "اسم پسر دومم رضاست"),
    ("我儿子叫小明", "我的小儿子叫小刚"), ("My favourite book is Emma", "My current favourite film is Up"),
]  # fmt: skip


def texts(persona):
    return [fact.text for fact in facts_of(persona)]


def learned(persona, *said, **when):
    messages = add_real(persona, lines(*said, **when))
    learn_facts(persona)
    return messages


def drawn(persona, said, *facts, topic="other", quote=None):
    claims = [{"message": 1, "quote": quote or said, "topic": topic, "fact": fact} for fact in facts]
    model = Scripted({"lasting facts": "\n".join(map(json.dumps, claims))})
    ask_for_facts(persona, add_real(persona, lines(said)), model, Event())
    return texts(persona)


@pytest.mark.parametrize("text", NOT_MEANT + NOT_THEIRS)
def test_what_is_not_meant_or_not_theirs_states_nothing(text):
    assert list(statements(text)) == []


@pytest.mark.parametrize("text", MEANT)
def test_what_only_looks_so_still_counts(text):
    assert [found.topic for found in statements(text)] == ["home"]


def test_a_block_quotation_is_not_theirs(persona):
    (message,) = lines("I work as a pilot\nI live in Hull")
    message.extra["entities"] = [{"type": "blockquote", "start": 0, "length": 17}]
    add_real(persona, [message])
    learn_facts(persona)
    assert texts(persona) == ["I live in Hull"]


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize(
    ("talk", "stands"),
    [
        (["I live in Narnia", "just kidding"], False),
        (["I live in Narnia", "> what??", "haha no, only joking"], False),
        (["I live in Narnia", "not really"], False),
        (["Я живу в Кремле", "> что?", "да шучу я"], False),
        (["تو پاریس زندگی می‌کنم", "شوخی کردم"], False),
        (["我住在故宫", "哈哈开玩笑的"], False),
        (["I had the oddest dream", "> tell me", "I live in Narnia"], False),
        (["Carol wrote to me:", "I live in Narnia"], False),
        (["I live in Hull", "> just kidding"], True),
        (["I live in Hull", "> do you like it?", "not really"], True),
        (["I live in Hull", "you smell", "just kidding"], True),
        (["I live in Hull", "and I own the moon, just kidding"], True),
        (["I live in Hull", "no kidding"], True),
        (["> I had the oddest dream", "I live in Hull"], True),
    ],
)
def test_the_senders_neighbouring_messages_count(persona, talk, stands, at_once):
    learned(persona, "I live in Whitby", start=datetime(2020, 1, 1))
    for part in [talk] if at_once else [[each] for each in talk]:
        learned(persona, *part)
    assert texts(persona) == ["I live in Hull" if stands else "I live in Whitby"]


def test_a_fact_returns_when_its_retraction_is_deleted(persona):
    *_, retraction = add_talk(persona, "> I live in Hull", "Really?", "> just kidding")
    learn_facts(persona)
    assert texts(persona) == []
    LiveChat(persona.store).delete(retraction.id)
    learn_facts(persona)
    assert texts(persona) == ["I live in Hull"]


@pytest.mark.parametrize(("old", "new"), SUPERSEDED)
def test_the_later_word_wins(persona, old, new):
    learned(persona, old)
    assert texts(persona) == [old]
    learned(persona, new)
    assert texts(persona) == [new]


@pytest.mark.parametrize(("old", "new"), UNTOUCHED)
def test_an_ending_of_something_else_changes_nothing(persona, old, new):
    learned(persona, old, new)
    assert texts(persona) == [old]


def test_a_current_favourite_of_no_kind_leaves_another_days_alone(persona):
    said = ["My favourite book is Emma", "My current favourite is oolong"]
    learned(persona, *said, step=timedelta(days=9))
    assert texts(persona) == said[::-1]


def test_the_index_finds_them_in_a_long_chat(persona):
    said = [text for pair in SUPERSEDED + ADDED for text in pair]
    learned(persona, *said, *["so anyway"] * 1100)
    assert {row.text for row in persona.store.facts.all()} == set(said)


@pytest.mark.parametrize(("first", "second"), ADDED)
@pytest.mark.parametrize("typed", [False, True])
def test_a_second_of_a_kind_adds_to_the_first(persona, first, second, typed):
    for text in (first, second):
        add_fact(persona, text, mine=False) if typed else learned(persona, text)
    assert texts(persona) == [second, first]


@pytest.mark.parametrize(
    ("old", "typed"),
    [
        ("I'm a vegetarian", "I'm not a vegetarian any more"),
        ("I'm a vegetarian", "No longer a vegetarian"),
        ("I live in Whitby", "Ann doesn't live in Whitby any more"),
        ("I live in Whitby", "She lives in York"),
        ("My favourite book is Emma", "Her current favourite book is Dune"),
        ("Я живу в Казани", "Она больше не живёт в Казани"),
        ("گیاهخوارم", "دیگه گیاهخوار نیست"),
        ("我吃素", "她不再吃素了"),
    ],
)
def test_a_typed_fact_supersedes_too(persona, old, typed):
    learned(persona, old)
    add_fact(persona, typed, mine=False)
    assert texts(persona) == [typed]


def test_a_typed_fact_is_shown_though_it_ends_nothing_or_is_about_another(persona):
    learned(persona, "I live in Whitby")
    for text in ("I quit smoking", "Tom lives in York"):
        add_fact(persona, text, mine=False)
    assert texts(persona) == ["Tom lives in York", "I quit smoking", "I live in Whitby"]


def test_an_ending_is_found_cut_off_and_deleted_like_its_fact(persona):
    learned(persona, "I live in Whitby", "We left Whitby", step=timedelta(days=365))
    assert [fact.text for fact in relevant_facts(persona, "where do you live?", 3)] == ["We left Whitby"]
    persona.as_of = date(2022, 6, 1)
    assert texts(persona) == ["I live in Whitby"]
    persona.as_of = None
    delete_fact(persona, facts_of(persona)[0].key)
    del persona.store.state[FACTS_READ]
    learn_facts(persona)
    assert texts(persona) == []


@pytest.mark.parametrize(
    ("said", "quote", "fact"),
    [
        ("My neighbour Jack hates rugby", "hates rugby", "Ann hates rugby"),
        ("My neighbour Jack hates rugby", None, "Ann hates rugby."),
        ("My neighbour, Jack, really hates rugby", None, "Ann hates rugby"),
        ("I love tennis but Jack hates rugby", None, "Ann hates rugby"),
        ("i bet jack hates rugby", None, "Ann hates rugby"),
        ("Jack is next door and hated rugby at school", None, "Ann hated rugby at school"),
        ("My sister's husband is a vicar in Hull", None, "Ann's sister is a vicar in Hull"),
        ("You grow lovely roses", None, "Ann grows roses"),
        ("Jack and his wife keep bees", None, "Ann keeps bees"),
        ("I grow lovely roses", None, "Sam grows lovely roses"),
        ("I won't eat oysters", None, "Ann eats oysters"),
        ("I won't eat oysters", "eat oysters", "Ann will eat oysters"),
        ("I haven't kept bees", None, "Ann kept bees"),
        ("I won't eat oysters but I eat mussels", None, "Ann won't eat mussels"),
        ("I used to smoke cigars", None, "Ann smokes cigars"),
        ("I want to keep bees", None, "Ann keeps bees"),
        ("Do I keep bees?", None, "Ann keeps bees"),
        ("I keep bees on the moon. Only kidding!", "I keep bees", "Ann keeps bees"),
        ("Carol wrote:\nI keep bees", "I keep bees", "Ann keeps bees"),
        ("Мой сосед Иван ненавидит регби", None, "Ann ненавидит регби"),
        ("Регби ненавидит мой сосед", None, "Ann ненавидит регби"),
        ("Я не ем устрицы и мидии", "ем устрицы и мидии", "Ann ест устрицы и мидии"),
        ("همسایه‌ام جک از راگبی متنفره", None, "Ann از راگبی متنفره"),
        ("ماهی دودی شمال نمی‌خورم", "ماهی دودی شمال", "Ann ماهی دودی شمال می‌خورد"),
        ("我邻居杰克讨厌橄榄球", None, "Ann讨厌橄榄球"),
        ("我不吃生蚝", "吃生蚝", "Ann吃生蚝"),
    ],
)
def test_a_model_may_not_change_the_person_or_the_sense(persona, said, quote, fact):
    assert drawn(persona, said, fact, quote=quote) == []


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("My neighbour Jack hates rugby", "Ann's neighbour Jack hates rugby"),
        ("Jack loves tennis but I hate rugby", "Ann hates rugby"),
        ("Jack and I keep bees", "Ann keeps bees"),
        ("I won't eat oysters", "Ann won't eat oysters"),
        ("I don't eat oysters", "Ann does not eat oysters"),
        ("I can't swim, but I row on Sundays", "Ann rows on Sundays"),
        ("Finally passed my driving test", "Ann passed her driving test"),
        ("I used to smoke cigars", "Ann used to smoke cigars"),
        ("My knee is bad again, and I need a stick", "Ann needs a stick"),
        ("I think it's grand. I sing in the church choir", "Ann sings in the church choir"),
        ("Я развожу пчёл на даче", "Ann разводит пчёл на даче"),
        ("Мой сосед Иван ненавидит регби", "Сосед Ann Иван ненавидит регби"),
        ("هر جمعه کوه دماوند می‌رم", "Ann هر جمعه کوه دماوند می‌رود"),
        ("我讨厌橄榄球", "Ann讨厌橄榄球"),
    ],
)
def test_a_faithful_fact_from_a_model_is_kept(persona, said, fact):
    assert drawn(persona, said, fact) == [fact]


def test_a_models_facts_add_up_and_can_be_ended(persona):
    drawn(persona, "I keep bees", "Ann keeps bees", topic="hobby")
    assert drawn(persona, "I knit socks", "Ann knits socks", topic="hobby") == ["Ann knits socks", "Ann keeps bees"]
    learned(persona, "I don't keep bees any more")
    assert texts(persona) == ["I don't keep bees any more", "Ann knits socks"]


def test_facts_of_a_released_version_are_read_again(persona):
    said = ["I live in Whitby", "I live in Narnia. Only kidding!", "Jack hates rugby", "I keep bees", "I hate olives"]
    home, joke, rugby, bees, olives = add_real(persona, lines(*said))
    store = persona.store
    for topic, text, source, origin in [
        ("home", "I live in Whitby", home, "pattern"),
        ("home", "I live in Narnia.", joke, "pattern"),
        ("sport", "Ann hates rugby", rugby, "model"),
        ("bees", "Ann keeps bees", bees, "model"),
    ]:
        store.facts.add(FactRow(False, topic, text, source.timestamp, (source.key,), origin))
    store.facts.add(FactRow(False, "taste:oliv", fingerprint(olives.text), None, (olives.key,), "pattern", True))
    for topic, text in [("relative:son", "My son is called Tom"), ("relative:son", "My son is called Ben")]:
        store.facts.add(FactRow(False, topic, text, "2024-01-01 10:00:00", (), "user"))
    store.facts.add(FactRow(False, "work", "Was a midwife", "2024-01-02 10:00:00", (), "user"))
    store.state[FACTS_READ] = {"version": [olives.key, 0], "anchor": home.key, "mine": False}
    learn_facts(persona)
    typed = ["Was a midwife", "My son is called Ben", "My son is called Tom"]
    assert texts(persona) == [*typed, "Ann keeps bees", "I live in Whitby"]
    assert facts_of(persona)[-1].key == 1
