"""The ways to pick one node for each group so that every hand comes to its known size."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.beliefs.tracks import Contradiction, Layer

TICKS = 2**40  # in a row of chances. Whole numbers leave no sliver in which a roll could miss its row.


class Hands:
    """Fills the hands group by group. How full they are is one number, with a digit for each seat."""

    def __init__(self, layer: Layer, weights: Array) -> None:
        firsts = np.flatnonzero(np.diff(layer.group, prepend=-1))
        certain = np.minimum.reduceat(layer.holds, firsts)
        in_doubt = layer.holds - certain[layer.group]
        room = layer.sizes - certain.sum(axis=0)
        if room.min() < 0 or room[~in_doubt.any(axis=0)].any():
            raise Contradiction
        # The roomiest hand needs no digit, since it gets what is left. A digit past its hand's room is void.
        seats = [seat for seat in np.argsort(room, kind="stable")[:-1] if in_doubt[:, seat].any()]
        spare = int(in_doubt.max())
        worth = np.cumprod([1, *room[seats] + 1 + spare])
        self._layer, self._weights, self._adds = layer, weights, in_doubt[:, seats] @ worth[:-1]
        self._groups = [slice(*ends) for ends in pairwise([*firsts.tolist(), len(weights)])]
        # Before each group, only a few fillings leave the roomiest hand a number of cards that it can hold.
        numbers, cards = _fillings(tuple(room[seats].tolist()), spare)
        dealt = np.cumsum([0, *in_doubt[firsts[:-1]].sum(axis=1)])
        ends = zip(cards.searchsorted(dealt - room.max()), cards.searchsorted(dealt, "right"), strict=True)
        self._fillings = [numbers[start:stop] for start, stop in ends]
        # After each group: by how full the hands are, the weight of all the ways to finish from there.
        finishes = np.zeros((len(firsts) + 1, worth[-1]))
        finishes[-1, numbers[-1]] = 1
        self._finishes = finishes[1:]
        for group, nodes in reversed(list(enumerate(self._groups))):
            ahead = finishes[group + 1].take(self._fuller(group))
            finishes[group, self._fillings[group]] = _weighed(weights[nodes], ahead)
        self.total = float(finishes[0, 0])
        if not self.total:
            raise Contradiction

    def support(self) -> Array:
        """For each node: the weight of all the ways in which the other groups can go with it."""
        support = np.zeros(len(self._adds))
        filled: Array = np.ones(1)
        for group, (nodes, finish) in enumerate(zip(self._groups, self._finishes, strict=True)):
            fuller, behind = self._fuller(group), filled[self._fillings[group]]
            support[nodes] = _weighed(behind, finish.take(fuller).T)
            filled = np.bincount(fuller.ravel(), np.outer(self._weights[nodes], behind).ravel(), len(finish))
        return support / self.total

    def chances(self) -> Array:
        chances: Array = self._weights * self.support()
        return chances

    def chances_times(self, factors: Array) -> Array:
        """`chances`, with each layout also multiplied by the factors of its nodes."""
        try:
            weighed = Hands(self._layer, self._weights * factors)
        except Contradiction:
            return np.zeros(len(factors))
        return weighed.chances() * weighed.total / self.total

    def every_layout(self) -> Array:
        """[layout, group]: the node."""
        layouts, filled = np.zeros((1, 0), int), np.zeros(1, int)
        for nodes, finish in zip(self._groups, self._finishes, strict=True):
            fuller = filled[:, None] + self._adds[nodes]
            rows, picks = np.nonzero(finish[fuller])
            layouts, filled = np.column_stack([layouts[rows], nodes.start + picks]), fuller[rows, picks]
        return layouts

    def sample(self, games: int, rng: np.random.Generator) -> Array:
        """[game, group]: the node. Games whose hands are equally full share one row of chances."""
        layouts, filled = np.zeros((len(self._groups), games), np.intp), np.zeros(games, np.intp)
        for group, (nodes, finish) in enumerate(zip(self._groups, self._finishes, strict=True)):
            fillings, rows = np.unique(filled, return_inverse=True)
            weights = self._weights[nodes] * finish[fillings[:, None] + self._adds[nodes]]
            layouts[group] = nodes.start + _columns(weights, rows, rng)
            filled += self._adds[layouts[group]]
        return layouts.T

    def _fuller(self, group: int) -> Array:
        """[node, filling]: how full the hands are once that node is added."""
        fuller: Array = self._adds[self._groups[group], None] + self._fillings[group]
        return fuller


@lru_cache(maxsize=8)
def _fillings(room: tuple[int, ...], spare: int) -> tuple[Array, Array]:
    """The number of each way to fill hands with so much room, and its cards. The emptiest come first."""
    numbers, cards, worth = np.zeros(1, np.intp), np.zeros(1, np.intp), 1
    for size in room:
        held = np.arange(size + 1)[:, None]
        numbers, cards = (numbers + worth * held).ravel(), (cards + held).ravel()
        worth *= size + 1 + spare
    order = cards.argsort(kind="stable")
    return numbers[order], cards[order]


def _columns(weights: Array, rows: Array, rng: np.random.Generator) -> Array:
    """For each of the rows, a column by its weight. All rows lie end to end, so that one search serves."""
    ends = weights.cumsum(axis=1)
    ends = (ends / ends[:, -1:] * TICKS).astype(np.int64) + TICKS * np.arange(len(ends), dtype=np.int64)[
        :, None
    ]
    rolls = rng.integers(TICKS, size=len(rows)) + TICKS * rows.astype(np.int64)
    columns: Array = ends.ravel().searchsorted(rolls, "right") - rows * weights.shape[1]
    return columns


def _weighed(weights: Array, rows: Array) -> Array:
    """The rows, each times its weight, added up. With `@`, sums this small would wake every core."""
    total: Array = np.einsum("i,ij", weights, rows)
    return total
