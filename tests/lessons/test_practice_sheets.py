"""What holds for every lesson's practice sheet, and for the unit's tests."""

from fractions import Fraction

import pytest

from cardgames.classroom.printables import built_files, graded
from cardgames.classroom.printables.paper import paper_of
from cardgames.classroom.printables.questions import say
from cardgames.notebook.contents import LESSONS, entry
from cardgames.notebook.practice import deal, varies
from cardgames.notebook.questions import LEVELS, Choice, Number, Sentence, steps
from cardgames.notebook.script import script_of, unit_questions
from tests.lessons.sample_answers import right_and_wrong
from tests.lessons.sheets import is_away_from_cards, repeated

WITH_PRACTICE = [lesson for lesson in LESSONS if lesson.has_practice]
each_sheet = pytest.mark.parametrize("lesson", WITH_PRACTICE, ids=lambda lesson: lesson.folder)


def sheet(lesson):
    return [deal(define) for define in script_of(lesson.number).practice.values()]


def holds_at_other_seeds(definitions):
    for define in definitions:
        for seed in range(6):
            for step in steps(deal(define, seed)):
                if isinstance(step, Number | Choice):
                    assert step.judge(right_and_wrong(step)[0]).mark == "right", step.ask


@each_sheet
def test_it_has_ten_to_twelve_questions_that_rise_through_the_levels(lesson):
    _, *questions = sheet(lesson)
    levels = [question.level for question in questions]
    assert 10 <= len(questions) <= 12 and all(question.on_paper for question in questions)
    assert set(levels) == set(LEVELS) and levels == sorted(levels, key=LEVELS.index)
    assert 2 * sum(map(is_away_from_cards, questions)) >= len(questions)


@each_sheet
def test_it_does_not_repeat_the_notebooks_numbers(lesson):
    assert repeated(lesson.number, sheet(lesson)) == []


@each_sheet
def test_nor_does_the_worksheet_beside_it(lesson):
    paper = paper_of(lesson.number)
    assert repeated(lesson.number, [*paper.tasks, paper.exit]) == []


@each_sheet
def test_a_quiz_can_give_it_other_numbers(lesson):
    holds_at_other_seeds(script_of(lesson.number).practice.values())


@each_sheet
def test_only_the_example_is_solved_on_the_sheet(lesson):
    (_, (_, paper)), (_, (_, key)) = graded.practice(lesson)
    example, *questions = sheet(lesson)
    assert all(say(step.solution.split("\n")[0]) in paper for step in steps(example))
    assert 'class="answer"' not in paper and 'class="scheme' not in paper
    assert key.count('class="answer"') == sum(len(steps(question)) for question in questions)


def test_the_checks_catch_a_repeat_and_a_card():
    alarms = Sentence(ask="One fails with chance 0.1, and the other 1/5.", solution="")
    longer = Number(ask="On 7 days, 10% and 20% fail.", answer=Fraction(1, 50), solution="")
    assert [name for _, name in repeated(13, [alarms, longer])] == ["two_alarms", "two_alarms"]
    assert is_away_from_cards(alarms)
    assert not any(is_away_from_cards(Sentence(ask=ask, solution="")) for ask in ["Two Aces", "[7H]"])


@pytest.mark.parametrize("name", built_files.UNIT)
def test_the_units_questions_hold_and_name_real_lessons(name):
    defined = unit_questions(name).values()
    holds_at_other_seeds(defined)
    for question in map(deal, defined):
        assert question.on_paper and all(map(entry, question.lessons))
        assert question.topic if name == "before" else question.lessons, question.ask


def test_the_two_versions_of_the_last_test_differ_in_every_question():
    for define in unit_questions("after").values():
        a, b = graded._a_and_b(define)
        assert varies(define) and a != b and a.worth == b.worth, define.__name__


def test_the_first_tests_key_says_what_to_skip():
    _, key = dict(graded.unit())["unit-before-key.html"]
    assert "You may skip lesson 2<" in key and "Go over this" in key
    assert all(built_files.is_key(name) for name, _ in graded.unit())
