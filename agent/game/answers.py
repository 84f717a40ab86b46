"""Answers questions about a scene from the phrasebook, and turns orders into actions."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from agent.game.messages import Action, Position
from agent.game.phrasebook import Phrasebook, SceneRequest, requests_in
from agent.game.places import Place, spoken
from agent.game.surroundings import LISTED, Surroundings
from agent.persona.look import Look
from agent.replies.read.questions import past_question
from agent.storage.places import EventRow

USER = "user"
_MOST_ANSWERS = 3


@dataclass(frozen=True)
class Player:
    """The user, as far as the persona can see."""

    position: Position | None = None
    appearance: str = ""  # in the game's words; it wins over the profile


@dataclass
class SceneAnswerer:
    """Answers within one turn. An order that it answers sets `action`."""

    around: Surroundings
    player: Player
    look: Look | None  # the user's, if they chose one
    home: str  # the place in the persona's profile
    now: datetime
    rng: Random
    action: Action | None = None

    def answer(self, text: str, book: Phrasebook | None) -> str:
        """Returns "" where the text is not about the scene. `book` is in the language of the text."""
        requests = list({request.kind: request for request in requests_in(text)}.values())
        lines = list(filter(None, map(self._line, requests[:_MOST_ANSWERS])))
        if not lines and book and (question := past_question(text)):
            return self._tell_events(book, self.around.events_about(question.text)[-2:])
        return " ".join(lines)

    def choose_action(self, *texts: str) -> Action | None:
        """Returns the action that was ordered, or else a look at a near thing that is being spoken of."""
        named = (place for text in texts if (place := self.around.named_in(text)) and place in self.around.near)
        return self.action or next((_action("look_at", place) for place in named), None)

    def _line(self, request: SceneRequest) -> str:
        around, book = self.around, request.book

        def say(kind: str, **values: str) -> str:
            return book.say(kind, self.rng, **values)

        match request.kind:
            case "where" if place := _address(book, around.here) or self.home:
                return say("where", place=place)
            case "time":
                return say("time", time=f"{self.now:%H:%M}")
            case "near" if around.world:
                return say("near", things=_names(book, around.near)) if around.near else say("nothing_near")
            case "looks":
                looks = self.player.appearance or (book.describe(self.look, self.rng) if self.look else "")
                return say("looks", looks=looks) if looks else say("no_looks")
            case "happened" if around.world or around.events:
                return self._tell_events(book, around.events[-2:]) or say("nothing_happened")
            case "places" if around.worlds:
                rooms = [place for world in around.worlds for place in world.walk() if not place.is_object]
                return say("places", things=book.join(spoken(place.name) for place in rooms[-2 * LISTED :]))
            case "whereabouts" | "contents" | "look_at" | "walk_to":
                return self._about_thing(request)
        return ""

    def _about_thing(self, request: SceneRequest) -> str:
        kind, book = request.kind, request.book
        place = self.around.named_in(request.clause)
        is_order = kind in ("look_at", "walk_to")
        if place is None:
            if not (is_order and request.about_user):
                return ""
            self.action = Action(kind, USER, self.player.position)
            return book.say(f"{kind}_user", self.rng)
        if is_order and self.around.within_reach(place):
            self.action = _action(kind, place)
        elif kind != "contents" or not place.children:
            kind = "whereabouts"
        address, things = _address(book, place.path[:-1] or place.path), _names(book, place.children[:LISTED])
        return book.say(kind, self.rng, thing=spoken(place.name), place=address, things=things)

    def _tell_events(self, book: Phrasebook, events: list[EventRow]) -> str:
        told = book.join(f"“{event.text}”" for event in events)
        return book.say("happened", self.rng, events=told) if events else ""


def _action(kind: str, place: Place) -> Action:
    return Action(kind, place.row.scene_name or place.name, place.position)


def _address(book: Phrasebook, path: tuple[str, ...]) -> str:
    return book.join(map(spoken, reversed(path)))


def _names(book: Phrasebook, places: list[Place]) -> str:
    return book.join(spoken(place.name) for place in places)
