"""What can happen in Jacks, Twos and Eights, and who sees it."""

from dataclasses import dataclass
from typing import Literal

from cardgames.engine.cards import Card, Hand, Suit
from cardgames.engine.events import Event
from cardgames.engine.moves import Move


@dataclass(frozen=True)
class TurnedUp(Event):
    """The start of the pile. Only a chosen position has more than one card in it, or a penalty."""

    pile: Hand
    suit: Suit
    penalty: int


@dataclass(frozen=True)
class Laid(Event):
    is_move = True
    seat: int
    move: Move
    onto: Card  # the top card before,
    suit: Suit  # and the suit that was in force


@dataclass(frozen=True)
class TookCards(Event):
    """Everyone sees how many cards a player takes from the stock. Only that player sees which."""

    seat: int
    count: int
    cards: Hand | None

    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def for_the_others(self) -> Event:
        return self.but(cards=None)


@dataclass(frozen=True)
class Drew(TookCards):
    """A draw instead of a lay."""

    is_move = True
    onto: Card  # the top card,
    suit: Suit  # and the suit in force


@dataclass(frozen=True)
class PickedUp(TookCards):
    """The cards owed to twos."""

    is_move = True
    penalty: int


@dataclass(frozen=True)
class Fined(TookCards):
    why: Literal["forgotten call", "last eight"]


@dataclass(frozen=True)
class Kept(Event):
    """The others cannot tell a card that was kept from one that did not fit."""

    is_move = True
    seat: int
    card: Card

    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def for_the_others(self) -> None:
        return None


@dataclass(frozen=True)
class Reshuffled(Event):
    """These cards of the pile go, shuffled, under what is left of the stock. It comes before the taking."""

    cards: Hand


@dataclass(frozen=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True)
class Attacked(Event):
    """This seat must pick up the penalty, or answer with a two."""

    seat: int
    penalty: int


@dataclass(frozen=True)
class Reversed(Event):
    direction: int  # from now on: 1 is clockwise, and -1 the other way round
