"""A Plotly chart that changes in place.

Plotly's own FigureWidget sends 5 MB of script with each chart, and can stay blank inside another widget.
This one asks the kernel for the script once a page, and always draws the whole of its latest figure.
"""

from importlib.resources import files

import anywidget
import plotly.graph_objects as go
import traitlets
from plotly.offline import get_plotlyjs

from cardgames.display.charts import CONFIG


class Chart(anywidget.AnyWidget):
    _esm = files("cardgames.notebook").joinpath("chart.js").read_text(encoding="utf-8")
    figure = traitlets.Unicode().tag(sync=True)  # as JSON
    alt = traitlets.Unicode().tag(sync=True)
    options = traitlets.Dict(CONFIG).tag(sync=True)

    def __init__(self, chart: go.Figure) -> None:
        super().__init__(figure=chart.to_json(), alt=describe(chart))
        self.on_msg(lambda *_: self.send("plotly", [get_plotlyjs().encode()]))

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
