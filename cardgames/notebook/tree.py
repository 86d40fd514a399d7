"""A tree of chances, drawn from left to right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from cardgames.display.charts import COLORS, FONT, INK, MUTED, faded
from cardgames.display.html import Html, tag
from cardgames.engine.rounding import percent
from cardgames.notebook.markup import Drawing

WIDTH, ROW, BOX_HEIGHT, GAP = 780, 58, 46, 46


@dataclass(frozen=True)
class Branch:
    label: str  # one or two short lines, with "\n" between them
    chance: Fraction | float | None = None  # of coming here from the branch before; None for the root
    children: Sequence["Branch"] = ()
    style: int | None = None  # one of the charts' colors

    @property
    def depth(self) -> int:
        return 1 + max((child.depth for child in self.children), default=0)


def tree(root: Branch, alt: str) -> Drawing:
    column = min(190, (WIDTH + GAP - 4) // root.depth)
    rows, shapes = count(), list[Html]()
    _draw(root, 2, column, rows, shapes)
    look = {"text_anchor": "middle", "font_family": FONT, "font_size": 13, "fill": INK, "width": "100%"}
    size = {"viewBox": f"0 0 {WIDTH} {next(rows) * ROW}", "style": f"max-width:{WIDTH}px"}
    return Drawing(tag("svg", shapes, **look, **size), alt)


def _draw(branch: Branch, x: int, column: int, rows: Iterator[int], shapes: list[Html]) -> float:
    """Add a branch and all that grows from it to `shapes`, and return the height of its middle."""
    ends = [_draw(child, x + column, column, rows, shapes) for child in branch.children]
    y = (ends[0] + ends[-1]) / 2 if ends else (next(rows) + 0.5) * ROW
    box = column - GAP
    for child, end in zip(branch.children, ends, strict=True):
        shapes.append(tag("path", d=f"M{x + box} {y}L{x + column} {end}", stroke=MUTED, stroke_width=1.5))
        chance = percent(child.chance, 0) if isinstance(child.chance, float) else str(child.chance)
        halo = {"stroke": "white", "stroke_width": 7, "paint_order": "stroke", "stroke_linejoin": "round"}
        shapes.append(tag("text", chance, x=x + box + GAP / 2, y=(y + end) / 2 + 5, font_weight=700, **halo))
    color = MUTED if branch.style is None else COLORS[branch.style]
    fill = "#f5f7fa" if branch.style is None else faded(color)
    top = y - BOX_HEIGHT / 2
    shapes.append(tag("rect", x=x, y=top, width=box, height=BOX_HEIGHT, rx=8, fill=fill, stroke=color))
    lines = branch.label.split("\n")
    for place, line in enumerate(lines):
        baseline = y + 5 + 17 * (place - (len(lines) - 1) / 2)
        shapes.append(tag("text", line, x=x + box / 2, y=baseline, font_weight=400 if place else 700))
    return y
