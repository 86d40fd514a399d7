"""Second routes for lesson 13's worksheet."""

from itertools import permutations, product

import cardgames as cg
from tests.lessons.second_route import lesson13_questions
from tests.lessons.second_route.decks import deck_with, maid_deck
from tests.lessons.second_route.listing import chance, drawn, marked, successes

ACES = marked(2, among=4)  # which are red


def _both_red():
    return chance(all, permutations(ACES, 2)), chance(all, product(ACES, repeat=2))


def try_both_ways():
    return [20 * likelihood for likelihood in _both_red()]


def every_two_aces():
    ana, ben = _both_red()
    return ben, ana


def runs_of_hearts():
    def both_ways(run, hits):
        return drawn(run, hits, among=52)[run], successes(run, hits / 52)[run]

    return *both_ways(2, hits=4), *both_ways(5, hits=13)


def is_it_a_clue():
    def is_king(card):
        return card.rank is cg.Rank.KING

    def with_and_without_the_clue(deck):
        return chance(is_king, deck), chance(is_king, deck, given=lambda card: card.suit is cg.Suit.HEARTS)

    return *with_and_without_the_clue(deck_with(13)), *with_and_without_the_clue(maid_deck())


def both_alarms_fail(phone, clock):
    return lesson13_questions.two_alarms(phone, clock)
