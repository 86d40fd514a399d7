"""`cardgames tally`: what a class's games add up to."""

import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardgames.engine.words import listing, quoted

if TYPE_CHECKING:
    from cardgames.classroom.lines import Line
    from cardgames.classroom.reading import Reading


def command(
    file: Annotated[Path, typer.Argument(help="CSV, text, a workbook or a zip: games, or seats' losses.")],
    players: Annotated[int, typer.Option(help="How many played at each table.")] = 4,
    rows: Annotated[str, typer.Option(help="Count only these rows, such as 2-9,12.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Add up a class's games, and say whether the result is surprising."""
    from cardgames.classroom.activity import about_games, summary
    from cardgames.classroom.sheets import LARGEST_FILE
    from cardgames.classroom.tallies import read_tally
    from cardgames.course.class_games import CLASS_GAME

    CLASS_GAME.kind(players)  # It refuses a number that it is not for.
    with file.open("rb") as saved:
        reading, *others = read_tally(saved.read(LARGEST_FILE + 1), about_games(players)[0])
    lines = _chosen(reading, rows) if rows else beyond_doubt(reading)
    for note in _notes(reading, lines, others):
        print("cardgames:", note, file=sys.stderr)
    games: list[Any] = reading.results({line.number for line in lines})
    print(json.dumps(CLASS_GAME.totals(games, players)) if as_json else summary(games, CLASS_GAME, players))


def beyond_doubt(reading: "Reading") -> list["Line"]:
    """The Class page asks about a doubtful row. A command cannot, so it refuses."""
    from cardgames.classroom.lines import Status

    if unreadable := reading.having(Status.UNREADABLE):
        raise ValueError(reading.explained(unreadable[0]))
    counted = reading.having(Status.COUNTED)
    if unsure := reading.having(Status.DOUBTFUL) or ([] if counted else reading.readable):
        choices = reading.named(reading.readable, most=6)
        raise ValueError(f"{reading.explained(unsure[0])} Use --rows to say what counts, of {choices}.")
    return counted


def _chosen(reading: "Reading", rows: str) -> list["Line"]:
    if not re.fullmatch(r"[0-9]{1,9}(-[0-9]{1,9})?(, ?[0-9]{1,9}(-[0-9]{1,9})?)*", rows):
        raise ValueError(f"--rows takes numbers such as 2-9,12, and not {quoted(rows)}.")
    chosen = set["Line"]()
    for span in rows.split(","):
        first, _, last = span.partition("-")
        lines = [line for line in reading.lines if int(first) <= line.number <= int(last or first)]
        if unreadable := [line for line in lines if line.at_fault]:
            raise ValueError(reading.explained(unreadable[0]))
        if not any(line.tries for line in lines):
            raise ValueError(f"There is no game in {reading.line_noun} {span.strip()}.")
        chosen.update(lines)
    return [line for line in reading.readable if line in chosen]


def _notes(reading: "Reading", counted: list["Line"], others: list["Reading"]) -> list[str]:
    labels = dict.fromkeys(quoted(line.label) for line in counted if line.label and line.table.has_counts)
    notes = [f"Counted {reading.named(counted)}{f': {listing(labels)}' if labels else ''}."]
    skipped = {line.number for line in counted} | {table.top for table in reading.tables}
    if left_out := [line for line in reading.lines if line.number not in skipped]:
        notes.append(f"Left out {reading.named(left_out)}.")
    if unread := reading.unread():
        notes.append(f"Not read: {listing(unread)}.")
    if sheets := dict.fromkeys(quoted(other.sheet) for other in others if other.sheet != reading.sheet):
        notes.append(f"Only the sheet {quoted(reading.sheet)} was read, not {listing(sheets)}.")
    return notes
