"""Lesson 15's coding tasks."""

import random
from math import sqrt

from cardgames.analysis.closed_forms import binomial
from cardgames.course.coding import coding_task
from cardgames.notebook.questions import Task


def poll_margin(yes: int, asked: int) -> float:
    share = yes / asked
    spread = sqrt(share * (1 - share))
    return 2 * spread / sqrt(asked)


def match_chance(chance: float, length: int) -> float:
    matches_won = 0
    for _ in range(5000):
        wins = sum(random.random() < chance for _ in range(length))
        if wins > length / 2:
            matches_won += 1
    return matches_won / 5000


def wins_most(chance: float, length: int) -> float:
    return sum(float(each) for wins, each in binomial(length, chance).items() if wins > length / 2)


def write_the_margin() -> Task:
    return coding_task(
        answer=poll_margin,
        ask="Finish `poll_margin(yes, asked)`: the margin of a poll's share, as 2 standard errors. "
        "If 50 of 100 people say yes, it gives 0.1.",
        hint="One answer has the standard deviation `sqrt(share * (1 - share))`. What do you divide it by?",
        cases=[(50, 100), (80, 400), (540, 900), (10, 50)],
        slips={
            lambda yes, asked: poll_margin(yes, asked) / 2: "That is one standard error. A margin is two.",
            lambda yes, asked: poll_margin(yes, asked) / sqrt(asked): "Divide by `sqrt(asked)`.",
            lambda yes, asked: poll_margin(yes, asked) * sqrt(asked): "More answers must shrink the margin.",
            lambda yes, asked: yes / asked: "That is the share itself. How far off might it be?",
        },
        within=0.003,  # 1.96 standard errors pass too.
    )


def simulate_a_match() -> Task:
    return coding_task(
        answer=wins_most,
        ask="Finish `match_chance(chance, length)`. A player wins each round with this chance. In 5,000 "
        "matches of this length, how often does she win **more than half** of the rounds? Give the share.",
        hint="Count her wins in an inner loop, `for _ in range(length)`. Compare them with `length / 2`.",
        cases=[(0.6, 15), (0.5, 2), (0.7, 3)],
        slips={
            lambda chance, length: 0: "No match is counted yet.",
            lambda chance, length: chance: "That is her share of the rounds. Count whole matches.",
            lambda chance, length: 1 - wins_most(1 - chance, length): "Exactly half is a tie, not a win.",
        },
        within=0.04,
    )
