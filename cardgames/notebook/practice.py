"""An exercise is written once, as a function of its numbers. Seed 0 is the lesson's own question."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from inspect import signature
from random import Random
from typing import TypeVar

from cardgames.notebook.contents import LESSONS
from cardgames.notebook.questions import Choice, Number, Question, Reply, steps
from cardgames.notebook.typed import as_text

MOST_DEALS = 60  # for one seed
MOST_TRIES = 20  # seeds, to find a question that is new
NEXT_DEAL = 1_000_003  # added to a seed to deal again

Value = TypeVar("Value")
Definition = Callable[..., Question]  # takes Numbers, or nothing


class DealAgain(ValueError):
    """An exercise raises this when its numbers make a poor question."""


class Numbers:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self._random = Random(seed)

    def pick(self, usual: Value, others: Sequence[Value]) -> Value:
        """`usual` in the lesson itself, and one of `others` in practice and in quizzes."""
        if not self.seed:
            return usual
        if not len(others):
            raise ValueError("pick needs some others to pick from.")
        return others[int(self._random.random() * len(others))]


def exercises_of(lesson: int | str) -> dict[int, Definition]:
    """By their identifiers, in the order on show. The course has none for a teacher's own notebook."""
    from cardgames.notebook.script import script_of  # The site fetches Jinja only when it is needed.

    found = (script_of(entry.number).exercises for entry in LESSONS if entry.number == lesson)
    return next(found, {})


def varies(define: Definition) -> bool:
    return bool(signature(define).parameters)


def deal(define: Definition, seed: int = 0) -> Question:
    """The exercise at a seed. Numbers that would hide a foreseen mistake are dealt again."""
    if not varies(define):
        return define()
    if seed == 0:
        return define(Numbers(0))
    for deals in range(MOST_DEALS):
        try:
            question = define(Numbers(seed + deals * NEXT_DEAL))
        except DealAgain:
            continue
        if all(map(_tells_apart, steps(question), _mistakes_foreseen(define))):
            return question
    raise DealAgain(f"No fresh numbers suit {define.__name__}. Check its picks, only_if and wrong answers.")


@lru_cache(maxsize=1000)
def _mistakes_foreseen(define: Definition) -> list[int]:
    return [len(getattr(step, "wrong", ())) for step in steps(deal(define))]


def _tells_apart(question: Question, mistakes: int) -> bool:
    """Two mistakes that coincide are one key of `wrong`, so they show as one too few."""
    if not isinstance(question, Number | Choice):
        return True
    return len(question.wrong) >= mistakes and all(
        question.judge(as_text(idea)) == Reply("wrong", words) for idea, words in question.wrong.items()
    )


def another(define: Definition, shown: Sequence[Question], seed: int) -> Question:
    """A question that is not among those `shown`, which begin with the lesson's own.

    Its answer is new too, if that can be. Once the numbers run out, it at least differs from the last.
    """

    def repeats(question: Question) -> tuple[bool, ...]:
        answers = [_last_answer(one) for one in (question, shown[0], shown[-1])]
        asked = [_as_asked(one) for one in shown]
        return _as_asked(question) == asked[-1], _as_asked(question) in asked, answers[0] in answers[1:]

    dealt = []
    for step in range(MOST_TRIES):
        dealt.append(deal(define, seed + step))
        if not any(repeats(dealt[-1])):
            break
    return min(dealt, key=repeats)


def _last_answer(question: Question) -> object:
    return getattr(steps(question)[-1], "answer", None)


def _as_asked(question: Question) -> list[object]:
    return [(step.ask, step.diagram) for step in steps(question)]
