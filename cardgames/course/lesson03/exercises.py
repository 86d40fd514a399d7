"""Lesson 3: how many pairs will I be dealt?"""

from fractions import Fraction
from math import comb

from cardgames.course.lesson03 import CHOICES
from cardgames.course.lesson03.pictures import DECK, GAME, MOST_KEPT, TINY, mean_kept, tiny_hands
from cardgames.notebook.questions import Number, Sentence, Verdict
from cardgames.old_maid.pairs import pairs_dealt

SMALL, BIG = 12, 24


def two_cards() -> Number:
    (hands, paired), cards = tiny_hands(2), len(TINY.deck)
    return Number(
        ask="You are dealt 2 cards from the tiny deck. What is the chance that they are a pair?",
        answer=Fraction(paired, hands),
        hint="Count the squares that say “pair”. Then count all the squares, gray ones and blue ones.",
        solution=f"{paired} of the {hands} hands are a pair: {paired}/{hands} = {Fraction(paired, hands)}.",
        wrong={
            Fraction(
                paired, hands - paired
            ): "That compares pairs with the rest. Divide by *all* the squares.",
            Fraction(
                3, cards - 1
            ): "That is right if the first card is an ace or a two. But it may be the maid.",
            1 - Fraction(paired, hands): "That is the chance of *no* pair.",
            Fraction(1, 2): "“Pair or no pair” are not equally likely. The squares are, so count those.",
        },
    )


def three_cards() -> Number:
    hands, paired = tiny_hands(3)
    return Number(
        ask=f"There are {hands} hands of 3 cards in the tiny deck. "
        "What is the chance of **at least one pair**?",
        answer=Fraction(paired, hands),
        hint="Count the hands in the picture. All the *other* hands have a pair.",
        solution=f"{hands - paired} hands have no pair, so {hands} − {hands - paired} = {paired} have one. "
        f"The chance is {paired}/{hands}, or {paired / hands:.0%}.",
        wrong={
            1 - Fraction(paired, hands): "That is the chance of *no* pair. Take it away from 1.",
            Fraction(1): "Not every hand has a pair. Look at the picture!",
        },
    )


def five_cards() -> Number:
    none, hands = pairs_dealt(5)[0], comb(DECK, 5)
    return Number(
        ask=f"Now the full deck. Of its {hands:,} hands of 5 cards, {int(none * hands):,} have no pair. "
        "What is the chance of at least one pair?",
        answer=1 - none,
        hint="Use a calculator to find the chance of no pair. Then take the complement.",
        solution=f"No pair has a chance of {float(none):.1%}. The rest is **{float(1 - none):.1%}**. "
        "So just 5 cards hold a pair more often than not!",
        wrong={none: "That is the chance of *no* pair. One more step: take it away from 100%."},
    )


def most_kept() -> Number:
    return Number(
        ask=f"You are dealt {BIG} cards and have terrible luck. What is the most that you could have to "
        "keep?",
        answer=max(BIG - 2 * pairs for pairs in pairs_dealt(BIG)),
        chance=False,
        unit="cards",
        out_of=BIG,
        phrases=("at most", "up to", "max", "maximum"),
        hint="Can you keep two cards of one rank? And can you keep an odd number of cards?",
        solution=f"You keep at most one of each of {GAME.ranks} ranks, and the maid: {MOST_KEPT}. But cards "
        f"leave in twos, so from {BIG} you keep an even number. The most is {MOST_KEPT - 1}.",
        wrong={
            MOST_KEPT: f"So close! That is one of each rank and the maid. But could you get from {BIG} to "
            f"{MOST_KEPT} by laying pairs?",
            BIG: f"There are not {BIG} different ranks, so some cards must pair up.",
            round(mean_kept(BIG)): "That is a usual hand. What is the very worst?",
        },
    )


def whole_deck() -> Number:
    pairs, kept = GAME.sort_out(GAME.deck)
    return Number(
        ask=f"For a joke, the dealer gives you all {DECK} cards. How many do you keep?",
        answer=len(kept),
        chance=False,
        unit="cards",
        out_of=DECK,
        hint="You hold all four sevens. How many of them do you keep?",
        solution=f"You lay all {len(pairs)} pairs, and keep only the maid. "
        "See the far end of the curve below.",
        wrong={
            len(pairs): "That is how many pairs you lay. What is left after that?",
            0: "One card has no partner.",
            MOST_KEPT: "You have four of each rank. That makes two pairs, with nothing left over.",
            round(mean_kept(BIG)): "That is true for half of the deck. With all of it, no luck is left.",
        },
    )


def why_not_double() -> Sentence:
    return Sentence(
        ask="Mia still thinks that twice the cards should leave twice the cards. Tell her why not.",
        hint="What can a new card do to a card that she was going to keep?",
        solution="“The extra cards pair up with the ones you were going to keep. You keep at most one card "
        "of each rank, so more cards mostly means more pairs.”",
    )


EXERCISES = (two_cards, three_cards, five_cards, most_kept, whole_deck, why_not_double)


def _mean_pairs(cards: int) -> float:
    return (cards - mean_kept(cards)) / 2


def verdict() -> Verdict:
    kept = mean_kept(BIG)
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - kept)),
        words=f"From {BIG} cards you keep **{kept:.2f}** on average, hardly more than the "
        f"{mean_kept(SMALL):.2f} that you keep from {SMALL}. It is the pairs that grow: "
        f"from {_mean_pairs(SMALL):.1f} to {_mean_pairs(BIG):.1f}, nearly three times as many.",
    )


def findings() -> list[str]:
    return [
        f"**Twice the cards is not twice the cards kept.** On average, {SMALL} cards give "
        f"{_mean_pairs(SMALL):.1f} pairs and leave {mean_kept(SMALL):.2f}. "
        f"{BIG} cards give {_mean_pairs(BIG):.1f} pairs and leave {mean_kept(BIG):.2f}.",
        "**For “at least one”, count “none” and take it away.** "
        f"That is how we know that 5 cards hold a pair {float(1 - pairs_dealt(5)[0]):.1%} of the time.",
        "**A distribution says more than an average.** It shows every result, and how likely each one is.",
    ]
