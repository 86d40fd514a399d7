"""Which cards may be laid in Jacks, Twos and Eights, alone or together."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, permutations

from cardgames.cards import DECK, Card, Hand, Rank, Suit

JACK, TWO, EIGHT = Rank.JACK, Rank.TWO, Rank.EIGHT
TWOS = frozenset(card for card in DECK if card.rank is TWO)


def fits(card: Card, top: Card, suit: Suit) -> bool:
    """A jack goes on anything; any other card follows the suit in force or the top card's rank."""
    return card.rank is JACK or card.suit is suit or card.rank is top.rank


@cache
def fitting(top: Card, suit: Suit) -> frozenset[Card]:
    return frozenset(card for card in DECK if fits(card, top, suit))


def playable(hand: Hand, top: Card, suit: Suit, penalty: int, drawn: Card | None) -> list[Card]:
    """The cards that a lay can start with. Only a two answers a penalty; after a draw, only that card."""
    if drawn:
        return [drawn]
    allowed = TWOS if penalty else fitting(top, suit)
    return list(filter(allowed.__contains__, hand))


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


def what_fits(top: Card, suit: Suit) -> str:
    """'a heart, a seven or a jack'."""
    same_rank = "" if top.rank is JACK else f", {top.rank.with_article}"
    return f"a {suit.word}{same_rank} or a jack"
