"""Checks what writes the replies and what remembers. A model that is merely not here yet is no fault."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from agent.doctor.finding import Finding, run_check
from agent.doctor.folder import require_room
from agent.llm.builtin import BuiltinProvider
from agent.memory import embedder
from agent.memory.index.chroma import Chroma
from agent.session import Session
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import silent


def findings(session: Session) -> Iterator[Finding]:
    yield run_check("models folder", partial(_cache, session))
    yield run_check("replies", partial(_replies, session))
    yield run_check("memory model", partial(_memory, session))
    if url := session.settings().chroma_url.strip():
        yield run_check("Chroma server", partial(_server, session, url))
    yield run_check("screenshots", _screenshots)


def _cache(session: Session) -> str:
    require_room(session.hub.cache, "IMISSYOU_CACHE")
    return str(session.hub.cache)


def _replies(session: Session) -> str:
    """Loads the built-in model. A service is not asked, since the Test button in Settings does that."""
    if provider := session.models.provider(""):
        if isinstance(provider, BuiltinProvider):
            provider.engine.tokenize("hello")
            setup = provider.engine.server.setup
            return f"{provider.name}: {provider.model} ({setup and setup.name})"
        return f"{provider.name}: {provider.model}" if provider.model else provider.name
    if session.settings().provider == "builtin":
        return Phrase("quotes, until the first reply has downloaded a model")
    return Phrase("quotes, with no model")


def _memory(session: Session) -> str:
    if session.embedder():
        return Phrase("ready")
    if any((folder := embedder.folder_of(session.hub)).glob("*.onnx")):
        raise UserError("The memory model does not load; delete {path}, and it is made again.", path=folder)
    return Phrase("not downloaded yet, so search goes by words; an import fetches it")


def _server(session: Session, url: str) -> str:
    with closing(Chroma(session.home.personas, url)) as chroma:
        chroma.connect()
    return Phrase("answers")


def _screenshots() -> str:
    from ingest.screenshots.engines import installed_engines

    installed_engines(silent)
    return Phrase("can be read")
