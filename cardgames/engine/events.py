"""What happens at the table, and who gets to see it. Hidden cards are filtered here and nowhere else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any, ClassVar, overload

from cardgames.engine.cards import Hand
from cardgames.engine.frozen import Frozen


@dataclass(frozen=True)
class Event(Frozen):
    """Everyone sees an event whole, unless it names witnesses and says what is left for the others."""

    is_move: ClassVar[bool] = False  # Each move starts with one such event; the rest follow from it.

    def witnesses(self) -> tuple[int, ...]:
        return ()

    def for_the_others(self) -> "Event | None":
        return self


@dataclass(frozen=True)
class Dealt(Event):
    seat: int
    count: int
    cards: Hand | None
    chosen: bool = False  # The position was set up, not dealt from a shuffled deck.

    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def for_the_others(self) -> Event:
        return self.but(cards=None)


@dataclass(frozen=True)
class Ended(Event):
    winners: tuple[int, ...]
    losers: tuple[int, ...]


# A trail is its last event and the trail before that, so each state shares its past with the one before.
Trail = tuple["Trail", Event] | None
Trails = tuple[Trail, ...]  # One for each seat, then these two:
SPECTATOR, FACE_UP = -2, -1


def tell(trails: Trails, event: Event) -> Trails:
    """Add an event to each trail, as that trail's owner sees it."""
    public = event.for_the_others()
    if public is event:
        return tuple(zip(trails, repeat(event)))
    told = list(zip(trails, repeat(public)) if public else trails)
    for witness in (*event.witnesses(), FACE_UP):
        told[witness] = (trails[witness], event)
    return tuple(told)


def trail_of(events: Iterable[Event]) -> Trail:
    trail: Trail = None
    for event in events:
        trail = (trail, event)
    return trail


class History(Sequence[Event]):
    """Events from first to last. It reads like a tuple."""

    __slots__ = ("_events", "_trail")

    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._events: tuple[Event, ...] | None = None

    def __reversed__(self) -> Iterator[Event]:
        trail = self._trail
        while trail:
            trail, event = trail
            yield event

    def _unrolled(self) -> tuple[Event, ...]:
        if self._events is None:
            self._events = tuple(reversed(self))[::-1]
        return self._events

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        return self._unrolled()[index]

    def __iter__(self) -> Iterator[Event]:
        return iter(self._unrolled())

    def __len__(self) -> int:
        return len(self._unrolled())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | tuple) and self._unrolled() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._unrolled())

    def __repr__(self) -> str:
        return repr(self._unrolled())

    def __reduce__(self) -> tuple[Any, ...]:
        return _history_of, (self._unrolled(),)  # A long trail is nested too deeply for pickle.


def _history_of(events: Iterable[Event]) -> History:
    return History(trail_of(events))
