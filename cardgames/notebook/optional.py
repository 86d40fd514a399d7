"""A lesson's practice sheet on screen, one question at a time. Nothing here is saved."""

from random import randrange

import ipywidgets as widgets

from cardgames.notebook.answers import Unsaved
from cardgames.notebook.asking import Exercise, worked
from cardgames.notebook.panel import Panel, row, widget_button
from cardgames.notebook.practice import another, deal, varies
from cardgames.notebook.questions import Question, steps
from cardgames.notebook.script import script_of


class OptionalPractice(widgets.VBox):  # type: ignore[misc]
    """At first it is one button. A question keeps what was typed until it gets new numbers."""

    def __init__(self, lesson: int) -> None:
        self.lesson, self.place = lesson, 0
        self.pages: dict[int, list[Panel]] = {}
        self.shown: dict[int, list[Question]] = {}
        self.start = widget_button("More practice", lambda: self._turn_to(0))
        self.back = widget_button("Back", lambda: self._turn_to(self.place - 1))
        self.next = widget_button("Next question", lambda: self._turn_to(self.place + 1))
        self.another = widget_button("Another like this", self._deal_again)
        self.start.add_class("kit-practice")
        self.next.add_class("kit-next")
        super().__init__([row(self.start)])

    def _turn_to(self, place: int) -> None:
        sheet = list(script_of(self.lesson).practice.values())
        self.place = place = min(max(place, 0), len(sheet) - 1)  # A double click may come too late.
        if place not in self.pages:
            self._pose(deal(sheet[place]))
        self.back.disabled, self.next.disabled = place == 0, place == len(sheet) - 1
        self.another.disabled = place == 0 or not varies(sheet[place])
        self.children = [*self.pages[place], row(self.back, self.next, self.another)]

    def _deal_again(self) -> None:
        define = list(script_of(self.lesson).practice.values())[self.place]
        self._pose(another(define, self.shown[self.place], randrange(1, 10**6)))
        self._turn_to(self.place)

    def _pose(self, question: Question) -> None:
        self.shown.setdefault(self.place, []).append(question)
        self.pages[self.place] = [self._panel(step) for step in steps(question)]
        for panel in self.pages[self.place]:
            panel.refresh()

    def _panel(self, step: Question) -> Panel:
        if self.place == 0:
            return worked(step)
        last = len(script_of(self.lesson).practice) - 1
        label = f"Practice {self.place} of {last}: not saved"
        return Exercise(label, "practice", step, Unsaved(self.lesson), None)
