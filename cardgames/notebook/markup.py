"""Tables and drawings for a lesson to show."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cardgames.display.html import Html as Markup
from cardgames.display.html import grid, tag
from cardgames.notebook.markdown import inline


@dataclass(frozen=True)
class Html:
    """HTML that a screen reader can read as it is."""

    html: str

    def _repr_html_(self) -> str:
        return self.html


@dataclass(frozen=True)
class Drawing:
    """A picture in HTML or SVG, and the words that stand for it where it cannot be seen."""

    html: str
    alt: str

    def _repr_html_(self) -> str:
        return tag("div", Markup(self.html), role="img", aria_label=self.alt)


@dataclass(frozen=True)
class Grid:
    """A table whose first column names its rows. `mark` holds the (row, column) of cells to point out."""

    header: Sequence[object]
    rows: Sequence[Sequence[object]]
    mark: Collection[tuple[int, int]] = ()

    def _repr_html_(self) -> str:
        rows = ([self._cell(down, at) for at in range(len(row))] for down, row in enumerate(self.rows))
        return grid([inline(name or "") for name in self.header], rows, class_="kit-grid")

    def _cell(self, row: int, column: int) -> Markup:
        value = self.rows[row][column]
        text = inline(f"{value:,}" if type(value) is int else value)
        return tag("mark", tag("b", text)) if (row, column) in self.mark else text
