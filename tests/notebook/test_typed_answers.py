"""The course's own exercises, answered as learners type."""

import json
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from cardgames.notebook.questions import Number
from tests.lessons.sample_answers import exercise

DATA = Path(__file__).parents[1] / "data"
TYPED = tomllib.loads((DATA / "typed_answers.toml").read_text(encoding="utf-8"))
NOTATION = json.loads((DATA / "typed_notation.json").read_bytes())["cases"]


@pytest.mark.parametrize(("lesson", "name"), [(lesson, name) for lesson in TYPED for name in TYPED[lesson]])
def test_each_answer_gets_its_mark(lesson, name):
    question = exercise(lesson, name)
    expected = {text: mark for mark, texts in TYPED[lesson][name].items() for text in texts}
    assert {text: question.judge(text).mark for text in expected} == expected


def test_answers_saved_in_format_1_keep_their_marks():
    saved = json.loads((DATA / "format-1" / "answers-lesson-04.json").read_bytes())["answers"]
    marks = {name: answer["mark"] for name, answer in saved.items() if answer["mark"]}
    assert marks
    assert {name: exercise(4, name).judge(saved[name]["answer"]).mark for name in marks} == marks


@pytest.mark.parametrize(("text", "answer", "chance", "expected"), NOTATION)
def test_the_notation_of_school_is_understood_or_asked_about(text, answer, chance, expected):
    allowed = {"right": ["right"], "not wrong": ["right", "again"], "not right": ["wrong", "again"]}
    question = Number(ask="?", solution="So.", answer=Fraction(answer), chance=chance)
    assert question.judge(text).mark in allowed[expected]
