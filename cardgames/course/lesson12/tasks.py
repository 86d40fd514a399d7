"""Lesson 12's short coding tasks."""

import random

from cardgames.course.coding import coding_task
from cardgames.notebook.questions import Task


def rematch_score(contest: list[int], rematch: list[int]) -> int:
    champion = contest.index(max(contest))
    return rematch[champion]


def champions_average(clones: int, games: int) -> float:
    total = 0
    for _ in range(2000):
        scores = [sum(random.choices([0, 1], k=games)) for _ in range(clones)]
        total += max(scores)
    return total / 2000


def write_the_fair_score() -> Task:
    return coding_task(
        answer=rematch_score,
        ask="Write `rematch_score(contest, rematch)`. Find the clone that won the contest, and give the "
        "score that **it** got in the rematch. That score has no selection bias.",
        hint="`contest.index(max(contest))` says where the champion is in the list.",
        cases=[([48, 57, 51], [55, 49, 50]), ([61, 44], [47, 53]), ([9, 8, 11, 14], [12, 10, 7, 11])],
        slips={
            lambda contest, rematch: max(rematch): "That picks the luckiest clone all over again.",
            lambda contest, rematch: max(contest): "That is the score that won it the crown.",
            lambda contest, rematch: contest.index(max(contest)): "That is its place. Look up its score.",
        },
    )


def simulate_the_champion() -> Task:
    return coding_task(
        answer=champions_average,
        ask="Finish `champions_average(clones, games)`. Hold 2,000 contests in which every game is a coin "
        "toss, and give the average of the **best** score in each.",
        hint="One contest's best score is `max(score() for _ in range(clones))`.",
        cases=[(5, 10), (2, 4), (12, 3)],
        slips={
            lambda clones, games: games / 2: "That is an ordinary clone. Take the best of each contest.",
            lambda clones, games: games - champions_average(clones, games): "That is the *worst* clone.",
            lambda clones, games: games: "That is the best score of all. Average the champions' scores.",
            lambda clones, games: champions_average(games, clones): "You swapped `clones` and `games`.",
        },
        within=0.15,
    )
