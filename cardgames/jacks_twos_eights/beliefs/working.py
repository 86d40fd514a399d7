"""How a chance comes about: the blind count, then the clues, the strongest first.

Every step is about the hand as it is now. It heeds the clues of the steps before it, and its own.
Small clues often lean the same way, so the step that gathers them can be the largest of all.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from typing import TYPE_CHECKING

import numpy as np

from cardgames.engine.cards import Hand
from cardgames.jacks_twos_eights.beliefs.wording import Fits, Wording
from cardgames.jacks_twos_eights.fast.bits import bits

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.beliefs import HandBeliefs

MATTERS = 0.03  # A clue that moves the chance less is gathered with others. Sampling alone can do that much.
MOST_SINGLED_OUT = 4  # steps between the blind count and the last


@dataclass(frozen=True)
class WorkingStep:
    words: str
    chance: float  # after this step
    exact: bool
    move: int | None = None  # the number of the move that gave the clue, unless the step gathers several
    heeds: tuple[int, ...] = ()  # the moves from which this step is the first to draw conclusions
    fits: Fits | None = None  # the chance of that one move, with such a card in the hand and without


@lru_cache(maxsize=16)
def steps(beliefs: "HandBeliefs", seat: int, cards: Hand, names: tuple[str, ...]) -> tuple[WorkingStep, ...]:
    say, belief = Wording(beliefs, seat, cards, names), beliefs.holds_any(seat, cards)
    if seat == beliefs.view.seat:
        return (WorkingStep(say.own_hand(), belief, True),)
    blind = beliefs.blind_count(seat, cards)
    if abs(belief - blind) < 1e-12:
        return (WorkingStep(say.blind(), belief, True),)
    return (WorkingStep(say.blind(), blind, True), *_clues(beliefs, say, blind))


def _clues(beliefs: "HandBeliefs", say: Wording, blind: float) -> Iterator[WorkingStep]:
    left = {clue.move for clue in beliefs.story.clues.values()}

    def heeding(moves: Collection[int]) -> "HandBeliefs":
        rest = left.difference(moves)
        return beliefs.ignoring(rest) if rest else beliefs

    so_far, room = heeding(()), MOST_SINGLED_OUT
    if not so_far.even:
        chance = so_far.holds_any(say.seat, say.cards)
        yield WorkingStep(say.reshuffle(up=chance > blind), chance, so_far.exact, say.reshuffled)
        room -= 1
    while room and left:
        move = _strongest(so_far, say)
        after = heeding([move])
        if not _matters(say, so_far, after):
            break
        yield _step(say, [move], so_far, after)
        so_far, left, room = after, left - {move}, room - 1
    own = {move for move in left if say.moves[move].seat == say.seat}
    if room and set() < own < left and _matters(say, so_far, after := heeding(own)):
        yield _step(say, own, so_far, after)
        so_far, left = after, left - own
    if left:
        yield _step(say, left, so_far, beliefs)


def _matters(say: Wording, before: "HandBeliefs", after: "HandBeliefs") -> bool:
    return abs(after.holds_any(say.seat, say.cards) - before.holds_any(say.seat, say.cards)) >= MATTERS


def _step(say: Wording, moves: Collection[int], before: "HandBeliefs", after: "HandBeliefs") -> WorkingStep:
    was, now = before.holds_any(say.seat, say.cards), after.holds_any(say.seat, say.cards)
    heeds, matters = tuple(sorted(moves)), _matters(say, before, after)
    if len(heeds) > 1 or not matters or was in (0, 1):
        return WorkingStep(say.gathered(heeds, now > was, matters), now, after.exact, None, heeds)
    # Of the games with such a card, and of those without, the share in which this move is made
    made = exp(after.layouts.log_total - before.layouts.log_total)
    with_one, without = made * now / was, made * (1 - now) / (1 - was)
    most = max(with_one, without, 1)  # Sampling can make a sure move look a little more than sure.
    fits = Fits(with_one / most, without / most)
    return WorkingStep(say.clue(heeds[0], fits), now, after.exact, heeds[0], heeds, fits)


def _strongest(beliefs: "HandBeliefs", say: Wording) -> int:
    """By a quick estimate, the ignored move whose clue changes the chance most. Of equals, the latest."""
    layouts = beliefs.layouts
    holding = layouts.hands[say.seat] & np.uint64(bits(say.cards)) != 0
    before = layouts.weights @ holding

    def change(move: int) -> float:
        weights = layouts.weights * layouts.fits[move]
        if not weights.any():  # Nothing in the sample explains it, so it says a great deal.
            return 1
        return round(abs(float(weights @ holding / weights.sum() - before)), 6)

    return max(reversed(layouts.fits), key=change)
