"""What a seat can work out in Jacks, Twos and Eights, in sentences that can be checked by counting."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cardgames.engine.cards import Hand, Suit
from cardgames.engine.reasons import Chance, Reason
from cardgames.engine.rounding import half_up
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in
from cardgames.jacks_twos_eights.fast.bits import of_kind

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.beliefs import HandBeliefs

PROBABLY_NOT = 0.35


def deductions(beliefs: "HandBeliefs", names: Sequence[str]) -> Iterator[str]:
    view, unseen = beliefs.view, len(beliefs.unseen)
    hands = "hands" if view.seat is None else "other hands" if view.game.players > 2 else "the other hand"
    stock = view.stock_size
    yield f"Out of sight: {count(unseen, 'card')}, {unseen - stock} in {hands} and {stock} in the stock."
    for name, cards in kinds_in(view.game).items():
        if cards not in map(of_kind, Suit):
            yield _still_out(beliefs, name, cards)
    for seat in range(view.game.players):
        for suit in Suit:
            if seat != view.seat and (line := short_of(beliefs, seat, suit, names[seat])):
                yield line


def _still_out(beliefs: "HandBeliefs", name: str, cards: Hand) -> str:
    unseen = sum(card in beliefs.unseen for card in cards)
    if not unseen:
        return f"All {len(cards)} {name} are in sight, so no hidden hand has one."
    return f"{unseen} of the {len(cards)} {name} {'is' if unseen == 1 else 'are'} out of sight."


def short_of(beliefs: "HandBeliefs", seat: int, suit: Suit, name: str) -> str | None:
    """What a player's draws say about a suit, if they say that the player lacks it."""
    view = beliefs.view
    draws = beliefs.draws[seat, suit]
    chance = beliefs.holds_any(seat, suit) if draws and view.hand_sizes[seat] else 1
    if chance > PROBABLY_NOT or not set(of_kind(suit)).intersection(beliefs.unseen):
        return None
    times = {1: "once", 2: "twice"}.get(draws, f"{draws} times")
    if not chance:
        return f"{name} drew on {suit.word}s {times}, and cannot have one now."
    odds = f"1 chance in {half_up(1 / chance)}" if chance >= 0.01 else "under 1 chance in 100"
    of_one = Chance(f"{odds} of a {suit.word}", topic=f"{seat},{suit.word}s")
    return Reason(f"{name} drew on {suit.word}s {times}, so {name} probably has none: ", of_one, ".")
