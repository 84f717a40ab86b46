from contextlib import closing

import pytest

from agent.training import pipeline, trainer
from agent.training.protocol import Failure
from ingest.common.errors import UserError
from tests.agent.llm.hub.site import hub_site
from tests.agent.training.school import School


@pytest.fixture
def site():
    with hub_site() as site:
        yield site


@pytest.fixture
def school(tmp_path, site, monkeypatch):
    """The trainer runs in this process, which saves loading PyTorch for each test."""

    def here(task, tick, libraries):
        import torch

        threads = torch.get_num_threads()
        try:
            answer = next(answers := trainer._answers(task))
            while not isinstance(answer, Failure):
                answer = answers.send((yield answer))
            raise UserError(answer.reason.template, **answer.reason.values)
        finally:
            torch.set_num_threads(threads)

    monkeypatch.setattr(pipeline, "run_trainer", here)
    with closing(School(tmp_path, site.url)) as school:
        yield school
