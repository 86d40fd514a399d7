"""Second routes for lesson 13's questions."""

from fractions import Fraction
from itertools import permutations

from tests.lessons.second_route.decks import maid_deck
from tests.lessons.second_route.listing import chance, happens, marked, paths, second
from tests.lessons.second_route.reading import numbers_in


def tiny_deck(cards, hearts):
    return chance(all, permutations(marked(hearts, cards), 2))


def first_card_unseen(cards, hearts):
    return chance(second, permutations(marked(hearts, cards), 2))


def two_hearts_running(ask):
    return tiny_deck(*numbers_in(ask))


def king_given_suit(ranks, suit, rank):
    deck = maid_deck(ranks, rank)
    return chance(lambda card: card.rank is rank, deck, given=lambda card: card.suit is suit)


def exclusive_or_independent(a, b):
    outcomes = ["A"] * a + ["B"] * b + ["neither"] * (100 - a - b)
    assert len(outcomes) == 100
    after_a = chance(lambda one: one == "B", outcomes, given=lambda one: one == "A")
    return f"the chance of B falls to {after_a}"


def two_alarms(phone, clock):
    return chance(all, paths(happens(phone), happens(clock)))


def flat_batteries(total, dead):
    return chance(lambda two: not any(two), permutations(marked(dead, total), 2))


def glasses_and_bikes(ask):
    """The overlap with which riders and the others are equally likely to wear glasses."""
    pupils, glasses, bikes = numbers_in(ask)
    return next(
        both for both in range(bikes) if Fraction(both, bikes) == Fraction(glasses - both, pupils - bikes)
    )
