"""Sharing out things (the columns) among places (the rows), where each place takes a known count."""

import numpy as np

from cardgames.jacks_twos_eights.fast.bits import Numbers


def scaled(weights: Numbers, counts: Numbers) -> tuple[Numbers, Numbers]:
    """Each thing's chance to be in each place, and one way to place them all.

    Sinkhorn's method: scale the rows to their counts and the columns to 1, in turn, until both hold.
    That crawls when weights differ greatly, so a small step of Newton's method follows each turn.
    """
    places = _one_way(weights > 0, counts)
    weights = weights * _possible(weights > 0, places)
    chances = weights / weights.sum(0)
    for _ in range(200):
        chances *= (counts / np.maximum(chances.sum(1), 1e-300))[:, None]
        chances /= chances.sum(0)
        sums = chances.sum(1)
        if abs(counts - sums).max() < 1e-11:
            break
        step = np.linalg.solve(np.diag(sums + 1e-12) - chances @ chances.T, counts - sums)
        chances *= np.exp(step / max(1, np.ptp(step) / 2))[:, None]
        chances /= chances.sum(0)
    return chances, places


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
        raise ValueError("No layout of the cards fits what this seat has seen.")
    return np.array(places)


def _possible(allowed: Numbers, places: Numbers) -> Numbers:
    """A thing can go to another place only if a chain of moves from there fills the gap that it leaves."""
    leads_to = (places == np.arange(len(allowed))[:, None]).astype(float) @ allowed.T
    for _ in range(len(allowed).bit_length()):
        leads_to = np.minimum(leads_to + leads_to @ leads_to, 1)
    possible: Numbers = leads_to[:, places] > 0
    return possible


def assignments(
    chances: Numbers, counts: Numbers, one_way: Numbers, samples: int, rng: np.random.Generator
) -> Numbers:
    """Each thing's place, in so many random ways to place them all.

    Things are placed one by one, leaning toward the places that have more room left than expected. Each
    sample is then kept more or less often, by how much that leaning held it back or favored it.
    """
    expected = np.maximum(chances.sum(1, keepdims=True) - chances.cumsum(1), 1e-12)  # from the later things
    room = np.repeat(counts[:, None].astype(float), samples, 1)
    places, weight = np.zeros((chances.shape[1], samples), np.intp), np.ones(samples)
    each = np.arange(samples)
    for thing, (chance, rest) in enumerate(zip(chances.T, expected.T, strict=True)):
        rows = chance.nonzero()[0]
        ends = room[rows] * (chance / rest)[rows, None]
        for row in range(1, len(rows)):  # Lay the leanings end to end. This is quicker than cumsum.
            ends[row] += ends[row - 1]
        picked = (ends[:-1] <= rng.random(samples) * ends[-1]).sum(0, np.uint8)
        place = places[thing] = rows.take(picked)
        cell = place * samples + each
        left = room.take(cell)
        weight *= ends[-1] * rest[place] / np.maximum(left, 1)
        room.put(cell, np.maximum(left - 1, 0))
    if not weight.any():  # Every sample ran into a dead end.
        return np.repeat(one_way[:, None], samples, 1)
    ends = weight.cumsum()
    kept = ends.searchsorted((each + rng.random()) / samples * ends[-1], "right")
    return places.take(rng.permutation(kept), 1)
