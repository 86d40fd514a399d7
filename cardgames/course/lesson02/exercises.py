"""Lesson 2: how do you play Jacks, Twos and Eights?"""

from fractions import Fraction
from inspect import cleandoc
from math import lcm

from cardgames.analysis.closed_forms import at_least_one
from cardgames.course.coding import coding_task
from cardgames.course.lesson02 import CHOICES
from cardgames.course.lesson02.pictures import TOP, fitting
from cardgames.engine.cards import DECK, RANKS, Card, Hand, Rank, Suit, read_cards, without
from cardgames.engine.rounding import percent
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.usual import HAND_SIZE, fits, points
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict

FIT, OTHERS = len(fitting(TOP)), len(DECK) - 1
RULE = "A card fits if it has the same suit or the same rank, or is a jack."


def can_lay(cards: int = HAND_SIZE) -> Fraction:
    return at_least_one(deck=OTHERS, marked=FIT, drawn=cards)


def _deck(ranks: int) -> tuple[Hand, str]:
    """A deck of so many ranks, and its description. The smallest has fives, sixes, sevens and jacks."""
    kept = [Rank.JACK, *sorted(set(RANKS) - {Rank.JACK}, key=lambda rank: (abs(rank - 6), rank))][:ranks]
    deck = tuple(card for card in DECK if card.rank in kept)
    small = f"A small deck has {len(deck)} cards: all four suits of {ranks} ranks, sevens and jacks included."
    return deck, f"Take the full deck of {len(DECK)} cards." if deck == DECK else small


def small_deck(numbers: Numbers) -> Number:
    deck, about = _deck(numbers.pick(4, range(5, 13)))
    fit = fitting(TOP, deck)
    hearts = sum(card.suit is TOP.suit for card in fit)
    sevens, jacks = (sum(card.rank is rank for card in fit) for rank in (TOP.rank, Rank.JACK))
    return Number(
        ask=f"{about} {RULE} {TOP.label} is on top. How many of the other {len(deck) - 1} cards fit on it?",
        answer=len(fit),
        chance=False,
        unit="cards",
        out_of=len(deck) - 1,
        hint="Go through the cards in turn. Is it a heart, a seven or a jack? Count it once.",
        solution=f"There are {hearts} hearts, {sevens} sevens and {jacks} jacks. "
        f"But J♥ is a heart *and* a jack, so {hearts} + {sevens} + {jacks} − 1 = {len(fit)}.",
        wrong={
            hearts + sevens + jacks: "So close! One card is in two of your groups, and you counted it twice.",
            hearts + sevens + jacks + 2: f"{TOP.label} is already on the pile, so leave it out. "
            "And count each card only once.",
            hearts + sevens: "Those are the hearts and the sevens. A jack goes on anything, too.",
        },
    )


def one_card_fits(numbers: Numbers) -> Number:
    ranks = numbers.pick(13, range(6, 13))
    deck, about = _deck(ranks)
    fit, others = len(fitting(TOP, deck)), len(deck) - 1
    return Number(
        ask=f"{about} {RULE} {TOP.label} is on top, and you draw one of the other cards without looking. "
        "What is the chance that it fits?",
        answer=Fraction(fit, others),
        hint="Count the other hearts, the other sevens and the jacks, each card once. "
        "Divide by all the cards that you might get.",
        solution=f"{fit} of the other {others} cards fit: {fit}/{others}, or {percent(fit / others)}.",
        wrong={
            Fraction(fit + 1, others): "You counted J♥ twice: once as a heart, and once as a jack.",
            Fraction(fit, len(deck)): f"You cannot get {TOP.label}: it is on the pile. How many are left?",
            Fraction(fit + 3, len(deck)): f"{ranks} + 4 + 4 counts the top card twice, and J♥ twice.",
            Fraction(fit, others - fit): "That compares cards that fit with cards that miss. Divide by all.",
        },
    )


def on_a_jack(numbers: Numbers) -> Number:
    (deck, about), top = _deck(numbers.pick(13, range(5, 13))), Card("JC")
    fit = [card for card in without(deck, [top]) if fits(card, top, Suit.SPADES)]
    spades, jacks = sum(c.suit is Suit.SPADES for c in fit), sum(c.rank is Rank.JACK for c in fit)
    return Number(
        ask=f"{about} In Jacks, Twos and Eights, B lays {top.label} and names **spades**. "
        f"How many of the other {len(deck) - 1} cards fit now?",
        answer=len(fit),
        chance=False,
        unit="cards",
        out_of=len(deck) - 1,
        hint="Only a spade or a jack will do. How many of each are left? Is any card both?",
        solution=f"{spades} spades + {jacks} other jacks − 1 for J♠, which is both: {len(fit)}.",
        wrong={
            spades + jacks: "One card is a spade *and* a jack. Count it once.",
            spades + jacks + 1: f"{top.label} is already on the pile, and one card is a spade *and* a jack.",
            len(fitting(TOP, deck)): "That is for other top cards. "
            "On a jack, “same rank” and “a jack” are the same cards.",
            spades: "Those are the spades. A jack goes on anything, even another jack.",
        },
    )


def more_than_certain() -> Sentence:
    return Sentence(
        ask=f"Noor says: “In Jacks, Twos and Eights, each card fits about 1 time in {round(OTHERS / FIT)}, "
        f"and I have {HAND_SIZE}. That adds up to more than 100%, so I can *always* lay.” What went wrong?",
        hint="In Noor's sum, how often is a hand counted if three of its cards fit?",
        solution="“Adding counts the overlap again and again: a hand with three cards that fit is counted "
        f"three times. Some hands have none. You can lay {percent(can_lay())} of the time, not always.”",
    )


def scoring(numbers: Numbers) -> Number:
    low, high = numbers.pick("A", "A234"), numbers.pick(8, range(5, 11))
    hand = read_cards(f"{low}S {high}D JC {numbers.pick('K', 'QK')}H")
    total = sum(map(points, hand))
    values = " An ace counts 1, a queen or king 10, a jack 20, and any other card its number."
    return Number(
        ask=f"B goes out, and you are left with {listing(card.label for card in hand)}."
        f"{values if numbers.seed else ''} How many points is that?",
        answer=total,
        chance=False,
        unit="points",
        hint="Look up each card's points. The jack is the expensive one.",
        solution=f"{' + '.join(str(points(card)) for card in hand)} = {total}. A jack is handy, "
        f"but do not get caught with it!",
        wrong={
            total - 10: "A jack counts more than a king. Look again.",
            sum(card.rank.value for card in hand): "Face cards do not count 11, 12 and 13 here.",
        },
    )


def soccer_or_choir(numbers: Numbers) -> Number:
    pupils, both = numbers.pick(30, range(28, 36)), numbers.pick(4, range(2, 7))
    soccer, choir = numbers.pick(14, range(11, 17)), numbers.pick(9, range(7, 11))
    either = soccer + choir - both
    return Number(
        ask=f"In a class of {pupils}, {soccer} play soccer and {choir} sing in the choir. Those counts "
        f"include {both} who do both. One pupil is picked at random. What is P(soccer or choir)?",
        answer=Fraction(either, pupils),
        hint="If the players stand up, and then the singers, who is standing already?",
        solution=f"{soccer}/{pupils} + {choir}/{pupils} − {both}/{pupils} = {either}/{pupils}.",
        wrong={
            Fraction(soccer + choir, pupils): f"That counts the {both} who do both twice.",
            Fraction(either - both, pupils): "In mathematics, “or” includes those who do both. "
            "Take the overlap away only once.",
            Fraction(both, pupils): "That is soccer *and* choir, the intersection. We want the union.",
        },
    )


def dog_and_cat(numbers: Numbers) -> Number:
    dog, cat = numbers.pick(45, range(35, 56)), numbers.pick(30, range(22, 34))
    both = numbers.pick(12, range(6, 19))
    either = dog + cat - both
    return Number(
        ask=f"In one town, {dog}% of homes have a dog and {cat}% have a cat. {either}% have a dog or a cat "
        "(or both). What is the chance that a home picked at random has **both**?",
        answer=Fraction(both, 100),
        hint="Add the dogs' share and the cats'. Why does that come to more than the union?",
        solution=f"{dog}% + {cat}% = {dog + cat}%, but the union is only {either}%. "
        f"The extra **{both}%** are the homes that were counted twice.",
        wrong={
            Fraction(dog + cat, 100): "That is the two rings added. How much more is it than the union?",
            Fraction(100 - either, 100): "That is the homes with neither, outside both rings.",
            Fraction(dog * cat, 100**2): "Multiplying assumes that dog owners are as keen on cats as anyone "
            "else. Use the addition rule, which assumes nothing.",
        },
    )


def cannot_both_happen(numbers: Numbers) -> Choice:
    floor, top = numbers.pick(6, range(4, 15, 2)), numbers.pick(20, range(20, 41))
    return Choice(
        ask=f"An elevator will stop next at one of the floors from 1 to {top}. "
        "Which two events are mutually exclusive?",
        answer=f"“Below floor {floor}” and “above floor {floor + 3}”",
        wrong={
            f"“Floor {floor} or below” and “floor {floor} or above”": f"Floor {floor} itself is in both.",
            f"“An even floor” and “above floor {floor}”": f"Floor {floor + 2} is in both.",
            f"“Above floor {floor}” and “below floor {floor + 2}”": f"Floor {floor + 1} is in both.",
        },
        hint="For each choice, hunt for one floor that is in both events.",
        solution="No floor is in both. Some floors are in neither, and that is fine: "
        "mutually exclusive events need not cover everything.",
    )


def _ways_to_fit(hand: Hand, top: Card) -> list[tuple[bool, bool, bool]]:
    return [(card.suit is top.suit, card.rank is top.rank, card.rank is Rank.JACK) for card in hand]


def count_what_fits() -> Task:
    hands = {"7H": "3H 4C 7S 9D JC JH", "3C": "3D 3S JD KH", "KS": "2H 5D", "9D": "JD AD 9C 4S"}
    return coding_task(
        ask="Finish `count_fits`. It should return how many cards of the hand fit on the top card. "
        "Each card has a `.suit` and a `.rank`, and a jack's rank is `cg.Rank.JACK`.",
        hint="Join three tests with `or`, all in one `if`.",
        code=cleandoc("""
            def count_fits(hand, top):
                fit = 0
                for card in hand:
                    if card.suit == top.suit or card.rank == top.rank or card.rank == cg.Rank.JACK:
                        fit += 1
                return fit
        """),
        answer=lambda hand, top: sum(fits(card, top, top.suit) for card in hand),
        cases=[(list(read_cards(hand)), Card(top)) for top, hand in hands.items()],
        slips={
            lambda *cards: sum(map(sum, _ways_to_fit(*cards))): "A card that fits in two ways counts once.",
            lambda *cards: sum(suit for suit, _, _ in _ways_to_fit(*cards)): "That counts only the suit.",
            lambda *cards: sum(any(ways[:2]) for ways in _ways_to_fit(*cards)): "Jacks fit too.",
            lambda *cards: sum(map(all, _ways_to_fit(*cards))): "One way to fit is enough: use `or`.",
        },
    )


def count_a_union() -> Task:
    return coding_task(
        ask="Kim swims every 4 days, and plays the piano every 6. In the first 30 days, on how many does Kim "
        "do at least one? Finish `days_with_either`, so that `days_with_either(4, 6, 30)` counts them. "
        "It should work for other numbers too.",
        hint="Make a second set like the first. The union of two sets is `one | other`.",
        code=cleandoc("""
            def days_with_either(swim, piano, days):
                swimming = set(range(swim, days + 1, swim))
                playing = set(range(piano, days + 1, piano))
                return len(swimming | playing)
        """),
        answer=lambda swim, piano, days: days // swim + days // piano - days // lcm(swim, piano),
        cases=[(4, 6, 30), (2, 3, 12), (5, 7, 20), (3, 9, 365)],
        slips={
            lambda swim, piano, days: days // swim + days // piano: "Days with both are counted twice.",
            lambda swim, piano, days: days // swim: "That is the swimming alone. Python's `or` does not "
            "join sets, but `|` does.",
            lambda swim, piano, days: days // lcm(swim, piano): "That is the intersection. Use `|`.",
        },
    )


EXERCISES = {
    1: small_deck,
    2: one_card_fits,
    3: on_a_jack,
    4: more_than_certain,
    5: scoring,
    6: soccer_or_choir,
    7: dog_and_cat,
    8: cannot_both_happen,
    9: count_what_fits,
    10: count_a_union,
}


def verdict() -> Verdict:
    percents = {choice: int(choice.split()[1].rstrip("%")) for choice in CHOICES}
    return Verdict(
        right=min(percents, key=lambda choice: abs(percents[choice] - 100 * can_lay())),
        words=f"You can lay **{percent(can_lay())}** of the time. "
        f"One card fits only {percent(FIT / OTHERS, 0)} of the "
        f"time, but to be stuck you must miss {HAND_SIZE} times in a row.",
    )


def findings() -> list[str]:
    return [
        f"**Suit or rank or jack:** on a top card that is no jack, {FIT} of the other {OTHERS} cards fit.",
        "**For “or”, count the overlap only once.** P(A or B) = P(A) + P(B) − P(A and B).",
        f"**Many tries make a hit likely, but not certain.** {percent(can_lay())} of opening "
        "hands can lay on such a card.",
    ]
