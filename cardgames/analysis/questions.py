"""The Odds lab's questions: what each one measures, which bars it has, and what they say.

Any game can be asked the three here. A game lists its own, by their names in a link, as its part "questions".
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot, isnan, nan
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from cardgames.analysis.estimate import Estimate, Z
from cardgames.analysis.experiment import row
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.engine.game import Game, Record
from cardgames.engine.playing import bots_for, play
from cardgames.engine.words import LETTERS, told_apart

NO_DATA = Estimate(nan, 0, 1)
FEWEST_BARS, MOST_BARS = 10, 24
FALSE_ALARMS = 0.05


class Bar(NamedTuple):
    label: str  # under the bar
    name: str  # in a sentence
    keys: range  # the seat, the stage or the lengths that count in it
    estimate: Estimate = NO_DATA
    exact: float | None = None

    @property
    def has_data(self) -> bool:
        return not isnan(self.estimate)


class Columns(NamedTuple):
    """What a sentence may say of a game, by its columns in the per-game CSV. It is the part "columns"."""

    of_seats: Mapping[str, tuple[str, str]]  # that name seats: "A loses", or "A does not lose"
    of_each_seat: Mapping[str, tuple[str, str]]  # "A has 7 cards at the start", and the same for 1
    of_the_game: Mapping[str, str]  # "The game has 40 draws"


class Question(ABC):
    tab: str
    asks: str
    across: str  # what the bars run by
    needs = "such thing"  # what a game lacks if it cannot be asked this
    showcase: Game | None = None  # a game that has much to show for it
    rotate = False
    is_histogram = False

    @abstractmethod
    def column(self, game: Game) -> str:
        """What is noted of each game."""

    @abstractmethod
    def heading(self, game: Game) -> str:
        """What the height of a bar is."""

    @abstractmethod
    def empty_bars(self, game: Game, bots: Sequence[str], results: Sequence[Simulation]) -> list[Bar]:
        """The bars that have room for all these results."""

    @abstractmethod
    def filled(self, bar: Bar, game: Game, result: Simulation | None, exact: Result | None) -> Bar: ...

    def followed(self, bar: Bar | None, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        """The number whose estimate is followed from game to game."""
        assert bar
        return self.filled(bar, game, result, exact)

    def usual_bots(self, game: Game) -> tuple[str, ...]:
        return (bots_for(game)[0],) * game.players

    def fair_share(self, game: Game) -> float | None:
        return None

    def opening_step(self, example: Record, bar: Bar) -> int:
        """The moment of an example that shows why it is in its bar."""
        return 0

    def extremes(self, game: Game, low: Bar, high: Bar) -> str:
        return f"Highest: {high.name}, {high.estimate}. Lowest: {low.name}, {low.estimate}."

    def answer(self, game: Game, bars: Sequence[Bar]) -> str:
        """The tallest bar against the shortest, and whether the games can tell them apart."""
        known = sorted((bar for bar in bars if bar.has_data), key=lambda bar: bar.estimate)
        if len(known) < 2:
            return ""
        low, high = known[0], known[-1]
        if low.estimate == high.estimate:
            return "So far the bars are level."
        gap = self.extremes(game, low, high)
        # Among many bars, luck alone parts the extremes further. This keeps false alarms near 1 in 20.
        reach = (low.estimate.high - low.estimate) + (high.estimate - high.estimate.low)
        if high.estimate - low.estimate > reach * (1 + 0.04 * (len(known) - 2)):
            return f"{gap} The intervals are well apart, so the gap is probably real."
        return f"{gap} With intervals this wide, the gap could be luck."


class SeatFairness(Question):
    tab, across = "Seat fairness", "Seat"
    asks = "Is one seat better than another?"

    def column(self, game: Game) -> str:
        return "wins"

    def heading(self, game: Game) -> str:
        return f"Share of games {'lost' if self.column(game) == 'loses' else 'won'}"

    def empty_bars(self, game: Game, bots: Sequence[str], results: Sequence[Simulation]) -> list[Bar]:
        return [Bar(LETTERS[seat], f"seat {LETTERS[seat]}", only(seat)) for seat in range(game.players)]

    def filled(self, bar: Bar, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        column, seat = self.column(game), bar.keys[0]
        return bar._replace(
            estimate=result.fields[column][seat] if result else NO_DATA,
            exact=exact.fields[column][seat] if exact else None,
        )

    def fair_share(self, game: Game) -> float | None:
        return 1 / game.players

    def extremes(self, game: Game, low: Bar, high: Bar) -> str:
        """Where the bars count losses, the shortest is the best."""
        does = self.column(game)
        best, worst = (low, high) if does == "loses" else (high, low)
        return (
            f"Best so far: {best.name}, which {does} {best.estimate}. "
            f"Worst: {worst.name}, which {does} {worst.estimate}."
        )


class BotAgainstBot(SeatFairness):
    tab, across, rotate = "Bot against bot", "Bot", True
    asks = "Which bot plays best?"
    contest: tuple[str, ...] = ()  # a bot, and the one that it beats

    def usual_bots(self, game: Game) -> tuple[str, ...]:
        usable = bots_for(game)
        one, others = (
            self.contest if self.contest and {*self.contest} <= {*usable} else (usable[-1], usable[0])
        )
        return (one, *[others] * (game.players - 1))

    def empty_bars(self, game: Game, bots: Sequence[str], results: Sequence[Simulation]) -> list[Bar]:
        return [Bar(name, name, only(place)) for place, name in enumerate(told_apart(bots))]

    def filled(self, bar: Bar, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        """Each bot takes each seat in turn, so where play cannot matter, all get the seats' average."""
        average = fmean(exact.fields[self.column(game)]) if exact else None
        return super().filled(bar, game, result, None)._replace(exact=average)


class GameLength(Question):
    tab, across, is_histogram = "Game length", "Length of the game", True
    asks = "How long does a game last?"

    def column(self, game: Game) -> str:
        return _first_count(game)

    def heading(self, game: Game) -> str:
        return f"Share of games, by {self._unit(game)}"

    def empty_bars(self, game: Game, bots: Sequence[str], results: Sequence[Simulation]) -> list[Bar]:
        """Bars of one width. The longest few games share the last, so that the tail stays short."""
        lengths = [result.per_game[self.column(game)] for result in results if result.lengths]
        if not lengths:
            return []
        shortest, longest = int(min(one.min() for one in lengths)), int(max(one.max() for one in lengths))
        usual = int(max(np.quantile(one, 0.998, method="higher") for one in lengths))
        widths = (step * 10**power for power in range(5) for step in (1, 2, 5))
        width = next(width for width in widths if usual // width - shortest // width < MOST_BARS - 1)
        spare = max(0, FEWEST_BARS - (usual - shortest)) // 2  # Empty bars around the first games.
        starts = range(max(0, shortest // width * width - spare), usual + spare + 1, width)
        bins = {f"{n}–{n + width - 1}" if width > 1 else str(n): range(n, n + width) for n in starts}
        if longest >= (rest := starts[-1] + width):
            bins[f"{rest}+"] = range(rest, longest + 1)
        return [Bar(label, f"{label} {self._unit(game)}", keys) for label, keys in bins.items()]

    def filled(self, bar: Bar, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        lengths = result.lengths if result else {}
        inside = sum(lengths.get(length, 0) for length in bar.keys)
        return bar._replace(estimate=Estimate.share(inside, sum(lengths.values())))

    def followed(self, bar: Bar | None, game: Game, result: Simulation | None, exact: Result | None) -> Bar:
        mean = f"mean_{self.column(game)}"
        found = result.fields[mean] if result else Estimate(nan, 0, 0, percent=False)
        return Bar("", "the average length", only(0), found, exact.fields[mean] if exact else None)

    def answer(self, game: Game, bars: Sequence[Bar]) -> str:
        if tallest := max(bars, key=lambda bar: bar.estimate, default=None):
            return f"The tallest bar so far: {tallest.name}, with {tallest.estimate} of the games."
        return ""

    def _unit(self, game: Game) -> str:
        return self.column(game).replace("_", " ")


GENERAL = {"seat-fairness": SeatFairness(), "game-length": GameLength(), "bot-against-bot": BotAgainstBot()}


def questions_for(game: Game) -> Mapping[str, Question]:
    own: Mapping[str, Question] | None = game.part("questions")
    return own or GENERAL


def compared(usual: Bar, mine: Bar, pairs: int) -> str:
    """Whether luck alone could part one bar of two runs so far. It is one of so many `pairs`."""
    if not (usual.has_data and mine.has_data):
        return ""
    gap = f"For {mine.name}, the usual rules give {usual.estimate} and mine give {mine.estimate}."
    # Each pair is one more try for luck, so each gets only its share of the false alarms (Bonferroni).
    if _standard_errors_apart(usual, mine) > NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / pairs):
        return f"{gap} That is more than luck explains, so the difference is probably real."
    return f"{gap} The difference could be luck."


def only(key: int) -> range:
    return range(key, key + 1)


def _standard_errors_apart(*pair: Bar) -> float:
    """Newcombe's way: the error of a difference comes from the arms of the intervals that face each other."""
    low, high = sorted(bar.estimate for bar in pair)
    return Z * (high - low) / (hypot(low.high - low, high - high.low) or 1)


@lru_cache(maxsize=64)
def _first_count(game: Game) -> str:
    """A game's length is the first count that it measures."""
    states = play(game, bots_for(game)[0], 0).states
    outcomes = row(states[0], states[-1])
    return next(name for name, value in outcomes.items() if name != "finished" and np.ndim(value) == 0)
