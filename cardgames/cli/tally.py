"""`cardgames tally`: what a class's games add up to."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="CSV, text, xlsx or zip: games, or each seat's losses.")],
    players: Annotated[int, typer.Option(help="How many played at each table.")] = 4,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Add up a class's games, and say whether the result is surprising."""
    from cardgames.classroom.sheets import LARGEST_FILE
    from cardgames.classroom.tallies import read_tally
    from cardgames.course.class_games import CLASS_GAME

    with file.open("rb") as saved:
        games, notes = read_tally(saved.read(LARGEST_FILE + 1), CLASS_GAME, players)
    for note in notes:
        print("cardgames:", note, file=sys.stderr)
    if as_json:
        print(json.dumps(CLASS_GAME.totals(games, players)))
    else:
        from cardgames.classroom.activity import summary

        print(summary(games, CLASS_GAME, players))
