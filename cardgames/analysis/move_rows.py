"""A row for each move of some games, to explore in a spreadsheet."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from cardgames.analysis.experiment import Experiment
from cardgames.analysis.report import Row, text_cell
from cardgames.engine.chance import die
from cardgames.engine.game import State
from cardgames.engine.playing import play_on
from cardgames.engine.words import LETTERS

MOST_GAMES = 1_000
MOST_WITH_THINKING = 10  # A bot that looks ahead takes about a second a game.


def move_rows(experiment: Experiment, games: int) -> Iterator[Row]:
    """A run keeps no moves, so these are further games of the same experiment. Players go by their seats."""
    game = experiment.game
    own_columns, headed = game.part("measure_move"), False
    games = min(games, MOST_WITH_THINKING if experiment.looks_ahead else MOST_GAMES)
    for number, start in enumerate(
        experiment.starts(games, die(experiment.seed, "moves"), seeds_below=10**9)
    ):
        end = play_on(start, experiment.seating(number % game.players if experiment.rotate else 0))
        states = end.record.states[len(start.record.states) - 1 :]
        turns = ((before, after) for before, after in pairwise(states) if not after.was_arranged)
        for step, (before, after) in enumerate(turns, 1):
            row = {"game": number + 1, "move": step, **_shared_columns(before, after)}
            row |= own_columns(before, after) if own_columns else {}
            row |= {"loser": _seats(end.losers), "winner": _seats(end.winners)}
            if not headed:
                yield list(row)
                headed = True
            yield list(row.values())


def _shared_columns(before: State, after: State) -> dict[str, Any]:
    sizes = {f"hand_{LETTERS[seat]}": len(hand) for seat, hand in enumerate(before.hands)}
    return {"player": LETTERS[before.turn or 0], "played": text_cell(str(after.last_move)), **sizes}


def _seats(seats: tuple[int, ...]) -> str:
    return " ".join(LETTERS[seat] for seat in seats)
