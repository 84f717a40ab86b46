import pickle
import pkgutil
import subprocess
import sys
from contextlib import closing
from importlib import import_module

import pytest

import agent.operations
from agent.operations import Caller, Change, Operation, PersonaOperation, SecretOperation, Together, Workspace
from agent.operations.care import SetCare
from agent.operations.chat import MarkChat
from agent.operations.profile import SetFactor
from agent.operations.reports import ChatOperation
from agent.operations.selfplay import CreatePersona, SelfPlayOperation, WriteTurn
from agent.storage.data_dir import DataDir
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT

BASES = (Operation, PersonaOperation, SecretOperation, ChatOperation, SelfPlayOperation)
MODULES = [each.name for each in pkgutil.iter_modules(agent.operations.__path__, "agent.operations.")]


def test_naming_an_operation_loads_no_model_code():
    code = f"import sys, {', '.join(MODULES)}; assert not {{'numpy', 'agent.session'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=True)


def test_no_field_hides_what_an_operation_says_about_itself():
    declared = {name for name, value in vars(Operation).items() if isinstance(value, property)}
    for module in map(import_module, MODULES):
        for kind in vars(module).values():
            if isinstance(kind, type) and issubclass(kind, Operation):
                assert not declared & set(kind.__struct_fields__), kind
                assert kind in BASES or kind.run is not Operation.run


def test_an_operation_names_its_chats_after_the_trip_to_a_worker():
    assert pickle.loads(pickle.dumps(WriteTurn("play", ["ann", "bo"]))).chat_ids == ("play", "ann", "bo")


def test_operations_together_change_all_or_nothing(tmp_path):
    with closing(Workspace(DataDir(tmp_path))) as workspace:
        nora = CreatePersona("Nora", "A radio host.").run(workspace, Caller())["id"]
        together = Together(nora, [SetCare(nora, "a friend"), MarkChat(nora, pinned=True), SetFactor(nora, "luck", 1)])
        assert together.changes == Change.KNOWLEDGE | Change.DETAILS
        with pytest.raises(UserError):
            together.run(workspace, Caller())
        assert (workspace.persona(nora).care.relation, workspace.chat(nora).pinned) == ("", False)
