"""Lesson 9's coding tasks."""

import random

from cardgames.course.coding import coding_task
from cardgames.notebook.questions import Task


def best_place(habit: list[int]) -> int:
    return habit.index(max(habit)) + 1


def share_taken(plan: list[int], habit: list[int]) -> float:
    places = range(len(plan))
    taken = 0
    for _ in range(10_000):
        maid = random.choices(places, weights=plan)[0]
        pick = random.choices(places, weights=habit)[0]
        if pick == maid:
            taken += 1
    return taken / 10_000


def exact_share(plan: list[int], habit: list[int]) -> float:
    return sum(there * picked for there, picked in zip(plan, habit, strict=True)) / sum(plan) / sum(habit)


def write_the_best_reply() -> Task:
    return coding_task(
        answer=best_place,
        ask="Write `best_place(habit)`. It gives the place where your neighbor is most likely to take the "
        "maid. The first place is 1, so for Max it gives 3.",
        hint="`max(habit)` is the biggest number, and `habit.index(...)` says where a number is.",
        cases=[([1, 1, 6, 1, 1],), ([0, 3, 2, 5, 0],), ([7, 2, 1],), ([1, 9],)],
        slips={
            lambda habit: best_place(habit) - 1: "Python counts from 0, but our places start at 1.",
            max: "That is how often the favorite place is picked. Which place is it?",
            lambda habit: habit.index(min(habit)) + 1: "That place is picked least. You want her taken!",
        },
    )


def simulate_the_draw() -> Task:
    return coding_task(
        answer=exact_share,
        ask="Finish `share_taken(plan, habit)`. It hides the maid by your plan 10,000 times, lets the "
        "neighbor pick by their habit, and gives the share of times that she is taken.",
        hint="Use `random.choices` twice: once with `weights=plan`, and once with `weights=habit`.",
        cases=[([0, 0, 1, 0, 0], [1, 1, 6, 1, 1]), ([3, 1, 0], [1, 0, 4]), ([1, 1], [9, 1])],
        slips={
            lambda plan, habit: 0: "Nothing is counted yet. Add 1 to `taken` when the two places match.",
            lambda plan, habit: exact_share(plan, plan): "The neighbor picks by `habit`, not by your plan.",
            lambda plan, habit: 1 / len(plan): "Your neighbor picks like a die. Use `weights=habit`.",
            lambda plan, habit: 1 - exact_share(plan, habit): "You counted the times that she stays.",
        },
        within=0.03,
    )
