import pytest

from ingest.sources.files import safe_path


@pytest.mark.parametrize("name", ["../a", "a/../../b", "/a", "\\a", "C:\\a", "C:a", "a/.. /b", "file:///a", "", "a\0"])
def test_a_path_that_could_leave_the_export_is_no_path(name):
    assert safe_path(name) is None
