"""Second routes for lesson 1's worksheet."""

import cardgames as cg
from tests.lessons.second_route import lesson01_questions
from tests.lessons.second_route.decks import MAID, has_a_pair, kept
from tests.lessons.second_route.listing import chance
from tests.lessons.second_route.reading import cards_in


def cross_out_the_pairs(ask):
    hand = cards_in(ask)
    return (len(hand) - kept(hand)) // 2, kept(hand)


def five_events(ask):
    hand, fan = map(cards_in, ask.split("You draw"))
    assert not has_a_pair(hand) and not has_a_pair(fan), "A pair would have been laid."
    events = [
        lambda card: has_a_pair([*hand, card]),
        lambda card: not has_a_pair([*hand, card]),
        lambda card: card == MAID,
        lambda card: card.suit is cg.Suit.CLUBS,
        lambda card: card.rank is not cg.Rank.NINE,
    ]
    return [sum(map(event, fan)) for event in events] + [chance(event, fan) for event in events]


def ben_wins(ana, ben, cho):
    return lesson01_questions.raffle(ana, ben, cho)
