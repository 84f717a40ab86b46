from contextlib import closing
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from agent.llm.builtin import BuiltinProvider
from agent.llm.server import Server
from agent.persona.profile import Care
from agent.persona.turns import moment
from agent.replies.recall.recaller import RecallResult
from agent.training.examples import examples_for
from ingest.common.errors import UserError
from ingest.message import Message
from tests.agent.llm.tiny import tiny_gguf
from tests.agent.replies.stage import Scripted
from tests.agent.training.school import made_up_export


def examples_of(school, export=None):
    persona = school.enrol(export)
    return examples_for(persona, school.session.user(persona.id))


def test_a_test_text_is_the_prompt_of_a_reply_and_then_the_answer(school):
    persona = school.enrol()
    examples = examples_for(persona, school.session.user(persona.id))
    piece, model = examples.held_out[0], Scripted("aye")
    history = [Message("", m.sender, m.mine, m.text, m.timestamp) for m in piece.messages[:-1]]
    responder = replace(school.session.responder(persona.id), provider=model, corpus=examples.context.corpus)
    responder.rng, responder.clock = Random(piece.messages[0].id), lambda: moment(piece.messages[-1])
    responder.recaller.recall = lambda *_: RecallResult()
    responder.reply(history, Event())
    text, sent = examples.test_example(piece), model.prompts[0]
    assert (text.prompt.system, text.prompt.turns, text.answer) == (sent.system, sent.turns, piece.messages[-1].text)


def test_a_lesson_differs_from_it_only_by_having_one_example(school):
    examples = examples_of(school)
    [example], full = examples.training_examples(examples.training[:1]), examples.test_example(examples.training[0])
    assert ["long ago" in turn.text for turn in example.prompt.turns[:3]] == [True, False, False]
    assert (example.prompt.system, example.targets) == (full.prompt.system, full.targets)
    assert example.prompt.turns[2:] == full.prompt.turns[2 - len(example.prompt.turns) :]


def test_only_the_partners_tokens_are_learned_each_with_its_end(school, tmp_path):
    examples, (path, tokenizer) = examples_of(school), tiny_gguf(tmp_path / "tiny")
    piece = examples.training[0]
    with closing(BuiltinProvider(Server(path, 1), "tiny", False)) as model:
        tokens, spans = examples.training_examples([piece])[0].tokens(model.engine)
    learned = [tokenizer.decode(tokens[span.start : span.stop], skip_special_tokens=False) for span in spans]
    assert learned == [f"{message.text}<|im_end|>" for message in piece.messages if not message.mine]


def test_unseen_conversations_are_in_no_lesson_and_no_example(school):
    export = made_up_export()
    export["messages"][-3]["text"] = "a secret about the lighthouse"
    examples = examples_of(school, export)
    assert "lighthouse" not in str(examples.training_examples(examples.training)) + str(examples.context.examples)
    assert "lighthouse" in str(examples.test_example(examples.held_out[-1]))


def test_links_contact_details_and_avoided_topics_are_not_learned(school):
    export = made_up_export()
    for index, text in ((1, "see https://example.org/x"), (3, "ring 07700 900123"), (5, "about the hospital")):
        export["messages"][index]["text"] = text
    persona = school.enrol(export)
    persona.care = replace(Care(), avoid=("hospital",))
    examples = examples_for(persona, school.session.user(persona.id))
    [example] = examples.training_examples(examples.training[:1])
    assert example.targets == [export["messages"][n]["text"] for n in (7, 9)]
    assert "900123" not in str(example)
    assert "hospital" not in str(example)


def test_too_few_messages_are_counted_for_the_user(school):
    with pytest.raises(UserError, match=r"Morag Tull has 50 written messages .* at least 100"):
        examples_of(school, made_up_export(days=10))
