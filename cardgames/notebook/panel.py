"""The box in which a lesson shows things, and which stays covered until the prediction is made."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets
import plotly.graph_objects as go
from IPython.display import display

from cardgames.display.charts import CONFIG
from cardgames.display.html import Html, joined, tag
from cardgames.display.package_files import text_of
from cardgames.notebook.chart import Chart
from cardgames.notebook.errors import in_a_line, learners_line
from cardgames.notebook.markdown import prose, unmarked
from cardgames.notebook.markup import Grid

STYLE = text_of("notebook/kit.css")
COVER = "🔒 **Predict first.** This opens once you lock in your prediction, near the start of the lesson."
NOT_RUNNING = "*To use this, choose Run All Cells from the Run menu.*"
HOW_TO_RUN = tag("div", prose(NOT_RUNNING), class_="kit-not-running")  # Our own Jupyters hide it.
PLOTLY = "application/vnd.plotly.v1+json"

Thing = Any  # words in Markdown, a chart, or anything that draws itself: a state, a Drawing, a Grid

_waiting: list["Panel"] = []  # the panels whose click is being answered


class Panel(widgets.VBox):  # type: ignore[misc]
    def __init__(self, kind: str = "plain") -> None:
        super().__init__(_dom_classes=["kit", f"kit-{kind}"])
        self.spoils = self.covered = False
        self._style = widgets.HTML(_styles(), _dom_classes=["kit-style"])
        self.failure = widgets.HTML()  # what went wrong in the last click

    def live(self) -> list[widgets.Widget]:
        """What a learner sees and uses."""
        raise NotImplementedError

    def still(self) -> list[Thing]:
        """What stands for it where widgets cannot run."""
        raise NotImplementedError

    def refresh(self) -> None:
        (self.add_class if self.covered else self.remove_class)("kit-covered")
        shown = [widgets.HTML(prose(COVER))] if self.covered else self.live()
        self.children = [self._style, *shown, *([self.failure] if self.failure.value else [])]

    @contextmanager
    def busy(self) -> Iterator[None]:
        self.add_class("kit-busy")
        self.failure.value = ""
        _waiting.append(self)
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:  # Jupyter hides a click's traceback, so say it here.
            self.failure.value = tag(
                "div", prose(in_a_line(error)), class_="kit-reply kit-wrong", role="alert"
            )
            self.refresh()
            if isinstance(error, Exception) and not learners_line(error):
                raise
        finally:
            _waiting.pop()
            self.remove_class("kit-busy")
            self._style.value = _styles()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The widget, and beside it what a saved notebook shows when it is opened again."""
        things = [] if self.covered else self.still()
        text = "\n\n".join(thing for thing in things if isinstance(thing, str))
        html = joined((as_html(thing) for thing in things if isinstance(thing, str | Grid)), HOW_TO_RUN)
        stand_ins = {"text/plain": unmarked(f"{text} {NOT_RUNNING}"), "text/html": html}
        charts = [thing for thing in things if isinstance(thing, go.Figure)]
        if charts:  # An editor without widgets may still know how to draw this.
            stand_ins[PLOTLY] = json.loads(charts[0].to_json()) | {"config": CONFIG}
        return dict(super()._repr_mimebundle_(**options)) | stand_ins


class Display(Panel):
    """Things one below another. When new ones take their places, a chart changes in place."""

    def __init__(self, *things: Thing, kind: str = "plain") -> None:
        super().__init__(kind)
        self.things = things
        self._places: dict[tuple[int, bool], widgets.Widget] = {}

    def live(self) -> list[widgets.Widget]:
        return [self._widget(place, thing) for place, thing in enumerate(self.things)]

    def still(self) -> list[Thing]:
        return list(self.things)

    def _widget(self, place: int, thing: Thing) -> widgets.Widget:
        is_chart = isinstance(thing, go.Figure)
        key = place, is_chart
        if key not in self._places:
            self._places[key] = Chart(thing) if is_chart else widgets.HTML(as_html(thing))
        elif is_chart:
            self._places[key].show(thing)
        else:
            self._places[key].value = as_html(thing)
        return self._places[key]


class Panels(tuple[Panel, ...]):
    """Several that end one cell. Each is an output of its own, and so keeps its words in a saved notebook."""

    def _ipython_display_(self) -> None:
        display(*self)  # type: ignore[no-untyped-call]


def show_progress(done: float) -> None:
    """Turn “Working…” into a bar that is so full, from 0 to 1. Outside a click, this does nothing."""
    percent = f"{int(20 * done) * 5}%"  # Few steps, since each is a message to the browser.
    bar = f'content: "Working… {percent}"; background: linear-gradient(90deg, #ffc83d {percent}, #ffe9b3 0)'
    for panel in _waiting[-1:]:
        panel._style.value = _styles(f".kit.kit-busy::after {{ {bar} }}")


def _styles(more: str = "") -> Html:
    return tag("style", Html(STYLE + more))


def as_html(thing: Thing) -> Html:
    if hasattr(thing, "_repr_html_"):
        return Html(thing._repr_html_())
    return prose(thing if isinstance(thing, str) else f"```\n{thing}\n```")


def widget_button(label: str, action: Callable[[], object], primary: bool = False) -> widgets.Button:
    made = widgets.Button(description=label, button_style="primary" if primary else "")
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, _dom_classes=["kit-row"])
