"""The verbs that look after the app and its data: delete, doctor and shortcut."""

from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from ingest.errors import UserError
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona


def add_verbs(add: AddVerb) -> None:
    parser = add("delete", "erase a persona for good", _delete)
    add_persona(parser)
    parser.add_argument("--yes", action="store_true", help="confirm; this can't be undone")
    add("doctor", "check the installation, and name the fix for what is wrong", _doctor)
    add("shortcut", "make a launcher to double-click", _shortcut)


def _delete(context: Context, given: Namespace) -> None:
    session = context.session(writes=True)
    store = session.personas.find(given.persona)
    name = store.name
    if not given.yes:
        raise UserError("This erases {name} and can't be undone; add --yes if you mean it.", name=name)
    session.erase(store.id)
    context.console.result({"id": store.id, "name": name}, [f"{name} was erased."])


def _doctor(context: Context, given: Namespace) -> None:
    from agent.checkup import Finding, check_up
    from agent.session import Session
    from ui import preflight

    try:
        preflight.check()
        window = Finding("window", True, "can open")
    except UserError as error:
        window = Finding("window", False, error.phrase)
    with closing(Session.open(context.home, owner=False)) as session:
        findings = [window, *check_up(session)]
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
