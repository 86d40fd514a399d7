"""A result found by experiment, with the data that charts need."""

from typing import Any

import numpy as np

from cardgames.analysis import report
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.example import find_example
from cardgames.analysis.experiment import Experiment
from cardgames.analysis.move_rows import move_rows
from cardgames.analysis.outcomes import Outcomes
from cardgames.analysis.result import Result
from cardgames.analysis.tally import Tally
from cardgames.engine import checks
from cardgames.engine.bot_errors import bot_name
from cardgames.engine.game import Record, State, View
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.engine.words import LETTERS, count, quoted, told_apart

RUNNING_POINTS = 150


class Simulation(Result):
    games: int

    def __init__(self, experiment: Experiment, tally: Tally, per_game: Outcomes) -> None:
        super().__init__(experiment.game, **tally.estimates())
        self._experiment, self.seed = experiment, experiment.seed
        self.games, self.unfinished = tally.played, tally.played - tally.finished
        self.counts, self.per_game = tally.counts(), per_game
        self.lengths: dict[int, int] = self.counts[next(iter(tally.values))]
        self.bots = tuple(map(bot_name, experiment.bots))
        if experiment.rotate:
            self.players = told_apart(self.bots)

    def running(self, name: str, key: int | None = None) -> dict[int, Estimate]:
        """An estimate after 1, 2, 3... games: `running("loses", 0)`, `running("mean_draws")`."""
        name = self._column(name)
        column, field = self.per_game[name], name
        if column.ndim == 1:
            field = f"mean_{name}"
        else:
            key = checks.whole("The seat" if column.ndim == 2 else "The stage", key, 0, column.shape[-1] - 1)
            column = column[..., key, None]
        tally, estimates = Tally(), dict[int, Estimate]()
        for games in checkpoints(len(column)):
            tally += Tally.of({name: column[tally.played : games]}, games - tally.played)
            found = tally.estimates()[field]
            if found != {}:  # A stage has no rate until a game reaches it.
                estimates[games] = found if column.ndim == 1 else found[0]
        if estimates:  # Games past those that keep a row still count in the last point.
            final = self.fields[field]
            estimates[self.games - self.unfinished] = final if column.ndim == 1 else final[key]
        return estimates

    def example(self, name: str, key: int) -> Record:
        """A game by the same bots that belongs in a bar: `example("loses", 0)`, `example("draws", 41)`."""
        name = self._column(name)
        seen = self.counts[name].get(key)
        if not seen:
            raise ValueError(
                f"No game of this run counts under {name} at {quoted(key)}, so it has no example."
            )
        return find_example(self._experiment, name, key, hit=not isinstance(seen, tuple) or seen[0] > 0)

    def to_csv(self, per_game: bool = False, per_move: bool = False) -> str:
        """Tidy CSV, with one row for each number, for each game, or for each move of some games."""
        if per_move:
            return report.as_csv(move_rows(self._experiment, self.games))
        return (
            report.as_csv(report.game_rows(self.game, self.per_game, self.players))
            if per_game
            else super().to_csv()
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"seed": self.seed, "bots": self.bots, "rotate": self._experiment.rotate}

    @property
    def notes(self) -> tuple[str, ...]:
        notes = ["Each number comes with its 95% interval."]
        if self._experiment.rotate:
            notes.append("The bots took each seat in turn.")
        elif len(set(self.bots)) > 1:
            notes.append(", ".join(map("{} is {}".format, LETTERS, self.bots)) + ".")
        elif self.bots[0] != "random":
            notes.append(f"Every player is {self.bots[0]}.")
        if self.unfinished:
            notes.append(f"Left out: {count(self.unfinished, 'game')} unfinished after {MOVE_LIMIT:,} moves.")
        return tuple(notes)

    def _method(self) -> str:
        start = self._experiment.start
        where = " from a position" if isinstance(start, State) else ""
        if isinstance(start, View):
            where = f" from what {'a spectator' if start.seat is None else LETTERS[start.seat]} knows"
        return f"{count(self.games, 'game')}{where}, seed {self.seed}"

    def _column(self, name: str) -> str:
        """A count goes by its own name and by that of its mean."""
        return checks.one_of("measure", str(name).removeprefix("mean_"), self.counts)


def checkpoints(games: int) -> list[int]:
    """Every game at first, then further and further apart: evenly spread on a logarithmic axis."""
    if games <= RUNNING_POINTS:
        return list(range(1, games + 1))
    return sorted({round(point) for point in np.geomspace(1, games, RUNNING_POINTS).tolist()})
