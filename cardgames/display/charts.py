"""One look for every chart. Each `style` has a color and a shape, so color is never the only signal."""

from collections.abc import Iterable
from typing import Any, SupportsFloat

import plotly.graph_objects as go

from cardgames.analysis.estimate import Estimate
from cardgames.engine.rounding import decimal, percent

INK, MUTED, GRID = "#1f2933", "#52606d", "#e4e7eb"
UNSEEN = "rgba(0,0,0,0)"  # the color of a bar that only carries a value
TEXT_HEIGHT = 0.09  # of such a value, as a share of the scale
COLORS = ("#2b7bba", "#e08a00", "#13876a", "#b5508c", "#c8461b", "#6b7785", "#6a51a3")
PATTERNS = ("", "/", ".", "x", "\\", "-", "+")
SYMBOLS = ("circle", "square", "triangle-up", "x", "triangle-down", "cross", "star")
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot", "2px,8px")
FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"

# Nothing zooms or drags, so a finger that swipes over a chart scrolls the page.
CONFIG = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False, "responsive": True}

Numbers = Iterable[SupportsFloat]


def figure(
    title: str,
    *,
    x: str = "",
    y: str = "",
    percent: bool = False,
    top: float | None = None,
    height: int = 360,
) -> go.Figure:
    """An empty chart. With `percent`, 0.25 reads 25%. A fixed `top` keeps the scale still as data change."""
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "linecolor": MUTED}
    upward = {"gridcolor": GRID, "rangemode": "tozero", "tickformat": ".1~%" if percent else ",~g"}
    return go.Figure(
        layout={
            "template": "none",
            "title": {"text": title, "x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 12}, "font_size": 17},
            "font": {"family": FONT, "size": 14, "color": INK},
            "xaxis": axis | {"title": {"text": x, "standoff": 8}, "showgrid": False, "showline": True},
            "yaxis": axis | upward | {"title": {"text": y, "standoff": 8}, "range": top and [0, top]},
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
            "margin": {"l": 60, "r": 20, "t": 70, "b": 45},
            "paper_bgcolor": "white",
            "plot_bgcolor": "white",
            "dragmode": False,
            "height": height,
            "bargap": 0.3,
        }
    )


def add_bars(
    chart: go.Figure, labels: Iterable[Any], values: Numbers, name: str = "", style: int = 0, **more: Any
) -> go.Figure:
    """Bars with their values written on them. Estimates get whiskers. `more` goes to `go.Bar`."""
    labels, values = list(labels), list(values)
    whiskers = _whiskers(values)
    pattern = {"shape": PATTERNS[style], "fgcolor": "white", "fillmode": "overlay", "fgopacity": 0.5}
    place = {"offsetgroup": more.pop("offsetgroup", name or str(style)), "cliponaxis": False}
    look = {"marker": {"color": COLORS[style], "pattern": pattern}, "error_y": whiskers}
    writing = {
        "text": [_written(chart, value) for value in values] if len(values) <= 12 else None,
        "textposition": "outside",
        "constraintext": "none",
        "textfont": {"weight": "bold", "color": INK},
    }
    if not whiskers:
        return chart.add_trace(go.Bar(_series(chart, labels, values, name) | place | look | writing | more))
    chart.add_trace(go.Bar(_series(chart, labels, values, name) | place | look | more, textposition="none"))
    tops = [getattr(value, "high", float(value)) if value == value else 0 for value in values]
    unseen = {"marker_color": UNSEEN, "hoverinfo": "skip", "showlegend": False}
    lifted = [top + max(tops) / 40 for top in tops]  # An unseen bar carries each value above its whisker.
    writing |= {key: more[key] for key in writing if key in more}
    return chart.add_trace(go.Bar(place | writing, x=labels, y=lifted, **unseen))


def add_line(
    chart: go.Figure, xs: Iterable[Any], values: Numbers, name: str = "", style: int = 0, **more: Any
) -> go.Figure:
    """A line, with marks if they are few. Estimates get whiskers, or a band if they are many."""
    xs, values = list(xs), list(values)
    few = len(values) <= 30
    estimates = [value for value in values if isinstance(value, Estimate)]
    if not few and len(estimates) == len(values):
        edge = [value.low for value in estimates] + [value.high for value in reversed(estimates)]
        band = {"fill": "toself", "fillcolor": faded(COLORS[style]), "mode": "none", "hoverinfo": "skip"}
        chart.add_trace(go.Scatter(band, x=xs + xs[::-1], y=edge, showlegend=False))
    look = {
        "mode": "lines+markers" if few else "lines",
        "line": {"color": COLORS[style], "dash": DASHES[style], "width": 2.5},
        "marker": {"symbol": SYMBOLS[style], "size": 9},
        "error_y": _whiskers(values) if few else None,
    }
    return chart.add_trace(go.Scatter(_series(chart, xs, values, name) | look | more))


def add_marks(
    chart: go.Figure, xs: Iterable[Any], values: Numbers, name: str = "exact", **more: Any
) -> go.Figure:
    """Diamonds, which in every chart stand for the exact answer."""
    marker = {"symbol": "diamond", "size": 13, "color": INK, "line": {"color": "white", "width": 1.5}}
    look = {"mode": "markers", "marker": marker, "cliponaxis": False}
    return chart.add_trace(go.Scatter(_series(chart, xs, list(values), name) | look | more))


def add_level(chart: go.Figure, value: SupportsFloat, label: str) -> go.Figure:
    """A dashed line across the chart, to compare with: 'a fair share'."""
    height, line = float(value), {"color": MUTED, "dash": "dash", "width": 1.5}
    for values in chart.select_traces({"marker_color": UNSEEN}):  # One that it would cross stands on it.
        text = (chart.layout.yaxis.range or [0, max(values.y)])[1] * TEXT_HEIGHT
        values.y = [height if height - text < foot < height else foot for foot in values.y]
    across = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": height, "y1": height}
    return chart.add_shape(across, line=line, name=label, showlegend=True).update_layout(showlegend=True)


def faded(color: str, opacity: float = 0.2) -> str:
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return f"rgba({red},{green},{blue},{opacity})"


def _series(chart: go.Figure, xs: Iterable[Any], values: list[SupportsFloat], name: str) -> dict[str, Any]:
    return {
        "x": list(xs),
        "y": [float(value) if value == value else None for value in values],
        "name": name,
        "showlegend": bool(name),
        "hovertext": [str(v) if isinstance(v, Estimate) else _written(chart, v) for v in values],
        "hovertemplate": "%{x}: %{hovertext}<extra>%{fullData.name}</extra>",
    }


def _written(chart: go.Figure, value: SupportsFloat) -> str:
    number = float(value)
    if number != number:
        return "no data"
    if "%" in (chart.layout.yaxis.tickformat or ""):
        return percent(number)
    return decimal(number, 0) if number.is_integer() else decimal(number, 2)


def _whiskers(values: list[SupportsFloat]) -> dict[str, Any] | None:
    if not any(isinstance(value, Estimate) for value in values):
        return None
    known = [value if isinstance(value, Estimate) and value == value else None for value in values]
    return {
        "array": [None if value is None else value.high - value for value in known],
        "arrayminus": [None if value is None else value - value.low for value in known],
        "color": INK,
        "thickness": 1.5,
        "width": 5,
    }
