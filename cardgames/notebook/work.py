"""The code that a learner wrote for a task, and whether Python has it as it now stands in the notebook."""

import linecache
import re
from collections.abc import Callable
from inspect import getsource, unwrap
from typing import Any

from IPython.core.getipython import get_ipython

from cardgames.display.package_files import text_of
from cardgames.notebook.scripted import Scripted


class Cells(Scripted):
    """It shows nothing. Ahead of any click in its panel, it hears what the notebook's cells hold."""

    script = text_of("notebook/work.js")

    def __init__(self, after_any_run: Callable[[], None]) -> None:
        super().__init__(self.receive, layout={"display": "none"})
        self._after_any_run = after_any_run
        self._on_the_page: list[str] = []
        self._shell: Any = get_ipython()
        if self._shell:
            self._shell.events.register("post_run_cell", self._ran)

    def receive(self, cells: list[str]) -> None:
        self._on_the_page = cells

    def have_outdated(self, work: Any) -> bool:
        """Whether a function's cell has changed, and then has not run, or stopped before it got that far."""
        defined_by = _cell_that_defined(work)
        if not (self._shell and defined_by):
            return False
        cells = self._on_the_page or self._last_attempt_at(work.__name__)
        return bool(cells) and defined_by not in map(self._as_python, cells)

    def _as_python(self, cell: str) -> list[str]:
        body = re.sub(r"\A\s*%%.*\n", "", cell)  # %%capture runs the rest as a cell of its own.
        return _lines(self._shell.transform_cell(body))

    def _last_attempt_at(self, name: str) -> list[str]:
        """Where the page has told us nothing, we know only the cells that were run."""
        defining = re.compile(rf"^\s*def\s+{name}\b", re.MULTILINE)
        attempts = [cell for cell in self._shell.history_manager.input_hist_raw if defining.search(cell)]
        return attempts[-1:]

    def _ran(self, _: object) -> None:
        self._on_the_page = []
        self._after_any_run()


def following(work: object) -> Callable[[], Any]:
    """Gives the work. A function is looked up by its name, since its cell may be edited and run again."""
    names = getattr(_undecorated(work), "__globals__", {})
    name = next((name for name, value in names.items() if value is work and not name.startswith("_")), None)
    return lambda: names.get(name, work)


def source_of(work: Any) -> str:
    """A teacher wants to read the learner's function, not its name."""
    try:
        return "\n" + getsource(work).rstrip()
    except (OSError, TypeError):
        return str(work)


def _cell_that_defined(work: Any) -> list[str]:
    """Empty for anything but a function from the notebook."""
    function = _undecorated(work)
    if not hasattr(function, "__code__") or function.__module__ != "__main__":
        return []
    return _lines("".join(linecache.getlines(function.__code__.co_filename)))


def _lines(cell: str) -> list[str]:
    return cell.strip().splitlines()


def _undecorated(work: Any) -> Any:
    return unwrap(work) if callable(work) else work
