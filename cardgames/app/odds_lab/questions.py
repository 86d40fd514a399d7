"""The four questions: what each one measures, which bars it has, and what they say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import isnan, nan
from statistics import fmean
from typing import NamedTuple

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.simulation import Simulation
from cardgames.app.odds_lab.run import Setup
from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS, told_apart
from cardgames.old_maid import OldMaid

NO_DATA = Estimate(nan, 0, 1)
FEWEST_BARS, MOST_BARS = 10, 24


class Bar(NamedTuple):
    label: str  # under the bar
    name: str  # in a sentence
    keys: range  # the seat, the stage or the lengths that count in it
    estimate: Estimate
    exact: float | None = None


def has_data(bar: Bar) -> bool:
    return not isnan(bar.estimate)


class Question(ABC):
    tab: str
    asks: str
    across: str  # what the bars run by
    rotate = False

    @abstractmethod
    def column(self, game: Game) -> str:
        """What is noted of each game."""

    @abstractmethod
    def heading(self, game: Game) -> str:
        """What the height of a bar is."""

    @abstractmethod
    def bars(self, setup: Setup, result: Simulation | None) -> list[Bar]: ...

    def followed(self, setup: Setup, result: Simulation | None, bar: Bar | None) -> Bar:
        """The number whose estimate is followed from game to game."""
        assert bar
        return bar

    def fair_share(self, game: Game) -> float | None:
        return None

    def extremes(self, game: Game, low: Bar, high: Bar) -> str:
        return f"Highest: {high.name}, {high.estimate}. Lowest: {low.name}, {low.estimate}."

    def answer(self, game: Game, bars: Sequence[Bar]) -> str:
        """The tallest bar against the shortest, and whether the games can tell them apart."""
        known = sorted(filter(has_data, bars), key=lambda bar: bar.estimate)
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


class RisingOdds(Question):
    tab, across = "Rising odds", "Players left"
    asks = "Does drawing the maid get likelier as players drop out?"

    def column(self, game: Game) -> str:
        return "maid_draw_rate"

    def heading(self, game: Game) -> str:
        return "Share of draws that take a maid"

    def bars(self, setup: Setup, result: Simulation | None) -> list[Bar]:
        found, exact = (
            result.maid_draw_rate if result else {},
            setup.exact.maid_draw_rate if setup.exact else {},
        )
        return [
            Bar(str(left), f"{left} players left", _only(left), found.get(left, NO_DATA), exact.get(left))
            for left in range(setup.game.players, 1, -1)
        ]


class SeatFairness(Question):
    tab, across = "Seat fairness", "Seat"
    asks = "Is one seat better than another?"

    def column(self, game: Game) -> str:
        return "loses" if isinstance(game, OldMaid) and not game.reverse else "wins"

    def heading(self, game: Game) -> str:
        return f"Share of games {'lost' if self.column(game) == 'loses' else 'won'}"

    def bars(self, setup: Setup, result: Simulation | None) -> list[Bar]:
        column, seats = self.column(setup.game), range(setup.game.players)
        found = result.fields[column] if result else [NO_DATA for _ in seats]
        exact = setup.exact.fields[column] if setup.exact else [None for _ in seats]
        return [Bar(LETTERS[s], f"seat {LETTERS[s]}", _only(s), found[s], exact[s]) for s in seats]

    def fair_share(self, game: Game) -> float | None:
        return None if isinstance(game, OldMaid) and game.maids > 1 else 1 / game.players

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

    def bars(self, setup: Setup, result: Simulation | None) -> list[Bar]:
        """Each bot takes each seat in turn, so where play cannot matter, all get the seats' average."""
        seats, names = super().bars(setup, result), told_apart(setup.bots)
        exact = fmean(bar.exact or 0 for bar in seats) if setup.exact else None
        return [
            bar._replace(label=name, name=name, exact=exact) for bar, name in zip(seats, names, strict=True)
        ]


class GameLength(Question):
    tab, across = "Game length", "Length of the game"
    asks = "How long does a game last?"

    def column(self, game: Game) -> str:
        return "draws" if isinstance(game, OldMaid) else "cards_laid"

    def heading(self, game: Game) -> str:
        return f"Share of games, by {self._unit(game)}"

    def bars(self, setup: Setup, result: Simulation | None) -> list[Bar]:
        """Bars of one width. The longest few games share the last, so that the tail stays short."""
        if not result or not result.lengths:
            return []
        lengths, games = result.lengths, sum(result.lengths.values())
        usual = int(np.quantile(result.per_game[self.column(setup.game)], 0.998, method="higher"))
        widths = (step * 10**power for power in range(5) for step in (1, 2, 5))
        width = next(width for width in widths if usual // width - min(lengths) // width < MOST_BARS - 1)
        spare = max(0, FEWEST_BARS - (usual - min(lengths))) // 2  # Empty bars around the first games.
        starts = range(max(0, min(lengths) // width * width - spare), usual + spare + 1, width)
        bins = {f"{n}–{n + width - 1}" if width > 1 else str(n): range(n, n + width) for n in starts}
        if max(lengths) >= (rest := starts[-1] + width):
            bins[f"{rest}+"] = range(rest, max(lengths) + 1)
        unit = self._unit(setup.game)
        return [
            Bar(label, f"{label} {unit}", keys, Estimate.share(sum(lengths.get(n, 0) for n in keys), games))
            for label, keys in bins.items()
        ]

    def followed(self, setup: Setup, result: Simulation | None, bar: Bar | None) -> Bar:
        mean = f"mean_{self.column(setup.game)}"
        found = result.fields[mean] if result else Estimate(nan, 0, 0, percent=False)
        return Bar(
            "", "the average length", _only(0), found, setup.exact.fields[mean] if setup.exact else None
        )

    def answer(self, game: Game, bars: Sequence[Bar]) -> str:
        tallest = max(bars, key=lambda bar: bar.estimate, default=None)
        return (
            f"The tallest bar so far: {tallest.name}, with {tallest.estimate} of the games."
            if tallest
            else ""
        )

    def _unit(self, game: Game) -> str:
        return self.column(game).replace("_", " ")


def _only(key: int) -> range:
    return range(key, key + 1)


QUESTIONS: dict[str, Question] = {  # by their names in a link
    "rising-odds": RisingOdds(),
    "seat-fairness": SeatFairness(),
    "game-length": GameLength(),
    "bot-against-bot": BotAgainstBot(),
}
