"""A made-up chat with a marked voice, and a tiny model to teach it to."""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from threading import Event

from agent.importing.importer import import_files
from agent.llm import catalogue
from agent.llm.adapters.outcome import Outcome, Sample
from agent.llm.adapters.plan import PROMPT, TrainingOptions
from agent.llm.adapters.stored import Adapter, Adapters, new_file_name
from agent.llm.hub import Hub
from agent.llm.models import Models
from agent.session import Session
from agent.settings import Settings
from agent.storage.data_dir import DataDir
from agent.training.bases import BASES
from agent.training.pipeline import TrainingPipeline
from agent.training.protocol import Device
from tests.agent.llm.tiny import write_tiny

LAPTOP = Device("cpu", 8 * catalogue.GB, 200, 200)
SMOL = BASES[-2]
_THINGS = ["garden", "bicycle", "soup", "letter", "radio", "kettle", "window", "market", "piano", "ladder", "boat"]
_ASKED = ["How is the {} today?", "Did you see the {}?", "I was thinking about the {}.", "Any news of the {}?"]
_ANSWERS = ["och aye the {} is {} pet", "that wee {} is {} pet", "och the {}, {} so it is", "aye, {} be {} pet"]
_VERDICTS = ["grand", "braw", "bonnie", "dreich", "shoogly", "peely wally"]


def made_up_export(days=26, name="Morag Tull", first_day=0):
    """Each day has one conversation of five exchanges."""
    rng, messages = Random(name), []
    for day in range(first_day, first_day + days):
        things = rng.sample(_THINGS, 5)
        for turn in range(10):
            thing = things[turn // 2]
            text = rng.choice(_ANSWERS if turn % 2 else _ASKED).format(thing, rng.choice(_VERDICTS))
            sender, account = (name, sum(map(ord, name))) if turn % 2 else ("Tom Reyl", 7)
            at = datetime(2022, 3, 1, 18) + timedelta(days=day, minutes=turn)
            entry = {"type": "message", "date": at.isoformat(), "from": sender, "from_id": f"user{account}"}
            messages.append({"id": 10 * day + turn + 1, **entry, "text": text})
    return {"name": name, "type": "personal_chat", "id": sum(map(ord, name)), "messages": messages}


def outcome_of(verdict="better"):
    sample = Sample(["How is the <b>soup</b>?"], ["och grand"], ["It is very nice."], ["aye braw pet"])
    return Outcome(verdict, SMOL.name, SMOL.name, 3.1, 2.5, 0.0, 0.01, "cpu", 60.0, [3.0, 2.8, 2.4], [sample])


def adopt(persona, model=SMOL.name, prompt=PROMPT):
    """Stores a voice as if it had won. Its file is no real adapter."""
    adapters, file = Adapters(persona), persona.store.folder / "won.gguf"
    file.write_bytes(b"GGUF")
    last = next(message for message in persona.store.messages.real(9)[::-1] if message.mine is False)
    adapter = Adapter(new_file_name(), model, model, adapters.imports(), last.id, last.timestamp, prompt)
    adapters.adopt(file, adapter, outcome_of())
    return adapter


class School:
    """A session whose cache holds a tiny model under the name of a built-in one."""

    def __init__(self, folder, mirror):
        self.folder, self.settings = folder, Settings(model=SMOL.name, mirror=mirror, threads=1)
        self.home = DataDir(folder / "home")
        self.home.own()
        hub = Hub(lambda: self.settings, folder / "cache")
        self.session = Session(self.home, False, lambda: self.settings, hub, Models(lambda: self.settings, hub))

    def install(self, model=catalogue.SMOL_360M, kind="llama"):
        write_tiny(self.session.hub.cache / "models" / model.repo, kind)

    def set(self, **changes):
        self.settings = replace(self.settings, **changes)

    def enrol(self, export=None):
        path = self.folder / "result.json"
        path.write_text(json.dumps(export or made_up_export()), "utf-8")
        return self.session.persona(import_files(self.session.personas, [path])[0].id)

    def plan(self, persona, device=LAPTOP, **options):
        return TrainingPipeline(self.session, persona.id).plan(TrainingOptions(**options), device)

    def train(self, persona, report=lambda *progress: None, on_losses=lambda losses: None, **options):
        return TrainingPipeline(self.session, persona.id, report).train(
            self.plan(persona, **options), Event(), on_losses
        )

    def close(self):
        self.session.close()
        self.home.release()
