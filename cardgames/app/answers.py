"""TRANSITION: lets app/board.py drive a table's controller."""

from types import SimpleNamespace
from typing import Any
from uuid import uuid4

from cardgames.table import links


def answer(visit: Any, click: dict[str, Any], _: object) -> Any:
    problem, ticket = "", vars(visit).setdefault("ticket", uuid4().int % 10**9)
    if click.get("step") == ticket:
        visit.ticket += 1
        try:
            visit.act(*(("move", click["move"]) if "move" in click else click["action"].split(":", 1)))
        except ValueError as mistake:
            problem = str(mistake)
    visit.address, drawn = links.write(visit.seated, visit.stepping), visit.draw()
    screen = {"html": drawn.html, "say": drawn.say, "status": "", "step": visit.ticket}
    return SimpleNamespace(problem=problem, screen=screen)


def think_ahead(_: object) -> list[Any]:
    return []
