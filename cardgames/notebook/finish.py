"""The end of a lesson: handing in the answers, or starting again."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import ipywidgets as widgets

from cardgames.display.html import Html, tag
from cardgames.notebook.answers import HAND_IN, Answers, hand_in, save_name, saved_name
from cardgames.notebook.field import Field
from cardgames.notebook.folder import fresh_copy
from cardgames.notebook.markup import prose
from cardgames.notebook.panel import Panel, Thing, button, row
from cardgames.notebook.saving import replacing

ABOUT = "Your answers are saved as you go. To hand them in, make one file with those of all your lessons."


class Finish(Panel):
    def __init__(self, notebook: Path, answers: Answers, on_reset: Callable[[], None]) -> None:
        super().__init__()
        self.notebook, self.answers, self.on_reset = notebook, answers, on_reset
        self.name = Field("Your name", on_edit=self._keep_name, on_enter=self._hand_in)
        self.name.value = saved_name(notebook.parent)
        self.hand_in = button("Make my file", self._hand_in, primary=True)
        self.reset = button("Reset this lesson…", self._ask)
        self.confirm = button("Yes, clear them", self._reset)
        self.keep = button("No, keep them", lambda: self._say(""), primary=True)
        self.reply, self.sure = widgets.HTML(), row()

    def live(self) -> list[widgets.Widget]:
        return [widgets.HTML(prose(ABOUT)), row(self.name, self.hand_in, self.reset), self.reply, self.sure]

    def still(self) -> list[Thing]:
        return [ABOUT]

    def _keep_name(self, name: str) -> None:
        try:
            save_name(self.notebook.parent, name)
        except OSError as cause:
            self._say(f"Your name could not be saved for next time ({cause.strerror}).")

    def _hand_in(self) -> None:
        name = self.name.value or saved_name(self.notebook.parent)  # It may have been given in another tab.
        # Notepad needs the mark that utf-8-sig adds.
        text = hand_in(self.answers, name).encode("utf-8-sig", "replace")
        address = f"data:text/plain;charset=utf-8;base64,{b64encode(text).decode()}"
        link = tag("p", tag("a", f"Download {HAND_IN}", download=HAND_IN, href=address))
        try:
            with replacing(self.notebook.with_name(HAND_IN)) as draft:
                draft.write_bytes(text)
        except OSError as cause:
            self._say(f"It could not be saved beside your lessons ({cause.strerror}), but it is here:", link)
        else:
            self._say(
                "Your file is ready, in the same folder as your lessons. Give it to your teacher.", link
            )

    def _ask(self) -> None:
        self._say("Clear your prediction and your answers for this lesson, and start again?")
        self.sure.children = [self.confirm, self.keep]

    def _reset(self) -> None:
        self.answers.clear()
        self.on_reset()
        done = "Cleared. Go back to the top and make a new prediction."
        with suppress(OSError):
            if fresh := fresh_copy(self.notebook):
                done += (
                    f" This notebook differs from the original, so a fresh one is beside it: `{fresh.name}`."
                )
        self._say(self.answers.trouble or done)

    def _say(self, words: str, link: Html | None = None) -> None:
        self.reply.value = words and tag("div", prose(words), link, class_="kit-reply", role="status")
        self.sure.children = []
