"""Lesson 5: could it go on forever?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.lesson05.pictures import LAST_THREE, MISS, ends_on
from cardgames.notebook.questions import Number, Sentence, Verdict

STREAK = 5


def exactly_five_draws() -> Number:
    return Number(
        ask="The tree stops at 4 draws, but the game need not. What is the chance that it ends on **draw "
        "5**?",
        answer=ends_on(5),
        hint="The path is maid, maid, maid, maid, seven. Multiply the chances along it.",
        solution=f"The path has five forks: {' × '.join([str(MISS)] * 5)} = {ends_on(5)}.",
        wrong={
            1 - MISS: "That is the chance once you have reached draw 5. But you must get there first.",
            ends_on(4): "That gets you through the four maids. Draw 5 must then be the seven: one more fork.",
            Fraction(1, 5): "The lengths are not equally likely. Each is half as likely as the one before.",
            Fraction(1, 10): "Five halves multiplied is not 1/(2 × 5). Work out 2 × 2 × 2 × 2 × 2.",
        },
    )


def is_it_due() -> Number:
    return Number(
        ask=f"The maid has now been drawn **{STREAK} times in a row**. “The seven is due!” says B. "
        "What is the chance that the next draw is the seven?",
        answer=ends_on(STREAK + 1) / MISS**STREAK,
        hint="Picture the fan in front of B. How many cards are in it? Do they know what happened before?",
        solution=f"The fan is still one seven and one maid, freshly shuffled: {1 - MISS}. "
        "The draws are **independent**, so nothing is ever due.",
        wrong={
            1 - MISS ** (STREAK + 1): "That was the chance, back at the start, to be done within "
            f"{STREAK + 1} draws. Now {STREAK} of those are used up. What is in the fan?",
            1 - MISS**STREAK: "It feels due, but a streak does not push on the cards. What is in the fan?",
            ends_on(STREAK + 1): "That is the chance of the whole path, seen from the start. "
            f"The {STREAK} maids have already happened, so only the last fork is left.",
            MISS**STREAK: "That was the chance of the streak. It has already happened. What comes next?",
            Fraction(1): "Nothing makes it certain: the maid is still in the fan.",
        },
    )


def who_wins() -> Number:
    wins = cg.exact(LAST_THREE).wins[0]
    return Number(
        ask="Imagine the square completely filled. What is the chance that **A wins** in the end?",
        answer=wins,
        hint="Compare each of A's pieces with the piece of B's that comes right after it.",
        solution="Each of A's pieces is twice as big as B's next one. So A gets two parts of the square for "
        f"every one of B's: {wins}.",
        wrong={
            ends_on(1): "A wins that often on the very first draw. A can also win on draw 3, 5, 7...",
            1 - wins: "That is B's chance. A draws first, and gets the biggest piece.",
            ends_on(1) + ends_on(3): "That is draws 1 and 3. Keep going: there are more pieces.",
            ends_on(1) + ends_on(2): "The second piece is B's. A gets only every other piece.",
        },
    )


def how_much_longer() -> Number:
    mean = cg.exact(LAST_THREE).mean_draws
    return Number(
        ask=f"The maid has been drawn {STREAK} times in a row. On average, "
        "how many **more** draws will it take?",
        answer=mean,
        chance=False,
        unit="draws",
        hint="Look at the three cards now. How is this different from the start?",
        solution="It is the same position as at the start: the player without the maid draws from a fan of "
        f"two. So it takes {mean} more draws on average, however long you have waited.",
        wrong={
            0: "The game is not over, so it needs at least one more draw.",
            1: "That would need the seven every time. Is it ever due?",
            mean + STREAK: f"That counts the {STREAK} draws already made. How many *more*?",
        },
    )


def forever() -> Sentence:
    return Sentence(
        ask="So, could it go on forever? Explain it to a friend who has not done this lesson.",
        hint="No rule ends the game. But what happens to the white corner of the square?",
        solution="“No rule stops it, so any length is possible. But the chance to be still going halves "
        f"with each draw: after 20 draws it is 1 in {MISS**-20 // 1:,}. It shrinks toward 0, so the "
        "chance of going on forever is 0.”",
    )


EXERCISES = (exactly_five_draws, is_it_due, who_wins, how_much_longer, forever)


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
        f"**Nothing is ever due.** After any streak, the next draw ends the game with chance {1 - MISS}.",
        f"**An endless sum can have an exact answer.** The player without the maid wins {exact.wins[0]} of "
        f"the time, and the game takes {exact.mean_draws} draws on average.",
    ]
