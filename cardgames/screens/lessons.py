"""The Lessons page: what the notebooks ask, and how to open them. The app itself cannot run one."""

from dataclasses import dataclass

from cardgames.display.forms import link
from cardgames.display.html import tag
from cardgames.display.screen import Drawing, Screen
from cardgames.notebook.contents import LESSONS
from cardgames.screens.teach import STYLES


@dataclass(kw_only=True)
class Lessons(Screen):
    def draw(self) -> Drawing:
        start, installed = tag("code", "python start.py lessons"), tag("code", "cardgames lessons")
        top = (
            tag("h1", "The lessons"),
            tag("p", "Each is a notebook, in which you make a prediction, play, experiment, and find out."),
            tag("p", "To open them, run ", start, " in the project’s folder, or else ", installed, "."),
            tag("p", "For a class with real cards, ", link("Teach", "/teach"), " has each one on paper."),
        )
        lessons = (
            tag("section", tag("h2", f"{one.number}. {one.title}"), tag("p", one.idea)) for one in LESSONS
        )
        return Drawing(tag("div", top, self.alert(), lessons, class_="cg-form teach"), STYLES)
