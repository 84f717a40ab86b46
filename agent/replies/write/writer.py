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
from agent.replies.write.prompt import prompt_for, shown_examples
from agent.replies.write.unwrapping import unwrap
from agent.storage.messages import Stored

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
        self._room = room_in(provider, _FIXED_TOKENS, _MOST_ROOM)

    def write(self, context: ReplyContext, check: SentenceCheck, stop: Event) -> Iterator[str]:
        """Yields the sentences that pass, which may be none. If the reply's point is refused, it is written again."""
        said: list[str] = []
        answered = False
        for temperature in (_WARM if self._provider.remote or context.rejected else _COOL, _WARM):
            refused, before = 0, set(said)
            with closing(self._sentences(context, temperature, stop)) as written:
                for sentence in written:
                    answered = True
                    if sentence in before:
                        continue
                    if check.allows(sentence):
                        check.note(sentence)
                        said.append(sentence)
                        yield sentence
                        if _enough(said, context.length):
                            return
                    # After an untrue or harmful sentence, the rest would carry that thought on.
                    elif (refused := refused + 1) == _MOST_REFUSED or not check.sound(sentence):
                        break
            if _points(said) or (said and not refused):
                return
            context = replace(context, lead="".join(f"{sentence}\n" for sentence in said))
        if not answered:
            raise NoMessage("The model's answer held no message; try again, or choose another model in Settings.")

    def warm(self, context: ReplyContext, stop: Event) -> None:
        """Has the model read the prompt ahead, if it can. The aim follows the message, so a draft has none yet."""
        if isinstance(self._provider, LocalModel):
            sent = bool(context.unanswered) and isinstance(context.unanswered[-1], Stored)
            prompt = prompt_for(context if sent else replace(context, aim=""), self._room)
            self._provider.read(replace(prompt, lasting=context.with_user and not context.unanswered), stop)

    def hurried(self, context: ReplyContext) -> ReplyContext:
        """Shortens the context, unless the model has read ahead: the whole prompt takes it half a minute."""
        if not isinstance(self._provider, LocalModel) or self._provider.has_read(self.prompt(context)):
            return context
        history_room = min(context.history_room, _HURRIED_HISTORY)
        return replace(context, examples=context.examples[:1], extra_example=None, history_room=history_room)

    def shown(self, context: ReplyContext) -> list[Example]:
        return shown_examples(context, self._room)

    def prompt(self, context: ReplyContext, temperature: float = _COOL) -> Prompt:
        prompt = replace(prompt_for(context, self._room), photos=context.photos)
        return replace(prompt, max_tokens=_SPARE_TOKENS + context.length, temperature=temperature)

    def _sentences(self, context: ReplyContext, temperature: float, stop: Event) -> Generator[str, None, None]:
        told, parts = 0, []
        answer = Completion("")
        with closing(self._answers(context, temperature, stop)) as growing:
            for answer in growing:
                parts = [part for line in unwrap(answer.text, context.name, context.other) for part in sentences(line)]
                whole = len(parts) if answer.text.endswith("\n") else len(parts) - 1
                yield from parts[told:whole]
                told = max(told, whole)
        yield from filter(None, (whole_sentences(part) if answer.cut_off else part for part in parts[told:]))

    def _answers(self, context: ReplyContext, temperature: float, stop: Event) -> Generator[Completion, None, None]:
        try:
            yield from self._ask(self.prompt(context, temperature), stop)
        except ContextOverflow:
            # The refusal may have told the real size.
            self._room = min(self._room, room_in(self._provider, _FIXED_TOKENS, _MOST_ROOM)) // 2
            yield from self._ask(self.prompt(context, temperature), stop)

    def _ask(self, prompt: Prompt, stop: Event) -> Generator[Completion, None, None]:
        if isinstance(self._provider, LocalModel):
            yield from self._provider.reply(prompt, stop)
        else:
            yield self._provider.chat(prompt, stop)


def _points(said: list[str]) -> list[str]:
    """Returns the sentences that say something, as "Oh no!" and "I totally agree" do not."""
    return [sentence for sentence in said if len(content_words(sentence)) > 2 or len(sentence.split()) > 3]


def _enough(said: list[str], length: int) -> bool:
    """Returns whether to stop, since a model that goes on past its point drifts into invention."""
    points = _points(said)
    asked_back = len(said) > 1 and len(said[-1].split()) > 2 and is_question(said[-1])
    full = len(points) > 2 or (len(points) == 2 and 2 * sum(map(len, said)) >= length)
    return asked_back or full or len(said) >= _MOST_SENTENCES
