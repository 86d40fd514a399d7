"""Lesson 11's coding tasks."""

import random

from cardgames.course.coding import coding_task
from cardgames.notebook.questions import Task


def extra_wins(saved: list[int], spent: list[int]) -> float:
    gaps = [saved[deal] - spent[deal] for deal in range(len(saved))]
    return 100 * sum(gaps) / len(gaps)


def misleading_evenings(chance: float, games: int) -> float:
    misleading = 0
    for _ in range(5000):
        wins = sum(random.random() < chance for _ in range(games))
        if wins < games / 2:
            misleading += 1
    return misleading / 5000


def write_the_effect() -> Task:
    return coding_task(
        answer=extra_wins,
        ask="Write `extra_wins(saved, spent)`. The same deals were played both ways. Give the effect size: "
        "the extra wins in 100 deals that saving brings.",
        hint="`sum(saved)` counts the wins, and `len(saved)` the deals.",
        cases=[([1, 1, 0, 1], [1, 0, 0, 1]), ([0, 1, 0, 0, 1], [1, 1, 1, 0, 1]), ([1, 0], [0, 1])],
        slips={
            lambda saved, spent: sum(saved) - sum(spent): "That is for these few deals. Scale it to 100.",
            lambda saved, spent: extra_wins(saved, spent) / 100: "That is for one deal. Scale it to 100.",
            lambda saved, spent: extra_wins(spent, saved): "Subtract the other way around.",
            lambda saved, spent: 100 * sum(saved) / len(saved): "That is all the wins. Which are *extra*?",
        },
    )


def simulate_an_evening() -> Task:
    return coding_task(
        answer=misleading_evenings,
        ask="Finish `misleading_evenings(chance, games)`. Ana wins each game with this chance. On what share "
        "of 5,000 evenings, of so many games each, does she **lose more games than she wins**?",
        hint="She wins one game if `random.random() < chance`. Count her wins in an inner loop.",
        cases=[(0.55, 10), (0.6, 2), (0.7, 5)],
        slips={
            lambda chance, games: 0: "No evening is counted yet.",
            lambda chance, games: 1 - misleading_evenings(1 - chance, games): "You counted ties as well.",
            lambda chance, games: misleading_evenings(1 - chance, games): "Those are her winning evenings.",
        },
        within=0.04,
    )
