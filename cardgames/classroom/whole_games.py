"""The kind of activity in which tables send whole games. All such activities of a room share them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from cardgames.analysis.estimate import Estimate
from cardgames.classroom.activity import GAMES, Activity, Values
from cardgames.classroom.boxes import Box, Category, Number
from cardgames.classroom.cells import Cells, is_stage
from cardgames.classroom.games import ClassGame, Played, stages
from cardgames.classroom.headings import COUNT, SEATS, Column, column_of, counting, meaning
from cardgames.engine.game import Game, State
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
    def outcome(self) -> Box:
        return self.send[0]

    @property
    def instructions(self) -> str:
        return f"{self.game.setup.format(dealer=LETTERS[self.players - 1])} {self.task}"

    def game_at(self, table: int) -> Game:
        return self.game.kind(self.players)

    def result_at(self, table: int, end: State) -> Played:
        return self.game.played(str(table), end)

    def read(self, cells: Cells) -> list[Played]:
        return self.game.read_games(cells, self.players)

    def columns_under(self, row: list[str], above: list[str]) -> list[Column]:
        names = [meaning(heading, self.game) for heading in self._joined(above, row)]
        return [self._column(name, cell, names) for name, cell in zip_longest(names, row, fillvalue="")]

    def _column(self, name: str, heading: str, names: list[str]) -> Column:
        has_losses = "losses" in names or COUNT in names
        if name in SEATS:
            return counting("loser", name)
        if is_stage(name):  # Tries without their hits give no rate, nor do hits alone.
            return Column(name if set(self.game.stage_columns(name[-1])) <= set(names) else "")
        if name == "seat":
            return Column("loser" if has_losses and "loser" not in names else "")
        if name in ("losses", COUNT):  # With both "loser" and "seat", sums stand beside a list of games.
            return Column("" if {"loser", "seat"} <= set(names) else COUNT)
        return Column(name) if name else column_of(heading, self.send[:1])

    def _joined(self, above: list[str], row: list[str]) -> list[str]:
        """Headings may take two rows, as in the grid, where "4 left" spans the tries and the hits."""
        counted = self.game.tries.column, self.game.hits.column
        halves = [at for at, cell in enumerate(row) if cell.strip().lower() in counted]
        if len(halves) < 2:
            return row
        cells, span = [], ""
        for at, (upper, lower) in enumerate(zip_longest(above, row, fillvalue="")):
            span = upper or span
            cells.append(f"{lower} {span}" if at in halves else lower or upper)
        return cells

    def described(self, result: Played) -> str:
        return f"{LETTERS[result.loser]} lost"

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
        Number(column, label=counted.label, group=f"{left} players left", brief=counted.column, optional=True)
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
