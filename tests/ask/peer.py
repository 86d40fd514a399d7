"""Questions put both to us and to icepool, in the quickest way that we found for it.

KNOWN has icepool's side of known_answers.json, in its order. The benchmark times those.
"""

import json
from pathlib import Path

import icepool
from icepool import Deck, Die, d, multiset_function

import cardgames as cg
from cardgames import ask

ANSWERS = json.loads(Path(__file__).with_name("known_answers.json").read_text(encoding="utf-8"))
NAMES = {"Rank": cg.Rank, "Suit": cg.Suit, "OldMaid": cg.OldMaid, "games": ask.games, **vars(ask)}


def ours(trial, question):
    return eval(question, NAMES | {"x": eval(trial, NAMES)})


def hits(marked, cards, deck=52):
    return Deck({1: marked, 0: deck - marked}).deal(cards).sum()


def ranks(cards):
    return Deck(range(1, 14), times=4).deal(cards)


def given(die, condition):
    return die.filter(condition, depth="inf")


def in_turn(deck, *sizes):
    return multiset_function(lambda first, second: (first.sum(), second.sum()))(deck.deal(sizes))


def with_the_two_of_spades():
    totals = Deck({10: 1, 1: 3, 0: 48}).deal(7).sum()
    return given(totals, lambda total: total >= 10).probability(">=", 11)


def a_six_in_eight():
    rolls = icepool.map(lambda a, b: 6 in (a, b) if a + b == 8 else icepool.Reroll, d(6), d(6))
    return rolls.probability(True)


KNOWN = [
    lambda: hits(4, 7).probability(">=", 3),
    lambda: given(hits(4, 7), lambda twos: twos > 0).probability(">=", 2),
    with_the_two_of_spades,
    lambda: Die([card.suit == "H" or card.rank in (7, 11) for card in cg.engine.cards.DECK]).probability(
        True
    ),
    lambda: hits(13, 2).probability(2),
    lambda: (2 @ Die({1: 13, 0: 39})).probability(2),
    lambda: 1 - given(in_turn(Deck({1: 4, 0: 48}), 7, 7), lambda n: n[0] == 1).probability((1, 0)),
    lambda: ranks(5).all_counts().probability((3, 2)),
    lambda: ranks(7).largest_count().probability(1),
    lambda: hits(1, 13, deck=49).probability(1),
    a_six_in_eight,
    lambda: (3 @ d(6)).probability(10),
    lambda: (4 @ (d(6) == 6)).probability(0),
    lambda: (10 @ d(6)).probability(">=", 40),
    lambda: (d(6).highest(3) > d(6).highest(2)).probability(True),
    lambda: d(365).pool(23).largest_count().probability(">=", 2),
    lambda: (10 @ Die([0, 1])).probability(">=", 8),
    lambda: given(in_turn(Deck({1: 3, 0: 5}), 1, 1), lambda n: n[1] == 1).probability((1, 1)),
    lambda: icepool.map(lambda a, b, c: a < b < c, d(6), d(6), d(6)).probability(True),
]

LARGE = {  # a trial and a quantity of ours, with icepool's distribution of it
    ("dice(60)", "x.total()"): lambda: 60 @ d(6),
    ("dice(25, sides=20)", "x.highest() - x.lowest()"): lambda: d(20).pool(25)[-1, ..., 1].sum(),
    ("dice(30, sides=12)", "x.most_alike()"): lambda: d(12).pool(30).largest_count(),
    ("dice(20, sides=30)", "x.different()"): lambda: d(30).pool(20).unique().size(),
    ("coins(300)", "x.count('heads')"): lambda: 300 @ Die([0, 1]),
    ("cards(26)", "x.pairs()"): lambda: (ranks(26) // 2).size(),
    ("cards(20)", "x.total()"): lambda: ranks(20).sum(),
    ("cards(13)", "x.lowest()"): lambda: ranks(13).lowest(1).sum(),
    ("cards(8)", "x[:5].total() - x[5:].total()"): lambda: in_turn(Deck(range(1, 14), times=4), 5, 3).map(
        lambda mine, yours: mine - yours
    ),
    ("bag({1: 100, 0: 400}, 80)", "x.count(1)"): lambda: hits(100, 80, deck=500),
}
