"""A task's model answer is shown from the very function that is run."""

from collections.abc import Callable
from inspect import getsource, signature


def as_typed(function: Callable[..., object]) -> str:
    """Its code as a learner would write it, without annotations."""
    body = getsource(function).partition(":\n")[2].rstrip()
    return f"def {function.__name__}({', '.join(signature(function).parameters)}):\n{body}"
