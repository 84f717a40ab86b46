"""Compares a backup's chats with those that are here, and plans what a restore does with each. It changes nothing."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from agent.backups import layout
from agent.backups.archive import Manifest, open_backup
from agent.backups.results import BackupPersona, BackupPreview, Outcome, Presence, RestoredChat, RestoreResult
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, StorageError
from agent.storage.personas import Personas, id_by_name, new_id
from agent.storage.snapshots import ChatSummary, summarise
from agent.storage.store import DATABASE_FILE
from ingest.chat import first_few
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import CancelCheck, Report, silent


def preview_backup(home: DataDir, path: Path, report: Report = silent, password: str = "") -> BackupPreview:
    """Describes a backup by its manifest. It changes nothing, and does not read the files themselves."""
    with closing(open_backup(home, expanded(path), password)) as reader:
        manifest = reader.manifest
    return BackupPreview(manifest.made, compare(home, manifest, report), len(manifest.selfplays), manifest.action)


def compare(
    home: DataDir, manifest: Manifest, report: Report, among: Iterable[str] | None = None
) -> list[BackupPersona]:
    """Compares all the backup's personas, or those with the ids `among`."""
    check_cancel = partial(report, Phrase("Comparing with the chats here"), 0, 0)
    others = {key: summary for key, summary in _summaries(home).items() if key not in manifest.personas}
    found = []
    for persona_id in manifest.personas if among is None else among:
        saved = manifest.personas[persona_id]
        state, here = _examine(home.personas / persona_id, check_cancel)
        if state == Presence.NEW and (namesake := next((key for key in others if _alike(saved, others[key])), "")):
            found.append(BackupPersona(persona_id, saved, Presence.NAMESAKE, others[namesake], namesake))
        else:
            found.append(BackupPersona(persona_id, saved, state, here))
    return sorted(found, key=lambda held: held.saved.name.casefold())


def chosen_ids(manifest: Manifest, wanted: Sequence[str]) -> list[str]:
    """Returns the ids of the personas that `wanted` names, or of all."""
    names, chosen = {key: summary.name for key, summary in manifest.personas.items()}, []
    for word in wanted:
        if not (key := word if word in names else id_by_name(names, word)):
            raise UserError("The backup holds no persona “{name}”; see what it holds with --list.", name=word)
        chosen.append(key)
    return [*dict.fromkeys(chosen or names)]


def plan_personas(
    home: DataDir, found: list[BackupPersona], existing: str | Mapping[str, str] | None, result: RestoreResult
) -> None:
    """Adds to the result what becomes of each persona. Raises UserError if one needs a choice and has none."""
    choices = {each.id: existing.get(each.id) if isinstance(existing, Mapping) else existing for each in found}
    if wrong := set(choices.values()) - {None, *layout.CHOICES}:
        raise UserError("“{choice}” is not a choice here; use keep, replace or both.", choice=wrong.pop())
    if undecided := [each.saved.name for each in found if each.needs_choice and not choices[each.id]]:
        raise UserError(
            "Already here: {names}; say what to do with --existing keep, replace or both.", names=first_few(undecided)
        )
    taken = {summary.name.casefold() for summary in (*_summaries(home).values(), *(each.saved for each in found))}
    for each in found:
        chat = RestoredChat(each.id, each.id, each.saved.name, each.saved.messages, Outcome.ADDED)
        choice = choices[each.id]
        if each.state == Presence.DAMAGED:
            chat.outcome = Outcome.REPAIRED
        elif each.here and choice == "keep":
            chat = RestoredChat(each.id, each.namesake or each.id, each.here.name, each.here.messages, Outcome.KEPT)
        elif each.state == Presence.PRESENT and choice == "replace":
            chat.outcome = Outcome.REPLACED
        elif each.here:
            if each.state == Presence.NAMESAKE and choice == "replace":  # it may be someone else of that name
                result.warnings.append(
                    Phrase("{name} here was not made from this backup, so both were kept.", name=each.here.name)
                )
            numbered = (f"{chat.name} ({number})" for number in itertools.count(2))
            chat.name = next(name for name in numbered if name.casefold() not in taken)
            chat.outcome, chat.id = Outcome.COPIED, new_id() if each.state == Presence.PRESENT else each.id
            chat.beside = each.namesake or each.id
            taken.add(chat.name.casefold())
        result.personas.append(chat)


def plan_selfplays(home: DataDir, manifest: Manifest, result: RestoreResult, report: Report) -> None:
    """Plans the self-plays. One that is here stays as it is, and a copied persona gets self-plays of its own."""
    moved = {chat.saved_id for chat in result.personas if chat.outcome == Outcome.COPIED and chat.id != chat.saved_id}
    asked = {chat.saved_id for chat in result.personas if chat.outcome != Outcome.KEPT or chat.id == chat.saved_id}
    here = {*Personas(home.personas).ids(), *(chat.saved_id for chat in result.written)}
    for play_id, saved in manifest.selfplays.items():
        if not asked.intersection(saved.cast):
            continue
        if not here.issuperset(saved.cast):
            result.warnings.append(
                Phrase("The self-play {name} was left out, since one of its personas is not here.", name=saved.name)
            )
        elif moved.intersection(saved.cast):
            result.selfplays.append(RestoredChat(play_id, new_id(), saved.name, saved.messages, Outcome.COPIED))
        else:
            state, _ = _examine(home.selfplays / play_id, partial(report, Phrase("Restoring"), 0, 0))
            if state != Presence.PRESENT:
                outcome = Outcome.ADDED if state == Presence.NEW else Outcome.REPAIRED
                result.selfplays.append(RestoredChat(play_id, play_id, saved.name, saved.messages, outcome))


def _summaries(home: DataDir) -> dict[str, ChatSummary]:
    """Returns the summaries of the personas here that can be read, by id."""
    found = {}
    for persona_id in Personas(home.personas).ids():
        with suppress(StorageError):
            found[persona_id] = summarise(home.personas / persona_id / DATABASE_FILE)
    return found


def _examine(folder: Path, check_cancel: CancelCheck) -> tuple[Presence, ChatSummary | None]:
    """Returns a chat's state. One that is locked or newer raises: that is no damage, and no reason to write over it."""
    if not folder.exists():
        return Presence.NEW, None
    try:
        return Presence.PRESENT, summarise(folder / DATABASE_FILE, check_cancel)
    except Damaged:
        return Presence.DAMAGED, None


def _alike(one: ChatSummary, other: ChatSummary) -> bool:
    return one.name.casefold() == other.name.casefold() or bool(set(one.accounts) & set(other.accounts))
