"""Runs an operation in a session that a test has opened."""

from agent.operations import Caller, Workspace


def run(operation, session, **caller):
    workspace = Workspace(session.home)
    workspace.personas, workspace.session = session.personas, session
    return operation.run(workspace, Caller(**caller))
