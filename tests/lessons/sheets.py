"""What a sheet's questions are about, and whether they repeat the notebook's."""

import re
from fractions import Fraction

from cardgames.notebook.markdown import CARDS
from cardgames.notebook.practice import deal, exercises_of
from cardgames.notebook.questions import Number, Task, steps

CARD_WORDS = (
    r"card|deck|maid|suit|ace|jack|queen|king|joker|heart|spade|diamond|clubs|dealer|dealt|shuffled?|bot"
)
NUMBER = r"(\d[\d,]*(?:\.\d+)?(?:/\d+)?)(%?)"


def words(question):
    return " ".join(step.ask for step in steps(question))


def is_away_from_cards(question):
    """It errs on the side of cards: one word of the table is enough."""
    return not re.search(rf"(?i:\b({CARD_WORDS})s?\b)|{CARDS}", words(question))


def numbers_in(question):
    """10%, 0.1 and 1/10 are one number. 0 and 1 are everywhere, so they do not count."""
    found = re.findall(NUMBER, re.sub(CARDS, "", words(question)))
    values = {Fraction(digits.replace(",", "")) / (100 if sign else 1) for digits, sign in found}
    return values - {0, 1}


def repeats(question, exercise):
    """It has the same words, or the same two or more numbers, or all of them and the same answer."""
    ours, theirs = numbers_in(question), numbers_in(exercise)
    answers = [step.answer for step in steps(question) if isinstance(step, Number)]
    same_answer = isinstance(exercise, Number) and exercise.answer in answers
    return (
        words(question) == exercise.ask
        or (len(theirs) > 1 and theirs == ours)
        or (bool(theirs) and theirs <= ours and same_answer)
    )


def repeated(lesson, questions):
    """Each of the questions that repeats an exercise, with that exercise's name."""
    dealt = {define.__name__: define for define in exercises_of(lesson).values()}
    exercises = {name: deal(one) for name, one in dealt.items() if one.__annotations__["return"] is not Task}
    return [
        (question.ask, name)
        for question in questions
        for name, exercise in exercises.items()
        if repeats(question, exercise)
    ]
