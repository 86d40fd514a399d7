"""The start page's panel: a route to pick, what is done, and what comes next."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from cardgames.notebook import progress
from cardgames.notebook.answers import FOLDER
from cardgames.notebook.contents import routes
from cardgames.notebook.panel import Panel, Thing
from cardgames.notebook.saving import replacing


class StartPage(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.folder = Path.cwd()
        self._file = self.folder / FOLDER / "route.txt"
        self.route = widgets.ToggleButtons(options=list(routes()), description="Your route")
        with suppress(OSError, ValueError):
            if (chosen := self._file.read_text(encoding="utf-8-sig").strip()) in self.route.options:
                self.route.value = chosen
        self.route.observe(self._choose, "value")
        self.lessons = widgets.Output()  # Unlike an HTML widget, it lets Jupyter open the links.
        self.refresh()

    def live(self) -> list[widgets.Widget]:
        words = {"text/markdown": progress.for_the_learner(self.route.value, self.folder)}
        self.lessons.outputs = [{"output_type": "display_data", "data": words, "metadata": {}}]
        return [self.route, self.lessons]

    def still(self) -> list[Thing]:
        return []

    def _choose(self, _: object) -> None:
        with suppress(OSError):  # Where nothing can be saved, the choice lasts for this visit.
            self._file.parent.mkdir(exist_ok=True)
            with replacing(self._file) as draft:
                draft.write_text(f"{self.route.value}\n", encoding="utf-8")
        self.refresh()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """A saved page keeps its links."""
        bundle = super()._repr_mimebundle_(**options) | {"text/markdown": progress.for_anyone()}
        return {kind: content for kind, content in bundle.items() if kind != "text/html"}
