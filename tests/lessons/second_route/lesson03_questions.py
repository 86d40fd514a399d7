"""Second routes for lesson 3's questions."""

from itertools import combinations, product

from tests.lessons.second_route.decks import hands_by_cards_kept, has_a_pair, kept, maid_deck
from tests.lessons.second_route.listing import chance, itself, mean
from tests.lessons.second_route.reading import numbers_in


def two_cards(ranks):
    return chance(has_a_pair, combinations(maid_deck(ranks), 2))


def three_cards(aces, twos):
    deck = ["ace"] * aces + ["two"] * twos + ["maid"]
    return chance(lambda hand: len(set(hand)) < 3, combinations(deck, 3))


def five_cards(cards, ask):
    hands = hands_by_cards_kept(cards)
    assert numbers_in(ask) == [sum(hands.values()), cards, hands[cards]]
    return chance(lambda left: left < cards, hands)


def most_kept(ranks, dealt):
    return max(hands_by_cards_kept(dealt, ranks))


def whole_deck():
    return kept(maid_deck())


def pizzas(offered, chosen):
    return len(list(combinations(range(offered), chosen)))


def born_alike(options, friends):
    lists = product(range(options), repeat=friends)
    return chance(lambda different: different < friends, map(len, map(set, lists)))


def goals(ask):
    shares = numbers_in(ask)[4:]
    assert sum(shares) == 1
    games = [scored for scored, share in enumerate(shares) for _ in range(int(100 * share))]
    return mean(itself, games)
