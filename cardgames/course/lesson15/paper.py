"""Lesson 15 on paper: play short and long matches with a die, then put a margin on a mean."""

from fractions import Fraction
from math import sqrt
from statistics import mean, pstdev

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.printables.figures import stated
from cardgames.classroom.printables.parts import Paper, Step, Task, axis, blanks, log
from cardgames.course.lesson15 import rounds
from cardgames.course.lesson15.activity import LONG, POINTS
from cardgames.course.lesson15.pictures import TINY
from cardgames.engine.rounding import decimal

MATCHES = 3
EDGE, SPREAD, LENGTHS = 3, 30, (1, 25, 100, 400)  # the real game, in round numbers
SCOUTS = {100: 5, 400: 4}  # rounds watched, and the mean lead in them


def wins_most(length: int) -> Fraction:
    return sum((chance for wins, chance in binomial(length, TINY).items() if wins > length / 2), Fraction(0))


def paper() -> Paper:
    margins = {watched: 2 * SPREAD / sqrt(watched) for watched in SCOUTS}
    ends = (f"{lead - margins[n]:g} to {lead + margins[n]:g}".replace("-", "−") for n, lead in SCOUTS.items())
    return Paper(
        goal="See that skill grows like n and luck like √n, and work out a confidence interval.",
        needs="a die and a calculator for each pair.",
        answer=f"{stated(rounds.ada_wins(100))} of matches, although she wins only "
        f"{stated(rounds.ada_wins(1))} of rounds.",
        steps=[
            Step(
                3,
                "One round",
                "Show **Position**, play it out, and count the loser’s points. Ask: “Does that show who is "
                "better? How many rounds would?”",
            ),
            Step(
                10,
                "Short and long",
                "Task 1. Count hands for first rounds, then for whole matches. "
                "Ask: “The die is the same. Why does "
                "Ada do better?” Then task 2.",
            ),
            Step(
                7,
                "A bell from nowhere",
                "Task 3. Each pair adds its totals to the dot plot on the Class page (**Vote**). Compare it "
                "with one roll, and name the central limit theorem.",
            ),
            Step(
                7,
                "Skill against luck",
                "Task 4. Ask: “Does the luck shrink?” Only per round: that is the law of large numbers. "
                "Go back to the vote.",
            ),
            Step(
                10,
                "Give or take",
                "Task 5. In **Odds lab**, play 1,000 games, and then 100,000. Ask first: “With 100 times the "
                "games, what will happen to the margin?” It falls to a tenth.",
            ),
        ],
        mistakes={
            "“She is behind, so she is due.”": "The die has no memory. Bad luck is outgrown, not paid back.",
            "“Twice the rounds, half the margin.”": "It takes four times the rounds. Look along task 4.",
            "“95% of rounds fall in the interval.”": "It is about the mean. About 95% of scouts catch that.",
        },
        standards={
            "7.SP.C.6": "Pupils see a share of wins settle as the tries add up.",
            "HSS-MD.A.2": "They use a mean as the long-run gain per round, and set it against the spread.",
            "HSS-IC.A.2": "They judge by an interval whether the data fit two equal players.",
        },
        setup="Work in pairs, as Ada and Bo. One roll of the die is one round. On **1 to 4**, Ada wins it, "
        f"and gets 0 points. On a **5** she loses and gets {POINTS[4]} points, and on a **6** she loses and "
        f"gets {POINTS[5]}. In this dice game, whoever wins more rounds wins the match.",
        tasks=[
            Task(
                f"Play {MATCHES} matches of {LONG} rounds, and write down Ada’s points. As a class, what "
                "share of first rounds did she win? What share of matches?",
                f"Near {stated(TINY)} of first rounds, and {stated(wins_most(LONG))} of matches.",
                table=log(["Match", *range(1, LONG + 1), "Total", "Winner"], range(1, MATCHES + 1)),
            ),
            Task(
                "Work out the exact chance that Ada wins a match of 3 rounds.",
                f"She wins all three, or exactly two in three ways: {TINY**3} + 3 × {TINY**2 * (1 - TINY)} "
                f"= {wins_most(3)}, or {stated(wins_most(3))}.",
            ),
            Task(
                "In one round, Ada’s points are lopsided: mostly 0. Make a dot plot of the class’s "
                "**totals**. What shape is it?",
                f"One hump near the mean of {LONG * mean(POINTS):g}, with a standard deviation of "
                f"{decimal(sqrt(LONG) * pstdev(POINTS), 0)}. It still leans a little. Longer matches lean "
                "less.",
                lines=0,
                picture=axis(range(0, 130, 10)),
            ),
            Task(
                f"In the card game, Ada gains about {EDGE} points a round, with a standard deviation of "
                f"about {SPREAD}. Fill in the table for her total lead. When does skill catch up with luck?",
                f"At {(SPREAD // EDGE) ** 2} rounds. Skill grows like n, and luck only like √n.",
                table=[
                    ["Rounds, n", *LENGTHS],
                    [f"Skill: {EDGE} × n", EDGE, *blanks(f"{EDGE * n:,}" for n in LENGTHS[1:])],
                    [f"Luck: {SPREAD} × √n", SPREAD, *blanks(f"{SPREAD * sqrt(n):g}" for n in LENGTHS[1:])],
                ],
            ),
            Task(
                "Two scouts estimate her mean lead. A 95% confidence interval is the mean ± the margin. "
                "Which scout has good evidence that Ada is better?",
                "Only the second, whose whole interval is above 0. Four times the rounds, half the margin.",
                table=[
                    ["Rounds, n", "Mean lead", f"Margin: 2 × {SPREAD} ÷ √n", "Interval"],
                    *(
                        [n, lead, *blanks([f"{margins[n]:g}", interval])]
                        for (n, lead), interval in zip(SCOUTS.items(), ends, strict=True)
                    ),
                ],
            ),
        ],
        exit=Task(
            "You must play a tennis champion. Do you ask for a match of 1 rally, or of 101? Why?",
            "One rally. In a short match luck can beat skill, but in a long one skill outgrows it.",
        ),
        notes=[
            f"The scouts are made up. In {rounds.ROUNDS:,} real rounds, Ada’s mean lead is {rounds.edge()} "
            f"points, and the standard deviation is {decimal(rounds.spread())}."
        ],
    )
