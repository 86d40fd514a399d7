"""What lesson 4's text files need from the engine, and the answers to its coding tasks."""

from itertools import product

import cardgames as cg
from cardgames.course.lesson04.pictures import GAME, MAID, Counts, many_games, tally

Draws = list[tuple[int, str]]  # players left, and the card


def counted(seed: int) -> tuple[Counts, Counts]:
    """One game's draws, and draws of the maid, by players left."""
    return tally(cg.play(GAME, seed=seed))


def pooled(games: int) -> list[list[int]]:
    """Draws of the maid, and all draws, with 4, 3 and 2 players left."""
    totals: list[list[int]] = many_games()[:games].sum(axis=0).tolist()
    return totals


def rolls(total: int) -> list[tuple[int, ...]]:
    return [roll for roll in product(range(1, 7), repeat=2) if sum(roll) == total]


def showing(face: int, total: int) -> int:
    return sum(face in roll for roll in rolls(total))


def share_at_stage(draws: Draws, stage: int) -> float:
    return draws.count((stage, MAID)) / sum(card == MAID for _, card in draws)


def draws_at(draws: Draws, stage: int) -> int:
    return sum(left == stage for left, _ in draws)


def six_given(total: int) -> float:
    return showing(6, total) / len(rolls(total))
