"""The coding tasks that `coding_task` makes."""

import ast
import random

import pytest

from cardgames.course.coding import coding_task
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Task
from tests.lessons.sample_answers import exercise
from tests.lessons.whole_notebook import defined_in, definitions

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


@pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)
def test_the_model_answer_passes_in_its_notebook_and_the_starter_does_not(entry):
    tasks = [task for task in map(deal, definitions(entry.number)) if isinstance(task, Task)]
    with_a_model = [task for task in tasks if "```" in task.solution]
    assert with_a_model
    for task in with_a_model:
        names = dict(defined_in(entry.number))
        model = task.solution.split("```")[1].removeprefix("python\n")
        name = ast.parse(model).body[-1].name
        assert task.judge(names[name]).mark == "wrong"
        exec(model, names)
        assert task.judge(names[name]).mark == "right"
        assert "The hint may help" not in task.judge(task.mistake).words
