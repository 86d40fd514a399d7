"""Pieces for the middle of a table, and the middle of a game that brings none."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.voice import cards_in
from cardgames.engine.events import Dealt, Ended

if TYPE_CHECKING:
    from cardgames.display.scene import Scene

Slot = tuple[Html, Mapping[str, object]]  # a card, and the attributes of its place
LONGEST_ARC = 10  # A larger hand lies flat, so that it can wrap into rows.
MOST_IN_A_HEAP = 4


def plain_middle(scene: Scene) -> Html:
    """The cards that the last round of moves showed, and in words what has just happened."""
    look, heaps = scene.look, []
    steps = look.steps((scene.state or scene.view).history)[1:]
    for move, *_ in steps[-scene.view.game.players :]:
        seat = getattr(move, "seat", None)
        if shown := cards_in(tuple(vars(move).values()))[:MOST_IN_A_HEAP]:
            heap = tag("span", map(look.face, shown), class_="cg-heap")
            heaps.append(figure(heap, "" if seat is None else scene.names[seat]))
    news = [
        look.sentence(event, scene.voice) for event in scene.latest if not isinstance(event, Dealt | Ended)
    ]
    told = " ".join(news) if steps or news else look.goal
    return joined(tag("div", heaps, class_="cg-action cg-shown"), tag("p", told, class_="cg-told"))


def fan(slots: Sequence[Slot], kind: str) -> Html:
    """Overlapping cards. A place is the strip of a card that shows, and is a button if it has a label."""
    arc = len(slots) <= LONGEST_ARC
    places = [
        _place(face, place - (len(slots) - 1) / 2 if arc else 0, **attributes)
        for place, (face, attributes) in enumerate(slots)
    ]
    classes = f"cg-fan {kind} cg-arc" if arc else f"cg-fan {kind}"
    return tag("div", places, class_=classes, style=f"--cards:{len(slots)}")


def figure(inside: Content, caption: str, kind: str = "", **attributes: object) -> Html:
    below = tag("span", caption, class_="cg-caption")
    return tag("div", inside, below, class_=f"cg-figure {kind}".strip(), **attributes)


@lru_cache(maxsize=2048, typed=True)  # Most cards lie where they lay before the click.
def _place(face: Html, lean: float, **attributes: object) -> Html:
    style = f"--lean:{lean:g}" if lean else None
    return tag("button" if "aria_label" in attributes else "span", face, style=style, **attributes)
