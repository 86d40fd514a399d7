"""A working is a list of steps. They do their sums with `Term`s, so what is shown is what is computed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from itertools import pairwise
from math import comb, prod
from typing import Any, NamedTuple

from cardgames.display.diagrams import Mark
from cardgames.display.html import Html
from cardgames.engine.rounding import percent, significant

LONGEST_NUMBER, LONGEST_FRACTION = 10**18, 10**10  # Longer ones are rounded.
RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Term(NamedTuple):
    text: str
    value: Fraction | int
    is_rounded: bool = False

    @property
    def result(self) -> "Term":
        return number(self.value)


class Step(NamedTuple):
    words: str
    equation: str = ""
    figure: Html | None = None  # It stands under the words.
    mark: Mark = ""

    def __str__(self) -> str:
        return f"{self.words} {self.equation}".strip()


@dataclass(frozen=True)
class Working:
    question: str
    method: str
    steps: Sequence[Step]  # The last gives the answer.
    answer: Fraction | float

    def __repr__(self) -> str:
        return "\n".join(map(str, [self.question, f"{self.method}.", *self.steps]))

    def _repr_html_(self) -> str:
        from cardgames.ask import drawing

        return drawing.standing_alone(drawing.working(self))


class Solved(NamedTuple):
    """What a method makes of a question: its steps, and the sum that ends them."""

    method: str
    steps: Sequence[Step]
    last: Term


def number(value: Fraction | int) -> Term:
    if value.denominator == 1 and value < LONGEST_NUMBER:
        return Term(f"{int(value):,}", value)
    if 1 < value.denominator < LONGEST_FRACTION:
        return Term(str(value), value)
    return Term(_rounded(value, 6), value, is_rounded=True)


def share(part: int, whole: int) -> Term:
    """Not reduced, so that it shows what was counted."""
    return Term(f"{part}/{whole}", Fraction(part, whole))


def choose(among: int, taken: int) -> Term:
    return Term(f"C({among}, {taken})", comb(among, taken))


def power(base: Term, times: int) -> Term:
    if times == 1:
        return base
    text = f"({base.text})" if "/" in base.text else base.text
    return Term(text + str(times).translate(RAISED), base.value**times, base.is_rounded)


def product(terms: Iterable[Term]) -> Term:
    terms = list(terms)
    return _joined(" × ", terms, prod(term.value for term in terms))


def total(terms: Iterable[Term]) -> Term:
    terms = list(terms)
    return _joined(" + ", terms, sum(term.value for term in terms))


def minus(first: Term, second: Term) -> Term:
    return _joined(" − ", [first, _bracketed(second, "+")], first.value - second.value)


def divided(part: Term, whole: Term) -> Term:
    sides = [_bracketed(term, " /") for term in (part, whole)]
    return _joined(" ÷ ", sides, Fraction(part.value, whole.value))


def equation(*terms: Term) -> str:
    """From the first term to its result, by way of the others."""
    chain = list({term.text: term for term in (*terms, terms[0].result)}.values())
    text = chain[0].text
    for before, after in pairwise(chain):
        text += f" {'≈' if before.is_rounded or after.is_rounded else '='} {after.text}"
    return text


def conclusion(last: Term) -> str:
    """As `equation`, and on to a percentage."""
    return f"{equation(last)} {sign_before_percent(last.value)} {as_percent(last.value)}"


def sign_before_percent(chance: Fraction | int) -> str:
    is_short = 10**6 % chance.denominator == 0
    return "=" if is_short and Fraction(as_percent(chance)[:-1]) == 100 * chance else "≈"


def as_percent(chance: Fraction | float) -> str:
    """To three digits, or as many more as keep what is uncertain from reading 100%."""
    if 0 < chance < 1e-8:
        return f"{_rounded(100 * Fraction(chance), 3)}%"
    if 0.999 < chance < 1:
        places = next((places for places in range(2, 9) if 1 - chance > 10 ** -(places + 2)), 0)
        return percent(chance, places) if places else "99.99999999%"
    return f"{Decimal(significant(100 * chance, 3)):f}%"


def in_order(values: Iterable[Any]) -> list[Any]:
    """A measure may give values that cannot be compared, such as None and 3."""
    values = list(values)
    try:
        return sorted(values)
    except TypeError:
        return sorted(values, key=str)


def _rounded(value: Fraction | int, digits: int) -> str:
    near = Context(prec=digits).divide(Decimal(value.numerator), Decimal(value.denominator))
    if -5 < near.adjusted() < digits:
        return f"{near:f}"
    return f"{near.scaleb(-near.adjusted()):f} × 10{str(near.adjusted()).translate(RAISED)}"


def _bracketed(term: Term, signs: str) -> Term:
    if any(sign in term.text for sign in signs):
        return term._replace(text=f"({term.text})")
    return term


def _joined(sign: str, terms: Sequence[Term], value: Fraction | int) -> Term:
    if not terms:
        return number(value)
    return Term(sign.join(term.text for term in terms), value, any(term.is_rounded for term in terms))
