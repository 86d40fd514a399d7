"""What lesson 3's text files need from the engine, and the answers to its coding tasks."""

from math import comb, perm

from cardgames.engine.cards import read_cards  # noqa: F401 (The text files name it.)
from cardgames.old_maid.pairs import cards_left, pairs_dealt  # noqa: F401 (The text files name them.)


def falling(top: int, factors: int) -> str:
    """8 × 7 × 6."""
    return " × ".join(str(top - step) for step in range(factors))


def choose(n: int, k: int) -> int:
    return comb(n, k)


def shared_birthday(people: int, rooms: int) -> float:
    all_lists: int = 365**people
    return 1 - perm(365, people) / all_lists
