"""Whole games as a trial. They are always simulated."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from cardgames.analysis.experiment import Experiment, row
from cardgames.analysis.outcomes import Array, Outcomes
from cardgames.analysis.questions import Columns
from cardgames.analysis.report import game_columns
from cardgames.ask.events import Event, Quantity, Read, Seen
from cardgames.ask.pools import USUAL_TRIES, Source, Values
from cardgames.ask.readings import Reading, measured, name_of
from cardgames.ask.trials import a_function
from cardgames.engine import checks
from cardgames.engine.bot import Bot
from cardgames.engine.bot_errors import bot_name
from cardgames.engine.chance import die
from cardgames.engine.game import Game, Record, a_game
from cardgames.engine.playing import Player, bots_for, play_on, seated
from cardgames.engine.words import LETTERS, listing, quoted

# The usual number of games, and the most, by how they have to be played.
IN_BATCHES, ONE_BY_ONE, SEARCHING = (USUAL_TRIES, 1_000_000), (1_000, 100_000), (50, 2_000)
BATCH = 25_000


@dataclass(frozen=True, eq=False)
class Games(Source):
    game: Game
    bots: tuple[Bot, ...]

    unit = "games"

    def __getitem__(self, name: str) -> "Column":
        """A column of the per-game CSV, such as "winner" or "start_hand_A"."""
        return Column(Field(self, checks.one_of("column", name, _columns_of(self.game))))

    def measure(self, function: Callable[[Record], Any]) -> Quantity:
        """Any function of a game's record."""
        return Read(OfRecord(self, a_function(function)))

    @property
    def family(self) -> Hashable:
        return Games

    def tries_for(self, readings: Sequence[Reading]) -> tuple[int, int]:
        if self._experiment(0).looks_ahead:
            return SEARCHING
        return IN_BATCHES if self._plays_in_batches(readings) else ONE_BY_ONE

    def sample(self, readings: Sequence[Reading], tries: int, seed: int) -> list[Values]:
        """A game that is not over at the limit of moves is left out."""
        experiment = self._experiment(seed)
        if not self._plays_in_batches(readings):
            starts = experiment.starts(tries, die(seed, "ask"))
            ends = (play_on(start, self.bots) for start in starts)
            played = (Played(end.record) for end in ends if end.over)
            return [tuple(one.read(game) for one in readings) for game in played]
        found: list[Values] = []
        for first in range(0, tries, BATCH):
            columns = _finished(self.game, experiment.play(first, min(BATCH, tries - first)))
            wanted = (columns[one.name].tolist() for one in readings if isinstance(one, Field))
            found += zip(*wanted, strict=True)
        return found

    def _experiment(self, seed: int) -> Experiment:
        return Experiment(self.game, self.bots, False, seed)

    def _plays_in_batches(self, readings: Sequence[Reading]) -> bool:
        return all(isinstance(one, Field) for one in readings) and self._experiment(0).is_fast

    def __str__(self) -> str:
        options = [f"{name}={value!r}" for name, value in self.game.changed_options.items()]
        rules = f" ({', '.join(options)})" if options else ""
        names = list(map(bot_name, self.bots))
        who = f"{len(names)} {names[0]} bots" if len(set(names)) == 1 else f"the bots {listing(names)}"
        return f"Play {self.game.title}{rules} with {who}."

    def __repr__(self) -> str:
        return f"<Trial: {self}>"


def games(game: Game, bots: Player | Sequence[Player] | None = None) -> Games:
    """Whole games between bots: one for all seats, or one for each seat."""
    if not isinstance(game, Game):
        raise ValueError(f"games needs a game, such as {a_game()}, not {quoted(game)}.")
    return Games(game, seated(game, bots))


@dataclass
class Played:
    record: Record

    @cached_property
    def columns(self) -> dict[str, Array]:
        outcomes = row(self.record.states[0], self.record.states[-1])
        return _finished(self.record.game, {name: np.array([one]) for name, one in outcomes.items()})


@dataclass(frozen=True)
class Field(Reading):
    games: Games
    name: str

    @property
    def source(self) -> Games:
        return self.games

    @property
    def is_number(self) -> bool:  # type: ignore[override]
        """Otherwise it names seats."""
        return self._examples.dtype.kind != "U"

    def read(self, outcome: Played) -> Any:
        return outcome.columns[self.name].item()

    def check(self, value: object) -> None:
        if self.is_number:
            return
        named = value.split() if isinstance(value, str) else [value]
        seats = [self.seat(one) for one in named]
        if len(seats) == 1 and any(" " in example for example in self._examples):
            raise ValueError(
                f"Here {self} can name several players. Write .has({seats[0]!r}) in place of ==."
            )
        if value != " ".join(sorted(seats)):
            raise ValueError(f"Write the seats in order, as in {' '.join(sorted(seats))!r}.")

    def seat(self, letter: object) -> str:
        return checks.one_of("seat", letter, LETTERS[: self.games.game.players])

    @property
    def _examples(self) -> Array:
        return _columns_of(self.games.game)[self.name]

    @property
    def words(self) -> Columns:
        """The game's own, for those columns that it has words for."""
        words: Columns = self.games.game.part("columns") or Columns({}, {}, {})
        return words

    def says(self, relation: str, value: object) -> str:
        name, _, seat = self.name.rpartition("_")
        amount = f"{relation.replace('less', 'fewer') or 'exactly '}{value}"
        if name in self.words.of_each_seat and relation != "not ":
            return f"{seat} has {amount} {self.words.of_each_seat[name][value == 1]}"
        if self.name in self.words.of_seats and relation in ("", "not ") and value in tuple(LETTERS):
            return f"{value} {self.words.of_seats[self.name][relation == 'not ']}"
        if self.name in self.words.of_the_game and relation != "not ":
            return f"the game has {amount} {self.words.of_the_game[self.name]}"
        return super().says(relation, value)

    def __str__(self) -> str:
        return f"“{self.name}”"


class Column(Read):
    reading: Field

    def has(self, seat: str) -> Event:
        """That a column of seats, such as "winner", names this one, alone or with others."""
        if self.is_number:
            raise ValueError(f"{self} is a number. Compare it, as in == 7.")
        return Among(self, self.reading.seat(seat)) == 1


class Among(Quantity):
    def __init__(self, column: Column, seat: str) -> None:
        self.column, self.seat = column, seat

    def value(self, seen: Seen) -> int:
        return int(self.seat in self.column.value(seen))

    def readings(self) -> Iterator[Reading]:
        return self.column.readings()

    def says(self, relation: str, value: object) -> str:
        field = self.column.reading
        if field.name in field.words.of_seats:
            return field.says(relation, self.seat)
        return f"{self.column} {'does not name' if relation else 'names'} {self.seat}"


@dataclass(frozen=True)
class OfRecord(Reading):
    games: Games
    function: Callable[[Record], Any]

    is_number = False

    @property
    def source(self) -> Games:
        return self.games

    def read(self, outcome: Played) -> Any:
        return measured(self.function, outcome.record)

    def __str__(self) -> str:
        return name_of(self.function)


def _finished(game: Game, outcomes: Outcomes) -> dict[str, Array]:
    finished = outcomes.pop("finished")
    if not finished.all():
        outcomes = {name: column[finished] for name, column in outcomes.items()}
    return game_columns(game, outcomes, LETTERS[: game.players], every_stage=True)


@lru_cache(maxsize=32)
def _columns_of(game: Game) -> dict[str, Array]:
    """A few games show which columns there are, and what they hold."""
    experiment = Experiment(game, seated(game, bots_for(game)[0]), False, 0)
    return _finished(game, experiment.play(0, 100 if experiment.is_fast else 10))
