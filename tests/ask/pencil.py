"""Following a working with a pencil: its sums are read from the text that is shown, and done again."""

import re
from fractions import Fraction
from itertools import pairwise
from math import comb

LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
RUN = re.compile(r"(\d+)/(\d+) × (\d+)/(\d+) × … × (\d+)/(\d+)")


def follow(working):
    """Every = and ≈ must hold, and the last line must give the answer."""
    for step in working.steps:
        parts = re.split(" ([=≈]) ", step.equation) if step.equation else []
        for sign, (before, after) in zip(parts[1::2], pairwise(parts[::2]), strict=True):
            slack = 0 if sign == "=" else _slack(before) + _slack(after)
            assert abs(worked_out(before) - worked_out(after)) <= slack, step
    first = re.split(" [=≈] ", working.steps[-1].equation)[0]
    assert abs(worked_out(first) - working.answer) <= _slack(first), working


def worked_out(text):
    text = RUN.sub(_whole_run, text)
    text = re.sub(r"(?<=\d),(?=\d)", "", text).replace("%", "/100")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda raised: f"**({raised[0].translate(LOWERED)})", text)
    text = re.sub(r"[\d.]+", r"F('\g<0>')", text.translate(str.maketrans("×÷−", "*/-")))
    return eval(text, {"F": Fraction, "C": lambda n, k: Fraction(comb(int(n), int(k)))})


def _whole_run(run):
    top, bottom, next_top, next_bottom, last_top, last_bottom = map(int, run.groups())
    tops = range(top, last_top - 1, next_top - top)
    bottoms = [bottom + step * (next_bottom - bottom) for step in range(len(tops))]
    assert (tops[-1], bottoms[-1]) == (last_top, last_bottom)
    return " × ".join(map("{}/{}".format, tops, bottoms))


def _slack(text):
    """How far rounding may have moved it: a percentage has three digits, and any other decimal six."""
    size = abs(worked_out(text))
    if "%" in text:
        return size / 200
    return max(size, "−" in text) / 50_000 if "." in text else 0
