"""The scene as it is now: who stands where, what they see, and when they speak."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from agent.chat.live_chat import LiveChat, timestamp
from agent.game.answers import USER, Visitor
from agent.game.fields import Position
from agent.game.greeting import Doorstep, wants_to_talk
from agent.game.notifications import GreetingSkipped, Notification, PersonaChanged, TurnEnded, TurnStarted
from agent.game.places import Places
from agent.game.scene import Scene
from agent.game.surroundings import Surroundings, stand
from agent.game.turn import Talk
from agent.persona.persona import Persona
from agent.persona.risk import at_risk
from agent.profile.personality import personality_of
from agent.session import Session
from agent.storage.places import EventRow, EventTable
from ingest.common.errors import Cancelled, UserError
from ingest.common.faults import explain

_SIGHT = 2  # times the near distance
_STORED_STEP = 1.0  # metres; a game sends many positions a second
_SAME_EVENT = timedelta(seconds=30)
_MOST_WAITING = 16  # turns a persona

Fields = dict[str, Any]


@dataclass(frozen=True)
class Move:
    name: str
    position: Position | None
    events: Sequence[str] = ()
    appearance: str = ""


@dataclass
class _Figure:
    """A persona in the scene."""

    spoke_at: float | None
    position: Position | None = None
    stored: Position | None = None
    learned: Scene | None = None
    waiting: int = 0
    doorstep: Doorstep = field(default_factory=Doorstep)
    turns: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "turns"))


class World:
    """Safe from any thread. Each persona speaks on a thread of its own, so no call waits for a model.

    `report` and `announce` are called on those threads. With `strangers`, earlier meetings in scenes don't count.
    """

    def __init__(
        self,
        session: Session,
        report: Callable[[Notification], None],
        announce: Callable[[Fields], None],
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
        self._visitor = Visitor()
        self._figures: dict[str, _Figure] = {}

    def find(self, name: str) -> Persona:
        return Persona(self.session.personas.find(name))

    def surroundings(self, persona: Persona) -> Surroundings:
        figure = self._figures.get(persona.id)
        scene = figure.learned.name if figure and figure.learned else ""
        return Surroundings.of(persona, _SIGHT * self.near, scene, figure.position if figure else None)

    def set_scene(self, scene: Scene) -> None:
        """Only the personas that take part learn it: the others may be real people's, and have no place in a game."""
        with self._lock:
            moved_on = self._scene is not None and self._scene.name != scene.name
            self._scene = scene
            if moved_on:
                self._visitor = replace(self._visitor, position=None)
                for figure in self._figures.values():
                    figure.position, figure.doorstep = None, Doorstep()
            for persona, figure in self._present():
                if figure.position or not moved_on:
                    self.enter(persona)

    def enter(self, persona: Persona) -> _Figure:
        with self._lock:
            if persona.id not in self._figures:
                spoke_at = None if self._strangers else persona.store.state.get("spoke_in_scene_at")
                self._figures[persona.id] = _Figure(spoke_at)
            figure, scene = self._figures[persona.id], self._scene
            if scene and figure.learned is not scene:
                Places(persona.store).learn(scene)
                before = persona.store.state.get("whereabouts", {})
                last = before["position"] if before.get("world") == scene.name else None
                stand(persona, scene.name, figure.position or last)
                figure.learned, figure.stored = scene, None
                self.report(PersonaChanged(persona.id))
            return figure

    def move(self, moves: Sequence[Move]) -> list[str]:
        """Returns the names that are neither the user nor a persona. Their events still count."""
        with self._lock:
            placed = [(move, self._place(move)) for move in moves]
            for persona, figure in self._present():
                if figure.position is None:
                    continue
                for move, (_, at) in placed:
                    if move.events and at and math.dist(at, figure.position) <= _SIGHT * self.near:
                        self._witness(persona, move.events)
                user = self._visitor.position
                if user and figure.doorstep.crossed(math.dist(user, figure.position), self.near):
                    self._consider(persona, figure)
            return [move.name for move, (known, _) in placed if not known]

    def prompt(self, persona: Persona, user_name: str, text: str, done: Callable[[Fields | Exception], None]) -> None:
        with self._lock:
            figure = self.enter(persona)
            if figure.waiting >= _MOST_WAITING:
                raise UserError("{name} has too many messages waiting; wait for a reply.", name=persona.store.name)
            self._queue(persona, figure, user_name, text, done)

    def close(self) -> None:
        with self._lock:
            self._stop.set()
        for figure in list(self._figures.values()):
            figure.turns.shutdown()

    def _present(self) -> list[tuple[Persona, _Figure]]:
        """A persona may be erased at any time."""
        existing = self.session.personas.ids()
        return [(self.session.persona(each), figure) for each, figure in self._figures.items() if each in existing]

    def _place(self, move: Move) -> tuple[bool, Position | None]:
        if move.name.casefold() == USER:
            old = self._visitor
            self._visitor = Visitor(move.position or old.position, move.appearance or old.appearance)
            return True, self._visitor.position
        try:
            persona = self.find(move.name)
        except UserError:
            return False, move.position
        figure = self.enter(persona)
        at = figure.position = move.position or figure.position
        if at and self._scene and (figure.stored is None or math.dist(at, figure.stored) >= _STORED_STEP):
            stand(persona, self._scene.name, at)
            figure.stored = at
        return True, at

    def _witness(self, persona: Persona, texts: Sequence[str]) -> None:
        table, now = EventTable(persona.store.database), datetime.now()
        just_seen = {event.text for event in table.latest(len(texts)) if event.at >= timestamp(now - _SAME_EVENT)}
        if new := [text for text in dict.fromkeys(texts) if text not in just_seen]:
            location = self.surroundings(persona).location
            for text in new:
                table.add(EventRow(timestamp(now), location, text))
            self.report(PersonaChanged(persona.id))

    def _consider(self, persona: Persona, figure: _Figure) -> None:
        def announce(outcome: Fields | Exception) -> None:
            if isinstance(outcome, dict):
                self._announce(outcome)
            elif not isinstance(outcome, Cancelled):
                explain(outcome)  # logs a bug

        if figure.waiting:
            return
        silence = None if figure.spoke_at is None else abs(time.time() - figure.spoke_at)
        willing = wants_to_talk(personality_of(persona).scores, persona.mood, silence)
        if willing and not LiveChat(persona.store).archived and not at_risk(persona.store):
            self._queue(persona, figure, "", None, announce)
        else:
            self.report(GreetingSkipped(persona.id))

    def _begin(self, persona: Persona, text: str | None) -> None:
        """The message is stored first, so that a front end which then gets models ready can see danger in it."""
        try:
            if self._stop.is_set():
                raise Cancelled
            if text is not None:
                LiveChat(persona.store).send_once(text)
        finally:
            self.report(TurnStarted(persona.id))

    def _queue(
        self,
        persona: Persona,
        figure: _Figure,
        user_name: str,
        text: str | None,
        done: Callable[[Fields | Exception], None],
    ) -> None:
        """With no text, the persona greets."""

        def take_turn() -> None:
            reply = None
            outcome: Fields | Exception
            try:
                self._begin(persona, text)
                responder = self.session.answerer(persona.id)
                responder.user = replace(responder.user, name=user_name or responder.user.name)
                help_for = partial(self.session.help, persona.id)
                talk = Talk(responder, self.surroundings(persona), self._visitor, self._stop, help_for)
                reply, outcome = talk.greet(again=figure.spoke_at is not None) if text is None else talk.answer(text)
                figure.spoke_at = time.time()
                persona.store.state.set("spoke_in_scene_at", figure.spoke_at)
            except Exception as error:
                outcome = error
            with self._lock:
                figure.waiting -= 1
            done(outcome)
            self.report(TurnEnded(persona.id, text or "", reply))

        if self._stop.is_set():
            raise Cancelled
        figure.waiting += 1
        figure.turns.submit(take_turn)
