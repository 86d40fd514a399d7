"""All chance in a game comes from here, so that a seed means the same game for good.

Python promises to keep `Random.random()` as it is, but not `shuffle` or `choice`.
"""

from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from random import Random, SystemRandom
from typing import TypeVar

from cardgames.engine.cards import Card, Hand, in_order

Die = Callable[[], float]  # Each roll is a number from 0 up to 1.
Thing = TypeVar("Thing")


def some_seed(seed: int | None) -> int:
    """The seed that was given, or a new one that is short enough to write on a board."""
    if seed is None:
        return SystemRandom().randrange(10**9)
    if isinstance(seed, Integral) and not isinstance(seed, bool) and abs(int(seed)) < 10**100:
        return int(seed)
    raise ValueError("The seed must be a whole number of up to 100 digits, such as 7.")


def die(seed: int, purpose: str, count: int = 0) -> Die:
    """A stream of rolls of its own for each purpose, and for each time that the purpose comes up."""
    return Random(f"{seed} {purpose} {count}").random


def shuffled(cards: Iterable[Card], roll: Die) -> Hand:
    """Roll for each card, and put the cards in the order of their rolls."""
    rolls = {card: roll() for card in in_order(cards)}
    return tuple(sorted(rolls, key=rolls.__getitem__))


def pick(chances: Mapping[Thing, float], roll: float) -> Thing:
    """Lay the chances end to end from 0 to 1, and see which one the roll lands on."""
    for thing, chance in chances.items():
        roll -= chance
        if roll < 0:
            return thing
    return max(chances, key=chances.__getitem__)  # Rounding can leave a sliver at the end.
