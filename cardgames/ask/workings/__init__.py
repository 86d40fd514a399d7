"""Picking the working that a good teacher would. A method gives None for a question that it does not suit."""

from cardgames.analysis.estimate import Estimate
from cardgames.ask.question import Question, Run
from cardgames.ask.steps import Solved, Step, Working, conclusion, divided, equation, number
from cardgames.ask.workings import cases, grids, paths, tallies
from cardgames.ask.workings.space import Space, what_is_left
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.engine.words import count

BY_HAND = (
    tallies.one_draw,
    grids.sample_space,
    paths.one_minus_none,
    paths.tree,
    paths.one_path,
    grids.any_small_space,
)


def counted(question: Question) -> Working:
    space = Space.of(question)
    solved = _by_hand(space) or tallies.by_computer(space)
    last = Step("The chance is", conclusion(solved.last))
    return Working(str(question), solved.method, [*solved.steps, last], solved.last.value)


def _by_hand(space: Space) -> Solved | None:
    for method in BY_HAND:
        if solved := method(space):
            return solved
    if left := what_is_left(space):
        step, smaller = left
        if solved := _by_hand(smaller):
            return solved._replace(steps=[step, *solved.steps])
    return cases.combinations(space)


def tried(question: Question, run: Run, hits: int, left: int) -> Working:
    steps = [Step(described(run))]
    if question.given is not None:
        steps.append(Step(f"Keep those where {question.given}. Left:", number(left).text))
    steps.append(Step(f"Count those where {question.event}. Favorable:", number(hits).text))
    steps.append(Step("Their share is", equation(divided(number(hits), number(left)))))
    estimate = Estimate.share(hits, left)
    steps.append(Step("With its 95% interval, the chance is", str(estimate)))
    return Working(str(question), "A simulation", steps, estimate)


def described(run: Run) -> str:
    words = f"That is too much to count, so we simulate {run.tries:,} {run.unit}, with seed {run.seed}."
    if unfinished := run.tries - len(run.results):
        words += f" Left out: {count(unfinished, 'game')} unfinished after {MOVE_LIMIT:,} moves."
    return words
