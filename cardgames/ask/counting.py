"""Counting the ways to each result, without going through the outcomes one by one.

A way is one of the equally likely orders of the draws that the readings look at.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import compress, product
from math import comb, inf, perm, prod
from operator import add, call, gt, sub
from typing import Any

from cardgames.ask.pools import Pool, Thing, Values
from cardgames.ask.readings import ByLikeness, BySize, Measure, OfPart, Reading, lots

MOST_STEPS = 2_000_000  # about two seconds
MOST_LISTED = 300_000

Ways = dict[Values, int]
Filled = tuple[int, ...]  # how many places of each hand are taken
Partial = dict[Filled, Ways]


class TooLong(Exception):
    """Counting would take longer than anyone wants to wait."""


def ways_to(pool: Pool, readings: Sequence[OfPart], ceilings: Mapping[Reading, int]) -> Ways:
    """A reading stops at its ceiling, which then stands for "this or more"."""
    if any(isinstance(one, Measure) for one in readings):
        return _listed(pool, readings)
    return _Counting(pool, readings, ceilings).ways()


def places_of(readings: Iterable[OfPart]) -> list[int]:
    """Draws that nobody looks at change no chance, so they are left out."""
    return sorted({place for one in readings for place in one.part.places})


def hands_of(readings: Sequence[OfPart]) -> list[list[int]]:
    """Places that the same readings look at are one hand, in which order does not matter."""
    hands = defaultdict[tuple[bool, ...], list[int]](list)
    for place in places_of(readings):
        hands[tuple([place in one.part.places for one in readings])].append(place)
    return list(hands.values())


def goes_draw_by_draw(pool: Pool, readings: Sequence[OfPart]) -> bool:
    """That needs draws that are independent, and pays where there are many values or hands."""
    if len(places_of(readings)) == 1:
        return True
    if not pool.replace or any(isinstance(one, ByLikeness) for one in readings):
        return False
    return any(isinstance(one, BySize) for one in readings) or len(hands_of(readings)) > 2


class _Counting:
    def __init__(self, pool: Pool, readings: Sequence[OfPart], ceilings: Mapping[Reading, int]) -> None:
        self.pool, self.readings = pool, readings
        self.joins = [_capped(one.join, ceilings.get(one)) for one in readings]
        self.hands = hands_of(readings)
        self.full: Filled = tuple(map(len, self.hands))
        self.empty: Filled = (0,) * len(self.hands)
        self.looks_at = [[hand[0] in one.part.places for hand in self.hands] for one in readings]
        self.nothing: Ways = {tuple(one.of(()) for one in readings): 1}
        self.steps = 0

    def ways(self) -> Ways:
        if goes_draw_by_draw(self.pool, self.readings):
            return self._draw_by_draw()
        return self._lot_by_lot()

    def _draw_by_draw(self) -> Ways:
        """As one finds the totals of three dice from those of two."""
        so_far, all_lots = self.nothing, lots(self.pool.things, self.readings)
        for hand, size in enumerate(self.full):
            filled = tuple(int(other == hand) for other in range(len(self.hands)))
            one_draw = Counter[Values]()
            for lot in all_lots:
                one_draw[self._values(lot[0], filled)] += len(lot)
            for still in range(size, 0, -1):
                self._afford(len(so_far) * len(one_draw) * still)
                so_far = self._paired(so_far, one_draw, 1, {})
        return so_far

    def _lot_by_lot(self) -> Ways:
        """Decide how many jacks each hand gets, then how many queens, and so on."""
        *partials, last = self._partials()
        so_far = reduce(self._joined, partials) if partials else {self.empty: self.nothing}
        ways: Ways = {}
        for filled, before in so_far.items():
            rest = tuple(map(sub, self.full, filled))
            self._paired(before, last.get(rest, {}), _mixings(self.full, filled), ways)
        return ways

    def _partials(self) -> list[Partial]:
        """One for each lot. Where likeness matters, one for each set of values that count the same."""
        all_lots = lots(self.pool.things, self.readings)
        others = [one for one in self.readings if not isinstance(one, ByLikeness)]
        if len(others) == len(self.readings):
            return list(map(self._of_lot, all_lots))
        by_value = defaultdict[Any, list[list[Thing]]](list)
        for lot in all_lots:
            by_value[self.pool.value(lot[0])].append(lot)
        twins = defaultdict[Any, list[list[list[Thing]]]](list)
        for group in by_value.values():
            twins[tuple((len(lot), *(one.of(lot[:1]) for one in others)) for lot in group)].append(group)
        return [self._repeated(self._of_value(groups[0]), len(groups)) for groups in twins.values()]

    def _of_lot(self, lot: Sequence[Thing]) -> Partial:
        most = inf if self.pool.replace else len(lot)
        shares = [range(int(min(size, most)) + 1) for size in self.full]
        self._spend(10 * prod(map(len, shares)))
        return {
            filled: {self._values(lot[0], filled): self.pool.ways(len(lot), sum(filled))}
            for filled in product(*shares)
            if sum(filled) <= most
        }

    def _of_value(self, group: Sequence[Sequence[Thing]]) -> Partial:
        """The lots of one value, such as the jack of hearts and the other jacks. All of them are alike."""
        partial: Partial = {}
        for filled, ways in reduce(self._joined, map(self._of_lot, group)).items():
            as_one = self._values(group[0][0], filled)
            partial[filled] = mended = Counter[Values]()
            for values, many in ways.items():
                choices = zip(self.readings, as_one, values, strict=True)
                mended[tuple(new if isinstance(one, ByLikeness) else old for one, new, old in choices)] += (
                    many
                )
        return partial

    def _repeated(self, partial: Partial, times: int) -> Partial:
        """Of 365 birthdays, at most 23 come up in a class. Choose which do, and fill only those."""
        some = {filled: ways for filled, ways in partial.items() if any(filled)}
        power: Partial = {self.empty: self.nothing}
        total = dict(power)
        for used in range(1, min(times, sum(self.full)) + 1):
            power = self._joined(power, some)
            for filled, ways in power.items():
                self._paired(self.nothing, ways, comb(times, used), total.setdefault(filled, {}))
        return total

    def _values(self, thing: Thing, filled: Filled) -> Values:
        """The readings, if each hand has so many of this thing and nothing else."""
        sizes = (sum(compress(filled, hands)) for hands in self.looks_at)
        return tuple([one.of([thing] * size) for one, size in zip(self.readings, sizes, strict=True)])

    def _joined(self, first: Partial, second: Partial) -> Partial:
        self._spend(len(first) * len(second))
        joined: Partial = {}
        for (mine, my_ways), (yours, your_ways) in product(first.items(), second.items()):
            filled = tuple(map(add, mine, yours))
            if not any(map(gt, filled, self.full)):
                self._paired(my_ways, your_ways, _mixings(filled, mine), joined.setdefault(filled, {}))
        return joined

    def _paired(self, first: Ways, second: Ways, times: int, total: Ways) -> Ways:
        """Add to `total` each way of the first with each way of the second."""
        self._spend(len(first) * len(second))
        joins = self.joins
        for mine, my_ways in first.items():
            my_ways *= times
            for yours, your_ways in second.items():
                values = tuple(map(call, joins, mine, yours))
                total[values] = total.get(values, 0) + my_ways * your_ways
        return total

    def _spend(self, steps: int) -> None:
        self._afford(steps)
        self.steps += steps

    def _afford(self, steps: int) -> None:
        if self.steps + steps > MOST_STEPS:
            raise TooLong


def _capped(join: Callable[[Any, Any], Any], ceiling: int | None) -> Callable[[Any, Any], Any]:
    if ceiling is None:
        return join
    return lambda first, second: min(join(first, second), ceiling)


def _mixings(filled: Filled, mine: Filled) -> int:
    """The ways to choose which of the places that are taken hold my things."""
    return prod(map(comb, filled, mine))


def _listed(pool: Pool, readings: Sequence[OfPart]) -> Ways:
    places = places_of(readings)
    ways = Counter[Values]()
    for things, many in _outcomes(pool, len(places)):
        outcome = dict(zip(places, things, strict=True))
        ways[tuple([one.read(outcome) for one in readings])] += many
    return ways


def _outcomes(pool: Pool, draws: int) -> list[tuple[tuple[Thing, ...], int]]:
    """Each outcome that looks different, with its ways."""
    stock = {thing: many for thing, many in pool.stock.items() if many}
    at_least = len(stock) ** draws if pool.replace else perm(len(stock), min(draws, len(stock)))
    outcomes: list[tuple[tuple[Thing, ...], int]] = [((), 1)]
    for _ in range(draws):
        if max(at_least, len(outcomes)) > MOST_LISTED:
            raise TooLong
        outcomes = [
            ((*before, thing), ways * left)
            for before, ways in outcomes
            for thing, many in stock.items()
            if (left := many if pool.replace else many - before.count(thing))
        ]
    return outcomes
