"""A right and a wrong answer to any question, as a learner would give them."""

from fractions import Fraction

from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Choice, Number, Sentence
from cardgames.notebook.script import script_of


def exercise(lesson, name):
    """As the lesson asks it."""
    return deal(script_of(int(lesson)).questions("questions.toml")[name])


def typed(value):
    return str(value) if isinstance(value, int | Fraction) else f"{float(value):.6f}"


def right_and_wrong(question):
    if isinstance(question, Number):
        far_off = (float(question.answer) + 0.5) % 1 if question.chance else question.answer * 3 + 7
        return typed(question.answer), typed(next(iter(question.wrong), far_off))
    if isinstance(question, Choice):
        return question.answer, next(iter(question.wrong))
    if isinstance(question, Sentence):
        return "I think that it depends on the cards.", "no"
    return question.answer, question.mistake
