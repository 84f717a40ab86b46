"""Tells whether a chat is with someone who is already a persona. In doubt, it is not."""

from dataclasses import replace

from agent.importing.comparing import Comparison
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
            if known.called(chat.partner) or not comparison.contradicts():
                return comparison
    pictured = chat.format == "screenshots"
    likely = []
    for known in people:
        named = known.called(chat.partner) or (chat.sides_guessed and known.called(chat.me))
        only_mine = chat.sides_guessed and not chat.me and known.fit(chat.partner, None)
        if (account and known.accounts) or not (named or only_mine or pictured or known.only_pictured):
            continue
        comparison = compare(known.store, chat, report)
        if comparison.shares(_SOME_OVERLAP if named else _MUCH_OVERLAP) or comparison.repeats():
            return comparison
        if named and known.surely_in(comparison):
            likely.append(comparison)
    return likely[0] if len(likely) == 1 else None


def compare(store: PersonaStore, chat: Chat, report: Report) -> Comparison:
    """Where the sides are a guess, the persona's names or messages correct it."""
    if not chat.sides_guessed or not chat.partner:
        return Comparison(store, chat, report)
    known = _Known(store)
    turned = with_sides(chat, chat.partner, chat.me or Member("name:" + store.name, store.name, 0))
    straight_fit, turned_fit = known.fit(chat.me, chat.partner), known.fit(chat.partner, chat.me)
    if straight_fit != turned_fit:
        return Comparison(store, turned if turned_fit > straight_fit else replace(chat, sides_guessed=False), report)
    both = Comparison(store, chat, report), Comparison(store, turned, report)
    return max(both, key=Comparison.paired)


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
        if not self.store.messages.real(1):
            return bool(self._first)
        return " " in partner.name and me is not None and plain(me.name) in self._my_names


def _among(member: Member | None, names: set[str]) -> bool:
    """One source may give only the first name."""
    own = plain(member.name) + " " if member else ""
    return len(own) > 1 and any(name and (own.startswith(name + " ") or f"{name} ".startswith(own)) for name in names)
