"""Every way that a game can open, and how many deals lead to each.

Once the pairs are laid, a seat holds a card of a group only if it was dealt an odd number of them. So all
that matters about a group is its set of holders, written as a number with one bit for each seat.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement, product
from math import factorial, prod
from operator import xor

from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaid

Holders = tuple[int, ...]  # one set of holders for each group
Spread = dict[int, int]  # ways to deal, by how many cards each seat gets: one digit of a number for each
DIGIT = 64


@lru_cache(maxsize=4)  # Another starter has the same deals.
def openings(game: OldMaid) -> dict[Holders, int]:
    """The number of deals for each opening. Which group has which holders is left out: it changes nothing."""
    groups = groups_of(game)[: -game.maids]
    one_group = _spreads(game.players, len(groups[0]))
    sizes = [len(game.deck[seat :: game.players]) for seat in range(game.players)]
    full_hands = sum(size * DIGIT**seat for seat, size in enumerate(sizes))
    odd_hands = sum(size % 2 << seat for seat, size in enumerate(sizes))

    @cache
    def spread(holders: Holders) -> Spread:
        return _together(spread(holders[:-1]), one_group[holders[-1]]) if holders else {0: 1}

    places = defaultdict(list)  # The maids must make up for each hand that would be odd or even otherwise.
    for seats in product(range(game.players), repeat=game.maids):
        maids = tuple(1 << seat for seat in seats)
        places[reduce(xor, maids, odd_hands)].append((maids, full_hands - _cards_for(seats)))

    deals, half = {}, len(groups) // 2
    for holders in combinations_with_replacement(sorted(one_group), len(groups)):
        for maids, room in places[reduce(xor, holders)]:
            # Many openings share each half, so matching two halves is far less work than building the whole.
            few, many = sorted((spread(holders[:half]), spread(holders[half:])), key=len)
            ways = sum([ways * many[room - cards] for cards, ways in few.items() if room - cards in many])
            if ways:
                deals[holders + maids] = ways * _orders(holders)
    return deals


def _spreads(players: int, cards: int) -> dict[int, Spread]:
    """The ways to deal the cards of one group, for each set of holders that they can leave."""
    spreads: dict[int, Spread] = defaultdict(Counter)
    for seats in product(range(players), repeat=cards):
        spreads[reduce(xor, (1 << seat for seat in seats))][_cards_for(seats)] += 1
    return spreads


def _cards_for(seats: Iterable[int]) -> int:
    return sum(DIGIT**seat for seat in seats)


def _together(one: Spread, other: Spread) -> Spread:
    both: Spread = {}
    for more_cards, more_ways in other.items():
        for cards, ways in one.items():
            both[cards + more_cards] = both.get(cards + more_cards, 0) + ways * more_ways
    return both


def _orders(holders: Holders) -> int:
    """In how many ways these sets of holders can be shared out among the groups."""
    return factorial(len(holders)) // prod(factorial(holders.count(seats)) for seats in set(holders))
