"""Joins two personas of one person.

The target takes everything in one transaction, and only then is the source erased. So a kill or a full disk leaves
both as they were, or the joined one beside its source, which can be joined again with nothing doubled.
"""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace

from agent.backups import install, trash
from agent.backups.purging import purge_deleted
from agent.backups.saving import safety_copy
from agent.chat.dialogues import Dialogues
from agent.chat.live_chat import LiveChat
from agent.game.places import Places
from agent.importing.joining import JoinedMessages, joining_messages
from agent.importing.results import MergeResult
from agent.importing.undo import roll_back_unfinished
from agent.llm.adapters.stored import Adapters
from agent.memory.index.moving import erase_served
from agent.operations.workspace import Workspace
from agent.persona.persona import BACKGROUND, LOOK, PLACE, Persona
from agent.persona.profile import Care
from agent.persona.risk import RISK_SINCE
from agent.profile.facts.deletion_markers import deleted_facts
from agent.profile.facts.known import USER
from agent.profile.personality import EDITS
from agent.selfplay.plays import SelfPlays
from agent.storage.database import OLD_COPIES
from agent.storage.facts import FactRow
from agent.storage.favourites import favourite_ids, star
from agent.storage.hurts import HURTS, hurts_in
from agent.storage.keys import COPY_OF, FIRST_PARTNER, JOINED, NAME, UNDONE_TAGS, USER_NAME
from agent.storage.places import EventTable
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import STAND_INS
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.platform import flush
from ingest.common.progress import Report
from ingest.parsing.spool import gc_paused
from ingest.sides import name_key

_STRICTNESS = {"in touch": 1, "out of touch": 2, "died": 3}


def check_joinable(source: PersonaStore, target: PersonaStore) -> None:
    if source.id == target.id:
        raise UserError("{name} can't be joined with themselves; choose two different personas.", name=source.name)
    names = [name_key(name) for name in (source.name, source.user_name, target.user_name, target.name)]
    if names[:2] == names[2:] and names[0] != names[1]:
        raise UserError(
            "{first} and {second} are the two sides of one chat; if one is the wrong way round, swap its sides first.",
            first=source.name,
            second=target.name,
        )


def join(workspace: Workspace, source_id: str, target_id: str, report: Report) -> MergeResult:
    """Makes the source part of the target. Hold the history lock, and let nothing else write to either."""
    home, source, target = workspace.home, workspace.personas.get(source_id), workspace.personas.get(target_id)
    for store in (source, target):
        roll_back_unfinished(store)
    before, warnings = target.messages.count(), []
    if Adapters(Persona(source)).index().chosen:
        warnings.append(
            Phrase("The voice that was learned for {name} is not kept; train on the joined chat.", name=source.name)
        )
    with safety_copy(home, [target_id, source_id], trash.Action.MERGE, report) as copy:
        try:
            # This comes first, since afterwards nothing would tell what is on the server.
            erase_served(source.folder, workspace.settings.load().chroma_url)
            with gc_paused(), joining_messages(source, target, report) as joined:
                _join_facts(source, target, joined)
                _join_care(Persona(source), Persona(target), joined)
                star(target.state, map(joined.id, favourite_ids(source.state)))
                _join_profile(LiveChat(source), LiveChat(target))
                _join_lessons_and_places(source, target)
        except Exception:
            with suppress(OSError):  # nothing has changed, so there is nothing to undo
                trash.discard(copy)
            raise
        with suppress(OSError, UserError):  # the next reflection tries again
            Dialogues(target, home.dialogues).follow_changes()
        purge_deleted(target, home.dialogues)
    _retire(workspace, source, target)
    after = target.messages.count()
    return MergeResult(target_id, target.name, source_id, after, after - before, warnings, copy)


def _join_facts(source: PersonaStore, target: PersonaStore, joined: JoinedMessages) -> None:
    """Keeps the facts of both. What the user deleted in one is not brought back by the other."""
    coming = [row._replace(sources=joined.keys(row.sources), key=0) for row in _by_age(source)]
    for store, rows in ((source, _by_age(target)), (target, coming)):
        gone = deleted_facts(store)
        refused = [r for r in rows if not r.deleted and r.origin != USER and any(fact.refuses(r) for fact in gone)]
        target.facts.remove(row.key for row in refused)
        coming = [row for row in coming if row not in refused]
    here = {row._replace(key=0) for row in target.facts.all()}
    for row in (row for row in coming if row not in here):
        target.facts.add(row)


def _by_age(store: PersonaStore) -> list[FactRow]:
    """Returns the facts in the order in which they were stored, by which a correction follows its marker."""
    return sorted(store.facts.all(), key=lambda row: row.key)


def _join_care(source: Persona, target: Persona, joined: JoinedMessages) -> None:
    """Keeps the stricter of each setting that protects the user."""
    ours, theirs = target.care, source.care
    target.care = Care(
        ours.relation or theirs.relation,
        max(ours.status, theirs.status, key=lambda status: _STRICTNESS.get(status, 0)),
        tuple(dict.fromkeys(ours.avoid + theirs.avoid)),
        ours.real_words or theirs.real_words,
        ours.real_media and theirs.real_media,
    )
    target.as_of = min(filter(None, (target.as_of, source.as_of)), default=None)
    target.put_away = target.put_away.adding(*source.put_away)
    target.state[RISK_SINCE] = max(filter(None, (target.state[RISK_SINCE], source.state[RISK_SINCE])), default=None)
    hurts = [replace(h, id=joined.id(h.id), source=h.source and joined.id(h.source)) for h in hurts_in(source.store)]
    target.state[HURTS] = [*{hurt.id: hurt for hurt in (*hurts_in(target.store), *hurts)}.values()] or None


def _join_profile(source: LiveChat, target: LiveChat) -> None:
    """Keeps what the user wrote about both. Where only one value fits, it is the target's."""
    ours, theirs = target.state, source.state
    ours[BACKGROUND] = _both(ours[BACKGROUND], theirs[BACKGROUND])
    target.draft = _both(target.draft, source.draft)
    ours[EDITS] = theirs[EDITS] | ours[EDITS]
    for key in (PLACE, FIRST_PARTNER):
        ours[key] = ours[key] or theirs[key]
    if ours[NAME] in STAND_INS:
        ours[NAME] = source.store.name
    if target.store.user_name in STAND_INS:
        ours[USER_NAME] = theirs[USER_NAME] or ours[USER_NAME]
    look = target.persona.look
    if theirs[LOOK] and not (look.files or look.drawn):  # initials give way to a picture or a face
        for name in filter(lambda name: (source.store.folder / name).is_file(), source.persona.look.files):
            install.copy_in(source.store.folder / name, target.store.folder / name)
            flush([target.store.folder / name, (target.store.folder / name).parent])
        target.persona.look = source.persona.look
    target.pinned, target.archived = target.pinned or source.pinned, target.archived and source.archived
    target.mark_read()
    ours[UNDONE_TAGS] = sorted({*ours[UNDONE_TAGS], *theirs[UNDONE_TAGS]})
    ours[JOINED] = sorted({*ours[JOINED], *theirs[JOINED], source.store.id} - {target.store.id})
    if ours[COPY_OF] == source.store.id:
        del ours[COPY_OF]


def _both(first: str, second: str) -> str:
    return first if second in first else "\n\n".join(filter(None, [first, second]))


def _join_lessons_and_places(source: PersonaStore, target: PersonaStore) -> None:
    for correction in (Counter(source.corrections.all()) - Counter(target.corrections.all())).elements():
        target.corrections.add(correction)
    Places(target).adopt(Places(source).worlds())
    table = EventTable(target.database)
    if coming := EventTable(source.database).latest():
        events = sorted({*table.latest(), *coming})
        table.clear()
        for event in events:
            table.add(event)


def _retire(workspace: Workspace, source: PersonaStore, target: PersonaStore) -> None:
    """Hands over the self-plays and what a repair set aside, which no safety copy holds, and erases the source."""
    home = workspace.home
    with closing(SelfPlays(home)) as plays:
        plays.hand_over(source.id, target.id)
    for kept in (source.folder / OLD_COPIES).glob("damaged-*"):
        install.move_in(kept, target.folder / OLD_COPIES / f"{kept.name}-{source.id}")
    along = [home.dialogues / source.id, *processed.marked(home.processed, source.id)]
    workspace.release(source.id)
    workspace.personas.erase(source.id, along)
