"""Talks to any model behind OpenAI's chat API: OpenAI, Azure, Ollama, LM Studio, OpenRouter, Anthropic, Gemini."""

import logging
import re
from contextlib import closing
from dataclasses import replace
from threading import Event

from agent.language.masking import Mask
from agent.llm.connection import END, Connection, ConnectionBroken
from agent.llm.dialect import Dialect
from agent.llm.failures import Failure, filtered, no_room, receiver
from agent.llm.provider import Completion, ContextOverflow, Prompt, ProviderError, Turn
from agent.llm.thinking import lacks_opening_mark, reads_as_thoughts, without_thinking
from agent.llm.vision import reads_a_number
from agent.settings import Settings
from ingest.common.cancellation import call_until_stopped, until_stopped
from ingest.common.errors import Cancelled
from ingest.parsing.values import mapping

_NOT_FOR_CHAT = re.compile(
    r"embed|whisper|tts|dall-e|image|moderation|audio|realtime|transcribe|rerank|sora|veo-|davinci|babbage|codex"
)
_ALWAYS_THINKS = re.compile(r"qwen3:(?:4b|30b|235b)(?!.*instruct)|(?<!no-)(?<!non-)thinking|qwq|deepseek-r1")
_LONGEST_PAUSE = 20.0
_LOADING_TRIES = 30  # while a server loads its model

log = logging.getLogger(__name__)


class OpenAICompatibleProvider:
    capable = True

    def __init__(self, settings: Settings, timeout: float = 0, pauses: tuple[float, ...] = (1, 3)) -> None:
        """`pauses` are the seconds before each new try after a passing failure."""
        self.name, self.remote, self.context_tokens = settings.provider, settings.remote, settings.context_tokens
        self.model = settings.model or settings.preset.model
        self._settings, self._pauses = settings, pauses
        # A local server may first have to load its model, and then reads slowly.
        self._connection = Connection(settings, timeout or (60 if settings.preset.needs_key else 300))
        self._dialect = Dialect(settings.provider)
        self._thinks_unmarked = False  # an answer had thoughts with no opening mark
        self.may_see, self._sees = settings.sends_photos, False

    def sees(self, stop: Event) -> bool:
        self._sees = self._sees or reads_a_number(self, stop)
        return self._sees

    def models(self) -> list[str]:
        """Returns the server's chat models, in its own order."""
        try:
            return self._chat_models()
        except Failure as failure:
            raise failure.explain(self._settings, "") from None
        except ConnectionBroken:
            raise self._broken() from None

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        mask = Mask()
        if self.remote and self._settings.mask_private:
            system, *said = mask.hide_all([prompt.system, *(turn.text for turn in prompt.turns)])
            turns = [Turn(turn.role, text) for turn, text in zip(prompt.turns, said, strict=True)]
            prompt = replace(prompt, system=system, turns=turns)
        # These two cut a long prompt without a word. Few texts have more than five characters a token.
        length = len(prompt.system) + sum(len(turn.text) for turn in prompt.turns)
        if self.name in ("ollama", "lmstudio") and length > 5 * self.context_tokens:
            raise no_room(self._settings)
        answer = self._ask_until_answered(prompt, stop)
        return replace(answer, text=mask.restore(answer.text))

    def close(self) -> None:
        """Does nothing, since each request has a connection of its own."""

    def _ask_until_answered(self, prompt: Prompt, stop: Event) -> Completion:
        pauses, loading = iter(self._pauses), iter(self._pauses[-1:] * _LOADING_TRIES)
        while True:
            request, asked_pause, waits = None, None, pauses
            try:
                if not self.model:
                    self.model = call_until_stopped(self._default_model, stop)
                request = self._dialect.request(self.model, prompt)
                answer, thought = self._ask(request, stop)
                self._dialect.note_answer()
                if _lost_to_thinking(answer, thought, prompt.max_tokens) and self._dialect.make_room():
                    continue
                if answer.text:
                    return answer
                error = ProviderError(
                    "{provider} sent an empty answer; try again, or choose another model in Settings.",
                    provider=receiver(self._settings),
                )
                if answer.cut_off:
                    raise error
            except ConnectionBroken:
                error = self._broken()
            except Failure as failure:
                log.info("%s answered %s", self.name, failure.status)
                error, asked_pause = failure.explain(self._settings, self.model), failure.retry_after
                if isinstance(error, ContextOverflow):
                    self.context_tokens = min(self.context_tokens, failure.context_tokens or self.context_tokens)
                elif request and self._dialect.learn(request, failure):
                    continue
                if not failure.transient:
                    raise error from None
                waits = loading if failure.loading else pauses
            pause = next(waits, None)
            if pause is None or (asked_pause or 0) > _LONGEST_PAUSE:
                raise error
            if stop.wait(pause if asked_pause is None else asked_pause):
                raise Cancelled

    def _ask(self, request: dict[str, object], stop: Event) -> tuple[Completion, bool]:
        """Returns the answer without its thoughts, and whether it had any."""
        text, reason, ended, apart = "", None, False, False
        with closing(until_stopped(self._connection.chunks(request), stop)) as chunks:
            for chunk in chunks:
                # Usage chunks have no choice, and those of Azure's filter no delta.
                choices = chunk.get("choices")
                choice = mapping(choices[0]) if choices and isinstance(choices, list) else {}
                part = mapping(choice.get("delta") or choice.get("message"))
                reason = choice.get("finish_reason") or reason
                ended = ended or chunk is END or "message" in choice or bool(reason)
                if choice.get("error") or reason == "error":
                    raise Failure.read(200, choice)
                if part.get("refusal") or str(reason).startswith(("content_filter", "refusal")):
                    raise filtered(self._settings)
                text += _text(part.get("content"))
                apart = apart or _shows_thoughts(chunk, part)
        if text and not ended:
            raise ConnectionBroken
        answer = Completion(without_thinking(text), cut_off=reason == "length")
        thought = apart or answer.text != text.strip()
        self._thinks_unmarked = self._thinks_unmarked or lacks_opening_mark(text)
        if not thought and self._is_all_thoughts(answer):
            self._dialect.note_unmarked_thoughts()
            return replace(answer, text=""), True
        return answer, thought

    def _is_all_thoughts(self, answer: Completion) -> bool:
        """Returns whether no answer has begun. A model that always thinks begins only after its closing mark."""
        always = self._thinks_unmarked or _ALWAYS_THINKS.search(self.model.lower())
        return bool(answer.cut_off and always) or reads_as_thoughts(answer.text, answer.cut_off)

    def _chat_models(self) -> list[str]:
        names = self._connection.models()
        names = [name.removeprefix("models/") for name in names] if self.name == "gemini" else names
        return [name for name in names if not _NOT_FOR_CHAT.search(name.lower())]

    def _default_model(self) -> str:
        """Picks the model of the user's own server, which usually has one. At a vendor, a guess could be costly."""
        names = [] if self._settings.preset.needs_key else self._chat_models()
        if not names:
            raise ProviderError(
                "No model is chosen for {provider}; choose one in Settings, or set IMISSYOU_MODEL.",
                provider=receiver(self._settings),
            )
        # Ollama passes its cloud models' prompts on, which needs the user's own choice.
        local = [name for name in names if replace(self._settings, model=name).remote == self.remote]
        if not local:
            raise ProviderError("Ollama has only cloud models; download one in Ollama, or choose one in Settings.")
        return local[0]

    def _broken(self) -> ProviderError:
        return ProviderError(
            "The answer from {provider} broke off; check the connection and try again.",
            provider=receiver(self._settings),
        )


def _lost_to_thinking(answer: Completion, thought: bool, limit: int) -> bool:
    """Returns whether thoughts took most of the limit. A token is several bytes, so far fewer betray hidden ones."""
    return answer.cut_off and len(answer.text.encode()) < (2 if thought else 1) * limit


def _shows_thoughts(chunk: dict[str, object], part: dict[str, object]) -> bool:
    """Returns whether thoughts came in a field of their own, or were counted."""
    counted = mapping(mapping(chunk.get("usage")).get("completion_tokens_details")).get("reasoning_tokens")
    return bool(counted or part.get("reasoning") or part.get("reasoning_content") or part.get("reasoning_details"))


def _text(content: object) -> str:
    """Returns the text of a content. Some servers send a list of parts, with thoughts as parts of their own."""
    if isinstance(content, list):
        return "".join(_text(part.get("text")) for part in content if isinstance(part, dict))
    return content if isinstance(content, str) else ""
