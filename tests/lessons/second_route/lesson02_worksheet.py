"""Second routes for lesson 2's worksheet."""

import cardgames as cg
from tests.lessons.second_route import lesson02_questions
from tests.lessons.second_route.decks import fits, others
from tests.lessons.second_route.listing import chance, drawn, itself, mean, successes

TOP = cg.Card("7H")
CARDS = others(TOP)
FITTING = [card for card in CARDS if fits(card, TOP)]


def _rings(card):
    return card.suit is cg.Suit.HEARTS, card.rank is cg.Rank.SEVEN, card.rank is cg.Rank.JACK


def _can_lay():
    return chance(lambda fitting: fitting > 0, drawn(7, len(FITTING), among=len(CARDS)))


def sort_the_deck():
    rings = [_rings(card) for card in CARDS]
    hearts, sevens, jacks = map(sum, zip(*rings, strict=True))
    return hearts, sevens, jacks, sum(sum(one) == 2 for one in rings), len(FITTING)


def the_addition_rule():
    heart_or_jack = chance(lambda card: card.suit is cg.Suit.HEARTS or card.rank is cg.Rank.JACK, CARDS)
    return heart_or_jack, chance(lambda card: card in FITTING, CARDS)


def hunt_for_stuck_hands():
    return _can_lay(), mean(itself, successes(21, 1 - _can_lay()))


def finish_the_product():
    return 1 - _can_lay(), _can_lay()


def noors_sum(held):
    return mean(itself, successes(held, 1 / round(len(CARDS) / len(FITTING))))


def soccer_or_sings(pupils, soccer, choir, both):
    return lesson02_questions.soccer_or_choir(pupils, soccer, choir, both)


def red_or_picture():
    red, pictures = (cg.Suit.HEARTS, cg.Suit.DIAMONDS), (cg.Rank.JACK, cg.Rank.QUEEN, cg.Rank.KING)
    return sum(card.suit in red or card.rank in pictures for card in [TOP, *CARDS])
