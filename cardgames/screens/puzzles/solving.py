"""An ending of Jacks, Twos and Eights, solved from what seat A can see.

A's aim is to win with no card taken, so it is over in a few moves. B plays as the random bot does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cardgames.engine.cards import Hand, in_order, without
from cardgames.engine.moves import DRAW, Move
from cardgames.jacks_twos_eights.bots import RandomLayer
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState

BOT = RandomLayer()


class StockRunsOut(Exception):
    """The pile would be shuffled in, and then there are too many ways to go through."""


class Line(NamedTuple):
    """One way that play can go."""

    held: Hand  # by B at the start
    chance: Fraction
    state: JacksTwosEightsState

    @property
    def is_won(self) -> bool:
        return self.state.winners == (0,)


def starts(state: JacksTwosEightsState) -> list[Line]:
    """One for each hand that B may hold."""
    unseen = in_order(state.hands[1] + state.stock)
    hands = list(combinations(unseen, len(state.hands[1])))
    states = [state.but(hands=state.hands_with(1, held), stock=without(unseen, held)) for held in hands]
    return [Line(one.hands[1], Fraction(1, len(hands)), one) for one in states]


def lays(state: JacksTwosEightsState) -> list[Move]:
    """What A can lay, with the call where it is due."""
    return [move for move in BOT.weights(state.view(0)) if move != DRAW]


def played_out(lines: list[Line], move: Move) -> list[Line]:
    """To their ends, after A makes this move in lines that look the same to A."""
    return _onward([Line(held, chance, state.play(move)) for held, chance, state in lines])


def won(lines: Iterable[Line]) -> Fraction:
    return sum((line.chance for line in lines if line.is_won), Fraction(0))


def _onward(lines: list[Line]) -> list[Line]:
    state = lines[0].state
    if state.over:
        return lines
    if state.reshuffles:
        raise StockRunsOut
    if state.turn == 0:
        return max((played_out(lines, move) for move in lays(state)), key=won, default=lines)
    by_what_is_seen = defaultdict[object, list[Line]](list)
    for line in lines:
        for after in _replies(line):
            by_what_is_seen[after.state.last_move, after.state.turn].append(after)
    return [end for alike in by_what_is_seen.values() for end in _onward(alike)]


def _replies(line: Line) -> Iterator[Line]:
    """B's moves are all as likely, since B never holds a jack here. So are the cards that B can take."""
    held, chance, state = line
    moves = list(BOT.weights(state.view(1)))
    if moves == [DRAW]:
        takes = list(combinations(state.stock, state.penalty or 1)) or [state.stock]
        stocks = [(*taken, *without(state.stock, taken)) for taken in takes]
        states = [state.but(stock=stock).play(DRAW) for stock in stocks]
    else:
        states = [state.play(move) for move in moves]
    share = chance / len(states)
    return (Line(held, share, after) for after in states)
