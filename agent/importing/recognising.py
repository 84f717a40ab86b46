"""Tells whether a chat is with someone who is already a persona, and which way round. In doubt, it is not."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from agent.importing.comparing import Comparison
from agent.importing.swapping import FIRST_PARTNER, SWAPS
from agent.storage.imports import ImportTable
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.chat import Chat, Member, account_of
from ingest.collector import DELETED
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.sides import TWO_SIDED, plain, swapped

_SOME_OVERLAP = 20  # characters of shared text that confirm a name
_MUCH_OVERLAP = 60  # and that identify a person with no name to go by
_EDGE = 20  # messages at either end of a persona's chat, by which another export of it is noticed


def recognise(personas: Personas, chat: Chat, report: Report = silent) -> str | None:
    """The id of the persona that importing this chat would grow."""
    found = People(personas).find(chat, report)
    return found.store.id if found else None


class People:
    """Who the personas are. It is read once for all the chats of an account."""

    def __init__(self, personas: Personas) -> None:
        self.problems: list[Phrase] = []  # of those that do not open
        self._known = {store.id: _Known(store) for store in personas.all(self.problems)}

    def note(self, store: PersonaStore) -> None:
        """After an import has made or changed it."""
        self._known[store.id] = _Known(store)

    def find(self, chat: Chat, report: Report, either_way: bool = True) -> Comparison | None:
        """Without `either_way` the user has asked for this very partner, who may be the user of another persona."""
        if not chat.partner:
            return None
        account = chat.partner.account
        for known in _in_order([known for known in self._known.values() if account in known.accounts]):
            comparison = compare(known.store, chat, report)
            if known.called(chat.partner) or not comparison.contradicts():
                return comparison
        return self._by_words(chat, report) or (self._reversed(chat, report) if either_way else None)

    def guess(self, chat: Chat) -> Chat:
        """Someone who is already a persona is a better guess for the partner than whoever wrote first."""
        if chat.sides_guessed and chat.me:
            mine, theirs = (any(k.called(side) for k in self._known.values()) for side in (chat.me, chat.partner))
            if mine and not theirs:
                return swapped(chat)
        return chat

    def oriented(self, chat: Chat, report: Report) -> Chat:
        """With the sides that an import would give it."""
        doubted = chat.sides_guessed or any(known.is_(chat.me) for known in self._known.values())
        found = self.find(chat, report) if doubted else None
        return found.chat if found else self.guess(chat)

    def _by_words(self, chat: Chat, report: Report) -> Comparison | None:
        likely = []
        for known in self._candidates(chat):
            comparison = (
                _either_way(known, chat, report) if chat.sides_guessed else Comparison(known.store, chat, report)
            )
            named = known.named(comparison.chat.partner)
            if not named and chat.partner and not chat.partner.messages and not chat.needs_review:
                continue  # only the user wrote, and perhaps the same to many
            if comparison.shares(*((_SOME_OVERLAP,) if named else (_MUCH_OVERLAP, _SOME_OVERLAP))):
                return comparison
            # A first name may be one person's in two sources, or "Mum" beside "Mum in law".
            if comparison.repeats() or (known.called(chat.partner) and comparison.shares(1, 2 * _SOME_OVERLAP)):
                return comparison
            if named and known.surely_in(comparison):
                likely.append((known, comparison))
        originals = [comparison for known, comparison in likely if not known.copy] or [each for _, each in likely]
        return originals[0] if len(originals) == 1 else None

    def _candidates(self, chat: Chat) -> Iterator["_Known"]:
        assert chat.partner
        people = _in_order([k for k in self._known.values() if not (chat.partner.account and k.accounts)])
        people.sort(key=lambda known: not known.named(chat.partner))
        nameless = chat.format == "screenshots" or chat.partner.name == DELETED
        others = []
        for known in people:
            either = chat.sides_guessed and (known.called(chat.me) if chat.me else known.fit(chat.partner, None))
            if nameless or either or known.nameless or known.called(chat.partner):
                yield known
            else:
                others.append(known)
        # A contact may have been renamed. Comparing with everyone would be slow, so a shared line must point the way.
        if others:
            sought = {text for known in others for text in known.edges}
            found = {message.text for message in chat.messages if message.text in sought}
            yield from (known for known in others if found & known.edges)

    def _reversed(self, chat: Chat, report: Report) -> Comparison | None:
        """The other person's export of a persona's chat, or the user's correction of sides that were a guess."""
        if chat.kind not in TWO_SIDED or not chat.me or chat.sides_guessed:
            return None
        for known in _in_order([known for known in self._known.values() if known.is_(chat.me)]):
            if known.guessed if chat.sides_chosen else known.sides_settled:
                comparison = Comparison(known.store, swapped(chat), report)
                both = known.fit(chat.partner, chat.me) == 2
                if comparison.shares(_SOME_OVERLAP if both else _MUCH_OVERLAP, 1) or known.surely_in(comparison):
                    return comparison
        return None


def compare(store: PersonaStore, chat: Chat, report: Report) -> Comparison:
    """With the chat's sides as the persona has them."""
    if chat.kind not in TWO_SIDED or not chat.partner or not (chat.me or chat.sides_guessed):
        return Comparison(store, chat, report)
    return _either_way(_Known(store), chat, report)


def _either_way(known: "_Known", chat: Chat, report: Report) -> Comparison:
    """The persona's names tell the way round, or else its messages."""
    store = known.store
    turned = swapped(replace(chat, me=chat.me or Member("name:" + store.name, store.name, 0)))
    lead = known.fit(chat.me, chat.partner) - known.fit(chat.partner, chat.me)
    # It takes both names to overrule the user.
    if lead > 0 or lead < (-1 if chat.sides_chosen else 0):
        return Comparison(store, replace(chat if lead > 0 else turned, sides_guessed=False), report)
    straight, other = Comparison(store, chat, report), Comparison(store, turned, report)
    if chat.sides_guessed:
        return max(straight, other, key=Comparison.paired)
    return other if other.paired() > straight.paired() and other.shares(_SOME_OVERLAP) else straight


def _in_order(people: list["_Known"]) -> list["_Known"]:
    """A restored copy stands behind its original, and a later persona behind an earlier one."""
    return sorted(people, key=lambda known: known.seniority)


class _Known:
    """Who a persona is, by the imports that made it."""

    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        imports = [past for past in ImportTable(store).all() if past.finished]
        name, given = store.name, [past.details["partner"] for past in imports]
        self._first = str(store.state.get(FIRST_PARTNER, ""))
        keys = [self._first, *(past.details["partner_key"] for past in imports)]
        self.accounts = {account for key in keys if (account := account_of(key))}
        self._my_keys = {key for past in imports if account_of(key := past.details.get("me_key", ""))}
        self.nameless = bool(imports) and all(
            p.format == "screenshots" or p.details["partner"] == DELETED for p in imports
        )
        self.guessed = bool(imports) and all(past.details.get("guessed") for past in imports)
        # Not so for a persona of oneself, whose export is next imported for the other person.
        self.sides_settled = bool(store.state.get(SWAPS)) or not (self.guessed or all(p.by_partner for p in imports))
        self._names = {plain(each) for each in (name, *given)}
        self._my_names = {plain(each) for each in (store.user_name, *(past.details["me"] for past in imports))}
        # Earlier releases marked a copy only by the number after its name.
        self.copy = bool(store.state.get("copy_of") or (name not in given and re.search(r" \(\d+\)$", name)))
        self.seniority = self.copy, imports[0].at if imports else "~", store.id

    @cached_property
    def edges(self) -> set[str]:
        ends = (*self.store.messages.after(None, _EDGE), *self.store.messages.real(_EDGE))
        return {message.text for message in ends if message.mine is False and len(message.text) >= 12}

    def named(self, member: Member | None) -> bool:
        return member is not None and member.name != DELETED and plain(member.name) in self._names

    def called(self, member: Member | None) -> bool:
        return _among(member, self._names)

    def is_(self, member: Member | None) -> bool:
        if member and member.account and self.accounts:
            return member.account in self.accounts
        return self.called(member)

    def fit(self, me: Member | None, partner: Member | None) -> int:
        mine = (me is not None and me.key in self._my_keys) or _among(me, self._my_names)
        return (self.is_(partner) or self.called(partner)) + mine

    def surely_in(self, comparison: Comparison) -> bool:
        """With no message shared: both people have the same ids or full names, or all imports were undone."""
        me, partner = comparison.chat.me, comparison.chat.partner
        if me and partner and me.key in self._my_keys and partner.account in self.accounts:
            return True
        if not partner or not self.named(partner):
            return False
        if not self.store.messages.real(1):
            return bool(self._first)
        return " " in partner.name and me is not None and plain(me.name) in self._my_names


def _among(member: Member | None, names: set[str]) -> bool:
    """One source may give only the first name."""
    own = plain(member.name) + " " if member else ""
    return len(own) > 1 and any(name and (own.startswith(name + " ") or f"{name} ".startswith(own)) for name in names)
