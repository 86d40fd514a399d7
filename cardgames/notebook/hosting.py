"""A notebook as the host of a screen, as app/host.py is Streamlit."""

from typing import Any

import traitlets

from cardgames.display.screen import Screen
from cardgames.notebook.scripted import Scripted

HOST_SCRIPT = "notebook/hosting.js"  # It follows the screen's own.


class Hosting(Scripted):
    drawn = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen, **state: Any) -> None:
        super().__init__(self.receive, **state)
        self.screen, self.answering = screen, False

    def receive(self, batch: dict[str, Any]) -> None:
        self.answering = True
        try:
            self.screen.receive(batch)
        finally:
            self.answering = False
            self.redraw()

    def redraw(self) -> None:
        self.drawn = {key: value for key, value in self.screen.update().items() if key != "script"}
