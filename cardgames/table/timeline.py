"""The controls that move through a game: buttons, and a timeline with its turning points."""

from collections.abc import Mapping, Sequence

from cardgames.display.html import Html, joined, tag
from cardgames.display.look import look_of
from cardgames.engine.events import Event
from cardgames.engine.game import Game
from cardgames.table.panels import tool

MOST_MARKS = 80  # More would be one smear.
_ICONS = {
    "first": "M 4 4 v 12 M 15 4 l -6 6 l 6 6",
    "back": "M 13 4 l -6 6 l 6 6",
    "next": "M 7 4 l 6 6 l -6 6",
    "last": "M 16 4 v 12 M 5 4 l 6 6 l -6 6",
}


def controls(game: Game, steps: Sequence[Sequence[Event]], now: int, ended: bool, auto: bool) -> Html:
    look, last = look_of(game), len(steps) - 1
    marks = [number for number, events in enumerate(steps) if number and any(map(look.stands_out, events))]
    ticks = (tag("i", style=f"left:{number / last:.1%}") for number in marks[:MOST_MARKS])
    slider = tag("input", type="range", data_key="show", aria_label="Move", min=0, max=last, value=now)
    row = [
        tool(_icon("first"), "first", now > 0, aria_label="First"),
        tool(_icon("back"), "back", now > 0, aria_label="Back"),
        tag("button", "Next", _icon("next"), class_="cg-tool cg-strong", data_next=not ended, disabled=ended),
        tool(_icon("last"), "last", not ended, aria_label="Last"),
        tag("div", slider, tag("div", ticks), class_="cg-timeline"),
        tag("span", f"{now} / {last}", class_="cg-where"),
    ]
    if look.turning_point:
        ahead = next((number for number in marks if number > now), None)
        row.append(tool(f"Next {look.turning_point}", f"show:{ahead}", ahead is not None, data_key="jump"))
    return joined(tag("div", row, class_="cg-transport"), tool("Autoplay", "auto", not ended, on=auto))


def menu(label: str, action: str, choices: Mapping[str, str], chosen: str) -> Html:
    options = (tag("option", text, value=value, selected=value == chosen) for value, text in choices.items())
    return tag("label", f"{label} ", tag("select", options, class_="cg-tool", data_key=action))


def _icon(name: str) -> Html:
    return tag("svg", tag("path", d=_ICONS[name]), viewBox="0 0 20 20", aria_hidden="true")
