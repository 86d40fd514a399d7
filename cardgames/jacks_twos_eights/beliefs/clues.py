"""Reading a view's history for the clues to the hidden cards."""

from itertools import zip_longest
from typing import Protocol

from cardgames.engine.cards import Hand
from cardgames.engine.events import Dealt
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights import events
from cardgames.jacks_twos_eights.fast.bits import TWOS, bits
from cardgames.jacks_twos_eights.fast.tables import FITS, as_if
from cardgames.jacks_twos_eights.laying import TWO
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

# How often a player is taken to hold back a card that could be laid: by keeping a drawn card, picking up
# with a two in hand, or drawing by choice. It is not 0, so that nothing that the rules allow is ruled out.
HOLDS_BACK = 1 / 20


class Notes(Protocol):
    """A way to keep track of the hidden cards. Sets of cards come as bits."""

    move: int  # the number of the move that is being noted

    def shuffled_in(self, cards: int) -> None:
        """These cards go under the stock, in an order that nobody knows."""

    def took(self, seat: int, count: int, cards: Hand | None, unlikely: int = 0, chance: float = 1) -> None:
        """A seat took cards. With an `unlikely` one, what happened next had only that chance."""

    def laid_none(self, seat: int, allowed: int, chance: float) -> None:
        """A seat laid nothing, which has only that chance for someone who holds an allowed card."""

    def laid(self, seat: int, move: Move, allowed: int) -> None:
        """A seat chose a move, among its cards that were allowed."""

    def holds(self, seat: int, hand: Hand) -> None:
        """This is a seat's whole hand."""


def follow(view: JacksTwosEightsView, notes: Notes) -> None:
    """Go through the history, and note each clue."""
    history = tuple(view.history)
    start = next(event for event in history if isinstance(event, events.TurnedUp))
    notes.shuffled_in(bits(view.game.deck) ^ bits(start.pile))
    for dealt in sorted((e for e in history if isinstance(e, Dealt)), key=lambda e: e.cards is None):
        notes.took(dealt.seat, dealt.count, dealt.cards)
    only = int(TWOS) if start.penalty else 0  # the only cards allowed, during a penalty or after a draw
    for event, following in zip_longest(history, history[1:]):
        notes.move += event.is_move
        match event:
            case events.Reshuffled(cards):
                notes.shuffled_in(bits(cards))
            case events.Laid(seat, move, onto, suit):
                notes.laid(seat, move, only or int(FITS[as_if(onto.order, suit)]))
                only = int(TWOS) if move.cards[-1].rank is TWO else 0
            case events.Drew(seat, count, cards, onto, suit):
                fits = int(FITS[as_if(onto.order, suit)])
                notes.laid_none(seat, fits, HOLDS_BACK if view.game.draw_by_choice else 0)
                if isinstance(following, events.Laid) and following.seat == seat:
                    notes.took(seat, count, following.move.cards)
                    only = bits(following.move.cards)
                elif following is None and view.turn == seat:  # The turn has not passed, so the card fits.
                    notes.took(seat, count, cards, bits(view.game.deck) ^ fits, 0)
                else:
                    notes.took(seat, count, cards, fits, HOLDS_BACK)
            case events.PickedUp(seat, count, cards):
                notes.laid_none(seat, int(TWOS), HOLDS_BACK)
                notes.took(seat, count, cards)
                only = 0
            case events.Fined(seat, count, cards):
                notes.took(seat, count, cards)
    if view.seat is not None:
        notes.holds(view.seat, view.hand)
