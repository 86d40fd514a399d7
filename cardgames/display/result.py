"""A result as plain HTML, with a bar for each share. It needs no script, so any viewer shows it."""

from html import escape
from typing import Any

from cardgames.analysis.report import Table, tables, written
from cardgames.analysis.result import Result

CELL = 'style="text-align:left;padding:3px 14px 3px 0"'
BAR = "display:inline-block;width:56px;height:0.8em;margin-right:8px"
TABLE = 'style="border-collapse:collapse;margin:8px 0;font-size:inherit;color:inherit"'


def result_html(result: Result) -> str:
    body = "".join(map(table_html, tables(result.fields, result.players)))
    notes = escape(" ".join(result.notes))
    return f'<div style="overflow-x:auto"><b>{escape(result.title)}</b>{body}<small>{notes}</small></div>'


def table_html(table: Table) -> str:
    head = "".join(f'<th scope="col" {CELL}>{escape(heading)}</th>' for heading in table.header)
    rows = "".join(
        f'<tr><th scope="row" {CELL}>{escape(str(label))}</th>'
        + "".join(f"<td {CELL}>{_number(number, table.shares)}</td>" for number in numbers)
        + "</tr>"
        for label, *numbers in table.rows
    )
    return f"<table {TABLE}><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"


def _number(number: Any, share: bool) -> str:
    bar = _bar(number) if share and number == number else ""
    return bar + escape(written(number, share)).replace(" ", "&nbsp;")


def _bar(share: Any) -> str:
    """From 0 to 100%: solid up to the low end of the interval, and paler across it."""
    low, high = (f"{float(getattr(share, end, share)):.1%}" for end in ("low", "high"))
    fill = f"linear-gradient(to right,#2b7bba {low},#9cc7e8 {low},#9cc7e8 {high},#8883 {high})"
    return f'<span style="{BAR};background:{fill}"></span>'
