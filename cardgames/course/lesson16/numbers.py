"""What lesson 16's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Iterable, Sequence
from math import sqrt

from cardgames.course.lesson14.nights import at_least, exactly
from cardgames.course.lesson16.proof import EQUAL, critical, power
from cardgames.engine.rounding import percent, whole_percent
from cardgames.notebook.figures import plain


def chances(wins: Iterable[int], games: int) -> list[float]:
    """Of exactly so many wins, between equal players."""
    return [exactly(each, games, EQUAL) for each in wins]


def tails(wins: Iterable[int], games: int) -> list[float]:
    """Of so many wins or more, between equal players."""
    return [at_least(each, games, EQUAL) for each in wins]


def labelled_tails(wins: range, games: int) -> list[str]:
    return [f"{percent(at_least(each, games, EQUAL))} for {each} or more" for each in wins]


def from_the_right(printed: Sequence[str]) -> list[float]:
    """Each printed chance with all that follow it, as a pupil would add them up."""
    return [sum(map(float, printed[start:])) for start in range(len(printed))]


def powers(lengths: Iterable[int], chance: float) -> list[str]:
    return [whole_percent(min(power(games, float(chance)), 0.999)) for games in lengths]


def ends(middle: float, margin: float) -> list[str]:
    """Of an interval, with a real minus sign."""
    return [plain(end).replace("-", "−") for end in (middle - margin, middle + margin)]


def poll_margin(yes: int, asked: int) -> float:
    share = yes / asked
    spread = sqrt(share * (1 - share))
    return 2 * spread / sqrt(asked)


def wins_needed(games: int, level: float) -> int:
    return critical(games, EQUAL, level)
