"""A task's model answer is shown from the very function that is run."""

import re
from collections.abc import Callable
from inspect import getsource


def as_typed(function: Callable[..., object], name: str = "") -> str:
    """Its code as a learner would write it: without annotations, and perhaps under another name."""

    def bare(line: re.Match[str]) -> str:
        parameters = re.findall(r"(\w+):", line[2])
        return f"def {line[1]}({', '.join(parameters)}):"

    code = re.sub(r"def (\w+)\((.*)\) -> .*:", bare, getsource(function).rstrip())
    return code.replace(function.__name__, name, 1) if name else code
