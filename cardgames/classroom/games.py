"""One game as a class writes it down, and what many of them add up to."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgames.classroom.cells import LONGEST_CELL, BadCell, is_stage, read_count, table_name, tidy, whole
from cardgames.engine.game import Game, State
from cardgames.engine.words import LETTERS, listing, quoted

MOST_GAMES = 5_000  # in one tally
MOST_TRIES = 500  # in one stage of one game


class Played(NamedTuple):
    """`tries` and `hits` run by stage, from all players left down to two. Uncounted stages have 0."""

    table: str
    loser: int
    tries: tuple[int, ...]
    hits: tuple[int, ...]


class Counted(NamedTuple):
    """The names of something that a table counts at each stage."""

    column: str  # one word in lower case, which the number of players left follows
    label: str  # on a pupil's form
    called: str  # in a sentence
    total: str  # in JSON
    words: str  # patterns, one of which a heading must have
    fillers: str = ""  # and patterns that it may have


@dataclass(frozen=True)
class ClassGame:
    """The game at a class's tables. It has one loser, and at each stage some of its tries are hits."""

    kind: type[Game]
    tries: Counted
    hits: Counted
    too_many_hits: str  # with {hits} and {tries}
    setup: str  # with {dealer}
    counts: Callable[[Any], Sequence[Sequence[int]]]  # a finished game's hits and tries, by players left

    @property
    def table_sizes(self) -> list[int]:
        """A table of two has only one stage, and so nothing to compare it with."""
        return [players for players in self.kind.declared()["players"].values or () if players > 2]

    def played(self, table: str, end: State) -> Played:
        """A game that was played on a screen, with its exact counts."""
        hits, tries = self.counts(end)
        left = stages(end.game.players)
        return Played(table, end.losers[0], tuple(tries[n] for n in left), tuple(hits[n] for n in left))

    def stage_columns(self, left: int | str) -> tuple[str, str]:
        return f"{self.tries.column} {left}", f"{self.hits.column} {left}"

    def columns(self, players: int) -> list[str]:
        return ["table", "loser", *(name for left in stages(players) for name in self.stage_columns(left))]

    def cells(self, game: Played) -> dict[str, str]:
        counts = [str(n) if any(game.tries) else "" for pair in zip(*game[2:], strict=True) for n in pair]
        values = [game.table, LETTERS[game.loser], *counts]
        return dict(zip(self.columns(len(game.tries) + 1), values, strict=True))

    def read_games(self, cells: Mapping[str, str], players: int) -> list[Played]:
        """Like `read_game`, but without counts, the losers "AADB" are four games."""
        text = tidy(cells.get("loser", ""))
        losers = re.sub(r"[\s,;]", "", text)
        if not re.fullmatch("[A-Fa-f]{2,}", losers):
            return [self.read_game(cells, players)]
        if len(cells["loser"].strip()) > LONGEST_CELL:
            raise BadCell("loser", f"a cell takes {LONGEST_CELL} characters. Go on in the next row.")
        if re.search("[A-F][a-f]", text):  # Ada
            why = f"{quoted(text)} may be a name. Write seats in capitals, one for each game."
            raise BadCell("loser", why)
        games = [self.read_game({**cells, "loser": loser}, players) for loser in losers]
        if any(games[0].tries):
            why = f"counts of {self.tries.column} belong to one game. Give each loser a row of its own."
            raise BadCell("loser", why)
        return games

    def read_game(self, cells: Mapping[str, str], players: int) -> Played:
        """From the text under each of `columns`, in a file, the teacher's grid or a pupil's form."""
        loser = _loser(tidy(cells.get("loser", "")), players)
        for column in filter(is_stage, sorted(cells.keys() - self.columns(players))):
            if read_count(column, cells[column], MOST_TRIES):
                raise BadCell(column, f"a game for {players} has no such stage. Check the number of players.")
        tries, hits = zip(*(self._read_stage(cells, left) for left in stages(players)), strict=True)
        return Played(table_name(cells), loser, tries, hits)

    def totals(self, games: Sequence[Played], players: int) -> dict[str, Any]:
        """Stages that nobody counted are left out."""
        tries, hits = {}, {}
        for at, left in enumerate(stages(players)):
            if counted := sum(game.tries[at] for game in games):
                tries[left], hits[left] = counted, sum(game.hits[at] for game in games)
        by_stage = {self.tries.total: tries, self.hits.total: hits} if tries else {}
        return {"games": len(games), "losses": losses(games, players), **by_stage}

    def _read_stage(self, cells: Mapping[str, str], left: int) -> tuple[int, int]:
        of_tries, of_hits = self.stage_columns(left)
        tries = read_count(of_tries, cells.get(of_tries, ""), MOST_TRIES)
        hits = read_count(of_hits, cells.get(of_hits, ""), MOST_TRIES)
        if tries is None and hits:
            why = f"{self.tries.called} have no number, although {self.hits.called} have one."
            raise BadCell(of_tries, why)
        if hits is None and tries:
            raise BadCell(of_hits, f"{self.hits.called} have no number. Write 0 if there were none.")
        if (hits or 0) > (tries or 0):
            raise BadCell(of_hits, self.too_many_hits.format(hits=hits, tries=tries))
        return tries or 0, hits or 0


def stages(players: int) -> range:
    return range(players, 1, -1)


def losses(games: Sequence[Played], players: int) -> list[int]:
    return [sum(game.loser == seat for game in games) for seat in range(players)]


def seat_of(text: str) -> int | None:
    """B, b, Player B, 2, 2nd and P2 are all seat 1."""
    bare = re.sub(r"^(player|seat|place|p(?=\d))[ _#:-]*|(?<=\d)(st|nd|rd|th)$|[.)]$", "", text.lower())
    if bare.upper() in LETTERS:
        return LETTERS.index(bare.upper())
    return place - 1 if (place := whole(bare)) else None


def _loser(text: str, players: int) -> int:
    if (seat := seat_of(text)) is not None and seat < players:
        return seat
    if re.fullmatch(r"[0-9]+([ ,;]+[0-9]+)+", text):
        raise BadCell("loser", "write a letter for each game. Two losses for A and one for D are AAD.")
    problem = f"{quoted(text)} is not one of the {players} players" if text else "the loser is missing"
    letters = listing(LETTERS[:players], "or")
    raise BadCell("loser", f"{problem}. Write {letters}, or a place from 1 to {players}.")
