"""How a chance comes about: the blind count, then the clues, the strongest first.

Every step is about the hand as it is now. It heeds the clues of the steps before it, and its own.
Small clues often lean the same way, so the step that gathers them can be the largest of all.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from cardgames.engine.cards import Hand
from cardgames.jacks_twos_eights.beliefs.wording import Wording

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.beliefs import HandBeliefs

MATTERS = 0.03  # A clue that moves the chance less is gathered with others. Sampling alone can do that much.
MOST_SINGLED_OUT = 4  # steps between the blind count and the last
LATEST = 60  # Only so many moves are searched for them, so that a long game is no slower than a short one.


@dataclass(frozen=True)
class Step:
    words: str
    chance: float  # after this step
    exact: bool
    move: int | None = None  # the number of the move that gave the clue, unless the step gathers several
    heeds: tuple[int, ...] = ()  # the moves from which this step is the first to draw conclusions


@lru_cache(maxsize=16)
def steps(beliefs: "HandBeliefs", seat: int, cards: Hand, names: tuple[str, ...]) -> tuple[Step, ...]:
    say, belief = Wording(beliefs.view, seat, cards, names), beliefs.holds_any(seat, cards)
    if seat == beliefs.view.seat:
        return (Step(say.own_hand(), belief, True),)
    blind = beliefs.blind_count(seat, cards)
    if abs(belief - blind) < 1e-12:
        return (Step(say.blind(), belief, True),)
    return (Step(say.blind(), blind, True), *_clues(beliefs, say, blind, belief))


def _clues(beliefs: "HandBeliefs", say: Wording, chance: float, belief: float) -> Iterator[Step]:
    left = {move for grid in beliefs.grids for move, _, _ in grid.clues}

    def after(moves: Collection[int]) -> tuple[float, "HandBeliefs"]:
        partly = beliefs.ignoring(rest) if (rest := left.difference(moves)) else beliefs
        return partly.holds_any(say.seat, say.cards), partly

    now, so_far = after(())
    room = MOST_SINGLED_OUT
    if say.reshuffled and not say.old_pile.issuperset(say.unseen):  # Otherwise all cards are alike again.
        yield Step(say.reshuffle(now > chance), now, so_far.exact, say.reshuffled)
        chance, room = now, room - 1
    while room and (move := _strongest(so_far, say, left)):
        now, so_far = after([move])
        if abs(now - chance) < MATTERS:
            break
        yield Step(say.clue(move, now > chance, so_far.exact), now, so_far.exact, move, (move,))
        chance, left, room = now, left - {move}, room - 1
    own = sorted(move for move in left if say.moves[move].seat == say.seat)
    if 0 < len(own) < len(left) and room:
        now, so_far = after(own)
        if abs(now - chance) >= MATTERS:
            yield _gathered(say, own, chance, now, so_far.exact)
            chance, left = now, left.difference(own)
    if left or chance != belief:
        yield _gathered(say, sorted(left), chance, belief, beliefs.exact)


def _gathered(say: Wording, moves: Sequence[int], before: float, now: float, exact: bool) -> Step:
    if len(moves) == 1 and abs(now - before) >= MATTERS:
        return Step(say.clue(moves[0], now > before, exact), now, exact, moves[0], tuple(moves))
    return Step(
        say.gathered(moves, now > before, abs(now - before) >= MATTERS), now, exact, None, tuple(moves)
    )


def _strongest(beliefs: "HandBeliefs", say: Wording, left: Collection[int]) -> int | None:
    """By a quick estimate, the move whose clue changes the chance most. Of equals, the latest."""
    moves = [-1, *sorted(left, reverse=True)[:LATEST]]  # No move has the first number, so it adds no clue.
    held = np.sum([shares.roughly_held(say.seat, moves) for shares in beliefs.shares], 0)
    none = (1 - held[:, [card.order for card in say.wanted]]).prod(1)
    change = abs(none - none[0]).round(6)
    return moves[int(change.argmax())] if change.max() > MATTERS / 2 else None
