"""Second routes for lesson 7's worksheet."""

from itertools import permutations


def the_fairest_change(table):
    return [max(one - other for one, other in permutations(row[1:5], 2)) for row in table[1:]]
