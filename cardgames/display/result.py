"""A result as plain HTML, with a bar for each share. It needs no script, so any viewer shows it."""

from typing import Any

from cardgames.analysis.report import ReportTable, tables, written
from cardgames.analysis.result import Result
from cardgames.display.html import Content, Html, tag

CELL = "text-align:left;padding:3px 14px 3px 0"
BAR = "display:inline-block;width:56px;height:0.8em;margin-right:8px"
TABLE = "border-collapse:collapse;margin:8px 0;font-size:inherit;color:inherit"


def result_html(result: Result) -> Html:
    body = map(table_html, tables(result.game, result.fields, result.players))
    notes = tag("small", " ".join(result.notes))
    return tag("div", tag("b", result.title), body, notes, style="overflow-x:auto")


def table_html(table: ReportTable) -> Html:
    head = tag("tr", (tag("th", heading, scope="col", style=CELL) for heading in table.header))
    rows = (
        tag(
            "tr",
            tag("th", str(label), scope="row", style=CELL),
            (tag("td", _number(number, table.shares), style=CELL) for number in numbers),
        )
        for label, *numbers in table.rows
    )
    return tag("table", tag("thead", head), tag("tbody", rows), style=TABLE)


def _number(number: Any, share: bool) -> Content:
    bar = _bar(number) if share and number == number else None
    return [bar, written(number, share).replace(" ", "\N{NO-BREAK SPACE}")]


def _bar(share: Any) -> Html:
    """From 0 to 100%: solid up to the low end of the interval, and paler across it."""
    low, high = (f"{float(getattr(share, end, share)):.1%}" for end in ("low", "high"))
    fill = f"linear-gradient(to right,#2b7bba {low},#9cc7e8 {low},#9cc7e8 {high},#8883 {high})"
    return tag("span", style=f"{BAR};background:{fill}")
