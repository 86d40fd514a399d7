"""A task whose answer is a function: it is tried on several inputs, beside ours and beside likely slips."""

import random
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from numbers import Real
from typing import Any

from cardgames.notebook.questions import Reply, Task

Work = Callable[..., Any]


def coding_task(
    *,
    ask: str,
    hint: str,
    code: str,
    answer: Work,
    cases: Sequence[tuple[Any, ...]],
    slips: Mapping[Work, str],
    within: float = 1e-6,
) -> Task:
    """`code` is the model answer. A simulation needs a wider `within`."""

    def check(work: Work) -> Reply:
        results = _results(work, cases)
        if not all(isinstance(result, Real) for result in results):
            return Reply("wrong", "Your function must give back one number. Does it end with `return`?")

        def misses(other: Work) -> list[int]:
            return [n for n, case in enumerate(cases) if not abs(results[n] - other(*case)) <= within]

        if not (missed := misses(answer)):
            return Reply("right", f"It works on all {len(cases)} of our tests.")
        case, given = cases[missed[0]], float(results[missed[0]])
        why = next((words for slip, words in slips.items() if not misses(slip)), "The hint may help.")
        shown = ", ".join(map(repr, case))
        call = f"{getattr(work, '__name__', '').strip('<>')}({shown})"
        return Reply("wrong", f"For `{call}` yours gives {given:.4g}, and ours {answer(*case):.4g}. {why}")

    solution = f"Here is one way.\n\n```python\n{code}\n```"
    return Task(ask=ask, hint=hint, solution=solution, check=check, answer=answer, mistake=next(iter(slips)))


def _results(work: Work, cases: Sequence[tuple[Any, ...]]) -> list[Any]:
    """Seeded, so that the same simulation always gets the same mark."""
    before = random.getstate()
    random.seed(0)
    try:
        return [work(*deepcopy(case)) for case in cases]
    finally:
        random.setstate(before)
