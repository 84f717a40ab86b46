"""Times learning and reading facts on 100,000 messages: python -m tests.benchmarks.inner_life EXPORT.json..."""

import json
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.memory.facts import relevant_facts
from agent.memory.learning import learn_facts
from agent.memory.statements import statements
from agent.memory.summary import summary_of
from agent.persona.handover import suggested_cut_off
from agent.storage.shared import shared_counts
from tests.agent.inner.people import add_real, add_talk, lines, new_persona

MESSAGES = 100_000


def timed(name, work):
    start = time.process_time()
    work()
    print(f"{name:44}{(time.process_time() - start) * 1000:9.1f} ms of processor time")


def main(paths):
    written = (m.get("text") for path in paths for m in json.loads(Path(path).read_bytes())["messages"])
    texts = list(islice(cycle([text for text in written if isinstance(text, str)]), MESSAGES))
    with TemporaryDirectory() as folder:
        persona = new_persona(Path(folder, "ann"))
        add_real(persona, lines(*(">" * (number % 2) + text for number, text in enumerate(texts))))
        timed("baseline: the patterns over every message", lambda: [list(statements(text)) for text in texts])
        timed("learn_facts through the keyword index", lambda: learn_facts(persona))
        add_talk(persona, *(">" * (number % 2) + text for number, text in enumerate(texts[:100])))
        timed("learn_facts after 100 more", lambda: learn_facts(persona))
        timed("relevant_facts, cold", lambda: relevant_facts(persona, "where do you work?", 3))
        timed("relevant_facts, warm", lambda: relevant_facts(persona, "where do you live?", 3))
        timed("summary_of", lambda: summary_of(persona))
        timed("suggested_cut_off", lambda: suggested_cut_off(persona))
        timed("shared_counts", lambda: shared_counts(persona.store))
        print(len(persona.store.facts.all()), "statements stored")
        persona.store.close()


if __name__ == "__main__":
    main(sys.argv[1:])
