"""Writing HTML. Text is escaped unless it is `Html` already, so that forgetting is safe."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeAlias

from markupsafe import Markup

Html: TypeAlias = Markup
Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, /, *inside: Content, **attributes: object) -> Html:
    """An element. `data_move` is data-move, and None or False leaves an attribute out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name == "use":  # It closes itself, which SVG allows: a table has hundreds.
        return Html(f"<use{written}/>")
    end = "" if name in ("input", "br", "img") else f"{_as_html(inside)}</{name}>"
    return Html(f"<{name}{written}>{end}")


def joined(*parts: Content) -> Html:
    """Text, HTML and lists of them, one after another."""
    return Html(_as_html(parts))


def grid(
    head: Sequence[Content], rows: Iterable[Sequence[Content]], foot: Sequence[Content] = (), **more: object
) -> Html:
    """A table whose `head` names its columns, and whose first column names its rows."""

    def line(cells: Sequence[Content]) -> Html:
        return tag("tr", tag("th", cells[0], scope="row"), (tag("td", cell) for cell in cells[1:]))

    titles = tag("tr", (tag("th", title, scope="col") if title else tag("td") for title in head))
    body = tag("tbody", map(line, rows))
    return tag("table", head and tag("thead", titles), body, foot and tag("tfoot", line(foot)), **more)


def unseen(text: str) -> Html:
    """Text for screen readers, and for pages that drop the styles."""
    return tag("span", text, " ", class_="cg-unseen")


def _as_html(part: "str | Iterable[Content]") -> str:
    if isinstance(part, str):
        return part if isinstance(part, Html) else escape(part)
    return "".join(map(_as_html, filter(None, part)))
