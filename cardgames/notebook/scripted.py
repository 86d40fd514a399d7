"""A widget that is drawn by a script of ours, and works however late that script starts.

anywidget drops every message to a widget whose script took over 2 s to load, as it does on a slow computer.
So the state and the messages belong to a plain box, and the anywidget inside it gets none: it only draws.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import anywidget
import ipywidgets as widgets
import traitlets

from cardgames.display.package_files import text_of


class Scripted(widgets.VBox):  # type: ignore[misc]
    """`script` defines `mount(el, model)`, which returns `{show, close}`: see scripted.js."""

    script: ClassVar[str]
    css: ClassVar[str] = ""

    def __init__(self, receive: Callable[[Any], object], **state: Any) -> None:
        """`receive` gets whatever the script gives to `model.send`."""
        super().__init__(**state)
        self.children = [_shell_for(type(self).__name__, self.script, self.css)(box_id=self.model_id)]
        self.on_msg(lambda _, message, __: receive(message))


@cache
def _shell_for(name: str, script: str, css: str) -> type:
    """anywidget keeps one style sheet for each class."""
    script += text_of("notebook/scripted.js")
    parts = {"_esm": script, "_css": css, "box_id": traitlets.Unicode().tag(sync=True)}
    return type(f"{name}Shell", (anywidget.AnyWidget,), parts)
