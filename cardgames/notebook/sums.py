"""A diagram's missing values follow from its sums: each whole is the sum of its parts."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from cardgames.engine import checks

Sum = tuple[str, Sequence[str]]  # the name of a whole, and the names of its parts


class Impossible(ValueError):
    """These numbers make no diagram, though others may."""


def solved(known: Mapping[str, Fraction], sums: Sequence[Sum], shown: Collection[str]) -> dict[str, Fraction]:
    values = dict(known)
    names = dict.fromkeys(name for whole, parts in sums for name in (whole, *parts))
    for name in known:
        checks.one_of("value", name, names)
    while any(_completed(values, whole, parts) for whole, parts in sums):
        pass
    for name in shown:
        if name not in values:
            raise ValueError(f"{name!r} cannot be worked out. Add to the values")
        if values[name] < 0:
            raise Impossible(f"{name!r} comes to {values[name]}, which is below 0")
    for whole, parts in sums:
        if {whole, *parts} <= values.keys() and values[whole] != sum(values[part] for part in parts):
            raise Impossible(f"{' + '.join(map(repr, parts))} must add up to {values[whole]}")
    return values


def _completed(values: dict[str, Fraction], whole: str, parts: Sequence[str]) -> bool:
    """If just one of them is missing, add it to the values."""
    missing = [name for name in (whole, *parts) if name not in values]
    if len(missing) != 1:
        return False
    so_far = Fraction(sum(values[part] for part in parts if part in values))
    values[missing[0]] = values[whole] - so_far if whole in values else so_far
    return True
