"""A Plotly chart that changes in place.

Plotly's own FigureWidget sends 5 MB of script with each chart, and can stay blank inside another widget.
This one asks the kernel for the script once a page, and always draws the whole of its latest figure.
"""

from uuid import uuid4

import plotly.graph_objects as go
import traitlets
from plotly.offline import get_plotlyjs

from cardgames.display.charts import CONFIG
from cardgames.display.package_files import text_of
from cardgames.notebook.scripted import Scripted


class Chart(Scripted):
    script = text_of("notebook/narrow.js", "notebook/chart.js")
    figure = traitlets.Unicode().tag(sync=True)  # as JSON
    alt = traitlets.Unicode().tag(sync=True)
    options = traitlets.Dict(CONFIG).tag(sync=True)
    kernel = traitlets.Unicode(uuid4().hex).tag(sync=True)  # the same for all charts until a restart

    def __init__(self, chart: go.Figure) -> None:
        super().__init__(self._send_plotly, figure=chart.to_json(), alt=describe(chart))

    def _send_plotly(self, _: object) -> None:
        self.send("plotly", [get_plotlyjs().encode()])

    def show(self, chart: go.Figure) -> None:
        with self.hold_sync():
            self.figure, self.alt = chart.to_json(), describe(chart)


def describe(chart: go.Figure) -> str:
    """A chart for somebody who cannot see it: its title, its axes and its values."""
    layout = chart.layout
    axes = ("Across", layout.xaxis.title.text), ("Up", layout.yaxis.title.text)
    words = [f"Chart: {layout.title.text}.", *(f"{way}: {title}." for way, title in axes if title)]
    for trace in chart.data:
        places, values = getattr(trace, "x", None), getattr(trace, "hovertext", None)
        if places is not None and isinstance(values, tuple) and values:
            points = [f"{place}: {value}" for place, value in zip(places, values, strict=False)]
            points = points if len(points) <= 12 else [points[0], "and so on", points[-1]]
            words.append(f"{trace.name or 'Values'} ({'; '.join(points)}).")
    return " ".join(words).replace(",<br>", "<br>").replace("<br>", ", ")
