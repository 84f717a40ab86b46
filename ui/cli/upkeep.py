"""The verbs that look after the app and its data: delete and shortcut."""

from argparse import Namespace

from ingest.errors import UserError
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona


def add_verbs(add: AddVerb) -> None:
    parser = add("delete", "erase a persona for good", _delete)
    add_persona(parser)
    parser.add_argument("--yes", action="store_true", help="confirm; this can't be undone")
    add("shortcut", "make a launcher to double-click", _shortcut)


def _delete(context: Context, given: Namespace) -> None:
    session = context.session(writes=True)
    store = session.personas.find(given.persona)
    name = store.name
    if not given.yes:
        raise UserError("This erases {name} and can't be undone; add --yes if you mean it.", name=name)
    session.erase(store.id)
    context.console.result({"id": store.id, "name": name}, [f"{name} was erased."])


def _shortcut(context: Context, given: Namespace) -> None:
    from ui.shortcut import make_shortcut

    path = make_shortcut()
    context.console.result({"path": str(path)}, [f"The launcher is {path}"])
