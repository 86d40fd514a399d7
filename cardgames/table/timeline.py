"""The controls that move through a game: buttons, and a timeline with its turning points."""

from collections.abc import Mapping, Sequence

from cardgames.display.html import Html, joined, tag
from cardgames.display.look import Look
from cardgames.engine.events import Event
from cardgames.table.panels import tool

MOST_MARKS = 80  # More would be one smear.
LEAST_COLUMNS = 24  # A young game's strip keeps room for the moves to come.
_ICONS = {"back": "M 13 4 l -6 6 l 6 6", "next": "M 7 4 l 6 6 l -6 6"}

Steps = Sequence[Sequence[Event]]


def line(look: Look, steps: Steps, now: int, strip: Html | None = None) -> Html:
    """`strip` lies along it."""
    last = len(steps) - 1
    ticks = (tag("i", style=f"left:{number / last:.1%}") for number in _marks(look, steps)[:MOST_MARKS])
    slider = tag("input", type="range", data_key="show", aria_label="Move", min=0, max=last, value=now)
    columns = f"--last:{last};--columns:{max(len(steps), LEAST_COLUMNS)}"
    marked = tag("div", slider, tag("div", ticks), class_="cg-line", style=columns)
    where = tag("span", f"{now} / {last}", class_="cg-where")
    return joined(tag("div", strip, marked, class_="cg-timeline"), where)


def tools(look: Look, steps: Steps, now: int, can_go_on: bool) -> dict[str, Html | None]:
    on = {"data_next": can_go_on, "disabled": not can_go_on}
    return {
        "back": tool([_icon("back"), "Back"], "back", now > 0),
        "next": tag("button", "Next", _icon("next"), class_="cg-tool cg-strong", **on),
        "first": tool("To the start", "first", now > 0),
        "last": tool("To the end", "last", can_go_on),
        "jump": _jump(look, steps, now),
    }


def _jump(look: Look, steps: Steps, now: int) -> Html | None:
    if not look.turning_point:
        return None
    ahead = next((number for number in _marks(look, steps) if number > now), None)
    return tool(f"Next {look.turning_point}", f"show:{ahead}", ahead is not None, data_key="jump")


def _marks(look: Look, steps: Steps) -> list[int]:
    return [number for number, events in enumerate(steps) if number and any(map(look.stands_out, events))]


def menu(label: str, action: str, choices: Mapping[str, str], chosen: str) -> Html:
    options = (tag("option", text, value=value, selected=value == chosen) for value, text in choices.items())
    return tag("label", f"{label} ", tag("select", options, class_="cg-tool", data_key=action))


def _icon(name: str) -> Html:
    return tag("svg", tag("path", d=_ICONS[name]), viewBox="0 0 20 20", aria_hidden="true")
