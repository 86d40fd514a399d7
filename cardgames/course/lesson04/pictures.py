"""The counts and pictures of lesson 4. A stage is the number of players left before a draw."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import cardgames as cg
from cardgames.analysis.estimate import Estimate, Z
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.display import charts
from cardgames.display.cards import card, styled
from cardgames.display.html import joined, tag
from cardgames.engine.game import Game, Record, State
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, count, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.old_maid.events import Took

GAME, MAID, STAGES = cg.OldMaid(players=4), "QC", (4, 3, 2)
ENOUGH = 30  # games. With fewer, an interval is so long that it hides its bar.
Counts = Mapping[int, int]


class Draw(NamedTuple):
    players_left: int
    cards_left: int
    card: str


def draws_in(record: Record) -> list[Draw]:
    """Every draw of a game, with what was left just before it."""
    taken = [event.card or "" for event in record.states[-1].history if isinstance(event, Took)]
    befores = [state for state, move in zip(record.states, record.moves, strict=False) if move.verb == "draw"]
    return [
        Draw(sum(map(bool, before.hands)), sum(map(len, before.hands)), drawn)
        for before, drawn in zip(befores, taken, strict=True)
    ]


def tally(record: Record) -> tuple[Counts, Counts]:
    """All draws, and draws of the maid, at each stage."""
    draws = draws_in(record)
    return Counter(d.players_left for d in draws), Counter(d.players_left for d in draws if d.card == MAID)


def two_way_table(draws: Counts, maids: Counts, shares: bool = True) -> Grid:
    counts = [(f"{left} players left", maids[left], draws[left]) for left in sorted(draws, reverse=True)]
    counts.append(("All stages", sum(maids.values()), sum(draws.values())))
    rows = [
        [
            name,
            hits,
            tries - hits,
            tries,
            f"{hits:,} ÷ {tries:,} = **{percent(hits / tries, 0)}**" if tries else "none",
        ]
        for name, hits, tries in counts
    ]
    header = ["", "The maid", "Another card", "All draws", "Share that were the maid"]
    return Grid(header, rows) if shares else Grid(header[:-1], [row[:-1] for row in rows])


def stage_shares(by_stage: Mapping[int, float]) -> str:
    return (
        "\n".join(
            f"- Given {left} players left, the maid was **{percent(share, 0)}** of these draws."
            for left, share in by_stage.items()
        )
        + "\n\nOther games would give other shares. How different might they be?"
    )


def strip(record: Record, secret: bool = False) -> Drawing:
    """A game as rows of the cards that were drawn, one row for each stage."""
    stages = defaultdict(list)
    for draw in draws_in(record):
        stages[draw.players_left].append(draw.card == MAID and not secret)
    rows, words = [], []
    for left, maids in stages.items():
        faces = [card(MAID, portrait="maid") if maid else card(None) for maid in maids]
        name = tag("b", f"{left} players left", style="flex:0 0 120px")
        drawn = tag("div", faces, style="flex:1 1 200px;display:flex;flex-wrap:wrap;gap:4px;--card:28px")
        row = "display:flex;flex-wrap:wrap;align-items:center;margin:8px 0"
        rows.append(tag("div", name, drawn, style=row))
        hits = "" if secret else f", {sum(maids)} of them the maid"
        words.append(f"With {left} players left: {count(len(maids), 'draw')}{hits}.")
    return Drawing(styled(joined(rows)), " ".join(words))


def referee(state: State) -> tuple[Thing, ...]:
    """The tally of a game in progress. Counting the maid aloud would give her away, so that waits."""
    if not draws_in(state.record):
        return (
            "The game ended at the deal. Start a new one." if state.over else "Each draw will show up here.",
        )
    if not state.over:
        return "Draws so far. Which were the maid stays secret until the end.", strip(state.record, True)
    return "Every draw, with the maid face up:", strip(state.record), two_way_table(*tally(state.record))


def stage_chart(result: Simulation, exact: Result | None = None) -> tuple[Thing, ...]:
    stages = range(result.game.players, 1, -1)
    rates = [result.maid_draw_rate.get(left, Estimate.share(0, 0)) for left in stages]
    counts = [result.counts["maid_draw_rate"].get(left, (0, 0)) for left in stages]
    labels = [
        f"{n} players left<br>{hits:,} of {tries:,}" for n, (hits, tries) in zip(stages, counts, strict=True)
    ]
    top = 0.5 if result.games >= 1000 else 1.02
    title = f"Draws that were the maid, in {count(result.games, 'game')}"
    chart = charts.figure(title, y="Share of draws", percent=True, top=top)
    few = result.games < ENOUGH
    charts.add_bars(chart, labels, map(float, rates) if few else rates, "experiment" if exact else "")
    if exact:
        charts.add_marks(chart, labels, [exact.maid_draw_rate[left] for left in stages])
        rows = [
            [f"{n} players left", result.maid_draw_rate[n], percent(exact.maid_draw_rate[n])] for n in stages
        ]
        return chart, Grid(["", "Experiment", "Exact"], rows)
    shares = listing(f"**{percent(rate)}**" if rate == rate else "no draws" for rate in rates)
    trend = (
        "They rise at every stage." if np.all(np.diff(rates) > 0) else "They do **not** rise at every stage."
    )
    first = LETTERS[result.game.options["first"]]
    doubt = (
        "With so few games, luck can put a bar almost anywhere."
        if few
        else "The thin line on each bar is its **95% interval**: the range in which the true share very "
        "likely lies. More games make it shorter."
    )
    return (
        chart,
        f"The shares are {shares}. {trend} (A gets the first card, and {first} draws first.)\n\n{doubt}",
    )


@cache
def many_games() -> NDArray[np.int64]:
    """For each game, its maid draws and all its draws, at each stage."""
    counts = cg.simulate(GAME, games=60_000, seed=2, progress=False).per_game["maid_draw_rate"]
    return np.array(counts[:, :, STAGES], np.int64)


def pooled_rates(games: int) -> NDArray[np.float64]:
    """The three shares of each group that adds up the counts of so many games."""
    groups = len(many_games()) // games
    pools = many_games()[: groups * games].reshape(groups, games, 2, len(STAGES)).sum(axis=1)
    with np.errstate(invalid="ignore"):  # A stage without draws has no share.
        return np.array(pools[:, 0] / pools[:, 1])


def rising(games: int) -> NDArray[np.bool_]:
    return np.array(np.all(np.diff(pooled_rates(games)) > 0, axis=1))


def chance_of_rise(games: int) -> Estimate:
    rises = rising(games)
    return Estimate.share(int(rises.sum()), len(rises))


def hundred_classes(games_per_class: int = 1) -> tuple[Thing, ...]:
    """A hundred tiny charts, one for each class."""
    rates, rises = np.nan_to_num(pooled_rates(games_per_class)[:100]), rising(games_per_class)[:100]
    tiles = []
    for shares, rise in zip(rates, rises, strict=True):
        ink, paper = (charts.COLORS[0], "#dcecf8") if rise else ("#7b8794", "#f5f7fa")
        bars = "".join(
            f"M{10 + 8 * n} 41v-{1 + 36 * min(share / 0.6, 1):.1f}" for n, share in enumerate(shares)
        )
        tick = tag("path", d="M4 9l3 3 5-7", fill="none", stroke=charts.INK, stroke_width=2) if rise else None
        back = tag("rect", width=35, height=45, rx=4, fill=paper)
        inside = back, tick, tag("path", d=bars, stroke=ink, stroke_width=6)
        tiles.append(tag("svg", inside, viewBox="0 0 35 45", width="100%"))
    grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(max(4.4%,19px),1fr));gap:4px .5%"
    chance = chance_of_rise(games_per_class)
    found = f"{rises.sum()} of these 100 classes see the shares rise at every stage"
    return (
        Drawing(tag("div", tiles, style=grid), f"100 tiny bar charts. {found}."),
        f"With {count(games_per_class, 'game')} each, **{found}** (✓). "
        f"Among {len(rising(games_per_class)):,} such classes, it is {chance}."
        + ("" if chance.is_lopsided else " (Read ± as “give or take”.)"),
    )


@cache
def one_over_cards_left(game: Game = GAME) -> Estimate:
    """What the last stage's share would be, if each card still in play were as likely as the next."""
    games = [draws_in(cg.play(game, seed=seed)) for seed in range(300)]
    last = [[1 / draw.cards_left for draw in draws if draw.players_left == 2] for draws in games]
    sums, sizes = np.array([(sum(chances), len(chances)) for chances in last if chances]).T
    rate = sums.sum() / sizes.sum()
    margin = Z * np.sqrt(((sums - rate * sizes) ** 2).sum()) / sizes.sum()
    return Estimate(rate, rate - margin, rate + margin)


def by_cards_left(exact: Result) -> tuple[Thing, ...]:
    rates = {cards: rate for cards, rate in exact.maid_draw_rate_by_cards.items() if cards <= 25}
    chart = charts.figure(
        "Fewer cards, more maid", x="Cards left in all hands", y="Share of draws", percent=True
    )
    charts.add_line(chart, rates, rates.values(), "draws that are the maid")
    charts.add_line(chart, rates, [1 / cards for cards in rates], "1 ÷ cards left", style=1)
    chart.update_xaxes(autorange="reversed", tick0=3, dtick=6)
    return chart, (
        "The two lines almost match, so fewer cards explain most of the rise. But not all! With two "
        f"players left, our idea gives {one_over_cards_left(exact.game)} on average, and the true share is "
        f"**{percent(exact.maid_draw_rate[2])}**. The idea takes every card to be as likely as the next. "
        "But you draw from just one hand, and near the end she is in that hand a little more often than "
        "its size suggests."
    )


def in_symbols(record: Record, exact: Result) -> str:
    draws, maids = tally(record)
    every, rate = sum(draws.values()), exact.maid_draw_rate[2]
    return (
        f"- In the game that you counted, P(maid | 4 left) = {maids[4]}/{every} ÷ {draws[4]}/{every} = "
        f"**{maids[4]}/{draws[4]}**. The {every} draws of the whole game cancel out.\n"
        f"- In the long run, P(maid | 2 left) = **{percent(rate)}**. Of 100 such draws, about "
        f"{decimal(100 * rate, 0)} are the maid, so the odds are about **{decimal(100 * rate, 0)} to "
        f"{decimal(100 * (1 - rate), 0)}** in favor."
    )
