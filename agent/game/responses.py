"""Wraps an outcome as the response to a request."""

from typing import Any

from agent.game.messages import Failure, Response
from ingest.common.errors import Cancelled
from ingest.common.faults import explain
from ingest.common.phrases import Phrase

Request = dict[str, Any]  # as it came, since even a faulty one is answered under its id

ERROR = "ErrorResponse"


def id_of(request: Request) -> str | float | None:
    return request.get("id") if isinstance(request.get("id"), str | int | float) else None


def response(request: Request, kind: str, outcome: object) -> Response:
    """Returns the response that carries `outcome`, which is the data or an exception."""
    if not isinstance(outcome, Exception):
        return Response(id_of(request), kind, "Success", outcome)
    stopping = Phrase("The link is stopping; connect again when it is back.")
    reason = stopping if isinstance(outcome, Cancelled) else explain(outcome)[0]
    return Response(id_of(request), kind, "Failed", Failure(reason))
