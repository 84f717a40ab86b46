"""Updates a persona's profile after an import and after a turn. Only the data folder's owner may call these."""

import json
from collections.abc import Sequence
from datetime import datetime
from threading import Event

from agent.chat.dialogues import UNREFLECTED, Dialogues, span_of
from agent.language import cues
from agent.language.quoting import as_name, one_line
from agent.language.topics import touches
from agent.language.words import words
from agent.llm.auxiliary_prompts import ask, fitting, json_objects, room_for
from agent.llm.provider import Provider
from agent.persona.mood import Mood, Scores, learn_baseline
from agent.persona.persona import Persona
from agent.persona.risk import is_marked
from agent.persona.turns import moment, wording_of
from agent.profile.emotion import readable
from agent.profile.facts.extraction import ask_for_facts, learn_facts
from agent.profile.personality import drift_after, revise_personality, set_drift
from agent.profile.style import STYLE
from agent.profile.summary import WINDOW, update_summary
from agent.safety.danger import scan_for_danger
from agent.session import Session
from agent.storage.messages import Stored
from agent.storage.state import Key
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_BASELINE_SAMPLE = 200  # messages
_BATCH = 25
_WORTH_ASKING = 4  # messages in a conversation
_TRUST_STEP = 1.0  # the most that one conversation may move it

_LEARNED = Key[tuple[str, bool] | None]("learned", None)  # what it was learned from, and whether a model was asked


def update_profile(
    session: Session, persona_id: str, report: Report = silent, stop: Event | None = None, with_model: bool = True
) -> bool:
    """Learns style, resting mood, facts and personality, as after an import, an undo or a changed cut-off.

    Returns False at once if nothing has changed. It asks no remote provider: the user agreed to that for replies.
    Where someone is waiting, `with_model=False` leaves a local model's slow reading to a later call.
    """
    persona, stop = session.persona(persona_id), stop or Event()
    store = persona.store
    learn_facts(persona, report)
    sides = [message.mine for message in store.messages.real(5)]
    with_vectors = session.embedder() is not None  # the emotion reader is better with them
    basis = repr((store.messages.real_version(), persona.until, sides, persona.profile.background, with_vectors))
    if store.state[_LEARNED] in ((basis, True), (basis, with_model)):
        return False
    stage = Phrase("Getting to know them")
    report(stage, 0, 0)
    corpus = session.corpus(persona_id)
    persona.store.state[STYLE] = corpus.style
    revise_personality(persona, None, stop)
    theirs = [m for m in corpus.messages if m.mine is False and (m.own_words or m.type == "sticker")]
    sample = [readable(message) for message in theirs[:: -(len(theirs) // _BASELINE_SAMPLE + 1)]]
    scores: list[Scores] = []
    for start in range(0, len(sample), _BATCH):
        report(stage, start, len(sample))
        scores += session.reader().read(sample[start : start + _BATCH])
    persona.baseline = learn_baseline(scores)
    if with_model and (model := _capable_model(session, persona_id)) and not model.remote:
        # One short question. The personality is judged once a conversation has ended, when nobody is about to write.
        report(Phrase("Reading what you told each other"), 0, 0)
        ask_for_facts(persona, [m for m in corpus.theirs if cues.ME.within(words(m.text))], model, stop)
    store.state[_LEARNED] = basis, with_model
    return True


def reflect(
    session: Session,
    persona_id: str,
    stop: Event,
    ended: bool = False,
    after_turn: bool = True,
    now: datetime | None = None,
) -> bool:
    """Learns from the simulated chat, after a turn (`ended` is its `Reply.end`) or at any other time.

    It is cheap unless a conversation is over, and then returns True. A remote provider is asked only after a turn.
    Each step can be done twice, or is stored together with the mark that it was done, so a kill loses nothing.
    """
    persona = session.persona(persona_id)
    store = persona.store
    dialogues = Dialogues(store, session.home.dialogues)
    scan_for_danger(store, session.concerns(persona_id))
    dialogues.follow_changes()
    learn_facts(persona)
    for talk in dialogues.finished(now or datetime.now(), ended):
        dialogues.save(talk)
        with store.database.transaction():
            dialogues.mark_saved(talk)
            store.state[UNREFLECTED] = span_of(talk)
    span = store.state[UNREFLECTED]
    model = _capable_model(session, persona_id) if span or after_turn else None
    must_wait = bool(model and model.remote and not after_turn)
    if not span or must_wait:
        update_summary(persona, None if must_wait else model, stop, at_least=2 * WINDOW)
        return False
    talk = [message for message in dialogues.between(*span) if not is_marked(message)]
    model = model if len(talk) >= _WORTH_ASKING else None
    update_summary(persona, model, stop)
    felt: dict[str, object] = {}
    if model:
        ask_for_facts(persona, talk, model, stop)
        revise_personality(persona, model, stop)
        felt = _ask_for_mood(persona, talk, model, stop)
    drift = drift_after(persona, talk, model, stop) if session.settings().evolve_personality else None
    with store.database.transaction():
        if store.state[UNREFLECTED] == span:
            if felt:
                persona.mood = _mood_after(persona, talk, felt)
            if drift:
                set_drift(persona, drift)
            del store.state[UNREFLECTED]
    return True


def _capable_model(session: Session, persona_id: str) -> Provider | None:
    try:
        provider = session.provider(persona_id)
    except UserError:  # settings that can't work are reported with the next reply
        return None
    return provider if provider and provider.capable else None


def _ask_for_mood(persona: Persona, talk: Sequence[Stored], model: Provider, stop: Event) -> dict[str, object]:
    name, other = as_name(persona.store.name), as_name(persona.store.user_name)
    avoid, mood = persona.care.avoid, (persona.mood_course(1) or [persona.baseline])[0]
    lines = (f"{other if m.mine else name}: {one_line(wording_of(m), 300)}" for m in reversed(talk))
    shown = fitting((line for line in lines if not touches(line, avoid)), room_for(model))[::-1]
    earlier = {key: round(value, 1) for key, value in (mood.intensities | {"trust": mood.trust}).items()}
    answer = ask(model, "mood", "\n".join(shown), stop, 120, name=name, other=other, mood=json.dumps(earlier))
    return next(({key: found[key] for key in earlier if key in found} for found in json_objects(answer)), {})


def _mood_after(persona: Persona, talk: Sequence[Stored], felt: dict[str, object]) -> Mood:
    """Returns the mood after a conversation. Once a newer one has begun, only trust carries over."""
    latest = (persona.mood_course(1) or [persona.baseline])[0]
    trust = min(max(latest.updated(felt).trust, latest.trust - _TRUST_STEP), latest.trust + _TRUST_STEP)
    if persona.store.messages.count_after(talk[-1].position):
        return latest.updated({"trust": trust})
    return latest.updated(felt | {"trust": trust, "moved_at": (moment(talk[-1]) or datetime.now()).timestamp()})
