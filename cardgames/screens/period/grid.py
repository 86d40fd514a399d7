"""The grid of games: a row to add one, and below it the games so far, newest first."""

from math import ceil

from cardgames.classroom.games import LONGEST_TABLE, stages
from cardgames.classroom.layers import one_table, tables
from cardgames.classroom.rooms import Room, Row
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.html import Html, joined, tag
from cardgames.display.screen import box, button, select
from cardgames.engine.words import LETTERS, count
from cardgames.screens.period.forms import hint, number_box, p, row

ROWS_A_PAGE = 50


def how_to_play(room: Room) -> str:
    setup = CLASS_GAME.setup.format(dealer=LETTERS[room.players - 1])
    return f"{setup} {room.activity.task}" if room.activity else setup


def grid(room: Room, page: int, choose_table: bool) -> Html:
    pages = max(ceil(len(room.rows) / ROWS_A_PAGE), 1)
    page = min(page, pages - 1)
    shown = list(enumerate(room.rows, 1))[::-1][page * ROWS_A_PAGE :][:ROWS_A_PAGE]
    head = [tag("h2", count(len(room.charted), "game"))]
    if uncounted := len(room.games) - len(room.charted):
        head.append(tag("small", f"and {uncounted:,} without counts, in no bar"))
    if choose_table and len(known := tables(room)) > 1:
        chooser = select("shown", {name: name or "(no name)" for name in known}, one_table(room)[0])
        head.append(tag("label", "Table in the chart ", chooser, data_changes="table", id="shown"))
    body = tag("tbody", (_game(room, number, one) for number, one in shown))
    table = tag("table", tag("thead", _headings(room), _new_game(room)), body, class_="grid")
    below = None
    if not shown or (choose_table and pages == 1):
        tip = "a game’s loser and counts" if room.needs_counts else "its losers, such as AADB"
        below = joined(p(how_to_play(room)), hint(f"Type the table’s name and {tip}, then press Enter."))
    elif pages > 1:
        newer = button("Newer", f"page:{page - 1}", disabled=page == 0)
        below = row(newer, button("Older", f"page:{page + 1}", disabled=page == pages - 1))
    adding = tag("form", data_action="add", id="add", hidden=True, data_ticketed=True)
    return joined(tag("div", head, class_="row spread"), adding, tag("div", table, below, class_="scroll"))


def _headings(room: Room) -> Html:
    first = tag("td"), tag("th", "Table", class_="name"), tag("th", "Loser")
    if not room.needs_counts:
        return tag("tr", first, tag("td"))
    left = (tag("th", f"{players} left", colspan=2, class_="stage-of") for players in stages(room.players))
    pairs = [tag("th", CLASS_GAME.tries.column), tag("th", CLASS_GAME.hits.column)] * (room.players - 1)
    return joined(tag("tr", tag("td", colspan=3), left, tag("td")), tag("tr", first, pairs, tag("td")))


def _new_game(room: Room) -> Html:
    cells = dict.fromkeys(CLASS_GAME.columns(room.players), "") | {"table": "1"}
    boxes = _boxes(room, cells, "New game", form="add")
    return tag("tr", tag("td"), boxes, tag("td", button("Add", kind="main", form="add")), class_="new")


def _game(room: Room, number: int, one: Row) -> Html:
    boxes = _boxes(room, CLASS_GAME.cells(one.game), f"Row {number}", disabled=one.struck)
    verb, sign = ("restore", "Restore") if one.struck else ("strike", "Strike")
    strike = button(sign, f"{verb}:{one.id}", "quiet", aria_label=f"{sign} row {number}")
    cells = tag("td", str(number), class_="count"), boxes, tag("td", strike)
    kind = "struck" if one.struck else None
    return tag("tr", cells, id=f"row-{one.id}", data_changes=f"edit:{one.id}", class_=kind)


def _boxes(room: Room, cells: dict[str, str], label: str, **more: object) -> list[Html]:
    """Counts that this question does not need travel unseen, so that a change of loser keeps them."""
    table, loser, counts = cells.pop("table"), cells.pop("loser"), cells
    table = box("table", table, maxlength=LONGEST_TABLE, aria_label=f"{label}, table", data_keep=True, **more)
    loser = box(
        "loser", loser, maxlength=60, aria_label=f"{label}, loser", class_="loser", required=True, **more
    )
    if not room.needs_counts:
        unseen = (box(name, text, type="hidden", **more) for name, text in counts.items() if text)
        return [tag("td", table), tag("td", loser, unseen)]
    numbers = (number_box(name, text, aria_label=f"{label}, {name}", **more) for name, text in counts.items())
    return [tag("td", cell) for cell in (table, loser, *numbers)]
