"""Second routes for lesson 6's questions."""

import re
from collections import Counter
from functools import cache
from itertools import count, permutations
from math import comb

import cardgames as cg
from tests.lessons.second_route.decks import (
    MAID,
    maid_deck,
)
from tests.lessons.second_route.listing import (
    chance,
    marked,
    mean,
    paths,
    successes,
    waits,
)
from tests.lessons.second_route.reading import states

TINY_DEALS = list(permutations(maid_deck(1)))  # A gets the first, third and fifth card.


def dealt_the_maid():
    return chance(lambda deck: MAID in deck[::2], TINY_DEALS)


def tiny_game():
    """Without the maid, A draws first from a fan of two. Whoever draws the ace wins."""
    playing_on = chance(lambda draws: draws % 2 == 0, waits(1 / 2))
    return mean(lambda deck: 1 if MAID in deck[::2] else playing_on, TINY_DEALS)


@cache
def _somebody_loses(losses, games):
    """So many or more. Each of four seats in turn takes its losses from the games that are left."""
    evenings = Counter({games: 1})
    for _ in "ABCD":
        before, evenings = evenings, Counter()
        for left, ways in before.items():
            for lost in range(min(losses, left + 1)):
                evenings[left - lost] += ways * comb(left, lost)
    return 1 - evenings[0] / 4**games


def enough_to_complain(games, ask):
    for losses, told in re.findall(r"(\d+) or more on about (\d+%)", ask):
        assert states(told, [_somebody_loses(int(losses), games)])
    return next(losses for losses in count(games // 4) if _somebody_loses(losses, games) < 0.05)


def the_extra_card(players, ranks):
    return chance(lambda place: place % players == 0, range(len(maid_deck(ranks))))


def what_a_p_value_says(p):
    return f"at least this uneven {p}% of the time"


def the_taste_test(cups, brands):
    guesses = paths(*[marked(1, among=brands)] * cups)
    return chance(lambda correct: sum(correct) >= cups - 1, guesses)


def the_lucky_die(sixes, runs, same, more):
    results = {sixes - 1: runs - same - more, sixes: same, sixes + 1: more}
    return chance(lambda result: result >= sixes, results)


def the_plant_food(gardeners, power):
    return mean(lambda found: gardeners - found, successes(gardeners, power / 100))


def six_players():
    turns = cg.play(cg.OldMaid(players=6), seed=1).states
    return " and ".join(letter for seat, letter in enumerate("ABCDEF") if len(turns[seat].hands[seat]) % 2)
