"""Second routes for lesson 8's worksheet."""

from collections import Counter
from fractions import Fraction

from tests.lessons.second_route.listing import chance, first, marked, paths, second


def _lab(fan=5):
    """For each card and each ace: whether it is the maid, and whether the player flinches."""
    return [(is_maid, is_maid != (ace == "S")) for is_maid in marked(1, fan) for ace in "CDHS"]


def on_average(draws):
    cells = Counter(_lab())
    maid, other = ([cells[is_maid, True], cells[is_maid, False]] for is_maid in (True, False))
    columns = map(sum, zip(maid, other, strict=True))
    return [
        draws * Fraction(cell, cells.total()) for cell in (*maid, sum(maid), *other, sum(other), *columns)
    ]


def row_or_column():
    calm = chance(first, _lab(), given=lambda draw: not second(draw))
    return chance(second, _lab(), given=first), chance(first, _lab(), given=second), calm


def a_straight_face():
    sam = paths(marked(1, 5), marked(3, 4))
    return chance(first, sam, given=second), chance(first, _lab(fan=3), given=second)
