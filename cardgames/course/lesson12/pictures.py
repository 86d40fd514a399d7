"""The clones of lesson 12, and the crown that luck hands out."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np

import cardgames as cg
from cardgames.analysis.closed_forms import binomial
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson12.arena import GAME
from cardgames.display import charts
from cardgames.display.html import tag
from cardgames.engine.rounding import decimal, percent
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

SHEETS = ["".join(games) for games in product("WL", repeat=2)]
HALO = {"stroke": "white", "stroke_width": 8, "paint_order": "stroke"}
RECALLED = 10  # contests
GOLD, GRAY = charts.COLORS[1], "#9aa5b1"


def best_scores() -> list[list[int]]:
    """The better of two clones' scores, for each way that their two games each can go."""
    return [[max(one.count("W"), other.count("W")) for other in SHEETS] for one in SHEETS]


def two_clones() -> Grid:
    rows = [[sheet, *scores] for sheet, scores in zip(SHEETS, best_scores(), strict=True)]
    return Grid(["Clone 1 down, clone 2 across", *SHEETS], rows)


def mean_of_best(clones: int, games: int) -> Fraction:
    """The champion's wins, on average."""
    at_most, total = Fraction(0), Fraction(0)
    for score, chance in binomial(games, Fraction(1, 2)).items():
        total += score * ((at_most + chance) ** clones - at_most**clones)
        at_most += chance
    return total


@cache
def contest_and_rematch(clones: int, games: int, seed: int) -> tuple[list[int], list[int]]:
    result = cg.simulate(GAME, 2 * clones * games, seed, "saver", rotate=True, progress=False)
    contest, rematch = result.per_game["wins"][:, 0].reshape(2, clones, games).sum(axis=2).tolist()
    return contest, rematch


def crowning(clones: int = 10, games_each: int = 100, seed: int = 1) -> tuple[Thing, ...]:
    """Each clone is a line from its score in the contest to its score in the rematch."""
    contest, rematch = contest_and_rematch(clones, games_each, seed)
    champion, reach = int(np.argmax(contest)), 0.5 if games_each < 100 else 0.2

    def y(wins: float) -> float:
        return round(175 - 135 * float(np.clip((wins / games_each - 0.5) / reach, -1.1, 1.1)), 1)

    shapes = []
    for share in np.linspace(0.5 - reach, 0.5 + reach, 5):
        level, half = y(share * games_each), abs(share - 0.5) < 1e-9
        line = {"stroke": charts.INK, "stroke_dasharray": "5 4"} if half else {"stroke": charts.GRID}
        shapes += [
            tag("path", d=f"M42 {level}H400", **line),
            tag("text", percent(share, 0), x=19, y=level + 5),
        ]
    shapes.append(tag("text", "The contest", x=160, y=16, font_weight=700))
    shapes.append(tag("text", "The rematch", x=310, y=16, font_weight=700))
    for clone in sorted(range(clones), key=lambda clone: clone == champion):  # The champion goes on top.
        ink, width = (GOLD, 5) if clone == champion else (GRAY, 1.5)
        start, end = y(contest[clone]), y(rematch[clone])
        shapes.append(tag("path", d=f"M160 {start}L310 {end}", stroke=ink, stroke_width=width))
        shapes += [
            tag("circle", cx=x, cy=at, r=4 + width / 2, fill=ink) for x, at in [(160, start), (310, end)]
        ]
    crown = f"M124 {y(contest[champion]) + 9}l-3 -19l9 8l7 -12l7 12l9 -8l-3 19z"
    shapes.append(tag("path", d=crown, fill="#ffc83d", stroke=charts.INK, stroke_linejoin="round"))
    for x, score in (80, contest[champion]), (360, rematch[champion]):
        shapes.append(tag("text", f"{score:,} wins", x=x, y=y(score) + 5, font_weight=700, **HALO))
    look = {"viewBox": "0 0 400 330", "style": "max-width:440px", "font_size": 15, "text_anchor": "middle"}
    place = 1 + sum(score > rematch[champion] for score in rematch)
    told = (
        f"The champion wins {percent(contest[champion] / games_each, 0)} in the contest. In the rematch it "
        f"wins {Estimate.share(rematch[champion], games_each)}, and comes in place {place} of {clones}."
    )
    drawing = Drawing(tag("svg", shapes, fill=charts.INK, **look), f"A line for each clone. {told}")
    return drawing, f"{told}\n\n{champions_so_far(clones, games_each, range(1, seed + 1)[-RECALLED:])}"


def champions_so_far(clones: int, games: int, seeds: range) -> str:
    """One rematch can go any way, so the champions of several contests are pooled."""
    if len(seeds) < 2:
        return ""
    contests = [contest_and_rematch(clones, games, seed) for seed in seeds]
    crowned = sum(max(contest) for contest, _ in contests)
    later = sum(rematch[contest.index(max(contest))] for contest, rematch in contests)
    played = len(seeds) * games
    return (
        f"Over {len(seeds)} contests of this size, the champions win **{percent(crowned / played, 0)}** in "
        f"the contest, and **{Estimate.share(later, played)}** in the rematch."
    )


def one_and_best(best_is: Callable[[int], float], games: int) -> Thing:
    """The chance of each likely score, for any one clone and for the champion."""
    one = {int(wins): float(chance) for wins, chance in binomial(games, Fraction(1, 2)).items()}
    scores = [score for score in one if max(one[score], best_is(score)) > 1e-4]
    chart = charts.figure("Picking the best shifts the scores", x="Games won", y="Chance", percent=True)
    charts.add_line(chart, scores, [one[score] for score in scores], "any one clone")
    charts.add_line(chart, scores, [best_is(score) for score in scores], "the champion", style=1)
    return chart


def the_rule_at_work() -> str:
    clones, games, score = 10, 100, 55
    one = float(sum(chance for wins, chance in binomial(games, Fraction(1, 2)).items() if wins <= score))
    best, half = float(mean_of_best(clones, games)), games // 2
    return (
        f"- One clone wins at most {score} of {games} with chance {decimal(one, 3)}. All {clones} do with "
        f"chance {decimal(one, 3)} to the power {clones}, which is only **{decimal(one**clones, 2)}**.\n"
        f"- Clones do not differ in skill, so r = 0. For a champion with {decimal(best, 0)} wins, the "
        f"forecast is {half} + 0 × ({decimal(best, 0)} − {half}) = **{half}**."
    )
