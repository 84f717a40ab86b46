"""Has a model write a reply, and passes on each sentence that may be shown as soon as it is whole."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from threading import Event

from agent.language.sentences import is_question, sentences, whole_sentences
from agent.language.words import content_words
from agent.llm.provider import Completion, ContextOverflow, LocalModel, Prompt, Provider, ProviderError, room_in
from agent.replies.check.sentences import SentenceCheck
from agent.replies.context import ReplyContext
from agent.replies.recall.examples import Example
from agent.replies.write.prompt import draft_prompt, prompt_for, shown
from agent.replies.write.unwrapping import unwrap

_FIXED_TOKENS = 1100  # the instructions, the description and the answer
_MOST_ROOM = 12_000  # bytes; more would send much of a private chat away for little gain
_COOL, _WARM = 0.15, 0.7  # a small model makes sense only when it takes its first choice, or nearly
_HURRIED_HISTORY = 500  # bytes
_SPARE_TOKENS = 40
_MOST_SENTENCES, _MOST_REFUSED = 4, 2


class NoMessage(ProviderError):
    """The model answered, but with nothing that could be a message."""


class Writer:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._room = _room_in(provider)

    def write(self, brief: ReplyContext, guard: SentenceCheck, stop: Event) -> Iterator[str]:
        """Where the guard refuses what a reply has to say, it is written once more. There may be no sentence at all."""
        said: list[str] = []
        answered = False
        for temperature in (_WARM if self._provider.remote or brief.rejected else _COOL, _WARM):
            refused, before = 0, set(said)
            with closing(self._sentences(brief, temperature, stop)) as written:
                for sentence in written:
                    answered = True
                    if sentence in before:
                        continue
                    if guard.allows(sentence):
                        guard.note(sentence)
                        said.append(sentence)
                        yield sentence
                        if _enough(said, brief.length):
                            return
                    # After an untrue or harmful sentence, the rest would carry that thought on.
                    elif (refused := refused + 1) == _MOST_REFUSED or not guard.sound(sentence):
                        break
            if _points(said) or (said and not refused):
                return
            brief = replace(brief, lead="".join(f"{sentence}\n" for sentence in said))
        if not answered:
            raise NoMessage("The model's answer held no message; try again, or choose another model in Settings.")

    def warm(self, brief: ReplyContext, stop: Event) -> None:
        """Reads the prompt ahead, where the model can. The user's message in `brief`, if any, is still a draft."""
        if isinstance(self._provider, LocalModel):
            self._provider.read(draft_prompt(brief, self._room), stop)

    def hurried(self, brief: ReplyContext) -> ReplyContext:
        """With less to read, if the model has not read ahead yet: the whole prompt takes it half a minute."""
        if not isinstance(self._provider, LocalModel) or self._provider.has_read(self.prompt(brief)):
            return brief
        history_room = min(brief.history_room, _HURRIED_HISTORY)
        return replace(brief, examples=brief.examples[:1], extra_example=None, history_room=history_room)

    def shown(self, brief: ReplyContext) -> list[Example]:
        return shown(brief, self._room)

    def prompt(self, brief: ReplyContext, temperature: float = _COOL) -> Prompt:
        prompt = prompt_for(brief, self._room)
        return replace(prompt, max_tokens=_SPARE_TOKENS + brief.length, temperature=temperature)

    def _sentences(self, brief: ReplyContext, temperature: float, stop: Event) -> Generator[str, None, None]:
        told, parts = 0, []
        answer = Completion("")
        with closing(self._answers(brief, temperature, stop)) as growing:
            for answer in growing:
                parts = [part for line in unwrap(answer.text, brief.name, brief.other) for part in sentences(line)]
                whole = len(parts) if answer.text.endswith("\n") else len(parts) - 1
                yield from parts[told:whole]
                told = max(told, whole)
        yield from filter(None, (whole_sentences(part) if answer.cut_off else part for part in parts[told:]))

    def _answers(self, brief: ReplyContext, temperature: float, stop: Event) -> Generator[Completion, None, None]:
        try:
            yield from self._ask(self.prompt(brief, temperature), stop)
        except ContextOverflow:
            self._room = min(self._room, _room_in(self._provider)) // 2  # the refusal may have told the real size
            yield from self._ask(self.prompt(brief, temperature), stop)

    def _ask(self, prompt: Prompt, stop: Event) -> Generator[Completion, None, None]:
        if isinstance(self._provider, LocalModel):
            yield from self._provider.reply(prompt, stop)
        else:
            yield self._provider.chat(prompt, stop)


def _room_in(provider: Provider) -> int:
    return room_in(provider, _FIXED_TOKENS, _MOST_ROOM)


def _points(said: list[str]) -> list[str]:
    """The sentences that say something, as "Oh no!" and "I totally agree" do not."""
    return [sentence for sentence in said if len(content_words(sentence)) > 2 or len(sentence.split()) > 3]


def _enough(said: list[str], length: int) -> bool:
    """A model that goes on past its point drifts into invention."""
    points = _points(said)
    asked_back = len(said) > 1 and len(said[-1].split()) > 2 and is_question(said[-1])
    full = len(points) > 2 or (len(points) == 2 and 2 * sum(map(len, said)) >= length)
    return asked_back or full or len(said) >= _MOST_SENTENCES
