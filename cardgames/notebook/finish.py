"""The end of a lesson: handing in the answers, or starting again."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress

import ipywidgets as widgets

from cardgames.display.html import Html, tag
from cardgames.engine.words import count
from cardgames.notebook.answers import Answers, save_name, saved_name
from cardgames.notebook.carrying import gather, restore
from cardgames.notebook.contents import entry
from cardgames.notebook.field import Field
from cardgames.notebook.folder import fresh_copy
from cardgames.notebook.hand_in import LARGEST_FILE, read
from cardgames.notebook.markup import prose
from cardgames.notebook.panel import Panel, Thing, button, row
from cardgames.notebook.saving import replacing

ABOUT = "Your answers are saved as you go. To hand them in, make one file with those of all your lessons."
NAMELESS = "**It has no name.** Type your name, and make it again."


class Finish(Panel):
    def __init__(self, answers: Answers, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.folder, self.answers, self.on_change = answers.folder, answers, on_change
        self.name = Field("Your name", on_edit=self._keep_name, on_enter=self._hand_in)
        self.name.value = saved_name(self.folder)
        self.hand_in = button("Make my file", self._hand_in, primary=True)
        self.reset = button("Reset this lesson…", self._ask)
        self.confirm = button("Yes, clear them", self._reset)
        self.keep = button("No, keep them", lambda: self._say(""), primary=True)
        self.restore = Field("Restore answers from my file…", file_limit=LARGEST_FILE, on_edit=self._restore)
        self.reply, self.sure = widgets.HTML(), row()

    def live(self) -> list[widgets.Widget]:
        rows = row(self.name, self.hand_in), row(self.restore, self.reset)
        return [widgets.HTML(prose(ABOUT)), *rows, self.reply, self.sure]

    def still(self) -> list[Thing]:
        return [ABOUT]

    def _keep_name(self, name: str) -> None:
        try:
            save_name(self.folder, name)
        except OSError as cause:
            self._say(f"Your name could not be saved for next time ({cause.strerror}).")

    def _hand_in(self) -> None:
        name = self.name.value or saved_name(self.folder)  # It may have been given in another tab.
        file, told = gather(self.answers, name)
        text = told.encode("utf-8-sig", "replace")  # Notepad needs the mark that this adds.
        address = f"data:text/plain;charset=utf-8;base64,{b64encode(text).decode()}"
        link = tag("p", tag("a", f"Download {file}", download=file, href=address))
        try:
            with replacing(self.folder / file) as draft:
                draft.write_bytes(text)
        except OSError as cause:
            self._say(f"It could not be saved beside your lessons ({cause.strerror}), but it is here:", link)
        else:
            then = "Give it to your teacher." if name.strip() else NAMELESS
            self._say(f"Your file is ready, in the same folder as your lessons. {then}", link)

    def _restore(self, content: str) -> None:
        name = self.name.value.strip() or saved_name(self.folder)
        try:
            found, *others = read(b64decode(content))
            if others:
                raise ValueError("It holds several hand-ins. Choose your own.")
            if name and found.name and not found.is_by(name):
                raise ValueError(f"It is by {found.name}. If that is you, first type that as your name.")
            restored = restore(found, self.answers)
        except ValueError as cause:
            self._say(f"That file was not restored. {cause}")
            return
        self.name.value = name or found.name
        self._keep_name(self.name.value)
        self.on_change()
        self._say(f"Restored {count(restored, 'answer')}. What you had here is kept too.")

    def _ask(self) -> None:
        self._say("Clear all your answers for this lesson, and start again?")
        self.sure.children = [self.confirm, self.keep]

    def _reset(self) -> None:
        self.answers.clear()
        self.on_change()
        done, lesson = "Cleared. Go back to the top and start again.", self.answers.lesson
        with suppress(OSError):
            if isinstance(lesson, int) and (fresh := fresh_copy(self.folder / entry(lesson).file)):
                done += (
                    f" This notebook differs from the original, so a fresh one is beside it: `{fresh.name}`."
                )
        self._say(self.answers.trouble or done)

    def _say(self, words: str, link: Html | None = None) -> None:
        self.reply.value = words and tag("div", prose(words), link, class_="kit-reply", role="status")
        self.sure.children = []
