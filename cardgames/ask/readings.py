"""What can be read off an outcome: a count, a total, the largest group alike and so on."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from operator import add
from typing import Any, ClassVar

from cardgames.ask.pools import Kind, Pool, Source, Thing, without_numpy
from cardgames.engine.words import quoted

SOME = (("at least ", 1), ("more than ", 0), ("not ", 0))
NONE = (("less than ", 1), ("at most ", 0), ("", 0))
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Reading:
    is_number = True

    @property
    @abstractmethod
    def source(self) -> Source: ...

    @abstractmethod
    def read(self, outcome: Any) -> Any: ...

    def says(self, relation: str, value: object) -> str:
        """A clause, such as "the total is at least 8"."""
        return f"{self} is {relation}{value}"

    def check(self, value: object) -> None:
        """Refuse to be compared with what can only be a slip."""


@dataclass(frozen=True)
class Part:
    """Some of a pool's draws."""

    pool: Pool
    places: range
    name: str = field(default="", compare=False)

    @property
    def is_whole(self) -> bool:
        return len(self.places) == self.pool.draws

    @property
    def goes_without_saying(self) -> bool:
        return self.is_whole and not self.name

    def __str__(self) -> str:
        pool, size = self.pool, len(self.places)
        first, last = min(self.places), max(self.places)
        if self.name:
            return self.name
        if self.is_whole:
            return pool.the_only_one if size == 1 else f"the {pool.nouns}"
        if size == 1:
            return f"the {ORDINALS[first]} {pool.noun}" if first < 10 else f"{pool.noun} {first + 1}"
        if last - first >= size:
            return f"{pool.nouns} {', '.join(str(place + 1) for place in self.places)}"
        if first == 0 or last == pool.draws - 1:
            return f"the {'last' if first else 'first'} {pool.counted(size)}"
        return f"{pool.nouns} {first + 1} to {last + 1}"


@dataclass(frozen=True)
class OfPart(Reading):
    part: Part

    name: ClassVar[str]
    join: ClassVar[Any] = add  # gives the reading of two lots together, if they share no value
    only_grows: ClassVar[bool] = False  # as more things are added

    @property
    def source(self) -> Pool:
        return self.part.pool

    @abstractmethod
    def of(self, things: Sequence[Thing]) -> Any: ...

    def sees(self, things: Sequence[Thing]) -> Iterable[Any]:
        """Of each thing, all that matters."""
        return map(self.source.value, things)

    def read(self, outcome: Any) -> Any:
        return self.of([outcome[place] for place in self.part.places])

    def _where(self) -> str:
        return "" if self.part.goes_without_saying else f" in {self.part}"

    def __str__(self) -> str:
        return self.name if self.part.goes_without_saying else f"{self.name} of {self.part}"


@dataclass(frozen=True)
class Count(OfPart):
    kind: Kind

    only_grows = True

    def of(self, things: Sequence[Thing]) -> int:
        return sum(self.sees(things))

    def sees(self, things: Sequence[Thing]) -> Iterable[bool]:
        return map(self.kind.things.__contains__, things)

    def says(self, relation: str, value: object) -> str:
        some, none = (relation, value) in SOME, (relation, value) in NONE
        kind, is_one = self.kind, len(self.part.places) == 1
        if is_one and (some or none):
            return f"{self.part} is {'not ' * none}{kind.article}{kind.one}"
        if kind.article == "the " and (some or none):
            return f"the {kind.one} is {'not ' * none}among {self.part}"
        if kind.article == "the ":
            return super().says(relation, value)
        if none and kind.one == kind.many:  # a color, or the like
            return f"none of {self.part} is {kind.one}"
        return _there_are(relation, value, kind.one, kind.many) + self._where()

    def __str__(self) -> str:
        return f"the number of {self.kind.many}{self._where()}"


class BySize(OfPart):
    """It needs things that are numbers. For one thing alone, each of these is that number."""

    def __str__(self) -> str:
        return str(self.part) if len(self.part.places) == 1 else super().__str__()


class Total(BySize):
    name = "the total"

    def of(self, things: Sequence[Thing]) -> Any:
        return sum(self.sees(things))


class Highest(BySize):
    name, join = "the highest", max

    def of(self, things: Sequence[Thing]) -> Any:
        return max(self.sees(things), default=-inf)


class Lowest(BySize):
    name, join = "the lowest", min

    def of(self, things: Sequence[Thing]) -> Any:
        return min(self.sees(things), default=inf)


class ByLikeness(OfPart):
    """It asks only which things are alike, and not what they are."""

    only_grows = True

    def _groups(self, things: Sequence[Thing]) -> Iterable[int]:
        return Counter(self.sees(things)).values()

    def __str__(self) -> str:
        return self.name + self._where()


class MostAlike(ByLikeness):
    name, join = "the largest group alike", max

    def of(self, things: Sequence[Thing]) -> int:
        return max(self._groups(things), default=0)

    def says(self, relation: str, value: object) -> str:
        if value == len(self.part.places) > 1 and relation in ("", "at least ", "not ", "less than "):
            are = "are" if relation in ("", "at least ") else "are not"
            return f"{self.part} {are} {'all ' * (value != 2)}alike"
        if relation == "at least " and value != 1:
            return f"at least {value} of {self.part} are alike"
        if (relation, value) in (("less than ", 2), ("at most ", 1), ("", 1)):
            return f"no two of {self.part} are alike"
        return super().says(relation, value)


class Different(ByLikeness):
    name = "the number of different values"

    def of(self, things: Sequence[Thing]) -> int:
        return len(set(self.sees(things)))


class Pairs(ByLikeness):
    name = "the number of pairs"

    def of(self, things: Sequence[Thing]) -> int:
        return sum(size // 2 for size in self._groups(things))

    def says(self, relation: str, value: object) -> str:
        return _there_are(relation, value, "pair", "pairs") + self._where()


@dataclass(frozen=True)
class Measure(OfPart):
    """Anyone's own function. Nothing is known about it, so it has to see each outcome."""

    function: Callable[[Any], Any]

    is_number = False

    def of(self, things: Sequence[Thing]) -> Any:
        return measured(self.function, tuple(things))

    def sees(self, things: Sequence[Thing]) -> Iterable[Thing]:
        return things

    def __str__(self) -> str:
        return name_of(self.function) + ("" if self.part.goes_without_saying else f" of {self.part}")


def _there_are(relation: str, value: object, one: str, many: str) -> str:
    if (relation, value) in NONE:
        return f"there are no {many}"
    if (relation, value) in SOME:
        return f"there is at least one {one}"
    if relation in ("", "not "):
        relation += "exactly "
    if value == 1:
        return f"there is {relation}one {one}"
    return f"there are {relation.replace('less', 'fewer')}{value} {many}"


def measured(function: Callable[[Any], Any], outcome: object) -> Any:
    return a_value(function(outcome))


def a_value(value: object) -> Any:
    """One that results can be sorted by."""
    try:
        hash(value := without_numpy(value))
    except TypeError:
        raise ValueError(f"A value must be a number, a word or a tuple, not {quoted(value)}.") from None
    return value


def name_of(function: object) -> str:
    name = getattr(function, "__name__", "")
    return f"“{name.replace('_', ' ')}”" if name.isidentifier() else "your measure"


def lots(things: Sequence[Thing], readings: Sequence[OfPart]) -> list[list[Thing]]:
    """Things that no reading tells apart are one lot. To "at least 3 jacks", a deck has two lots."""
    found = defaultdict[Hashable, list[Thing]](list)
    looks = zip(*(one.sees(things) for one in readings), strict=True)
    for thing, look in zip(things, looks, strict=True):
        found[look].append(thing)
    return list(found.values())
