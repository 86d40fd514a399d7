"""Lesson 5: could it go on forever?"""

from fractions import Fraction
from inspect import cleandoc

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson05.pictures import LAST_THREE, MISS
from cardgames.engine.rounding import percent
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Number, Sentence, Task, Verdict

STREAK = 5


def _ending(numbers: Numbers, fans: range) -> tuple[Fraction, str]:
    """The chance that a draw is the seven, and the game in words, which the lesson itself does not need."""
    fan = numbers.pick(MISS.denominator, fans)
    words = (
        f"A and B take turns to draw from a fan of {fan} cards, A first. Whoever draws its one seven wins. "
        "Any other card is a miss: it goes back, and the fan is shuffled. "
    )
    return Fraction(1, fan), words if numbers.seed else ""


def _ends_on(tries: int, hit: Fraction) -> Fraction:
    return (1 - hit) ** (tries - 1) * hit


def exactly_five_draws(numbers: Numbers) -> Number:
    (hit, game), draw = _ending(numbers, range(2, 6)), numbers.pick(5, range(3, 6))
    path = " × ".join(map(str, [*[1 - hit] * (draw - 1), hit]))
    return Number(
        ask=f"{game or 'The tree stops at 4 draws, but the game need not. '}"
        f"What is the chance that the game ends on **draw {draw}**?",
        answer=_ends_on(draw, hit),
        hint=f"The path is {draw - 1} misses, and then the seven. Multiply the chances along it.",
        solution=f"The path has {draw} forks: {path} = {_ends_on(draw, hit)}.",
        wrong={
            hit: f"That is the chance once you have reached draw {draw}. But you must get there first.",
            (1 - hit) ** (draw - 1): f"That gets you through the misses. Draw {draw} must then be the seven: "
            "one more fork.",
            Fraction(1, draw): "The lengths are not equally likely. Each is less likely than the one before.",
            hit / draw: f"Do not divide by {draw}. Multiply {draw} chances together, one for each fork.",
        },
    )


def is_it_due(numbers: Numbers) -> Number:
    (hit, game), streak = _ending(numbers, range(2, 7)), numbers.pick(STREAK, range(3, 7))
    miss = 1 - hit
    return Number(
        ask=f"{game}The seven has now been missed **{streak} times in a row**. “It is due!” says B. "
        "What is the chance that the next draw is the seven?",
        answer=hit,
        hint="Picture the fan. How many cards are in it? Do they know what happened before?",
        solution=f"The fan has the same cards as ever, freshly shuffled: {hit}. "
        "Earlier draws make no difference, so the seven is never due.",
        wrong={
            1 - miss ** (streak + 1): "That was the chance, back at the start, to be done within "
            f"{streak + 1} draws. Now {streak} of those are used up. What is in the fan?",
            1 - miss**streak: "It feels due, but a streak does not push on the cards. What is in the fan?",
            miss**streak * hit: "That is the chance of the whole path, seen from the start. "
            f"The {streak} misses have already happened, so only the last fork is left.",
            miss**streak: "That was the chance of the streak. It has already happened. What comes next?",
            Fraction(1): "Nothing makes it certain: the seven is not the only card in the fan.",
        },
    )


def who_wins(numbers: Numbers) -> Number:
    hit, game = _ending(numbers, range(3, 8))
    first, second, third = (_ends_on(draw, hit) for draw in (1, 2, 3))
    wins = first / (first + second)
    return Number(
        ask=f"{game or 'Imagine the square completely filled. '}"
        "What is the chance that **A wins** in the end?",
        answer=wins,
        hint="Compare A's chance to win on draw 1 with B's on draw 2. Then compare draws 3 and 4.",
        solution=f"Each of B's chances is {1 - hit} of A's just before it. So A gets {wins.numerator} parts "
        f"of all games for every {(1 - wins).numerator} of B's: {wins}.",
        wrong={
            first: "A wins that often on the very first draw. A can also win on draw 3, 5, 7...",
            1 - wins: "That is B's chance. A draws first, and gets the biggest piece.",
            first + third: "That is draws 1 and 3. Keep going: there are more pieces.",
            first + second: "The second piece is B's. A gets only every other piece.",
        },
    )


def how_much_longer(numbers: Numbers) -> Number:
    (hit, game), streak = _ending(numbers, range(2, 9)), numbers.pick(STREAK, range(3, 9))
    return Number(
        ask=f"{game}The seven has been missed {streak} times in a row. On average, "
        "how many **more** draws will it take?",
        answer=1 / hit,
        chance=False,
        unit="draws",
        hint="Look at the cards now. How is this different from the start?",
        solution=f"It is just like the start: one seven in a shuffled fan of {1 / hit}. "
        f"So it takes {1 / hit} more draws on average, however long you have waited.",
        wrong={
            0: "The game is not over, so it needs at least one more draw.",
            1: "That would need the seven every time. Is it ever due?",
            1 / hit + streak: f"That counts the {streak} draws already made. How many *more*?",
        },
    )


def forever() -> Sentence:
    return Sentence(
        ask="So, could the last three cards of Old Maid go on forever? Explain it to a friend.",
        hint="No rule ends the game. But what happens to the white corner of the square?",
        solution="“No rule stops it, so any length is possible. But the chance to be still going halves "
        f"with each draw: after 20 draws it is 1 in {MISS**-20 // 1:,}. It shrinks toward 0, so the "
        "chance of going on forever is 0.”",
    )


def first_basket(numbers: Numbers) -> Number:
    in_100, throw = numbers.pick(40, (20, 30, 40, 60, 70)), numbers.pick(3, (3, 4))
    hit = Fraction(in_100, 100)
    path = " × ".join(f"{float(chance):g}" for chance in [*[1 - hit] * (throw - 1), hit])
    return Number(
        ask=f"Dee makes each free throw with chance {in_100}%, whatever went before. "
        f"What is the chance that her **first** basket comes on throw {throw}?",
        answer=_ends_on(throw, hit),
        hint="What must happen on each throw before that one? What is the chance of that?",
        solution=f"She misses {throw - 1} times, and then scores: {path} = {float(_ends_on(throw, hit)):g}.",
        wrong={
            hit: "That is for one throw. For this to be her *first* basket, she must miss the earlier ones.",
            hit**throw: f"That is {throw} baskets in a row. A miss has chance {100 - in_100}%.",
            (1 - hit) ** (throw - 1): "Those are the misses. Multiply by the basket too.",
            _ends_on(throw + 1, hit): f"That is one miss too many. Throw {throw} is the basket.",
        },
    )


def two_lights(numbers: Numbers) -> Number:
    percents = numbers.pick(30, (10, 20, 30, 40)), numbers.pick(60, (30, 60, 70, 80))
    one, other = (Fraction(in_100, 100) for in_100 in percents)
    only_first, only_second = one * (1 - other), (1 - one) * other
    return Number(
        ask=f"Your bus passes two traffic lights. The first is red {percents[0]}% of the time. The second is "
        f"red {percents[1]}% of the time, whatever the first did. What is the chance that **exactly one** "
        "is red?",
        answer=only_first + only_second,
        hint="Sketch a tree with a fork for each light. Which of its four paths have exactly one red?",
        solution=f"Only the first: {float(one):g} × {float(1 - other):g} = {float(only_first):g}. "
        f"Only the second: {float(1 - one):g} × {float(other):g} = {float(only_second):g}. "
        f"Add the two paths: **{percent(only_first + only_second, 0)}**.",
        wrong={
            one * other: "That is the path on which *both* are red.",
            only_first: "That is one path. It might also be only the second light that is red.",
            only_second: "That is one path. It might also be only the first light that is red.",
            one + other - one * other: "That is *at least* one. Leave out the path on which both are red.",
            one + other: "Those are single branches. First multiply along each path, and then add.",
        },
    )


def golden_ticket(numbers: Numbers) -> Number:
    in_100 = numbers.pick(5, (2, 4, 5, 20, 25))
    wait = 100 // in_100
    bought = numbers.pick(12, range(2, wait))
    return Number(
        ask=f"Each box of cereal has a {in_100}% chance to hold a golden ticket, whatever other boxes hold. "
        f"Sam has opened {bought} and found none. On average, how many **more** boxes will Sam open, "
        "counting the lucky one?",
        answer=wait,
        chance=False,
        phrases=("boxes",),
        hint="What is the average wait for somebody who has opened none? Does the next box know about Sam?",
        solution=f"1 ÷ {in_100 / 100:g} = {wait} more boxes. The {bought} empty ones bring it no closer.",
        wrong={
            wait - bought: "That treats the ticket as due. Empty boxes do not shorten the wait.",
            wait + bought: "That includes the boxes that are open already. How many *more*?",
            in_100: "That is the percentage. The average wait is 1 ÷ p.",
        },
    )


def simulate_a_wait() -> Task:
    return coding_task(
        ask="Finish the simulation `average_wait`. Each try hits with chance `p`, and a game goes on until "
        "the first hit. Return the average number of tries in a game, counting the hit.",
        hint="`random.random() >= p` is true when a try misses. Use it in a `while` loop.",
        code=cleandoc("""
            def average_wait(p, games):
                tries = 0
                for _ in range(games):
                    tries += 1
                    while random.random() >= p:
                        tries += 1
                return tries / games
        """),
        answer=lambda p, games: 1 / p,
        cases=[(0.25, 10_000), (0.5, 5000), (0.8, 5000)],
        within=0.18,
        slips={
            lambda p, games: 1: "Every game stops after one try. Go on *while* the tries miss.",
            lambda p, games: 1 / p - 1: "That counts only the misses. The hit is a try too.",
            lambda p, games: 1 / (1 - p): "That goes on after a hit, and stops at a miss. Flip the test.",
            lambda p, games: 2 - p: "An `if` allows just one more try. Use `while`.",
        },
    )


def add_the_paths() -> Task:
    return coding_task(
        ask="Two players take turns, and the first to hit wins. Each try hits with chance `p`. Finish "
        "`first_player_wins`: it should return the chance that whoever starts has won within so many "
        "`tries`.",
        hint="The starter has tries 1, 3, 5 and so on. `range(1, 10, 2)` counts in steps of 2.",
        code=cleandoc("""
            def first_player_wins(p, tries):
                total = 0
                for n in range(1, tries + 1, 2):
                    total += (1 - p) ** (n - 1) * p
                return total
        """),
        answer=lambda p, tries: (1 - (1 - p) ** (tries + tries % 2)) / (2 - p),
        cases=[(0.5, 3), (0.2, 1), (0.1, 6), (0.25, 100)],
        slips={
            lambda p, tries: 1 - (1 - p) ** tries: "That adds both players' wins. Take every other try.",
            lambda p, tries: (1 - p) * (1 - (1 - p) ** (tries - tries % 2)) / (2 - p): "Those are the second "
            "player's wins. Start at try 1.",
            lambda p, tries: (1 - (1 - p) ** (tries - tries % 2)) / (2 - p): "The last try is left out: "
            "a `range` stops just before its end.",
        },
    )


EXERCISES = {
    1: exactly_five_draws,
    2: is_it_due,
    3: who_wins,
    4: how_much_longer,
    5: forever,
    6: first_basket,
    7: two_lights,
    8: golden_ticket,
    9: simulate_a_wait,
    10: add_the_paths,
}


def verdict() -> Verdict:
    mean = cg.exact(LAST_THREE).mean_draws
    return Verdict(
        right=f"{mean} draws",
        words=f"There is no longest game, and yet the average is exactly **{mean}**. "
        "Long games are so rare that they add very little.",
    )


def findings() -> list[str]:
    exact = cg.exact(LAST_THREE)
    return [
        "**Any length is possible, but forever has chance 0.** Each draw halves the chance to be still "
        "going.",
        f"**The seven is never due.** After any streak, the next draw ends the game with chance {1 - MISS}.",
        f"**An endless sum can have an exact answer.** The player without the maid wins {exact.wins[0]} of "
        f"the time, and the game takes {exact.mean_draws} draws on average. "
        "If each try has chance p, the average wait is 1 ÷ p tries.",
    ]
