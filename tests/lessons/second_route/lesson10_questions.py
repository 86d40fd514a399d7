"""Second routes for lesson 10's questions."""

from itertools import combinations

import cardgames as cg
from tests.lessons.second_route.decks import deck_with
from tests.lessons.second_route.listing import chance, drawn, itself, marked, mean


def tiny_danger(cards, twos):
    return chance(any, combinations(marked(twos, cards), 2))


def _unseen(hand, twos):
    """Which of them are twos, if you hold so many and none is on top."""
    deck = marked(4, among=52)
    for card in [*marked(twos, hand), False]:
        deck.remove(card)
    return deck


def first_card(hand):
    return chance(itself, _unseen(hand, twos=1))


def last_two(theirs):
    unseen = _unseen(7, twos=3)
    return chance(itself, drawn(theirs, sum(unseen), among=len(unseen)))


def worth_of_a_card(jack):
    faces = {cg.Rank.JACK: jack, cg.Rank.QUEEN: 10, cg.Rank.KING: 10}
    return mean(lambda card: faces.get(card.rank, card.rank.value), deck_with(13))


def dead_batteries(total, dead):
    return chance(lambda two: not any(two), combinations(marked(dead, total), 2))


def raffle_ticket(tickets, top, others, small):
    winners = [top] + [small] * others
    return mean(itself, winners + [0] * (tickets - len(winners)))


def worth_a_guess(options, prize, fine):
    return mean(lambda is_right: prize if is_right else -fine, marked(1, options))
