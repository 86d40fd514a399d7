"""Running one cell of a lesson, for holding the sums that a learner reads to the engine."""

from types import SimpleNamespace

from cardgames.notebook.contents import entry
from tests.lessons.running import code_cells, read


def shown_by(number, line):
    """What the cell with this line shows or prints, when only the lesson's first cell has run before it."""
    first, *cells = (cell.source for cell in code_cells(read(entry(number))))
    (cell,) = (cell for cell in cells if line in cell)
    shown, names = [], {}
    exec(first.replace(f"lesson = Lesson({number})", ""), names)
    exec(
        cell,
        names | {"lesson": SimpleNamespace(show=lambda *things: shown.extend(things)), "print": shown.append},
    )
    return " ".join(shown)
