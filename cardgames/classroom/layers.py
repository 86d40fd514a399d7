"""The steps of a period, and the layers that the chart has at each."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from cardgames.classroom.activity import COMPUTER_GAMES, Activity, Values, activity_of
from cardgames.classroom.rooms import AGAINST_BOTS, BOTS_TABLE, Room, Sent
from cardgames.display.html import Content, Html
from cardgames.display.plot import Color, Shape, key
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

    def title(self, tries: str = "games") -> str:
        middle = ("Our prediction", "One table", "Our whole class", "Just luck?")
        return ("Vote", *middle, f"{COMPUTER_GAMES:,} {tries}", "The exact answer")[self]


LOOKS: dict[Step, tuple[Shape, Color]] = {
    Step.PREDICTION: ("bar", "pink"),
    Step.TABLE: ("bar", "orange"),
    Step.CLASS: ("bar", "blue"),
    Step.COMPUTER: ("bar", "green"),
    Step.EXACT: ("diamond", "ink"),
}
DOTS: dict[Step, tuple[Shape, Color]] = LOOKS | {
    Step.TABLE: ("square", "orange"),
    Step.CLASS: ("dot", "blue"),
}


def layer_key(step: Step, *words: Content, dots: bool = False) -> Html:
    """A layer's entry in a legend, of bars or of `dots`."""
    shape, color = DOTS[step] if dots else LOOKS[step]
    return key(shape, color, words, data_key_of=step.name.lower())


class Layer(NamedTuple):
    step: Step
    values: Values
    results: Sequence[Any] = ()
    detail: str = ""


def steps_of(room: Room) -> list[Step]:
    """A teacher's own question ends with its reveal."""
    if not (activity := room.activity) or room.own():
        return [Step.VOTE]
    has = {Step.LUCK: activity.luck, Step.EXACT: activity.exact}
    return [step for step in Step if has.get(step, True)]


def step_of(room: Room) -> Step:
    return max(step for step in steps_of(room) if step <= (room.note("step") or 0))


def layers(room: Room, activity: Activity) -> list[Layer]:
    """Only those that have been reached, so that no answer gets to the browser early."""

    def observed(step: Step, results: list[Sent]) -> Layer:
        return Layer(step, activity.observed(results), results, count(len(results), activity.noun))

    if room.own():
        return [observed(Step.CLASS, room.charted)]
    step, seed = step_of(room), room.note("seed") or 0
    found = [
        Layer(Step.PREDICTION, prediction(room, activity)),
        observed(Step.TABLE, one_table(room)[1]),
        observed(Step.CLASS, room.charted),
    ]
    if step >= Step.COMPUTER and room.added(room.lesson):
        found.append(Layer(Step.COMPUTER, activity.simulated(seed)))
    elif step >= Step.COMPUTER:
        found.append(_by_the_computer(room.lesson, room.players, seed))
    if step >= Step.EXACT and (solved := activity.solved()):
        found.append(Layer(Step.EXACT, solved))
    return [layer for layer in found if layer.step <= step]


@lru_cache(maxsize=8)
def _by_the_computer(lesson: int, players: int, seed: int) -> Layer:
    activity = activity_of(lesson, players)
    assert activity
    return Layer(Step.COMPUTER, activity.simulated(seed), activity.pretended(seed))


def prediction(room: Room, activity: Activity) -> Values:
    """From the vote, except where the class has agreed on a number of its own."""
    voted = activity.predicted(room.poll(room.lesson) or [0] * len(room.asked.choices))
    agreed = room.note("guess") or [None] * len(voted)
    return [vote if own is None else own for vote, own in zip(voted, agreed, strict=True)]


def tables(room: Room) -> dict[str, list[Sent]]:
    """Those with results for the chart, in the order in which they reported, and the bots' last."""
    activity = room.activity
    found: dict[str, list[Sent]] = {}
    for row in sorted(room.rows, key=lambda row: row.source == AGAINST_BOTS):
        if activity and activity.can_use(row.result) and not row.struck:
            found.setdefault(row.result.table.casefold(), []).append(row.result)
    return {results[0].table: results for results in found.values()}


def one_table(room: Room) -> tuple[str | None, list[Sent]]:
    """The table that the teacher chose, or else the first. Results of no one table give their first few."""
    known, chosen = tables(room), room.notes.get("table")
    table = chosen if chosen in known else next(iter(known), None)
    return table, known.get(table or "", [])[: FIRST_FEW if table in ("", BOTS_TABLE) else None]
