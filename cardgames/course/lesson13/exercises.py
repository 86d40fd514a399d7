"""Lesson 13: does the deck remember?"""

from fractions import Fraction
from inspect import cleandoc
from math import comb

from cardgames.course.coding import coding_task
from cardgames.course.lesson13 import CHOICES
from cardgames.course.lesson13.pictures import RUN, run_of_hearts
from cardgames.engine.cards import Rank, Suit
from cardgames.engine.rounding import percent
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict
from cardgames.old_maid import OldMaid


def _two_hearts(hearts: int, cards: int, hint: str) -> Number:
    first, second = Fraction(hearts, cards), Fraction(hearts - 1, cards - 1)
    return Number(
        ask=f"A deck has {cards} cards, and {hearts} of them are hearts. Ana draws two, and does **not** put "
        "the first one back. What is the chance that both are hearts?",
        answer=first * second,
        hint=hint,
        solution=f"She can draw two cards in {cards} × {cards - 1} = {cards * (cards - 1):,} orders, and two "
        f"hearts in {hearts} × {hearts - 1} = {hearts * (hearts - 1)}. That is {hearts}/{cards} × "
        f"{hearts - 1}/{cards - 1} = **{first * second}**. Putting the card back would give {first**2}.",
        wrong={
            first**2: "That is for somebody who puts the card back. Ana's first heart is gone.",
            first * Fraction(hearts - 1, cards): "One heart is gone, so there is also one *card* fewer.",
            first * Fraction(hearts, cards - 1): "One card is gone, and it was a *heart*.",
            second: "That is the second heart, once she has the first. She needs both.",
            2 * first: "Adding makes a chance bigger, but two hearts are harder to get than one.",
        },
    )


def tiny_deck(numbers: Numbers) -> Number:
    hearts = numbers.pick(2, range(2, 5))
    hint = "Picture the grid of first and second cards, without its diagonal. How many squares say “both”?"
    return _two_hearts(hearts, numbers.pick(8, range(2 * hearts + 1, 13)), hint)


def first_card_unseen(numbers: Numbers) -> Number:
    hearts = numbers.pick(2, range(2, 6))
    cards = numbers.pick(8, range(2 * hearts + 2, 16))
    return Number(
        ask=f"A deck has {cards} cards, and {hearts} of them are hearts. Ana draws one and sets it aside, "
        "**face down and unseen**. Then she draws a second. What is the chance that it is a heart?",
        answer=Fraction(hearts, cards),
        hint="In the grid of Ana's way, count the squares in the hearts' columns. Divide by all the squares.",
        solution=f"{hearts * (cards - 1)} of the {cards * (cards - 1)} outcomes have a heart second: "
        f"**{Fraction(hearts, cards)}**, just as for the first card! Every card is as likely to lie second "
        "as first. The chance moves only when you *learn* what has gone.",
        wrong={
            Fraction(hearts - 1, cards - 1): "That is right if the first card was a heart. But was it?",
            Fraction(hearts, cards - 1): "That is right if the first card was no heart. But it might be one.",
        },
    )


def two_hearts_running(numbers: Numbers) -> Number:
    hearts = numbers.pick(13, range(4, 13))
    return _two_hearts(hearts, 4 * hearts, "After one heart, how many hearts are left? And how many cards?")


def king_given_suit(numbers: Numbers) -> Number:
    ranks, suit = numbers.pick(12, range(4, 12)), numbers.pick(Suit.DIAMONDS, list(Suit))
    rank = numbers.pick(Rank.KING, (Rank.ACE, Rank.TWO, Rank.THREE))
    deck = OldMaid(ranks=ranks).deck
    suited = sum(card.suit is suit for card in deck)
    return Number(
        ask=f"An Old Maid deck has all four suits of {ranks} ranks, {rank.plural} included, and the queen of "
        f"clubs: {len(deck)} cards. I draw one, and it is a {suit.word}. What is the chance that it is "
        f"{rank.with_article}?",
        answer=Fraction(1, suited),
        hint=f"How many {suit.word}s does this deck have? How many of those are {rank.plural}?",
        solution=f"1 of the {suited} {suit.word}s: **1/{suited}**. With no clue it is 4/{len(deck)}, "
        "which is not quite the same. One lonely queen is enough to make suit and rank dependent.",
        wrong={
            Fraction(4, len(deck)): "That is the chance with no clue. In this deck, the clue matters.",
            Fraction(1, 2 * ranks + 1 - suited): "Count that suit again. Only the clubs have a queen.",
            Fraction(1, len(deck)): f"That is P({rank.word} and {suit.word}). You already know the suit.",
            Fraction(1, 4): f"That is P({suit.word} | {rank.word}), the other way around.",
        },
    )


def exclusive_or_independent(numbers: Numbers) -> Choice:
    one, other = numbers.pick(30, range(10, 50, 10)), numbers.pick(20, range(10, 60, 10))
    return Choice(
        ask=f"P(A) is {one}% and P(B) is {other}%. A and B are mutually exclusive. Are they independent?",
        answer="No: if A happens, the chance of B falls to 0",
        wrong={
            "Yes: they have nothing to do with each other": "They share no outcome, but that is a big clue. "
            "If you hear that A happened, what do you know about B?",
            f"Yes, and P(A and B) is {one * other // 100}%": "They cannot both happen, so P(A and B) is 0.",
            "We need more numbers to know": f"You have enough. Compare P(B | A) with {other}%.",
        },
        hint="Suppose that A has happened. Can B still happen?",
        solution=f"P(B) is {other}%, but P(B | A) is 0. Independent events with these chances would have to "
        f"overlap, {one * other // 100}% of the time.",
    )


def who_is_right() -> Sentence:
    return Sentence(
        ask="Three hearts have come off a well-shuffled deck. Ben says that hearts are hot, Ana that they "
        "are getting used up, and Grandma that cards have no memory. Who is right, and when?",
        hint="Where are those three hearts now?",
        solution="“If the hearts stay out, Ana is right: the next is a heart with chance 10/49, which is "
        "less than 1/4. If they are shuffled back in, Grandma is right: it is 1/4 again. Ben is wrong "
        "both ways.”",
    )


def two_alarms(numbers: Numbers) -> Number:
    percents = numbers.pick(10, (5, 10, 15)), numbers.pick(20, (20, 30, 40))
    phone, clock = (Fraction(in_100, 100) for in_100 in percents)
    return Number(
        ask=f"Your phone's alarm fails on {percents[0]}% of mornings, and your wind-up clock on "
        f"{percents[1]}%. They fail independently. What is the chance that **both** fail tomorrow?",
        answer=phone * clock,
        hint="Think of 1,000 mornings. On how many does the phone fail? On how many *of those* the clock?",
        solution=f"{float(phone):g} × {float(clock):g} = **{float(100 * phone * clock):g}%**. Two alarms "
        "that share one plug would not be independent: one outage stops both.",
        wrong={
            phone + clock: "A second alarm should make you safer. For “and”, multiply.",
            phone + clock - phone * clock: "That is the chance that *at least one* fails.",
            (1 - phone) * (1 - clock): "That is the chance that both *ring*.",
            Fraction(0): "Independent does not mean mutually exclusive. They can both fail.",
        },
    )


def flat_batteries(numbers: Numbers) -> Number:
    batteries, flat = numbers.pick(10, range(8, 14)), numbers.pick(3, (2, 3, 4))
    good = batteries - flat
    first, second = Fraction(good, batteries), Fraction(good - 1, batteries - 1)
    return Number(
        ask=f"A box holds {batteries} batteries, and {flat} of them are dead. You put two into a flashlight, "
        "at random. It works only if both are good. What is the chance that it works?",
        answer=first * second,
        hint="Once a good one is in the flashlight, what is left in the box?",
        solution=f"The two are dependent: {good}/{batteries} × {good - 1}/{batteries - 1} = "
        f"**{first * second}**, or {percent(first * second, 0)}.",
        wrong={
            first**2: "That treats the two as independent. But the first battery has left the box.",
            first * Fraction(good - 1, batteries): "One good battery is gone, so there is one fewer in all.",
            first: "That is the first battery. The second must be good too.",
            1 - Fraction(comb(flat, 2), comb(batteries, 2)): "That is *at least one* good. It needs both.",
        },
    )


def glasses_and_bikes(numbers: Numbers) -> Number:
    pupils = numbers.pick(200, (200, 300, 400, 500))
    glasses = pupils * numbers.pick(25, (20, 25, 40)) // 100
    bikes = numbers.pick(60, range(40, 140, 20))
    both = glasses * bikes // pupils
    return Number(
        ask=f"Of a school's {pupils} pupils, {glasses} wear glasses and {bikes} come by bike. For a pupil "
        "picked at random, “glasses” and “bike” are independent. How many wear glasses **and** come by bike?",
        answer=both,
        chance=False,
        phrases=("pupils",),
        hint="What share of the whole school wears glasses? Are the riders any different?",
        solution=f"{percent(glasses / pupils, 0)} of the school wears glasses, so "
        f"{percent(glasses / pupils, 0)} of the {bikes} riders do too: **{both}**. Check: "
        f"{glasses}/{pupils} × {bikes}/{pupils} = {both}/{pupils}.",
        wrong={
            0: "That would be mutually exclusive. Then a bike would be a sure sign of no glasses.",
            glasses + bikes: "That adds the two groups. We want their overlap.",
            bikes // 2: "Independent does not mean half and half. Use the school's share of glasses.",
        },
    )


def simulate_socks() -> Task:
    def match(black: int, white: int, mornings: int) -> float:
        return (comb(black, 2) + comb(white, 2)) / comb(black + white, 2)

    return coding_task(
        ask="Each morning the drawer is full again, and you take two socks in the dark. Mend the two marked "
        "lines of `matching_socks`, so that it returns the share of mornings on which they match.",
        hint="`random.sample` never takes the same sock twice. And two white socks match too.",
        code=cleandoc("""
            def matching_socks(black, white, mornings):
                drawer = ["black"] * black + ["white"] * white
                matches = 0
                for _ in range(mornings):
                    first, second = random.sample(drawer, k=2)
                    if first == second:
                        matches += 1
                return matches / mornings
        """),
        answer=match,
        cases=[(2, 2, 5000), (1, 3, 5000), (6, 2, 5000)],
        within=0.035,
        slips={
            lambda black, white, _: (black**2 + white**2) / (black + white) ** 2: "That puts the first sock "
            "back, so you might wear it on both feet.",
            lambda black, white, _: comb(black, 2) / comb(black + white, 2): "Two white socks match too.",
            lambda black, white, _: (black / (black + white)) ** 2: "Two white socks match too, and the "
            "first sock must stay out of the drawer.",
        },
    )


def measure_dependence() -> Task:
    return coding_task(
        ask="`A` and `B` are sets of faces of a fair die with so many `sides`. Finish `gap`, so that it "
        "returns P(A and B) − P(A) × P(B). That is 0 just when the two events are independent.",
        hint="P(A) is `len(A) / sides`. In Python, × is written `*`.",
        code=cleandoc("""
            def gap(A, B, sides):
                both = len(A & B) / sides
                return both - len(A) / sides * len(B) / sides
        """),
        answer=lambda a, b, sides: len(a & b) / sides - len(a) * len(b) / sides**2,
        cases=[({2, 4, 6}, {1, 2}, 6), ({2, 4, 6}, {4, 5, 6}, 6), ({1}, {2, 3}, 4), ({1, 2}, {1, 2}, 8)],
        slips={
            lambda a, b, sides: len(a & b) / sides: "That is P(A and B) alone. Take away the product.",
            lambda a, b, sides: (len(a & b) - len(a) * len(b)) / sides: "Divide *each* count by `sides`.",
            lambda a, b, sides: (len(a & b) - len(a) - len(b)) / sides: "Multiply P(A) and P(B). Do not add.",
        },
    )


EXERCISES = {
    1: tiny_deck,
    2: first_card_unseen,
    3: two_hearts_running,
    4: king_given_suit,
    5: exclusive_or_independent,
    6: who_is_right,
    7: two_alarms,
    8: flat_batteries,
    9: glasses_and_bikes,
    10: simulate_socks,
    11: measure_dependence,
}


def verdict() -> Verdict:
    ana, ben = run_of_hearts(RUN, put_back=False), run_of_hearts(RUN, put_back=True)
    ratios = dict(zip(CHOICES, (1, 0.9, 1.1, 2), strict=True))  # what each choice says of Ben against Ana
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(ratios[choice] - ben / ana)),
        words=f"Ben gets five hearts 1 time in **{round(1 / ben):,}**, and Ana about 1 time in "
        f"**{round(1 / ana):,}**. Each heart that she keeps makes her next one a little harder to get, "
        "and those small differences multiply.",
    )


def findings() -> list[str]:
    return [
        "**A deck remembers only what is missing from it.** Two hearts in a row have chance "
        f"{run_of_hearts(2, put_back=False)} if the first stays out, and {run_of_hearts(2, put_back=True)} "
        "if it is shuffled back in.",
        "**For “and”, multiply:** P(A and B) = P(A) × P(B | A). If the events are independent, "
        "P(B | A) is just P(B).",
        "**Independent is not mutually exclusive.** An independent event is no clue at all. "
        "An exclusive one rules the other out.",
    ]
