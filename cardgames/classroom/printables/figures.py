"""Sums that several keys share."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import SupportsFloat

from cardgames.analysis.estimate import Estimate
from cardgames.engine.rounding import percent
from cardgames.engine.words import listing


def stated(chance: SupportsFloat) -> str:
    """An estimate keeps its 95% interval."""
    return str(chance) if isinstance(chance, Estimate) else percent(chance)


def percents(chances: Iterable[SupportsFloat]) -> str:
    return listing(map(stated, chances))


def over(hits: int, tries: int) -> str:
    """Not reduced, so that the counts still show."""
    return f"{hits:,}/{tries:,} = {percent(hits / tries)}"


def usual(distribution: Mapping[int, Fraction]) -> str:
    """The middle of a distribution: at most 5% lies beyond each end."""
    below, inside = Fraction(0), []
    for outcome, chance in sorted(distribution.items()):
        if below + chance > Fraction(1, 20) and below < Fraction(19, 20):
            inside.append(outcome)
        below += chance
    return f"{inside[0]} to {inside[-1]}"
