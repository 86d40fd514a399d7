"""Picking the working that a good teacher would. A method gives None for a question that it does not suit."""

from cardgames.analysis.estimate import Estimate
from cardgames.ask.question import Question, Run
from cardgames.ask.steps import Solved, Step, Working, conclusion, divided, number
from cardgames.ask.workings import cases, grids, paths, tallies
from cardgames.ask.workings.space import Space, looks_back, what_is_left
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.engine.words import count


def counted(question: Question) -> Working:
    space = Space.of(question)
    solved = _by_hand(space) or tallies.by_computer(space)
    last = Step("The chance is", conclusion(solved.last))
    steps = [*_unseen(space), *solved.steps, last]
    return Working(str(question), solved.method, steps, solved.last.value)


def _unseen(space: Space) -> list[Step]:
    """Why the second card is worked out as if it were the first."""
    pool = space.pool
    if not pool or pool.replace or space.draws[-1].place < len(space.draws):
        return []
    return [Step(f"Nothing is known about the other {pool.nouns} drawn, so they change no chance.")]


def _by_hand(space: Space) -> Solved | None:
    methods = (
        tallies.one_draw,
        grids.sample_space,
        _condition_first,
        paths.one_minus_none,
        paths.tree,
        paths.one_path,
        grids.any_small_space,
        _from_what_is_left,
        cases.combinations,
    )
    return next(filter(None, (method(space) for method in methods)), None)


def _condition_first(space: Space) -> Solved | None:
    """For "the first card, given the second", a tree is easier to believe."""
    return None if looks_back(space) else _from_what_is_left(space)


def _from_what_is_left(space: Space) -> Solved | None:
    if not (left := what_is_left(space)):
        return None
    step, smaller = left
    solved = _by_hand(smaller)
    return solved and solved._replace(steps=[step, *solved.steps])


def tried(question: Question, run: Run, hits: int, left: int) -> Working:
    steps = [Step(described(run))]
    if question.given is not None:
        steps.append(Step(f"Keep those where {question.given}. Left:", number(left).text))
    steps.append(Step(f"Count those where {question.event}. Favorable:", number(hits).text))
    steps.append(Step("Their share is", conclusion(divided(number(hits), number(left)))))
    estimate = Estimate.share(hits, left)
    steps.append(Step("With its 95% interval, the chance is", str(estimate)))
    return Working(str(question), "A simulation", steps, estimate)


def described(run: Run) -> str:
    words = f"That is too much to count, so we simulate {run.tries:,} {run.unit}, with seed {run.seed}."
    if unfinished := run.tries - len(run.results):
        words += f" Left out: {count(unfinished, 'game')} unfinished after {MOVE_LIMIT:,} moves."
    return words
