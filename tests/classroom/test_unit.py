"""The scheme of work, the map of syllabuses and the exam words name only what exists."""

import re

import pytest

from cardgames.classroom.printables import built_files, graded, guide, scheme, syllabuses
from cardgames.classroom.printables.questions import say
from cardgames.notebook import glossary
from cardgames.notebook.contents import LESSONS, UNIT_ROUTE, about_the_course, about_the_unit, entry, routes
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Number, steps
from cardgames.notebook.script import unit_questions
from cardgames.notebook.slips import read_toml

PERIODS = about_the_unit("scheme")["period"]
SYLLABUSES = about_the_unit("syllabuses")
TAUGHT = [lesson.number for lesson in routes()[UNIT_ROUTE]]


def dealt(name):
    return [deal(define) for define in unit_questions(name).values()]


def test_the_twelve_periods_follow_their_route():
    lessons = [period["lesson"] for period in PERIODS if "lesson" in period]
    assert len(PERIODS) == 12 and list(dict.fromkeys(lessons)) == TAUGHT
    assert sum(minutes for minutes, *_ in about_the_unit("scheme")["own"]["phases"]) == 45


def test_the_periods_teach_every_gcse_code_where_the_map_says():
    codes = SYLLABUSES["GCSE"]["codes"]
    assert {code for period in PERIODS for code in period["gcse"]} == set(codes)
    for period in PERIODS:
        if "lesson" in period:
            assert all(period["lesson"] in codes[code]["lessons"] for code in period["gcse"]), period


def test_the_scheme_links_real_sheets_and_keeps_keys_from_pupils():
    links = re.compile('href="([^"]*)"')
    for_teachers = set(links.findall(built_files.read(built_files.SCHEME, keys=True)))
    for_pupils = set(links.findall(built_files.read(built_files.SCHEME, keys=False)))
    assert for_teachers - {"data:,"} <= set(built_files.names(keys=True))
    assert for_pupils == {file for file in for_teachers if not built_files.is_key(file)}
    assert built_files.OWN_SHEET in for_pupils and built_files.OWN_PLAN in for_teachers - for_pupils


def test_the_sheet_for_ones_own_question_gives_nothing_away():
    pages = dict(scheme.pages())
    (_, plan), (_, sheet) = pages[built_files.OWN_PLAN], pages[built_files.OWN_SHEET]
    assert all(say(one.solution) in plan and say(one.solution) not in sheet for one in dealt("own"))


@pytest.mark.parametrize(("name", "marks"), [("before", 15), ("review", 30), ("after", 45)])
def test_a_paper_has_a_mark_for_each_minute(name, marks):
    assert sum(question.worth for question in dealt(name)) == marks


@pytest.mark.parametrize("name", ["review", "after"])
def test_it_covers_the_units_lessons_and_no_others(name):
    assert {lesson for question in dealt(name) for lesson in question.lessons} == set(TAUGHT)


def test_the_last_test_covers_every_gcse_code():
    assert all("after." in told["questions"] for told in SYLLABUSES["GCSE"]["codes"].values())


def test_no_answer_can_be_copied_from_the_other_version():
    for define in unit_questions("after").values():
        for a, b in zip(*map(steps, graded._a_and_b(define)), strict=True):
            assert not isinstance(a, Number) or a.answer != b.answer, a.ask


@pytest.mark.parametrize("name", SYLLABUSES)
def test_every_lesson_and_question_on_the_map_exists(name):
    assert any(name in page for page in syllabuses.PAGES)
    for told in SYLLABUSES[name]["codes"].values():
        assert all(map(entry, told.get("lessons", []))) and syllabuses.cited(told["questions"].split())


def test_the_map_has_just_the_standards_that_the_plans_name():
    plans = (read_toml("paper.toml", lesson.text("paper.toml")) for lesson in LESSONS)
    assert {code for plan in plans for code in plan["standards"]} == set(SYLLABUSES["Common Core"]["codes"])


def test_a_question_is_cited_by_its_printed_number():
    cited = syllabuses.cited(["13.bus_and_train", "13.coin_and_spinner", "after.biased_spinner"])
    assert cited.split() == ["**Practice", "13:**", "1,", "4", "·", "**Test:**", "1"]
    with pytest.raises(ValueError, match=r"No question is called 13\.two_counters"):
        syllabuses.cited(["13.two_counters"])  # The worked example has no number.


def test_each_exam_word_is_in_the_glossary_beside_ours():
    explained = {term.word: term.explained for term in glossary.parts()["Words of mathematics"]}
    for number, words in about_the_course()["exam_words"].items():
        for word, ours in words.items():
            assert ours in explained[word] and f"{word} ({ours})" in glossary.exam_words(entry(int(number)))


def test_no_page_of_the_glossary_is_nearly_empty():
    assert all(page.count("<i>") > 10 for page in guide.glossary().split('class="sheet"')[1:])


def test_the_map_names_each_lesson_whose_practice_it_cites():
    told = SYLLABUSES["Common Core"]["codes"]["HSS-MD.A.2"]
    assert syllabuses._lessons("HSS-MD.A.2", told, {}) == [10]
