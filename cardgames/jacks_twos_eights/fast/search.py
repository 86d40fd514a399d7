"""How good is a move? Imagine many deals that fit the view, make the move in each, and play them all out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.engine.bot import Option
from cardgames.engine.moves import DRAW, IllegalMove, Move
from cardgames.jacks_twos_eights.beliefs import luck
from cardgames.jacks_twos_eights.fast import batch
from cardgames.jacks_twos_eights.fast.bits import Numbers, bits
from cardgames.jacks_twos_eights.fast.tables import Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

EFFORT = 27_000  # For two players, this makes 9,000 games a decision.
LOOKS_AHEAD = 2_000  # moves. By a rule of one's own, many games may never end.
FULLY_RATED = 30  # choices in a review
FINALISTS = 8  # With more moves than this, trials on fewer deals pick those that get them all.


@lru_cache(maxsize=64)
def rate(view: JacksTwosEightsView) -> "Ratings":
    if view.turn is None or view.seat != view.turn:
        raise ValueError("Only the seat to move has moves to rate: pass state.view(state.turn).")
    return concluded([Ratings(view)])[0]


def rate_all(views: Sequence[JacksTwosEightsView]) -> list["Ratings"]:
    """For a review. Very many choices share the effort of fewer, and so get wider intervals."""
    if len(views) <= FULLY_RATED:
        return list(map(rate, views))
    return concluded([Ratings(view, EFFORT * FULLY_RATED // len(views)) for view in views])


def concluded(waiting: list["Ratings"]) -> list["Ratings"]:
    """The final round of each, in one batch."""
    rounds = [ratings.final_round() for ratings in waiting]
    tables = Tables.joined(rounds) if len(rounds) > 1 else rounds[0]
    batch.play_out(tables, most_moves=LOOKS_AHEAD)
    ends = np.cumsum([len(one.winner) for one in rounds])
    for ratings, winners in zip(waiting, np.split(tables.winner, ends[:-1]), strict=True):
        ratings.conclude(winners)
    return waiting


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

    def __init__(self, view: JacksTwosEightsView, effort: int = EFFORT) -> None:
        """This holds the trials. The rating is whole once it has been `concluded`."""
        self.view = view
        self.won: dict[Move, Numbers] = {}  # whether the move won, deal by deal
        moves = worth_weighing(view)
        left = len(moves)
        self.deals = _deals_each(view, min(left, FINALISTS), effort)
        self._imagined = imagined(view, self.deals)
        self.hands = self._imagined.hands  # by seat, then by deal
        while left > FINALISTS:  # The better third of each trial goes on to the next.
            moves[:left] = self._ranked(moves[:left], _deals_each(view, 2 * left, effort))
            left = max(left // 3, FINALISTS)
        self.moves = tuple(moves)

    def final_round(self) -> Tables:
        return self._after(self.moves[:FINALISTS], self.deals)

    def conclude(self, winners: Numbers) -> None:
        self.moves = (*self._sorted(self.moves[:FINALISTS], winners), *self.moves[FINALISTS:])

    @property
    def best(self) -> Move:
        return self.moves[0]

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
            self._ranked([move], self.deals)
        return self.won[move]

    def _ranked(self, moves: Sequence[Move], each: int) -> list[Move]:
        tables = self._after(moves, each)
        batch.play_out(tables, most_moves=LOOKS_AHEAD)
        return self._sorted(moves, tables.winner)

    def _after(self, moves: Sequence[Move], each: int) -> Tables:
        assert self.view.seat is not None
        tables = self._tables(moves, each)
        for move, at in zip(moves, np.arange(len(moves) * each).reshape(-1, each), strict=True):
            batch.make_move(tables, self.view.seat, at, move)
        return tables

    def _tables(self, moves: Sequence[Move], each: int) -> Tables:
        """The first deals, once for each move. A move has the same luck whenever it is asked about."""
        tables = self._imagined.chosen(np.tile(np.arange(each), len(moves)))
        return replace(tables, rng=luck(self.view, f"play {moves[0]} {each}"))

    def _sorted(self, moves: Sequence[Move], winners: Numbers) -> list[Move]:
        """Of equals, the one that lays the most points comes first."""
        self.won |= zip(moves, (winners == self.view.seat).reshape(len(moves), -1), strict=True)
        points = self.view.game.points
        return sorted(moves, key=lambda move: (-self.won[move].sum(), -sum(map(points, move.cards))))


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
    return batch.imagined(view, deals, luck(view, "search"))


def _deals_each(view: JacksTwosEightsView, moves: int, effort: int) -> int:
    """A round number of deals, so that a decision takes about as long whatever the moves and players."""
    deals = effort // (view.game.players + 1) // max(moves, 3)
    return max(30, round(deals, -2 if deals > 300 else -1))


def _effect(move: Move) -> object:
    """Moves that lay the same cards with the same one on top come to the same."""
    return move.verb, bits(move.cards), move.cards[-1:], move.suit, move.call
