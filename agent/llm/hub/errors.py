"""Why a model could not be downloaded."""

from ingest.common.errors import UserError


class DownloadError(UserError):
    """A model could not be downloaded. What had arrived is kept for the next try."""


class Refused(DownloadError):
    """The hub answered, and won't give this model. Another model may work."""


class Busy(DownloadError):
    """The hub is overloaded or limits requests. `seconds` is how long it asks to be left alone."""

    seconds = 0


class Offline(DownloadError):
    """The hub did not answer, or the connection broke. No other model would work either."""
