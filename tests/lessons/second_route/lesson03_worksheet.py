"""Second routes for lesson 3's worksheet."""

from fractions import Fraction
from itertools import combinations

from tests.lessons.second_route import lesson03_questions
from tests.lessons.second_route.decks import hands_by_cards_kept, has_a_pair
from tests.lessons.second_route.listing import chance, itself, mean
from tests.lessons.second_route.reading import cards_in


def four_runs():
    return [mean(itself, hands_by_cards_kept(dealt)) for dealt in (5, 12, 24, 36, 49)]


def hands_of_two(ask):
    return chance(has_a_pair, combinations(cards_in(ask), 2))


def hands_of_three():
    hands = list(combinations(cards_in("5H 5S 5D 9C 9H 9S 9D QC"), 3))
    return sum(not has_a_pair(hand) for hand in hands), chance(has_a_pair, hands)


def mean_of_four_cards():
    hands = {(4 - left) // 2: ways for left, ways in hands_by_cards_kept(4).items()}
    printed = [round(Fraction(hands[pairs], sum(hands.values())), 3) for pairs in range(3)]
    return 0, printed[1], 2 * printed[2], mean(itself, hands), chance(lambda pairs: pairs > 0, hands)


def three_toppings(toppings):
    return lesson03_questions.pizzas(toppings, 3)


def the_worst_luck():
    return max(hands_by_cards_kept(15))
