"""`cardgames simulate`: many games between bots."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from cardgames.cli._games import GameFiles, game_from_flags
from cardgames.cli._output import write_whole
from cardgames.cli._workers import workers
from cardgames.engine.game import GAMES, game_called
from cardgames.engine.own_games import load_games


def command(
    game: Annotated[
        str | None, Argument(help="A game's name. Without one: a file's game, or the first.")
    ] = None,
    games: Annotated[int, Option(help="How many games to play.")] = 100_000,
    seed: Annotated[int | None, Option(help="The same seed gives the same result.")] = None,
    bots: Annotated[
        list[str] | None, Option(metavar="NAMES", help="One bot, or one for each seat, with commas between.")
    ] = None,
    rotate: Annotated[bool, Option("--rotate", help="The bots take each seat in turn.")] = False,
    game_files: GameFiles = None,
    jobs: Annotated[int, Option(help="How many processes share the work.")] = 1,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    csv: Annotated[Path | None, Option(help="Save a row for each of the first 100,000 games.")] = None,
    moves_csv: Annotated[Path | None, Option(help="Save a row for each move of up to 1,000 games.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
    **options: Any,
) -> None:
    """Play many games between bots, and print how they end."""
    from cardgames.analysis.simulate import Stopped, simulate

    offered = load_games(game_files[0]) if game_files else list(GAMES.values())
    rules = game_from_flags(game_called(game) if game else offered[0], options)
    names = " ".join(bots or ["random"]).replace(",", " ").split()
    for flag, file in ("--csv", csv), ("--moves-csv", moves_csv):  # Say so before the run, not after it.
        if file and (file.exists() or not file.parent.is_dir() or csv == moves_csv):
            raise ValueError(f"{flag} needs a new file of its own, in a folder that exists, not {file}.")
    try:
        with workers(jobs, scheduler, game_files or []) as executor:
            result = simulate(rules, games, seed, names[0] if len(names) == 1 else names, rotate, executor)
    except Stopped as stopped:
        result = stopped.result
        print(stopped, file=sys.stderr)
    print(json.dumps(result.to_dict()) if as_json else result)
    if csv:
        write_whole(csv, result.to_csv(per_game=True))
    if result.games < games:
        raise typer.Exit(130)
    if moves_csv:
        write_whole(moves_csv, result.to_csv(per_move=True))
