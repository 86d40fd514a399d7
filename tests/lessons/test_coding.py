"""The coding tasks that `coding_task` makes."""

import ast
import random

import pytest

from cardgames.course.coding import coding_task
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.practice import deal
from tests.lessons.prose import code_of
from tests.lessons.sample_answers import exercise
from tests.lessons.whole_notebook import definitions

HALF = coding_task(
    ask="Halve it.",
    hint="Divide.",
    code="def half(n): return n / 2",
    answer=lambda n: n / 2,
    cases=[(0,), (3,)],
    slips={lambda n: n * 2: "You doubled."},
)


@pytest.mark.parametrize(
    ("work", "mark", "words"),
    [
        (lambda n: 0.5 * n, "right", "all 2"),
        (lambda n: n + n, "wrong", "For `lambda(3)` yours gives 6, and ours 1.5. You doubled."),
        (lambda n: n / 2.00002, "wrong", "yours gives 1.49999, and ours 1.5. That is very close"),
        (lambda n: n * 866_320, "wrong", "yours gives 2,598,960, and"),
        (lambda n: float("nan"), "wrong", "The hint"),
        (lambda n: None, "wrong", "`return`"),
    ],
)
def test_the_reply_names_the_slip(work, mark, words):
    before, reply = random.getstate(), HALF.judge(work)
    assert reply.mark == mark and words in reply.words and random.getstate() == before


def test_a_simulation_gets_the_same_reply_each_time():
    task = exercise(11, "simulate_an_evening")
    assert task.judge(task.mistake) == task.judge(task.mistake)


@pytest.mark.parametrize("entry", [e for e in LESSONS if e.number in (4, 6, 7, 8, 14)], ids=lambda e: e.slug)
def test_the_model_answer_passes_and_the_starter_does_not(entry):
    in_the_notebook = {getattr(node, "name", ""): node for node in ast.parse(code_of(entry.number)).body}
    for task in map(deal, definitions(entry.number)[-2:]):
        model = task.solution.split("```")[1].removeprefix("python\n")
        name = ast.parse(model).body[-1].name
        assert len(model.splitlines()) < 10
        for code, mark in (model, "right"), (ast.unparse(in_the_notebook[name]), "wrong"):
            names = {"random": random}
            exec(code, names)
            assert task.judge(names[name]).mark == mark
        assert "The hint may help" not in task.judge(task.mistake).words


@pytest.mark.parametrize(("lesson", "place"), [(9, -1), (10, -1), (11, -1), (12, -1), (15, 9)])
def test_a_simulations_model_answer_is_the_function_asked_for(lesson, place):
    task, names = deal(definitions(lesson)[place]), {"random": random}
    model = task.solution.split("```")[1].removeprefix("python\n")
    name = ast.parse(model).body[-1].name
    exec(model, names)
    assert f"`{name}(" in task.ask
    assert task.judge(names[name]).mark == "right"
