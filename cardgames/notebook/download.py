"""A link to a file that is made at the click, so that it is never out of date."""

from base64 import b64encode
from collections.abc import Callable

import traitlets

from cardgames.display.package_files import text_of
from cardgames.notebook.scripted import Scripted


class DownloadLink(Scripted):
    """`on_click` answers with `deliver`."""

    script = text_of("notebook/download.js")
    css = ".kit a.kit-download { display: inline-block; margin: 4px 12px; font-size: 15px; }"
    file = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__(lambda _: on_click())

    def deliver(self, text: bytes) -> None:
        self.send({"file": self.file, "base64": b64encode(text).decode()})
