"""One definition gives the lesson's question, and fresh ones."""

import json
from fractions import Fraction

import pytest

from cardgames.notebook import practice
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.practice import DealAgain, Numbers, another, deal, exercises_of, varies
from cardgames.notebook.questions import Choice, Number
from tests.browsing import ROOT
from tests.lessons.sample_answers import right_and_wrong, typed
from tests.notebook.kit import marks
from tests.notebook.test_answers import answer, type_in

RELEASED = json.loads((ROOT / "tests/data/release-1/exercises.json").read_text(encoding="utf-8"))
VARIED = {
    f"lesson{lesson.number:02}-{define.__name__}": define
    for lesson in LESSONS
    for define in exercises_of(lesson.number).values()
    if varies(define)
}
SEEDS = range(1, 31)


def red_ball(numbers):
    red = numbers.pick(2, range(10))
    if not red:
        raise DealAgain
    wrong = {Fraction(10 - red, 10): "That is blue.", Fraction(3, 10): "That was the example."}
    return Number(ask=f"{red} of 10 are red.", answer=Fraction(red, 10), wrong=wrong, solution="Count.")


def test_numbers_that_hide_a_mistake_are_dealt_again():
    assert deal(red_ball).answer == Fraction(2, 10)
    assert {deal(red_ball, seed).answer * 10 for seed in range(1, 100)} == {1, 2, 4, 6, 8, 9}


def test_another_is_new_while_it_can_be_and_never_the_last():
    shown = [deal(red_ball)]
    for seed in range(1, 400, 20):
        shown.append(another(red_ball, shown, seed))
        assert shown[-1] != shown[-2]
    assert len({question.ask for question in shown[:5]}) == 5


def test_practice_answers_back_and_leaves_the_saved_answer_alone(restart):
    exercise = restart("Mine").ask(1, red_ball)
    answer(exercise, "0.8")
    saved = exercise.answers.file.read_bytes()
    exercise.another.click()
    fresh = exercise.practice
    assert fresh.heading in exercise.children and fresh.question != exercise.question and not fresh.box.value
    assert "That is blue." in answer(fresh, str(1 - fresh.question.answer))
    fresh.solution.click()
    assert marks(answer(fresh, str(fresh.question.answer))) == ["right"]
    exercise.back.click()
    type_in(fresh.box, "typed late")
    assert exercise.heading in exercise.children and exercise.box.value == "0.8"
    assert exercise.answers.file.read_bytes() == saved


@pytest.mark.parametrize("name", VARIED)
def test_an_exercise_holds_at_many_seeds(name, monkeypatch):
    deals = []
    monkeypatch.setattr(practice, "Numbers", lambda seed: deals.append(seed) or Numbers(seed))
    questions = [deal(VARIED[name], seed) for seed in SEEDS]
    for question in questions:
        assert question.judge(right_and_wrong(question)[0]).mark == "right", question.ask
        for idea, reply in getattr(question, "wrong", {}).items():
            judged = question.judge(idea if isinstance(question, Choice) else typed(idea))
            assert (judged.mark, judged.words) == ("wrong", reply), question.ask
    assert len({question.ask for question in questions}) >= 3, "The numbers hardly vary."
    # Even if 2 deals in 3 failed, all 60 would fail for one seed in 30 billion.
    assert len(deals) < 3 * len(SEEDS), "Too many deals are thrown away."


@pytest.mark.parametrize("lesson", RELEASED)
def test_seed_0_is_the_exercise_of_release_1(lesson):
    defined = [define for _, define in sorted(exercises_of(int(lesson)).items())]
    for define, (name, kind, right) in zip(defined, RELEASED[lesson], strict=False):
        assert (define.__name__, define.__annotations__["return"].__name__) == (name, kind)
        if kind in ("Number", "Choice"):
            now = deal(define).answer
            assert now == right or float(now) == pytest.approx(right), name
    assert len(defined) >= len(RELEASED[lesson]) and sum(map(len, RELEASED.values())) == 65
