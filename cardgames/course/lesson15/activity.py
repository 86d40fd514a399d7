"""Lesson 15 with a class: lopsided rounds add up to totals with one hump."""

from collections import Counter

from cardgames.analysis.closed_forms import shares
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Dots, repeated

POINTS, LONG = (0, 0, 0, 0, 10, 20), 9  # Ada's, for each face of the die; rounds in a match


def ways(rounds: int) -> Counter[int]:
    """To each total."""
    if not rounds:
        return Counter([0])
    before = ways(rounds - 1)
    return sum((Counter({total + points: n for total, n in before.items()}) for points in POINTS), Counter())


ACTIVITY = Dots(
    about="Each pair rolls a die for matches, and adds up Ada’s points.",
    task=f"Send Ada’s total for each match of {LONG} rounds.",
    measure=f"Ada’s points in {LONG} rounds",
    noun="total",
    tries="matches",
    send=[Number("Total", range(0, LONG * max(POINTS) + 1, 10), several=True)],
    axis=range(0, 130, 10),
    pretend=repeated(lambda chance: (sum(chance.choices(POINTS, k=LONG)),)),
    exact=lambda: [shares(ways(LONG))],
)
