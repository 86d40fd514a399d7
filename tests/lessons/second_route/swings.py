"""The spread of a total and of a mean, found with no √n: each try swings up or down by `spread`."""

from bisect import bisect_left

from tests.lessons.second_route.listing import deviation, successes


def of_total(tries, spread):
    return deviation(lambda ups: spread * ups - spread * (tries - ups), successes(tries, 1 / 2))


def of_mean(tries, spread):
    return of_total(tries, spread) / tries


def tries_for(wanted, spread):
    """The fewest whose mean has a standard deviation of no more than is wanted."""
    return bisect_left(range(4000), True, lo=1, key=lambda tries: of_mean(tries, spread) < wanted + 1e-9)


def of_share(asked, yes):
    return deviation(lambda agree: agree / asked, successes(asked, yes))
