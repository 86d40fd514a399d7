"""A lesson's own functions, for holding them to the engine."""

from functools import cache
from unittest.mock import Mock

from cardgames.notebook.practice import deal, exercises_of
from tests.lessons.prose import code_of


@cache
def defined_in(number):
    """Every name that the notebook defines. Nothing is shown."""
    names = {"lesson": Mock()}
    exec(code_of(number).replace(f"lesson = Lesson({number})", ""), names)
    return names


def definitions(number):
    """The lesson's exercises in the order of their identifiers, which never changes."""
    return [define for _, define in sorted(exercises_of(number).items())]


def answers(number):
    """The answer to each exercise as the lesson asks it, and None for sentences and code."""
    found = (getattr(deal(define), "answer", None) for define in definitions(number))
    return [None if callable(answer) else answer for answer in found]
