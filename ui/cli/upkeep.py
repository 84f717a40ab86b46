"""The verbs that look after the app and its data: backup, restore, trash, delete, doctor and shortcut."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agent.storage.database import Damaged, Unwritable
from ingest.common.errors import UserError
from ingest.common.platform import expanded
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, add_replace

if TYPE_CHECKING:
    from agent.backups.results import Originals

_STATES = {"new": "not here", "present": "here already", "namesake": "a namesake is here", "damaged": "damaged here"}


def add_verbs(add: AddVerb) -> None:
    parser = add("backup", "write personas, with their media and self-plays, to one file", _backup)
    parser.add_argument("personas", nargs="*", metavar="PERSONA", help="ids or names (default: all)")
    parser.add_argument("--out", required=True, metavar="PATH", help="a file, or a folder for a dated one")
    add_replace(parser)

    parser = add("restore", "bring personas back from a backup, or undo a step from its safety copy", _restore)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("personas", nargs="*", metavar="PERSONA", help="ids or names in the backup (default: all)")
    parser.add_argument(
        "--existing",
        choices=("keep", "replace", "both"),
        help="for a persona that is here already: keep it, replace it, or have both",
    )
    parser.add_argument("--list", action="store_true", help="only show what the backup holds")

    parser = add("trash", "list the safety copies of what was deleted lately", _trash)
    parser.add_argument("--empty", action="store_true", help="erase them all now; this can't be undone")

    parser = add("delete", "erase a persona for good", _delete)
    add_persona(parser)
    parser.add_argument("--yes", action="store_true", help="confirm; this can't be undone")
    parser.add_argument(
        "--raw",
        choices=("keep", "delete"),
        help="their exports in raw/ (default: ask in a terminal, else keep)",
    )
    add("doctor", "check the installation, and name the fix for what is wrong", _doctor)
    add("shortcut", "make a launcher to double-click", _shortcut)


def show_undoable(context: Context, value: dict[str, Any], lines: Iterable[str], copy: Path | None) -> None:
    """Shows a verb's result, with the safety copy if it made one."""
    if copy:
        value, lines = value | {"backup": str(copy)}, [*lines, undo_hint(copy)]
    context.console.result(value, lines)


def undo_hint(copy: Path) -> str:
    from agent.backups.trash import KEPT_DAYS

    return f'To undo this within {KEPT_DAYS} days: restore "{copy}"'


def _backup(context: Context, given: Namespace) -> None:
    from agent.backups.saving import back_up

    out = expanded(given.out)
    if given.out.endswith(("/", os.sep)):
        out.mkdir(parents=True, exist_ok=True)
    saved = back_up(context.home, out, given.personas, given.replace, context.console.report)
    context.console.warn(*saved.warnings)
    lines = [f"{each.name}: {each.messages} messages" for each in saved.personas.values()]
    context.console.result(saved.to_json(), [*lines, f"Saved as {saved.path}"])


def _restore(context: Context, given: Namespace) -> None:
    from agent.backups.preview import preview_backup
    from agent.backups.restoring import restore

    console = context.console
    if given.list:
        found = preview_backup(context.home, given.file, console.report)
        lines = [f"{p.saved.name} ({p.id}): {p.saved.messages} messages, {_STATES[p.state]}" for p in found.personas]
        console.result(found.to_json(), [f"Made {found.made}", *lines])
        return
    context.own()
    done = restore(context.home, given.file, given.personas, given.existing, console.report)
    console.warn(*done.warnings)
    lines = [f"{p.name} ({p.id}): {p.outcome}, {p.messages} messages" for p in done.personas]
    show_undoable(context, done.to_json(), lines or ["It is back."], done.backup)


def _trash(context: Context, given: Namespace) -> None:
    from agent.backups import trash

    trash.sweep(context.home)
    if given.empty:
        context.own()
        trash.empty(context.home)
    copies = trash.copies(context.home)
    lines = [f"{copy.path}  {copy.action}: {', '.join(copy.names)}  (until {copy.until:%Y-%m-%d})" for copy in copies]
    context.console.result([copy.to_json() for copy in copies], lines or ["Nothing was deleted lately."])


def _delete(context: Context, given: Namespace) -> None:
    from agent.backups.originals import delete_originals, find_originals
    from agent.backups.results import Originals

    console = context.console
    session = context.session(writes=True)
    store = None
    ids = [folder.name for folder in session.personas.folders()]
    try:
        if given.persona not in ids or given.persona in session.personas.ids():  # or else it has lost its database
            store = session.personas.find(given.persona)
    except (Damaged, Unwritable):
        if given.persona not in ids:  # one that does not open can only be named by its id
            raise
    persona_id, name = (store.id, store.name) if store else (given.persona, given.persona)
    # After a damaged chat was imported again, its name fits only the sound one.
    if given.persona != persona_id and len(session.personas.all()) < len(ids):
        raise UserError("A chat that does not open may have this name too; use an id, which `doctor` lists.")
    if not given.yes:
        raise UserError("This erases {name} and can't be undone; add --yes if you mean it.", name=name)
    found = find_originals(context.home, store, console.report) if store else Originals()
    with_exports = given.raw == "delete" or (not given.raw and _agrees(context, found))
    from agent.operations import erasing

    erasing.erase(session, persona_id)
    if with_exports:
        console.warn(*delete_originals(context.home, found))
    kept = [path for path in found.exports if path.exists()]
    if not with_exports:
        console.warn(*(f"{path} is your own file and still holds this chat." for path in kept))
    console.warn(
        *(f"{path} holds this chat among other things or for another persona, and was kept." for path in found.shared)
    )
    raw = {"deleted": [path for path in found.exports if path not in kept], "kept": kept, "shared": found.shared}
    console.result(
        {"id": persona_id, "name": name, "raw": {key: [*map(str, paths)] for key, paths in raw.items()}},
        [f"{name} was erased.", *(f"Deleted {path}" for path in raw["deleted"])],
    )


def _agrees(context: Context, found: "Originals") -> bool:
    if not (found.exports and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    context.console.warn(
        "These exports of yours hold this chat and no other:",
        *(f"  {path}" for path in found.exports),
        f"Delete them too, with their media ({len(found.files)} files in all)? [y/N]",
    )
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _doctor(context: Context, given: Namespace) -> None:
    from agent.doctor import Finding, run_checks
    from agent.session import Session
    from ui import preflight

    try:
        preflight.check()
        window = Finding("window", True, "can open")
    except UserError as error:
        window = Finding("window", False, error.phrase)
    with closing(Session.open(context.home, owner=False)) as session:
        findings = [window, *run_checks(session)]
    context.console.result(
        [asdict(finding) for finding in findings],
        (f"{'ok' if finding.ok else 'FAULT':5}  {finding.check}: {finding.detail}" for finding in findings),
    )
    # The other verbs work without a window, as on a server.
    if failed := [finding.check for finding in findings[1:] if not finding.ok]:
        raise UserError("These need mending, as the list says: {checks}.", checks=", ".join(failed))


def _shortcut(context: Context, given: Namespace) -> None:
    from ui.shortcut import make_shortcut

    path = make_shortcut()
    context.console.result({"path": str(path)}, [f"The launcher is {path}"])
