"""Chances that a formula gives, as exact fractions. A distribution is a dict from outcome to chance."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from numbers import Real

from cardgames.analysis.fraction import Exact
from cardgames.engine import checks
from cardgames.engine.words import quoted

LARGEST = 2_000  # cards, tries or terms. Beyond that the fractions get too long to print.

Number = Fraction | float | str


def mean(distribution: Mapping[int, Fraction]) -> Fraction:
    """Each outcome times its chance, all added up."""
    return Exact(sum(outcome * chance for outcome, chance in distribution.items()))


def hypergeometric(*, deck: int, marked: int, drawn: int) -> dict[int, Fraction]:
    """How many marked cards are among those drawn, when no card is put back."""
    deck = checks.whole("deck", deck, 0, LARGEST)
    marked, drawn = checks.whole("marked", marked, 0, deck), checks.whole("drawn", drawn, 0, deck)
    hands = {hits: comb(marked, hits) * comb(deck - marked, drawn - hits) for hits in range(drawn + 1)}
    return shares(hands)


def at_least_one(*, deck: int, marked: int, drawn: int) -> Fraction:
    """The chance to draw a marked card: one minus the chance to miss them all."""
    return Exact(1 - hypergeometric(deck=deck, marked=marked, drawn=drawn).get(0, 0))


def binomial(tries: int, chance: Number) -> dict[int, Fraction]:
    """How many of some independent tries succeed."""
    tries, (hit, total) = checks.whole("tries", tries, 0, LARGEST), _chance(chance).as_integer_ratio()
    return shares({n: comb(tries, n) * hit**n * (total - hit) ** (tries - n) for n in range(tries + 1)})


def geometric_sum(first: Number, ratio: Number, terms: int | None = None) -> Fraction:
    """first + first × ratio + first × ratio² + ..., for so many terms or without end."""
    first, ratio = _fraction("first", first), _fraction("ratio", ratio)
    if terms is None:
        if abs(ratio) >= 1:
            raise ValueError(f"An endless sum settles only if the ratio is between -1 and 1, not {ratio}.")
        return Exact(first / (1 - ratio))
    terms = checks.whole("terms", terms, 0, LARGEST)
    return Exact(first * terms if ratio == 1 else first * (1 - ratio**terms) / (1 - ratio))


def shares(ways: Mapping[int, int]) -> dict[int, Fraction]:
    """From the number of ways to each outcome, its chance."""
    total = sum(ways.values())
    return {outcome: Exact(ways[outcome], total) for outcome in sorted(ways) if ways[outcome]}


def _fraction(name: str, value: Number) -> Fraction:
    """0.1 means one tenth here, and 1 / 3 one third, although a float is neither."""
    try:
        if isinstance(value, Fraction | int) or (isinstance(value, str) and "e" not in value.lower()):
            return Fraction(value)
        if isinstance(value, Real):
            return Fraction(float(value)).limit_denominator(10**9)
    except (ValueError, ArithmeticError):
        pass
    raise ValueError(f"{name} must be a number such as 0.25 or '1/4', not {quoted(value)}.")


def _chance(value: Number) -> Fraction:
    chance = _fraction("chance", value)
    if not 0 <= chance <= 1:
        raise ValueError(f"A chance lies between 0 and 1, so it cannot be {quoted(value)}.")
    return chance
