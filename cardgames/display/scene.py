"""What one onlooker sees of a moment in a game. The table is drawn from this and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardgames.display.look import Look, look_of
from cardgames.display.voice import Voice
from cardgames.engine.bot import Bot
from cardgames.engine.cards import Hand, in_order
from cardgames.engine.events import Event
from cardgames.engine.game import State, View
from cardgames.engine.playing import bot_move
from cardgames.engine.words import LETTERS


class Bar(NamedTuple):
    """A bar under a player: how full it is, from 0 to 1, and its label."""

    share: float
    label: str


@dataclass(frozen=True)
class Scene:
    view: View
    state: State | None = None  # Only when all cards are face up, as they are at the end.
    names: Sequence[str] = LETTERS
    notes: Mapping[int, str] = field(default_factory=dict)
    bars: Mapping[int, Bar] = field(default_factory=dict)
    you: bool = True  # The view's seat is spoken to.
    in_match: bool = False

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.view.seat if self.you else None, self.names, self.in_match)

    @cached_property
    def look(self) -> Look:
        return look_of(self.view.game)

    @cached_property
    def latest(self) -> list[Event]:
        """The last move and what followed from it. Before the first move, the start."""
        events = []
        for event in reversed((self.state or self.view).history):
            events.append(event)
            if event.is_move:
                break
        return events[::-1]

    def hand(self, seat: int) -> Hand | None:
        """A seat's cards from left to right, or None if they are hidden."""
        if self.state:
            hand = self.state.hands[seat]
            return hand if seat == self.state.arranger else in_order(hand)
        return self.look.hand_in_sight(self, seat)


def mover(state: State) -> int:
    """The seat that made the last move. A fan is arranged out of turn."""
    assert state.previous
    seat = state.previous.arranger if state.was_arranged else state.previous.turn
    assert seat is not None
    return seat


def run_bots(state: State, bots: Sequence[Bot | None], seat: int | None, face_up: bool = False) -> State:
    """Let the bots play on to the next step that a seat can see. A person's seat has None for a bot."""
    while move := bot_move(state, bots):
        state = state.play(move)
        if face_up or not state.is_secret_from(seat):
            break
    return ready(state, bots)


def ready(state: State, bots: Sequence[Bot | None]) -> State:
    """On a person's turn, a bot that holds the fan arranges it first, unseen and without a click."""
    if state.turn is not None and bots[state.turn] is None and (move := bot_move(state, bots)):
        return state.play(move)
    return state
