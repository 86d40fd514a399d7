"""The controls that move through a game: buttons, and a timeline with its turning points."""

from collections.abc import Mapping, Sequence
from html import escape

from cardgames.display.cards import tag
from cardgames.engine.events import Event
from cardgames.jacks_twos_eights.events import Laid, TurnedUp
from cardgames.jacks_twos_eights.laying import EIGHT, JACK, TWO
from cardgames.old_maid.events import WentOut
from cardgames.table.panels import tool

MOST_MARKS = 80  # More would be one smear.
_ICONS = {
    "first": "M 4 4 v 12 M 15 4 l -6 6 l 6 6",
    "back": "M 13 4 l -6 6 l 6 6",
    "next": "M 7 4 l 6 6 l -6 6",
    "last": "M 16 4 v 12 M 5 4 l 6 6 l -6 6",
}


def controls(steps: Sequence[Sequence[Event]], now: int, ended: bool, auto: bool) -> str:
    last = len(steps) - 1
    marks = [number for number, events in enumerate(steps) if number and any(map(_stands_out, events))]
    ticks = "".join(tag("i", style=f"left:{number / last:.1%}") for number in marks[:MOST_MARKS])
    slider = f'<input type="range" data-key="show" aria-label="Move" min="0" max="{last}" value="{now}">'
    row = [
        tool(_icon("first"), "first", now > 0, aria_label="First"),
        tool(_icon("back"), "back", now > 0, aria_label="Back"),
        tag(
            "button", "Next" + _icon("next"), class_="cg-tool cg-strong", data_next=not ended, disabled=ended
        ),
        tool(_icon("last"), "last", not ended, aria_label="Last"),
        tag("div", slider + tag("div", ticks), class_="cg-timeline"),
        tag("span", f"{now} / {last}", class_="cg-where"),
    ]
    ahead = next((number for number in marks if number > now), None)
    kind = "special card" if any(isinstance(event, TurnedUp) for event in steps[0]) else "drop-out"
    row.append(tool(f"Next {kind}", f"show:{ahead}", ahead is not None, data_key="jump"))
    return tag("div", "".join(row), class_="cg-transport") + tool("Autoplay", "auto", not ended, on=auto)


def menu(label: str, action: str, choices: Mapping[str, str], chosen: str) -> str:
    options = "".join(
        tag("option", escape(text), value=value, selected=value == chosen) for value, text in choices.items()
    )
    return tag("label", f"{label} " + tag("select", options, class_="cg-tool", data_key=action))


def _stands_out(event: Event) -> bool:
    return isinstance(event, WentOut) or (
        isinstance(event, Laid) and event.move.cards[-1].rank in (JACK, TWO, EIGHT)
    )


def _icon(name: str) -> str:
    return f'<svg viewBox="0 0 20 20" aria-hidden="true"><path d="{_ICONS[name]}"/></svg>'
