"""The course's own exercises, answered as learners type."""

import tomllib
from importlib import import_module
from pathlib import Path

import pytest

TYPED = tomllib.loads((Path(__file__).parents[1] / "data" / "typed_answers.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("lesson", "name"), [(lesson, name) for lesson in TYPED for name in TYPED[lesson]])
def test_each_answer_gets_its_mark(lesson, name):
    question = getattr(import_module(f"cardgames.notebook.course.lesson{int(lesson):02}"), name)()
    expected = {text: mark for mark, texts in TYPED[lesson][name].items() for text in texts}
    assert {text: question.judge(text).mark for text in expected} == expected
