"""Quantities, and the events that come of comparing them. Each knows its value and its words."""

import operator
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple, NoReturn

from cardgames.ask.readings import Reading, a_value
from cardgames.engine.words import quoted

Seen = Mapping[Reading, Any]  # the value of each reading, in one outcome

BRACKETS = "Put each comparison in brackets: (a > 1) & (b < 3)."


class Relation(NamedTuple):
    holds: Callable[[Any, Any], Any]
    words: str
    opposite: str


RELATIONS = {
    "==": Relation(operator.eq, "", "!="),
    "!=": Relation(operator.ne, "not ", "=="),
    "<": Relation(operator.lt, "less than ", ">="),
    "<=": Relation(operator.le, "at most ", ">"),
    ">": Relation(operator.gt, "more than ", "<="),
    ">=": Relation(operator.ge, "at least ", "<"),
}
SUMS = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided by": operator.truediv,
    "divided, without remainder, by": operator.floordiv,
    "modulo": operator.mod,
    "to the power": operator.pow,
}


def _comparing(sign: str) -> Callable[["Quantity", object], "Event"]:
    return lambda self, other: Comparison(self, sign, _beside(self, other))


def _calculating(word: str, turned: bool = False) -> Callable[["Quantity", object], "Quantity"]:
    def calculate(self: "Quantity", other: object) -> "Quantity":
        sides = self, _beside(self, other)
        if word == "plus" and turned and other == 0:  # which is where Python's sum starts
            return self
        return Calculation(word, *(sides[::-1] if turned else sides))

    return calculate


class Quantity:
    """Something that chance gives a value to. Compare it to make an event."""

    is_number = True

    @abstractmethod
    def value(self, seen: Seen) -> Any: ...

    @abstractmethod
    def readings(self) -> Iterator[Reading]: ...

    def says(self, relation: str, value: object) -> str:
        return f"{self} is {relation}{value}"

    __eq__, __ne__ = _comparing("=="), _comparing("!=")  # type: ignore[assignment]
    __lt__, __le__ = _comparing("<"), _comparing("<=")
    __gt__, __ge__ = _comparing(">"), _comparing(">=")
    __add__, __radd__ = _calculating("plus"), _calculating("plus", turned=True)
    __sub__, __rsub__ = _calculating("minus"), _calculating("minus", turned=True)
    __mul__, __rmul__ = _calculating("times"), _calculating("times", turned=True)
    __truediv__, __rtruediv__ = _calculating("divided by"), _calculating("divided by", turned=True)
    __floordiv__, __mod__ = _calculating("divided, without remainder, by"), _calculating("modulo")
    __pow__, __rpow__ = _calculating("to the power"), _calculating("to the power", turned=True)

    def __neg__(self) -> "Quantity":
        return -1 * self

    def __abs__(self) -> "Quantity":
        return Size(self)

    def _no_event(self, *other: object) -> NoReturn:
        raise TypeError(f"This is a quantity, and not yet an event: {self}. {BRACKETS}")

    __and__ = __rand__ = __or__ = __ror__ = __invert__ = __bool__ = _no_event

    def __repr__(self) -> str:
        return f"<Quantity: {self}>"


class Read(Quantity):
    def __init__(self, reading: Reading) -> None:
        self.reading, self.is_number = reading, reading.is_number

    def value(self, seen: Seen) -> Any:
        return seen[self.reading]

    def readings(self) -> Iterator[Reading]:
        yield self.reading

    def says(self, relation: str, value: object) -> str:
        return self.reading.says(relation, value)

    def __str__(self) -> str:
        return str(self.reading)


class Constant(Quantity):
    def __init__(self, fixed: object) -> None:
        self.fixed = fixed

    def value(self, seen: Seen) -> Any:
        return self.fixed

    def readings(self) -> Iterator[Reading]:
        return iter(())

    def __str__(self) -> str:
        return str(self.fixed)


class Calculation(Quantity):
    def __init__(self, word: str, left: Quantity, right: Quantity) -> None:
        self.word, self.left, self.right = word, left, right

    def value(self, seen: Seen) -> Any:
        try:
            return SUMS[self.word](self.left.value(seen), self.right.value(seen))
        except ZeroDivisionError:
            raise ValueError(f"This can divide by 0: {self}.") from None

    def readings(self) -> Iterator[Reading]:
        yield from self.left.readings()
        yield from self.right.readings()

    def __str__(self) -> str:
        return f"{self._side(self.left)} {self.word} {self._side(self.right)}"

    def _side(self, one: Quantity) -> str:
        is_plain = not isinstance(one, Calculation) or one.word == self.word == "plus"
        return str(one) if is_plain else f"({one})"


class Size(Quantity):
    def __init__(self, signed: Quantity) -> None:
        self.signed = signed

    def value(self, seen: Seen) -> Any:
        return abs(self.signed.value(seen))

    def readings(self) -> Iterator[Reading]:
        return self.signed.readings()

    def __str__(self) -> str:
        if isinstance(self.signed, Calculation) and self.signed.word == "minus":
            return f"the difference between {self.signed.left} and {self.signed.right}"
        return f"the size of ({self.signed})"


def _beside(quantity: Quantity, other: object) -> Quantity:
    if isinstance(other, Quantity):
        return other
    if isinstance(other, Event):
        raise TypeError(f"An event cannot be compared with {quantity}. {BRACKETS}")
    if quantity.is_number and not isinstance(other, Real):
        raise ValueError(f"{quoted(other)} is no number, but {quantity} is one.")
    if isinstance(quantity, Read):
        quantity.reading.check(other)
    return Constant(a_value(other))


class Event:
    """Something that happens or does not. `&` is and, `|` is or, and `~` is not."""

    @abstractmethod
    def holds(self, seen: Seen) -> bool: ...

    @abstractmethod
    def comparisons(self) -> Iterator["Comparison"]: ...

    def readings(self) -> Iterator[Reading]:
        for comparison in self.comparisons():
            yield from comparison.left.readings()
            yield from comparison.right.readings()

    def __and__(self, other: object) -> "Event":
        return Joined("and", self, _an_event(other))

    def __or__(self, other: object) -> "Event":
        return Joined("or", self, _an_event(other))

    __rand__, __ror__ = __and__, __or__

    def __invert__(self) -> "Event":
        return Not(self)

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "An event is not yet true or false. Write a & b for “and”, a | b for “or”, ~a for “not”, "
            "and (1 < x) & (x < 3) for 1 < x < 3."
        )

    def __repr__(self) -> str:
        return f"<Event: {self}>"


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Event):
    left: Quantity
    sign: str
    right: Quantity

    def holds(self, seen: Seen) -> bool:
        return bool(RELATIONS[self.sign].holds(self.left.value(seen), self.right.value(seen)))

    def comparisons(self) -> Iterator["Comparison"]:
        yield self

    def __str__(self) -> str:
        relation = RELATIONS[self.sign].words
        if isinstance(self.right, Constant):
            return self.left.says(relation, self.right.fixed)
        return f"{self.left} is {relation}{self.right}"


@dataclass(frozen=True, eq=False, repr=False)
class Joined(Event):
    word: str
    first: Event
    second: Event

    def holds(self, seen: Seen) -> bool:
        if self.word == "and":
            return self.first.holds(seen) and self.second.holds(seen)
        return self.first.holds(seen) or self.second.holds(seen)

    def comparisons(self) -> Iterator[Comparison]:
        yield from self.first.comparisons()
        yield from self.second.comparisons()

    def __str__(self) -> str:
        return f"{self._side(self.first)} {self.word} {self._side(self.second)}"

    def _side(self, event: Event) -> str:
        needs_brackets = isinstance(event, Joined) and event.word != self.word
        return f"({event})" if needs_brackets else str(event)


@dataclass(frozen=True, eq=False, repr=False)
class Not(Event):
    event: Event

    def holds(self, seen: Seen) -> bool:
        return not self.event.holds(seen)

    def comparisons(self) -> Iterator[Comparison]:
        return self.event.comparisons()

    def __str__(self) -> str:
        match self.event:
            case Comparison(left, sign, right):
                return str(Comparison(left, RELATIONS[sign].opposite, right))
            case Not(event):
                return str(event)
        return f"it is not true that ({self.event})"


def _an_event(other: object) -> Event:
    if not isinstance(other, Event):
        raise TypeError(f"Only events can be joined, and {quoted(other)} is none. {BRACKETS}")
    return other
