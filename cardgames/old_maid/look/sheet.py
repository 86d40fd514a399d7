"""What every working is made of: its frame, and 1,000 games of which those that do not fit fade."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import isclose
from typing import NamedTuple

from cardgames.display.html import Content, Html, grid, tag
from cardgames.display.package_files import css_of
from cardgames.engine.rounding import decimal, half_up

GAMES = 1000
ACROSS = 50  # dots in a row
# It comes with the working, so that each still picture of a table need not carry it.
STYLE = tag("style", Html(css_of("old_maid/look/working.css")))


class Line(NamedTuple):
    """Each number is as it is shown, so that a pencil finds the next one from it."""

    case: str
    games: Fraction
    factor: str
    left: Fraction


def sheet(
    title: Content, lead: str, inside: Content, assumes: str, exact: bool, buttons: Content = None
) -> Html:
    rough = tag("small", "(approximate)", title="There are too many layouts to count them all.")
    parts = (
        tag("p", title, " ", None if exact else rough),
        tag("p", lead, class_="cg-cause"),
        inside,
        tag("p", assumes, class_="cg-assumes", data_assumes=True),
        tag("p", buttons, class_="cg-steps"),
    )
    return tag("div", parts, STYLE, class_="cg-maid-working")


def aside(*text: Content) -> Html:
    return tag("p", text, class_="cg-aside")


def results(sums: Iterable[Content], step: str) -> Html:
    return tag("p", sums, class_="cg-results", data_sums=step)


def picture(lines: Sequence[Line], dots: str, factor: str, left: str) -> Html:
    """The strings are the titles of the last three columns."""
    rows = [
        [line.case, written(line.games), _dots(line.games, line.left), line.factor, written(line.left)]
        for line in lines
    ]
    in_all = ["In all", written(GAMES), "", "", written(sum(line.left for line in lines))]
    return grid(["Case", "Games", dots, f"× {factor}", f"= {left}"], rows, in_all, class_="cg-games")


def written(number: float | Fraction) -> str:
    """With no more decimals than it needs."""
    return decimal(number, 6).rstrip("0").removesuffix(".")


def points(chance: float | Fraction) -> int:
    """The whole percent."""
    return int(half_up(100 * chance))


def equals(found: float | Fraction, shown: float | Fraction) -> str:
    return "=" if isclose(found, shown, abs_tol=1e-9) else "≈"


def _dots(games: Fraction, left: Fraction) -> Html:
    """A dotted line for each row of dots, so that a thousand of them take two shapes."""

    def dotted(dots: int, kind: str | None) -> Html:
        rows = (min(ACROSS, dots - start) for start in range(0, dots, ACROSS))
        path = "".join(f"M.5 {y}.5h{across - 0.5}" for y, across in enumerate(rows))
        return tag("path", d=path, class_=kind)

    all_, kept = int(half_up(games)), int(half_up(left))
    box = f"0 0 {ACROSS} {max(1, -(-all_ // ACROSS))}"
    return tag("svg", dotted(all_, "cg-faded"), dotted(kept, None), viewBox=box, aria_hidden="true")
