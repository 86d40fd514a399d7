"""The special cards, and the sets and runs that a house rule lets a player lay together."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from cardgames.engine.cards import Card, Hand, Rank

JACK, TWO, EIGHT = Rank.JACK, Rank.TWO, Rank.EIGHT


def is_set(cards: Hand) -> bool:
    return all(card.rank is cards[0].rank for card in cards)


def is_run(cards: Hand) -> bool:
    """Three or more in one suit, each one up or each one down from the last. The ace is low."""
    steps = {after.rank - before.rank for before, after in pairwise(cards)}
    return len(cards) >= 3 and steps in ({1}, {-1}) and all(card.suit is cards[0].suit for card in cards)


def sets_from(first: Card, hand: Hand) -> Iterator[Hand]:
    others = [card for card in hand if card.rank is first.rank and card is not first]
    for size in range(1, len(others) + 1):
        for rest in permutations(others, size):
            yield (first, *rest)


def runs_from(first: Card, hand: Hand) -> Iterator[Hand]:
    by_rank = {int(card.rank): card for card in hand if card.suit is first.suit}
    for step in (1, -1):
        run: Hand = (first,)
        while following := by_rank.get(run[-1].rank + step):
            run = (*run, following)
            if len(run) >= 3:
                yield run
