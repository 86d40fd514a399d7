"""Second routes for lesson 9's worksheet."""

from tests.lessons.second_route.listing import chance, itself, mean, successes


def sams_habit(tries, table):
    sam = [float(picks) for picks in table[1][1:]]
    return [mean(itself, successes(tries, picks)) for picks in sam + [1 / 5] * 5]


def the_edge_works(maids):
    return chance(lambda taken: taken >= maids, successes(15, 1 / 5))
