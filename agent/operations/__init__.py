"""Holds every use case, once. The window, the command line and the API only parse, call and show.

Each module here holds the `Operation`s of one feature, the quick reads that its views need, and the value types that
these take and return. All of them are cheap to import: what needs a model is imported inside `run`. The longer
procedures are in `steps`.

To add a verb, write its `Operation`, and hand it to `context.run` in ui/cli/, to `self._run` in agent/api.py, and to
`runner.run` (if it is quick) or `runner.submit` (to a worker) in ui/window/.
"""

from agent.operations.base import Change, Changed, Operation, PersonaOperation, Record, SecretOperation, Together
from agent.operations.workspace import Workspace, open_in_worker
from agent.workers.job import Caller

__all__ = [
    "Caller",
    "Change",
    "Changed",
    "Operation",
    "PersonaOperation",
    "Record",
    "SecretOperation",
    "Together",
    "Workspace",
    "open_in_worker",
]
