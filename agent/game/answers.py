"""What the scene itself answers, and what the persona does about an order."""

from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any

from agent.game.fields import Position
from agent.game.phrasebook import Phrasebook, Request, requests_in
from agent.game.places import Place, spoken
from agent.game.surroundings import LISTED, Surroundings
from agent.persona.look import Look
from agent.replies.read.questions import past_question
from agent.storage.places import EventRow

USER = "user"
_MOST_ANSWERS = 3


@dataclass(frozen=True)
class Action:
    type: str  # "look_at" or "walk_to"
    target: str  # as the game calls it, or USER
    position: Position | None

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, "target": self.target, "position": self.position}


@dataclass(frozen=True)
class Visitor:
    """The user, as far as the persona can see."""

    position: Position | None = None
    appearance: str = ""  # in the game's words; it wins over the profile


@dataclass
class Answers:
    """Lasts for one turn. `action` is set as it goes."""

    around: Surroundings
    visitor: Visitor
    look: Look | None  # the user's, if they chose one
    home: str  # the place in the persona's profile
    now: datetime
    dice: Random
    action: Action | None = None

    def to(self, text: str, book: Phrasebook | None) -> str:
        """Empty where the text is not about the scene. `book` is in the language of the text."""
        requests = list({request.kind: request for request in requests_in(text)}.values())
        lines = list(filter(None, map(self._line, requests[:_MOST_ANSWERS])))
        if not lines and book and (question := past_question(text)):
            return self._recounted(book, self.around.events_about(question.text)[-2:])
        return " ".join(lines)

    def glance(self, *texts: str) -> Action | None:
        """Unless it was asked to do something, a persona looks at a near thing that is being spoken of."""
        named = (place for text in texts if (place := self.around.named_in(text)) and place in self.around.near)
        return self.action or next((_towards("look_at", place) for place in named), None)

    def _line(self, request: Request) -> str:
        around, book = self.around, request.book

        def say(kind: str, **values: str) -> str:
            return book.say(kind, self.dice, **values)

        match request.kind:
            case "where" if place := _address(book, around.here) or self.home:
                return say("where", place=place)
            case "time":
                return say("time", time=f"{self.now:%H:%M}")
            case "near" if around.world:
                return say("near", things=_names(book, around.near)) if around.near else say("nothing_near")
            case "looks":
                looks = self.visitor.appearance or (book.described(self.look, self.dice) if self.look else "")
                return say("looks", looks=looks) if looks else say("no_looks")
            case "happened" if around.world or around.events:
                return self._recounted(book, around.events[-2:]) or say("nothing_happened")
            case "places" if around.worlds:
                rooms = [place for world in around.worlds for place in world.walk() if not place.is_object]
                return say("places", things=book.listed(spoken(place.name) for place in rooms[-2 * LISTED :]))
            case "whereabouts" | "contents" | "look_at" | "walk_to":
                return self._about_thing(request)
        return ""

    def _about_thing(self, request: Request) -> str:
        kind, book = request.kind, request.book
        place = self.around.named_in(request.clause)
        is_order = kind in ("look_at", "walk_to")
        if place is None:
            if not (is_order and request.about_user):
                return ""
            self.action = Action(kind, USER, self.visitor.position)
            return book.say(f"{kind}_user", self.dice)
        if is_order and self.around.within_reach(place):
            self.action = _towards(kind, place)
        elif kind != "contents" or not place.children:
            kind = "whereabouts"
        address, things = _address(book, place.path[:-1] or place.path), _names(book, place.children[:LISTED])
        return book.say(kind, self.dice, thing=spoken(place.name), place=address, things=things)

    def _recounted(self, book: Phrasebook, events: list[EventRow]) -> str:
        told = book.listed(f"“{event.text}”" for event in events)
        return book.say("happened", self.dice, events=told) if events else ""


def _towards(kind: str, place: Place) -> Action:
    return Action(kind, place.row.scene_name or place.name, place.position)


def _address(book: Phrasebook, path: tuple[str, ...]) -> str:
    return book.listed(map(spoken, reversed(path)))


def _names(book: Phrasebook, places: list[Place]) -> str:
    return book.listed(spoken(place.name) for place in places)
