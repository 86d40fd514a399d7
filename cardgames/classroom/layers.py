"""The steps of a period, and the layers that the chart has at each."""

from enum import IntEnum
from typing import NamedTuple

from cardgames.classroom.activity import COMPUTER_GAMES, Activity, Values
from cardgames.classroom.games import Played
from cardgames.classroom.rooms import AGAINST_BOTS, BOTS_TABLE, Room
from cardgames.engine.words import count

FIRST_FEW = 4  # about what one table plays in a period


class Step(IntEnum):
    VOTE = 0
    PREDICTION = 1
    TABLE = 2
    CLASS = 3
    LUCK = 4
    COMPUTER = 5
    EXACT = 6

    @property
    def title(self) -> str:
        middle = ("Our prediction", "One table", "Our whole class", "Just luck?", f"{COMPUTER_GAMES:,} games")
        return ("Vote", *middle, "The exact answer")[self]


class Layer(NamedTuple):
    step: Step
    values: Values
    detail: str = ""


def step_of(room: Room) -> Step:
    return Step(room.note("step") or 0) if room.activity else Step.VOTE


def layers(room: Room, activity: Activity) -> list[Layer]:
    """Only those that have been reached, so that no answer gets to the browser early."""
    step, (table, its_games) = step_of(room), one_table(room)
    found = [
        Layer(Step.PREDICTION, prediction(room, activity)),
        Layer(
            Step.TABLE,
            activity.observed(its_games),
            count(len(its_games), "game") if table is not None else "",
        ),
        Layer(Step.CLASS, activity.observed(room.charted), count(len(room.charted), "game")),
    ]
    if step >= Step.COMPUTER:
        found.append(Layer(Step.COMPUTER, activity.simulated(room.note("seed") or 0)))
    if step >= Step.EXACT and (solved := activity.solved()):
        found.append(Layer(Step.EXACT, solved))
    return [layer for layer in found if layer.step <= step]


def prediction(room: Room, activity: Activity) -> Values:
    """From the vote, except where the class has agreed on a number of its own."""
    voted = activity.predicted(room.poll(room.lesson) or [0] * len(room.asked.choices))
    agreed = room.note("guess") or [None] * len(voted)
    return [vote if own is None else own for vote, own in zip(voted, agreed, strict=True)]


def tables(room: Room) -> dict[str, list[Played]]:
    """Those with games for the chart, in the order in which they reported, and the bots' last."""
    activity = room.activity
    found: dict[str, list[Played]] = {}
    for row in sorted(room.rows, key=lambda row: row.source == AGAINST_BOTS):
        if activity and activity.can_use(row.game) and not row.struck:
            found.setdefault(row.game.table.casefold(), []).append(row.game)
    return {games[0].table: games for games in found.values()}


def one_table(room: Room) -> tuple[str | None, list[Played]]:
    """The table that the teacher chose, or else the first. Games of no one table give their first few."""
    known, chosen = tables(room), room.notes.get("table")
    table = chosen if chosen in known else next(iter(known), None)
    return table, known.get(table or "", [])[: FIRST_FEW if table in ("", BOTS_TABLE) else None]
