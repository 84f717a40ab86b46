"""Defines the failures that are not bugs, in the lowest layer so that every layer can raise them."""

from functools import partial

from ingest.common.phrases import Phrase


class UserError(Exception):
    """An expected failure: one sentence that names the cause and the way out."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(self.phrase)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.phrase.template, **self.phrase.values), (), self.__dict__


class ReadError(UserError):
    """A file or a pasted text can't be read as a chat."""


class Cancelled(Exception):
    """The user stopped the work. Nothing is shown."""


def unusable(path: object, error: OSError) -> UserError:
    return UserError(
        "{path} can't be used ({reason}); check that it is there and that you may open it.",
        path=path,
        reason=error.strerror,
    )
