from dataclasses import replace

import pytest

from agent.persona.care import Care
from agent.replies import log
from agent.training.course import course_for, tokens_of
from ingest.errors import UserError
from tests.agent.training.school import made_up_export


def course_of(school, export=None):
    persona = school.enrol(export)
    return course_for(persona, school.session.user(persona.id))


def test_a_test_text_is_the_prompt_of_a_reply_and_then_the_answer(school):
    course = course_of(school)
    piece = course.unseen[0]
    *before, answer = course.test_text(piece)
    brief = course.before_last_answer(piece)
    assert "".join(part.text for part in before) == log.whole(brief) + "Morag Tull:"
    assert (answer.text, answer.theirs) == (f" {piece.messages[-1].text}\n", True)


def test_a_lesson_differs_from_it_only_by_having_one_example(school):
    course = course_of(school)
    [lesson], full = course.lesson_texts(course.lessons[:1]), course.test_text(course.lessons[0])
    about, example, rest = lesson[0].text.split("\n\n")
    assert (about, rest, lesson[1:]) == (*full[0].text.split("\n\n")[::2], full[1:])
    assert [line.split(":")[0] for line in example.splitlines()] == ["Tom Reyl", "Morag Tull"]


def test_only_the_partners_tokens_are_learned(school):
    course = course_of(school)
    piece = course.lessons[0]
    tokens, spans = tokens_of(course.lesson_texts([piece])[0], lambda text, first: list(text.encode()))
    learned = [bytes(tokens[span.start : span.stop]).decode() for span in spans]
    assert learned == [f" {message.text}\n" for message in piece.messages if not message.mine]


def test_unseen_conversations_are_in_no_lesson_and_no_example(school):
    export = made_up_export()
    export["messages"][-3]["text"] = "a secret about the lighthouse"
    course = course_of(school, export)
    assert "lighthouse" not in str(course.lesson_texts(course.lessons)) + log.head(course.brief)
    assert "lighthouse" in str(course.test_text(course.unseen[-1]))


def test_links_contact_details_and_avoided_topics_are_not_learned(school):
    export = made_up_export()
    for index, text in ((1, "see https://example.org/x"), (3, "ring 07700 900123"), (5, "about the hospital")):
        export["messages"][index]["text"] = text
    persona = school.enrol(export)
    persona.care = replace(Care(), avoid=("hospital",))
    course = course_for(persona, school.session.user(persona.id))
    [parts] = course.lesson_texts(course.lessons[:1])
    assert [part.text.strip() for part in parts if part.theirs] == [export["messages"][n]["text"] for n in (7, 9)]
    assert "900123" not in str(parts)
    assert "hospital" not in str(parts)


def test_too_few_messages_are_counted_for_the_user(school):
    with pytest.raises(UserError, match=r"Morag Tull has 50 written messages .* at least 100"):
        course_of(school, made_up_export(days=10))
