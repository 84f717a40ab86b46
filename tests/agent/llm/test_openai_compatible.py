import json
import logging
import traceback
from dataclasses import replace
from threading import Event

import pytest

from agent.llm.checks import check, list_models
from agent.llm.openai_compatible import OpenAICompatibleProvider
from agent.llm.provider import Completion, ContextOverflow, Prompt, ProviderError, Turn
from agent.settings import Settings
from ingest.common.errors import Cancelled
from tests.agent.loopback import dead_address, serving

KEY = "sk-very-secret"
PROMPT = Prompt("Be Ann.", [Turn("user", "a private word")], max_tokens=50)


def delta(content=None, finish=None, **more):
    return {"choices": [{"delta": {"content": content, **more}, "finish_reason": finish}]}


def stream(*chunks):
    def answer(request):
        request.begin(200, {"Content-Type": "text/event-stream"})
        for chunk in chunks:
            line = chunk if isinstance(chunk, str) else f"data: {json.dumps(chunk)}"
            request.wfile.write(f"{line}\n\n".encode())

    return answer


def whole(status, body, **headers):
    def answer(request):
        request.begin(status, {"Content-Type": "application/json"} | {k.replace("_", "-"): headers[k] for k in headers})
        request.wfile.write(json.dumps(body).encode())

    return answer


def error(status, message, **fields):
    return whole(status, {"error": {"message": message, **fields}})


def cut(request):
    request.begin(200, {"Content-Type": "text/event-stream", "Content-Length": 9999})
    request.wfile.write(f"data: {json.dumps(delta('he'))}\n\n".encode())


HELLO = stream(delta("hel"), delta("lo", "stop"), "data: [DONE]")
# As llama.cpp's own server (build 9222) sends them.
THOUGHTS = stream(delta(role="assistant"), delta(reasoning_content="hm"), delta(finish="length"), "data: [DONE]")
LOADING = error(503, "Loading model", type="unavailable_error", code=503)
LOCKED = error(401, "Invalid API Key", type="authentication_error", code=401)
FULL = error(
    400,
    "request (1682 tokens) exceeds the available context size (1024 tokens), try increasing it",
    code=400,
    type="exceed_context_size_error",
    n_prompt_tokens=1682,
    n_ctx=1024,
)


class Vendor:
    """Plays its answers in turn, and the last one from then on."""

    def __init__(self):
        self.answers, self.bodies, self.headers, self.paths = [HELLO], [], [], []

    def __call__(self, request):
        self.bodies.append(json.loads(request.rfile.read(int(request.headers["Content-Length"] or 0)) or "{}"))
        self.headers.append({name.lower(): value for name, value in request.headers.items()})
        self.paths.append(request.path)
        (self.answers.pop(0) if len(self.answers) > 1 else self.answers[0])(request)

    def settings(self, provider="openai", **more):
        return replace(Settings(provider, "m", self.url, KEY), **more)

    def provider(self, *answers, provider="openai", timeout=0, **more):
        self.answers = list(answers) or self.answers
        return OpenAICompatibleProvider(self.settings(provider, **more), timeout, pauses=(0, 0))

    def chat(self, *answers, prompt=PROMPT, **more):
        return self.provider(*answers, **more).chat(prompt, Event())


@pytest.fixture
def vendor():
    vendor = Vendor()
    with serving(vendor) as vendor.url:
        yield vendor


@pytest.mark.parametrize(
    ("provider", "path", "parameters"),
    [
        ("openai", "/v1", {"max_completion_tokens": 50, "reasoning_effort": "none"}),
        ("azure", "/openai/v1", {"max_completion_tokens": 50, "reasoning_effort": "none"}),
        ("ollama", "/v1", {"max_tokens": 50, "reasoning_effort": "none"}),
        ("gemini", "/v1", {"max_tokens": 50, "reasoning_effort": "none"}),
        ("lmstudio", "/v1", {"max_tokens": 50}),
        ("openrouter", "/v1", {"max_tokens": 50}),
        ("anthropic", "/v1", {"max_tokens": 50, "temperature": 1.0}),
        ("custom", "/v1", {"max_tokens": 50}),
    ],
)
def test_each_provider_gets_its_own_parameters(vendor, provider, path, parameters):
    assert vendor.chat(provider=provider, prompt=replace(PROMPT, temperature=1.2)) == Completion("hello")
    messages = [{"role": "system", "content": "Be Ann."}, {"role": "user", "content": "a private word"}]
    assert vendor.bodies == [{"model": "m", "messages": messages, "stream": True, "temperature": 1.2} | parameters]
    assert vendor.paths == [f"{path}/chat/completions"]
    assert vendor.headers[0]["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    "answer",
    [
        stream({"choices": []}, {"choices": [{"index": 0}]}, delta("hello", "stop"), {"choices": [], "usage": {}}),
        stream(": PROCESSING", delta(reasoning="hm"), delta(reasoning_content="hm"), delta("hello", "stop")),
        stream(delta("<think>hm</th"), delta("ink>\n\nhello", "stop")),
        stream(delta("hm</think>hello", "stop")),
        stream(delta([{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "hello"}], "stop")),
        stream(delta("hello"), "data: [DONE]"),
        whole(200, {"choices": [{"message": {"content": "hello"}}]}),
        stream({"choices": [None]}, {"choices": "?"}, {"choices": [{"delta": "?"}]}, "data: 7", delta("hello", "stop")),
        stream(f"\ufeffdata:{json.dumps(delta('hello'))}\r", "event: done\r\ndata: [DONE]\r"),
    ],
)
def test_reads_every_shape_of_answer(vendor, answer):
    assert vendor.chat(answer) == Completion("hello")


@pytest.mark.parametrize(
    ("answer", "words", "tries"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), "did not accept the key", 1),
        (whole(400, [{"error": {"code": 400, "message": "API key not valid."}}]), "did not accept the key", 1),
        (error(429, "Pay", type="insufficient_quota", code="credit_balance_exhausted"), "no credit", 1),
        (error(429, "Pay", type="insufficient_quota", code="a_code_yet_to_come"), "no credit", 1),
        (error(429, "Pay", code="insufficient_quota"), "no credit", 1),
        (stream({"error": {"code": "invalid_api_key"}}), "did not accept the key", 1),
        (stream({"object": "error", "code": 402}), "no credit", 1),
        (error(402, "Pay"), "no credit", 1),
        (error(400, "Your credit balance is too low"), "no credit", 1),
        (error(200, "Pay", code=402), "no credit", 1),
        (stream(delta("he"), {"error": {"code": 402, "message": "Pay"}}), "no credit", 1),
        (error(429, "Slow down"), "limiting requests", 3),
        (whole(429, {}, Retry_After=600), "limiting requests", 1),
        (whole(429, {}, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT"), "limiting requests", 1),
        (error(503, "Overloaded"), "having trouble", 3),
        (error(408, "Too slow"), "having trouble", 3),
        (whole(502, "<html>Bad gateway", Content_Type="text/html"), "having trouble", 3),
        (whole(200, {"choices": [{"message": {"content": None, "refusal": "No."}}]}), "declined", 1),
        (stream(delta("he"), 'data: {"choi'), "broke off", 3),
        (stream(delta("he"), delta(finish="error")), "having trouble", 3),
        (error(400, "a private word", code="content_filter"), "declined", 1),
        (error(403, "Flagged by moderation"), "declined", 1),
        (stream(delta("he"), delta(finish="content_filter")), "declined", 1),
        (stream(delta(refusal="No."), delta(finish="stop")), "declined", 1),
        (error(403, "No", code="unsupported_country_region_territory"), "your country", 1),
        (error(404, "model 'm' not found"), "no model called m", 1),
        (error(404, "Gone", code="DeploymentNotFound"), "no model called m", 1),
        (error(400, "anthropic-workspace-id header is required"), "needs a workspace", 1),
        (whole(404, "Not found"), "does not answer like a chat server", 1),
        (whole(200, "<html>", Content_Type="text/html"), "does not answer like a chat server", 1),
        (whole(307, {}, Location="/elsewhere"), "does not answer like a chat server", 1),
        (error(400, "Something new"), "rejected the request", 1),
        (stream(), "empty answer", 3),
        (stream(delta("<think>hm", "length")), "empty answer", 2),
        (stream(delta("he")), "broke off", 3),
        (cut, "broke off", 3),
        (lambda request: None, "broke off", 3),
    ],
)
def test_a_failure_is_one_sentence_without_secrets(vendor, caplog, answer, words, tries):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(ProviderError, match=words) as caught:
        vendor.chat(answer)
    assert len(vendor.bodies) == tries
    assert str(caught.value).count(".") == 1 or "127.0.0.1" in str(caught.value)
    told = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert KEY not in told
    assert "a private word" not in told


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "Lower max_completion_tokens", code="context_length_exceeded"),
        error(400, "Too much", type="exceed_context_size_error"),
        error(400, "prompt is too long: 9 tokens > 8 maximum"),
        whole(400, [{"error": {"message": "The input token count (9) exceeds the maximum"}}]),
        stream({"error": "Trying to keep 9 tokens, but the context length is 8"}),
        stream('error: {"code": 400, "message": "the request exceeds the available context size"}'),
    ],
)
def test_overflow_has_its_own_error(vendor, answer):
    with pytest.raises(ContextOverflow):
        vendor.chat(answer)
    assert len(vendor.bodies) == 1


def test_a_small_context_is_blamed_on_the_server_and_remembered(vendor):
    model = vendor.provider(FULL, provider="custom")
    with pytest.raises(ContextOverflow, match=r"the model at 127\.0\.0\.1:\d+; raise the context size there"):
        model.chat(PROMPT, Event())
    assert model.context_tokens == 1024


@pytest.mark.parametrize(("key", "words"), [("", "needs a key"), (KEY, "did not accept the key")])
def test_a_missing_key_is_told_from_a_wrong_one(vendor, key, words):
    with pytest.raises(ProviderError, match=words):
        vendor.chat(LOCKED, provider="custom", api_key=key)


@pytest.mark.parametrize("then", [[], [whole(200, {"data": [{"id": "m.gguf"}]})]], ids=["named", "unnamed"])
def test_a_server_that_is_loading_its_model_is_waited_for(vendor, then):
    assert vendor.chat(*[LOADING] * 4, *then, HELLO, provider="custom", model="" if then else "m").text == "hello"


def test_a_server_that_never_ends_loading_says_so(vendor, monkeypatch):
    monkeypatch.setattr("agent.llm.openai_compatible._LOADING_TRIES", 1)
    with pytest.raises(ProviderError, match="still loading its model"):
        vendor.chat(LOADING, provider="custom")


def test_a_server_that_lacks_the_thinking_switch_still_gets_room_to_think(vendor):
    assert vendor.chat(THOUGHTS, error(400, "Extra inputs are not permitted"), HELLO, provider="custom").text == "hello"
    assert vendor.bodies[2] == vendor.bodies[0] | {"max_tokens": 4146}


def test_ollama_is_not_left_to_cut_a_prompt_silently(vendor):
    with pytest.raises(ContextOverflow):
        vendor.chat(provider="ollama", prompt=replace(PROMPT, system="word " * 5000))
    assert not vendor.bodies


def test_a_passing_failure_is_tried_again(vendor):
    assert vendor.chat(whole(429, {}, Retry_After=0), cut, HELLO).text == "hello"


def test_the_pause_that_a_server_asks_for_is_kept_and_can_be_stopped(vendor):
    class Clock(Event):
        def wait(self, seconds):
            pauses.append(seconds)
            return len(pauses) == 3

    pauses, asking = [], [whole(429, {}, Retry_After=7), whole(429, {}, Retry_After=2, Retry_After_Ms=1500)]
    assert vendor.provider(*asking, HELLO).chat(PROMPT, Clock()).text == "hello"
    with pytest.raises(Cancelled):
        vendor.provider(error(503, "Overloaded")).chat(PROMPT, Clock())
    assert pauses == [7, 1.5, 0]


def test_a_reasoning_model_is_met_step_by_step(vendor):
    def strict(request):
        body = vendor.bodies[-1]
        if body["reasoning_effort"] != "low":
            return error(400, "Unsupported value", param="reasoning_effort")(request)
        if "temperature" in body:
            return error(400, "Only the default (1) is supported", param="temperature")(request)
        return (HELLO if body["max_completion_tokens"] > 1000 else stream(delta(finish="length")))(request)

    assert (vendor.chat(strict).text, len(vendor.bodies)) == ("hello", 5)


@pytest.mark.parametrize(
    ("provider", "answer", "gone", "instead"),
    [
        (
            "custom",
            error(400, "Use 'max_completion_tokens'", param="max_tokens"),
            "max_tokens",
            {"max_completion_tokens": 50},
        ),
        ("azure", error(400, "Unknown: max_completion_tokens"), "max_completion_tokens", {"max_tokens": 50}),
        ("openai", error(400, "Only 1 is supported", param="temperature"), "temperature", {}),
        ("openai", error(400, "Verify your organization", param="stream"), "stream", {}),
        ("openai", error(400, "Unrecognized request argument: reasoning_effort"), "reasoning_effort", {}),
        ("openai", error(400, "Not 'none'", param="reasoning_effort"), None, {"reasoning_effort": "minimal"}),
        ("gemini", whole(400, [{"error": {"message": 'Unknown name "temperature"'}}]), "temperature", {}),
        (
            "custom",
            error(400, "System role not supported"),
            None,
            {"messages": [{"role": "user", "content": "Be Ann.\na private word"}]},
        ),
        ("lmstudio", stream(delta("", "length")), None, {"max_tokens": 4146}),
        ("custom", THOUGHTS, None, {"max_tokens": 4146, "chat_template_kwargs": {"enable_thinking": False}}),
    ],
)
def test_a_rejected_parameter_is_mended_and_remembered(vendor, provider, answer, gone, instead):
    model = vendor.provider(answer, HELLO, provider=provider)
    assert [model.chat(PROMPT, Event()).text for _ in range(2)] == ["hello", "hello"]
    first, second, third = vendor.bodies
    assert second == third == {name: first[name] for name in first if name != gone} | instead


def test_roles_alternate_from_the_user_on(vendor):
    turns = [Turn("assistant", "hi"), Turn("user", " "), Turn("assistant", "there"), Turn("user", "yes \ud83d")]
    vendor.chat(prompt=Prompt("", turns))
    assert [tuple(m.values()) for m in vendor.bodies[0]["messages"]] == [
        ("user", "…"),
        ("assistant", "hi\nthere"),
        ("user", "yes ?"),
    ]


def test_the_last_word_is_the_users(vendor):
    vendor.chat(prompt=Prompt("", [Turn("user", "hi"), Turn("assistant", "hello"), Turn("user", " ")]))
    assert [message["role"] for message in vendor.bodies[0]["messages"]] == ["user", "assistant", "user"]


def test_a_reply_that_hit_the_limit_says_so(vendor):
    assert vendor.chat(stream(delta("hel", "length"))) == Completion("hel", cut_off=True)


def test_a_silent_server_times_out_or_is_stopped(vendor):
    stop, over = Event(), Event()
    with pytest.raises(ProviderError, match="took too long"):
        vendor.chat(lambda request: over.wait(30), timeout=0.2)
    with pytest.raises(Cancelled):
        vendor.provider(lambda request: (stop.set(), over.wait(30))).chat(PROMPT, stop)
    over.set()


@pytest.mark.parametrize("filler", [b"", b": PROCESSING\n\n"], ids=["silence", "keep-alive lines"])
def test_a_stream_that_stalls_times_out_and_is_not_asked_again(vendor, filler):
    over = Event()

    def stall(request):
        stream(delta("he"))(request)
        while not over.wait(0.02):
            request.wfile.write(filler)

    with pytest.raises(ProviderError, match="took too long"):
        vendor.chat(stall, timeout=0.2)
    over.set()
    assert len(vendor.bodies) <= 1


def test_a_server_that_is_off_is_named():
    with dead_address() as url, pytest.raises(ProviderError, match="Ollama is not answering"):
        check(Settings("ollama", "m", url))


def test_an_own_server_is_named_with_its_port_but_never_its_password():
    with dead_address() as url, pytest.raises(ProviderError, match=rf"^{url[7:]} is not answering"):
        check(Settings("custom", "m", url.replace("//", "//ann:secret@")))


def test_nothing_meant_for_openai_or_a_proxy_goes_to_a_local_server(vendor, monkeypatch):
    with dead_address() as elsewhere:
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, KEY)
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Team: {KEY}")
        for name in ("OPENAI_BASE_URL", "http_proxy"):
            monkeypatch.setenv(name, elsewhere)
        vendor.chat(provider="custom", api_key="", proxy=elsewhere)
    assert KEY not in str(vendor.headers)
    assert "authorization" not in vendor.headers[0]


@pytest.mark.parametrize(
    ("provider", "mask", "hidden"), [("openai", True, True), ("openai", False, False), ("ollama", True, False)]
)
def test_masks_for_remote_providers(vendor, provider, mask, hidden):
    prompt = Prompt("Her mail is ann@example.org", [Turn("user", "call +1 202 555 0143")])
    vendor.chat(provider=provider, mask_private=mask, prompt=prompt)
    assert ["example.org" not in str(vendor.bodies), "0143" not in str(vendor.bodies)] == [hidden, hidden]


def test_a_label_in_the_reply_is_filled_in_again(vendor):
    prompt = Prompt("", [Turn("user", "is it ann@example.org")])
    assert vendor.chat(stream(delta("yes, [email 1]", "stop")), prompt=prompt).text == "yes, ann@example.org"


def test_lists_chat_models(vendor):
    vendor.answers = [whole(200, {"data": [{"id": f"models/{name}"} for name in ("pro", "text-embedding", "flash")]})]
    assert list_models(vendor.settings("gemini")) == ["flash", "pro"]
    list_models(vendor.settings("anthropic", workspace="w1"))
    assert (vendor.headers[1]["x-api-key"], vendor.headers[1]["anthropic-workspace-id"]) == (KEY, "w1")


def test_an_own_server_needs_no_model_name_but_never_gets_a_cloud_one_unasked(vendor):
    vendor.answers = [whole(200, {"data": [{"id": "big:cloud"}, {"id": "small"}]}), HELLO]
    assert check(vendor.settings("ollama", model="")) == "small answered, so this works."


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"api_key": ""}, "needs a key"),
        ({"api_key": "ключ"}, "unusual character"),
        ({"provider": "azure", "base_url": ""}, "needs an address"),
        ({"provider": "openrouter", "model": ""}, "No model is chosen"),
    ],
)
def test_says_what_is_missing_before_sending_anything(vendor, change, words):
    with pytest.raises(ProviderError, match=words):
        check(vendor.settings(**change))
    assert not vendor.bodies


MUSING = "Okay, the user is asking how I am. I need to respond as Ann, so the reply should be warm and short. Maybe"
RAMBLING = (
    "Okay, so I went down to the allotment, and I need to tell you what the slugs did to my beans, because it was"
)
COUNTED = {"choices": [], "usage": {"completion_tokens_details": {"reasoning_tokens": 30}}}


@pytest.mark.parametrize(
    "answer",
    [
        stream(delta("<think>hm</think>Oh love, I", "length")),
        stream(delta("hm</think>Oh love, I", "length")),
        stream(delta(reasoning="hm"), delta(RAMBLING[:70], "length")),
        stream(delta(reasoning_content="hm"), delta("Oh love, I", "length")),
        stream(delta(RAMBLING[:70], "length"), COUNTED),
        stream(delta("Oh love, I", "length")),
        stream(delta(MUSING, "length")),
        stream(delta("Хорошо, пользователь спрашивает, как дела. Надо вспомнить, что она говорила про", "length")),
    ],
)
def test_an_answer_that_thinking_crowded_out_is_asked_again_with_room(vendor, answer):
    assert vendor.chat(answer, HELLO, provider="ollama") == Completion("hello")
    assert [body["max_tokens"] for body in vendor.bodies] == [50, 4146]


@pytest.mark.parametrize("model", ["m", "qwen3:4b-instruct"])
@pytest.mark.parametrize("first", [delta(""), delta(reasoning="hm")])
def test_a_long_answer_that_hit_the_limit_is_asked_once(vendor, model, first):
    answer = vendor.chat(stream(first, delta(RAMBLING, "length")), provider="ollama", model=model)
    assert (answer, len(vendor.bodies)) == (Completion(RAMBLING, cut_off=True), 1)


def test_a_model_that_always_thinks_is_known_by_its_name_or_its_last_answer(vendor):
    unmarked = stream(delta(RAMBLING, "length"))
    assert vendor.chat(unmarked, HELLO, provider="ollama", model="qwen3:4b").text == "hello"
    assert "reasoning_effort" not in vendor.bodies[1]
    model = vendor.provider(stream(delta("hm</think>hi", "stop")), unmarked, HELLO, provider="lmstudio")
    assert [model.chat(PROMPT, Event()).text for _ in range(2)] == ["hi", "hello"]


@pytest.mark.parametrize("finish", ["length", "stop"])
def test_thoughts_never_pass_as_the_reply(vendor, finish):
    with pytest.raises(ProviderError, match="empty answer"):
        vendor.chat(stream(delta(MUSING, finish)), provider="ollama")


UNNAMED = whole(400, [{"error": {"code": 400, "message": "Request contains an invalid argument."}}])


@pytest.mark.parametrize("taken", ["minimal", "low", None])
def test_an_effort_that_gemini_refuses_without_naming_it_is_given_up(vendor, taken):
    model = vendor.provider(
        lambda request: (HELLO if vendor.bodies[-1].get("reasoning_effort") == taken else UNNAMED)(request),
        provider="gemini",
    )
    assert model.chat(PROMPT, Event()).text == "hello"
    vendor.bodies.clear()
    assert (model.chat(PROMPT, Event()).text, len(vendor.bodies)) == ("hello", 1)


def test_the_effort_comes_back_if_it_was_not_to_blame(vendor):
    model = vendor.provider(*[UNNAMED] * 4, HELLO, provider="gemini")
    with pytest.raises(ProviderError, match="rejected the request"):
        model.chat(PROMPT, Event())
    model.chat(PROMPT, Event())
    assert [body.get("reasoning_effort") for body in vendor.bodies] == ["none", "minimal", "low", None, "none"]


def test_a_wrong_key_is_not_blamed_on_the_effort(vendor):
    with pytest.raises(ProviderError, match="did not accept the key"):
        vendor.chat(whole(400, [{"error": {"message": "API key not valid."}}]), provider="gemini")
    assert len(vendor.bodies) == 1
