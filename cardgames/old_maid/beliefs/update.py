"""The last draw as a Bayes table: where the maid could have gone, and how well each case fits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from typing import TYPE_CHECKING

from cardgames.engine.cards import Card, in_order
from cardgames.engine.events import History, trail_of
from cardgames.engine.words import listing
from cardgames.old_maid.beliefs.evidence import Draw, draws_in
from cardgames.old_maid.events import Arranged, Took
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import called

if TYPE_CHECKING:
    from cardgames.old_maid.beliefs import OldMaidBeliefs

NEGLIGIBLE = 1e-3


@dataclass(frozen=True)
class Case:
    words: str
    had: int  # her seat before the draw
    has: int  # and after it
    before: float  # the chance of this case, once the place was chosen and before the card was seen
    fit: float  # the chance of what was seen, in this case
    after: float


@dataclass(frozen=True)
class Update:
    seen: str
    cases: tuple[Case, ...]  # those that were possible before the draw
    exact: bool


def last_draw(
    earlier: OldMaidBeliefs, now: OldMaidBeliefs, draw: Draw, maid: Card, names: Sequence[str]
) -> Update:
    """Bayes' rule says that before × fit = after × the chance of what was seen. That gives each fit."""
    giver, drawer, tells = draw.took.giver, draw.took.seat, now.view.game.tells
    moved, stayed = (giver, drawer), (drawer, drawer)

    before = {(seat, seat): chance for seat, chance in enumerate(earlier.where(maid))}
    before[moved] = earlier.chance_taken(maid, draw.took)
    kept = before[giver, giver] - before[moved]
    before[giver, giver] = 0 if isclose(before[giver, giver], before[moved]) else kept

    seen = earlier.chance_of(draw) or NEGLIGIBLE
    after = {(seat, seat): chance for seat, chance in enumerate(now.where(maid))}
    after[moved] = 0.0
    if draw.took.card == maid or (draw.unseen and not before[stayed]):
        after[moved] = after[stayed]
    elif draw.unseen:  # She never pairs, so when she moves, only the faces can fail to fit.
        after[moved] = min(after[stayed], before[moved] * draw.chances_of_faces(tells)[0] / seen)
    after[stayed] = 0 if isclose(after[stayed], after[moved]) else after[stayed] - after[moved]

    # Approximate beliefs can be at odds with those of a draw earlier, and still no fit may be over 1.
    seen = min(
        [seen, *(before[way] / after[way] for way in after if after[way] and before[way] > NEGLIGIBLE)]
    )
    before = {way: max(chance, after[way] * seen) for way, chance in before.items()}
    total, her = sum(before.values()), called(maid, now.view, names)

    def case(had: int, has: int) -> Case:
        words = f"{names[had]} {'kept' if had == giver else 'had'} {her}"
        if had != has:
            words = f"{names[has]} took {her} from {names[had]}"
        chance = before[had, has]
        return Case(words, had, has, chance / total, after[had, has] * seen / chance, after[had, has])

    cases = tuple(case(*way) for way in sorted(before) if before[way])
    return Update(_seen(draw, bool(tells), names), cases, earlier.exact and now.exact)


def by_hand_size(view: OldMaidView, maid: Card) -> list[float]:
    """Each seat's chance to hold her, for someone who remembers nothing and treats all hidden cards alike."""
    seats = range(view.game.players)
    if maid in view.hand:
        return [float(seat == view.seat) for seat in seats]
    hidden = [0 if seat == view.seat else view.hand_sizes[seat] for seat in seats]
    return [cards / sum(hidden) for cards in hidden]


def view_after(view: OldMaidView, draws: int) -> OldMaidView:
    """What the same seat had seen after so many draws, found by taking the later ones back."""
    seat, hand, sizes, pairs = view.seat, set(view.hand), list(view.hand_sizes), view.pairs
    undone = list(draws_in(view.history))[draws:]
    if not undone:
        return view
    for draw in reversed(undone):
        took = draw.took
        draw.take_back(sizes)
        pairs = pairs[:-1] if draw.pair else pairs
        if took.card and seat == took.giver:
            hand.add(took.card)
        elif took.card:
            hand = hand.union(draw.pair or ()) - {took.card}
        elif seat in (took.giver, took.seat):  # In an imagined state, a seat has no memory of its cards.
            seat = None
    starts = [place for place, event in enumerate(view.history) if isinstance(event, Took)]
    events = list(view.history[: starts[draws]])
    while isinstance(events[-1], Arranged):
        events.pop()
    return view.but(
        seat=seat,
        hand=() if seat is None else in_order(hand),
        hand_sizes=tuple(sizes),
        history=History(trail_of(events)),
        turn=undone[0].took.seat,
        giver=undone[0].took.giver,
        out=tuple(player for player in view.out if not sizes[player]),
        pairs=pairs,
    )


def _seen(draw: Draw, with_tells: bool, names: Sequence[str]) -> str:
    took = draw.took
    taken = f"{names[took.seat]} took {took.card.label if took.card else 'a card'} from {names[took.giver]}"
    if draw.pair:
        return f"{taken} and laid {listing(card.label for card in draw.pair)}."
    return f"{taken} and laid no pair." + (f" {draw.faces_in_words(names)}." if with_tells else "")
