"""The pictures of lesson 15, with their captions."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import prod, sqrt
from statistics import NormalDist

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson15 import rounds
from cardgames.display import charts
from cardgames.display.html import Html, tag
from cardgames.engine import rounding
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

TINY = Fraction(2, 3)  # Ada's chance to win a round of the dice game
SHEET, PATHS, LONGEST = 10, 12, 1000
BLUE, ORANGE = charts.COLORS[:2]


def signed(value: float, digits: int = 0) -> str:
    return rounding.signed(value, digits)


def score_sheet() -> Grid:
    leads = enumerate(rounds.leads()[:SHEET], 1)
    rows = [[number, max(-lead, 0), max(lead, 0), signed(lead)] for number, lead in leads]
    return Grid(["Round", "Ada's points", "Bo's points", "Ada's lead"], rows)


def three_rounds() -> Grid:
    """Every way that three rounds of the dice game can go."""
    chances, rows = {"Ada": TINY, "Bo": 1 - TINY}, []
    for winners in sorted(product(chances, repeat=3), key=lambda winners: winners.count("Bo")):
        path = [chances[winner] for winner in winners]
        rows.append([", ".join(winners), " × ".join(map(str, path)), prod(path)])
    return Grid(["Who wins each round", "Multiply", "Chance"], rows)


def who_is_ahead(totals: Sequence[int], length: int) -> tuple[Thing, ...]:
    """Matches by their lead per round, on a scale that stays the same for every length."""
    edges = np.arange(-80, 81, 2)
    counts = np.histogram(np.array(totals) / length - 1e-9, edges)[0]  # A tie falls left of 0.
    middles, shares = edges[1:] - 1, counts / len(totals)
    title = f"{len(totals):,} matches of {count(length, 'round')}"
    chart = charts.figure(title, x="Ada's lead per round", y="Share of matches", percent=True)
    for name, style, side in ("Bo wins, or a tie", 1, middles < 0), ("Ada wins", 0, middles > 0):
        charts.add_bars(chart, middles[side].tolist(), shares[side].tolist(), name, style, offsetgroup="all")
    chart.add_vline(0, line={"color": charts.INK, "width": 1.5}).update_layout(bargap=0.05)
    wins = Estimate.share(sum(total > 0 for total in totals), len(totals))
    beyond = " A few lie beyond the chart's edges." if counts.sum() < len(totals) else ""
    return chart, f"Ada wins **{wins}** of these matches.{beyond}"


def long_matches(show: str = "Lead per round", seed: int = 1) -> tuple[Thing, ...]:
    """A line for each match, between the limits that hold about 95% of all matches at any one time."""
    played = np.arange(10, LONGEST + 1, 10)
    picked = np.random.default_rng(seed).choice(rounds.leads(), (PATHS, LONGEST))
    totals, per_round = picked.cumsum(axis=1)[:, played - 1], show == "Lead per round"
    scale = played if per_round else 1
    skill, luck = rounds.edge() * played / scale, 2 * rounds.spread() * np.sqrt(played) / scale
    chart = charts.figure(f"{PATHS} long matches", x="Rounds played", y=f"{show}, in points", height=380)
    thin = {"color": charts.faded(BLUE, 0.55), "width": 1.2}
    for path in totals / scale:
        chart.add_scatter(x=played.tolist(), y=path.round(2).tolist(), line=thin, showlegend=False)
    lines = ("her mean", skill, "solid"), ("± 2 standard deviations", skill + luck, "dash")
    for name, line, dash in (*lines, ("", skill - luck, "dash")):
        look = {"color": charts.INK, "dash": dash, "width": 2}
        charts.add_line(chart, played.tolist(), line.round(2).tolist(), name, line=look)
    chart.update_yaxes(zeroline=True, zerolinecolor=charts.MUTED)
    return chart, (
        "The lead **per round** closes in on her mean, as if through a funnel. Now try **Total lead**."
        if per_round
        else "The **totals** spread further and further apart! Bad luck is never paid back. "
        "It only matters less and less beside a lead that keeps growing."
    )


def shape_of(totals: Sequence[int], length: int) -> tuple[Thing, ...]:
    """The totals, and the bell curve that has their mean and standard deviation."""
    bell = NormalDist(float(np.mean(totals)), float(np.std(totals)))
    width = 5 * max(1, round(bell.stdev / 15))
    starts = np.arange(max(0, bell.mean - 4 * bell.stdev) // width * width, max(totals) + 1, width)
    counts = np.histogram(totals, [*starts, starts[-1] + width])[0]
    middles = (starts + (width - 1) / 2).tolist()
    title = f"Ada's points after {count(length, 'round')}, in {len(totals):,} matches"
    chart = charts.figure(title, x="Points", y="Share of matches", percent=True)
    charts.add_bars(chart, middles, (counts / len(totals)).tolist(), "real matches")
    across = np.linspace(bell.mean - 3.5 * bell.stdev, bell.mean + 3.5 * bell.stdev, 80).round(1).tolist()
    charts.add_line(chart, across, [width * bell.pdf(x) for x in across], "a bell curve", style=1)
    below = Estimate.share(sum(total < bell.mean for total in totals), len(totals))
    return chart.update_layout(bargap=0.05), (
        f"The mean is {decimal(bell.mean)}, and the standard deviation {decimal(bell.stdev)}. "
        f"Of these totals, **{below}** are below the mean. For a bell curve, it is exactly half."
    )


def skill_and_luck(
    skill: Callable[[int], float], luck: Callable[[int], float], chance_ahead: Callable[[int], float]
) -> tuple[Thing, ...]:
    rows = [
        [n, decimal(skill(n), 0), decimal(luck(n), 0), percent(chance_ahead(n), 0), rounds.ada_wins(n)]
        for n in (1, 4, 25, 100, 400)
    ]
    header = ["n", "Skill", "Luck", "The bell says", "She won"]
    return Grid(header, rows), (
        f"Skill catches up with luck after about {decimal(round((luck(1) / skill(1)) ** 2, -1), 0)} rounds. "
        f"Both are in points, and both are estimates, made from {rounds.ROUNDS:,} rounds: "
        f"the mean of one round is {rounds.edge()}."
    )


def scouts(intervals: Sequence[tuple[float, float]], truth: float) -> tuple[Thing, ...]:
    """For lesson 16: a line for each scout's interval. One that misses is thick, and has a cross."""
    reach, top, step = 30, 26, 8

    def x(lead: float) -> str:
        return percent(0.5 + 0.45 * min(max(lead / reach, -1), 1))

    def upright(lead: float, **look: object) -> Html:
        return tag("line", x1=x(lead), x2=x(lead), y1=top - 6, y2=bottom, **look)

    bottom, shapes = top + step * len(intervals) + 6, []
    for lead in range(-20, 21, 10):
        shapes.append(upright(lead, stroke=charts.GRID if lead else charts.MUTED))
        shapes.append(tag("text", signed(lead) if lead else "0", x=x(lead), y=bottom + 16))
    for place, (low, high) in enumerate(intervals):
        y, caught = top + 4 + step * place, low <= truth <= high
        look = {"stroke": BLUE if caught else ORANGE, "stroke_width": 2 if caught else 5}
        shapes.append(tag("line", x1=x(low), x2=x(high), y1=y, y2=y, **look))
        shapes.append(tag("circle", cx=x((low + high) / 2), cy=y, r=2, fill=charts.INK))
        if not caught:
            shapes.append(tag("text", "✗", x=x(high), dx=9, y=y + 5, font_size=16, font_weight=700))
    shapes.append(upright(truth, stroke=charts.INK, stroke_width=2, stroke_dasharray="5 3"))
    shapes.append(tag("text", f"her mean in all rounds: {decimal(truth)}", x=x(truth), y=13, font_weight=700))
    shapes.append(tag("text", "Ada's lead per round, in points", x=x(0), y=bottom + 36))
    # No viewBox, so the words never shrink.
    size = {"width": "100%", "height": bottom + 42, "font_size": 13, "text_anchor": "middle"}
    told = f"{sum(low <= truth <= high for low, high in intervals)} of the {len(intervals)} intervals"
    margin = sum(high - low for low, high in intervals) / len(intervals) / 2
    return Drawing(tag("svg", shapes, fill=charts.INK, **size), f"{told} cross the line at her mean."), (
        f"**{told}** catch her mean, and a ✗ marks a miss. A typical margin is **{decimal(margin)}** points. "
        f"Scouts who can say that she is better, because their whole interval is above 0: "
        f"**{sum(low > 0 for low, _ in intervals)}**."
    )


def the_rule_at_work() -> str:
    edge, spread, n = float(rounds.edge()), rounds.spread(), 25
    error = spread / sqrt(n)
    return (
        f"For Ada's lead, μ is about {decimal(edge)} and \N{GREEK SMALL LETTER SIGMA} about "
        f"{decimal(spread, 0)}. Over {n} rounds, the standard error is {decimal(spread, 0)} ÷ √{n} = "
        f"{decimal(error)}. So Bo wins only if her mean falls more than about {decimal(edge / error)} "
        f"standard errors below μ. A bell curve has **{percent(NormalDist(edge, error).cdf(0), 0)}** of its "
        "area down there."
    )
