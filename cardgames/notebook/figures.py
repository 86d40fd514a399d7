"""Ways to write a figure, which questions and papers use as filters: {{ 1200 | commas }}."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import SupportsFloat

from cardgames.analysis.estimate import Estimate
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing


def plain(number: SupportsFloat) -> str:
    """As a short decimal: 3/8 is '0.375'."""
    return f"{float(number):g}"


def commas(number: SupportsFloat) -> str:
    """To the nearest whole number: '1,200'."""
    return decimal(number, 0)


def cards(held: Iterable[str]) -> str:
    """What stands in square brackets is drawn as cards."""
    return f"[{' '.join(held)}]"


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
