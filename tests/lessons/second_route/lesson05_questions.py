"""Second routes for lesson 5's questions."""

from tests.lessons.second_route.listing import chance, happens, marked, mean, paths, waits


def _one_seven(fan):
    return marked(1, among=fan)


def _first_hit_is_last(tries):
    return tries[-1] and not any(tries[:-1])


def _more_tries(likelihood, missed):
    return mean(lambda tries: tries - missed, waits(likelihood), given=lambda tries: tries > missed)


def exactly_five_draws(fan, draw):
    return chance(_first_hit_is_last, paths(*[_one_seven(fan)] * draw))


def is_it_due(fan, streak):
    games = paths(*[_one_seven(fan)] * (streak + 1))
    return chance(lambda draws: draws[-1], games, given=lambda draws: not any(draws[:streak]))


def who_wins(fan):
    return chance(lambda draws: draws % 2 == 1, waits(1 / fan))


def how_much_longer(fan, streak):
    return _more_tries(1 / fan, streak)


def first_basket(in_100, throw):
    return chance(_first_hit_is_last, paths(*[marked(in_100, 100)] * throw))


def two_lights(first, second):
    return chance(lambda reds: sum(reds) == 1, paths(happens(first), happens(second)))


def golden_ticket(in_100, opened):
    return _more_tries(in_100 / 100, opened)
