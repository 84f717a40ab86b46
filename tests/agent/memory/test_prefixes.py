import pytest

from agent.memory.literal_search import find
from agent.memory.recall import Memory
from tests.agent.memory.helpers import add, small_talk

SAME_WORD = [
    ("مدرسة", "ذهبت إلى المدرسة"), ("مدرسة", "كنت بالمدرسة"), ("مدرسة", "هذا للمدرسة"), ("مدرسة", "بيت ومدرسة"),
    ("المدرسة", "هذه مدرسة جديدة"), ("والمدرسة", "كنت بالمدرسة"), ("بيت", "أنا في البيت"), ("البيت", "عندي بيت"),
    ("ميدان", "نلتقي في الميدان"), ("תערוכה", "ראיתי את התערוכה"), ("תערוכה", "הייתי בתערוכה"),
    ("תערוכה", "והתערוכה נסגרה"), ("התערוכה", "יש תערוכה חדשה"), ("לתערוכה", "ראיתי את התערוכה"), ("הבית", "אני בבית"),
    ("exposition", "j'ai vu l'exposition"), ("l’exposition", "une exposition"), ("école", "L’école est loin"),
    ("l'hôpital", "près d'hôpital"), ("ospedale", "sono all'ospedale"), ("dell'università", "vado all'università"),
    ("arriba", "el piso d'arriba"),
]  # fmt: skip
STRANGERS = [("anger", "I'm in danger"), ("earn", "we learn"), ("ماست", "یک الماس خریدم"), ("מלון", "יש בלון")]


@pytest.mark.parametrize(("query", "text"), SAME_WORD)
def test_a_word_is_found_behind_its_prefix(store, query, text):
    add(store, *small_talk(40), text, *small_talk(40))
    (hit,) = Memory(store).search(query, 1)
    assert (hit.message.text, hit.coverage) == (text, pytest.approx(1))
    assert [message.text for message in find(store, query)] == [text]


@pytest.mark.parametrize(("query", "text"), STRANGERS)
def test_a_first_letter_is_not_always_a_prefix(store, query, text):
    add(store, text)
    assert Memory(store).search(query) == find(store, query) == []


@pytest.mark.parametrize(("query", "text"), [("expos vu", "j'ai vu l'exposition"), ("תער", "ראיתי את התערוכה")])
def test_the_search_field_finds_its_start(store, query, text):
    add(store, text, "vu")
    assert [message.text for message in find(store, query)] == [text]
