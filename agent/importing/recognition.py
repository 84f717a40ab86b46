"""Tells whether a chat is with someone who is already a persona, and which way round. In doubt, it is not."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from agent.importing.comparison import Comparison
from agent.storage.keys import COPY_OF, FIRST_PARTNER, SWAPS
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.chat import DELETED, STAND_INS, Chat, Member, account_of
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.sides import TWO_SIDED, name_key, swapped

_SOME_OVERLAP = 20  # characters of shared text that confirm a name
_MUCH_OVERLAP = 60  # and that identify a person with no name to go by
_EDGE = 20  # messages at either end of a persona's chat, by which another export of it is noticed
_NO_NAMES = {*map(name_key, STAND_INS)}


class PersonaMatcher:
    """Finds the persona that a chat belongs to. It reads the personas once for all the chats of an account."""

    def __init__(self, personas: Personas | list[PersonaStore]) -> None:
        self.problems: list[Phrase] = []  # of those that do not open
        stores = personas if isinstance(personas, list) else personas.all(self.problems)
        self._known = {store.id: _Identity(store) for store in stores}

    def refresh(self, store: PersonaStore) -> None:
        """Reads a persona again after an import has made or changed it."""
        self._known[store.id] = _Identity(store)

    def find(self, chat: Chat, report: Report, either_way: bool = True) -> Comparison | None:
        """Finds the chat's persona. Without `either_way` the user chose this partner, who may be another's user."""
        if not chat.partner:
            return None
        account = chat.partner.account
        for known in _in_order([known for known in self._known.values() if account in known.accounts]):
            comparison = compare(known.store, chat, report)
            if known.is_called(chat.partner) or not comparison.contradicts():
                return comparison
        return self._by_words(chat, report) or (self._reversed(chat, report) if either_way else None)

    def guess(self, chat: Chat) -> Chat:
        """Swaps guessed sides where that makes a known persona the partner, rather than whoever wrote first."""
        if chat.sides_guessed and chat.me:
            mine, theirs = (any(k.is_called(side) for k in self._known.values()) for side in (chat.me, chat.partner))
            if mine and not theirs:
                return swapped(chat)
        return chat

    def oriented(self, chat: Chat, report: Report) -> Chat:
        """Returns the chat with the sides that an import would give it."""
        doubted = chat.sides_guessed or any(known.is_partner(chat.me) for known in self._known.values())
        found = self.find(chat, report) if doubted else None
        return found.chat if found else self.guess(chat)

    def alike(self, member: Member) -> PersonaStore | None:
        """Returns the persona whose name is most like the member's, if any is. It is only for asking."""
        best = max(_in_order([*self._known.values()]), key=lambda known: known.likeness(member), default=None)
        return best.store if best and best.likeness(member) else None

    def _by_words(self, chat: Chat, report: Report) -> Comparison | None:
        likely = []
        for known in self._candidates(chat):
            comparison = (
                _compare_both_ways(known, chat, report) if chat.sides_guessed else Comparison(known.store, chat, report)
            )
            named = known.has_name(comparison.chat.partner)
            if not named and chat.partner and not chat.partner.messages and not chat.needs_review:
                continue  # only the user wrote, and perhaps the same to many
            if comparison.shares(*((_SOME_OVERLAP,) if named else (_MUCH_OVERLAP, _SOME_OVERLAP))):
                return comparison
            # A first name may be one person's in two sources, or "Mum" beside "Mum in law".
            if comparison.repeats() or (known.is_called(chat.partner) and comparison.shares(1, 2 * _SOME_OVERLAP)):
                return comparison
            if named and known.owns_unshared(comparison):
                likely.append((known, comparison))
        originals = [comparison for known, comparison in likely if not known.copy] or [each for _, each in likely]
        return originals[0] if len(originals) == 1 else None

    def _candidates(self, chat: Chat) -> Iterator["_Identity"]:
        assert chat.partner
        identities = _in_order([k for k in self._known.values() if not (chat.partner.account and k.accounts)])
        identities.sort(key=lambda known: not known.has_name(chat.partner))
        nameless = chat.format == "screenshots" or chat.partner.name == DELETED
        others = []
        for known in identities:
            either = chat.sides_guessed and (
                known.is_called(chat.me) if chat.me else known.side_score(chat.partner, None)
            )
            if nameless or either or known.nameless or known.is_called(chat.partner):
                yield known
            else:
                others.append(known)
        # A contact may have been renamed. Comparing with everyone would be slow, so a shared line must point the way.
        if others:
            sought = {text for known in others for text in known.edges}
            found = {message.text for message in chat.messages if message.text in sought}
            yield from (known for known in others if found & known.edges)

    def _reversed(self, chat: Chat, report: Report) -> Comparison | None:
        """Recognises the other person's export of a chat, or the user's correction of sides that were a guess."""
        if chat.kind not in TWO_SIDED or not chat.me or chat.sides_guessed:
            return None
        for known in _in_order([known for known in self._known.values() if known.is_partner(chat.me)]):
            if known.guessed if chat.sides_chosen else known.sides_settled:
                comparison = Comparison(known.store, swapped(chat), report)
                both = known.side_score(chat.partner, chat.me) == 2
                if comparison.shares(_SOME_OVERLAP if both else _MUCH_OVERLAP, 1) or known.owns_unshared(comparison):
                    return comparison
        return None


def compare(store: PersonaStore, chat: Chat, report: Report) -> Comparison:
    """Compares the chat, with its sides as the persona has them."""
    if chat.kind not in TWO_SIDED or not chat.partner or not (chat.me or chat.sides_guessed):
        return Comparison(store, chat, report)
    return _compare_both_ways(_Identity(store), chat, report)


def _compare_both_ways(known: "_Identity", chat: Chat, report: Report) -> Comparison:
    """Compares the chat the way round that the persona's names tell, or else its messages."""
    store = known.store
    turned = swapped(replace(chat, me=chat.me or Member("name:" + store.name, store.name, 0)))
    lead = known.side_score(chat.me, chat.partner) - known.side_score(chat.partner, chat.me)
    # It takes both names to overrule the user.
    if lead > 0 or lead < (-1 if chat.sides_chosen else 0):
        return Comparison(store, replace(chat if lead > 0 else turned, sides_guessed=False), report)
    straight, other = Comparison(store, chat, report), Comparison(store, turned, report)
    if chat.sides_guessed:
        return max(straight, other, key=Comparison.paired)
    return other if other.paired() > straight.paired() and other.shares(_SOME_OVERLAP) else straight


def _in_order(identities: list["_Identity"]) -> list["_Identity"]:
    """Sorts a restored copy behind its original, and a later persona behind an earlier one."""
    return sorted(identities, key=lambda known: known.sort_key)


class _Identity:
    """Who a persona is, by the imports that made it."""

    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        imports = store.imports.finished()
        name, given = store.name, [past.details["partner"] for past in imports]
        self._first = store.state[FIRST_PARTNER]
        keys = [self._first, *(past.details["partner_key"] for past in imports)]
        self.accounts = {account for key in keys if (account := account_of(key))}
        self._my_keys = {key for past in imports if account_of(key := past.details.get("me_key", ""))}
        self.nameless = bool(imports) and all(
            p.format == "screenshots" or p.details["partner"] == DELETED for p in imports
        )
        self.guessed = bool(imports) and all(past.details.get("guessed") for past in imports)
        # Not so for a persona of oneself, whose export is next imported for the other person.
        self.sides_settled = bool(store.state[SWAPS]) or not (self.guessed or all(p.by_partner for p in imports))
        self._names = {name_key(each) for each in (name, *given)}
        self._my_names = {name_key(each) for each in (store.user_name, *(past.details["me"] for past in imports))}
        # Earlier releases marked a copy only by the number after its name.
        self.copy = bool(store.state[COPY_OF] or (name not in given and re.search(r" \(\d+\)$", name)))
        self.sort_key = self.copy, imports[0].at if imports else "~", store.id

    @cached_property
    def edges(self) -> set[str]:
        ends = (*self.store.messages.after(None, _EDGE), *self.store.messages.real(_EDGE))
        return {message.text for message in ends if message.mine is False and len(message.text) >= 12}

    def has_name(self, member: Member | None) -> bool:
        return member is not None and member.name != DELETED and name_key(member.name) in self._names

    def is_called(self, member: Member | None) -> bool:
        return _among(member, self._names)

    def likeness(self, member: Member) -> int:
        names = self._names - _NO_NAMES if member.name not in STAND_INS else ()
        return max((_likeness(name_key(member.name), name) for name in names), default=0)

    def is_partner(self, member: Member | None) -> bool:
        if member and member.account and self.accounts:
            return member.account in self.accounts
        return self.is_called(member)

    def side_score(self, me: Member | None, partner: Member | None) -> int:
        mine = (me is not None and me.key in self._my_keys) or _among(me, self._my_names)
        return (self.is_partner(partner) or self.is_called(partner)) + mine

    def owns_unshared(self, comparison: Comparison) -> bool:
        """Tells, with no message shared, whether both people have the same ids or names, or all was undone."""
        me, partner = comparison.chat.me, comparison.chat.partner
        if me and partner and me.key in self._my_keys and partner.account in self.accounts:
            return True
        if not partner or not self.has_name(partner):
            return False
        if not self.store.messages.real(1):
            return bool(self._first)
        return " " in partner.name and me is not None and name_key(me.name) in self._my_names


def _among(member: Member | None, names: set[str]) -> bool:
    """Tells whether the member has one of the names. One source may give only the first name."""
    own = name_key(member.name) + " " if member else ""
    return len(own) > 1 and any(name and (own.startswith(name + " ") or f"{name} ".startswith(own)) for name in names)


def _likeness(one: str, other: str) -> int:
    """Scores two names from 0 to 3. A shared last word counts for nothing: it is a surname, or "Mobile"."""
    first, second = (re.findall(r"\w+", name) for name in (one, other))
    if not first or not second:
        return 0
    if {*first} <= {*second} or {*second} <= {*first}:
        return 2 + (first == second)
    short, long = sorted((first[0], second[0]), key=len)
    return int(len(short) >= 3 and (long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= 0.75))


def belongs_to(store: PersonaStore, chat: Chat, report: Report = silent) -> bool:
    """Tells whether a file's chat is the persona's: by their account or by shared messages, never by a name alone."""
    imports = [past.details for past in store.imports.finished()]
    if not imports or chat.kind not in TWO_SIDED or not chat.partner or len(chat.members) > 2:
        return False
    exporters = {past["exporter"] for past in imports} - {""}
    if chat.exporter and exporters and chat.exporter not in exporters:
        return False  # someone else's chat with the same person
    names = {past["partner"] for past in imports if chat.partner.account and past["partner_key"] == chat.partner.key}
    if chat.partner.name in names:
        return True  # with no need to compare every message
    if PersonaMatcher([store]).find(chat, report) is None:  # alone, since a copy of it might be recognised first
        return False
    return bool(names) or (shared := compare(store, chat, report)).shares(_SOME_OVERLAP) or shared.repeats()
