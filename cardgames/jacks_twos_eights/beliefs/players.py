"""How likely a player was to do what they did, with each of many hands. The habits come from the bots."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardgames.engine import moves
from cardgames.engine.cards import DECK
from cardgames.jacks_twos_eights.beliefs.clues import Clue
from cardgames.jacks_twos_eights.bots import Hoarder, RandomLayer, Saver
from cardgames.jacks_twos_eights.fast import habits
from cardgames.jacks_twos_eights.fast.bits import BIT, SUITS, Numbers, Sets, marked
from cardgames.jacks_twos_eights.fast.effects import SUIT_ORDER

SLIPS = 1 / 50  # the share of an unknown player's moves that are any legal move
WILD = 1 / 100  # the chance that all of them are


class Style(NamedTuple):
    bot: RandomLayer
    slips: float
    prior: float  # the chance that the player has this style, before any move


Player = tuple[Style, ...]
BASELINE = RandomLayer(), Hoarder(), Saver()
UNKNOWN: Player = (
    *(Style(bot, SLIPS, (1 - WILD) / len(BASELINE)) for bot in BASELINE),
    Style(RandomLayer(), 1, WILD),
)


def known(bot: RandomLayer) -> Player:
    return (Style(bot, 0, 1),)


def priors(player: Player) -> Numbers:
    return np.array([style.prior for style in player])


def chances(player: Player, clue: Clue, hands: Sets) -> Numbers:
    """By style, then by hand. Each hand still has the cards that were laid."""
    if clue.lay is None:  # Every baseline bot lays whenever it can, so one row serves all styles.
        by_habit = np.where(hands & np.uint64(clue.allowed), 0.0, 1.0)[None]
    else:
        by_habit = np.array([_by_habit(style.bot, clue, clue.lay, hands) for style in player])
    if len(player) == 1:
        return by_habit
    slips = np.array([[style.slips] for style in player])
    mixed: Numbers = (1 - slips) * by_habit + slips * _by_any_move(clue, hands)
    return mixed


def _by_habit(bot: RandomLayer, clue: Clue, lay: moves.Move, hands: Sets) -> Numbers:
    """A baseline bot lays one card at a time, and always calls."""
    if len(lay.cards) > 1 or lay.call != clue.call_is_due:
        return np.zeros(len(hands))
    among = habits.picked_among(bot, hands & np.uint64(clue.allowed))
    chance: Numbers = (among & BIT[lay.cards[0].order] != 0) / np.bitwise_count(among)
    if lay.suit:
        chance *= habits.chance_to_name(bot, hands, lay.suit)
    return chance


def _by_any_move(clue: Clue, hands: Sets) -> Numbers:
    """Any card to start with, or none if the rules allow that. Then any suit, and the call or not."""
    playable, lay = np.bitwise_count(hands & np.uint64(clue.allowed)), clue.lay
    if lay is None:
        return np.where(playable, clue.may_pass / (playable + 1), 1.0)
    suits = len(SUITS) if lay.suit else 1
    calls = 2 if clue.call_is_due else 1
    chance: Numbers = 1 / (suits * calls) / (playable + clue.may_pass)
    return chance


def leaning(player: Player, clue: Clue) -> Numbers:
    """By style, then by card: roughly how much likelier the move was with that card in the hand.

    This only steers which layouts are tried. It must be 0 only where the card is truly ruled out.
    """
    first = moves.lay(clue.lay.cards[:1]) if clue.lay else None
    factors = _leaning(player, Clue(0, 0, clue.allowed, first, clue.may_pass))
    if clue.lay and clue.lay.suit:
        in_the_suit = marked(SUITS[SUIT_ORDER.index(clue.lay.suit)])
        factors = factors * [1 + in_the_suit * 2 * style.bot.names_longest for style in player]
    return factors


@lru_cache(maxsize=4096)
def _leaning(player: Player, clue: Clue) -> Numbers:
    """Tried with a hand of just the laid card, and then with each other card beside it."""
    laid = BIT[clue.lay.cards[0].order] if clue.lay else np.uint64(0)
    tried = chances(player, clue, BIT[: len(DECK) + 1] | laid)
    factors: Numbers = (tried[:, :-1] / tried[:, -1:]) ** 0.75  # One card matters less in a fuller hand.
    return factors
