"""The grid of games: a row to add one, and below it the games so far, newest first."""

from html import escape
from math import ceil

from cardgames.app.period.screen import box, button, number_box, p, row, select
from cardgames.classroom.games import LONGEST_TABLE, columns, stages
from cardgames.classroom.layers import one_table, tables
from cardgames.classroom.rooms import Room, Row
from cardgames.classroom.topics import RisingOdds
from cardgames.display.cards import tag
from cardgames.engine.words import LETTERS, count

ROWS_A_PAGE = 50


def has_counts(room: Room) -> bool:
    return isinstance(room.topic, RisingOdds)


def how_to_play(room: Room) -> str:
    dealer = LETTERS[room.players - 1]
    rules = (
        f"Take out every queen but one. Sit clockwise, A to {dealer}. "
        f"{dealer} deals, starting with A. Then A draws first, from {dealer}. "
    )
    if has_counts(room):
        return rules + "Count all draws, and those of the maid. Play face up, or note her draws in secret."
    return rules + "Keep your seats and the dealer, and note who loses each game."


def grid(room: Room, page: int, choose_table: bool) -> str:
    pages = max(ceil(len(room.rows) / ROWS_A_PAGE), 1)
    page = min(page, pages - 1)
    shown = list(enumerate(room.rows, 1))[::-1][page * ROWS_A_PAGE :][:ROWS_A_PAGE]
    head = tag("h2", count(len(room.charted), "game"))
    if uncounted := len(room.games) - len(room.charted):
        head += tag("small", f"and {uncounted:,} without counts, in no bar")
    if choose_table and len(known := tables(room)) > 1:
        names = {name: name or "(no name)" for name in known}
        chooser = select("shown", names, one_table(room)[0])
        head += tag("label", "Table in the chart " + chooser, data_changes="table", id="shown")
    body = "".join(_game(room, number, one) for number, one in shown)
    table = tag("table", tag("thead", _headings(room) + _new_game(room)) + tag("tbody", body), class_="grid")
    below = ""
    if not shown or (choose_table and pages == 1):
        tip = "a game’s loser and counts" if has_counts(room) else "its losers, such as AADB"
        below = p(how_to_play(room)) + p(f"Type the table’s name and {tip}, then press Enter.", "hint")
    elif pages > 1:
        newer = button("Newer", f"page:{page - 1}", disabled=page == 0)
        below = row(newer, button("Older", f"page:{page + 1}", disabled=page == pages - 1))
    adding = tag("form", data_action="add", id="add", hidden=True, data_ticketed=True)
    return tag("div", head, class_="row spread") + adding + tag("div", table + below, class_="scroll")


def _headings(room: Room) -> str:
    first = tag("td") + tag("th", "Table", class_="name") + tag("th", "Loser")
    if not has_counts(room):
        return tag("tr", first + tag("td"))
    left = "".join(
        tag("th", f"{players} left", colspan=2, class_="stage-of") for players in stages(room.players)
    )
    pairs = (tag("th", "draws") + tag("th", "maid")) * (room.players - 1)
    return tag("tr", tag("td", colspan=3) + left + tag("td")) + tag("tr", first + pairs + tag("td"))


def _new_game(room: Room) -> str:
    cells = dict.fromkeys(columns(room.players), "") | {"table": "1"}
    boxes = _boxes(room, cells, "New game", form="add")
    add = button("Add", kind="main", form="add")
    return tag("tr", tag("td") + boxes + tag("td", add), class_="new")


def _game(room: Room, number: int, one: Row) -> str:
    boxes = _boxes(room, one.game.cells(), f"Row {number}", disabled=one.struck)
    verb, sign = ("restore", "Restore") if one.struck else ("strike", "Strike")
    strike = button(sign, f"{verb}:{one.id}", "quiet", aria_label=f"{sign} row {number}")
    cells = tag("td", str(number), class_="count") + boxes + tag("td", strike)
    return tag(
        "tr", cells, id=f"row-{one.id}", data_changes=f"edit:{one.id}", class_="struck" * one.struck or None
    )


def _boxes(room: Room, cells: dict[str, str], label: str, **more: object) -> str:
    """Counts that this question does not need travel unseen, so that a change of loser keeps them."""
    table, loser, counts = cells.pop("table"), cells.pop("loser"), cells
    table = box("table", table, maxlength=LONGEST_TABLE, aria_label=f"{label}, table", data_keep=True, **more)
    loser = box(
        "loser", loser, maxlength=60, aria_label=f"{label}, loser", class_="loser", required=True, **more
    )
    if not has_counts(room):
        unseen = "".join(box(name, text, type="hidden", **more) for name, text in counts.items() if text)
        return tag("td", table) + tag("td", loser + unseen)
    numbers = (
        number_box(name, text, aria_label=f"{label}, {escape(name)}", **more) for name, text in counts.items()
    )
    return "".join(tag("td", cell) for cell in (table, loser, *numbers))
