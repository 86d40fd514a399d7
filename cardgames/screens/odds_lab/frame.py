"""All that the lab shows at one moment of a run."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.analysis.questions import Bar, compared
from cardgames.analysis.report import written
from cardgames.display.html import Html
from cardgames.screens.odds_lab import pictures
from cardgames.screens.odds_lab.lab import Lab
from cardgames.screens.odds_lab.run import TURN

NO_EXACT = "We have no exact answer for {} and these bots, so only playing can tell."


class Frame(NamedTuple):
    bars: list[list[Bar]]  # for each run
    looked_at: Bar | None
    followed: list[Bar]  # one for each run
    figures: list[Html]
    answer: str


def frame_of(lab: Lab, hidden: bool, sketch: bool = False) -> Frame:
    """Nothing exact is worked out while it is `hidden`, nor for a `sketch`, which comes just before it."""
    with TURN:
        game, question, results, hidden = lab.setup.game, lab.question, lab.results(), hidden or sketch
        bars = lab.bars(with_exact=not hidden)
        tallest = max(bars[-1], key=lambda bar: bar.estimate, default=None)
        first = tallest if question.is_histogram else next(iter(bars[-1]), None)
        looked_at = next((bar for bar in bars[-1] if bar.label == lab.bar), first)
        followed = [
            question.followed(looked_at, game, result, None if hidden else run.setup.exact)
            for run, result in zip(lab.runs, results, strict=True)
        ]
        column, key = question.column(game), followed[0].keys[0]
        running = [result.running(column, key) if result else {} for result in results]
        figures = [pictures.bar_chart(lab, bars, followed[-1]), pictures.closing_in(followed, running)]
        if sketch:
            return Frame(bars, looked_at, followed, figures, "Working…")
        if lab.usual:
            said = [_about_both(lab, len(bars[0]), followed), "" if hidden else _both_exact(lab, followed)]
        else:
            said = [*_about_one(lab, bars[0], followed[0]), "" if hidden else _exact(lab, followed[0])]
        said += [result.notes[-1] for result in results if result and result.unfinished]
        said += [] if lab.shown else ["Play some games, and watch the estimate settle."]
        return Frame(bars, looked_at, followed, figures, " ".join(filter(None, said)))


def _about_one(lab: Lab, bars: Sequence[Bar], followed: Bar) -> list[str]:
    said = [lab.question.answer(lab.setup.game, bars)]
    if lab.question.is_histogram and followed.has_data:
        said.insert(0, f"The average length so far is {followed.estimate}.")
    return said


def _exact(lab: Lab, followed: Bar) -> str:
    found, exact = followed.estimate, followed.exact
    if not lab.setup.exact:
        return NO_EXACT.format("this game")
    if exact is None:
        return f"No move is ever made with {followed.name}."
    if not followed.has_data:
        return ""
    is_inside = found.low - 1e-9 <= exact <= found.high + 1e-9
    place = "inside the interval" if is_inside else "outside the interval, which happens in about 1 run of 20"
    return f"The exact answer for {followed.name}, {written(exact, found.percent)}, is {place}."


def _about_both(lab: Lab, bars: int, followed: Sequence[Bar]) -> str:
    """It keeps to the bar that is looked at. Lengths go by their average, which says more than a thin bar."""
    if lab.runs[0].setup.game == lab.setup.game:
        return "Both runs have the usual rules, so any difference is luck. Change the game to try yours."
    usual, mine = followed
    return compared(usual, mine, 1 if lab.question.is_histogram else bars)


def _both_exact(lab: Lab, followed: Sequence[Bar]) -> str:
    usual, mine = followed
    if not lab.setup.exact:
        return NO_EXACT.format("my rules")
    if usual.exact is None or mine.exact is None:
        return ""
    before, after = (written(exact, mine.estimate.percent) for exact in (usual.exact, mine.exact))
    return f"The exact answers for {mine.name} are {before} and {after}."
