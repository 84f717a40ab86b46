"""Adds the verb `profile`, which shows what the app believes about a persona, and changes it."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from agent.operations import PersonaOperation, Record, Together
from agent.storage.put_away import Days, PutAway
from ingest.common.errors import UserError
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona

if TYPE_CHECKING:
    from agent.operations.care import Status

_NONE = "none"
_STATUSES: "dict[str, Status]" = {"in-touch": "in touch", "out-of-touch": "out of touch", "died": "died", _NONE: ""}
_METHODS = {
    "model": "judged by the language model from their messages",
    "habits": "from measured habits",
    "description": "judged by the language model from the description",
    "": "nothing to go by yet",
}


def add_verbs(add: AddVerb) -> None:
    parser = add("profile", "show what the app believes about a persona, or change it", _profile)
    add_persona(parser)
    parser.add_argument("--as-of", type=_day, metavar="DAY", help="use the chat up to YYYY-MM-DD; `none` for all of it")
    parser.add_argument(
        "--put-away",
        type=_days,
        action="append",
        metavar="DAYS",
        help="leave out a day, or days like 2024-03-01..2024-03-31; repeat for more, `none` to bring all back",
    )
    parser.add_argument("--relation", metavar="TEXT", help="who they are to you")
    parser.add_argument("--status", choices=_STATUSES, help="how things stand in real life")
    parser.add_argument(
        "--real-words", choices=("on", "off"), help="reply only with what they really wrote, and generate nothing"
    )
    parser.add_argument("--real-media", choices=("on", "off"), help="reply with their recordings and photos too")
    parser.add_argument(
        "--avoid", action="append", metavar="TOPIC", help="add a topic to leave alone; repeat for more, `none` to clear"
    )
    parser.add_argument("--background", metavar="TEXT", help="what else the persona should know about themselves")
    parser.add_argument("--place", metavar="TEXT", help="where they are")
    parser.add_argument(
        "--factor", action="append", type=_factor, metavar="NAME=SCORE", help="set a factor from 0 to 1, or to `auto`"
    )
    parser.add_argument("--add-fact", metavar="TEXT", help="add a fact about them")
    parser.add_argument("--about-me", action="store_true", help="the added fact is about you")
    parser.add_argument("--correct-fact", nargs=2, metavar=("ID", "TEXT"), help="reword a fact")
    parser.add_argument("--delete-fact", action="append", metavar="ID", help="delete a fact for good")


def _profile(context: Context, given: Namespace) -> None:
    from agent.operations.profile import DescribePersona
    from agent.operations.upkeep import UpdateProfile

    context.try_to_own()  # in use or read-only, it shows what was learned so far
    persona_id = context.persona_id(given.persona)
    persona = context.workspace.persona(persona_id)
    changes = list(_changes(persona_id, persona.put_away, persona.care.avoid, given))
    copy = context.run(Together(persona_id, changes)) if changes else None
    if context.home.owned:
        context.run(UpdateProfile(persona_id))
    beliefs = context.run(DescribePersona(persona_id))
    context.console.undoable(beliefs, _lines(beliefs), copy)


def _changes(
    persona_id: str, put_away: PutAway, avoided: Sequence[str], given: Namespace
) -> Iterator[PersonaOperation[object]]:
    from agent.operations import care, profile

    if given.delete_fact:
        yield profile.DeleteFacts(persona_id, [*map(_fact_id, given.delete_fact)])
    if given.as_of is not None:
        yield care.SetCutOff(persona_id, given.as_of or None)
    for days in given.put_away or ():
        yield care.SetPutAway(persona_id, put_away := put_away.adding(days) if days else PutAway())
    for topic in given.avoid or ():
        avoided = [] if topic.strip() == _NONE else [*avoided, topic]
    avoid = avoided if given.avoid else None
    real_words, real_media = (switch and switch == "on" for switch in (given.real_words, given.real_media))
    answers = given.relation, _STATUSES.get(given.status), avoid, real_words, real_media
    if any(answer is not None for answer in answers):
        yield care.SetCare(persona_id, *answers)
    if given.background is not None or given.place is not None:
        yield profile.EditPersona(persona_id, background_text=given.background, place=given.place)
    for factor, score in given.factor or ():
        yield profile.SetFactor(persona_id, factor, score)
    if given.correct_fact:
        yield profile.CorrectFact(persona_id, _fact_id(given.correct_fact[0]), given.correct_fact[1])
    if given.add_fact is not None:
        yield profile.AddFact(persona_id, given.add_fact, given.about_me)


def _lines(beliefs: Record) -> Iterator[str]:
    care, style = beliefs["care"], beliefs["style"]
    yield f"{beliefs['name']} ({beliefs['id']})"
    told = {
        "Background": beliefs["background"],
        "Place": beliefs["place"],
        "As of": beliefs["as_of"],
        "Put away": ", ".join("..".join(dict.fromkeys(days)) for days in beliefs["put_away"]),
        "Replies": "real words only" if care["real_words"] else "",
        "Recordings and photos": "" if care["real_media"] else "never sent as replies",
        "To you": ", ".join(filter(None, [care["relation"], care["status"]])),
        "Left alone": ", ".join(care["avoid"]),
    }
    yield from (f"{label}: {value}" for label, value in told.items() if value)
    if (suggested := beliefs["suggested_cut_off"]) and not beliefs["as_of"]:
        yield f"Someone else may have used the account from {suggested['source']} on; see --as-of {suggested['as_of']}"
    yield f"\nMood: {beliefs['emotion']}; trust {beliefs['trust']:.1f} of 10"
    yield from (_meter(name, value) for name, value in beliefs["emotions"].items())
    yield f"\nPersonality, as an impression ({_METHODS[beliefs['personality_method']]})"
    for name, value in beliefs["personality"].items():
        yield _meter(name, value) + "  set by you" * (name in beliefs["personality_edited"])
    if style["messages"]:
        yield f"\nStyle, from {style['messages']} messages"
        yield f"  about {style['typical_length']} characters a message, {style['burst']} messages a turn"
        lists = ("languages", "pet_names", "phrases", "emoji", "laughter")
        yield from (f"  {name.replace('_', ' ')}: {', '.join(style[name])}" for name in lists if style[name])
    yield "\nFacts" if beliefs["facts"] else "\nNo facts yet; add one with --add-fact."
    for fact in beliefs["facts"]:
        who = "You" if fact["mine"] else beliefs["name"]
        yield f"  {fact['id']:>4}  {(fact['timestamp'] or '')[:10]:10}  {who}: {fact['text']}"


def _meter(name: str, value: float) -> str:
    return f"  {name:18}{'#' * round(value * 20):.<20} {value:.2f}"


def _day(text: str) -> date | str:
    try:
        return "" if text == _NONE else date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a day like 2023-05-12") from None


def _days(text: str) -> Days | None:
    try:
        return None if text == _NONE else Days.parse(text)
    except UserError as error:
        raise ArgumentTypeError(str(error)) from None


def _factor(text: str) -> tuple[str, float | None]:
    name, _, score = text.partition("=")
    try:
        return name, None if score == "auto" else float(score)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not like openness=0.7") from None


def _fact_id(text: str) -> int:
    if not text.isdecimal():
        raise UserError("“{text}” is not a fact's number; `profile` lists them.", text=text)
    return int(text)
