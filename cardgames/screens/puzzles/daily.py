"""The puzzle of a day and a number. Frozen chance and exact sums make it the same everywhere."""

from datetime import date
from functools import lru_cache
from itertools import count, islice
from pkgutil import resolve_name

from cardgames.engine.chance import die
from cardgames.screens.puzzles.puzzle import Puzzle, one_of

# From easy to hard, the makers that each number picks from. A maker proposes a puzzle, or None if what
# it dealt makes no sound one. They load when reached, so the first puzzle does not wait for NumPy.
LADDER = (
    ("counts:at_least_one", "counts:spread", "counts:spread"),
    ("hidden_hand:holds_a_two", "hidden_hand:holds_the_suit", "maid:after_the_deal"),
    ("counts:with_a_clue", "counts:with_a_clue", "counts:one_of_them", "endings:two_cards_left"),
    ("maid:after_some_draws",),
    ("endings:three_cards_left",),
)
A_DAY = len(LADDER)
SURPRISING = 0.1
TRICKY = 0.8  # If all were, the obvious answer would give itself away.
MOST_COMPARED = 12


@lru_cache(maxsize=32)
def puzzle_of(day: date, number: int) -> Puzzle:
    """The first that is surprising, or else the most surprising of a few."""
    roll = die(day.toordinal(), "puzzle", number)
    maker = one_of(LADDER[(number - 1) % A_DAY], roll)
    propose = resolve_name(f"{__package__}.{maker}")
    wanted = SURPRISING if roll() < TRICKY else 0
    sound = filter(None, (propose(roll) for _ in count()))
    compared: list[Puzzle] = []
    for puzzle in islice(sound, MOST_COMPARED):
        compared.append(puzzle)
        if puzzle.surprise >= wanted:
            break
    return max(compared, key=lambda puzzle: puzzle.surprise)
