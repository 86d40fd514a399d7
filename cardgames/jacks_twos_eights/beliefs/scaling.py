"""Sharing out cards (the columns) among places (the rows), where each place takes a known count."""

from typing import NamedTuple

import numpy as np

from cardgames.jacks_twos_eights.fast.bits import Numbers, Sets


class NoLayout(ValueError):
    """No layout of the cards was found that fits what was seen."""


class Ways(NamedTuple):
    sets: Sets  # the cards in each place, by place and then by way
    weights: Numbers  # These undo the leaning, so that all ways count alike.

    def chosen(self, which: Numbers) -> "Ways":
        return Ways(self.sets.take(which, 1), self.weights[which])


class Sharing:
    """Each cell says how much a card leans toward a place. A 0 rules it out."""

    def __init__(self, cells: Numbers, counts: Numbers, cards: Sets) -> None:
        self.counts, self.cards = counts, cards
        allowed = cells > 0
        self.one_way = _one_way(allowed, counts)
        self.chances = _scaled(cells * _possible(allowed, self.one_way), counts)

    def every_way(self, most: int) -> Ways | None:
        """None if there are more than that."""
        sets = np.zeros((len(self.counts), 1), np.uint64)
        for card, chance in zip(self.cards, self.chances.T, strict=True):
            has_room = np.bitwise_count(sets) < self.counts[:, None]
            places, ways = (has_room & (chance > 0)[:, None]).nonzero()
            if len(ways) > most:
                return None
            sets = sets.take(ways, 1)
            sets[places, np.arange(len(ways))] |= card
        return Ways(sets, np.ones(sets.shape[1]))

    def some_ways(self, count: int, rng: np.random.Generator) -> Ways:
        """Cards are placed one by one, leaning toward the places that have more room left than expected."""
        chances = self.chances
        expected = np.maximum(chances.sum(1, keepdims=True) - chances.cumsum(1), 1e-12)  # of the later cards
        room = np.repeat(self.counts[:, None].astype(float), count, 1)
        sets, weights, each = np.zeros(room.shape, np.uint64), np.ones(count), np.arange(count)
        for card, leaning in zip(self.cards, (chances / expected).T, strict=True):
            rows = leaning.nonzero()[0]
            ends = room[rows] * leaning[rows, None]
            for row in range(1, len(rows)):  # Lay the leanings end to end. This is quicker than cumsum.
                ends[row] += ends[row - 1]
            place = rows.take((ends[:-1] <= rng.random(count) * ends[-1]).sum(0, np.uint8))
            cell = place * count + each
            left = room.take(cell)
            weights *= ends[-1] / (leaning.take(place) * np.maximum(left, 1))  # 0, at a dead end
            room.put(cell, np.maximum(left - 1, 0))
            sets.put(cell, sets.take(cell) | card)
        return self._without_dead_ends(Ways(sets, weights), count)

    def _without_dead_ends(self, ways: Ways, count: int) -> Ways:
        """A way that ran out of room gives its turn to one that did not, and they share its weight."""
        alive = ways.weights.nonzero()[0]
        if not alive.size:
            sets = [self.cards[self.one_way == place].sum() for place in range(len(self.counts))]
            ways, alive = Ways(np.array(sets)[:, None], np.ones(1)), np.zeros(1, int)
        which = np.resize(alive, count)
        return Ways(ways.sets.take(which, 1), ways.weights[which] / np.bincount(which)[which])


def _scaled(weights: Numbers, counts: Numbers) -> Numbers:
    """Roughly each card's chance to be in each place.

    Sinkhorn's method: scale the rows to their counts and the columns to 1, in turn, until both hold.
    That crawls when weights differ greatly, so a small step of Newton's method follows each turn.
    """
    chances: Numbers = weights / weights.sum(0)
    for _ in range(200):
        chances *= (counts / np.maximum(chances.sum(1), 1e-300))[:, None]
        chances /= chances.sum(0)
        sums = chances.sum(1)
        if abs(counts - sums).max() < 1e-7:
            break
        step = np.linalg.solve(np.diag(sums + 1e-12) - chances @ chances.T, counts - sums)
        chances *= np.exp(step / max(1, np.ptp(step) / 2))[:, None]
        chances /= chances.sum(0)
    return chances


def _one_way(allowed: Numbers, counts: Numbers) -> Numbers:
    """A place for each thing. When a thing finds its places full, another is asked to move over."""
    choices = [column.nonzero()[0].tolist() for column in allowed.T]
    room, places = counts.tolist(), [-1] * len(choices)

    def settle(thing: int, asked: set[int]) -> bool:
        for place in choices[thing]:
            if room[place]:
                room[place] -= 1
                places[thing] = place
                return True
        for place in choices[thing]:
            if place not in asked:
                asked.add(place)
                if any(settle(other, asked) for other, at in enumerate(places) if at == place):
                    places[thing] = place
                    return True
        return False

    if not all(settle(thing, set()) for thing in range(len(choices))):
        raise NoLayout
    return np.array(places, int)


def _possible(allowed: Numbers, places: Numbers) -> Numbers:
    """A thing can go to another place only if a chain of moves from there fills the gap that it leaves."""
    leads_to = (places == np.arange(len(allowed))[:, None]).astype(float) @ allowed.T
    for _ in range(len(allowed).bit_length()):
        leads_to = np.minimum(leads_to + leads_to @ leads_to, 1)
    possible: Numbers = leads_to[:, places] > 0
    return possible
