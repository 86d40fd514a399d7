"""A lesson's own functions, for holding them to the engine."""

from functools import cache
from unittest.mock import Mock

from cardgames.notebook.contents import entry
from cardgames.notebook.practice import deal
from tests.lessons.prose import code_of


@cache
def defined_in(number):
    """Every name that the notebook defines. Nothing is shown."""
    names = {"lesson": Mock()}
    exec(code_of(number).replace(f"lesson = Lesson({number})", ""), names)
    return names


def answers(number):
    """The answer to each exercise as the lesson asks it, and None for sentences and code."""
    found = (getattr(deal(define), "answer", None) for define in entry(number).part("exercises").EXERCISES)
    return [None if callable(answer) else answer for answer in found]
