"""Second routes for lesson 10's worksheet."""

from fractions import Fraction
from itertools import pairwise

from tests.lessons.second_route.listing import chance, drawn, happens, mean

UNSEEN = 52 - 7 - 1


def _danger(twos_unseen=3, theirs=7):
    return chance(lambda twos: twos > 0, drawn(theirs, twos_unseen, among=UNSEEN))


def count_the_unseen():
    return UNSEEN, _danger(theirs=1)


def deal_bs_hand():
    return _danger(), _danger(2), 18 * _danger(), 18 * _danger(2)


def card_by_card():
    none_yet = [1 - _danger(theirs=cards) for cards in range(1, 8)]
    return *(after / before for before, after in pairwise(none_yet)), none_yet[-1], _danger()


def price_the_dare():
    dares = happens(_danger())
    theirs = mean(lambda backfires: 0 if backfires else 2, dares)
    yours = mean(lambda backfires: 4 if backfires else 0, dares)
    return dares[False], 2, theirs, dares[True], 4, yours, theirs - yours


def break_even():
    def gain(danger):
        return mean(lambda backfires: -4 if backfires else 2, happens(danger))

    even = next(danger for danger in (Fraction(top, 60) for top in range(61)) if gain(danger) == 0)
    most = max(theirs for theirs in range(1, 8) if gain(_danger(theirs=theirs)) > 0)
    return even, most, _danger(theirs=most), _danger(theirs=most + 1)


def later_in_the_round(hidden, twos):
    return chance(lambda held: held > 0, drawn(2, twos, among=hidden))
