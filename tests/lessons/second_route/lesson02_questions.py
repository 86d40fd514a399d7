"""Second routes for lesson 2's questions."""

import cardgames as cg
from tests.lessons.second_route.decks import deck_with, fits, others
from tests.lessons.second_route.listing import chance
from tests.lessons.second_route.reading import cards_in, numbers_in

TOP = cg.Card("7H")


def _other_cards(top, ranks):
    return others(top, deck_with(ranks, cg.Rank.SEVEN, cg.Rank.JACK))


def small_deck(ranks):
    return sum(fits(card, TOP) for card in _other_cards(TOP, ranks))


def one_card_fits(ranks):
    return chance(lambda card: fits(card, TOP), _other_cards(TOP, ranks))


def on_a_jack(ranks):
    cards = _other_cards("JC", ranks)
    return sum(card.suit is cg.Suit.SPADES or card.rank is cg.Rank.JACK for card in cards)


def scoring(ask):
    faces = {cg.Rank.JACK: 20, cg.Rank.QUEEN: 10, cg.Rank.KING: 10}
    return sum(faces.get(card.rank, card.rank.value) for card in cards_in(ask))


def soccer_or_choir(pupils, soccer, choir, both):
    players = range(soccer)
    singers = range(soccer - both, soccer - both + choir)
    return chance(lambda pupil: pupil in players or pupil in singers, range(pupils))


def dog_and_cat(ask):
    """Of 100 homes in a row, dogs fill the union from one end and cats from the other."""
    dog, cat, either = (int(100 * share) for share in numbers_in(ask))
    dogs, cats = range(dog), range(either - cat, either)
    return chance(lambda home: home in dogs and home in cats, range(100))


def cannot_both_happen(highest):
    floors = range(1, highest + 1)

    def in_event(words):
        if "even" in words:
            return set(floors[1::2])
        (named,) = numbers_in(words)
        beyond = floors[: named - 1] if "below" in words else floors[named:]
        return {*beyond, named} if " or " in words else set(beyond)

    def is_exclusive(choice):
        one, other = map(in_event, choice.lower().split(" and "))
        return not one & other

    return is_exclusive
