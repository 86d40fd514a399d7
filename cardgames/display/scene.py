"""What one onlooker sees of a moment in a game. The table is drawn from this and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardgames.display.look import Look, look_of
from cardgames.display.voice import Voice
from cardgames.engine.cards import Hand, in_order
from cardgames.engine.events import Event
from cardgames.engine.game import State, View
from cardgames.engine.words import LETTERS


class Bar(NamedTuple):
    """A bar under a player: how full it is, from 0 to 1, and its label."""

    share: float
    label: str
    topic: str = ""  # of the working that a click on it opens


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
        return look_of(self.view.game, self.names)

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
