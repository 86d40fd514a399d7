"""Second routes for lesson 1's questions."""

import cardgames as cg
from tests.lessons.second_route.decks import has_a_pair, kept
from tests.lessons.second_route.listing import chance, itself, marked, paths
from tests.lessons.second_route.reading import cards_in, numbers_in


def cards_kept(ask):
    return kept(cards_in(ask))


def pairs_in_the_deck(ask):
    cards, ranks = numbers_in(ask)
    game = cg.OldMaid(ranks=ranks)
    assert len(game.deck) == cards
    return len(cg.play(game, seed=1).states[-1].pairs)


def chance_of_a_pair(ask):
    hand, fan = map(cards_in, ask.split("You draw"))
    return chance(lambda card: has_a_pair([*hand, card]), fan)


def raffle(ana, ben, cho):
    hat = ["Ana"] * ana + ["Ben"] * ben + ["Cho"] * cho
    return chance(lambda name: name == "Ben", hat)


def two_dice(sides, total):
    die = range(1, sides + 1)
    return chance(lambda roll: sum(roll) == total, paths(die, die))


def bottle_cap(tosses, ask):
    _, up = numbers_in(ask)
    return chance(itself, marked(up, among=tosses))
