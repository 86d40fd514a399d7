"""Lesson 10's coding tasks."""

import random
from math import perm

from cardgames.course.coding import coding_task
from cardgames.course.lesson10.pictures import danger, mean_gain
from cardgames.notebook.questions import Task


def all_marked(things: int, marked: int, taken: int) -> float:
    chance = 1.0
    for gone in range(taken):
        chance *= (marked - gone) / (things - gone)
    return chance


def average_gain(their_cards: int) -> float:
    unseen = ["two"] * 3 + ["other"] * 41
    total = 0
    for _ in range(10_000):
        hand = random.sample(unseen, their_cards)
        total += -4 if "two" in hand else 2
    return total / 10_000


def write_the_path() -> Task:
    return coding_task(
        answer=all_marked,
        ask="Finish `all_marked(things, marked, taken)`: the chance that **every** thing you take is marked, "
        "if none is put back. From 5 socks, of which 3 are red, `all_marked(5, 3, 2)` is 3/5 × 2/4.",
        hint="Loop with `for gone in range(taken):`. How many marked things are left? How many in all?",
        cases=[(5, 3, 2), (10, 6, 3), (52, 13, 2), (8, 7, 4), (6, 2, 1)],
        slips={
            lambda things, marked, taken: (marked / things) ** taken: "That puts each thing back. "
            "Both numbers must go down by 1 each time.",
            lambda things, marked, taken: perm(marked, taken) / things**taken: "One marked thing fewer each "
            "time, yes. And one fewer in all.",
            lambda things, marked, taken: all_marked(things, things - marked, taken): "That is the chance "
            "that *none* is marked.",
        },
    )


def simulate_the_dare() -> Task:
    return coding_task(
        answer=lambda cards: float(mean_gain(1, cards)),
        ask="Finish `average_gain(their_cards)`. Lay your only two 10,000 times. Count −4 if B's hand has a "
        "two, and +2 if not. Give the average.",
        hint='`random.sample(unseen, their_cards)` deals a hand. Then ask `if "two" in hand`.',
        cases=[(7,), (2,), (15,)],
        slips={
            lambda cards: 0: "Nothing is added to `total` yet.",
            lambda cards: 2 + 2 * danger(1, cards): "Your own pick-up counts against you, so it is −4.",
            lambda cards: 2 - 2 * danger(1, cards): "You left out the times that it backfires.",
            lambda cards: 6 * (41 / 44) ** cards - 4: "That puts each card back. Deal with `random.sample`.",
            lambda cards: 6 * danger(1, cards) - 4: "The two results are the wrong way around.",
        },
        within=0.2,
    )
