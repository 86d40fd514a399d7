"""Lesson 14: was that a bad night, or a normal one?"""

from fractions import Fraction

from cardgames.course.coding import coding_task
from cardgames.course.lesson14 import CHOICES
from cardgames.course.lesson14.nights import (
    BAD,
    FRIDAYS,
    GAMES,
    at_least,
    chance_to_lose,
    deviation,
    exactly,
    in_a_year,
    power,
)
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict


def two_of_three(numbers: Numbers) -> Number:
    p = numbers.pick(
        Fraction(2, 5), [Fraction(top, bottom) for bottom in (4, 5, 10) for top in range(1, bottom)]
    )
    one_order = p * p * (1 - p)
    return Number(
        ask=f"Kim loses each game with chance {p}, whatever happened before. What is the chance that she "
        f"loses **exactly 2** of 3 games?",
        answer=3 * one_order,
        hint=f"Lose, lose, win has chance {p} × {p} × {1 - p}. In how many orders can the two losses come?",
        solution=f"Each order has chance {p} × {p} × {1 - p} = {one_order}. There are 3 orders, which makes "
        f"{3 * one_order}, or {percent(3 * one_order)}.",
        wrong={
            one_order: "That is one order. The win could come first, second or third.",
            Fraction(
                3, 8
            ): "It is 3 of the 8 orders, but they are not equally likely: a loss is not a coin toss.",
            p * p: "That is 2 losses in 2 games. There is a win as well, and it can come in any place.",
            3 * p * p: "The other game must be a win, so multiply by that chance too.",
        },
    )


def that_bad_or_worse(numbers: Numbers) -> Number:
    games = numbers.pick(GAMES, range(5, 11))
    bad = games - numbers.pick(GAMES - BAD, (1, 2, 3) if games > 6 else (1, 2))
    hill = {
        lost: Fraction(decimal(exactly(lost, games, chance_to_lose()), 4))
        for lost in range(bad - 1, games + 1)
    }
    chances = listing(f"{percent(chance, 2)} for {lost} losses" for lost, chance in hill.items())
    tail = [chance for lost, chance in hill.items() if lost >= bad]
    total = sum(tail, Fraction(0))
    return Number(
        ask=f"In a night of {games} games, Kim's chances are {chances}. What is the chance that she loses "
        f"**{bad} or more**?",
        answer=total,
        hint=f"No night has two different counts, so you can add the chances. Start at {bad}.",
        solution=f"{' + '.join(f'{percent(chance, 2)}' for chance in tail)} = {percent(total, 2)}, or about "
        f"1 night in {decimal(1 / total, 0)}. To judge a bad night, count the worse ones too.",
        wrong={
            tail[0]: f"That is exactly {bad}. Worse nights count too.",
            total - tail[0]: f"“{bad} or more” includes {bad} itself.",
            total + hill[bad - 1]: f"A night with {bad - 1} losses is not that bad. Leave it out.",
        },
    )


def am_i_cursed() -> Sentence:
    return Sentence(
        ask="Kim plays every Friday. She says: “A night as bad as my worst has less than a 5% chance. So "
        "something must have been wrong that night.” What do you tell her?",
        hint="How many Fridays did she have to choose her worst from?",
        solution="“It is rare on one Friday that you name beforehand. But you play so many that some will "
        "be that bad by luck alone, and those are the ones you remember.”",
    )


def a_smaller_difference() -> Choice:
    return Choice(
        ask="A fair seat loses 25% of games. Which bad seat takes **more** games to tell from a fair one?",
        answer="One that loses 30%",
        wrong={
            "One that loses 50%": "Its losses soon run far ahead of a fair seat's, so it is quicker to "
            "catch.",
            "Both take the same": "The further apart the two hills are, the sooner they stop overlapping.",
        },
        hint="Which seat's hill of losses overlaps more with the fair one?",
        solution="A small difference hides in the spread. In 80 games, the power is "
        f"{percent(power(80, 0.3), 0)} for a seat that loses 30%, and over {int(100 * power(80, 0.5))}% for "
        "one that loses 50%.",
    )


def spread_of_a_season(numbers: Numbers) -> Number:
    players = numbers.pick(4, range(3, 7))
    games = numbers.pick(48, [(players - 1) * (players * times) ** 2 for times in (1, 2, 3)])
    p = Fraction(1, players)
    variance = games * p * (1 - p)
    return Number(
        ask=f"A seat loses each game with chance {p}. What is the **standard deviation** of its losses in "
        f"{games} games?",
        answer=round(variance**0.5),
        chance=False,
        unit="losses",
        hint="Work out the variance, n × p × (1 − p). Which number times itself makes that?",
        solution=f"The variance is {games} × {p} × {1 - p} = {variance}, and its square root is "
        f"{decimal(variance**0.5, 0)}. The mean is {games * p}, so "
        f"{decimal(games * p - 2 * variance**0.5, 0)} to {decimal(games * p + 2 * variance**0.5, 0)} losses "
        "are nothing special.",
        wrong={
            variance: "That is the variance. Now take its square root.",
            games * p: "That is the mean. How far from it do the losses stray?",
        },
    )


def free_throws(numbers: Numbers) -> Number:
    throws, in_100 = numbers.pick(5, range(4, 7)), numbers.pick(80, range(60, 100, 10))
    p = Fraction(in_100, 100)
    one_order = p ** (throws - 1) * (1 - p)
    return Number(
        ask=f"Noor makes {in_100}% of her free throws, and no throw affects another. What is the chance "
        f"that she makes **exactly {throws - 1}** of her next {throws}?",
        answer=throws * one_order,
        hint="Find the chance that only the last throw misses. Which other throws could be the miss?",
        solution=f"Any of the {throws} could be the miss: {throws} × "
        f"{' × '.join([str(float(p))] * (throws - 1))} × {float(1 - p)} = {percent(throws * one_order)}.",
        wrong={
            one_order: f"That is one order. Any of the {throws} throws could be the miss.",
            p: "That is the chance for one throw.",
            throws * one_order + p**throws: f"That includes making all {throws}.",
        },
    )


def seeds_that_sprout(numbers: Numbers) -> Number:
    root, in_100 = numbers.pick(10, (10, 20, 30)), numbers.pick(90, (80, 90))
    seeds, away = root**2, numbers.pick(3, range(3, 6))
    mean, sigma = seeds * in_100 // 100, round(deviation(seeds, in_100 / 100))
    short = away * sigma
    return Number(
        ask=f"A packet says that each seed sprouts with chance {in_100}%, whatever the others do. You "
        f"plant {seeds}, and {mean - short} sprout. How many **standard deviations** below the mean is that?",
        answer=away,
        chance=False,
        phrases=("standard deviations", "below the mean", "below"),
        hint="Find the mean, n × p, and the standard deviation. Divide the shortfall by the standard "
        "deviation.",
        solution=f"The mean is {mean}, the variance {sigma**2}, and the standard deviation {sigma}. You are "
        f"{short} short, and {short} ÷ {sigma} = {away}. That is well over 2, so doubt the packet.",
        wrong={
            short: "That is how many seeds you are short. Divide by the standard deviation.",
            Fraction(short, sigma**2): "You divided by the variance. Take its square root first.",
        },
    )


def once_in_a_while(numbers: Numbers) -> Number:
    in_100, years = numbers.pick(2, range(1, 4)), numbers.pick(30, range(20, 35, 2))
    p = in_100 / 100
    never = (1 - p) ** years
    return Number(
        ask=f"Each year, the river at Otter Bridge floods with chance {in_100}%, whatever other years did. "
        f"What is the chance of **at least one** flood in {years} years?",
        answer=1 - never,
        hint=f"First find the chance of {years} years with no flood. You can type 0.5 × 0.5 × 0.5 as 0.5^3.",
        solution=f"No flood at all has chance {1 - p:g}^{years} = {percent(never)}, which leaves "
        f"{percent(1 - never)}. A rare thing is not so rare if it gets many tries.",
        wrong={
            Fraction(
                in_100 * years, 100
            ): "Adding the years counts some futures twice: those with two floods. Start from the chance of "
            "none.",
            never: "That is the chance of no flood at all. What is left?",
            Fraction(in_100, 100): "That is for one year.",
        },
    )


def code_a_night() -> Task:
    return coding_task(
        ask="Finish `simulated`. Play 10,000 nights of `games` games, and return the share with **at "
        "least** `bad` losses.",
        hint="`random.random() < p` is true with chance p. Add up `games` of those to get one night's "
        "losses.",
        code="def simulated(bad, games, p):\n"
        "    hits = 0\n"
        "    for night in range(10_000):\n"
        "        losses = sum(random.random() < p for game in range(games))\n"
        "        hits += losses >= bad\n"
        "    return hits / 10_000",
        answer=at_least,
        cases=[(2, 3, 0.4), (5, 10, 0.4), (4, 5, 0.8)],
        slips={
            exactly: "That is exactly so many losses. Count the worse nights too.",
            lambda bad, games, p: at_least(bad + 1, games, p): "“At least” needs `>=`, not `>`.",
            lambda bad, games, p: at_least(bad, games, 1 - p): "You counted the wins.",
        },
        within=0.025,  # five standard errors
    )


def code_the_spread() -> Task:
    def variance(counts: list[int]) -> float:
        mean = sum(counts) / len(counts)
        return sum((each - mean) ** 2 for each in counts) / len(counts)

    return coding_task(
        ask="Finish `standard_deviation`, for a list of nights that are all equally likely.",
        hint="Find the mean. Square each night's distance from it, and take the mean of those. `** 0.5` is "
        "a square root.",
        code="def standard_deviation(losses):\n"
        "    mean = sum(losses) / len(losses)\n"
        "    squares = [(night - mean) ** 2 for night in losses]\n"
        "    return (sum(squares) / len(squares)) ** 0.5",
        answer=lambda counts: variance(counts) ** 0.5,
        cases=[([2, 6],), ([3, 4, 7, 2, 4],), ([5, 5, 5],)],
        slips={
            variance: "That is the variance. Take its square root.",
            lambda counts: (
                (variance(counts) * len(counts)) ** 0.5
            ): "Take the *mean* of the squares, not their sum.",
            lambda counts: (
                (variance(counts) * len(counts) / (len(counts) - 1)) ** 0.5
            ): "Dividing by n − 1 is for a sample. This list is the whole distribution, so divide by n.",
        },
    )


EXERCISES = {
    1: two_of_three,
    2: that_bad_or_worse,
    3: am_i_cursed,
    4: a_smaller_difference,
    5: spread_of_a_season,
    6: free_throws,
    7: seeds_that_sprout,
    8: once_in_a_while,
    9: code_a_night,
    10: code_the_spread,
}


def verdict() -> Verdict:
    night = at_least(BAD, GAMES, chance_to_lose())
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice[6:-1]) - 100 * in_a_year())),
        words=f"It is **{percent(in_a_year(), 0)}**. Only {percent(night)} of nights are that bad, but a "
        f"year has {FRIDAYS} Fridays, and on average {decimal(FRIDAYS * night)} such nights. It was a bad "
        "night, in a perfectly normal year.",
    )


def findings() -> list[str]:
    p = chance_to_lose()
    return [
        f"**Normal is a range, not a number.** Kim's losses in {GAMES} games are binomial, with mean "
        f"{decimal(GAMES * p, 2)} and standard deviation {decimal(deviation(GAMES, p), 2)}.",
        f"**Rare things happen, given enough tries.** She loses {BAD} or more on "
        f"{percent(at_least(BAD, GAMES, p))} of nights, but at least once in {percent(in_a_year(), 0)} of "
        "years.",
        f"**It takes many games to tell.** The power to tell her seat from a fair one is "
        f"{percent(power(GAMES, p), 0)} with {GAMES} games, and {percent(power(80, p), 0)} with 80.",
    ]
