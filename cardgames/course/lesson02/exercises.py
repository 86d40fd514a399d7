"""Lesson 2: how do you play Jacks, Twos and Eights?"""

from fractions import Fraction

from cardgames.analysis.closed_forms import at_least_one
from cardgames.course.lesson02 import CHOICES
from cardgames.course.lesson02.pictures import SMALL_DECK, TOP, fitting
from cardgames.engine.cards import DECK, Card, Rank, Suit, read_cards, without
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.usual import HAND_SIZE, fits, points
from cardgames.notebook.questions import Number, Sentence, Verdict

FIT, OTHERS = len(fitting(TOP)), len(DECK) - 1


def can_lay(cards: int = HAND_SIZE) -> Fraction:
    return at_least_one(deck=OTHERS, marked=FIT, drawn=cards)


def small_deck() -> Number:
    fit = fitting(TOP, SMALL_DECK)
    hearts = sum(card.suit is TOP.suit for card in fit)
    sevens, jacks = (sum(card.rank is rank for card in fit) for rank in (TOP.rank, Rank.JACK))
    return Number(
        ask=f"{TOP.label} is on top. How many of the other {len(SMALL_DECK) - 1} cards fit on it?",
        answer=len(fit),
        chance=False,
        unit="cards",
        out_of=len(SMALL_DECK) - 1,
        hint="Put a finger on each card in turn. Is it a heart, a seven or a jack? Count it once.",
        solution=f"There are {hearts} hearts, {sevens} sevens and {jacks} jacks. "
        f"But J♥ is a heart *and* a jack, "
        f"so {hearts} + {sevens} + {jacks} − 1 = {len(fit)}.",
        wrong={
            hearts + sevens + jacks: "So close! One card is in two of your groups, and you counted it twice.",
            hearts + sevens + jacks + 2: f"{TOP.label} is already on the pile, so leave it out. "
            "And count each card only once.",
            hearts + sevens: "Those are the hearts and the sevens. A jack goes on anything, too.",
        },
    )


def one_card_fits() -> Number:
    return Number(
        ask=f"With the full deck, {TOP.label} is on top. You take one of the other cards without looking. "
        "What is the chance that it fits?",
        answer=Fraction(FIT, OTHERS),
        hint="Tick all three boxes above. Divide the cards that fit by all the cards that you might get.",
        solution=f"{FIT} of the other {OTHERS} cards fit: {FIT}/{OTHERS}, or {FIT / OTHERS:.1%}.",
        wrong={
            Fraction(FIT + 1, OTHERS): "You counted J♥ twice: once as a heart, and once as a jack.",
            Fraction(
                FIT, len(DECK)
            ): f"You cannot get {TOP.label}: it is on the pile. How many cards are left?",
            Fraction(
                FIT + 3, len(DECK)
            ): "13 + 4 + 4 counts the top card twice, and J♥ twice. Use the picture.",
            Fraction(
                FIT, OTHERS - FIT
            ): "That compares cards that fit with cards that do not. Divide by all.",
        },
    )


def on_a_jack() -> Number:
    top = Card("JC")
    fit = [card for card in without(DECK, [top]) if fits(card, top, Suit.SPADES)]
    spades, jacks = sum(c.suit is Suit.SPADES for c in fit), sum(c.rank is Rank.JACK for c in fit)
    return Number(
        ask=f"B lays {top.label} and names **spades**. How many of the other {OTHERS} cards fit now?",
        answer=len(fit),
        chance=False,
        unit="cards",
        out_of=OTHERS,
        hint="Only a spade or a jack will do. How many of each are left? Is any card both?",
        solution=f"{spades} spades + {jacks} other jacks − 1 for J♠, which is both: {len(fit)}.",
        wrong={
            spades + jacks: "One card is a spade *and* a jack. Count it once.",
            spades + jacks + 1: f"{top.label} is already on the pile, and one card is a spade *and* a jack.",
            FIT: "That is for other top cards. On a jack, “same rank” and “a jack” are the same cards.",
            spades: "Those are the spades. A jack goes on anything, even another jack.",
        },
    )


def more_than_certain() -> Sentence:
    return Sentence(
        ask=f"Noor says: “Each card fits about 1 time in {round(OTHERS / FIT)}, and I have {HAND_SIZE}. "
        f"That adds up to more than 100%, so I can *always* lay.” What went wrong?",
        hint="In Noor's sum, how often is a hand counted if three of its cards fit?",
        solution="“Adding counts the overlap again and again: a hand with three cards that fit is counted "
        f"three times. Some hands have none. You can lay {float(can_lay()):.1%} of the time, not always.”",
    )


def scoring() -> Number:
    hand = read_cards("AS 8D JC KH")
    total = sum(map(points, hand))
    return Number(
        ask=f"B goes out, and you are left with {listing(card.label for card in hand)}. "
        f"How many points is that?",
        answer=total,
        chance=False,
        unit="points",
        hint="Look up each card in the table above. The jack is the expensive one.",
        solution=f"{' + '.join(str(points(card)) for card in hand)} = {total}. A jack is handy, "
        f"but do not get caught with it!",
        wrong={
            total - 10: "A jack counts more than a king. Look again.",
            sum(
                card.rank.value for card in hand
            ): "Picture cards do not count 11, 12 and 13 here. See the table.",
        },
    )


EXERCISES = (small_deck, one_card_fits, on_a_jack, more_than_certain, scoring)


def verdict() -> Verdict:
    percents = {choice: int(choice.split()[1].rstrip("%")) for choice in CHOICES}
    return Verdict(
        right=min(percents, key=lambda choice: abs(percents[choice] - 100 * can_lay())),
        words=f"You can lay **{float(can_lay()):.1%}** of the time. "
        f"One card fits only {FIT / OTHERS:.0%} of the "
        f"time, but to be stuck you must miss {HAND_SIZE} times in a row.",
    )


def findings() -> list[str]:
    return [
        f"**Suit or rank or jack:** on a top card that is no jack, {FIT} of the other {OTHERS} cards fit.",
        "**For “or”, count the overlap only once.** Add up the sets, then take away what you counted twice.",
        f"**Many tries make a hit likely, but not certain.** {float(can_lay()):.1%} of opening "
        f"hands can lay.",
    ]
