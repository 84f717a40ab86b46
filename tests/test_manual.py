"""The manual's links lead somewhere, and its commands are ones that the command line takes."""

import re
import shlex

import pytest

from ingest.common.folders import PROJECT
from ui.cli.run import _parsers

PAGES = [PROJECT / "README.md", PROJECT / "CONTRIBUTING.md", *sorted((PROJECT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_example_commands_parse(page):
    _, verbs = _parsers()
    for line in re.findall(r"(?m)^python start\.py +(?!test)(\S.*)", page.read_text("utf-8")):
        verb, *arguments = shlex.split(line)
        assert verbs[verb].parse_intermixed_args(arguments).action


def test_every_verb_and_page_is_listed():
    listed = re.findall(r"(?m)^\| `(\w+)", (PROJECT / "docs/reference/command-line.md").read_text("utf-8"))
    assert _parsers()[1].keys() <= set(listed)
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if page.name not in readme] == []
