"""The verbs that teach the built-in model one person."""

from ui.cli.parsing import AddVerb


def add_verbs(add: AddVerb) -> None:
    pass
