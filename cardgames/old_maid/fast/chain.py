"""Old Maid as a Markov chain: every position that can come up, and every draw from one to the next.

A position is the seat to draw and, for each group of cards, the set of seats that hold one, as bits.
A draw flips the giver's bit and the drawer's, whether it makes a pair or not. A maid is a set of one seat.
"""

from dataclasses import dataclass
from math import comb

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.rules import OldMaid


@dataclass(frozen=True)
class Chain:
    start: Array  # the position of each opening
    # One entry for each position:
    cards: Array  # how many cards are left
    seats: Array  # who still holds cards, as bits
    giver: Array
    fan: Array  # how many cards the giver holds
    maids: Array  # how many of them are maids
    # One entry for each different draw:
    source: Array
    target: Array
    ways: Array  # how many cards of the fan lead that way


def explore(holders: Array, turn: int, game: OldMaid) -> Chain:
    """All that can follow from some openings: one row of `holders` for each, with `turn` next to draw."""
    players = game.players
    next_seat, giver_of = _neighbors(game)
    worth = _worth(holders, players)
    turns = np.full(len(holders), turn)
    known = np.zeros(0, np.int64)
    rounds, reached = [], []
    while len(holders):
        holders = np.sort(holders, axis=1)
        seats = np.bitwise_or.reduce(holders, axis=1)
        turns = next_seat[seats, turns]
        keys = sum(map(np.take, worth, holders.T)) * players + turns
        reached.append(keys)
        keys, first = np.unique(keys, return_index=True)
        is_new = ~np.isin(keys, known, assume_unique=True)
        new = first[is_new]
        holders, seats, drawer = holders[new], seats[new], turns[new]
        giver = giver_of[seats, drawer]

        sizes = np.bitwise_count(holders)
        in_fan = (holders >> giver[:, None] & 1).astype(bool)
        fan, maids = in_fan.sum(axis=1), (in_fan & (sizes == 1)).sum(axis=1)
        unlike_the_last = np.diff(holders, axis=1, prepend=0) != 0
        rows, taken = np.nonzero(in_fan & unlike_the_last & (sizes > 1).any(axis=1, keepdims=True))
        holders = holders[rows]
        ways = (holders == holders[np.arange(len(rows)), taken][:, None]).sum(axis=1)
        holders[np.arange(len(rows)), taken] ^= (1 << giver | 1 << drawer)[rows]
        turns = (drawer[rows] + 1) % players

        rounds.append((sizes.sum(axis=1, dtype=int), seats, giver, fan, maids, len(known) + rows, ways))
        known = np.concatenate([known, keys[is_new]])

    cards, seats, giver, fan, maids, source, ways = map(np.concatenate, zip(*rounds, strict=True))
    order = np.argsort(known)
    found = order[np.searchsorted(known[order], np.concatenate(reached))]
    start, target = np.split(found, [len(reached[0])])
    return Chain(start, cards, seats, giver, fan, maids, source, target, ways)


def _worth(holders: Array, players: int) -> Array:
    """What each set of holders counts in each column, so that no two sorted rows add up to the same."""
    in_play = int(np.bitwise_or.reduce(holders, axis=None))
    kinds = [seats for seats in range(2**players) if seats | in_play == in_play]
    worth = np.zeros((holders.shape[1], 2**players), np.int64)
    worth[:, kinds] = [[comb(kind + n, n + 1) for kind in range(len(kinds))] for n in range(len(worth))]
    return worth


def _neighbors(game: OldMaid) -> tuple[Array, Array]:
    """For each set of seats with cards, and each seat: the first of them from that seat on, and its giver."""
    players = game.players
    first, giver = np.zeros((2, 2**players, players), np.uint8)
    for seats in range(1, 2**players):
        for seat in range(players):
            in_turn = [
                other % players for other in range(seat, seat + players) if seats >> other % players & 1
            ]
            first[seats, seat] = in_turn[0]
            giver[seats, seat] = game.giver(in_turn) if len(in_turn) > 1 else in_turn[0]
    return first, giver
