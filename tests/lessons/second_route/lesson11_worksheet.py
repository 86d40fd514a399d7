"""Second routes for lesson 11's worksheet."""

from tests.lessons.second_route.listing import chance, successes
from tests.lessons.second_route.reading import numbers_in


def who_has_shown_it(table):
    def verdict(score):
        wins, games = numbers_in(score)
        by_luck = chance(lambda won: won >= wins, successes(games, 1 / 2))
        return "Yes" if by_luck < 0.025 else "Not yet"

    return [verdict(score) for score in table[1][1:]]


def paired_comparison(table):
    (both, only_saving), (only_spending, _) = (map(int, row[1:]) for row in table[1:])
    saving, spending = both + only_saving, both + only_spending
    return saving - spending
