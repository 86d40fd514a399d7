"""Sums that several keys share."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import factorial
from typing import SupportsFloat

from numpy.polynomial import Polynomial

from cardgames.analysis.estimate import Estimate
from cardgames.engine.words import listing


def percent(chance: SupportsFloat) -> str:
    """An estimate keeps its 95% interval."""
    return str(chance) if isinstance(chance, Estimate) else f"{float(chance):.1%}"


def percents(chances: Iterable[SupportsFloat]) -> str:
    return listing(map(percent, chances))


def over(hits: int, tries: int) -> str:
    """Not reduced, so that the counts still show."""
    return f"{hits:,}/{tries:,} = {hits / tries:.1%}"


def usual(distribution: Mapping[int, Fraction]) -> str:
    """The middle of a distribution: at most 5% lies beyond each end."""
    below, inside = Fraction(0), []
    for outcome, chance in sorted(distribution.items()):
        if below + chance > Fraction(1, 20) and below < Fraction(19, 20):
            inside.append(outcome)
        below += chance
    return f"{inside[0]} to {inside[-1]}"


def mean_of_best(distribution: Mapping[int, Fraction], tries: int) -> float:
    """The highest of so many independent scores, on average."""
    below, total = Fraction(0), Fraction(0)
    for score, chance in sorted(distribution.items()):
        total += score * ((below + chance) ** tries - below**tries)
        below += chance
    return float(total)


def some_seat_loses(at_least: int, games: int, chances: Sequence[SupportsFloat]) -> float:
    """The chance that any seat loses so many games: the multinomial terms in which none does, from 1."""
    ways = Polynomial([1.0])
    for chance in chances:
        ways *= Polynomial([float(chance) ** lost / factorial(lost) for lost in range(at_least)])
    return 1 - float(ways.coef[games] * factorial(games)) if games < len(ways.coef) else 1.0
