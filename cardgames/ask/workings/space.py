"""A question as its working sees it: the draws that matter, and what each can be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb
from typing import Any, NamedTuple, Self

from cardgames.ask.counting import hands_of
from cardgames.ask.events import Event, Seen
from cardgames.ask.pools import Kind, Pool, Thing
from cardgames.ask.question import Question
from cardgames.ask.readings import Count, OfPart, Part, lots
from cardgames.ask.steps import Step, Term, divided, number
from cardgames.display.diagrams import Mark
from cardgames.engine.cards import Card
from cardgames.engine.words import listing

MOST_CASES = 3_000  # to look through, for the few that will be shown


class Draw(NamedTuple):
    pool: Pool
    place: int


class Lot(NamedTuple):
    """Things that the question does not tell apart."""

    things: Sequence[Thing]
    kind: Kind

    @property
    def size(self) -> int:
        return len(self.things)


@dataclass(frozen=True)
class Space:
    question: Question
    things: Mapping[Pool, Sequence[Thing]]  # that can still be drawn

    @classmethod
    def of(cls, question: Question) -> Self:
        return cls(question, {pool: pool.things for pool in question.by_source if isinstance(pool, Pool)})

    @cached_property
    def readings(self) -> list[OfPart]:
        return [one for one in self.question.readings if isinstance(one, OfPart)]

    @cached_property
    def draws(self) -> list[Draw]:
        return sorted(_draws_of(self.readings), key=lambda draw: (self._order(draw.pool), draw.place))

    @property
    def pool(self) -> Pool | None:
        """If there is only one."""
        return self.draws[0].pool if self.draws[0].pool is self.draws[-1].pool else None

    @property
    def has_condition(self) -> bool:
        return self.question.given is not None

    def mark(self, things: Iterable[Thing]) -> Mark:
        return self.question.mark(self.seen(things))

    def seen(self, things: Iterable[Thing]) -> Seen:
        """The readings of the outcome in which the draws give these things."""
        outcomes = defaultdict[Pool, dict[int, Thing]](dict)
        for (pool, place), thing in zip(self.draws, things, strict=True):
            outcomes[pool][place] = thing
        return {one: one.read(outcomes[one.source]) for one in self.readings}

    def lots(self, pool: Pool) -> list[Lot]:
        """Those that the question names come first."""
        readings = [one for one in self.readings if one.source is pool]
        found = lots(self.things[pool], readings)
        kinds = list(dict.fromkeys(one.kind for one in readings if isinstance(one, Count)))
        if not all(isinstance(one, Count) for one in readings):
            return [Lot(things, _by_value(pool, things)) for things in found]
        found.sort(key=lambda things: [things[0] not in kind.things for kind in kinds])
        return [Lot(things, _by_kinds(pool, things, kinds)) for things in found]

    def name_of(self, pool: Pool, hand: Sequence[int]) -> str:
        """Some places, by the name that the question has for them, if it has one."""
        for reading in self.readings:
            if reading.source is pool and sorted(reading.part.places) == list(hand):
                return str(reading.part)
        places = range(hand[0], hand[-1] + 1)
        if len(places) == len(hand):
            return str(Part(pool, places))
        if len(rest := sorted(set(range(pool.draws)) - set(hand))) < len(hand):
            return f"all but {self.name_of(pool, rest)}"
        return f"{pool.nouns} {listing(place + 1 for place in hand)}"

    def names_of(self, draws: Iterable[Draw]) -> list[str]:
        return [self.name_of(pool, [place]) for pool, place in draws]

    def _order(self, pool: Pool) -> int:
        return list(self.things).index(pool)


def counting_up(question: Question, marks: Mapping[Mark, int]) -> tuple[list[Step], Term]:
    """The end of any working that has counted equally likely outcomes."""
    lit, left = number(marks["lit"]), number(marks["lit"] + marks[""])
    steps = [Step(f"Count those where {question.event}. Favorable:", lit.text, mark="lit")]
    if question.given is not None:
        steps.insert(0, Step(f"Keep only those where {question.given}. Left:", left.text))
    return steps, divided(lit, left)


def looks_back(space: Space) -> bool:
    """Whether the condition is about a draw that depends on those of the event, and comes after one."""
    event, given = space.question.event, space.question.given
    first = min(draw.place for draw in _draws_of(event.readings()))
    known = () if given is None else _draws_of(given.readings())
    return any(draw.place > first and not draw.pool.replace for draw in known)


def what_is_left(space: Space) -> tuple[Step, Space] | None:
    """Where the condition is about other draws than the event, all that it can do is take things away."""
    event, given, pool = space.question.event, space.question.given, space.pool
    if given is None or _draws_of(given.readings()) & _draws_of(event.readings()):
        return None
    plain = Question(event)
    if all(draw.pool.replace for draw in _draws_of(given.readings())):
        words = f"We know that {given}. But these draws are independent, so that changes nothing."
        return Step(words), Space(plain, space.things)
    if pool is None or (gone := _taken_by(given, space, pool)) is None:
        return None
    left = [lot._replace(things=lot.things[gone[place] :]) for place, lot in enumerate(space.lots(pool))]
    things = [thing for lot in left for thing in lot.things]
    held = listing(lot.kind.counted(lot.size) for lot in left)
    words = f"We know that {given}. That leaves {pool.counted(len(things))}: {held}."
    return Step(words), Space(plain, {pool: things})


def _taken_by(given: Event, space: Space, pool: Pool) -> Counter[int] | None:
    """How many of each lot are gone, if the condition allows only one answer to that."""
    known, all_lots = Space(Question(given), space.things), space.lots(pool)
    size = len(known.draws)
    if len(hands_of(known.readings)) > 1 or comb(len(all_lots) + size - 1, size) > MOST_CASES:
        return None
    if not all(isinstance(one, Count) for one in space.readings):
        return None
    possible = [
        taken
        for taken in map(Counter, combinations_with_replacement(range(len(all_lots)), size))
        if all(many <= all_lots[place].size for place, many in taken.items())
        and known.mark(all_lots[place].things[0] for place in taken.elements()) == "lit"
    ]
    return possible[0] if len(possible) == 1 else None


def _draws_of(readings: Iterable[Any]) -> set[Draw]:
    return {Draw(one.source, place) for one in readings for place in one.part.places}


def _by_value(pool: Pool, things: Sequence[Thing]) -> Kind:
    first = things[0]
    if not isinstance(first, Card) or len(set(things)) == 1:
        return Kind(frozenset(things), pool.label(first), pool.label(first))
    whole_rank = len(things) == sum(thing.rank is first.rank for thing in pool.things)
    name = str(first.rank) if whole_rank else "/".join(map(pool.label, things))
    return Kind(frozenset(things), name, name)


def _by_kinds(pool: Pool, things: Sequence[Thing], kinds: Sequence[Kind]) -> Kind:
    """Such as "jack", "other two" or "other"."""
    if len(set(things)) == 1:
        return pool.kind(things[0])
    inside = [kind for kind in kinds if things[0] in kind.things]
    if not inside:
        return Kind(frozenset(things), "other", "others")
    smallest = min(inside, key=lambda kind: len(kind.things))
    inside = [smallest, *(kind for kind in inside if not smallest.things <= kind.things)]
    shared = frozenset(pool.things).intersection(*(kind.things for kind in inside))
    other = "other " if shared - set(things) else ""
    one, many = (" & ".join(names) for names in zip(*((kind.one, kind.many) for kind in inside), strict=True))
    return Kind(frozenset(things), other + one, other + many)
