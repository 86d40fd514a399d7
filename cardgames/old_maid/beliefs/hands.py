"""The ways to pick one node for each group so that every hand comes to its known size."""

from itertools import pairwise

import numpy as np

from cardgames.engine.chance import Die, pick
from cardgames.old_maid.beliefs.tracks import Array, Contradiction, Layer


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
        self._groups = [range(*ends) for ends in pairwise([*firsts, len(weights)])]
        self._choices = [self._by_add(nodes) for nodes in self._groups]
        # For each group: by how full the hands are, the weight of all the ways to finish from there.
        self._finishes = [np.zeros(full + 1 + self._adds.max())]
        self._finishes[0][full] = 1
        for choices in reversed(self._choices):
            later, finish = self._finishes[0], np.zeros(len(self._finishes[0]))
            for add, weight in choices.items():
                finish[: full + 1] += weight * later[add : add + full + 1]
            finish[: full + 1] *= self._allowed
            self._finishes.insert(0, finish)
        self.total = float(self._finishes.pop(0)[0])
        if not self.total:
            raise Contradiction

    def support(self) -> Array:
        """For each node: the weight of all the ways in which the other groups can go with it."""
        size, support = len(self._allowed), list[float]()
        filled = np.eye(1, size)[0]
        for nodes, choices, finish in zip(self._groups, self._choices, self._finishes, strict=True):
            by_add, fuller = {}, np.zeros(len(finish))
            for add, weight in choices.items():
                by_add[add] = np.einsum("i,i", filled, finish[add : add + size])
                fuller[add : add + size] += weight * filled
            support += [by_add[add] for add in self._adds[nodes].tolist()]
            filled = fuller[:size] * self._allowed
        return np.array([weight / self.total for weight in support])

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
            layout.append(pick(dict(zip(nodes, weights / weights.sum(), strict=True)), roll()))
            filled += self._adds[layout[-1]]
        return layout

    def _by_add(self, nodes: range) -> dict[int, float]:
        choices: dict[int, float] = {}
        for add, weight in zip(self._adds[nodes].tolist(), self._weights[nodes].tolist(), strict=True):
            choices[add] = choices.get(add, 0) + weight
        return choices
