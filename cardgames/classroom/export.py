"""A room as CSV in which no cell can run as a formula."""

from collections.abc import Iterable

from cardgames.analysis.report import as_csv, text_cell
from cardgames.classroom.rooms import Room


def results_csv(room: Room) -> str:
    """Those that count, of the question on show. They read back in."""
    if not (activity := room.activity):
        raise ValueError("This question has only votes.")
    rows = ([*activity.cells(row.result).values(), row.source] for row in room.rows if not row.struck)
    return _csv([[*activity.columns, "source"], *rows])


def votes_csv(room: Room) -> str:
    """Totals of the votes that were revealed."""
    rows: list[list[object]] = [["lesson", "question", "choice", "votes"]]
    for asked in room.questions():
        polled = zip(asked.choices, room.poll(asked.number) or (), strict=False)
        lesson = "" if room.added(asked.number) else asked.number
        rows += [[lesson, asked.question, choice, votes] for choice, votes in polled]
    return _csv(rows)


def _csv(rows: Iterable[Iterable[object]]) -> str:
    cells = ([text_cell(str(cell)) for cell in row] for row in rows)
    return "\ufeff" + as_csv(cells, "\r\n")  # Without the mark, Excel misreads accents.
