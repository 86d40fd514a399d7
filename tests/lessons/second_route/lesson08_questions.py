"""Second routes for lesson 8's questions."""

from fractions import Fraction

from tests.lessons.second_route.listing import chance, first, marked, percent, second, two_steps


def biggest_innocent_hand(pairs):
    hand = []
    for rank in [*range(pairs)] * 2:
        if rank not in hand:
            hand.append(rank)
    return len(hand)


def maid_given_flinch(caught, false_alarms):
    crowd = [(True, flinch) for flinch in marked(caught, 20)]
    crowd += [(False, flinch) for flinch in marked(false_alarms, 80)]
    return chance(first, crowd, given=second)


def the_medical_test(rate, if_ill, if_well):
    people = two_steps(percent(rate), percent(if_ill), percent(if_well))
    return chance(first, people, given=second)


def the_burnt_loaf(share, she_burns, he_burns):
    loaves = two_steps(percent(share), percent(she_burns), percent(he_burns))
    return chance(first, loaves, given=second)


def the_quiet_dog(fox, barks, anyway):
    nights = two_steps(percent(fox), percent(barks), percent(anyway))
    return chance(first, nights, given=lambda night: not second(night))


def a_rare_maid(fan, at_maid, at_other):
    draws = two_steps(Fraction(1, fan), percent(at_maid), percent(at_other))
    return chance(first, draws, given=second)
