"""Approximate beliefs, for when layouts are too many to list.

Each shuffle has a grid: a column for each card that went into it, and a row for each time that a seat took
unseen cards from it. A cell is the weight of "that card was among those", and each clue changes some weights.
"""

from collections.abc import Container, Sequence
from functools import lru_cache

import numpy as np

from cardgames.engine.cards import DECK, Hand, Suit
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights.beliefs.scaling import assignments, scaled
from cardgames.jacks_twos_eights.fast.bits import BIT, JACKS, Numbers, Sets, bits, of_kind
from cardgames.jacks_twos_eights.laying import JACK

# What a lay does to the weight of a card in that hand. Someone who picks among two cards lays a given one
# 1/2 of the time, and among three 1/3, so each other card that fits makes the lay about 0.6 times as likely.
PASSED_OVER = 0.6
JACK_PASSED_OVER = 0.8  # Many players save their jacks,
PASSED_OVER_FOR_A_JACK = 0.4
IN_THE_NAMED_SUIT = 1.5  # and name a suit that they hold.
LEAST = 1e-9  # However many clues speak against a card, only the rules can make its weight 0.


@lru_cache(maxsize=1024)
def _marked(cards: int | np.uint64) -> Numbers:
    marked: Numbers = BIT[: len(DECK)] & np.uint64(cards) != 0
    return marked


@lru_cache(maxsize=1024)
def _after_a_lay(of_a_jack: bool, named: Suit | None, allowed: int) -> Numbers:
    """A factor for each card that the hand may still hold."""
    if of_a_jack:
        factors = np.where(_marked(JACKS), PASSED_OVER, PASSED_OVER_FOR_A_JACK)
    else:
        factors = np.where(_marked(JACKS), JACK_PASSED_OVER, PASSED_OVER)
    factors[~_marked(allowed)] = 1
    if named:
        factors[_marked(bits(of_kind(named)))] *= IN_THE_NAMED_SUIT
    return factors


class Grid:
    def __init__(self, cards: int) -> None:
        self.hidden = _marked(cards).copy()
        self.shown: list[int] = []  # cards that came out of a hand, though nobody saw them go in
        self.left = cards.bit_count()  # in the stock
        self.seats, self.counts = np.zeros(0, np.intp), np.zeros(0, np.intp)
        self.possible = np.zeros((0, len(DECK)))  # the weights before any clue: 1 or 0
        self.clues: list[tuple[int, Numbers, Numbers]] = []  # a move, some rows, and a factor for each card

    def add_row(self, seat: int, count: int) -> None:
        self.seats, self.counts = np.append(self.seats, seat), np.append(self.counts, count)
        self.possible = np.vstack([self.possible, self.hidden])
        self.left -= count

    def note(self, move: int, rows: Numbers, factors: Numbers) -> None:
        self.clues.append((move, rows, np.where(self.hidden, factors, 1)))

    def show(self, seat: int, card: int) -> None:
        self.possible[self.seats != seat, card] = 0
        self.hidden[card] = False
        self.shown.append(card)

    def weights(self, ignored: Container[int]) -> Numbers:
        """After the clues of all other moves, and with a last row for the stock."""
        weights = np.vstack([self.possible, self.hidden])
        for move, rows, factors in self.clues:
            if move not in ignored:
                changed = weights[rows] * factors
                weights[rows] = np.maximum(changed, LEAST * (changed > 0))
        return weights


class Grids:
    def __init__(self) -> None:
        self.move = 0
        self.grids: list[Grid] = []

    def shuffled_in(self, cards: int) -> None:
        self.grids = [*(grid for grid in self.grids if grid.hidden.any()), Grid(cards)]

    def took(self, seat: int, count: int, cards: Hand | None, unlikely: int = 0, chance: float = 1) -> None:
        for grid in self.grids:
            if cards is not None:
                seen = grid.hidden & _marked(bits(cards))
                grid.hidden ^= seen
                grid.left -= int(seen.sum())
            elif some := min(count, grid.left):
                grid.add_row(seat, some)
                if unlikely:
                    grid.note(
                        self.move, np.array([len(grid.seats) - 1]), np.where(_marked(unlikely), chance, 1)
                    )
                count -= some

    def laid_none(self, seat: int, allowed: int, chance: float) -> None:
        self._weigh(seat, np.where(_marked(allowed), chance, 1.0))

    def laid(self, seat: int, move: Move, allowed: int) -> None:
        self.holds(seat, move.cards)
        self._weigh(seat, _after_a_lay(move.cards[0].rank is JACK, move.suit, allowed))

    def holds(self, seat: int, hand: Hand) -> None:
        for grid in self.grids:
            for card in hand:
                if grid.hidden[card.order]:
                    grid.show(seat, card.order)

    def _weigh(self, seat: int, factors: Numbers) -> None:
        for grid in self.grids:
            if (rows := (grid.seats == seat).nonzero()[0]).size:
                grid.note(self.move, rows, factors)


class Shares:
    """A finished grid, with its weights turned into chances."""

    def __init__(self, grid: Grid, players: int, ignored: Container[int]) -> None:
        self.clues = grid.clues
        self.cards = np.array([*grid.shown, *grid.hidden.nonzero()[0]])
        self.hidden = np.arange(len(self.cards)) >= len(grid.shown)
        self.counts = np.append(grid.counts, grid.left)
        self.seats = np.append(grid.seats, players)  # by row. The stock counts as one seat more.
        self.owned = self.seats == np.arange(players)[:, None]  # by seat, then by row
        self.chances, self.one_way = scaled(grid.weights(ignored)[:, self.cards], self.counts)

    def held(self) -> Numbers:
        """The chance of each card, by seat."""
        held = np.zeros((len(self.owned), len(DECK)))
        held[:, self.cards] = np.where(~self.owned @ self.chances, self.owned @ self.chances, 1) * self.hidden
        return held

    def roughly_held(self, seat: int, moves: Sequence[int]) -> Numbers:
        """The chance of each card in a hand if one more move is heeded, for each of these moves.

        A few turns of scaling, for all at once, are enough to tell which clue matters most.
        """
        weights = np.repeat(self.chances[None], len(moves), 0)
        for move, rows, factors in self.clues:
            if move in moves:
                weights[moves.index(move), rows] *= factors[self.cards]
        by_card = np.ones((len(moves), 1, len(self.cards)))
        for _ in range(16):
            by_row = self.counts[:, None] / np.maximum(weights @ by_card.mT, LEAST)
            by_card = 1 / np.maximum(by_row.mT @ weights, LEAST)
        held = np.zeros((len(moves), len(DECK)))
        held[:, self.cards] = ((by_row.mT * self.owned[seat]) @ weights * by_card)[:, 0] * self.hidden
        return held

    def hands(self, deals: int, rng: np.random.Generator) -> Sets:
        """The hidden cards of each seat, in so many random deals."""
        rows = assignments(self.chances, self.counts, self.one_way, deals, rng)[self.hidden]
        hands, each = np.zeros((len(self.owned) + 1) * deals, np.uint64), np.arange(deals)
        for card, starts in zip(self.cards[self.hidden], (self.seats * deals)[rows], strict=True):
            hands[starts + each] |= BIT[card]
        return hands.reshape(-1, deals)[:-1]
