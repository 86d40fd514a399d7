"""Words, tables and drawings for a lesson to show."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape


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
        return f'<div role="img" aria-label="{escape(self.alt)}">{self.html}</div>'


@dataclass(frozen=True)
class Grid:
    """A table whose first column names its rows. `mark` holds the (row, column) of cells to point out."""

    header: Sequence[object]
    rows: Sequence[Sequence[object]]
    mark: Collection[tuple[int, int]] = ()

    def _repr_html_(self) -> str:
        head = "".join(
            f'<th scope="col">{inline(name)}</th>' if name else "<td></td>" for name in self.header
        )
        body = "".join(f"<tr>{''.join(self._cells(row))}</tr>" for row in range(len(self.rows)))
        return f'<table class="kit-grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'

    def _cells(self, row: int) -> Iterable[str]:
        for column, value in enumerate(self.rows[row]):
            text = inline(f"{value:,}" if type(value) is int else value)
            text = f"<mark><b>{text}</b></mark>" if (row, column) in self.mark else text
            yield f"<td>{text}</td>" if column else f'<th scope="row">{text}</th>'


def prose(text: str) -> str:
    """HTML for a little Markdown: paragraphs, "- " lists, fenced code, and what `inline` knows."""
    html = []
    for place, piece in enumerate(re.split(r"```\w*\n?", text)):
        if place % 2:
            html.append(f"<pre><code>{escape(piece.rstrip())}</code></pre>")
            continue
        for block in filter(None, map(str.strip, piece.split("\n\n"))):
            if block.startswith("- "):
                items = "".join(f"<li>{inline(item)}</li>" for item in block[2:].split("\n- "))
                html.append(f"<ul>{items}</ul>")
            else:
                html.append(f"<p>{inline(block)}</p>")
    return "".join(html)


def inline(text: object) -> str:
    """HTML for **bold**, *italics* and `code`. Everything else stays text."""
    pieces = escape(str(text), quote=False).split("`")
    for place, piece in enumerate(pieces):
        bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", piece)
        pieces[place] = f"<code>{piece}</code>" if place % 2 else re.sub(r"\*(\S[^*]*)\*", r"<i>\1</i>", bold)
    return "".join(pieces)


def unmarked(text: str) -> str:
    """The same words for a plain text file."""
    return " ".join(re.sub(r"\*\*|`|\*(?=\w)|(?<=\w)\*", "", text).split())
