"""What lesson 11's text files need from the engine, and the answers to its coding tasks."""

import random
from collections import Counter

from cardgames.analysis.closed_forms import binomial
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson11.trials import SAVE, SPEND, played_out, won
from cardgames.engine.cards import DECK, Card
from cardgames.engine.game import State
from cardgames.jacks_twos_eights.fast.search import Ratings, rate
from cardgames.jacks_twos_eights.usual import fits


def four_to(highest: int) -> list[Card]:
    return [card for card in DECK if 4 <= card.rank <= highest]


def fits_on(last: Card, deck: list[Card]) -> list[str]:
    return [top.label for top in deck if top != last and fits(last, top, top.suit)]


def rated(state: State) -> Ratings:
    """How often each of A's moves wins, on what A can see."""
    return rate(state.view(0))


def margin(estimate: Estimate) -> float:
    return estimate.high - estimate


def paired(deals: int) -> list[int]:
    """The deals that A wins both ways, only by saving, only by spending, and neither way."""
    ends = Counter((won(played_out(SAVE, seed)), won(played_out(SPEND, seed))) for seed in range(deals))
    return [ends[True, True], ends[True, False], ends[False, True], ends[False, False]]


def at_most(most: int, games: int, chance: float) -> float:
    return float(sum(each for wins, each in binomial(games, float(chance)).items() if wins <= most))


def extra_wins(saved: list[int], spent: list[int]) -> float:
    gaps = [saved[deal] - spent[deal] for deal in range(len(saved))]
    return 100 * sum(gaps) / len(gaps)


def misleading_evenings(chance: float, games: int) -> float:
    misleading = 0
    for _ in range(5000):
        wins = sum(random.random() < chance for _ in range(games))
        if wins < games / 2:
            misleading += 1
    return misleading / 5000
