"""What lesson 6's text files need from the engine, and the answers to its coding tasks."""

from collections.abc import Iterable

from cardgames.analysis import closed_forms
from cardgames.analysis.closed_forms import binomial
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson06.counting import some_seat_loses
from cardgames.course.lesson06.pictures import MAID, tiny_deals
from cardgames.engine.rounding import half_up, percent
from cardgames.engine.words import LETTERS


def deals_with_the_maid() -> int:
    """The deals of the tiny game that give her to A."""
    return sum(MAID in mine for mine, _ in tiny_deals())


def letters(seats: Iterable[int]) -> list[str]:
    return [LETTERS[seat] for seat in seats]


def by_luck(losses: Iterable[int], games: int) -> dict[int, str]:
    """How often some fair seat loses so many games or more, to the nearest percent."""
    return {lost: percent(some_seat_loses(lost, games), 0) for lost in losses}


def typical_runs(runs: int, rolls: int, sixes: int) -> tuple[int, int]:
    """The runs of a fair die with exactly so many sixes, and those with more."""
    chances = binomial(rolls, "1/6")
    same, *more = (int(half_up(runs * chances[count])) for count in range(sixes, rolls + 1))
    return same, sum(more)


def width(share: Estimate) -> int:
    """Of its interval, in percentage points, from the ends as they are printed."""
    return int(half_up(100 * share.high) - half_up(100 * share.low))


def enough_for_a_class() -> tuple[int | None, float]:
    """The games that the Class page calls enough, and the power that they give."""
    # The site's notebooks go without these modules.
    from cardgames.classroom.surprise import POWER
    from cardgames.course.class_games.luck import games_to_tell_seats

    return games_to_tell_seats(4), POWER


def coin_p_value(heads: int, tosses: int) -> float:
    return float(closed_forms.at_least(heads, binomial(tosses, "1/2")))


def enough(results: list[int], rare: float) -> int:
    def is_rare(number: int) -> bool:
        return sum(each >= number for each in results) < rare * len(results)

    return next(filter(is_rare, range(max(results) + 2)))


def tries_to_beat(choices: int, one_in: int) -> int:
    """The fewest right guesses in a row that are rarer than 1 in so many."""
    tries = 1
    while choices**tries <= one_in:
        tries += 1
    return tries
