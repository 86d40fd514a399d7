"""The ways to pick one node for each group so that every hand comes to its known size."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cardgames.analysis.outcomes import Array
from cardgames.engine.chance import Die, pick
from cardgames.old_maid.beliefs.tracks import Contradiction, Layer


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
        worth = np.cumprod([1, *room[seats] + 2])
        allowed = np.zeros(room[seats][::-1] + 2)
        allowed[tuple(slice(size + 1) for size in room[seats][::-1])] = 1
        full = int(room[seats] @ worth[:-1])

        self._layer, self._weights, self._allowed = layer, weights, allowed.ravel()[: full + 1]
        self._adds = in_doubt[:, seats] @ worth[:-1]
        self._groups = [slice(*ends) for ends in pairwise([*firsts.tolist(), len(weights)])]
        # After each group: by how full the hands are, the weight of all the ways to finish from there.
        finishes = np.zeros((len(firsts) + 1, full + 1 + self._adds.max()))
        finishes[-1, full] = 1
        self._finishes = finishes[1:]
        self._ahead = sliding_window_view(self._finishes, full + 1, axis=1)  # [group, add, filled]
        for group, nodes in reversed(list(enumerate(self._groups))):
            ways = _weighed(weights[nodes], self._ahead[group, self._adds[nodes]])
            finishes[group, : full + 1] = ways * self._allowed
        self.total = float(finishes[0, 0])
        if not self.total:
            raise Contradiction

    def support(self) -> Array:
        """For each node: the weight of all the ways in which the other groups can go with it."""
        most, support = self._adds.max(), np.zeros(len(self._adds))
        behind = sliding_window_view(np.zeros(most + len(self._allowed)), len(self._allowed), writeable=True)
        filled = behind[most]  # Each row above it is the same, moved on by one more.
        filled[0] = 1
        for nodes, ahead in zip(self._groups, self._ahead, strict=True):
            adds = self._adds[nodes]
            support[nodes] = _weighed(filled, ahead[adds].T)
            filled[:] = _weighed(self._weights[nodes], behind[most - adds]) * self._allowed
        return support / self.total

    def chances(self) -> Array:
        chances: Array = self._weights * self.support()
        return chances

    def chance_of_any(self, marked: Array) -> float:
        """The chance that a layout has at least one of the marked nodes."""
        try:
            return 1 - Hands(self._layer, self._weights * ~marked).total / self.total
        except Contradiction:
            return 1.0

    def every_layout(self) -> Array:
        """[layout, group]: the node."""
        layouts, filled = np.zeros((1, 0), int), np.zeros(1, int)
        for nodes, finish in zip(self._groups, self._finishes, strict=True):
            fuller = filled[:, None] + self._adds[nodes]
            rows, picks = np.nonzero(finish[fuller])
            layouts, filled = np.column_stack([layouts[rows], nodes.start + picks]), fuller[rows, picks]
        return layouts

    def one_layout(self, roll: Die) -> list[int]:
        layout, filled = [], 0
        for nodes, finish in zip(self._groups, self._finishes, strict=True):
            weights = self._weights[nodes] * finish[filled + self._adds[nodes]]
            layout.append(pick(dict(enumerate(weights / weights.sum(), nodes.start)), roll()))
            filled += self._adds[layout[-1]]
        return layout


def _weighed(weights: Array, rows: Array) -> Array:
    """The rows, each times its weight, added up. With `@`, sums this small would wake every core."""
    total: Array = np.einsum("i,ij", weights, rows)
    return total
