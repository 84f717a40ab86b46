"""Keeps the scene as it is now: who stands where, what they see, and when they speak."""

import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial

from agent.chat.live_chat import LiveChat, timestamp
from agent.chat.reply import Reply
from agent.game.answers import USER, Player
from agent.game.messages import Line, Move, Position, WantsToTalk
from agent.game.notifications import GreetingSkipped, Notification, PersonaChanged, TurnEnded, TurnStarted
from agent.game.places import Places
from agent.game.scene import Scene
from agent.game.surroundings import WHEREABOUTS, Surroundings, Whereabouts
from agent.game.turn import SceneTurn
from agent.persona.mood import Mood
from agent.persona.persona import Persona
from agent.persona.risk import at_risk
from agent.profile.personality import personality_of
from agent.session import Session
from agent.storage.places import EventRow, EventTable
from agent.storage.state import Key
from ingest.common.cancellation import raise_if_stopped
from ingest.common.errors import Cancelled, UserError
from ingest.common.faults import explain

_SIGHT = 2  # times the near distance
_STORED_STEP = 1.0  # metres; a game sends many positions a second
_SAME_EVENT = timedelta(seconds=30)
_MOST_WAITING = 16  # turns a persona
_QUIET_SECONDS = 120  # after a talk, nobody starts another
_LONG_SECONDS = 1800  # from here on, more time adds nothing
_LEAVING = 1.6  # times the near distance
_SPOKE_AT = Key[float | None]("spoke_in_scene_at", None)  # Unix time

Done = Callable[[Line | Exception], None]


@dataclass
class _Actor:
    """A persona in the scene."""

    spoke_at: float | None
    position: Position | None = None
    stored: Position | None = None
    learned: Scene | None = None
    waiting: int = 0
    beside_user: bool = False
    turns: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "turns"))

    def is_approached(self, distance: float, near: float) -> bool:
        """Returns True when the user comes near, and again only after they have been well beyond that range."""
        was_beside = self.beside_user
        self.beside_user = distance <= (near * _LEAVING if was_beside else near)
        return self.beside_user and not was_beside


def wants_to_talk(personality: Mapping[str, float], mood: Mood, silence: float | None) -> bool:
    """Decides whether a persona speaks first. `silence` is the seconds since they last spoke in a scene, if ever."""
    if silence is not None and silence < _QUIET_SECONDS:
        return False
    missed = 0.3 if silence is None else 0.4 * min(silence / _LONG_SECONDS, 1.0) - 0.2
    outgoing, warm, anxious = (personality[name] - 0.5 for name in ("extraversion", "agreeableness", "neuroticism"))
    nature = 0.6 * outgoing + 0.2 * warm - 0.1 * anxious
    feeling = 0.2 * mood.joy - 0.6 * mood.anger - 0.5 * mood.disgust - 0.4 * (mood.sadness + mood.fear)
    return missed + nature + feeling + 0.06 * (mood.trust - Mood().trust) >= 0


class World:
    """Any thread may call it. Each persona speaks on a thread of its own, so no call waits for a model.

    `report` and `announce` are called on those threads. With `strangers`, earlier meetings in scenes don't count.
    """

    def __init__(
        self,
        session: Session,
        report: Callable[[Notification], None],
        announce: Callable[[WantsToTalk], None],
        strangers: bool = False,
    ) -> None:
        self.session = session
        self.report = report
        self.near = float(max(1, session.settings().link_near))
        self._announce = announce
        self._strangers = strangers
        self._lock = threading.RLock()
        self._stop = threading.Event()
        self._scene: Scene | None = None
        self._player = Player()
        self._actors: dict[str, _Actor] = {}

    def find(self, name: str) -> Persona:
        return Persona(self.session.personas.find(name))

    def surroundings(self, persona: Persona) -> Surroundings:
        actor = self._actors.get(persona.id)
        scene = actor.learned.name if actor and actor.learned else ""
        return Surroundings.of(persona, _SIGHT * self.near, scene, actor.position if actor else None)

    def set_scene(self, scene: Scene) -> None:
        """Teaches the scene only to the personas in it: the others may be real people's, with no place in a game."""
        with self._lock:
            moved_on = self._scene is not None and self._scene.name != scene.name
            self._scene = scene
            if moved_on:
                self._player = replace(self._player, position=None)
                for actor in self._actors.values():
                    actor.position, actor.beside_user = None, False
            for persona, actor in self._present():
                if actor.position or not moved_on:
                    self.enter(persona)

    def enter(self, persona: Persona) -> _Actor:
        with self._lock:
            if persona.id not in self._actors:
                spoke_at = None if self._strangers else persona.store.state[_SPOKE_AT]
                self._actors[persona.id] = _Actor(spoke_at)
            actor, scene = self._actors[persona.id], self._scene
            if scene and actor.learned is not scene:
                Places(persona.store).learn(scene)
                before = persona.store.state[WHEREABOUTS]
                last = before.position if before.world == scene.name else None
                persona.store.state[WHEREABOUTS] = Whereabouts(scene.name, actor.position or last)
                actor.learned, actor.stored = scene, None
                self.report(PersonaChanged(persona.id))
            return actor

    def move(self, moves: Sequence[Move]) -> list[str]:
        """Returns the names that are neither the user nor a persona. Their events still count."""
        with self._lock:
            placed = [(move, self._apply_move(move)) for move in moves]
            for persona, actor in self._present():
                if actor.position is None:
                    continue
                for move, (_, at) in placed:
                    if move.events and at and math.dist(at, actor.position) <= _SIGHT * self.near:
                        self._record_events(persona, move.events)
                user = self._player.position
                if user and actor.is_approached(math.dist(user, actor.position), self.near):
                    self._consider_greeting(persona, actor)
            return [move.name for move, (known, _) in placed if not known]

    def prompt(self, persona: Persona, user_name: str, text: str, done: Done) -> None:
        with self._lock:
            actor = self.enter(persona)
            if actor.waiting >= _MOST_WAITING:
                raise UserError("{name} has too many messages waiting; wait for a reply.", name=persona.store.name)
            self._queue(persona, actor, user_name, text, done)

    def close(self) -> None:
        with self._lock:
            self._stop.set()
        for actor in list(self._actors.values()):
            actor.turns.shutdown()

    def _present(self) -> list[tuple[Persona, _Actor]]:
        """Returns the personas in the scene that still exist, since one may be erased at any time."""
        existing = self.session.personas.ids()
        return [(self.session.persona(each), actor) for each, actor in self._actors.items() if each in existing]

    def _apply_move(self, move: Move) -> tuple[bool, Position | None]:
        """Returns whether the name is known, and where its bearer now is."""
        if move.name.casefold() == USER:
            old = self._player
            self._player = Player(move.position or old.position, move.appearance or old.appearance)
            return True, self._player.position
        try:
            persona = self.find(move.name)
        except UserError:
            return False, move.position
        actor = self.enter(persona)
        at = actor.position = move.position or actor.position
        if at and self._scene and (actor.stored is None or math.dist(at, actor.stored) >= _STORED_STEP):
            persona.store.state[WHEREABOUTS] = Whereabouts(self._scene.name, at)
            actor.stored = at
        return True, at

    def _record_events(self, persona: Persona, texts: Sequence[str]) -> None:
        table, now = EventTable(persona.store.database), datetime.now()
        just_seen = {event.text for event in table.latest(len(texts)) if event.at >= timestamp(now - _SAME_EVENT)}
        if new := [text for text in dict.fromkeys(texts) if text not in just_seen]:
            location = self.surroundings(persona).location
            for text in new:
                table.add(EventRow(timestamp(now), location, text))
            self.report(PersonaChanged(persona.id))

    def _consider_greeting(self, persona: Persona, actor: _Actor) -> None:
        def announce(outcome: Line | Exception) -> None:
            if isinstance(outcome, Line):
                self._announce(WantsToTalk(outcome))
            elif not isinstance(outcome, Cancelled):
                explain(outcome)  # logs a bug

        if actor.waiting:
            return
        silence = None if actor.spoke_at is None else abs(time.time() - actor.spoke_at)
        willing = wants_to_talk(personality_of(persona).scores, persona.mood, silence)
        if willing and not LiveChat(persona.store).archived and not at_risk(persona.store):
            self._queue(persona, actor, "", None, announce)
        else:
            self.report(GreetingSkipped(persona.id))

    def _queue(self, persona: Persona, actor: _Actor, user_name: str, text: str | None, done: Done) -> None:
        """Queues a turn on the persona's thread. With no text, the persona greets."""

        def take_turn() -> None:
            reply = None
            outcome: Line | Exception
            try:
                reply, outcome = self._speak(persona, actor, user_name, text)
                actor.spoke_at = persona.store.state[_SPOKE_AT] = time.time()
            except Exception as error:
                outcome = error
            with self._lock:
                actor.waiting -= 1
            done(outcome)
            self.report(TurnEnded(persona.id, text or "", reply))

        raise_if_stopped(self._stop)
        actor.waiting += 1
        actor.turns.submit(take_turn)

    def _speak(self, persona: Persona, actor: _Actor, user_name: str, text: str | None) -> tuple[Reply, Line]:
        try:
            raise_if_stopped(self._stop)
            # It is stored first, so that a front end which then gets models ready can see danger in it.
            if text is not None:
                LiveChat(persona.store).send_once(text)
        finally:
            self.report(TurnStarted(persona.id))
        responder = self.session.answerer(persona.id)
        responder.user = replace(responder.user, name=user_name or responder.user.name)
        help_for = partial(self.session.help, persona.id)
        turn = SceneTurn(responder, self.surroundings(persona), self._player, self._stop, help_for)
        return turn.greet(again=actor.spoke_at is not None) if text is None else turn.answer(text)
