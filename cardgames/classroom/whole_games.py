"""The kind of activity in which tables send whole games. All such activities of a room share them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import GAMES, Activity, Values
from cardgames.classroom.boxes import Category, Cells, Number
from cardgames.classroom.games import ClassGame, Played, stages
from cardgames.classroom.tallies import read_tally
from cardgames.engine.words import LETTERS


@dataclass(frozen=True, kw_only=True)
class Games(Activity):
    """Each bar pools some hits and tries from every game. `pretend` gives the rest of each `Played`."""

    game: ClassGame
    players: int
    bars: list[str]
    count: Callable[[Played, int], tuple[int, int]]  # a game's hits and tries, for the bar at this place
    noun: str = "game"
    tries: str = "games"

    @property
    def labels(self) -> list[str]:
        return self.bars

    @property
    def topic(self) -> str:
        return GAMES

    @property
    def columns(self) -> list[str]:
        return self.game.columns(self.players)

    @property
    def instructions(self) -> str:
        return f"{self.game.setup.format(dealer=LETTERS[self.players - 1])} {self.task}"

    def read(self, cells: Cells) -> list[Played]:
        return self.game.read_games(cells, self.players)

    def read_file(self, data: bytes | str) -> tuple[list[Played], list[str]]:
        return read_tally(data, self.game, self.players)

    def cells(self, result: Played) -> dict[str, str]:
        return self.game.cells(result)

    def can_use(self, result: Played) -> bool:
        return any(self.count(result, bar)[1] for bar in range(len(self.bars)))

    def counted(self, results: Sequence[Played]) -> list[tuple[int, int]]:
        return [_sums(counts) for counts in self._counts(results)]

    def observed(self, results: Sequence[Played]) -> Values:
        return [_pooled(counts) if counts else None for counts in self._counts(results)]

    def pretended(self, seed: int) -> list[Played]:
        return [Played("", *result.values) for result in super().pretended(seed)]

    def _counts(self, games: Sequence[Played]) -> list[list[tuple[int, int]]]:
        """For each bar, from the games that had a try at it."""
        counts = ((self.count(game, bar) for game in games) for bar in range(len(self.bars)))
        return [[(hits, tries) for hits, tries in of_bar if tries] for of_bar in counts]


def who_lost(players: int) -> Category:
    return Category("loser", LETTERS[:players], label="Who lost?", several=True)


def stage_boxes(game: ClassGame, players: int) -> list[Number]:
    return [
        Number(column, label=counted.label, group=f"{left} players left", optional=True)
        for left in stages(players)
        for column, counted in zip(game.stage_columns(left), (game.tries, game.hits), strict=True)
    ]


def _sums(counts: list[tuple[int, int]]) -> tuple[int, int]:
    return sum(hits for hits, _ in counts), sum(tries for _, tries in counts)


def _pooled(counts: list[tuple[int, int]]) -> Estimate:
    """Tries within one game depend on each other, unless no game has two."""
    hits, tries = _sums(counts)
    if tries == len(counts):
        return Estimate.share(hits, tries)
    misfit = sum((own_hits - hits / tries * own_tries) ** 2 for own_hits, own_tries in counts)
    return Estimate.ratio(len(counts), hits, tries, misfit)
