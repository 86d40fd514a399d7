"""A run of games that grows on demand. Its first n games are the same however the clicks fell."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from threading import Lock
from time import monotonic
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgames.analysis.exact import exact
from cardgames.analysis.experiment import Experiment, row
from cardgames.analysis.outcomes import Outcomes
from cardgames.analysis.questions import questions_for
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.analysis.tally import Tally
from cardgames.ask.builder.settling import SLICE
from cardgames.engine.chance import die
from cardgames.engine.game import Game, Record
from cardgames.engine.playing import play, seated

MOST_GAMES = {"at once": 500_000, "one by one": 20_000, "thinking": 2_000}  # by how the bots play
BATCH = 25_000  # games
FRESH_TRIES = 300  # games that are tried as an example, before the search for a rare one
# Python runs one thread at a time, and shares the time out evenly. Thirty busy labs would leave a pupil's
# vote a thirtieth of it, so they queue: one lab plays or draws, and one looks for an example.
TURN, SEARCH = Lock(), Lock()


@dataclass(frozen=True)
class Setup:
    game: Game
    bots: tuple[str, ...]
    rotate: bool
    seed: int

    @cached_property
    def experiment(self) -> Experiment:
        return Experiment(self.game, seated(self.game, self.bots), self.rotate, self.seed)

    @cached_property
    def pace(self) -> str:
        if self.experiment.is_fast:
            return "at once"
        return "thinking" if self.experiment.looks_ahead else "one by one"

    @property
    def limit(self) -> int:
        return MOST_GAMES[self.pace]

    @cached_property
    def exact(self) -> Result | None:
        """A habit changes nothing in a shuffled fan, so the answer holds until a bot arranges one."""
        if any(hasattr(bot, "arrange") for bot in self.experiment.bots):
            return None
        try:
            return exact(self.game)
        except ValueError:
            return None

    def shift(self, number: int) -> int:
        """How many seats the bots have moved on in a game."""
        return number % self.game.players if self.rotate else 0

    def seats(self, number: int) -> tuple[str, ...]:
        return self.bots[-self.shift(number) :] + self.bots[: -self.shift(number)]

    def record(self, number: int) -> Record:
        return play(self.game, self.seats(number), int(die(self.seed, "lab", number)() * 10**9))


class Run:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.played = setup, 0
        self._rows: Outcomes = {}

    def reach(self, games: int) -> int:
        """Play towards so many games for a moment, and tell how many of them there are now."""
        began, setup = monotonic(), self.setup  # The wait counts too, so a long queue has short turns.
        with TURN:
            pieces, played = [self._rows] if self._rows else [], self.played
            while played < games:
                pieces.append(_batch(setup, played) if setup.pace == "at once" else _one_game(setup, played))
                played += len(pieces[-1]["finished"])
                if monotonic() - began > SLICE:
                    break
            if played > self.played:
                self._rows = {name: np.concatenate([piece[name] for piece in pieces]) for name in pieces[0]}
            self.played = played
            return min(games, played)

    def result(self, games: int) -> Simulation:
        """The first so many games, which have been reached."""
        finished = self._rows["finished"][:games]
        rows = {name: column[:games][finished] for name, column in self._rows.items() if name != "finished"}
        return Simulation(self.setup.experiment, Tally.of(rows, games), rows)

    def example(self, games: int, name: str, keys: range) -> tuple[Record, tuple[str, ...]]:
        """A game that belongs in a bar, and who sat where. A batch keeps no moves, so it finds a new one."""
        setup, rows = self.setup, {one: column[:games] for one, column in self._rows.items()}
        numbers = np.flatnonzero(_in_bar(rows, name, keys)).tolist() if games else []
        if not numbers:
            raise ValueError("No game has landed in this bar yet. Play more games, or pick another bar.")
        if setup.pace != "at once":
            return setup.record(numbers[-1]), setup.seats(numbers[-1])
        for number in range(games, games + FRESH_TRIES):
            record = setup.record(number)
            if _in_bar(_outcomes(record, setup.shift(number)), name, keys)[0]:
                return record, setup.seats(number)
        likeliest = int(rows[name][numbers].min()) if rows[name].ndim == 1 else keys[0]
        return self.result(games).example(name, likeliest), setup.bots


def _in_bar(rows: Outcomes, name: str, keys: range) -> NDArray[Any]:
    """Which games count in the bar of these lengths, this seat or this stage."""
    column = rows[name]
    if column.ndim == 1:
        return np.asarray(rows["finished"] & (column >= keys.start) & (column < keys.stop))
    return np.asarray(
        rows["finished"] & (column[:, keys[0]] if column.ndim == 2 else column[:, 0, keys[0]] > 0)
    )


def _batch(setup: Setup, first: int) -> Outcomes:
    return _slim(setup.experiment.play(first, BATCH), setup.game)


@lru_cache(maxsize=2 * MOST_GAMES["thinking"])
def _one_game(setup: Setup, number: int) -> Outcomes:
    """Remembered, so that a refresh does not make the expert think it all through again."""
    return _outcomes(setup.record(number), setup.shift(number))


def _outcomes(record: Record, shift: int) -> Outcomes:
    rows = {name: np.array([value]) for name, value in row(record.states[0], record.states[-1]).items()}
    by_bot = {
        name: np.roll(column, -shift, 1) if column.ndim == 2 else column for name, column in rows.items()
    }
    return _slim(by_bot, record.game)


def _slim(rows: Outcomes, game: Game) -> Outcomes:
    """Each visitor has a run, so it keeps small numbers, and only the stages that a question asks about."""
    asked = {question.column(game) for question in questions_for(game).values()}
    return {name: _small(column) for name, column in rows.items() if column.ndim < 3 or name in asked}


def _small(column: NDArray[Any]) -> NDArray[Any]:
    small = column.astype(np.uint16) if column.dtype.kind == "i" else column
    return small if np.array_equal(small, column) else column
