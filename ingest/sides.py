"""Decides who is the user, who is the partner, and which chats become personas."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ingest.chat import STAND_INS, Chat, Member, first_few, silent_member
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase

TWO_SIDED = ("personal", "bot")
_LOOK_ALIKES = str.maketrans("يكё", "یکе")


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Returns the form in which names are compared: without case, direction marks or odd spaces."""
    letters = (c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    return " ".join("".join(letters).casefold().translate(_LOOK_ALIKES).split())


def named(members: Sequence[Member], name: str) -> list[Member]:
    """Returns the members with this name or Telegram id; failing that, those whose name begins with it."""
    wanted = name_key(name)
    exact = [m for m in members if name_key(m.name) == wanted or m.account == wanted.removeprefix("user")]
    return exact or [m for m in members if name_key(m.name).startswith(wanted + " ")]


def one_person(members: Sequence[Member]) -> bool:
    """Tells whether nothing shows them to be several people, who must never be poured into one persona."""
    accounts = {m.account for m in members if m.account}
    names = {name_key(m.name) for m in members if m.name not in STAND_INS}
    return len(accounts) + len(names - {name_key(m.name) for m in members if m.account}) <= 1


def other(chat: Chat, member: Member) -> Member | None:
    """Returns the most active member besides this one."""
    return max((m for m in chat.members if m.key != member.key), key=lambda m: m.messages, default=None)


def settle(chat: Chat, me: Member | None = None, partner: Member | None = None) -> None:
    """Gives a freshly read chat its sides, from whichever of them the file tells."""
    chat.members += [side for side in (me, partner) if side and side not in chat.members]
    if chat.kind in TWO_SIDED and chat.members:
        if not me and not partner:
            # People tend to copy from the other person's line on.
            partner = (chat.speakers or chat.members)[0]
            chat.sides_guessed = True
        if partner and not me:
            me = other(chat, partner)
        elif me and not partner:
            partner = other(chat, me)
    chat.me, chat.partner = me, partner
    chat.name = chat.name or (partner.name if partner else first_few([member.name for member in chat.members]))


def settle_by_owner(chat: Chat, owners: set[str]) -> None:
    """Settles a chat whose own file does not tell who the user is, if another file of the account did."""
    mine = [member for member in chat.members if member.key in owners]
    if len(mine) == 1 and (chat.sides_guessed or not chat.me):
        if chat.partner and chat.name == chat.partner.name:
            chat.name = ""
        chat.sides_guessed = False
        settle(chat, mine[0])


def with_sides(chat: Chat, me: Member | None, partner: Member | None) -> Chat:
    """Returns a copy with the sides that the user chose. With two sides, one of them settles the other."""
    # Naming the partner that the file names only picks the chat.
    chosen = bool(me) or chat.sides_chosen or chat.sides_guessed or partner != chat.partner
    if partner and (not me or me.key == partner.key):
        me = chat.me if chat.me and chat.me.key != partner.key else None
        if not me and chat.kind in TWO_SIDED:
            me = chat.partner if chat.partner and chat.partner.key != partner.key else other(chat, partner)
    elif me and not partner:
        partner = chat.partner if chat.partner and chat.partner.key != me.key else None
        if not partner and chat.kind in TWO_SIDED:
            partner = other(chat, me)
    renamed = partner and chat.sides_guessed and chat.partner and chat.name == chat.partner.name
    name = partner.name if partner and renamed else chat.name
    copy = replace(chat, name=name, me=me, partner=partner, warnings=list(chat.warnings))
    return replace(copy, sides_guessed=False, sides_chosen=chosen)


def swapped(chat: Chat) -> Chat:
    """Returns a copy with the sides exchanged, and no surer than they were."""
    turned = with_sides(chat, chat.partner, chat.me)
    return replace(turned, sides_guessed=chat.sides_guessed, sides_chosen=chat.sides_chosen)


def with_names(chat: Chat, me: str | None, partner: str | None) -> Chat:
    """Applies the names that fit exactly one member, and leaves the chat as it is if none does."""
    mine, theirs = _one(chat, me, chat.me), _one(chat, partner, chat.partner)
    if chat.needs_review:
        chat = _with_given_names(chat, None if mine else me, None if theirs else partner)
    elif me and not mine and not chat.me and len(chat.members) == 1:
        mine = silent_member(me)  # the user wrote nothing
    return with_sides(chat, mine, theirs) if mine or theirs else chat


def suggested(chats: Sequence[Chat]) -> list[Chat]:
    """Returns the chats that become personas by default: those with a person who wrote something."""
    spoken = [chat for chat in chats if chat.partner and chat.partner.messages]
    if len(chats) == 1 and chats[0].partner:
        return list(chats)
    return [chat for chat in spoken if chat.kind != "bot"] or spoken


def choose(chats: Sequence[Chat], me: str | None = None, partners: Sequence[str] = ()) -> list[Chat]:
    """Returns one chat for each persona to make or grow, from names alone, for callers that can't ask.

    Raises UserError when a name fits nobody or several people, or when no partner is evident.
    """
    if me:
        if any(chat.me or len(chat.members) > 1 for chat in chats):
            _require(chats, me)
        chats = [with_names(chat, me, None) for chat in chats]
    chosen = [chat for name in partners for chat in _chats_with(chats, name)] if partners else suggested(chats)
    if not chosen:
        raise UserError(
            "There is no chat between two people here; name the person you want with --partner: {names}.",
            names=_everyone(chats),
        )
    return chosen


def left_out(chats: Sequence[Chat], chosen: Sequence[Chat]) -> list[Phrase]:
    """Returns a warning about the chats that `choose` passed over, if there are any."""
    taken = {id(chat.messages) for chat in chosen}
    names = [chat.name for chat in chats if id(chat.messages) not in taken]
    if not names:
        return []
    return [
        Phrase(
            "Chats that were not imported: {count} ({names}); name a person in them with --partner.",
            count=len(names),
            names=first_few(names),
        )
    ]


def _chats_with(chats: Sequence[Chat], name: str) -> list[Chat]:
    """Returns a person's private chats if there are any, else every chat in which they wrote."""
    _require(chats, name)
    people = named([member for chat in chats for member in chat.members], name)
    found = [(chat, m) for chat in chats for m in chat.members if m in people]
    found = [(chat, m) for chat, m in found if m == chat.partner] or found
    accounts = {member.account for _, member in found if member.account}
    if len(accounts) > 1 or len({name_key(member.name) for _, member in found}) > max(1, len(accounts)):
        raise UserError(
            "“{name}” fits more than one person; use one of these: {names}.",
            name=name,
            names=first_few(sorted({f"{m.name} ({m.account})" if m.account else m.name for _, m in found})),
        )
    pictured = [with_names(chat, None, name) for chat in chats if chat.needs_review]
    written = [with_sides(chat, None, member) for chat, member in found if not chat.needs_review]
    return written + [chat for chat in pictured if chat.partner]


def _require(chats: Sequence[Chat], name: str) -> None:
    if not any(chat.needs_review or named(chat.members, name) for chat in chats):
        raise UserError("Nobody here is called “{name}”; use one of these: {names}.", name=name, names=_everyone(chats))


def _everyone(chats: Sequence[Chat]) -> str:
    members = sorted((member for chat in chats for member in chat.members), key=lambda member: -member.messages)
    return first_few(list(dict.fromkeys(member.name for member in members)))


def _one(chat: Chat, name: str | None, current: Member | None) -> Member | None:
    found = named(chat.members, name) if name else []
    if current in found:
        return current
    return found[0] if len(found) == 1 else None


def _with_given_names(chat: Chat, me: str | None, partner: str | None) -> Chat:
    """Renames the sides of screenshots, which seldom show names, so that those given are taken as they are."""
    names = {side.key: name for side, name in ((chat.me, me), (chat.partner, partner)) if side and name}
    if not names:
        return chat
    members = {m.key: replace(m, name=names.get(m.key, m.name)) for m in chat.members}
    return replace(
        chat,
        name=partner or chat.name,
        messages=[replace(m, sender=names.get(m.sender_key, m.sender)) for m in chat.messages],
        members=list(members.values()),
        me=chat.me and members.get(chat.me.key, chat.me),
        partner=chat.partner and members.get(chat.partner.key, chat.partner),
    )
