"""The controls that move through a game: buttons, and a timeline with its turning points."""

from collections.abc import Mapping, Sequence

from cardgames.display.html import Html, joined, tag
from cardgames.display.look import Look
from cardgames.engine.events import Event
from cardgames.table.panels import tool

MOST_MARKS = 80  # More would be one smear.
LEAST_COLUMNS = 24  # A young game's strip keeps room for the moves to come.
_ICONS = {
    "first": "M 4 4 v 12 M 15 4 l -6 6 l 6 6",
    "back": "M 13 4 l -6 6 l 6 6",
    "next": "M 7 4 l 6 6 l -6 6",
    "last": "M 16 4 v 12 M 5 4 l 6 6 l -6 6",
}


def controls(
    look: Look,
    steps: Sequence[Sequence[Event]],
    now: int,
    can_go_on: bool,
    strip: Html | None = None,
    jump: Html | None = None,
) -> Html:
    """`strip` lies along the timeline. `jump` takes the place of the way to the next turning point."""
    last = len(steps) - 1
    marks = [number for number, events in enumerate(steps) if number and any(map(look.stands_out, events))]
    ticks = (tag("i", style=f"left:{number / last:.1%}") for number in marks[:MOST_MARKS])
    slider = tag("input", type="range", data_key="show", aria_label="Move", min=0, max=last, value=now)
    columns = f"--last:{last};--columns:{max(len(steps), LEAST_COLUMNS)}"
    line = tag("div", slider, tag("div", ticks), class_="cg-line", style=columns)
    if look.turning_point and not jump:
        ahead = next((number for number in marks if number > now), None)
        jump = tool(f"Next {look.turning_point}", f"show:{ahead}", ahead is not None, data_key="jump")
    return joined(
        tag("div", strip, line, class_="cg-timeline"),
        tool(_icon("first"), "first", now > 0, aria_label="First"),
        tool(_icon("back"), "back", now > 0, aria_label="Back"),
        tag(
            "button",
            "Next",
            _icon("next"),
            class_="cg-tool cg-strong",
            data_next=can_go_on,
            disabled=not can_go_on,
        ),
        tool(_icon("last"), "last", can_go_on, aria_label="Last"),
        tag("span", f"{now} / {last}", class_="cg-where"),
        jump,
    )


def menu(label: str, action: str, choices: Mapping[str, str], chosen: str) -> Html:
    options = (tag("option", text, value=value, selected=value == chosen) for value, text in choices.items())
    return tag("label", f"{label} ", tag("select", options, class_="cg-tool", data_key=action))


def _icon(name: str) -> Html:
    return tag("svg", tag("path", d=_ICONS[name]), viewBox="0 0 20 20", aria_hidden="true")
