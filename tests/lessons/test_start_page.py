"""The routes, the start page and the glossary."""

import re
from collections import Counter
from urllib.parse import unquote

import nbformat
import pytest

from cardgames.notebook import glossary
from cardgames.notebook.answers import Answer, Answers
from cardgames.notebook.contents import LESSONS, about_the_course, entry, routes
from cardgames.notebook.folder import copy_lessons
from cardgames.notebook.start_page import StartPage
from tests.lessons.pages import PAGES
from tests.lessons.running import FOLDER, WRITTEN, read

TERMS = [term for terms in glossary.parts().values() for term in terms]


@pytest.mark.parametrize("name", about_the_course()["routes"])
def test_a_route_needs_nothing_from_later(name):
    numbers = [lesson.number for lesson in routes()[name]]
    assert list(numbers) == about_the_course()["routes"][name]
    for place, number in enumerate(numbers):
        assert set(entry(number).needs) <= set(numbers[:place]), f"Lesson {number} comes too early."


def test_every_lesson_is_on_a_route():
    assert {lesson for way in routes().values() for lesson in way} == set(LESSONS)


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_current(name):
    stored = nbformat.read(FOLDER / name, 4)
    assert stored.cells == PAGES[name]().cells, "Stale: run `python -m tests.lessons.rebuild 0`."


def test_no_word_is_defined_twice():
    times = Counter(glossary.anchor(term.word) for term in TERMS)
    assert [word for word in times if times[word] > 1] == []
    assert glossary.anchor("Bayes' rule") == glossary.anchor("#Bayes’-rule") == "bayes-rule"


@pytest.mark.parametrize("lesson", WRITTEN, ids=lambda lesson: f"lesson{lesson.number:02}")
def test_each_link_to_the_glossary_finds_its_word(lesson):
    links = re.findall(r"glossary\.ipynb#([^)]*)", "\n".join(cell.source for cell in read(lesson).cells))
    linked = {glossary.anchor(unquote(link)) for link in links}
    assert linked and not linked - {glossary.anchor(term.word) for term in TERMS}


def shown(page):
    page.refresh()
    return page.lessons.outputs[0]["data"]["text/markdown"]


def test_the_start_page_follows_the_learner(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    StartPage().route.value = "One hour"
    page = StartPage()
    assert page.route.value == "One hour" and shown(page).startswith("**Next: [lesson 1:")
    assert all(f"]({lesson.file})" in shown(page) for lesson in LESSONS)

    code = "\n".join(cell.source for cell in read(entry(1)).cells).partition("## Write it yourself")[0]
    first, *rest = re.findall(r"lesson\.exercise\((\d+)", code)

    def answer(number, mark):
        given = Answer(f"Exercise {number}", answer="1", mark=mark)
        Answers(1, tmp_path).change(lambda answers: answers.update({number: given}))

    answer(first, "wrong")
    for number in rest:
        answer(number, "right")
    assert re.match(r"\*\*Carry on with \[lesson 1:.* Or start \[lesson 4:", shown(page))
    assert f"| {len(rest)} of {len(rest) + 1} exercises |" in shown(page)
    answer(first, "noted")
    assert shown(page).startswith("**Next: [lesson 4:") and shown(page).count("✓ Done") == 1


def test_it_offers_a_new_version_and_survives_damaged_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-answers").mkdir()
    for name in entry(4).file, "my-answers/route.txt", "my-answers/lesson-01.json":
        (tmp_path / name).write_bytes(b"\xff mine")
    copy_lessons(tmp_path)
    assert "[Open the new version](04-rising-odds-new-1.ipynb)" in shown(StartPage())
