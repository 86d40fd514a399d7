"""Rounding as it is taught in school: halves go up. Python's own sends them to the even digit."""

from fractions import Fraction
from math import floor, isfinite, log10
from typing import SupportsFloat

HALF = Fraction("0.500000001")  # A float such as 0.285 is stored a hair below the half that it stands for.


def half_up(number: SupportsFloat, places: int = 0) -> Fraction:
    """A negative half goes away from 0, as its positive twin does."""
    exact = number if isinstance(number, Fraction) else Fraction(float(number))
    step = Fraction(10) ** -places
    rounded = floor(abs(exact) / step + HALF) * step
    return rounded if exact > 0 else -rounded


def decimal(number: SupportsFloat, places: int = 1) -> str:
    """'10.5', '1,200'."""
    rounded = half_up(number, places) if isfinite(number) else number
    return f"{float(rounded):,.{places}f}"


def percent(share: SupportsFloat, places: int = 1) -> str:
    """5/16 is '31.3%'."""
    return f"{decimal(100 * float(share), places)}%"


def whole_percent(chance: float) -> str:
    """Only what is certain reads 0% or 100%."""
    if is_nearly_certain(chance):
        return "<1%" if chance < 0.5 else ">99%"
    return percent(chance, 0)


def is_nearly_certain(chance: float) -> bool:
    """Within a percent of never or of always, and yet neither."""
    return 1e-12 < chance < 0.01 or 0.99 < chance < 1 - 1e-12


def signed(number: SupportsFloat, places: int = 1) -> str:
    """'+2.5', '−0.3'."""
    return f"{float(half_up(number, places)):+,.{places}f}".replace("-", "−")


def significant(number: SupportsFloat, digits: int) -> str:
    """31.25 to three digits is '31.3'. Zeros at the end are left out."""
    places = digits - 1 - floor(log10(abs(float(number)))) if float(number) else 0
    return f"{float(half_up(number, places)):.{digits}g}"
