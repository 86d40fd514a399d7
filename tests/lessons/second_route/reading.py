"""Reading numbers and cards off the page, as a pupil does."""

import re
from fractions import Fraction

import cardgames as cg

DIGITS = r"\d+(?:,\d{3})*"
FIGURE = re.compile(rf"−?{DIGITS}(?:\.\d+|/{DIGITS})?%?")
CARD = re.compile(r"\b(?:10|[2-9AJQK])(?:[♣♦♥♠]|[CDHS]\b)")


def numbers_in(words):
    """All that are written in digits, in order. 30% is 3/10."""
    values = map(_value, FIGURE.findall(words))
    return [int(value) if value.denominator == 1 else value for value in values]


def cards_in(words):
    return [cg.Card(label) for label in CARD.findall(words)]


def states(words, values):
    """Whether these stand in the words, in this order. A decimal or a percentage may be rounded."""
    figures = iter(FIGURE.findall(words))
    return all(any(_stands_for(figure, value) for figure in figures) for value in values)


def _value(figure):
    number = Fraction(figure.replace("−", "-").replace(",", "").removesuffix("%"))
    return number / 100 if figure.endswith("%") else number


def _stands_for(figure, value):
    decimals = len(figure.removesuffix("%").partition(".")[2]) + 2 * figure.endswith("%")
    rounding = 0.5 / 10**decimals if decimals else 0
    return abs(_value(figure) - value) <= rounding + 1e-9
