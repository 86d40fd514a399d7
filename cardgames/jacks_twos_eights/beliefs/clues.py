"""Reading a view's history: when cards were taken unseen, where they came from, and what each move shows."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from cardgames.engine.cards import DECK, Card, Hand
from cardgames.engine.events import Dealt, Event
from cardgames.engine.moves import Move
from cardgames.jacks_twos_eights import events
from cardgames.jacks_twos_eights.fast.bits import Sets, bits
from cardgames.jacks_twos_eights.fast.effects import effects_of
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView


class Clue(NamedTuple):
    """What a seat did when it had a choice, or might have had one. Sets of cards are bits."""

    move: int  # its number in the view's log
    seat: int
    allowed: int  # the cards that could be laid
    lay: Move | None  # None if it laid nothing
    may_pass: bool  # whether the rules let it lay nothing although it could lay
    of_the_drawn_card: bool = False  # Only the card just taken was in question.
    call_is_due: bool = False


class Take(NamedTuple):
    """A seat took unseen cards from one shuffle."""

    time: int  # its place among the steps
    seat: int
    cards: int  # how many


class Change(NamedTuple):
    """Cards that the viewer saw come into a hand, or leave it."""

    seat: int
    cards: int


@dataclass
class Shuffle:
    """The deck, or a pile that became the stock. Cards that the viewer saw being taken are left out."""

    time: int
    hidden: int
    in_stock: int
    takes: list[Take] = field(default_factory=list)
    shown: dict[Card, tuple[int, int]] = field(default_factory=dict)  # in which hand, and when


class Story:
    def __init__(self, view: JacksTwosEightsView) -> None:
        self.view, self.effects = view, effects_of(view.game)
        self.steps: list[Clue | Take | Change] = []
        self.shuffles: list[Shuffle] = []
        self._move, self._sizes = 0, [0] * view.game.players
        self._only = 0  # the only cards that may be laid, during a penalty or after a draw
        self._read(tuple(view.history))
        # Older shuffles have no card left to find, so older clues say nothing about where the cards are.
        self.since = next((one.time for one in self.shuffles if one.hidden), len(self.steps))
        self.hands_then = self._hands_at(self.since)
        self.clues = {
            time: step
            for time, step in enumerate(self.steps)
            if isinstance(step, Clue) and step.seat != view.seat and time > self.since
        }

    def _hands_at(self, time: int) -> Sets:
        """Right only if every card of the shuffles before that time has been seen by now."""
        hands = [0] * self.view.game.players
        for shuffle in self.shuffles:
            for card, (seat, _) in shuffle.shown.items() if shuffle.time < time else ():
                hands[seat] ^= 1 << card.order
        for step in self.steps[:time]:
            if isinstance(step, Change):
                hands[step.seat] ^= step.cards
        return np.array(hands, np.uint64)

    def _read(self, history: tuple[Event, ...]) -> None:
        start = next(event for event in history if isinstance(event, events.TurnedUp))
        self._shuffle(bits(DECK) ^ bits(start.pile))
        for dealt in history[: self.view.game.players]:
            assert isinstance(dealt, Dealt)
            self._take(dealt.seat, dealt.count, dealt.cards)
        self._only = self.effects.answers if start.penalty else 0
        for event, following in zip_longest(history, history[1:]):
            self._move += event.is_move
            match event:
                case events.Reshuffled(cards):
                    self._shuffle(bits(cards))
                case events.Laid():
                    self._lay(event)
                case events.Drew():
                    self._draw(event, following)
                case events.PickedUp(seat, count, cards):
                    self.steps.append(Clue(self._move, seat, self.effects.answers, None, may_pass=True))
                    self._take(seat, count, cards)
                    self._only = 0
                case events.Fined(seat, count, cards):
                    self._take(seat, count, cards)
        if self.view.seat is not None:  # In an imagined game, a seat may not remember getting its own cards.
            self._show(self.view.seat, self.view.hand)

    def _lay(self, laid: events.Laid) -> None:
        cards = laid.move.cards
        allowed = self._only or self.effects.fitting(laid.onto, laid.suit)
        may_pass = bool(self._only) or self.view.game.draw_by_choice
        self._show(laid.seat, cards)
        self._sizes[laid.seat] -= len(cards)
        one_left = self._sizes[laid.seat] == 1
        self.steps.append(Clue(self._move, laid.seat, allowed, laid.move, may_pass, call_is_due=one_left))
        self.steps.append(Change(laid.seat, bits(cards)))
        self._only = self.effects.answers if self.effects.penalties[cards[-1].order] else 0

    def _draw(self, drew: events.Drew, following: Event | None) -> None:
        seat, fitting = drew.seat, self.effects.fitting(drew.onto, drew.suit)
        self.steps.append(Clue(self._move, seat, fitting, None, self.view.game.draw_by_choice))
        if isinstance(following, events.Laid) and following.seat == seat:
            self._take(seat, drew.count, following.move.cards)
            self._only = bits(following.move.cards)
        elif drew.count:
            self._take(seat, drew.count, drew.cards)
            if following is None and self.view.turn == seat:  # The turn has not passed, so the card fits.
                ruled_out, may_pass = bits(DECK) ^ fitting, False
            else:
                ruled_out, may_pass = fitting, True
            self.steps.append(Clue(self._move, seat, ruled_out, None, may_pass, of_the_drawn_card=True))

    def _shuffle(self, cards: int) -> None:
        self.shuffles.append(Shuffle(len(self.steps), cards, cards.bit_count()))
        self._unsettled = [shuffle for shuffle in self.shuffles if shuffle.hidden]

    def _take(self, seat: int, count: int, cards: Hand | None) -> None:
        """The rest of the old stock comes before a pile that was just shuffled in."""
        self._sizes[seat] += count
        if cards is not None:
            self.steps.append(Change(seat, bits(cards)))
        for shuffle in self.shuffles[-2:]:
            if cards is not None:
                seen = shuffle.hidden & bits(cards)
                shuffle.hidden ^= seen
                shuffle.in_stock -= seen.bit_count()
            elif some := min(count, shuffle.in_stock):
                shuffle.takes.append(Take(len(self.steps), seat, some))
                self.steps.append(shuffle.takes[-1])
                shuffle.in_stock -= some
                count -= some

    def _show(self, seat: int, cards: Hand) -> None:
        for card in cards:
            for shuffle in self._unsettled:
                if shuffle.hidden >> card.order & 1:
                    shuffle.hidden ^= 1 << card.order
                    shuffle.shown[card] = seat, len(self.steps)
                    break
