"""What a lesson's own code defines, for holding its functions to the engine."""

from functools import cache
from unittest.mock import Mock

from cardgames.notebook.contents import entry
from tests.lessons.running import code_cells, read


@cache
def names_in(number):
    """The variables after the imports, and the cells that define a function, have run. Nothing is shown."""
    first, *cells = (cell.source for cell in code_cells(read(entry(number))))
    names = {"lesson": Mock()}
    exec(first.replace(f"lesson = Lesson({number})", ""), names)
    for cell in cells:
        if "def " in cell:
            exec(cell, names)
    return names
