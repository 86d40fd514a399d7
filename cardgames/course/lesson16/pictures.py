"""The pictures of lesson 16, with their captions."""

from collections import Counter
from collections.abc import Sequence
from math import comb, sqrt

from cardgames.course.lesson06.counting import RARE
from cardgames.course.lesson14.nights import at_least
from cardgames.course.lesson14.pictures import chips, overlapping, written
from cardgames.course.lesson15 import rounds
from cardgames.course.lesson16 import proof
from cardgames.course.lesson16.proof import ADA, EQUAL, SHORT
from cardgames.display import charts
from cardgames.engine.rounding import decimal, percent
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

SHOWN = 40  # games in the first picture


def first_games() -> Drawing:
    games = ["W" if lead > 0 else "L" for lead in rounds.leads()[:SHOWN]]
    told = f"Ada's first {SHOWN} games: she won {games.count('W')}, and lost {games.count('L')}."
    return Drawing(chips(games, 32), told)


def orders() -> Grid:
    """The upper half of a short test."""
    wins = range(SHORT // 2, SHORT + 1)
    return Grid(["Ada's wins", *map(str, wins)], [["Orders", *(comb(SHORT, each) for each in wins)]])


def tests(wins: Sequence[int], games: int) -> tuple[Thing, ...]:
    """Many tests, by Ada's wins in each."""
    needed, tally = proof.critical(games), Counter(wins)
    chart = charts.figure(f"{len(wins)} tests of {games} games", x="Ada's wins", y="Tests")
    passed = [each for each in tally if each >= needed]
    failed = [each for each in tally if each < needed]
    for style, (name, part) in enumerate({"too few wins": failed, "in the critical region": passed}.items()):
        heights = [tally[each] for each in part]
        charts.add_bars(chart, part, heights, name, style, offsetgroup="all", textposition="none")
    return chart.update_layout(bargap=0.1, barmode="overlay"), (
        f"With {games} games, the critical region is **{needed} or more** wins. Ada got there in "
        f"**{sum(each >= needed for each in wins)} of these {len(wins)}** tests. "
        "She was the better player in every one."
    )


def both_claims(games: int, needed: int, false_alarm: float, power: float) -> tuple[Thing, ...]:
    chart = charts.figure(
        "Can the test tell them apart?", x=f"Ada's wins in {games} games", y="Chance", percent=True
    )
    claims = {"if they are equal": EQUAL, f"if she wins {percent(ADA, 0)}": ADA}
    return overlapping(chart, games, claims, needed), (
        f"The critical region is **{needed} or more** wins.\n\n"
        f"- If they are equal, she gets there by luck with chance **{written(false_alarm)}**.\n"
        f"- If she wins {percent(ADA, 0)}, she gets there with chance **{written(power)}**. "
        "That is the power."
    )


def in_symbols() -> str:
    games, wins = 200, 116
    needed, share = proof.critical(games), wins / games
    margin = 2 * sqrt(share * (1 - share) / games)
    return (
        f"Say that they agree on {games} games at the {percent(RARE, 0)} level, and Ada wins {wins}.\n\n"
        f"- Under H₀, P(X ≥ {needed - 1}) = {percent(at_least(needed - 1, games, EQUAL))} and "
        f"P(X ≥ {needed}) = {percent(at_least(needed, games, EQUAL))}. "
        f"So the critical region is **X ≥ {needed}**.\n"
        f"- {wins} is in it, so reject H₀. There is evidence that Ada is better.\n"
        f"- Her share is {decimal(share, 2)}, with a margin of 2 × √({decimal(share, 2)} × "
        f"{decimal(1 - share, 2)}) ÷ √{games} = {decimal(margin, 2)}. The interval runs from "
        f"**{percent(share - margin, 0)} to {percent(share + margin, 0)}**: a little better, or a lot."
    )
