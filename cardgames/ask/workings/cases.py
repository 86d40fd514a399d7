"""Splitting the outcomes into cases, and counting each with combinations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from itertools import product as every_choice
from math import comb, prod
from typing import NamedTuple

from cardgames.ask import steps
from cardgames.ask.counting import hands_of
from cardgames.ask.pools import Pool, Thing
from cardgames.ask.readings import ByLikeness, Count, Measure
from cardgames.ask.steps import Solved, Step, Term, choose, divided, equation, minus, number, power, total
from cardgames.ask.workings.space import MOST_CASES, Lot, Space
from cardgames.display.diagrams import Mark
from cardgames.engine.words import count, listing

FEW, MOST_SHOWN, LARGEST_PATTERN = 6, 12, 20
COMBINATIONS = "C(n, k) is the number of ways to choose k out of n."
GROUPS = {1: "single", 2: "pair", 3: "triple"}


class Case(NamedTuple):
    name: str
    factors: Sequence[Term]
    mark: Mark

    @property
    def ways(self) -> Term:
        return steps.product(self.factors)


def combinations(space: Space) -> Solved | None:
    pool = space.pool
    if not pool or any(isinstance(one, Measure) for one in space.readings):
        return None
    hands = hands_of(space.readings)
    how, cases = _patterns(space, pool, hands) or _mixtures(space, pool, hands) or ("", [])
    lit, plain, out = ([case for case in cases if case.mark == mark] for mark in ("lit", "", "out"))
    # Of two sides, count the one with fewer cases. The other is the rest.
    for_left, for_lit = min(lit + plain, out, key=len), min(lit, plain, key=len)
    shown = [case for case in cases if len(cases) <= FEW or case in for_left + for_lit]
    if not cases or len(shown) > MOST_SHOWN:
        return None
    everything = _all_ways(space, pool, hands)
    found = [Step(_opening(pool, hands), _multiplied(everything)), Step(f"{how} {COMBINATIONS}")]
    shown.sort(key=lambda case: case.mark != "out")
    found += [Step(f"{case.name}:", _multiplied(case.factors), mark=case.mark) for case in shown]
    left = steps.product(everything).result
    if space.has_condition:
        ways = minus(left, _added(out)) if for_left is out else _added(lit + plain)
        found.append(Step(f"Keep only the ways where {space.question.given}. Left:", equation(ways)))
        left = ways.result
    ways = _added(lit) if for_lit is lit else minus(left, _added(plain))
    rest = "" if for_lit is lit else ", by taking the others away"
    found.append(Step(f"Count the ways where {space.question.event}{rest}. Favorable:", equation(ways)))
    return Solved("Cases of combinations", found, divided(ways.result, left))


def _opening(pool: Pool, hands: Sequence[Sequence[int]]) -> str:
    if pool.replace:
        return "Count all the equally likely outcomes, in order:"
    chosen = listing((pool.counted(len(hand)) for hand in hands), "and then")
    return f"Count all the equally likely ways to choose {chosen}:"


def _all_ways(space: Space, pool: Pool, hands: Sequence[Sequence[int]]) -> list[Term]:
    left, factors = len(space.things[pool]), []
    if pool.replace:
        return [power(number(left), len(space.draws))]
    for hand in hands:
        factors.append(choose(left, len(hand)))
        left -= len(hand)
    return factors


def _added(cases: Sequence[Case]) -> Term:
    return total(case.ways.result for case in cases)


def _multiplied(factors: Sequence[Term]) -> str:
    """C(4, 3) × C(48, 4) = 4 × 194,580 = 778,320"""
    return equation(steps.product(factors), steps.product(factor.result for factor in factors))


def _orders(sizes: Sequence[int]) -> list[Term]:
    """Choose the places of each group in turn. The last group takes those that are left."""
    return [choose(sum(sizes[at:]), size) for at, size in enumerate(sizes[:-1])]


def _mixtures(space: Space, pool: Pool, hands: Sequence[Sequence[int]]) -> tuple[str, list[Case]] | None:
    """By how many of each lot each hand has."""
    lots = space.lots(pool)
    if prod(comb(len(lots) + len(hand) - 1, len(hand)) for hand in hands) > MOST_CASES:
        return None
    fillings = [combinations_with_replacement(range(len(lots)), len(hand)) for hand in hands]
    cases = [_mixture(space, pool, lots, hands, filling) for filling in every_choice(*fillings)]
    how = f"Split them into cases. In each, choose the {pool.nouns} of each sort."
    if pool.replace:
        how = "Split them into cases. In each, choose the places of each sort, and then fill them."
        if all(lot.size == 1 for lot in lots):
            how = "Split them into cases, and count the orders in which each can come."
    return how, [case for case in reversed(cases) if case.ways.value]


def _mixture(
    space: Space,
    pool: Pool,
    lots: Sequence[Lot],
    hands: Sequence[Sequence[int]],
    filling: Sequence[Sequence[int]],
) -> Case:
    left = [lot.size for lot in lots]
    factors, names, things = list[Term](), [], dict[int, Thing]()
    for hand, numbers in zip(hands, filling, strict=True):
        taken = Counter(numbers)
        things |= {place: lots[at].things[0] for place, at in zip(hand, numbers, strict=True)}
        if pool.replace:
            factors += _orders(list(taken.values()))
            factors += [power(number(left[at]), many) for at, many in taken.items() if left[at] > 1]
        else:
            for at, many in taken.items():
                factors.append(choose(left[at], many))
                left[at] = max(0, left[at] - many)
        if all(isinstance(one, Count) for one in space.readings) and hand[1:]:
            names.append(listing(lots[at].kind.counted(many) for at, many in taken.items()))
        else:
            names.append(", ".join(lots[at].kind.one for at in numbers))
        if hands[1:]:
            names[-1] += f" {'in' if hand[1:] else 'as'} {space.name_of(pool, hand)}"
    return Case("; ".join(names), factors, space.mark(things[place] for place in sorted(things)))


def _patterns(space: Space, pool: Pool, hands: Sequence[Sequence[int]]) -> tuple[str, list[Case]] | None:
    """By the sizes of the groups that are alike, such as a triple and a pair."""
    lots, size = space.lots(pool), len(space.draws)
    if hands[1:] or size > LARGEST_PATTERN or len({lot.size for lot in lots}) > 1:
        return None
    if not all(isinstance(one, ByLikeness) for one in space.readings):
        return None
    cases = [
        _pattern(space, pool, lots, groups) for groups in _partitions(size, size) if len(groups) <= len(lots)
    ]
    how = f"Split them into cases. In each, choose the values, and then the {pool.nouns} of each value."
    if pool.replace:
        how = "Split them into cases. In each, choose the values, and then the places of each value."
    return how, [case for case in cases if case.ways.value]


def _pattern(space: Space, pool: Pool, lots: Sequence[Lot], groups: Sequence[int]) -> Case:
    values, each, factors = len(lots), lots[0].size, []
    for size, many in Counter(groups).items():
        factors.append(choose(values, many))
        if not pool.replace:
            factors.append(power(choose(each, size), many))
        values -= many
    if pool.replace:
        factors += _orders(groups)
        factors += [power(number(each), sum(groups))] if each > 1 else []
    things = [lot.things[0] for lot, size in zip(lots, groups, strict=False) for _ in range(size)]
    names = (_groups(size, many) for size, many in Counter(groups).items())
    return Case(listing(names), factors, space.mark(things))


def _groups(size: int, many: int) -> str:
    return count(many, GROUPS[size]) if size in GROUPS else f"{count(many, 'group')} of {size}"


def _partitions(whole: int, largest: int) -> Iterator[tuple[int, ...]]:
    if not whole:
        yield ()
    for first in range(min(whole, largest), 0, -1):
        yield from ((first, *rest) for rest in _partitions(whole - first, first))
