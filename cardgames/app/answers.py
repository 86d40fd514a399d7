"""The answer to a click. The likeliest ones are worked out while the visitor still reads."""

from copy import copy
from dataclasses import dataclass
from math import inf
from typing import Any

from cardgames.display.table import Table
from cardgames.table import links
from cardgames.table.controller import TableController

Click = dict[str, Any]
FEW_MOVES = 4  # A long game of Old Maid, whose beliefs take longest, has small fans.
CHART_PATIENCE = 0.1  # seconds


@dataclass(frozen=True)
class Answer:
    click: Click
    visit: TableController  # as the click leaves it
    screen: Table
    problem: str
    unfinished: bool  # The browser is going to ask for the rest of the chart.


def answer(visit: TableController, click: Click, ready: list[Answer]) -> Answer:
    """Plays a click on the visit. An empty click only draws it again."""
    fitting = (one for one in ready if one.click == click and one.visit.projector == visit.projector)
    found = next(fitting, None) or _try_out(visit, click, 0 if click else CHART_PATIENCE)
    vars(visit).update(vars(found.visit))
    return found


def think_ahead(last: Answer) -> list[Answer]:
    """Answers to what may be clicked next: Back once more, one of a few moves, or else Next."""
    visit, moves = last.visit, last.visit.choices()
    if last.unfinished:
        return []
    if last.click.get("action") == "back":
        clicks: list[Click] = [{"action": "back"}]
    elif moves:
        clicks = [{"move": move} for move in moves if len(moves) <= FEW_MOVES]
    else:
        clicks = [{"action": "next"}]
    return [_try_out(visit, click | {"step": visit.ticket}, inf) for click in clicks]


def _try_out(before: TableController, click: Click, patience: float) -> Answer:
    visit, problem = copy(before), ""
    try:
        visit.click(click)
    except ValueError as mistake:
        problem = str(mistake)
    visit.address = links.write(visit.seated, visit.stepping)
    visit.chart.patience, visit.chart.unfinished = patience, False
    screen = visit.screen() | {"step": visit.ticket}
    return Answer(click, visit, screen, problem, visit.chart.unfinished)
