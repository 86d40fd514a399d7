"""A result's numbers as tables, as CSV and as plain data."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import compress
from math import isfinite
from typing import Any, NamedTuple

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.outcomes import Array, Outcomes, Stages
from cardgames.engine.game import Game
from cardgames.engine.rounding import decimal, percent

Fields = Mapping[str, Any]
Row = Sequence[Any]

# The columns of the per-game CSV have the names that a class tally has.
SEAT_COLUMNS = {"loses": "loser", "wins": "winner"}


class ReportTable(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Row]  # a label, then numbers
    shares: bool = True


def tables(game: Game, fields: Fields, players: Sequence[str]) -> list[ReportTable]:
    by_seat = {name: field for name, field in fields.items() if isinstance(field, tuple)}
    means = {name: field for name, field in fields.items() if not isinstance(field, tuple | Mapping)}
    found = [
        ReportTable(["Player", *map(_heading, by_seat)], list(zip(players, *by_seat.values(), strict=True))),
        *(
            ReportTable([stages.heading, _heading(name)], list(fields.get(name, {}).items()))
            for name, stages in _stages_of(game).items()
            if stages.heading
        ),
        ReportTable(
            ["Per game", "Mean"], [(_heading(name), mean) for name, mean in means.items()], shares=False
        ),
    ]
    return [table for table in found if table.rows]


def written(number: Any, share: bool) -> str:
    """An estimate with its interval, a simple fraction beside its decimal, or just the decimal."""
    if isinstance(number, Estimate):
        return str(number)
    digits = percent(number, 2) if share else decimal(number, 2)
    is_simple = isinstance(number, Fraction) and 1 < number.denominator < 10_000
    return f"{number} ({digits})" if is_simple else digits


def as_text(table: ReportTable) -> str:
    body = ([str(label), *(written(number, table.shares) for number in row)] for label, *row in table.rows)
    lines = [table.header, *body]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("   ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def as_data(field: Any) -> Any:
    """JSON has no infinity and no "not a number", so those are None."""
    if isinstance(field, Mapping):
        return {str(key): as_data(value) for key, value in field.items()}
    if isinstance(field, tuple):
        return list(map(as_data, field))
    ends = (field, field.low, field.high) if isinstance(field, Estimate) else (field,) * 3
    return {
        name: float(end) if isfinite(end) else None
        for name, end in zip(("value", "low", "high"), ends, strict=True)
    }


def tidy_rows(fields: Fields, players: Sequence[str]) -> Iterator[Row]:
    yield "measure", "player", "stage", "value", "low", "high"
    for name, field in fields.items():
        if isinstance(field, tuple):
            entries = [(player, "", number) for player, number in zip(players, field, strict=True)]
        else:
            stages = field if isinstance(field, Mapping) else {"": field}
            entries = [("", stage, number) for stage, number in stages.items()]
        for player, stage, number in entries:
            ends = (None if end is None else f"{end:.9g}" for end in as_data(number).values())
            yield name, text_cell(player), stage, *ends


def game_rows(game: Game, per_game: Outcomes, players: Sequence[str]) -> Iterator[Row]:
    columns = game_columns(game, per_game, players)
    yield ["game", *columns]
    numbers = range(1, len(per_game["wins"]) + 1)
    yield from zip(numbers, *(column.tolist() for column in columns.values()), strict=True)


def game_columns(
    game: Game, per_game: Outcomes, players: Sequence[str], every_stage: bool = False
) -> dict[str, Array]:
    """Those of the per-game CSV, which leaves out the stages that no game reached."""
    columns = {}
    for name, column in per_game.items():
        if column.ndim == 1:
            columns[name] = column
        elif column.ndim == 2 and column.dtype != bool:
            for player, each in zip(players, column.T, strict=True):
                columns[text_cell(f"{name}_{player}")] = each
        elif column.ndim == 2:
            columns[SEAT_COLUMNS.get(name, name)] = _named(column, list(map(text_cell, players)))
        else:
            hits, tries, _ = _stages_of(game).get(name, Stages(name + "_{}_hits", name + "_{}_tries"))
            stages = range(column.shape[2]) if every_stage else np.flatnonzero(column[:, 1].any(axis=0))
            for stage in stages[::-1]:
                columns[tries.format(stage)] = column[:, 1, stage]
                columns[hits.format(stage)] = column[:, 0, stage]
    return columns


def _named(seats: Array, names: Sequence[str]) -> Array:
    """For each game, the seats that have a yes. Few such sets come up, so each is written once."""
    _, firsts, which = np.unique(seats @ 2 ** np.arange(len(names)), return_index=True, return_inverse=True)
    return np.array([" ".join(compress(names, seats[first])) for first in firsts], str)[which]


def text_cell(typed: str) -> str:
    """Text that a spreadsheet will not run as a formula, even if it splits the cell at another separator."""
    return re.sub(r"""(^|[,;\t\r\n])(?=[\s"]*[=+\-@])""", r"\1'", typed)


def as_csv(rows: Iterable[Row], line_end: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def _stages_of(game: Game) -> Mapping[str, Stages]:
    return game.part("stages") or {}


def _heading(name: str) -> str:
    return name.removeprefix("mean_").replace("_", " ").capitalize()
