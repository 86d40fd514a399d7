"""A task whose answer is a function: it is tried on several inputs, beside ours and beside likely slips."""

import random
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from math import isclose
from numbers import Real
from typing import Any

from cardgames.course.model_answer import as_typed
from cardgames.engine.rounding import decimal
from cardgames.notebook.questions import Reply, Task

Work = Callable[..., Any]


def coding_task(
    *,
    ask: str,
    hint: str,
    answer: Work,
    cases: Sequence[tuple[Any, ...]],
    slips: Mapping[Work, str],
    code: str = "",
    within: float = 1e-6,
) -> Task:
    """The model answer is `answer` itself, or else `code`. A simulation needs a wider `within`."""

    def check(work: Work) -> Reply:
        results = _results(work, cases)
        if not all(isinstance(result, Real) for result in results):
            return Reply("wrong", "Your function must give back one number. Does it end with `return`?")

        def misses(others: list[Any]) -> list[int]:
            return [n for n, other in enumerate(others) if not abs(results[n] - other) <= within]

        ours = _results(answer, cases)
        if not (missed := misses(ours)):
            return Reply("right", f"It works on all {len(cases)} of our tests.")
        first = missed[0]
        given, wanted = _told_apart(results[first], ours[first])
        made = (words for slip, words in slips.items() if not misses(_results(slip, cases)))
        is_close = isclose(results[first], ours[first], rel_tol=0.001)
        why = next(made, "That is very close. Did you round something?" if is_close else "The hint may help.")
        shown = ", ".join(map(repr, cases[first]))
        call = f"{getattr(work, '__name__', '').strip('<>')}({shown})"
        return Reply("wrong", f"For `{call}` yours gives {given}, and ours {wanted}. {why}")

    solution = f"Here is one way.\n\n```python\n{code or as_typed(answer)}\n```"
    return Task(ask=ask, hint=hint, solution=solution, check=check, answer=answer, mistake=next(iter(slips)))


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Four digits of each, or as many more as it takes to see that they differ."""
    for digits in range(4, 18):
        shown = _written(one, digits), _written(other, digits)
        if shown[0] != shown[1]:
            break
    return shown


def _written(number: float, digits: int) -> str:
    """A count such as 2,598,960 keeps all its digits."""
    whole_digits = len(decimal(abs(float(number)), 0))
    return f"{float(number):,.{min(max(digits, whole_digits), 17)}g}"


def _results(work: Work, cases: Sequence[tuple[Any, ...]]) -> list[Any]:
    """Seeded, so that the same simulation always gets the same mark."""
    before = random.getstate()
    random.seed(0)
    try:
        return [work(*deepcopy(case)) for case in cases]
    finally:
        random.setstate(before)
