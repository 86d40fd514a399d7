"""The positions and pictures of lesson 5. A is the player who starts without the maid."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

import cardgames as cg
from cardgames.analysis.closed_forms import geometric_sum
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.simulation import Simulation
from cardgames.display import charts
from cardgames.display.cards import cards, styled
from cardgames.display.html import Html, tag
from cardgames.engine.chance import die, shuffled
from cardgames.engine.game import State
from cardgames.engine.rounding import decimal, percent, significant
from cardgames.engine.words import LETTERS, count
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.notebook.tree import Branch, tree
from cardgames.old_maid.events import Took

GAME, MAID = cg.OldMaid(players=2), "QC"
LAST_THREE = GAME.setup(["7H", "7S QC"])
MISS = Fraction(1, len(LAST_THREE.moves()))  # the chance that a draw is the maid, so that the game goes on
FOR_A_RANGE = 100  # games. The lengths are so lopsided that fewer give a range that cannot be trusted.
TEXT = {"font_family": charts.FONT, "text_anchor": "middle", "fill": charts.INK}


def last_three(seed: int) -> State:
    """The three cards, with B's two shuffled."""
    mine, theirs = LAST_THREE.hands
    return GAME.setup([mine, shuffled(theirs, die(seed, "lesson"))], seed=seed)


def ends_on(draw: int) -> Fraction:
    """The maid every time before, and then the seven."""
    return MISS ** (draw - 1) * (1 - MISS)


def trail(state: State) -> tuple[Thing, ...]:
    drawn = [event.card for event in state.history if isinstance(event, Took)]
    if not drawn:
        return ("The cards that are drawn will line up here.",)
    row = styled(tag("div", cards(drawn, maids=[MAID]), style="--card:44px"))
    told = f"**This game took {count(len(drawn), 'draw')}.**" if state.over else "Drawn so far:"
    return told, Drawing(row, f"Drawn so far: {', '.join(map(str, drawn))}.")


def tree_to_fill_in() -> Html:
    """For the worksheet. Along the top the maid is drawn again, and each way down ends the game."""
    shapes = []
    for draw in range(1, 5):
        x, drawer = 140 * draw - 105, LETTERS[(draw - 1) % 2]
        shapes.append(tag("path", d=f"M{x + 28} 20h84M{x} 28v36"))
        words = {
            (0, 24): f"{drawer} draws",
            (70, 14): "maid: ____",
            (36, 50): "seven: ____",
            (0, 78): f"{drawer} wins",
        }
        shapes += [tag("text", text, x=x + right, y=y) for (right, y), text in words.items()]
    about = "A tree. At each draw, the seven ends the game, and the maid leads to the other player's draw."
    shapes.append(tag("text", "…", x=580, y=24))
    return tag("svg", shapes, viewBox="0 0 600 84", class_="tree", role="img", aria_label=about)


def every_way(draws: int = 2) -> tuple[Thing, ...]:
    branch = Branch(f"No end\n{MISS**draws}", MISS)
    for draw in range(draws, 0, -1):
        seat = (draw - 1) % 2
        end = Branch(f"{LETTERS[seat]} wins\n{ends_on(draw)}", 1 - MISS, style=seat)
        branch = Branch(f"Draw {draw}\nby {LETTERS[seat]}", MISS, [end, branch])
    ends = ", ".join(f"on draw {draw} with chance {ends_on(draw)}" for draw in range(1, draws + 1))
    product = " × ".join([str(MISS)] * draws) + (f" = {MISS**draws}" if draws > 1 else "")
    return (
        tree(branch, f"A tree that forks at each draw. The game ends {ends}."),
        f"Up is the seven, and down is the maid. The chance to be still going after {count(draws, 'draw')} "
        f"is **{product}**.",
    )


def tallied(played: Sequence[int]) -> tuple[Thing, ...]:
    """How many games took each number of draws."""
    times = Counter(played)
    longest = max(times)
    draws = range(1, max(longest, 8) + 1)
    games = [times[length] for length in draws]
    chart = charts.figure(f"The lengths of {count(len(played), 'game')}", x="Draws in the game", y="Games")
    charts.add_bars(chart, draws, games, text=[f"{number:,}" if number else "" for number in games])
    chart.update_xaxes(dtick=1).update_yaxes(
        range=[0, max(games) * 1.15], dtick=1 if max(games) < 6 else None
    )
    mean = Estimate.mean(len(played), sum(played), sum(length**2 * times[length] for length in times))
    told = f"The longest game took **{count(longest, 'draw')}**, and the average was **{decimal(mean, 2)}**."
    if len(played) >= FOR_A_RANGE:
        told += (
            f" So the true average is probably between {decimal(mean.low, 2)} and {decimal(mean.high, 2)}."
        )
    return chart, told


@cache
def many_games() -> Simulation:
    return cg.simulate(LAST_THREE, games=100_000, seed=1, progress=False)


def after_a_streak(maids: int) -> tuple[int, int]:
    """How many games began with so many maids in a row, and how many of those ended on the next draw."""
    games = many_games().lengths
    return sum(number for length, number in games.items() if length > maids), games.get(maids + 1, 0)


def is_it_due(maids_in_a_row: int = 5) -> tuple[Thing, ...]:
    streaks = range(maids_in_a_row + 1)
    shares = [Estimate.share(ended, began) for began, ended in map(after_a_streak, streaks)]
    title = "Does the next draw end the game?"
    chart = charts.figure(title, x="Maids in a row so far", y="Games that end", percent=True, top=1)
    charts.add_bars(chart, streaks, shares).update_xaxes(dtick=1, range=[-0.6, 8.6])
    began, ended = after_a_streak(maids_in_a_row)
    return chart, (
        f"Of {many_games().games:,} games, {began:,} began with at least {count(maids_in_a_row, 'maid')} in "
        f"a row. The very next draw ended {ended:,} of them: **{shares[-1]}**. A shuffled fan has no memory."
    )


def square(draws: int = 2) -> tuple[Thing, ...]:
    """All games as one square. Each draw ends half of what is left of it."""
    left, top, side = 0.0, 0.0, 320
    stripes = tag("path", d="M0 0V8", stroke=charts.COLORS[1], stroke_width=3)
    slanted = {"patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    shapes = [tag("pattern", stripes, id="kit-stripes", width=8, height=8, **slanted)]
    for draw in range(1, draws + 1):
        seat, width, height = (draw - 1) % 2, side - left, side - top
        width, height = (width, height / 2) if seat else (width / 2, height)
        fill = "url(#kit-stripes)" if seat else charts.faded(charts.COLORS[0], 0.45)
        shapes.append(tag("rect", x=left, y=top, width=width, height=height, fill=fill, stroke=charts.INK))
        if draw <= 5:
            middle = {"x": left + width / 2, "y": top + height / 2 + 5, "font_size": 26 - 3 * draw}
            halo = {"stroke": "white", "stroke_width": 5 * seat, "paint_order": "stroke", "font_weight": 700}
            name = f"{LETTERS[seat]}: " if draw < 5 else ""
            shapes.append(tag("text", f"{name}{ends_on(draw)}", **middle, **halo, **TEXT))
        left, top = (left, top + height) if seat else (left + width, top)
    shapes.append(tag("rect", width=side, height=side, fill="none", stroke=charts.INK, stroke_width=2))
    pieces = [[ends_on(draw) for draw in range(first, draws + 1, 2)] for first in (1, 2)]
    rows = [
        [name, " + ".join(map(str, parts)) or "0", percent(sum(parts))]
        for name, parts in zip(("A has won (plain)", "B has won (striped)"), pieces, strict=True)
    ]
    rows.append(["Still going (white)", str(MISS**draws), percent(MISS**draws)])
    alt = f"A square, halved {count(draws, 'time')}. The pieces go to A and B in turn."
    picture = tag("svg", shapes, viewBox=f"-2 -2 {side + 4} {side + 4}", width=side, style="max-width:100%")
    return Drawing(picture, alt), Grid([f"After {count(draws, 'draw')}", "Pieces", "In all"], rows)


def ruler(shares: Sequence[Fraction]) -> tuple[Thing, ...]:
    """The shares laid end to end, beside the number that they creep up on."""
    limit, total = geometric_sum(1, MISS), sum(shares)
    halves = all(share == MISS**place for place, share in enumerate(shares))  # A learner may try others.
    scale, x, shapes = 740 / float(max(limit, total)), 20.0, []
    for draw, share in enumerate(shares, 1):
        width = float(share) * scale
        fill = charts.faded(charts.COLORS[2], 0.5 if draw % 2 else 0.25)
        shapes.append(tag("rect", x=x, y=8, width=width, height=56, fill=fill, stroke=charts.INK))
        if width > 40:
            shapes.append(
                tag("text", str(share), x=x + width / 2, y=34, font_size=18, font_weight=700, **TEXT)
            )
            shapes.append(tag("text", f"draw {draw}", x=x + width / 2, y=54, font_size=12, **TEXT))
        x += width
    shapes.append(tag("path", d="M20 74H760", stroke=charts.INK, stroke_width=2))
    for half in range(int(2 * limit) + 1):
        shapes.append(tag("path", d=f"M{20 + half * scale / 2} 66v16", stroke=charts.INK, stroke_width=2))
        shapes.append(tag("text", f"{half / 2:g}", x=20 + half * scale / 2, y=100, font_size=15, **TEXT))
    sum_ = f"{' + '.join(map(str, shares))} = **{significant(total, 4)}**"
    gap = f" That leaves a gap of {limit - total} before {limit}, and each new piece fills half the gap."
    return (
        Drawing(tag("svg", shapes, viewBox="0 0 780 108", width="100%"), f"A ruler, filled up to {total}."),
        f"{sum_}.{gap * halves}",
    )


def three_ways() -> Grid:
    played, exact = many_games(), cg.exact(LAST_THREE)
    return Grid(
        ["", "Adding the pieces", f"{played.games:,} games", "The exact solver"],
        [
            ["Chance that A wins", geometric_sum(ends_on(1), MISS**2), played.wins[0], exact.wins[0]],
            ["Draws on average", geometric_sum(1, MISS), played.mean_draws, exact.mean_draws],
        ],
    )


def waits(chances: Sequence[Fraction], average: Fraction) -> tuple[Thing, ...]:
    """The start of a geometric distribution, with its third bar worked out."""
    hit, tries = chances[0], range(1, len(chances) + 1)
    title = f"Waiting for a hit, when p = {hit}"
    chart = charts.figure(title, x="Tries needed", y="Chance", percent=True, top=0.55, height=320)
    charts.add_bars(chart, tries, chances).update_xaxes(dtick=1)
    return chart, (
        f"P(3 tries) = {1 - hit} × {1 - hit} × {hit} = **{chances[2]}**. "
        f"The average wait is 1 ÷ ({hit}) = **{average}** tries.\n\n"
        f"Each bar is {1 - hit} of the one before, without end. So the first try is always the likeliest!"
    )
