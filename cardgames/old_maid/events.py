"""What can happen in Old Maid, and who sees it."""

from dataclasses import dataclass

from cardgames.engine.cards import Card, Hand
from cardgames.engine.events import Event

Pair = tuple[Card, Card]


@dataclass(frozen=True)
class Took(Event):
    """Everyone sees which place of the fan was taken. Only the two players see the card."""

    is_move = True
    seat: int
    giver: int
    place: int
    fan_size: int
    card: Card | None

    def witnesses(self) -> tuple[int, ...]:
        return self.seat, self.giver

    def for_the_others(self) -> Event:
        return self.but(card=None)


@dataclass(frozen=True)
class Arranged(Event):
    """Nobody else sees that the fan was arranged at all."""

    is_move = True
    seat: int
    cards: Hand

    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def for_the_others(self) -> None:
        return None


@dataclass(frozen=True)
class Paired(Event):
    seat: int | None  # None for the pairs that a chosen position starts with
    pairs: tuple[Pair, ...]


@dataclass(frozen=True)
class Flinched(Event):
    seat: int


@dataclass(frozen=True)
class WentOut(Event):
    seat: int
