"""Lesson 15: why do long matches favor the better player?"""

from fractions import Fraction

from cardgames.course.lesson15 import CHOICES, rounds
from cardgames.course.lesson15.pictures import TINY
from cardgames.course.lesson15.tasks import simulate_a_match, write_the_margin
from cardgames.engine.rounding import percent
from cardgames.notebook.practice import DealAgain, Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict

SLACK = 0.021  # of a margin, so that 1.96 standard errors pass as well as 2


def best_of_three(numbers: Numbers) -> Number:
    win = numbers.pick(TINY, [Fraction(share) for share in ("3/4", "3/5", "4/5", "5/6", "7/10")])
    sweep, two = win**3, win**2 * (1 - win)
    return Number(
        ask=f"Ada wins each round with chance {win}, whatever happened before. She plays 3 rounds. "
        "What is the chance that she wins **at least 2** of them?",
        answer=sweep + 3 * two,
        hint="She can win all three, or lose just the first, the second or the third. Add up those chances.",
        solution=f"{sweep} + 3 × {two} = {sweep + 3 * two}, or {percent(sweep + 3 * two, 0)}. One round "
        f"gives her only {percent(win, 0)}. In a match, Bo has to be lucky more than once.",
        wrong={
            win: "That is one round. Now she can lose a round and still win the match.",
            sweep: "That is all three rounds. Two are enough.",
            sweep
            + two: "There are three ways to win exactly two: Bo's round can come first, second or last.",
            1 - sweep - 3 * two: "That is Bo's chance.",
        },
    )


def no_refund(numbers: Numbers) -> Number:
    edge, behind = numbers.pick(3, (2, 3, 4)), numbers.pick(60, (50, 70, 80, 90))
    more = numbers.pick(100, (50, 100, 200))
    return Number(
        ask=f"Say Ada gains {edge} points a round on average. But she starts badly: after 10 rounds she is "
        f"{behind} points **behind**. They play {more} more. How far ahead is she at the end, on average?",
        answer=edge * more - behind,
        chance=False,
        unit="points",
        phrases=("ahead",),
        hint=f"The first 10 rounds are over. What do the next {more} add, on average?",
        solution=f"−{behind} + {more} × {edge} = {edge * more - behind}. The deck owes her nothing. "
        "Her bad start is never paid back: it is outgrown.",
        wrong={
            edge * (more + 10): "That was her mean *before* the bad start. Luck does not make up for it.",
            edge * more: f"That is what the new rounds add. She starts them {behind} behind.",
            edge * more + behind: "She is behind, so take those points away.",
        },
    )


def luck_in_a_total(numbers: Numbers) -> Number:
    spread, root = numbers.pick(30, (20, 24, 25, 30, 40)), numbers.pick(3, (4, 5, 6, 8, 10))
    return Number(
        ask=f"Say the lead in one round has a standard deviation of {spread} points. What is the standard "
        f"deviation of the **total** lead in {root**2} independent rounds?",
        answer=spread * root,
        chance=False,
        unit="points",
        hint=f"The variance of one round is {spread}². Add up {root**2} of those, and take the square root.",
        solution=f"{spread} × √{root**2} = {spread * root}. So {root**2} times the rounds bring {root**2} "
        f"times the skill, but only {root} times the luck.",
        wrong={
            spread * root**2: "Standard deviations do not add up, because good and bad luck partly cancel.",
            Fraction(spread, root): "That is for the lead *per round*. The total spreads out more.",
            (spread * root) ** 2: "That is the variance. Take its square root.",
        },
    )


def a_scouts_interval(numbers: Numbers) -> Number:
    root, lead = numbers.pick(20, (5, 10, 20)), numbers.pick(4, range(3, 16))
    spread = numbers.pick(30, (20, 25, 30, 40))
    error = Fraction(spread, root)
    low, high = lead - 2 * error, lead + 2 * error
    if low <= 0:
        raise DealAgain
    return Number(
        ask=f"A scout watches Ada for {root**2} rounds. Her mean lead is {lead} points, and one round's "
        f"standard deviation is {spread}. Work out the 95% confidence interval for her true mean lead, with "
        "a margin of 2 standard errors. What is its **lower** end?",
        answer=low,
        chance=False,
        unit="points",
        within=SLACK * 2 * float(error),
        hint=f"The standard error is {spread} ÷ √{root**2}. Double it, and take that from {lead}.",
        solution=f"The standard error is {spread} ÷ {root} = {float(error):g}, so the margin is "
        f"{float(2 * error):g}. The interval runs from {float(low):g} to {float(high):g}. All of it is "
        "above 0, which is good evidence that Ada is the better player.",
        wrong={
            lead - error: "That goes down by one standard error. The margin is two.",
            2 * error: f"That is the margin. Now go that far below {lead}.",
            high: "That is the upper end.",
            lead - 2 * error / root: f"Divide by the square root of {root**2}, not by {root**2} itself.",
        },
    )


def what_95_means() -> Sentence:
    return Sentence(
        ask="A scout's 95% confidence interval for Ada's mean lead runs from 1 to 7 points. Bo says: "
        "“So in 95% of rounds, she beats me by 1 to 7 points.” What does the 95% really count?",
        hint="Is the interval about single rounds, or about her mean? What would other scouts find?",
        solution="“It counts scouts, not rounds. About 95% of the intervals made in this way catch her true "
        "*mean*. Single rounds swing far more than that.”",
    )


def two_hospitals() -> Choice:
    return Choice(
        ask="About half of all babies are boys. A big hospital has 100 births a week, and a small one has "
        "16. Which has more weeks in which over 60% of the babies are boys?",
        answer="The small hospital",
        wrong={
            "The big hospital": "It has more boys, but we asked about the *share*. Which share swings more?",
            "About the same for both": "Both average 50%. But which is more like a short match?",
        },
        hint="Which share is more often far from a half: that of 16 tries, or that of 100?",
        solution="Small samples swing more. The share's standard error is 0.5 ÷ √16 = 12.5 percentage points "
        "in the small hospital, and 0.5 ÷ √100 = 5 in the big one.",
    )


def a_polls_margin(numbers: Numbers) -> Number:
    root = numbers.pick(20, (10, 20, 25, 40, 50))
    share, spread = numbers.pick((80, 40), [(50, 50), (80, 40), (64, 48), (36, 48), (20, 40)])
    margin = Fraction(2 * spread, 100 * root)
    return Number(
        ask=f"A poll asks {root**2:,} people, picked at random from a big city, and {share}% want a new "
        "pool. What is the margin of that share? Use 2 standard errors.",
        answer=margin,
        within=SLACK * float(margin),
        hint=f"Start from √({share / 100} × {(100 - share) / 100}). Divide by √n, and double it.",
        solution=f"√({share / 100} × {(100 - share) / 100}) = {spread / 100}, and 2 × {spread / 100} ÷ "
        f"{root} = {float(margin):g}. So the poll says {share}% ± {float(100 * margin):g}. "
        "The size of the city hardly matters.",
        wrong={
            margin / 2: "That is one standard error. The margin is two.",
            margin / root: f"Divide by the square root of {root**2:,}, not by {root**2:,} itself.",
            margin * root: "That is for one person. Now divide by √n.",
        },
    )


def a_sharper_answer(numbers: Numbers) -> Number:
    weighed, sharper = numbers.pick(50, (30, 40, 60, 80)), numbers.pick(2, (2, 3, 4, 5))
    margin = numbers.pick(3, (1, 2, 3))
    return Number(
        ask=f"A farmer weighs {weighed} apples, picked at random. Their mean has a margin of "
        f"{margin * sharper} grams. About how many must she weigh in all, for a margin of {margin}?",
        answer=weighed * sharper**2,
        chance=False,
        unit="apples",
        hint=f"The margin must be divided by {sharper}. So √n must be multiplied by {sharper}.",
        solution=f"{weighed} × {sharper}² = {weighed * sharper**2:,}. To divide a margin by {sharper}, "
        f"you need {sharper**2} times the data.",
        wrong={
            weighed * sharper: f"That multiplies n by {sharper}. But the margin goes by √n.",
            Fraction(weighed, sharper): "A smaller margin takes *more* apples.",
            weighed * (sharper**2 - 1): "That is how many more. How many in all?",
        },
    )


EXERCISES = {
    1: best_of_three,
    2: no_refund,
    3: luck_in_a_total,
    4: a_scouts_interval,
    5: what_95_means,
    6: two_hospitals,
    7: a_polls_margin,
    8: a_sharper_answer,
    9: write_the_margin,
    10: simulate_a_match,
}


def verdict() -> Verdict:
    wins = rounds.ada_wins(100)
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1][:-1]) - 100 * wins)),
        words=f"Ada won **{wins}** of {rounds.ROUNDS // 100:,} such matches, although she wins only "
        f"{rounds.ada_wins(1)} of single rounds. She plays no better in a long match. So what has changed?",
    )


def findings() -> list[str]:
    return [
        f"**Skill grows like n, and luck only like √n.** So Ada wins {rounds.ada_wins(1)} of rounds, but "
        f"{rounds.ada_wins(100)} of matches of 100. Bad luck is outgrown, and never paid back.",
        "**Rounds are lopsided, but long totals make a bell curve.** A mean and a standard deviation are "
        "then all that you need.",
        "**A mean ± 2 standard errors catches the truth about 19 times in 20.** "
        "Four times the rounds give half the margin.",
    ]
