from contextlib import closing

import pytest

from tests.agent.exports.shelf import Shelf


@pytest.fixture
def shelf(tmp_path):
    with closing(Shelf(tmp_path)) as shelf:
        yield shelf
