"""Small personas and a scripted model, for the tests of a persona's inner life."""

from datetime import datetime, timedelta

from agent.llm.provider import Completion
from agent.persona.persona import Persona
from agent.storage.keys import NAME, USER_NAME
from agent.storage.store import PersonaStore
from ingest.message import Message

START = datetime(2022, 3, 1, 10)


class Scripted:
    """Answers by the first key that stands in the system prompt. An exception is raised."""

    name = model = "scripted"
    context_tokens = 4096

    def __init__(self, answers=None, capable=True, remote=False):
        self.answers, self.capable, self.remote = answers or {}, capable, remote
        self.prompts = []

    def chat(self, prompt, stop):
        self.prompts.append(prompt)
        answer = next((answer for key, answer in self.answers.items() if key in prompt.system), "")
        if isinstance(answer, BaseException):
            raise answer
        return Completion(answer)

    def sent(self):
        return "\n".join(turn.text for prompt in self.prompts for turn in prompt.turns)

    def close(self):
        pass


def lines(*texts, start=START, step=timedelta(minutes=1), generated=False):
    """A text that starts with ">" is the user's."""
    messages = []
    for number, text in enumerate(texts):
        mine = text.startswith(">")
        extra = {"generated": True} if generated and not mine else {}
        at = (start + number * step).isoformat(" ", "seconds")
        messages.append(Message("", "Sam" if mine else "Ann", mine, text.lstrip("> "), at, extra=extra))
    return messages


def new_persona(folder):
    folder.mkdir(parents=True, exist_ok=True)
    store = PersonaStore(folder.name, folder)
    store.state[NAME] = "Ann"
    store.state[USER_NAME] = "Sam"
    return Persona(store)


def add_real(persona, messages):
    table = persona.store.messages
    first = max((message.key for message in table.all()), default=0) + 1
    for number, message in enumerate(messages, first):
        message.id = f"msg_{number}"
    return table.by_keys(table.insert(messages, range(first, first + len(messages))))


def add_talk(persona, *texts, **when):
    when.setdefault("start", datetime.now() - timedelta(minutes=len(texts)))
    return persona.store.messages.append_simulated(lines(*texts, generated=True, **when))
