"""Lesson 14 on paper: pretend nights from one deck, then the binomial distribution that they pile up to."""

from fractions import Fraction
from math import comb

from cardgames.classroom.printables.figures import over, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, axis, blanks, log
from cardgames.course.lesson14.nights import (
    BAD,
    FRIDAYS,
    GAMES,
    RARE,
    at_least,
    chance_to_lose,
    deviation,
    in_a_year,
    power,
    too_many,
)
from cardgames.engine.cards import DECK, Rank
from cardgames.engine.rounding import decimal, percent

NIGHTS, SHORT, ROUGHLY = 4, 3, Fraction(2, 5)


def paper() -> Paper:
    p = chance_to_lose()
    mean, sigma, night = GAMES * p, deviation(GAMES, p), at_least(BAD, GAMES, p)
    low_cards = sum(card.rank <= Rank.FIVE for card in DECK)
    losses = range(SHORT + 1)
    one_order = [ROUGHLY**lost * (1 - ROUGHLY) ** (SHORT - lost) for lost in losses]
    return Paper(
        goal="Build a binomial distribution. Use its mean and standard deviation to say what is normal.",
        needs="a full deck and a calculator for each pair.",
        answer=f"About 90%. One night is that bad with chance {stated(night)}, but at least one of "
        f"{FRIDAYS} is with chance {stated(in_a_year())}.",
        steps=[
            Step(
                3,
                "Kim’s night",
                "Recall the game with **Position**. Ask: “How many losses would make you suspicious?” Keep "
                "quiet about which seat is Kim’s: that is lesson 6.",
            ),
            Step(
                13,
                "A year of Fridays",
                "Tasks 1 and 2. Build one dot plot on the Class page (**Vote**), "
                f"and stop at {FRIDAYS} nights. Name the "
                f"count X, a random variable. Ask: “Who had the worst night? What did you do wrong?”",
            ),
            Step(
                8,
                "Why that shape?",
                "Task 3. List the eight orders together. Ask: “Why is the middle so crowded?” Name it: "
                "orders times the chance of one order is the binomial distribution.",
            ),
            Step(
                7,
                "What is normal?",
                "Task 4. Point to the mean on the plot, and to 2 standard deviations to each side. Count "
                "the dots in between.",
            ),
            Step(
                6,
                "Rare, or not?",
                "Task 5, and go back to the vote. Ask: “Which of her Fridays will Kim tell you about?”",
            ),
        ],
        mistakes={
            "“She should lose 4 every night.”": "The mean is an average over many nights. Most nights miss "
            "it.",
            "They forget the orders.": "LLW, LWL and WLL are three different nights with the same count.",
            f"They multiply {stated(night)} by {FRIDAYS}.": f"That gives {decimal(FRIDAYS * night)}, the "
            "mean number of bad nights. No chance is above 1.",
        },
        standards={
            "HSS-MD.A.1": "Pupils define a random variable, and plot its distribution.",
            "HSS-MD.A.3": "They work out a binomial distribution from the chance of one game.",
            "HSS-IC.A.2": "They judge by simulation whether a result fits a model.",
        },
        setup=f"Kim’s seat loses {stated(p)} of its games of Old Maid. A full deck can stand in for a "
        f"game: **an ace, 2, 3, 4 or 5 is a loss**, which has chance {over(low_cards, len(DECK))}. Work in "
        f"pairs.",
        tasks=[
            Task(
                f"Spread the deck face down. Peek at a card, and stir it back in. {GAMES} peeks make a "
                f"night. Play {NIGHTS} nights, and write down X, the number of losses, for each.",
                "Most nights have 2 to 6 losses. The card must go back, so that every game has the same "
                "chance.",
                lines=0,
                table=log(["Night", *range(1, NIGHTS + 1)], ["Losses, X"]),
            ),
            Task(
                f"Make a dot plot of {FRIDAYS} of the class’s nights: a year of Fridays. How many have "
                f"{BAD} or more losses?",
                f"Expect a hump at 3 and 4, and about {decimal(FRIDAYS * night, 0)} such nights. About 1 "
                f"class in {decimal(1 / (1 - in_a_year()), 0)} has none.",
                lines=0,
                picture=axis(range(GAMES + 1)),
            ),
            Task(
                f"Take a night of {SHORT} games, each lost with chance {ROUGHLY}. Lose, win, win has chance "
                f"{ROUGHLY} × {1 - ROUGHLY} × {1 - ROUGHLY}. Fill in the table.",
                "The last row adds up to 1.",
                lines=0,
                table=[
                    ["Losses, k", *losses],
                    ["Number of orders", *blanks(comb(SHORT, lost) for lost in losses)],
                    ["Chance of one order", *blanks(one_order)],
                    ["P(X = k)", *blanks(comb(SHORT, lost) * one_order[lost] for lost in losses)],
                ],
            ),
            Task(
                f"In n games, the **mean** of X is n × p, and its **variance** is n × p × (1 − p). The "
                f"**standard deviation** is the square root of that. Find all three for n = {GAMES} and p = "
                f"{decimal(p, 3)}. How many standard deviations above the mean is {BAD}?",
                f"Mean {decimal(mean, 2)}, variance {decimal(sigma**2, 2)}, standard deviation "
                f"{decimal(sigma, 2)}. So {BAD} is {decimal((BAD - mean) / sigma)} standard deviations "
                "above the mean.",
                lines=2,
            ),
            Task(
                f"A night has fewer than {BAD} losses with chance {decimal(1 - night, 3)}. What is the "
                f"chance that all {FRIDAYS} Fridays do? What is the chance that at least one does not?",
                f"{decimal(1 - night, 3)}, multiplied {FRIDAYS} times over, is about "
                f"{percent(1 - in_a_year(), 0)}. That leaves about {percent(in_a_year(), 0)}.",
            ),
        ],
        exit=Task(
            "Kim says: “My worst night of the year had less than a 5% chance, so somebody cheated.” What do "
            "you say?",
            f"She picked the worst of {FRIDAYS} nights. Luck alone gives most years a night that bad.",
            lines=2,
        ),
        notes=[
            "In general, P(X = k) = C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ, if n is fixed and the games are independent, "
            "each with the same p.",
            "How many games would show that her seat is worse than a fair 25%? A fair seat loses "
            f"{too_many(GAMES)} or more of {GAMES} less than {percent(RARE, 0)} of the time, and hers does "
            f"{percent(power(GAMES, p), 0)} of the time. That is the power. With 80 games it is "
            f"{percent(power(80, p), 0)}.",
        ],
    )
