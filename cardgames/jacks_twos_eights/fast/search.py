"""How good is a move? Imagine many deals that fit the view, make the move in each, and play them all out."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.engine.bot import Option
from cardgames.engine.moves import DRAW, IllegalMove, Move
from cardgames.jacks_twos_eights.beliefs import beliefs, luck
from cardgames.jacks_twos_eights.bots import Saver
from cardgames.jacks_twos_eights.fast.batch import make_move, play_out
from cardgames.jacks_twos_eights.fast.bits import ALL, Numbers, bits, shuffle
from cardgames.jacks_twos_eights.fast.tables import Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

EFFORT = 27_000  # For two players, this makes 9,000 games a decision.
FINALISTS = 8  # With more moves than this, trials on fewer deals pick those that get them all.


@lru_cache(maxsize=128)
def rate(view: JacksTwosEightsView) -> "Ratings":
    if view.turn is None or view.seat != view.turn:
        raise ValueError("Only the seat to move has moves to rate: pass state.view(state.turn).")
    return Ratings(view)


class Duel(NamedTuple):
    """Two moves in the same deals: how many both won, only the one, only the other, and neither."""

    both: int
    ours: int
    theirs: int
    neither: int

    @property
    def gap(self) -> int:
        return abs(self.ours - self.theirs)

    @property
    def luck(self) -> float:
        """Between equally good moves, `ours` and `theirs` are coin flips: 19 gaps in 20 are within this."""
        return 2 * sqrt(self.ours + self.theirs)

    @property
    def close(self) -> bool:
        return self.gap <= self.luck


class Ratings:
    """Every move meets the same deals, so that luck in the deals cancels out when two are compared."""

    def __init__(self, view: JacksTwosEightsView) -> None:
        self.view = view
        self.won: dict[Move, Numbers] = {}  # whether the move won, deal by deal
        moves = worth_weighing(view)
        self.deals, left = _deals_each(view, min(len(moves), FINALISTS)), len(moves)
        tables = imagined(view, self.deals)
        self.hands = tables.hands  # by seat, then by deal
        while left > FINALISTS:  # The better third of each trial goes on to the next.
            moves[:left] = self._ranked(moves[:left], tables, _deals_each(view, 2 * left))
            left = max(left // 3, FINALISTS)
        self.moves = (*self._ranked(moves[:left], tables, self.deals), *moves[left:])
        self.best = self.moves[0]

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(Option(move, float(move == self.best), self.wins(move)) for move in self.moves)

    def wins(self, move: str) -> Estimate:
        won = self.results(move)
        return Estimate.share(int(won.sum()), len(won))

    def cost(self, move: str) -> Estimate:
        """How much less often a move wins than the best one. If its interval holds 0, it is a close call."""
        won = self.results(move)
        lost = self.won[self.best][: len(won)].astype(int) - won
        return Estimate.mean(len(lost), int(lost.sum()), int(lost @ lost), percent=True)

    def rival(self, move: Move) -> Move | None:
        """The best of the other moves."""
        return next((other for other in self.moves if other != move), None)

    def duel(self, move: str, rival: str) -> Duel:
        ours, theirs = self.results(move), self.results(rival)
        ours, theirs = ours[: len(theirs)], theirs[: len(ours)]
        return Duel(
            *(int(won.sum()) for won in (ours & theirs, ours & ~theirs, ~ours & theirs, ~ours & ~theirs))
        )

    def results(self, move: str) -> Numbers:
        """Whether any legal move won, deal by deal."""
        move = Move(move)
        if move not in self.won:
            if move not in self.view.moves():
                raise IllegalMove(f"{move} is not one of this seat's legal moves.")
            if twins := [other for other in self.moves if _effect(other) == _effect(move)]:
                return self.won[twins[0]]
            self._ranked([move], imagined(self.view, self.deals), self.deals)
        return self.won[move]

    def _ranked(self, moves: Sequence[Move], deals: Tables, each: int) -> list[Move]:
        """Play the moves out, and sort them. Of equals, the one that lays the most points comes first."""
        seat = self.view.seat
        assert seat is not None
        tables = self._tables(moves, deals, each)
        for move, at in zip(moves, np.arange(len(moves) * each).reshape(-1, each), strict=True):
            make_move(tables, seat, at, move)
        play_out(tables, [Saver] * tables.game.players)
        self.won |= zip(moves, (tables.winner == seat).reshape(-1, each), strict=True)
        return sorted(
            moves, key=lambda move: (-self.won[move].sum(), -sum(map(self.view.game.points, move.cards)))
        )

    def _tables(self, moves: Sequence[Move], deals: Tables, each: int) -> Tables:
        """The first deals, once for each move."""
        return deals.chosen(np.tile(np.arange(each), len(moves)))


def worth_weighing(view: JacksTwosEightsView) -> list[Move]:
    """The legal moves, but for forgotten calls, other orders of the same set, and a draw from no cards."""
    legal = view.moves()
    calls = {move.cards for move in legal if move.call}
    moves = {_effect(move): move for move in legal if move.call or move.cards not in calls}
    if len(moves) > 1 and not view.penalty and not view.stock_size and len(view.pile) == 1:
        moves.pop(_effect(DRAW), None)  # Two experts could pass like this for ever.
    return list(moves.values())


def imagined(view: JacksTwosEightsView, deals: int = 1_000) -> Tables:
    """A table for each of the deals that a seat imagines."""
    rng, belief = luck(view, "search"), beliefs(view)
    tables = Tables.of([belief.known], rng).chosen(np.zeros(deals, np.intp))
    tables.hands = belief.deals(deals, rng)
    tables.stock = shuffle(ALL ^ np.uint64(bits(view.pile)) ^ np.bitwise_or.reduce(tables.hands), rng)
    return tables


def _deals_each(view: JacksTwosEightsView, moves: int) -> int:
    """A round number of deals, so that a decision takes about as long whatever the moves and players."""
    deals = EFFORT // (view.game.players + 1) // max(moves, 3)
    return max(30, round(deals, -2 if deals > 300 else -1))


def _effect(move: Move) -> object:
    """Moves that lay the same cards with the same one on top come to the same."""
    return move.verb, bits(move.cards), move.cards[-1:], move.suit, move.call
