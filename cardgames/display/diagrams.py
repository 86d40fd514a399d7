"""The diagrams of a probability course: trees, Venn diagrams and tables of outcomes.

Workings, lessons and sheets all draw with these. Show them with `CSS`.
Any value may be a `Blank`, which stays empty until the diagram is drawn `filled`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, sqrt
from typing import Literal, NamedTuple

from cardgames.display.html import Content, Html, joined, tag, unseen
from cardgames.display.package_files import css_of
from cardgames.engine.cards import JOKER, Card
from cardgames.engine.rounding import percent

CSS = css_of("display/assets/diagrams.css")
LETTER, LINE = 8, 18  # the room for text, across and down
BLANK_LETTERS = 6  # A blank has room for handwriting, and does not betray its answer's length.
RING, RING_MIDDLE, VENN_WIDTH = 108, 146, 400

Mark = Literal["", "lit", "out"]  # A favorable case is lit. What a condition rules out fades.
SPOKEN = {"lit": "favorable", "out": "ruled out"}


class Blank(NamedTuple):
    """A value that is left out of a question, and filled in with its solution."""

    answer: object


@dataclass(frozen=True)
class Cell:
    """A cell of a table, or a region of a Venn diagram."""

    value: object = ""
    mark: Mark = ""


@dataclass(frozen=True)
class Branch:
    label: str  # short lines, with "\n" between them. A root without one is a point.
    chance: object = None  # of coming here from the branch before
    children: Sequence["Branch"] = ()
    style: int | None = None  # one of the charts' colors
    count: object = None  # under the label, in a frequency tree
    note: object = None  # after the end of a path
    mark: Mark = ""


def tree(root: Branch, filled: bool = False, stages: Sequence[str] = ()) -> Html:
    """From left to right, and no wider than its words need. `stages` head the columns after the root."""
    return _Tree(root, filled, stages).drawing()


def venn(names: Sequence[str], regions: Sequence[Cell], filled: bool = False) -> Html:
    """The regions are: only the first, both, only the second, and neither.

    A region may hold a list of things. If that of both is empty, the rings stand apart.
    """
    apart = regions[1].value == []
    radius, reach = (94, 99) if apart else (RING, 62)
    left, right = VENN_WIDTH / 2 - reach, VENN_WIDTH / 2 + reach
    own = reach if apart else radius
    below = max(1, ceil(len(_things(regions[3].value)) / 10))
    edge = RING_MIDDLE + radius
    height = edge + 20 + 23 * below
    places = [(200 - own, RING_MIDDLE, 3), (200, RING_MIDDLE, 1), (200 + own, RING_MIDDLE, 3)]
    places.append((200, (edge + height) // 2, 10))
    outlines = [*_ring_parts(left, right, radius), f"M1 1H{VENN_WIDTH - 1}V{height - 1}H1Z"]
    shapes = []
    for at in (3, 0, 2, 1):
        ground = tag("path", d=outlines[at], class_="cg-ground")
        words = _region(regions[at].value, *places[at], filled)
        shapes.append(tag("g", ground, words, data_mark=regions[at].mark or None))
    for style, x in enumerate((left, right)):
        shapes.append(tag("circle", cx=x, cy=RING_MIDDLE, r=radius, data_style=style))
        shapes.append(tag("text", names[style], x=100 + 200 * style, y=22, class_="cg-name"))
    return _svg(shapes, VENN_WIDTH, height, "cg-venn")


def table(rows: Sequence[Sequence[object]], filled: bool = False, headings: bool = True) -> Html:
    """A sample space, or a two-way table. Its first row and first column are `headings`."""
    lines = [[_cell(one, filled) for one in row] for row in rows]
    if headings:
        for line, row in zip(lines, rows, strict=True):
            line[0] = _heading(row[0], "row")
        lines[0] = [_heading(name, "col") for name in rows[0]]
    look = {"class_": "cg-diagram cg-cells", "style": f"--columns:{max(map(len, rows))}"}
    return tag("table", (tag("tr", line) for line in lines), **look)


class _Tree:
    def __init__(self, root: Branch, filled: bool, stages: Sequence[str]) -> None:
        self.root, self.filled = root, filled
        self.stages, self.top = stages, 24 if stages else 0
        self.levels = [[root]]
        while next_level := [child for one in self.levels[-1] for child in one.children]:
            self.levels.append(next_level)
        self.branches = [branch for level in self.levels for branch in level]
        self.gap = max(44, 20 + _room(branch.chance for branch in self.branches))
        self.row = 22 + LINE * max(len(_lines(branch)) for branch in self.branches)
        self.box_height = self.row - 10
        if any(isinstance(branch.chance, Blank) for branch in self.branches):
            self.gap, self.row = self.gap + 50, self.row + 20  # The boxes must not hide their branches.
        self.rows = count()
        self.shapes: list[Html] = []

    def drawing(self) -> Html:
        self._draw(self.root, depth=0, x=2)
        self._head_the_columns()
        boxes = sum(map(self._box_width, range(len(self.levels))))
        notes = _room(branch.note for branch in self.branches)
        width = boxes + self.gap * (len(self.levels) - 1) + notes + 12
        return _svg(self.shapes, width, self.top + next(self.rows) * self.row, "cg-tree")

    def _head_the_columns(self) -> None:
        """Each heading stands over its branches and their boxes."""
        x = 2 + self._box_width(0)
        for depth, stage in enumerate(self.stages[: len(self.levels) - 1], 1):
            width = self.gap + self._box_width(depth)
            self.shapes.append(tag("text", stage, x=x + width / 2, y=12, class_="cg-name"))
            x += width

    def _box_width(self, depth: int) -> float:
        room = _room(line for branch in self.levels[depth] for line in _lines(branch))
        return room and room + 14

    def _draw(self, branch: Branch, depth: int, x: float) -> float:
        """Add a branch and all that grows from it, and return the height of its middle."""
        width = self._box_width(depth)
        ends = [self._draw(child, depth + 1, x + width + self.gap) for child in branch.children]
        y = (ends[0] + ends[-1]) / 2 if ends else self.top + (next(self.rows) + 0.5) * self.row
        for child, end in zip(branch.children, ends, strict=True):
            line = tag("path", d=f"M{x + width} {y}l{self.gap} {end - y}")
            middle = x + width + self.gap * 0.55, y + (end - y) * 0.55
            self._add(child, line, _text(child.chance, *middle, self.filled, "cg-chance"))
        if width:
            self._add(branch, self._box(branch, x, y, width))
        note_at = x + width + 6 + _room([branch.note]) / 2
        self._add(branch, _text(branch.note, note_at, y, self.filled))
        return y

    def _box(self, branch: Branch, x: float, y: float, width: float) -> Iterator[Content]:
        lines, height = _lines(branch), self.box_height
        size = {"x": x, "y": y - height / 2, "width": width, "height": height}
        yield tag("rect", **size, rx=8, class_="cg-ground", data_style=branch.style)
        for place, line in enumerate(lines):
            level = y + (LINE + 2) * (place - (len(lines) - 1) / 2)
            yield _text(line, x + width / 2, level, self.filled, None if place else "cg-name")

    def _add(self, branch: Branch, *shapes: Content) -> None:
        if drawn := joined(*shapes):
            self.shapes.append(tag("g", drawn, data_mark=branch.mark or None))


def _lines(branch: Branch) -> list[object]:
    lines = [*branch.label.split("\n"), branch.count]
    return [line for line in lines if line not in ("", None)]


def _room(values: Iterator[object] | Sequence[object]) -> int:
    """The width of the widest."""
    return LETTER * max(map(_letters, values), default=0)


def _letters(value: object) -> int:
    if isinstance(value, Blank):
        return max(BLANK_LETTERS, _letters(value.answer) + 1)
    return len(_written(value))


def _written(value: object) -> str:
    match value:
        case None:
            return ""
        case Card():
            return f"{value.label}\ufe0e"  # The mark keeps a suit from becoming an emoji.
        case float():
            return percent(value, 0)
    return f"{value:,}" if type(value) is int else str(value)


def _ink(value: object) -> str | None:
    is_red = isinstance(value, Card) and value is not JOKER and value.suit.red
    return "cg-red-suit" if is_red else None


def _text(value: object, x: float, y: float, filled: bool, kind: str | None = None) -> Content:
    place = {"x": round(x, 1), "y": round(y, 1)}
    if not isinstance(value, Blank):
        words = _written(value)
        return words and tag("text", words, **place, class_=kind or _ink(value))
    width = _room([value])
    box = tag("rect", x=x - width / 2, y=y - 12, width=width, height=24, rx=3, class_="cg-blank")
    return box, _text(value.answer, x, y, filled, "cg-filled") if filled else None


def _things(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _region(value: object, x: float, y: float, across: int, filled: bool) -> Iterator[Content]:
    """Things in rows, around a middle."""
    things = _things(value)
    rows = [things[start : start + across] for start in range(0, len(things), across)]
    for down, row in enumerate(rows):
        level = y + 23 * (down - (len(rows) - 1) / 2)
        for right, thing in enumerate(row):
            yield _text(thing, x + 36 * (right - (len(row) - 1) / 2), level, filled)


def _ring_parts(left: float, right: float, radius: float) -> list[str]:
    """The outlines of the left ring's own part, of the overlap, and of the right ring's own."""
    reach, arc = (right - left) / 2, f"A{radius} {radius} 0"
    if reach > radius:
        top, bottom = RING_MIDDLE - radius, RING_MIDDLE + radius
        first, second = (f"M{x} {top}{arc} 1 0 {x} {bottom}{arc} 1 0 {x} {top}" for x in (left, right))
        return [first, "", second]
    rise = sqrt(radius**2 - reach**2)
    upper, lower = (f"{left + reach} {RING_MIDDLE + side * rise:.1f}" for side in (-1, 1))
    return [
        f"M{upper}{arc} 1 0 {lower}{arc} 0 1 {upper}",
        f"M{upper}{arc} 0 0 {lower}{arc} 0 0 {upper}",
        f"M{upper}{arc} 1 1 {lower}{arc} 0 0 {upper}",
    ]


def _heading(name: object, scope: str) -> Html:
    if name == "":
        return tag("td", class_="cg-corner")
    return tag("th", _written(name), scope=scope, class_=_ink(name))


def _cell(value: object, filled: bool) -> Html:
    """None is no outcome at all, such as the same card twice."""
    if value is None:
        return tag("td", class_="cg-corner")
    cell = value if isinstance(value, Cell) else Cell(value)
    if isinstance(cell.value, Blank):
        answer = _written(cell.value.answer) if filled else ""
        return tag("td", answer, class_="cg-blank cg-filled", data_mark=cell.mark or None)
    spoken = cell.mark and unseen(f" {SPOKEN[cell.mark]}")
    return tag("td", _written(cell.value), spoken, class_=_ink(cell.value), data_mark=cell.mark or None)


def _svg(shapes: Sequence[Html], width: float, height: float, kind: str) -> Html:
    size = {"viewBox": f"0 0 {width} {height}", "style": f"max-width:{width / 14:.1f}em"}
    return tag("svg", shapes, class_=f"cg-diagram {kind}", **size)
