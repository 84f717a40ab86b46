"""Builds the examples to train and test on, with the code that writes the app's own prompts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from random import Random

from agent.language.habits import LINK
from agent.language.masking import labels_in, masked_messages
from agent.llm.engine import Engine
from agent.llm.provider import Prompt
from agent.memory.recall import Memory
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.turns import moment, text_of
from agent.profile.emotion import EmotionReader
from agent.replies.context import ReplyContext, Situation
from agent.replies.context_builder import LOCAL, ContextBuilder
from agent.replies.corpus import SAMPLE, corpus_of
from agent.replies.read.reader import MessageReader
from agent.replies.recall.filtering import ContextFilter
from agent.replies.recall.recaller import Recaller
from agent.replies.write.prompt import prompt_for
from agent.safety.judge import Judge
from agent.storage.messages import Stored
from agent.training.dataset import Piece, is_theirs, pieces, split
from agent.training.protocol import Tokens
from ingest.common.errors import UserError
from ingest.message import Message

MIN_MESSAGES = 100  # of theirs
MIN_HELD_OUT = 8
_LATEST = 60_000  # messages; more than a night of training can read
_ROOM = 1200  # bytes an example: less than a prompt's history, and small enough to take many steps on a processor
_PROMPT_ROOM = 6000  # bytes, which no example reaches
_HELD_OUT = 60  # pieces
_SAMPLED = 20  # examples, for their size
_FRAME = 7  # tokens that a chat template puts around a turn, roughly


@dataclass(frozen=True)
class TrainingExample:
    """A reply's prompt, and what they really answered."""

    prompt: Prompt
    earlier: list[int]  # which of the prompt's turns are to be predicted too
    answer: str  # empty where that is nothing to learn from

    @property
    def targets(self) -> list[str]:
        return [*(self.prompt.turns[index].text for index in self.earlier), *filter(None, [self.answer])]

    def tokens(self, engine: Engine) -> Tokens:
        """Returns the tokens, and where each of their turns lies among them, with the token that ends it."""
        tokens, turns = engine.render(self.prompt)
        spans = [range(turns[index].start, turns[index].stop + 1) for index in self.earlier]
        if self.answer:
            start = len(tokens)
            tokens += [*engine.tokenize(self.answer), engine.end_of_turn]
            spans.append(range(start, len(tokens)))
        return tokens[: spans[-1].stop], spans


@dataclass(frozen=True)
class ExampleSet:
    builder: ContextBuilder  # its corpus holds nothing of the held-out pieces
    context: ReplyContext
    training: list[Piece]
    held_out: list[Piece]

    @cached_property
    def tokens_per_example(self) -> int:
        """Estimates the tokens before any tokenizer is here, at three and a half bytes each."""
        sample = self.training_examples(self.training[:: 1 + len(self.training) // _SAMPLED])
        texts = [
            text for each in sample for text in (each.prompt.system, *(t.text for t in each.prompt.turns), each.answer)
        ]
        return sum(len(text.encode()) * 2 // 7 + _FRAME for text in texts) // len(sample)

    def training_examples(self, chosen: Sequence[Piece]) -> list[TrainingExample]:
        """Builds prompts with one style example each. A reply's several would take most of the time to read."""
        examples = []
        for number, piece in enumerate(chosen):
            context = self.before_last_answer(piece)
            others = [each for each in context.examples if each.answer not in text_of(piece.messages)]
            examples.append(_example(replace(context, examples=others[number % (len(others) or 1) :][:1]), piece))
        return examples

    def test_example(self, piece: Piece) -> TrainingExample:
        return _example(self.before_last_answer(piece), piece)

    def before_last_answer(self, piece: Piece) -> ReplyContext:
        history = [Message(m.id, m.sender, not is_theirs(m), m.text, m.timestamp) for m in piece.messages]
        now = moment(piece.messages[-1]) or self.context.now
        context = self.answering(history[: -len(piece.turns[-1])], piece.messages[0].id)
        return replace(context, now=now, extra_example=None, history_room=_PROMPT_ROOM)

    def answering(self, history: Sequence[Message], seed: str) -> ReplyContext:
        """Returns a reply's context. The same seed gives the same one, so that two models can be compared on it."""
        return self.builder.with_history(self.context, history, Random(seed))


def examples_for(persona: Persona, user: Profile) -> ExampleSet:
    """Returns the examples, or raises UserError where there is too little to learn from."""
    recaller = Recaller(persona, Memory(persona.store))
    screen = ContextFilter.of(persona, Judge(None))  # by words alone, since there are so many
    usable = filter(recaller.usable(), persona.known_messages(_LATEST))
    real = [message for message in usable if message.mine or not screen.check.is_pain(message.text)]
    marked = list(split(pieces(masked_messages(real), _ROOM), _HELD_OUT))
    training, held_out = ([piece for piece, mark in marked if mark is wanted] for wanted in (False, True))
    count, tested = (sum(_is_learnable([m]) for m in _messages(each)) for each in (training + held_out, held_out))
    learnable, tests = (
        [piece for piece in each if any(map(_is_learnable, piece.turns))] for each in (training, held_out)
    )
    if count < MIN_MESSAGES or tested < MIN_HELD_OUT or not (learnable and tests):
        raise UserError(
            "{name} has {count} written messages to learn from, and a voice takes at least {least}; "
            "import more of the chat.",
            name=persona.store.name,
            count=count,
            least=max(MIN_MESSAGES, count + 10 * max(1, MIN_HELD_OUT - tested)),
        )
    corpus = corpus_of(persona, _messages(training)[-SAMPLE:])
    builder = ContextBuilder(persona, user, corpus, recaller, MessageReader(EmotionReader(None), None), screen, LOCAL)
    return ExampleSet(builder, builder.base(datetime.now(), Situation(summary="")), learnable, tests)


def _example(context: ReplyContext, piece: Piece) -> TrainingExample:
    prompt = prompt_for(context, _PROMPT_ROOM)
    *before, last = piece.turns
    # The piece's turns stand last in the prompt, so the two lists are matched from their ends.
    places = zip(reversed(range(len(prompt.turns))), reversed(before), strict=False)
    earlier = sorted(index for index, turn in places if _is_learnable(turn))
    return TrainingExample(prompt, earlier, text_of(last) if _is_learnable(last) else "")


def _is_learnable(turn: Sequence[Stored]) -> bool:
    """Returns whether a turn is theirs and free of links and masks, which a model would only learn to make up."""
    return all(is_theirs(m) and not labels_in(m.text) and not LINK.search(m.text) for m in turn)


def _messages(some: Sequence[Piece]) -> list[Stored]:
    return [message for piece in some for message in piece.messages]
