"""An error in a learner's code, as one plain line that points at theirs."""

import linecache
from inspect import isclass, unwrap
from traceback import format_exception_only, walk_tb
from typing import Any

STOPPED = "Stopped. Run it again whenever you like."
UNUSABLE = "The check could not use your work ({}). Does it take the right arguments, and end with `return`?"


def in_a_line(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return STOPPED
    place = learners_line(error)
    if place is None:
        return _named(error)
    cause, number, code = place
    return f"Line {number} of your code{f', `{code}`,' if code else ''} stopped with {_named(cause)}"


def in_a_check(error: BaseException, work: Any) -> str:
    """A task's check may be in the notebook too. Its lines are not the learner's, and may hold the answer."""
    return in_a_line(error) if _came_through(error, work) else UNUSABLE.format(f"`{_named(error)}`")


def learners_line(error: BaseException) -> tuple[BaseException, int, str] | None:
    """The innermost error that passed through a notebook's code, with that line's number and text."""
    if error.__cause__ and (place := learners_line(error.__cause__)):  # The engine wraps a bot's error.
        return place
    if isinstance(error, SyntaxError) and error.lineno:
        return error, error.lineno, (error.text or "").strip()
    for frame, number in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "__main__") == "__main__":
            return error, number, linecache.getline(frame.f_code.co_filename, number).strip()
    return None


def shorten_tracebacks(shell: Any) -> None:
    """For one kernel's IPython. `%xmode Verbose` brings the whole traceback back."""

    def show(kind: type, error: BaseException, traceback: list[str]) -> None:
        is_theirs = isinstance(error, KeyboardInterrupt) or learners_line(error)
        is_short = is_theirs and shell.InteractiveTB.mode != "Verbose"
        type(shell)._showtraceback(shell, kind, error, [in_a_line(error)] if is_short else traceback)

    shell._showtraceback = show  # Every kernel overrides this to send an error, of syntax too.


def _came_through(error: BaseException, work: Any) -> bool:
    """The work may be a function, a class, or an object with methods."""
    members = vars(work if isclass(work) else type(work)).values()
    functions = [unwrap(each) for each in (work, *members) if callable(each)]
    theirs = {getattr(function, "__code__", None) for function in functions}
    if any(frame.f_code in theirs for frame, _ in walk_tb(error.__traceback__)):
        return True
    return error.__cause__ is not None and _came_through(error.__cause__, work)


def _named(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    told = "".join(format_exception_only(error)).partition(":")[2]
    return f"{type(error).__name__}: {' '.join(told.split())}".removesuffix(": ")
