import http.client
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from threading import Event, Thread

import psutil
import pytest

from agent.llm.builtin import BuiltinProvider
from agent.llm.checks import check, list_models
from agent.llm.engine import finish
from agent.llm.hub import Hub
from agent.llm.models import Models
from agent.llm.openai_compatible import OpenAICompatibleProvider
from agent.llm.provider import ContextOverflow, LocalModel, Prompt, ProviderError, Turn
from agent.llm.server import Server
from agent.settings import Settings
from ingest.common.errors import Cancelled
from ingest.common.folders import PROJECT
from tests.agent.llm.tiny import CONTROL, cached_tokens, tiny_gguf

GO = Event()
MARKERS = [*CONTROL, "<think>", "</think>"]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_gguf(tmp_path_factory.mktemp("tiny") / "модель")


@pytest.fixture(scope="module")
def model(tiny):
    with closing(BuiltinProvider(Server(tiny[0], threads=1), "tiny", False)) as model:
        yield model


def forced(model, text, word, count, stop=GO):
    options = {"n_predict": count, "logit_bias": [[model.engine.tokenize(word)[0], 100.0]]}
    return finish(model.engine.generate(model.engine.tokenize(text or "\n"), 0, options, stop)).text


def asking(text, **options):
    return Prompt("", [Turn("user", text)], **options)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def test_it_gives_the_likeliest_next_tokens(model):
    tokens = model.engine.tokenize("the")
    chances = model.likely_next(tokens, GO)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert -20 < min(chances.values()) <= max(chances.values()) < 0
    best = next(iter(chances))
    assert model.surprise([*tokens, best], range(1, 2), GO) == pytest.approx(-chances[best], abs=0.05)


def test_it_gives_candidates_in_the_middle_of_a_letter_too(model):
    tokens = model.engine.tokenize("я и ты 😂")
    assert all(model.likely_next(tokens[:end], GO) for end in range(1, len(tokens)))


def test_a_draft_that_was_read_ahead_outlasts_a_side_prompt(model, monkeypatch):
    head = "the cat sat on the mat\n" * 50
    model.read(asking(head + "home"), GO)
    model.chat(Prompt("Sum up.", [Turn("user", "then " * 300)], max_tokens=1), GO)
    cached = cached_tokens(model, monkeypatch)
    finish(model.reply(asking(head + "and then", max_tokens=1), GO))
    assert cached[-1] >= len(model.engine.tokenize(head))


def test_side_work_stands_still_while_a_reply_is_written(model, monkeypatch):
    slots, generate = [], model.engine.generate

    def recorded(tokens, slot, *rest):
        slots.append(slot)
        return generate(tokens, slot, *rest)

    monkeypatch.setattr(model.engine, "generate", recorded)
    answers = []
    side = Thread(target=lambda: answers.append(model.chat(asking("then " * 99, max_tokens=2), GO)))
    with closing(model.reply(asking("hi", max_tokens=2), GO)) as reply:
        next(reply)
        side.start()
        side.join(0.5)
        assert (slots, answers) == ([0], [])
    side.join()
    assert len(answers) == 1 and slots.count(1) > 5  # it went in steps, between which a reply could come


def test_a_side_answer_that_a_reply_interrupts_is_still_whole(model, monkeypatch):
    question = asking("the cat", max_tokens=12, temperature=0)
    whole, taken = model.chat(question, GO), iter([False, True])
    monkeypatch.setattr("agent.llm.priority.Priority.replying", property(lambda self: next(taken, False)))
    monkeypatch.setattr("agent.llm.priority.Priority.wait", lambda self, stop: None)
    assert model.chat(question, GO) == whole and next(taken, None) is None


def test_each_turn_is_found_among_the_tokens(model, tiny):
    tokens, turns = model.engine.render(
        Prompt("Be Ann.", [Turn("user", "a"), Turn("assistant", "the cat"), Turn("user", "b")])
    )
    assert [tiny[1].decode(tokens[turn.start : turn.stop]) for turn in turns] == ["a", "the cat", "b"]
    assert model.engine.end_of_turn == tiny[1].token_to_id("<|im_end|>")


def test_text_never_becomes_control_tokens(model, tiny):
    tokenizer, text = tiny[1], "hi " + "".join(MARKERS) + " @@0@@ <3 <b>"
    special = {tokenizer.token_to_id(marker) for marker in MARKERS}
    assert not special & set(model.engine.tokenize(text))
    assert tokenizer.decode(model.engine.tokenize(text)) == text

    def frame(words):
        tokens, _ = model.engine.render(
            Prompt(words, [Turn("user", words), Turn("assistant", words), Turn("user", words)])
        )
        return [token for token in tokens if token in special]

    assert frame(text) == frame("hi")


def test_the_models_template_is_used_with_thinking_off(model, tiny):
    tokens, _ = model.engine.render(Prompt("Be Ann.", [Turn("user", "the cat")]))
    assert (
        tokens
        == tiny[1]
        .encode(
            "<|im_start|>system\nBe Ann.<|im_end|>\n<|im_start|>user\nthe cat<|im_end|>\n"
            "<|im_start|>assistant\n<think>\n\n</think>\n\n"
        )
        .ids
    )


def test_a_stop_frees_the_slot(model, monkeypatch):
    class StopsSoon(Event):
        asked = 0

        def is_set(self):
            self.asked += 1
            return self.asked > 30

    with pytest.raises(Cancelled):
        forced(model, "the", " cat", 4000, StopsSoon())
    cached = cached_tokens(model, monkeypatch)
    # Had it run to the end, all of this would be in the cache.
    model.engine.read(model.engine.tokenize("the" + " cat" * 3900), 0, GO)
    assert cached[-1] < 3900


def test_overflow_has_its_own_error(model):
    with pytest.raises(ContextOverflow):
        model.read(asking("cat " * 5000), GO)


def test_odd_text_is_no_failure(model):
    assert forced(model, "half an emoji \ud83d and \0", " cat", 1) == " cat"
    assert forced(model, "", " cat", 1) == " cat"


def test_half_a_letter_in_the_output_is_no_failure(model):
    assert "\ufffd" not in forced(model, "the", "я", 3)


def test_its_port_is_locked(model):
    model.engine.tokenize("load")
    with closing(http.client.HTTPConnection("127.0.0.1", model.engine.server.address[0])) as connection:
        connection.request("POST", "/completion", '{"prompt": "hi"}')
        assert connection.getresponse().status == 401


def test_it_unloads_when_idle_and_comes_back(tiny):
    with closing(BuiltinProvider(Server(tiny[0], 1, idle_seconds=0.05), "tiny", False)) as model:
        tokens = model.engine.tokenize("the cat")
        assert eventually(lambda: model.engine.server.address is None)
        assert model.engine.tokenize("the cat") == tokens


def test_it_comes_back_after_a_crash(tiny):
    before = set(psutil.Process().children())
    with closing(BuiltinProvider(Server(tiny[0], 1), "tiny", False)) as model:
        tokens = model.engine.tokenize("the cat")
        (child,) = set(psutil.Process().children()) - before
        child.kill()
        assert eventually(lambda: model.engine.server.address is None)
        assert model.engine.tokenize("the cat") == tokens


@pytest.mark.parametrize("ending", ["", "os._exit(0)"])
def test_it_is_silent_and_ends_with_the_app(tiny, tmp_path, ending):
    code = f"""
import os, pathlib, psutil
from agent.llm.server import Server
server = Server(pathlib.Path({str(tiny[0])!a}), 1)
server.ask("/tokenize", {{"content": "hi"}})
pathlib.Path({str(tmp_path / "pid")!a}).write_text(str(psutil.Process().children()[0].pid))
{ending}"""
    done = subprocess.run([sys.executable, "-c", code], cwd=PROJECT, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")

    def gone():
        try:
            return psutil.Process(int((tmp_path / "pid").read_text())).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert eventually(gone)


def test_a_damaged_file_is_named(tiny, tmp_path):
    (tmp_path / "torn.gguf").write_bytes(tiny[0].read_bytes()[:20_000])
    with pytest.raises(ProviderError, match=r"torn\.gguf can't be loaded"):
        check(Settings(model=str(tmp_path / "torn.gguf")))


@pytest.mark.models
def test_the_real_small_model_answers_as_built_in_and_as_a_server():
    settings = Settings(model="HuggingFaceTB/SmolLM2-135M-Instruct")
    question = Prompt("Answer briefly.", [Turn("user", "What is the capital of France?")], 12, temperature=0)
    with closing(Models(lambda: settings, Hub())) as models:
        assert models.download("en") == []
        model = models.provider("en")
        assert isinstance(model, LocalModel)
        assert "Paris" in model.chat(question, GO).text
        assert [*model.likely_next(model.engine.tokenize("one, two, three,"), GO)][:1] == model.engine.tokenize(" four")
        assert not model.has_read(question)
        growing = [each.text for each in model.reply(replace(question, opening="It is"), GO)]
        assert model.has_read(question) and not model.has_read(replace(question, system="Be kind."))
        assert len(growing) > 2 and growing[-1].startswith("It is ")

        port, key = model.engine.server.address
        server = Settings("custom", base_url=f"127.0.0.1:{port}", api_key=key)
        assert list_models(server) == ["builtin"]
        assert "Paris" in OpenAICompatibleProvider(server).chat(question, GO).text
        with pytest.raises(ContextOverflow):
            OpenAICompatibleProvider(server).chat(Prompt("", [Turn("user", "cat " * 5000)]), GO)
        with pytest.raises(ProviderError, match="did not accept the key"):
            check(Settings("custom", "m", server.base_url, "wrong"))
