"""A baseline bot's two habits, `saves` and `names_longest`, applied to many hands at once."""

from functools import cache

import numpy as np

from cardgames.engine.bot import Bot
from cardgames.engine.cards import Rank, Suit
from cardgames.jacks_twos_eights.bots import RandomLayer
from cardgames.jacks_twos_eights.fast.bits import SUITS, Numbers, Sets, bits, of_kind
from cardgames.jacks_twos_eights.fast.effects import SUIT_ORDER


def are_known(bot: Bot | None) -> bool:
    return isinstance(bot, RandomLayer) and bot.has_known_habits


def picked_among(bot: RandomLayer, playable: Sets) -> Sets:
    if not bot.saves:
        return playable
    others = playable & _all_but(bot.saves)
    picked: Sets = others | playable * (others == 0)
    return picked


def named(bot: RandomLayer, hands: Sets, rng: np.random.Generator) -> Numbers:
    """The number of the suit that it names with each hand."""
    liking = rng.random((len(SUITS), len(hands)))  # Below 1, so it only breaks ties.
    if bot.names_longest:
        liking += _lengths(hands)
    suits: Numbers = liking.argmax(0)
    return suits


def chance_to_name(bot: RandomLayer, hands: Sets, suit: Suit) -> Numbers | float:
    if not bot.names_longest:
        return 1 / len(SUITS)
    lengths = _lengths(hands)
    longest = lengths == lengths.max(0)
    chance: Numbers = longest[SUIT_ORDER.index(suit)] / longest.sum(0)
    return chance


def _lengths(hands: Sets) -> Numbers:
    """By suit, then by hand."""
    lengths: Numbers = np.bitwise_count(hands & SUITS[:, None])
    return lengths


@cache
def _all_but(rank: Rank) -> np.uint64:
    return ~np.uint64(bits(of_kind(rank)))
