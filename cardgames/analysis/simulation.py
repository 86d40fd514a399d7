"""A result found by experiment, with the data that charts need."""

from cardgames.analysis.experiment import Experiment
from cardgames.analysis.result import Result
from cardgames.analysis.tally import Tally
from cardgames.outcomes import Outcomes


class Simulation(Result):
    games: int

    def __init__(self, experiment: Experiment, tally: Tally, per_game: Outcomes) -> None:
        super().__init__(experiment.game, **tally.estimates())
        self._experiment, self.seed = experiment, experiment.seed
        self.games, self.unfinished = tally.played, tally.played - tally.finished
        self.counts, self.per_game = tally.counts(), per_game
        self.lengths = self.counts[next(iter(tally.values))]
