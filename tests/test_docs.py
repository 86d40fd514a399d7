"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def path_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in read(page)], ids=path_of)
def test_examples_run(page):
    text = re.sub(r"^```$", "", read(page), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            headings = re.findall(r"^#+ (.*)", read(target), flags=re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({path_of(page)})" not in read(PAGES[0])] == []


@pytest.mark.parametrize("name", ["high_card", "own_rules"])
def test_the_games_in_the_docs_are_those_that_the_conformance_test_runs(name):
    _docstring, code = read(ROOT / f"tests/engine/{name}.py").split("\n\n", 1)
    assert code in read(ROOT / "docs/programmers/your-own-game.md")
