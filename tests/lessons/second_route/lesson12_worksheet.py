"""Second routes for lesson 12's worksheet."""

from collections import Counter
from statistics import mode

import cardgames as cg
from tests.lessons.second_route.decks import fits
from tests.lessons.second_route.listing import chance, itself, mean, paths, successes
from tests.lessons.second_route.reading import cards_in, numbers_in


def _savers_move(position):
    """By the three rules on the key."""
    *hand, top = cards_in(position)
    jacks = [card for card in hand if card.rank is cg.Rank.JACK]
    rest = [card for card in hand if card not in jacks]
    if fitting := [f"[{card}]" for card in rest if fits(card, top)]:
        return " or ".join(fitting)
    if jacks:
        return f"[{jacks[0]}], naming {mode(card.suit for card in rest).word}s"
    return "draw"


def run_your_partners_bot(table):
    return [_savers_move(position) for position in table[0][1:]]


def _best_of(clones, games):
    scores, best = successes(games, 1 / 2), {0: 1}
    for _ in range(clones):
        contests, best = paths(best, scores), Counter()
        for contest, weight in contests.items():
            best[max(contest)] += weight
    return best


def the_clone_cup():
    return mean(itself, _best_of(28, 10)), mean(itself, _best_of(15, 10))


def should_we_be_impressed(wins):
    return chance(lambda best: best >= wins, _best_of(28, 10))


def zoes_bot(ask):
    bots, games, _ = numbers_in(ask)
    return mean(itself, _best_of(bots, games))
