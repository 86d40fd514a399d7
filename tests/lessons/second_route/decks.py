"""What the routes know of the two games, from the rules as the questions put them."""

from collections import Counter
from functools import cache
from itertools import product

from cardgames.engine.cards import DECK, RANKS, Card, Rank

MAID = Card("QC")


def deck_with(ranks, *included):
    """All four suits of so many ranks. Queens are the last to come in."""
    others = sorted(set(RANKS) - set(included), key=lambda rank: (rank is Rank.QUEEN, rank))
    kept = [*included, *others][:ranks]
    return [card for card in DECK if card.rank in kept]


def maid_deck(ranks=12, *included):
    return [*deck_with(ranks, *included), MAID]


def kept(hand):
    """How many cards are left once the pairs are laid."""
    return sum(held % 2 for held in Counter(card.rank for card in hand).values())


def has_a_pair(hand):
    return kept(hand) < len(hand)


def hands_by_cards_kept(dealt, ranks=12):
    return {left: hands for (size, left), hands in _all_hands(ranks).items() if size == dealt}


@cache
def _all_hands(ranks):
    """How many have each size and keep each number. Each card of a rank is in the hand or not."""
    if ranks == 0:
        return {(0, 0): 1, (1, 1): 1}  # without the maid, and with her
    hands = Counter()
    for (size, left), ways in _all_hands(ranks - 1).items():
        for held in map(sum, product([0, 1], repeat=4)):
            hands[size + held, left + held % 2] += ways
    return hands


def fits(card, top):
    return card.suit is top.suit or card.rank in (top.rank, Rank.JACK)


def others(top, deck=DECK):
    return [card for card in deck if card != top]
