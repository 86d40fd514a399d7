"""The experiments of lesson 11, and the sums that say how large an experiment must be."""

from functools import cache
from itertools import count
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

import cardgames as cg
from cardgames.analysis.estimate import Estimate, Z
from cardgames.engine.cards import DECK, read_cards, without
from cardgames.engine.chance import die, shuffled
from cardgames.engine.game import Record
from cardgames.engine.playing import MOVE_LIMIT, play_on, seated
from cardgames.jacks_twos_eights.fast.batch import ORDINARY, play_out, take_turn
from cardgames.jacks_twos_eights.fast.bits import Numbers, bits, of_kind
from cardgames.jacks_twos_eights.fast.tables import NOBODY, Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState

GAME = cg.JacksTwosEights(players=2)
HAND, TOP = "JS 5H KC", "9H"
SAVE, SPEND = "5H", "JS>H"
WANTED_POWER = 0.8
JACKS = np.uint64(bits(of_kind(cg.Rank.JACK)))
SEARCHED = 40_000  # games that are searched for a moment of danger


def position(seed: int = 1) -> JacksTwosEightsState:
    """A's cards and the top card stay. Each seed gives B other cards, and shuffles the stock."""
    unseen = shuffled(without(DECK, read_cards(f"{HAND} {TOP}")), die(seed, "lesson 11"))
    return GAME.setup([HAND, unseen[:3]], top=TOP, seed=seed)


@cache
def played_out(move: str, seed: int) -> Record:
    """One move from the position. After it, both players play as `saver` does."""
    return play_on(position(seed).play(move), seated(GAME, "saver")).record


def won(record: Record) -> bool:
    return 0 in record.states[-1].winners


def unfair_deal() -> int:
    """The first seed with which saving the jack loses and spending it wins."""
    return next(seed for seed in count() if won(played_out(SPEND, seed)) > won(played_out(SAVE, seed)))


@cache
def hoarder_won() -> Numbers:
    """Game by game, against `random`, with seats alternated."""
    result = cg.simulate(GAME, 100_000, seed=1, bots=["hoarder", "random"], rotate=True, progress=False)
    return result.per_game["wins"][:, 0]


def share(wins: Numbers) -> Estimate:
    return Estimate.share(int(wins.sum()), len(wins))


def hoarder_wins() -> Estimate:
    return share(hoarder_won())


def games_needed(wins: float) -> int:
    """For the wanted power, by the bell curve, to two digits."""
    spread = Z / 2 + NormalDist().inv_cdf(WANTED_POWER) * (wins * (1 - wins)) ** 0.5
    return int(float(f"{(spread / (wins - 0.5)) ** 2:.2g}"))


class Ending(NamedTuple):
    """For A, moment by moment."""

    won: Numbers
    points: Numbers  # left in the hand


class Fork(NamedTuple):
    """The same moments, played on both ways."""

    kept: Ending
    laid: Ending

    @property
    def more_wins(self) -> Estimate:
        return mean(self.laid.won - self.kept.won, percent=True)

    @property
    def fewer_points(self) -> Estimate:
        return mean(self.kept.points - self.laid.points)


def mean(values: Numbers, percent: bool = False) -> Estimate:
    return Estimate.mean(len(values), float(values.sum()), float(values @ values), percent)


def moments(players: int, cards: int) -> Tables:
    """Savers' games, stopped when A could lay a jack or another card, and an opponent is this short."""
    tables = Tables.dealt(cg.JacksTwosEights(players), SEARCHED, np.random.default_rng([players, cards]))
    stopped = np.zeros(SEARCHED, bool)
    for move in range(MOVE_LIMIT):
        seat = move % players
        at = ((tables.turn == seat) & ~stopped).nonzero()[0]
        if seat == 0:
            playable = tables.hands[0][at] & tables.allowed[at]
            danger = np.bitwise_count(tables.hands[1:, at]).min(axis=0) == cards
            stopped[at] = danger & (playable & JACKS != 0) & (playable & ~JACKS != 0)
            at = at[~stopped[at]]
        take_turn(tables, seat, at, ORDINARY)
        if np.all(stopped | (tables.turn == NOBODY)):
            break
    return tables.chosen(stopped.nonzero()[0])


@cache
def fork(players: int, cards: int) -> Fork:
    kept = moments(players, cards)
    laid = kept.chosen(np.arange(len(kept.turn)))
    laid.allowed[:] = JACKS  # This lasts for one lay.
    return Fork(_ending(kept), _ending(laid))


def points_both_ways() -> tuple[list[float], list[float]]:
    """A's points after laying the jack and after keeping it, when the only opponent has one card."""
    found = fork(2, 1)
    return found.laid.points.tolist(), found.kept.points.tolist()


def _ending(tables: Tables) -> Ending:
    play_out(tables)
    points = tables.effects.points_of(tables.hands[0])
    return Ending((tables.winner == 0).astype(float), points.astype(float))
