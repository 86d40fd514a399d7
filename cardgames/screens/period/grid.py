"""The grid of results: a row to add one, and below it those so far, newest first."""

from itertools import groupby
from math import ceil

from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import Box, Category
from cardgames.classroom.cells import LONGEST_TABLE
from cardgames.classroom.layers import one_table, tables
from cardgames.classroom.rooms import WITH_A_BOT, Room, Row
from cardgames.display.forms import box, button, hint, number_box, p, row, select
from cardgames.display.html import Html, joined, tag
from cardgames.engine.words import count
from cardgames.screens.period.shared_tables import BOT_MARK, replay

ROWS_A_PAGE = 50
TABLES_SHOWN = 16  # with what was drawn for them


def grid(room: Room, activity: Activity, page: int, choose_table: bool) -> Html:
    pages = max(ceil(len(room.rows) / ROWS_A_PAGE), 1)
    page = min(page, pages - 1)
    shown = list(enumerate(room.rows, 1))[::-1][page * ROWS_A_PAGE :][:ROWS_A_PAGE]
    head = [tag("h2", count(len(room.charted), activity.noun))]
    if uncounted := len(room.results) - len(room.charted):
        head.append(tag("small", f"and {uncounted:,} without counts, in no bar"))
    if with_a_bot := sum(one.source == WITH_A_BOT and not one.struck for one in room.rows):
        head.append(tag("small", f"{with_a_bot:,} with a bot ({BOT_MARK})"))
    if choose_table and len(known := tables(room)) > 1:
        chooser = select("shown", {name: name or "(no name)" for name in known}, one_table(room)[0])
        head.append(tag("label", "Table in the chart ", chooser, data_changes="table", id="shown"))
    by_table = not room.own()
    body = tag("tbody", (_result(activity, number, one, by_table) for number, one in shown))
    is_tallied = activity.form != activity.send  # Then a table's counts need a form of their own.
    top = tag("thead", _headings(activity, by_table), None if is_tallied else _new_result(activity, by_table))
    below = None
    if not shown or (choose_table and pages == 1):
        how = "Fill in a table’s counts" if is_tallied else "Fill in the top row"
        below = joined(p(activity.instructions), hint(how, ", and press Enter. ", several(activity)))
    elif pages > 1:
        newer = button("Newer", f"page:{page - 1}", disabled=page == 0)
        below = row(newer, button("Older", f"page:{page + 1}", disabled=page == pages - 1))
    table = tag("div", tag("table", top, body, class_="grid"), below, class_="scroll")
    form = adding(activity, hidden=True)
    if is_tallied:
        form = adding(activity, _counts(activity), class_="tally")
    return joined(row(head, kind="spread"), lottery(activity), form, table)


def adding(activity: Activity, *inside: Html | str, **more: object) -> Html:
    name = f"add-{activity.lesson}"
    return tag("form", inside, data_action=f"add:{activity.lesson}", id=name, data_ticketed=True, **more)


def text_box(one: Box, value: str = "", **more: object) -> Html:
    """A phone's pad of digits has no space, minus or slash."""
    if one.several:
        return box(one.name, value, maxlength=400, required=not one.optional, **more)
    return number_box(one.name, value, required=not one.optional, **more)


def several(activity: Activity) -> str:
    last = activity.form[-1]
    example = "such as AADB" if isinstance(last, Category) else "with spaces between them"
    which = f"“{last.name}”" if last.optional else "One box"
    return f"{which} takes several, {example}." if last.several else ""


def lottery(activity: Activity) -> Html | None:
    if not activity.drawn:
        return None
    drawn = {table: activity.assigned(table) for table in range(1, TABLES_SHOWN + 1)}
    lines = (
        tag("li", tag("b", choice), ": ", ", ".join(str(table) for table in drawn if drawn[table] == choice))
        for choice in activity.drawn.choices
    )
    return tag("div", p("Tables, as chance assigned them:"), tag("ul", lines), class_="lottery")


def _counts(activity: Activity) -> Html:
    """A table's tally, in the order of its worksheet."""
    table = box("table", "1", maxlength=LONGEST_TABLE, data_keep=True, aria_label="New tally, table")
    boxes = (tag("label", one.name, text_box(one)) for one in activity.form)
    return joined(tag("label", "Table", table), boxes, button("Add", kind="cg-main"))


def _headings(activity: Activity, by_table: bool) -> Html:
    first = tag("td"), tag("th", "Table", class_="name") if by_table else None
    names = (one.brief or one.name.capitalize() for one in activity.send)
    lower = tag("tr", first, (tag("th", name) for name in names), tag("td"))
    if not any(one.group for one in activity.send):
        return lower
    groups = (
        tag("th" if group else "td", group, colspan=len(list(boxes)), class_=group and "stage-of")
        for group, boxes in groupby(one.group for one in activity.send)
    )
    return joined(tag("tr", tag("td", colspan=2), groups, tag("td")), lower)


def _new_result(activity: Activity, by_table: bool) -> Html:
    form = f"add-{activity.lesson}"
    boxes = _boxes(activity, {"table": "1"}, f"New {activity.noun}", by_table, form=form)
    return tag("tr", tag("td"), boxes, tag("td", button("Add", kind="cg-main", form=form)), class_="new")


def _result(activity: Activity, number: int, one: Row, by_table: bool) -> Html:
    boxes = _boxes(activity, activity.cells(one.result), f"Row {number}", by_table, disabled=one.struck)
    verb, sign = ("restore", "Restore") if one.struck else ("strike", "Strike")
    strike = button(sign, f"{verb}:{one.id}", "cg-quiet", aria_label=f"{sign} row {number}")
    shown = replay(one, str(number), title=f"Step through row {number}") if one.link else str(number)
    cells = tag("td", shown, class_="count"), boxes, tag("td", strike)
    kind = "struck" if one.struck else None
    return tag("tr", cells, id=f"row-{one.id}", data_changes=f"edit:{one.id}", class_=kind)


def _boxes(
    activity: Activity, cells: dict[str, str], label: str, by_table: bool, **more: object
) -> list[Html]:
    """Counts that this question does not need travel unseen, so that a change of loser keeps them."""
    looks = {"maxlength": LONGEST_TABLE, "aria_label": f"{label}, table", "data_keep": True}
    table = box("table", cells.pop("table"), **looks, **more)
    boxes = [
        _box(one, cells.pop(one.name, ""), aria_label=f"{label}, {one.name}", **more) for one in activity.send
    ]
    boxes[-1] = joined(
        boxes[-1], (box(name, text, type="hidden", **more) for name, text in cells.items() if text)
    )
    return [tag("td", cell) for cell in ([table, *boxes] if by_table else boxes)]


def _box(one: Box, text: str, **more: object) -> Html:
    if not isinstance(one, Category):
        return text_box(one, text, **more)
    if one.lettered:
        return box(one.name, text, maxlength=60, class_="loser", required=True, **more)
    choices = {"": "Assigned" if one.drawn else ""} | {choice: choice for choice in one.choices}
    return select(one.name, choices, text, required=not one.drawn, **more)
