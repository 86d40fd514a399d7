"""A room as CSV in which no cell can run as a formula."""

from collections.abc import Iterable

from cardgames.analysis.report import as_csv, text_cell
from cardgames.classroom.activity import opening
from cardgames.classroom.games import ClassGame
from cardgames.classroom.rooms import Room
from cardgames.notebook.contents import LESSONS


def games_csv(room: Room, class_game: ClassGame) -> str:
    """The games that count. It reads back as a tally."""
    rows = ([*class_game.cells(row.game).values(), row.source] for row in room.rows if not row.struck)
    return _csv([[*class_game.columns(room.players), "source"], *rows])


def votes_csv(room: Room) -> str:
    """Totals of the votes that were revealed."""
    rows: list[list[object]] = [["lesson", "question", "choice", "votes"]]
    for lesson in LESSONS:
        asked = opening(lesson.number, room.players)
        polled = zip(asked.choices, room.poll(lesson.number) or (), strict=False)
        rows += [[lesson.number, asked.question, choice, votes] for choice, votes in polled]
    return _csv(rows)


def _csv(rows: Iterable[Iterable[object]]) -> str:
    cells = ([text_cell(str(cell)) for cell in row] for row in rows)
    return "\ufeff" + as_csv(cells, "\r\n")  # Without the mark, Excel misreads accents.
