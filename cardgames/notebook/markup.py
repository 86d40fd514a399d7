"""Words, tables and drawings for a lesson to show."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

from cardgames.display.html import Html as Markup
from cardgames.display.html import grid, joined, tag

# A star that touches a number or a word on its outer side is arithmetic: 2*3*4, (1/2)**n.
LETTER = r"[^\W\u2e80-\U0010ffff]"  # or digit. Chinese and Japanese have no spaces, so theirs do not count.
OPENS = rf"(?<!{LETTER})(?<![)\]!%*])"
CLOSES = rf"(?!{LETTER}|[(*])"
MARKED = re.compile(
    r"`+(?P<code>[^`]+)`+"
    rf"|{OPENS}\*\*(?!\s)(?P<b>.+?)(?<!\s)\*\*{CLOSES}"
    rf"|{OPENS}\*(?![\s*])(?P<i>.+?)(?<![\s*])\*{CLOSES}",
    re.DOTALL,
)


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


def prose(text: str) -> Markup:
    """HTML for a little Markdown: paragraphs, "- " lists, fenced code, and what `inline` knows."""
    html = []
    for place, piece in enumerate(re.split(r"```\w*\n?", text)):
        if place % 2:
            html.append(tag("pre", tag("code", piece.rstrip())))
            continue
        for block in filter(None, map(str.strip, piece.split("\n\n"))):
            if block.startswith("- "):
                html.append(tag("ul", (tag("li", inline(item)) for item in block[2:].split("\n- "))))
            else:
                html.append(tag("p", inline(block)))
    return joined(html)


def inline(text: object) -> Markup:
    """HTML for **bold**, *italics* and `code`. Everything else stays text."""
    return Markup(_replace_marks(escape(str(text), quote=False), "<{tag}>{words}</{tag}>"))


def unmarked(text: str) -> str:
    """The same words for a plain text file."""
    return " ".join(_replace_marks(text, "{words}").split())


def _replace_marks(text: str, form: str) -> str:
    def replaced(marked: re.Match[str]) -> str:
        name = str(marked.lastgroup)
        words = marked[name] if name == "code" else _replace_marks(marked[name], form)
        return form.format(tag=name, words=words)

    return MARKED.sub(replaced, text)
