"""Where a learner types or picks an answer.

While the kernel is busy, ipywidgets' own boxes hold back their latest value, and a click overtakes it.
This one sends what it holds ahead of any click.
"""

from collections.abc import Callable, Sequence
from typing import Any

import traitlets

from cardgames.display.package_files import text_of
from cardgames.notebook.scripted import Scripted


class Field(Scripted):
    """A line of text, several `rows` of it, or `choices` to pick from. Its value is "" until it is used.

    With a `file_limit`, it picks a file: `on_edit` gets in base64 at most one byte more than that.
    """

    script = text_of("notebook/field.js")
    value = traitlets.Unicode().tag(sync=True, echo_update=False)  # An echo would undo later keystrokes.
    disabled = traitlets.Bool().tag(sync=True)
    look = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        label: str,
        *,
        placeholder: str = "",
        rows: int = 1,
        choices: Sequence[str] = (),
        file_limit: int = 0,
        on_edit: Callable[[str], object] = lambda _: None,
        on_enter: Callable[[], object] = lambda: None,
    ) -> None:
        look = {"label": label, "placeholder": placeholder, "rows": rows, "choices": list(choices)}
        super().__init__(self.receive, look=look | {"fileLimit": file_limit}, _dom_classes=["kit-field"])
        self.on_edit, self.on_enter = on_edit, on_enter

    def receive(self, message: Any) -> None:
        if message == "enter":
            self.on_enter()
        elif "file" in message:
            self.on_edit(message["file"])
        else:
            self.set_state({"value": message["value"]})
            self.on_edit(self.value)
