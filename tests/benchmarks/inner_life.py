"""Times learning and reading facts in a long chat: python -m tests.benchmarks.inner_life"""

from agent.persona.persona import Persona
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import relevant_facts
from agent.profile.facts.statements import statements
from agent.profile.handover import suggested_cut_off
from agent.profile.summary import summary_of
from tests.agent.profile.people import add_talk
from tests.benchmarks.measuring import duration, figure, scratch_folder, timed
from tests.benchmarks.recall_chats import chat_parser, load_chats, long_chat


def spent(work, *arguments):
    return f"{duration(timed(work, *arguments).processor)} of processor time"


def measure(persona):
    texts = [message.text for message in persona.store.messages.all()]
    plain = spent(lambda: [list(statements(text)) for text in texts])
    learned = f"{spent(learn_facts, persona)}, for {len(persona.store.facts.all()):,} statements"
    figure(f"Learning facts from {len(texts):,} messages", learned, f"the patterns over every message, {plain}")
    add_talk(persona, *(">" * (number % 2) + text for number, text in enumerate(texts[:100])))
    figure("Learning from 100 more", spent(learn_facts, persona))
    figure("The facts for a first question", spent(relevant_facts, persona, "where do you work?", 3))
    figure("The facts for a later question", spent(relevant_facts, persona, "where do you live?", 3))
    figure("The running summary", spent(summary_of, persona))
    figure("Looking for a change of writer", spent(suggested_cut_off, persona))


if __name__ == "__main__":
    given = chat_parser(__doc__, lengthened=True).parse_args()
    with scratch_folder() as scratch, long_chat(load_chats(given, scratch), given.messages, scratch / "long") as store:
        measure(Persona(store))
