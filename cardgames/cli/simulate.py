"""`cardgames simulate`: many games between bots."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from cardgames.cli._workers import workers
from cardgames.game import game_called
from cardgames.words import quoted

MAID, JACKS = "Old Maid:", "Jacks, Twos and Eights:"


def _switch(name: str, about: str) -> Any:
    return Option(f"--{name}/--no-{name}", help=about, show_default=False)


def command(
    game: Annotated[str, Argument(help="old-maid or jacks-twos-eights.")] = "old-maid",
    players: Annotated[int, Option(help="How many play.")] = 4,
    games: Annotated[int, Option(help="How many games to play.")] = 100_000,
    seed: Annotated[int | None, Option(help="The same seed gives the same result.")] = None,
    bots: Annotated[
        list[str] | None, Option(metavar="NAMES", help="One bot, or one for each seat: saver,random.")
    ] = None,
    rotate: Annotated[bool, Option("--rotate", help="The bots take each seat in turn.")] = False,
    first: Annotated[str | None, Option(help="Who moves first: a letter, or a seat counted from 0.")] = None,
    maids: Annotated[int | None, Option(help=f"{MAID} 1 or 2 maids.")] = None,
    ranks: Annotated[int | None, Option(help=f"{MAID} 1 to 12 ranks, or 13 with a joker.")] = None,
    color_pairs: Annotated[bool | None, _switch("color-pairs", f"{MAID} a pair needs one color.")] = None,
    reverse: Annotated[bool | None, _switch("reverse", f"{MAID} the maid wins.")] = None,
    tells: Annotated[str | None, Option(help=f"{MAID} flinches at a maid and at others: 0.6,0.1.")] = None,
    twos: Annotated[str | None, Option(help=f"{JACKS} an answered two goes 'back' or 'on'.")] = None,
    answer_last_two: Annotated[bool | None, _switch("answer-last-two", f"{JACKS} on by default.")] = None,
    win_on_eight: Annotated[bool | None, _switch("win-on-eight", f"{JACKS} on by default.")] = None,
    multi_card: Annotated[bool | None, _switch("multi-card", f"{JACKS} lay sets and runs.")] = None,
    draw_by_choice: Annotated[bool | None, _switch("draw-by-choice", f"{JACKS} draw at will.")] = None,
    jobs: Annotated[int, Option(help="How many processes share the work.")] = 1,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    csv: Annotated[Path | None, Option(help="Save a row for each of the first 100,000 games.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
) -> None:
    """Play many games between bots, and print how they end."""
    from cardgames.analysis.simulate import Stopped, simulate

    options = {
        "first": first and _seat(first),
        "maids": maids,
        "ranks": ranks,
        "color_pairs": color_pairs,
        "reverse": reverse,
        "tells": tells and _chances(tells),
        "twos": twos,
        "answer_last_two": answer_last_two,
        "win_on_eight": win_on_eight,
        "multi_card": multi_card,
        "draw_by_choice": draw_by_choice,
    }
    rules = _game(game, players, {option: value for option, value in options.items() if value is not None})
    names = " ".join(bots or ["random"]).replace(",", " ").split()
    if csv and (csv.exists() or not csv.parent.is_dir()):  # Say so before the run, not after it.
        raise ValueError(f"--csv needs a new file in a folder that exists, not {csv}.")
    try:
        with workers(jobs, scheduler) as executor:
            result = simulate(rules, games, seed, names[0] if len(names) == 1 else names, rotate, executor)
    except Stopped as stopped:
        result = stopped.result
        print(stopped, file=sys.stderr)
    print(json.dumps(result.to_dict()) if as_json else result)
    if csv:
        csv.write_text(result.to_csv(per_game=True), encoding="utf-8")
    if result.games < games:
        raise typer.Exit(130)


def _game(name: str, players: int, options: dict[str, Any]) -> Any:
    kind = game_called(name)
    for option in options:
        if not hasattr(kind, option):
            raise ValueError(f"--{option.replace('_', '-')} is not an option of {kind.title}.")
    return kind(players, **options)


def _seat(text: str) -> int:
    if len(text) == 1 and text.isascii() and text.isalnum():
        return int(text) if text.isdigit() else ord(text.upper()) - ord("A")
    raise ValueError(f"--first takes a player's letter, such as B, not {quoted(text)}.")


def _chances(text: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, text.replace(",", " ").split()))
    except ValueError:
        raise ValueError(f"--tells takes two chances, such as 0.6,0.1, not {quoted(text)}.") from None
