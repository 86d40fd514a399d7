"""Favorite places in a fan, and how to tell from someone's draws which is theirs."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from cardgames.old_maid.events import Took

HABITS = {
    "middle": "the middle",
    "edge": "the first card",
    "last": "the last card",
    "second": "the second card",
    "second-last": "the last card but one",
}
WHERE = {
    "middle": "in the middle",
    "edge": "first",
    "last": "last",
    "second": "second",
    "second-last": "last but one",
}


def favorites(habit: str, fan_size: int) -> set[int]:
    """The places that a habit goes for, counted from 1. An even fan has two middle cards."""
    return {
        "middle": {(fan_size + 1) // 2, fan_size // 2 + 1},
        "edge": {1},
        "last": {fan_size},
        "second": {min(2, fan_size)},
        "second-last": {max(1, fan_size - 1)},
    }[habit]


@dataclass(frozen=True)
class Tendency:
    """How often somebody went for one habit's places, in the draws where they could have done otherwise."""

    habit: str
    hits: int
    draws: int
    by_chance: float  # the hits to expect without any habit
    surprise: float  # how many standard deviations the hits lie above that

    @classmethod
    def of(cls, habit: str, draws: Iterable[Took]) -> "Tendency":
        hits, chances = 0, []
        for draw in draws:
            places = favorites(habit, draw.fan_size)
            if len(places) < draw.fan_size:
                hits += draw.place in places
                chances.append(len(places) / draw.fan_size)
        spread = sqrt(sum(chance * (1 - chance) for chance in chances))
        return cls(habit, hits, len(chances), sum(chances), (hits - sum(chances)) / (spread or 1))
