"""Holds what the user has chosen for one of the chats that an import found."""

from agent.operations.importing import Found, LikeName, Pick
from ingest.chat import Member


class Plan:
    def __init__(self, chat: Found, wanted: bool) -> None:
        self.chat = chat
        self.me, self.other = chat.me, chat.partner
        self.partners: list[Member] = [chat.partner] if wanted and chat.partner else []
        self.messages = chat.review
        self.names: dict[str, str] = {}
        self.same: set[Member] = set()  # those of whom the user said that they are the persona with a like name

    def adopt(self, earlier: "Plan") -> None:
        if earlier.chat.members == self.chat.members:
            self.me, self.other, self.partners = earlier.me, earlier.other, earlier.partners
            self.same = earlier.same

    def name_of(self, member: Member) -> str:
        return self.names.get(member.key) or member.name

    def like_name(self, member: Member | None) -> LikeName | None:
        return self.chat.alike.get(member.key) if member else None

    def mentions(self, text: str) -> bool:
        names = [self.chat.name, *(member.name for member in self.chat.members if member != self.me)]
        return any(text.strip().casefold() in name.casefold() for name in names)

    def want(self, member: Member | None, wanted: bool) -> None:
        self.partners = [each for each in self.partners if each != member] + ([member] if member and wanted else [])

    def swap(self) -> None:
        """Swaps the sides. A chat with one writer has no second side to swap with."""
        if self.me and self.other:
            self.partners = [self.me if each == self.other else self.other for each in self.partners]
            self.me, self.other = self.other, self.me

    def picks(self, into: str | None, separate: bool) -> list[Pick]:
        """Returns a pick for each partner. A persona of oneself, in a chat of two, has the other one for its user."""
        return [
            Pick(
                self.chat.index,
                self.me if partner != self.me else self.other if self.chat.two_sided else None,
                partner,
                into or self._confirmed(partner, separate),
                separate,
                self.messages,
                self.names,
            )
            for partner in self.partners
        ]

    def _confirmed(self, partner: Member, separate: bool) -> str | None:
        like = self.like_name(partner)
        return like.id if like and partner in self.same and not separate else None
