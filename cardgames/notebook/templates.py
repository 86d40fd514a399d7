"""Expressions, and words with {{ expressions }} in them, in Jinja's sandbox. Division is exact."""

import math
from collections.abc import Callable, Mapping, Sized
from fractions import Fraction
from functools import cache
from numbers import Rational
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing

from cardgames.engine import checks, rounding, words
from cardgames.notebook import figures
from cardgames.notebook.arithmetic import MOST_THINGS

Names = Mapping[str, Any]
LONGEST = 10_000  # things in a list, characters in a text, and bits in a number
MOST_DIGITS = 15
HOW_TO_WRITE = "Write arithmetic like 3 * 0.25 * (5/6) ** 2, with no % for percent"
TOO_LARGE = f"This comes to more than {LONGEST:,} things, characters or binary digits"


def evaluate(expression: object, names: Names) -> Any:
    """What stands in quotes is an expression. Anything else is its own value."""
    if not isinstance(expression, str):
        return expression
    value = _expression(expression)(names=names)
    return _bounded(_defined(value))


def fill(text: str, names: Names) -> str:
    return _template(text).render(names=names) if "{" in text else text


@cache
def _expression(source: str) -> Callable[..., Any]:
    try:
        compiled = SANDBOX.compile_expression(source, undefined_to_none=False)
    except TemplateSyntaxError as slip:
        raise ValueError(f"This cannot be read ({slip.message}). {HOW_TO_WRITE}") from None
    if "**" in source:
        _check_powers(SANDBOX.parse(f"{{{{ {source} }}}}"))
    return compiled


@cache
def _template(source: str) -> Template:
    """With no loops, whatever is written comes to an end."""
    parsed = SANDBOX.parse(source)
    if not all(isinstance(found, nodes.Output | nodes.If) for found in parsed.find_all(nodes.Stmt)):
        raise ValueError("Between {% and %}, only if, elif, else and endif can stand")
    _check_powers(parsed)
    return SANDBOX.from_string(parsed)


def _check_powers(parsed: nodes.Template) -> None:
    """Unlike mathematics, Jinja takes -a**2 for (-a)**2, and a**b**c for (a**b)**c."""
    if any(isinstance(power.left, nodes.Neg | nodes.Pow) for power in parsed.find_all(nodes.Pow)):
        raise ValueError("This power can be read in two ways. Work out one part first, under numbers")


def _defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        str(value)  # It fails, and names what is unknown.
    return value


def _size(value: object) -> int:
    if isinstance(value, int | Fraction):
        return max(value.numerator.bit_length(), value.denominator.bit_length())
    return len(value) if isinstance(value, str | list | tuple | range) else 0


def _bounded(value: Any) -> Any:
    if _size(value) > LONGEST:
        raise ValueError(TOO_LARGE)
    return value


def _counting(ways: Callable[..., int]) -> Callable[..., int]:
    def counted(things: int, *chosen: int) -> int:
        if things > MOST_THINGS:
            raise ValueError(f"{ways.__name__} takes up to {MOST_THINGS:,} things")
        return ways(things, *chosen)

    return counted


def _to_digits(write: Callable[..., str]) -> Callable[..., str]:
    def written(number: float, *digits: int) -> str:
        return write(_defined(number), *(checks.whole("The digits", one, 0, MOST_DIGITS) for one in digits))

    return written


def _shown(value: object) -> object:
    """0.1 + 0.2 is 0.3. An Estimate keeps its interval."""
    return f"{value:.12g}" if type(value) is float else value


class _Lookup(Context):
    """It asks only for the names that are used, since a lesson works some out on demand."""

    def resolve_or_missing(self, key: str) -> Any:
        try:
            return self.parent["names"][key]
        except KeyError:
            return FUNCTIONS.get(key, missing)


class _Sandbox(SandboxedEnvironment):
    context_class = _Lookup
    intercepted_binops = frozenset({"/", "*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Such methods as "".ljust and (1).to_bytes can fill the memory."""
        is_built_in_method = type(obj) in (str, int) and callable(value)
        return not is_built_in_method and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(_defined(left), Sized) or isinstance(_defined(right), Sized):
            advice = "Before a filter, use brackets: (a / b) | percent"
            raise ValueError(f"{operator} needs a number on each side. {advice}")
        if operator == "**" and _size(left) * abs(right) > LONGEST:
            raise ValueError(TOO_LARGE)
        if operator == "/" and right == 0:
            raise ZeroDivisionError("Nothing can be divided by 0")
        if isinstance(left, Rational) and isinstance(right, Rational):
            is_division = operator == "/" or (operator == "**" and right < 0)
            left = Fraction(int(left.numerator), int(left.denominator)) if is_division else left
        return _bounded(super().call_binop(context, operator, left, right))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (abs, len, max, min, sum, sorted, math.sqrt)},
    **{function.__name__: _counting(function) for function in (math.comb, math.perm, math.factorial)},
    "range": lambda *ends: _bounded(range(*ends)),
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: int(rounding.half_up(number)),
}
FILTERS: dict[str, Callable[..., Any]] = {
    "percent": _to_digits(rounding.percent),
    "decimal": _to_digits(rounding.decimal),
    "significant": _to_digits(rounding.significant),
    "signed": _to_digits(rounding.signed),
    "count": words.count,
    "listing": words.listing,
    "plain": figures.plain,
    "commas": figures.commas,
    "stated": figures.stated,
    "percents": figures.percents,
    "over": figures.over,
    "usual": figures.usual,
    "cards": figures.cards,
}
JINJAS_OWN = ("capitalize", "first", "float", "join", "last", "list", "lower", "map")

SANDBOX = _Sandbox(undefined=StrictUndefined, finalize=_shown, keep_trailing_newline=True, optimized=False)
SANDBOX.filters = {name: SANDBOX.filters[name] for name in JINJAS_OWN} | FILTERS
