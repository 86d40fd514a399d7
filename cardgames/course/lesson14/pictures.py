"""The pictures of lesson 14. A hill is a distribution: each number of losses, with its chance."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

import plotly.graph_objects as go

from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson06.counting import RARE
from cardgames.course.lesson14 import nights
from cardgames.course.lesson14.nights import BAD, FAIR, FRIDAYS, GAMES
from cardgames.course.spreads import side_by_side
from cardgames.display import charts
from cardgames.display.html import Html, joined, tag
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count, listing
from cardgames.notebook.markup import Drawing
from cardgames.notebook.panel import Thing

Hill = Mapping[int, float]
YEARS, SIGMA = 20, "\N{GREEK SMALL LETTER SIGMA}"


def chips(games: Sequence[str], size: int) -> Html:
    """A square L for each loss, and a round W for each win."""
    shape = {
        "L": f"border-radius:4px;background:{charts.COLORS[4]};color:white",
        "W": "border-radius:50%;background:#dcecf8",
    }
    box = f"width:{size}px;line-height:{size}px;font-size:{size // 2}px;text-align:center;color:{charts.INK}"
    chips = (tag("b", game, style=f"{box};{shape[game]}") for game in games)
    return tag("div", chips, style="display:flex;flex-wrap:wrap;gap:5px;margin:6px 0")


def last_friday() -> Drawing:
    told = listing("lost" if game == "L" else "won" for game in nights.LAST_FRIDAY)
    return Drawing(chips(nights.LAST_FRIDAY, 44), f"Kim's {GAMES} games last Friday: {told}.")


def short_nights() -> Drawing:
    """Every way that three games can go, sorted by their losses."""
    panels, words = [], []
    for losses in range(4):
        orders = [order for order in product("LW", repeat=3) if order.count("L") == losses]
        title = "1 loss" if losses == 1 else f"{losses} losses"
        panels.append((title, joined(chips(order, 32) for order in orders), count(len(orders), "order")))
        words.append(f"{title}: {listing(map(''.join, orders))}.")
    return Drawing(side_by_side(*panels, least=130), " ".join(words))


def _chart(title: str, games: int, y: str, percent: bool = True) -> go.Figure:
    chart = charts.figure(title, x=f"Losses in {games} games", y=y, percent=percent)
    return chart.update_layout(bargap=0.1, barmode="overlay").update_xaxes(dtick=max(1, games // 20 * 2))


def played(losses: Sequence[int]) -> tuple[Thing, ...]:
    tally = Counter(losses)
    chart = _chart(f"Kim's losses on {count(len(losses), 'night')}", GAMES, "Nights", percent=False)
    for style, (name, part) in enumerate(
        {f"fewer than {BAD}": range(BAD), f"{BAD} or more": range(BAD, GAMES + 1)}.items()
    ):
        charts.add_bars(chart, part, [tally[each] for each in part], name, style, offsetgroup="all")
    chart.update_yaxes(range=[0, max(5, 1.15 * max(tally.values()))])
    bad = sum(night >= BAD for night in losses)
    return (
        chart,
        f"She lost **{min(losses)}** on her best night, and **{max(losses)}** on her worst. She lost {BAD} "
        f"or more on **{bad:,} of {len(losses):,}** nights. It was the same seat all along.",
    )


def beside_the_formula(losses: Sequence[int], hill: Hill) -> tuple[Thing, ...]:
    shares = [Estimate.share(losses.count(each), len(losses)) for each in hill]
    chart = _chart(f"{len(losses):,} nights, and the formula", GAMES, "Share of nights")
    charts.add_bars(chart, hill, shares, "experiment", textposition="none")
    charts.add_marks(chart, hill, hill.values()).update_xaxes(range=[-0.6, max(hill) + 0.6])
    exact = [percent(chance) if chance >= 0.0005 else percent(chance, 2) for chance in hill.values()]
    columns = (tag("div", tag("b", str(k)), tag("br"), chance) for k, chance in zip(hill, exact, strict=True))
    row = tag("div", columns, style="display:flex;flex-wrap:wrap;gap:8px 18px;text-align:center")
    usual = max(hill, key=hill.__getitem__)
    return (
        chart,
        "The exact chance of each number of losses:",
        Drawing(row, f"From 0 losses up: {listing(exact)}."),
        f"The likeliest number is {usual}, and even that comes on only {percent(hill[usual], 0)} of nights.",
    )


def _year(bad: Sequence[bool]) -> Html:
    """A mark for each Friday. The row stretches to fit, and its marks keep their size."""
    marks = []
    for marked, size, color in (False, 2.5, "#9aa5b1"), (True, 9, charts.COLORS[4]):
        spots = "".join(f"M{week} 0h.01" for week, night in enumerate(bad) if night == marked)
        marks.append(
            tag("path", d=spots, stroke=color, stroke_width=size, vector_effect="non-scaling-stroke")
        )
    stretched = {"viewBox": f"-2 -1 {len(bad) + 3} 2", "preserveAspectRatio": "none"}
    return tag("svg", marks, width="100%", height=16, stroke_linecap="square", **stretched)


def years(losses: int, one_night: float, whole_year: float, seed: int) -> tuple[Thing, ...]:
    """A row for each year of real games."""
    fridays, cells, hit = nights.play(YEARS * FRIDAYS, seed), [], 0
    for year in range(YEARS):
        bad = [night >= losses for night in fridays[year * FRIDAYS : (year + 1) * FRIDAYS]]
        total = tag("b", f"{sum(bad)} bad") if any(bad) else tag("span", "none")
        cells += [tag("span", f"Year {year + 1}"), _year(bad), total]
        hit += any(bad)
    grid = "display:grid;grid-template-columns:max-content minmax(0,1fr) max-content"
    found = f"{hit} of these {YEARS} years"
    return (
        Drawing(
            tag("div", cells, style=f"{grid};gap:0 3px;font-size:13px;line-height:16px"),
            f"{found} have a night with {losses} or more losses.",
        ),
        f"Each dot is a Friday, and a big square is one with {losses} or more losses. There is such a night "
        f"in **{found}**.\n\n"
        f"- The exact chance on one given Friday: **{written(one_night)}**\n"
        f"- The exact chance of at least one in {FRIDAYS} Fridays: **{written(whole_year)}**",
    )


def written(chance: float) -> str:
    """Rounding must not make anything look certain or impossible."""
    return "over 99.9%" if chance > 0.999 else "under 0.1%" if chance < 0.001 else percent(chance)


def spread(hill: Hill, mean: float, deviation: float) -> tuple[Thing, ...]:
    chart = _chart("How far from the mean is normal?", max(hill), "Chance")
    near = {losses: chance for losses, chance in hill.items() if abs(losses - mean) <= 2 * deviation + 1e-9}
    far = {losses: chance for losses, chance in hill.items() if losses not in near}
    for style, (name, part) in enumerate({"within 2 standard deviations": near, "further out": far}.items()):
        charts.add_bars(chart, part, part.values(), name, style, offsetgroup="all", textposition="none")
    _upright(chart, mean, "the mean")
    return (
        chart,
        f"The mean is **{decimal(mean, 2)}** losses. The variance is {decimal(deviation**2, 2)}, so the "
        f"standard deviation is **{decimal(deviation, 2)}**. Within 2 standard deviations of the mean lie "
        f"**{percent(sum(near.values()), 0)}** of nights.",
    )


def _upright(chart: go.Figure, x: float, name: str) -> None:
    line = {"color": charts.INK, "dash": "dash", "width": 2}
    chart.add_shape(type="line", x0=x, x1=x, yref="paper", y0=0, y1=1, line=line, name=name, showlegend=True)


def overlapping(chart: go.Figure, games: int, chances: Mapping[str, float], line: int) -> go.Figure:
    """A hill for each chance, where it is high enough to see, and a dashed line just before a count."""
    for style, (name, chance) in enumerate(chances.items()):
        hill = {k: nights.exactly(k, games, chance) for k in range(games + 1)}
        seen = {k: height for k, height in hill.items() if height > 1e-5}
        look = {"offsetgroup": "all", "opacity": 0.7, "textposition": "none"}
        charts.add_bars(chart, seen, seen.values(), name, style, **look)
    _upright(chart, line - 0.5, "convinced from here on")
    return chart.update_layout(bargap=0.1, barmode="overlay")


def two_hills(games: int, chance: float, too_many: int, power: float) -> tuple[Thing, ...]:
    """Lesson 16 comes back to Kim's seat with this."""
    chart = _chart("Can you tell the two seats apart?", games, "Chance")
    seats = {"a fair seat": FAIR, f"a seat that loses {percent(chance)}": chance}
    return overlapping(chart, games, seats, too_many), (
        f"A fair seat loses **{too_many} or more** of {games} games less than {percent(RARE, 0)} of the "
        "time, so that would convince Lee. The chance that the worse seat gets there, the power, is "
        f"**{written(power)}**."
    )


def in_symbols() -> str:
    p = nights.chance_to_lose()
    mean, deviation = GAMES * p, nights.deviation(GAMES, p)
    orders = sum(night.count("L") == BAD for night in product("LW", repeat=GAMES))
    return (
        f"For Kim, n = {GAMES} and p = {decimal(p, 3)}.\n\n"
        f"- C({GAMES}, {BAD}) = {GAMES}! ÷ ({BAD}! × {GAMES - BAD}!) = {orders} orders.\n"
        f"- P(X = {BAD}) = {orders} × {decimal(p, 3)}⁷ × {decimal(1 - p, 3)}³, which is about "
        f"**{percent(nights.exactly(BAD, GAMES, p))}**.\n"
        f"- μ = {GAMES} × {decimal(p, 3)} = **{decimal(mean, 2)}** losses.\n"
        f"- {SIGMA}² = {GAMES} × {decimal(p, 3)} × {decimal(1 - p, 3)} = {decimal(deviation**2, 2)}, so "
        f"{SIGMA} = **{decimal(deviation, 2)}** losses.\n"
        f"- Last Friday's {BAD} was ({BAD} − {decimal(mean, 2)}) ÷ {decimal(deviation, 2)} = "
        f"**{decimal((BAD - mean) / deviation)}** standard deviations above her mean. That is on the edge "
        "of unusual for one night, and to be expected in a year."
    )
