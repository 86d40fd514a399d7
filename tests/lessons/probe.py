"""Runs inside a lesson's kernel: notes what each cell gave, then uses the lesson as a learner would."""

import json
import re
import sys
import time
from pathlib import Path

import ipywidgets as widgets
import plotly.graph_objects as go
import psutil
from IPython import get_ipython

from cardgames.engine.game import Record, State, View
from cardgames.notebook.asking import Exercise, Outcome, Practiced, Prediction
from cardgames.notebook.chart import describe
from cardgames.notebook.explorer import Explorer
from cardgames.notebook.finish import Finish
from cardgames.notebook.markup import Drawing
from cardgames.notebook.panel import COVER, Display, Panel, as_html
from cardgames.notebook.questions import Choice, Number, Sentence
from cardgames.notebook.table import TableWidget, in_words
from tests.lessons.sample_answers import right_and_wrong
from tests.notebook.kit import marks


class Probe:
    def __init__(self, started):
        self.imports = time.process_time() - started  # A lesson's first cell would have paid for these.
        self.cells, self.panels, self.waits = [], [], []
        self.printed, self.started = "", None
        self.shell = get_ipython()
        self.shell.InteractiveTB.set_mode("Verbose")  # A failing test needs the whole traceback.
        self.shell.events.register("pre_run_cell", self.before)
        self.shell.events.register("post_run_cell", self.after)

    def before(self, _):
        self.printed, self.write, self.started = "", sys.stdout.write, clocks()
        sys.stdout.write = self.tee

    def tee(self, text):
        self.printed += text
        return self.write(text)

    def after(self, outcome):
        if not self.started:
            return
        sys.stdout.write = self.write
        wall, cpu = since(self.started)
        value = outcome.result
        cell = {"finished": outcome.success, "printed": self.printed, "wall": wall, "cpu": cpu, "parts": []}
        if isinstance(value, Panel):
            self.panels.append(value)
            live = not isinstance(value, Display) or isinstance(value, Explorer | TableWidget)
            cell |= {"parts": parts(value.still()), "spoils": value.spoils, "live": live}
        elif hasattr(value, "_repr_html_") and not isinstance(value, go.Figure):
            cell["parts"] = parts([value])
        elif isinstance(value, go.Figure | widgets.Widget):
            cell["finished"] = False  # It would be stored without a picture. Use lesson.show(chart).
        elif value is not None:
            cell["value"] = self.shell.display_formatter.format(value)[0]["text/plain"]
        self.cells.append(cell)

    def report(self, use):
        cells = list(self.cells)
        if use:
            self.use_the_lesson()
        costs = {"imports": self.imports, "waits": self.waits, "megabytes": peak_memory() / 1e6}
        report = costs | {"cells": cells, "imported": list(sys.modules)}
        Path("report.json").write_text(json.dumps(report), encoding="utf-8")

    def of(self, kind):
        return [panel for panel in self.panels if isinstance(panel, kind)]

    def use_the_lesson(self):
        (prediction,), (outcome,), (finish,) = self.of(Prediction), self.of(Outcome), self.of(Finish)
        spoilers = [panel for panel in self.panels if panel.spoils]
        assert all(as_html(COVER) in on_screen(panel) and len(panel.children) == 2 for panel in spoilers)
        prediction.box.receive({"value": prediction.entry.choices[0]})
        prediction.lock.click()
        assert not any(as_html(COVER) in on_screen(panel) for panel in self.panels)
        assert f"You predicted: <b>{as_html(prediction.box.value)[3:-4]}" in on_screen(outcome)
        for explorer in self.of(Explorer):
            self.move_controls(explorer)
        for table in self.of(TableWidget):
            self.play(table)
        for exercise in self.of(Exercise):
            answer(exercise)
        for exercise in self.of(Practiced):
            self.timed(f"{exercise.title}: Another like this", exercise.another.click)
            answer(exercise.practice)
        finish.hand_in.click()
        handed_in = Path("answers-to-hand-in.txt").read_text(encoding="utf-8-sig")
        assert all(re.search(rf"^{exercise.title}\b", handed_in, re.M) for exercise in self.of(Exercise))

    def move_controls(self, explorer):
        """Each control goes to both ends, alone and then all together, and must change what is shown."""
        for name, control in explorer.controls.items():
            start, seen = control.value, []
            for end in ends(control):
                self.timed(f"{explorer.draw.__name__}: {name}", setattr, control, "value", end)
                seen.append(parts(explorer.things))
            assert seen[0] != seen[1], f"Moving {name} changes nothing."
            control.value = start
        for side in (1, 0) if len(explorer.controls) > 1 else ():
            for name, control in explorer.controls.items():
                self.timed(
                    f"{explorer.draw.__name__}: {name}", setattr, control, "value", ends(control)[side]
                )
        for again in explorer.again:
            self.timed(f"{explorer.draw.__name__}: {again.description}", again.click)

    def play(self, table):
        start = table.state
        click = f"move:{start.moves()[0]}" if start.turn == table.seat else "next"
        self.timed("table: a move", table.felt.receive, {"messages": [{"id": "probe", "action": click}]})
        assert table.state is not start, "The table did not move."
        for switch in (table.face_up, table.reasoning):
            self.timed(f"table: {switch.description}", setattr, switch, "value", not switch.value)
        for control in (table.to_the_end, table.back, table.again, table.hint):
            self.timed(f"table: {control.description}", control.click)

    def timed(self, what, action, *arguments):
        started = clocks()
        action(*arguments)
        self.waits.append([what, *since(started)])
        assert not any(failures := [panel.failure.value for panel in self.panels]), failures


def answer(exercise):
    right, wrong = right_and_wrong(exercise.question)
    accepting = "noted" if isinstance(exercise.question, Sentence) else "right"
    for given, accepted in ((wrong, False), (right, True)):
        if isinstance(exercise.question, Number | Choice | Sentence):
            exercise.box.receive({"value": given})
        else:
            exercise.work = lambda given=given: given
        exercise.check.click()
        (mark,) = marks(exercise.reply.value)
        assert (mark == accepting) == accepted, (exercise.title, given)


def ends(control):
    if isinstance(control, widgets.Checkbox):
        return False, True
    return control.options[0][1], control.options[-1][1]


def on_screen(panel):
    return "".join(child.value for child in panel.children[1:] if isinstance(child, widgets.HTML))


def parts(things):
    """Each thing as a chart or drawing, of which a picture is to be taken, or as plain HTML."""
    found = []
    for thing in things:
        if isinstance(thing, go.Figure):
            chart = json.loads(thing.to_json())
            found.append({"chart": chart, "alt": describe(thing)})
        elif isinstance(thing, Drawing):
            found.append({"drawing": thing.html, "alt": thing.alt})
        elif isinstance(thing, State | View | Record):
            found.append({"drawing": as_html(thing), "alt": in_words(thing)})
        else:
            html = as_html(thing)
            found.append(
                {"drawing": html, "alt": ""} if "<svg" in html or "<style" in html else {"html": html}
            )
    return found


def peak_memory():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def clocks():
    return time.perf_counter(), time.process_time()


def since(started):
    return [now - then for now, then in zip(clocks(), started, strict=True)]
