"""Sentences for users that a front end can still translate."""

from typing import Self


class Phrase(str):
    """An English sentence that remembers its template: `Phrase("Skipped {name}.", name=name)`.

    Templates are string literals, so that the translation files can be built from the source.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, template.format(**values))
        phrase.template = template
        phrase.values = values
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        """Lets it cross to another process with its template."""
        return (self.template,), self.values
