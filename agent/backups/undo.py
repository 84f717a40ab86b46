"""Undoes a step from its safety copy, and keeps what was written since."""

from pathlib import Path

from agent.backups import install, layout, trash, undo_marks
from agent.backups.archive import Reader
from agent.chat.attachments import files_of
from agent.chat.live_chat import LiveChat
from agent.profile.facts.known import USER
from agent.selfplay.templates import Templates, read_template
from agent.storage.changes import FACTS, STATE, Change, Row, own_rows, read_change, replay, revert
from agent.storage.data_dir import DataDir, place_in
from agent.storage.favourites import star
from agent.storage.store import PersonaStore, open_existing
from ingest.common import vault

# What the user sets. The rest of the state is learned again, from the chat that is put back.
_SET_BY_USER = {
    *("name", "user_name", "background", "place", "look", "care", "as_of", "put_away", "personality_edits"),
    *("draft", "pinned", "archived", "marked_unread", "hurts", "danger", "favourites"),
}


def restore_partial(home: DataDir, reader: Reader, unpacked: Path) -> Path | None:
    """Puts back all that a partial copy holds. Returns the safety copy of a voice that had to make room."""
    displaced = None
    for persona_id in reader.manifest.personas:
        with open_existing(home.personas / persona_id) as store:
            if (written := unpacked / layout.PERSONAS / persona_id / trash.CHANGE_FILE).exists():
                try:
                    revert(store, read_change(vault.read_bytes(written), store))
                except (ValueError, TypeError, KeyError) as error:
                    raise reader.damaged() from error
                written.unlink()
                LiveChat(store).mark_read()
            if reader.manifest.action == trash.Action.VOICE:
                displaced = trash.forget_voice(home, store)
    for saved in unpacked.glob(f"{layout.TEMPLATES}/*"):
        if (own := home.folder / layout.TEMPLATES / saved.name).exists() and not install.is_same(saved, own):
            Templates(home.folder).add(read_template(saved))
    for play_id in reader.manifest.selfplays:
        if not (unpacked / layout.SELFPLAYS / play_id).exists():
            raise reader.damaged()
        if not (home.selfplays / play_id).exists():
            install.move_in(unpacked / layout.SELFPLAYS / play_id, home.selfplays / play_id)
    for name in reader.manifest.files:
        saved, own = place_in(unpacked, name), place_in(home.folder, name)
        if not name.startswith(layout.SELFPLAYS) and saved.exists() and not own.exists():
            install.move_in(saved, own)
    return displaced


def imported_since(home: DataDir, copy: Path, persona_id: str) -> bool:
    """Tells whether the persona has an import that the step did not leave them with."""
    with open_existing(home.personas / persona_id) as store:
        return not undo_marks.import_marks(store) <= undo_marks.read(copy, persona_id)


def carry_over(home: DataDir, copy: Path, persona_id: str, unpacked: Path) -> None:
    """Does to the unpacked persona what the user has done to the one here since the step."""
    after, folder = undo_marks.read(copy, persona_id), home.personas / persona_id
    with open_existing(folder) as here, PersonaStore(persona_id, unpacked) as earlier:
        now = {row.digest: row for row in own_rows(here)}
        gone = after - now.keys()
        removed = [row for row in own_rows(earlier) if row.digest in gone and _is_users(row)]
        starred = earlier.messages.favourites()
        replay(earlier, Change(removed, [row for key, row in now.items() if key not in after and _is_users(row)]))
        star(earlier.state, sorted(starred - here.messages.ids_among(starred)))  # these went with their messages
        LiveChat(earlier).mark_read()
        named = files_of(earlier.messages.simulated(-1))
    for name in install.copied_files(folder):  # a reply may hold a recording that only the step brought
        if undo_marks.plain_name(folder, name) in named and not (unpacked / name).exists():
            install.copy_in(folder / name, unpacked / name)
    for name, mark in undo_marks.file_marks(folder).items():  # a picture that was chosen, or a voice that was learned
        if mark not in after:
            install.copy_in(folder / name, unpacked / name)


def _is_users(row: Row) -> bool:
    if row.table == FACTS:
        return bool(row.fields["origin"] == USER or row.fields["deleted"])
    return row.table != STATE or row.values[0] in _SET_BY_USER
