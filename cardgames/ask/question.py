"""A question as a whole: what it reads off which trials, and how each result comes out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from math import floor, isfinite, prod
from typing import Any, NamedTuple

from cardgames.ask.counting import MOST_LISTED, TooLong, Ways, ways_to
from cardgames.ask.events import Constant, Event, Quantity, Read, Seen
from cardgames.ask.pools import Pool, Source, Values
from cardgames.ask.readings import OfPart, Reading
from cardgames.display.diagrams import Mark
from cardgames.engine import checks
from cardgames.engine.chance import die, some_seed


class Run(NamedTuple):
    """A simulation."""

    results: list[Values]  # in the order of the tries, without games that did not finish
    tries: int
    seed: int
    unit: str


class Inquiry:
    """About an event or a quantity, perhaps with something given."""

    def __init__(self, about: Event | Quantity, given: Event | None = None) -> None:
        self.given = given
        self.by_source = defaultdict[Source, list[Reading]](list)
        for reading in dict.fromkeys([*about.readings(), *(() if given is None else given.readings())]):
            self.by_source[reading.source].append(reading)
        self.readings = [one for readings in self.by_source.values() for one in readings]
        if len(self.by_source) > 1:
            _check_apart(self.by_source)

    def seen(self, values: Values) -> Seen:
        return dict(zip(self.readings, values, strict=True))

    def allows(self, seen: Seen) -> bool:
        return self.given is None or self.given.holds(seen)

    @cached_property
    def ceilings(self) -> Mapping[Reading, int]:
        return {}

    @cached_property
    def ways(self) -> Ways | None:
        """To each result, or None if they cannot be counted in good time."""
        try:
            each = [self._ways_of(source) for source in self.by_source]
        except TooLong:
            return None
        if len(each) == 1:
            return each[0]
        if prod(map(len, each)) > MOST_LISTED:
            return None
        return {
            sum(results, ()): prod(ways[result] for ways, result in zip(each, results, strict=True))
            for results in product(*each)
        }

    def run(self, tries: int | None = None, seed: int | None = None) -> Run:
        limits = [source.tries_for(readings) for source, readings in self.by_source.items()]
        usual, most = map(min, zip(*limits, strict=True))
        tries = usual if tries is None else checks.whole("tries", tries, 1, most)
        seed = some_seed(seed)
        roll = die(seed, "sources")
        each = [source.sample(ones, tries, int(roll() * 2**53)) for source, ones in self.by_source.items()]
        results = [sum(parts, ()) for parts in zip(*each, strict=False)]
        return Run(results, tries, seed, min(source.unit for source in self.by_source))

    def _ways_of(self, source: Source) -> Ways:
        if not isinstance(source, Pool):
            raise TooLong
        readings = [one for one in self.by_source[source] if isinstance(one, OfPart)]
        return ways_to(source, readings, self.ceilings)

    @property
    def setting(self) -> str:
        return " ".join(map(str, self.by_source))

    @property
    def condition(self) -> str:
        return "" if self.given is None else f", given that {self.given}"


class Question(Inquiry):
    """What is the chance of this event?"""

    def __init__(self, event: Event, given: Event | None = None) -> None:
        super().__init__(event, given)
        self.event = event

    def mark(self, seen: Seen) -> Mark:
        if not self.allows(seen):
            return "out"
        return "lit" if self.event.holds(seen) else ""

    def marks(self, results: Mapping[Values, int]) -> Counter[Mark]:
        marks = Counter[Mark]()
        for values, many in results.items():
            marks[self.mark(self.seen(values))] += many
        return marks

    @cached_property
    def ceilings(self) -> Mapping[Reading, int]:
        """To "at least 3 jacks", any number above 3 is as good as 4."""
        highest = defaultdict[Reading, float](int)
        for reading, limit in self._limits():
            highest[reading] = max(highest[reading], limit)
        return {
            reading: floor(limit) + 1
            for reading, limit in highest.items()
            if isinstance(reading, OfPart) and reading.only_grows and isfinite(limit)
        }

    def _limits(self) -> Iterator[tuple[Reading, Any]]:
        for event in (self.event,) if self.given is None else (self.event, self.given):
            for one in event.comparisons():
                if isinstance(one.left, Read) and one.left.is_number and isinstance(one.right, Constant):
                    yield one.left.reading, one.right.fixed
                else:
                    yield from ((reading, float("inf")) for reading in one.readings())

    def __str__(self) -> str:
        return f"{self.setting} What is the chance that {self.event}{self.condition}?"


def _check_apart(sources: Iterable[Source]) -> None:
    """A coin may go with a die. But dice(2) written twice is nearly always meant to be one roll."""
    families = [source.family for source in sources]
    if len(set(families)) < len(families):
        raise ValueError(
            "This mixes two separate trials of one sort. Make one and name it, as in roll = dice(2), "
            "and then ask about roll or its parts, such as roll[0]."
        )
