"""`chance` and `distribution`: counted where they can be, and otherwise simulated."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import inf
from numbers import Rational, Real
from typing import Any, Self

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.fraction import Exact
from cardgames.ask import drawing, workings
from cardgames.ask.events import Event, Quantity
from cardgames.ask.question import Inquiry, Question, Run
from cardgames.ask.steps import Working, in_order
from cardgames.engine.words import quoted


class Counted(Exact):
    """An exact chance. It is a fraction like any other."""

    question: Question

    @cached_property
    def working(self) -> Working:
        return workings.counted(self.question)

    def _repr_html_(self) -> str:
        return drawing.answer(self.working)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.as_integer_ratio(), {"working": self.working}


class Simulated(Estimate):
    """A chance found by trying, with its 95% interval."""

    working: Working

    def _repr_html_(self) -> str:
        return drawing.answer(self.working)

    def __reduce__(self) -> tuple[Any, ...]:
        return *super().__reduce__(), vars(self)


def chance(
    event: Event, given: Event | None = None, *, tries: int | None = None, seed: int | None = None
) -> Counted | Simulated:
    """A fraction if it can be counted. Otherwise an estimate, from so many `tries`."""
    question = Question(_an_event("chance", event), _a_condition(given))
    if question.ways is None:
        return simulated(question, question.run(tries, seed))
    marks = question.marks(question.ways)
    left = _possible(question, marks["lit"] + marks[""])
    answer = Counted(marks["lit"], left)
    answer.question = question
    return answer


def simulated(question: Question, run: Run) -> Simulated:
    marks = question.marks(Counter(run.results))
    left = _possible(question, marks["lit"] + marks[""], run)
    answer = Simulated.share(marks["lit"], left)
    answer.working = workings.tried(question, run, marks["lit"], left)
    return answer


class Distribution(dict[Any, Any]):
    """From each value to its chance."""

    def __init__(self, title: str, times: Mapping[Any, int], run: Run | None) -> None:
        self.title, self.times, self.run = title, times, run
        share = Exact if run is None else Estimate.share
        total = sum(times.values())
        super().__init__({value: share(times[value], total) for value in in_order(times)})

    def __missing__(self, value: object) -> Fraction | Estimate:
        return Exact(0) if self.run is None else Estimate.share(0, sum(self.times.values()))

    @property
    def mean(self) -> Fraction | float:
        for value in self:
            if not isinstance(value, Real):
                raise ValueError(f"A mean needs numbers, and {quoted(value)} is none.")
        tries = sum(self.times.values())
        total = sum(value * times for value, times in self.times.items())
        if self.run is None:
            return Exact(total, tries) if isinstance(total, Rational) else total / tries
        squares = sum(value**2 * times for value, times in self.times.items())
        return Estimate.mean(tries, float(total), float(squares))

    def _repr_html_(self) -> str:
        has_mean = all(isinstance(value, Real) for value in self) and all(abs(one) < inf for one in self)
        method = "Exact, by counting." if self.run is None else workings.described(self.run)
        return drawing.distribution(self.title, self, self.mean if has_mean else None, method)


def distribution(
    quantity: Quantity, given: Event | None = None, *, tries: int | None = None, seed: int | None = None
) -> Distribution:
    """The chance of each value: exact if it can be counted, and otherwise from so many `tries`."""
    if not isinstance(quantity, Quantity):
        raise TypeError(f"distribution needs a quantity, such as roll.total(), not {quoted(quantity)}.")
    inquiry = Inquiry(quantity, _a_condition(given))
    run, results = None, inquiry.ways
    if results is None:
        run = inquiry.run(tries, seed)
        results = Counter(run.results)
    times = Counter[Any]()
    for values, many in results.items():
        if inquiry.allows(seen := inquiry.seen(values)):
            times[quantity.value(seen)] += many
    _possible(inquiry, times.total(), run)
    return Distribution(f"{inquiry.setting} What is {quantity}{inquiry.condition}?", times, run)


def _an_event(name: str, event: object) -> Event:
    if isinstance(event, Event):
        return event
    if isinstance(event, Quantity):
        raise TypeError(f"{name} needs an event. Compare {event} with something, as in >= 3 or == True.")
    raise TypeError(
        f"{name} needs an event, such as roll[0].has(6) or roll.total() == 8, not {quoted(event)}."
    )


def _a_condition(given: object) -> Event | None:
    return None if given is None else _an_event("given", given)


def _possible(inquiry: Inquiry, left: int, run: Run | None = None) -> int:
    if left:
        return left
    if run is None:
        raise ValueError(f"It cannot happen that {inquiry.given}, so that cannot be given.")
    if not run.results:
        raise ValueError(f"None of the {run.tries:,} games came to an end.")
    raise ValueError(
        f"In {run.tries:,} {run.unit}, it never happened that {inquiry.given}. "
        "Either it cannot, or it is rare and needs more tries."
    )
