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
    """While the answer is `hidden` from a class, so is all that is exact. A `sketch` does not wait for it."""
    with TURN:
        game, question, results, hidden = lab.setup.game, lab.question, lab.results(), hidden or sketch
        bars = lab.bars(with_exact=not sketch)
        bars = [[bar._replace(exact=None) if hidden else bar for bar in one] for one in bars]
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
        if hidden:
            return Frame(bars, looked_at, followed, figures, "Working…" if sketch else "")
        said = _about_both(lab, bars, followed) if lab.usual else _about_one(lab, bars[0], followed[0])
        said += [result.notes[-1] for result in results if result and result.unfinished]
        said += [] if lab.shown else ["Play some games, and watch the estimate settle."]
        return Frame(bars, looked_at, followed, figures, " ".join(filter(None, said)))


def _about_one(lab: Lab, bars: Sequence[Bar], followed: Bar) -> list[str]:
    found, exact = followed.estimate, followed.exact
    said = (
        [f"The average length so far is {found}."] if lab.question.is_histogram and followed.has_data else []
    )
    said.append(lab.question.answer(lab.setup.game, bars))
    if not lab.setup.exact:
        said.append(NO_EXACT.format("this game"))
    elif exact is None:
        said.append(f"No move is ever made with {followed.name}.")
    elif followed.has_data:
        is_inside = found.low - 1e-9 <= exact <= found.high + 1e-9
        place = (
            "inside the interval" if is_inside else "outside the interval, which happens in about 1 run of 20"
        )
        said.append(f"The exact answer for {followed.name}, {written(exact, found.percent)}, is {place}.")
    return said


def _about_both(lab: Lab, bars: Sequence[Sequence[Bar]], followed: Sequence[Bar]) -> list[str]:
    """Lengths are compared by their average, which says more than any one of their thin bars."""
    if lab.runs[0].setup.game == lab.setup.game:
        return ["Both runs have the usual rules, so any difference is luck. Change the game to try yours."]
    usual, mine = followed
    said = [compared([usual], [mine]) if lab.question.is_histogram else compared(*bars)]
    if not lab.setup.exact:
        said.append(NO_EXACT.format("my rules"))
    elif lab.shown and usual.exact is not None and mine.exact is not None:
        before, after = (written(exact, mine.estimate.percent) for exact in (usual.exact, mine.exact))
        said.append(f"The exact answers for {mine.name} are {before} and {after}.")
    return said
