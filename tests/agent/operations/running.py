"""Runs an operation in a session that a test has opened."""

from agent.operations import Caller, Workspace


def workspace_of(session):
    workspace = Workspace(session.home)
    workspace.personas, workspace.session = session.personas, session
    return workspace


def run(operation, session, **caller):
    return operation.run(workspace_of(session), Caller(**caller))
