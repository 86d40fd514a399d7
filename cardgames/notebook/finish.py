"""The end of a lesson: handing in the answers, or starting again."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import ipywidgets as widgets

from cardgames.display.html import tag
from cardgames.engine.words import count
from cardgames.notebook.answers import Answers, save_name, saved_name
from cardgames.notebook.carrying import gather, name_for, places, restore
from cardgames.notebook.contents import entry
from cardgames.notebook.download import DownloadLink
from cardgames.notebook.field import Field
from cardgames.notebook.folder import fresh_copy
from cardgames.notebook.hand_in import LARGEST_FILE, read
from cardgames.notebook.markdown import prose
from cardgames.notebook.names import folded
from cardgames.notebook.panel import Panel, Thing, row, widget_button
from cardgames.notebook.saving import replacing

ABOUT = "Your answers are saved as you go. To hand them in, make one file with those of all your lessons."
NAMELESS = "**It has no name.** Type your name, and make it again."
LATER = "If you answer more, make it again or use the link."
INCOMPLETE = "**The file is incomplete,** so some answers may be missing. Look for a whole copy."


class Finish(Panel):
    def __init__(
        self, answers: Answers, on_change: Callable[[], None], below: Sequence[widgets.Widget] = ()
    ) -> None:
        super().__init__()
        self.below = below
        self.folder, self.answers, self.on_change = answers.folder, answers, on_change
        self.name = Field("Your name", on_edit=self._keep_name, on_enter=self._hand_in)
        self.name.value = name_for(self.folder)
        self.hand_in = widget_button("Make my file", self._hand_in, primary=True)
        self.reset = widget_button("Reset this lesson…", self._ask)
        self.confirm = widget_button("Yes, clear them", self._reset)
        self.keep = widget_button("No, keep them", lambda: self._say(""), primary=True)
        self.restore = Field("Restore answers from my file…", file_limit=LARGEST_FILE, on_edit=self._restore)
        self.link = DownloadLink(lambda: self.link.deliver(self._hand_in()))
        self.reply, self.offer = widgets.HTML(), row()
        parts = {"name": self.name, "hand-in": self.hand_in, "reset": self.reset, "confirm": self.confirm}
        for name, part in parts.items():  # A widget takes no data- attribute.
            part.add_class(f"kit-{name}")

    def live(self) -> list[widgets.Widget]:
        rows = row(self.name, self.hand_in), row(self.restore, self.reset)
        return [widgets.HTML(prose(ABOUT)), *rows, self.reply, self.offer, *self.below]

    def still(self) -> list[Thing]:
        return [ABOUT]

    def _keep_name(self, name: str) -> None:
        try:
            save_name(self.folder, name)
        except OSError as cause:
            self._say(f"Your name could not be saved for next time ({cause.strerror}).")

    def _learner(self) -> str:
        return self.name.value.strip() or name_for(self.folder)  # It may have been given in another tab.

    def _hand_in(self) -> bytes:
        name = self._learner()
        own, others = places(self.folder, name)
        self.link.file, told = gather(self.answers, own, name)
        text = told.encode("utf-8-sig", "replace")  # Notepad needs the mark that this adds.
        try:
            with replacing(self.folder / self.link.file) as draft:
                draft.write_bytes(text)
        except OSError as cause:
            said = f"It could not be saved beside this notebook ({cause.strerror}), but you can download it."
            outcome = None
        else:
            then = f"Give it to your teacher. {LATER}" if name else NAMELESS
            said = f"Your file is ready, in the same folder as this notebook. {then}"
            outcome = "file"
        self._say("\n\n".join([said, *map(_left_out, others)]), self.link, outcome=outcome)
        return text

    def _restore(self, content: str) -> None:
        name = self._learner()
        try:
            found, *others = read(b64decode(content))
            if others:
                raise ValueError("It holds several hand-ins. Choose your own.")
            if name and found.name and folded(found.name) != folded(name):
                raise ValueError(f"It is by {found.name}. If that is you, first type that as your name.")
            own, _ = places(self.folder, name or found.name)
            restored = restore(found, self.answers, own)
        except ValueError as cause:
            self._say(f"That file was not restored. {cause}")
            return
        self.name.value = name or found.name
        self._keep_name(self.name.value)
        self.on_change()
        said = f"Restored {count(restored, 'answer')}. What you had here is kept too."
        self._say(f"{said} {INCOMPLETE}" if found.is_incomplete else said)

    def _ask(self) -> None:
        self._say("Clear all your answers for this lesson, and start again?", self.confirm, self.keep)

    def _reset(self) -> None:
        self.answers.clear()
        self.on_change()
        done, lesson = "Cleared. Go back to the top and start again.", self.answers.lesson
        with suppress(OSError):
            if isinstance(lesson, int) and (fresh := fresh_copy(self.folder / entry(lesson).file)):
                done += (
                    f" This notebook differs from the original, so a fresh one is beside it: `{fresh.name}`."
                )
        self._say(self.answers.trouble or done, outcome=None if self.answers.trouble else "reset")

    def _say(self, words: str, *offered: widgets.Widget, outcome: str | None = None) -> None:
        reply = tag("div", prose(words), class_="kit-reply", role="status", data_outcome=outcome)
        self.reply.value = words and reply
        self.offer.children = offered


def _left_out(folder: Path) -> str:
    why = f"They are by `{saved_name(folder)}`. If that is you, type the same name in both places."
    return f"**The answers in the folder `{folder.name}` were left out.** {why}"
