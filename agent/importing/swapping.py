"""Swaps who is who in a stored chat, where the user was taken for the other person."""

from dataclasses import replace

from agent.storage.imports import ImportDetails
from agent.storage.keys import FIRST_PARTNER, NAME, SWAPS, USER_NAME
from agent.storage.store import PersonaStore
from ingest.chat import STAND_INS

_LEARNED = ("learned", "style", "baseline", "personality", "personality_drift", "summary", "unreflected", "facts_read")


def swap_sides(store: PersonaStore) -> None:
    """Swaps the sides atomically; a second swap reverses it. What was learned goes, to be learned from the right side.

    What the user wrote stays: the simulated chat, typed facts, the profile, and a name that they gave.
    """
    state = store.state
    with store.database.transaction():
        imports = store.imports.all()
        mine, theirs = store.messages.last_real(mine=True), store.messages.last_real(mine=False)
        my_key = mine.sender_key if mine else "me"
        given = [past.details["partner"] for past in imports]
        name = store.user_name if store.name in (*given, *STAND_INS) else store.name
        user_name = store.name if store.name in given else next((n for n in given if n not in STAND_INS), "")
        store.imports.swap_sides()
        for past in imports:
            was = past.details
            now = ImportDetails(partner=was["me"], me=was["partner"], by_partner=not past.by_partner)
            now |= {"partner_key": was.get("me_key") or my_key, "me_key": was["partner_key"]}
            store.imports.update_details(past.key, now | {"guessed": None, "swapped": None})
        state[FIRST_PARTNER] = (imports and imports[0].details.get("me_key")) or my_key
        state[NAME] = "Partner" if name in STAND_INS else name
        state[USER_NAME] = "Me" if user_name in STAND_INS else user_name
        state[SWAPS] += 1
        state.remove(*_LEARNED)
        store.moods.clear()
        for message in store.messages.simulated(-1):
            store.messages.update(replace(message, sender=store.user_name if message.mine else store.name))
        # One revision tells what is held in memory that the chat has changed. The vectors know no sides, and stay.
        if one := mine or theirs:
            store.messages.update(replace(one, mine=not one.mine))
