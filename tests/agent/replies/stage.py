"""A small chat and scripted models, for tests of replies."""

import re
from datetime import datetime, timedelta
from random import Random
from threading import Event

from agent.chat.live_chat import LiveChat
from agent.llm.provider import Completion
from agent.memory.recall import Memory
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.profile.emotion import EmotionReader
from agent.replies.corpus import CorpusCache
from agent.replies.recall.recaller import Recaller
from agent.replies.responder import Responder
from tests.agent.memory.helpers import add, new_store, said

NOW = datetime(2025, 3, 4, 19, 30)
CHAT = """
> morning! how did you sleep
< like a log honestly
< the new pillow is magic
> did you get the kitten?
< yes!! her name is pickle
< she already owns the sofa
> when do you leave
< my train is at 6
< dont be late lol
> I started at the bakery on Mill Lane
< thats huge
< bring me a cinnamon bun
> work was awful, I feel so tired
< oh no poor thing
< tea and a blanket, doctors orders
> want to watch something
< only if it has dragons
< or spaceships lol
"""


class Scripted:
    """A chat model that gives its answers in turn, and then the last one again."""

    name, model, context_tokens, remote = "scripted", "script", 4096, False

    def __init__(self, *answers, capable=True):
        self.answers, self.capable, self.prompts = list(answers), capable, []

    def chat(self, prompt, stop):
        self.prompts.append(prompt)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if isinstance(answer, Exception):
            raise answer
        return answer if isinstance(answer, Completion) else Completion(answer)

    def close(self):
        pass

    def sent(self, number=-1):
        """All the text of one prompt."""
        prompt = self.prompts[number]
        return "\n".join([prompt.system, *(turn.text for turn in prompt.turns)])


class Local(Scripted):
    """The same as the built-in model: it goes on from an opening, and hands its answer over word by word."""

    tuned = False

    def __init__(self, *answers, languages=("en",)):
        super().__init__(*answers)
        self.languages, self.drafts, self.written = languages, [], ""

    def writes(self, language):
        return language in self.languages

    def has_read(self, prompt):
        return bool(self.drafts)

    def read(self, prompt, stop):
        self.drafts.append(prompt)

    def reply(self, prompt, stop):
        text = prompt.opening + self.chat(prompt, stop).text
        for word in re.finditer(r"\S+|\n", text):
            self.written = text[: word.end()]
            yield Completion(self.written, cut_off=True)
        yield Completion(text)


def messages_of(chat, start=datetime(2023, 6, 1, 9)):
    """ "> " opens a line of the user's, which comes a day after the last, and "< " one of the partner's."""
    messages, at = [], start
    for line in chat.strip().splitlines():
        at += timedelta(days=1) if line[0] == ">" else timedelta(seconds=20)
        messages.append(said(line[2:], line[0] == ">", str(at)))
    return messages


class Stage:
    def __init__(self, folder, chat=CHAT):
        self.store = new_store(folder)
        add(self.store, *(messages_of(chat) if isinstance(chat, str) else chat))
        self.persona, self.chat = Persona(self.store), LiveChat(self.store)
        self.rng = Random(1)

    def responder(self, provider):
        recaller, corpus = Recaller(self.persona, Memory(self.store)), CorpusCache().get(self.persona)
        reader = EmotionReader(None)
        return Responder(self.persona, Profile("Tom"), corpus, recaller, reader, provider, self.rng, lambda: NOW)

    def say(self, text, provider=None):
        self.chat.send(text)
        responder = self.responder(provider)
        reply = responder.reply(responder.history(), Event())
        reply.messages = [self.chat.deliver(message) for message in reply.messages]
        self.chat.conclude(reply)
        return reply

    def heard(self, text, provider=None):
        return "\n".join(message.text for message in self.say(text, provider).messages)
