"""The manual's links, paths and names lead somewhere, and its commands are ones that the command line takes."""

import re
import shlex

import pytest

from ingest.common.folders import PROJECT
from ui.cli.run import _parsers

PAGES = [*sorted(PROJECT.glob("*.md")), *sorted((PROJECT / "docs").rglob("*.md"))]
NOTES = [PROJECT / "data" / "README.md", *sorted((PROJECT / "assets").glob("*/README.md"))]
each_page = pytest.mark.parametrize("page", PAGES + NOTES, ids=lambda page: page.relative_to(PROJECT).as_posix())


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


@each_page
def test_paths_exist(page):
    paths = re.findall(r"`((?:agent|assets|docs|ingest|tests|tools|ui)/[^` ]*)`", page.read_text("utf-8"))
    assert [path for path in paths if not (PROJECT / path.replace("<code>", "en")).exists()] == []


@each_page
def test_names_are_in_the_files_given_for_them(page):
    for name, path in re.findall(r"`([\w.]+)`\s+in\s+`((?:agent|ingest|ui)/\S+\.py)`", page.read_text("utf-8")):
        words = set(re.findall(r"\w+", (PROJECT / path).read_text("utf-8")))
        assert set(name.split(".")) <= words, f"{name} in {path}"


def test_every_verb_and_page_is_listed():
    listed = re.findall(r"(?m)^\| `(\w+)", (PROJECT / "docs/reference/command-line.md").read_text("utf-8"))
    assert _parsers()[1].keys() <= set(listed)
    readme = (PROJECT / "README.md").read_text("utf-8")
    paths = [page.relative_to(PROJECT).as_posix() for page in PAGES]
    assert [path for path in paths if f"]({path})" not in readme] == ["README.md"]
