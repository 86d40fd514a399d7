"""Cards, dice, coins and a bag, and what they can be asked."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace as changed
from numbers import Integral, Rational
from random import Random
from typing import Any, NoReturn

from cardgames.ask import readings
from cardgames.ask.events import Event, Quantity, Read
from cardgames.ask.pools import Coins, Deck, Dice, Pool, Thing, without_numpy
from cardgames.ask.readings import Part
from cardgames.engine import checks
from cardgames.engine.cards import DECK, JOKER, read_cards
from cardgames.engine.chance import some_seed
from cardgames.engine.words import quoted

MOST_DRAWS, MOST_THINGS = 1_000, 10_000


class Trial:
    """So many things in order, or a part of them: `trial[0]`, `trial[:7]`."""

    def __init__(self, part: Part) -> None:
        self.part, self.pool = part, part.pool

    def count(self, kind: object) -> Quantity:
        """How many are of this kind, or of any in a list of kinds."""
        return Read(readings.Count(self.part, self.pool.kind(kind)))

    def has(self, kind: object) -> Event:
        return self.count(kind) >= 1

    def total(self) -> Quantity:
        return Read(readings.Total(self._numbers("total")))

    def highest(self) -> Quantity:
        return Read(readings.Highest(self._numbers("highest")))

    def lowest(self) -> Quantity:
        return Read(readings.Lowest(self._numbers("lowest")))

    def most_alike(self) -> Quantity:
        """The size of the largest group of one value. Cards are alike by rank."""
        return Read(readings.MostAlike(self.part))

    def different(self) -> Quantity:
        return Read(readings.Different(self.part))

    def pairs(self) -> Quantity:
        """Three alike make one pair, and four make two."""
        return Read(readings.Pairs(self.part))

    def measure(self, function: Callable[[Any], Any]) -> Quantity:
        """Any function of the tuple of things."""
        return Read(readings.Measure(self.part, a_function(function)))

    def called(self, name: str) -> "Trial":
        """The same part, under a name for workings to use: "your hand"."""
        return Trial(changed(self.part, name=str(name)))

    def sample(self, seed: int | None = None) -> tuple[Thing, ...]:
        """Try it once. With one seed, all parts show the same try."""
        outcome = self.pool.deal(Random(some_seed(seed)))
        return tuple(outcome[place] for place in self.part.places)

    def __getitem__(self, which: int | slice) -> "Trial":
        places, size = self.part.places, len(self)
        ends = (which.start, which.stop) if isinstance(which, slice) else (which,)
        if not all(end is None or isinstance(end, Integral) for end in ends):
            raise TypeError(f"A part is written [0] or [:2], not [{quoted(which)}]. Try .count() or .has().")
        if not isinstance(which, slice):
            which = slice(which, which + 1 or None)
        if not places[which] or any(abs(end or 0) > size for end in ends):
            raise IndexError(f"There is no such part of {self.pool.counted(size)}. The first is [0].")
        return Trial(Part(self.pool, places[which]))

    def __len__(self) -> int:
        return len(self.part.places)

    def __contains__(self, kind: object) -> NoReturn:
        raise TypeError(f"In place of “in”, write .has({quoted(kind)}).")

    def _no_number(self, other: object) -> NoReturn:
        raise TypeError(f"To use {self.part} as a number, add .total(), or .count() with what to count.")

    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __mul__ = __mod__ = _no_number

    def __repr__(self) -> str:
        return f"<Trial: {self.pool}{'' if self.part.is_whole else f' Look at {self.part}.'}>"

    def _numbers(self, name: str) -> Part:
        for thing in self.pool.stock:
            if thing is JOKER or not isinstance(self.pool.value(thing), Rational):
                raise ValueError(
                    f"A {name} needs whole numbers or fractions, and {quoted(thing)} is none. Try .count()."
                )
        return self.part


def cards(n: int, deck: str | Iterable[str] | None = None, replace: bool = False) -> Trial:
    """Cards from the top of a shuffled deck, which is the usual 52 unless you give one."""
    return _trial(Deck, Counter(DECK if deck is None else read_cards(deck)), n, replace)


def dice(n: int, sides: int = 6) -> Trial:
    faces = range(1, checks.whole("sides", sides, 2, MOST_THINGS) + 1)
    return _trial(Dice, dict.fromkeys(faces, 1), n, replace=True)


def coins(n: int) -> Trial:
    return _trial(Coins, {"heads": 1, "tails": 1}, n, replace=True)


def bag(contents: Mapping[Any, int], n: int, replace: bool = False) -> Trial:
    """Balls from a bag such as {"red": 3, "blue": 5}. With `replace`, it is a spinner too."""
    if not isinstance(contents, Mapping):
        raise ValueError(f"Write a bag as {{'red': 3, 'blue': 5}}, not {quoted(contents)}.")
    stock = {
        without_numpy(thing): checks.whole(f"The number of {quoted(thing)}", many, 0, MOST_THINGS)
        for thing, many in contents.items()
    }
    return _trial(Pool, stock, n, replace)


def a_function(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    if not callable(function):
        raise ValueError(f"measure needs a function, such as len, not {quoted(function)}.")
    return function


def _trial(kind: type[Pool], stock: Mapping[Thing, int], n: int, replace: bool) -> Trial:
    size, replace = sum(stock.values()), checks.switch("replace", replace)
    if not 0 < size <= MOST_THINGS:
        raise ValueError(f"There must be 1 to {MOST_THINGS:,} {kind.nouns} to draw from, not {size:,}.")
    most = MOST_DRAWS if replace else min(size, MOST_DRAWS)
    draws = checks.whole(f"The number of {kind.nouns}", n, 1, most)
    return Trial(Part(kind(stock, draws, replace), range(draws)))
