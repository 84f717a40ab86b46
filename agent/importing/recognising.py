"""Tells whether a chat is with someone who is already a persona. In doubt, it is not."""

from dataclasses import dataclass, replace

from agent.importing import entries
from agent.importing.entries import Entry
from agent.importing.matching import Matches, match
from agent.storage.imports import ImportTable
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.chat import Chat, Member, account_of
from ingest.collector import DELETED
from ingest.progress import Report, silent
from ingest.sides import plain, with_sides

FIRST_PARTNER = "first_partner"  # in a persona's state: the key of the member that it was made for
_SOME_OVERLAP = 20  # characters of shared text that confirm a name
_MUCH_OVERLAP = 60  # and that identify a person with no name to go by


@dataclass
class Comparison:
    store: PersonaStore
    chat: Chat  # with its sides put right, if they were a guess
    new: list[Entry]
    old: list[Entry]
    matches: Matches

    @property
    def overlap(self) -> int:
        """How much of the conversation both have. A group's other members don't count."""
        shared = (self.new[i] for i in self.matches.pairs)
        return sum(
            # One text, however long, may have been sent to many people.
            min(30, len(entry.words) + (20 if entry.time is not None and entry.side is False else 0))
            for entry in shared
            if isinstance(entry.side, bool)
        )

    @property
    def contradicts(self) -> bool:
        """Many more message numbers are shared than messages: two exports of one chat can't be like that."""
        shared = {entry.id for entry in self.old}.intersection(entry.id for entry in self.new)
        return len(shared) > 2 * sum(self.new[i].words == self.old[j].words for i, j in self.matches.pairs.items())


def recognise(personas: Personas, chat: Chat, report: Report = silent) -> str | None:
    """The id of the persona that importing this chat would grow."""
    found = find(personas, chat, report)
    return found.store.id if found else None


def find(personas: Personas, chat: Chat, report: Report) -> Comparison | None:
    if not chat.partner:
        return None
    people = [_Known(store) for store in personas.all()]
    account = chat.partner.account
    for known in people:
        if account in known.accounts:
            comparison = compare(known.store, chat, report)
            if known.called(chat.partner) or not comparison.contradicts:
                return comparison
    pictured = chat.format == "screenshots"
    likely = []
    for known in people:
        named = known.called(chat.partner) or (chat.sides_guessed and known.called(chat.me))
        only_mine = chat.sides_guessed and not chat.me and known.fit(chat.partner, None)
        if (account and known.accounts) or not (named or only_mine or pictured or known.only_pictured):
            continue
        comparison = compare(known.store, chat, report)
        repeated = len(comparison.matches.pairs) == len(comparison.new) == len(comparison.old) > 0
        if repeated or comparison.overlap >= (_SOME_OVERLAP if named else _MUCH_OVERLAP):
            return comparison
        if named and known.surely_in(comparison):
            likely.append(comparison)
    return likely[0] if len(likely) == 1 else None


def compare(store: PersonaStore, chat: Chat, report: Report) -> Comparison:
    """Where the sides are a guess, the persona's names or messages correct it."""
    if not chat.sides_guessed or not chat.partner:
        return _compared(store, chat, report)
    known = _Known(store)
    turned = with_sides(chat, chat.partner, chat.me or Member("name:" + store.name, store.name, 0))
    straight_fit, turned_fit = known.fit(chat.me, chat.partner), known.fit(chat.partner, chat.me)
    if straight_fit != turned_fit:
        return _compared(store, turned if turned_fit > straight_fit else replace(chat, sides_guessed=False), report)
    both = _compared(store, chat, report), _compared(store, turned, report)
    return max(both, key=lambda comparison: len(comparison.matches.pairs))


def _compared(store: PersonaStore, chat: Chat, report: Report) -> Comparison:
    rank = entries.rank(chat.format)
    old = entries.stored(store, chat, report)
    new = [entries.incoming(message, rank) for message in chat.sided() if not message.simulated]
    return Comparison(store, chat, new, old, match(new, old))


class _Known:
    """Who a persona is, by the imports that made it."""

    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        imports = [past for past in ImportTable(store).all() if past.finished]
        self._first = str(store.state.get(FIRST_PARTNER, ""))
        keys = [self._first, *(past.details["partner_key"] for past in imports)]
        self.accounts = {account for key in keys if (account := account_of(key))}
        self.only_pictured = bool(imports) and all(past.format == "screenshots" for past in imports)
        self._names = {plain(name) for name in (store.name, *(past.details["partner"] for past in imports))}
        self._my_names = {plain(name) for name in (store.user_name, *(past.details["me"] for past in imports))}

    def called(self, member: Member | None) -> bool:
        return _among(member, self._names)

    def fit(self, me: Member | None, partner: Member | None) -> int:
        return self.called(partner) + _among(me, self._my_names)

    def surely_in(self, comparison: Comparison) -> bool:
        """With no message shared: both people have the same full names, or the persona's imports were all undone."""
        me, partner = comparison.chat.me, comparison.chat.partner
        if not partner or partner.name == DELETED or plain(partner.name) not in self._names:
            return False
        if not comparison.old:
            return bool(self._first)
        return " " in partner.name and me is not None and plain(me.name) in self._my_names


def _among(member: Member | None, names: set[str]) -> bool:
    """One source may give only the first name."""
    own = plain(member.name) + " " if member else ""
    return len(own) > 1 and any(name and (own.startswith(name + " ") or f"{name} ".startswith(own)) for name in names)
