"""Exact beliefs: follow every layout of the hidden cards through every draw."""

from itertools import pairwise
from math import prod

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.beliefs.hands import Hands
from cardgames.old_maid.beliefs.tracks import RULED_OUT, Contradiction, Layer

UNLIKELY = 1e-200  # A weight that shrank to zero would rule out what is still possible.


class Counted:
    """A list of layouts. Each gives, for each group, a node of the last layer."""

    def __init__(self, layouts: Array, weights: Array, nodes: int) -> None:
        self._layouts, self._weights, self._ends = layouts.astype(np.int16), weights, np.cumsum(weights)
        self._nodes = nodes

    def chances(self) -> Array:
        weights = self._weights.repeat(self._layouts.shape[1]) / self._ends[-1]
        return np.bincount(self._layouts.ravel(), weights, self._nodes)

    def chances_times(self, factors: Array) -> Array:
        """`chances`, with each layout also multiplied by the factors of its nodes."""
        weights = self._weights * factors[self._layouts].prod(axis=1) / self._ends[-1]
        return np.bincount(self._layouts.ravel(), weights.repeat(self._layouts.shape[1]), self._nodes)

    def sample(self, games: int, rng: np.random.Generator) -> Array:
        """[game, group]: the node."""
        rolls = rng.random(games) * self._ends[-1]
        layouts: Array = self._layouts.take(self._ends[:-1].searchsorted(rolls, "right"), axis=0)
        return layouts


def layouts_in(layer: Layer) -> float:
    return Hands(layer, np.ones(len(layer))).total


def count(layers: list[Layer], start: Array, most_layouts: int) -> Counted | None:
    """`start` weighs the nodes of the first layer. None if there are too many layouts at some point."""
    hands = Hands(layers[0], np.ones(len(start)))
    if hands.total > most_layouts:
        return None
    layouts = hands.every_layout()
    weights = start[layouts].prod(axis=1)
    for layer, following in pairwise(layers):
        choices = np.bincount(following.group).tolist()
        if prod(choices) >= 2**63:
            return None
        worth = np.cumprod([1, *choices[:-1]], dtype=np.int64)
        layouts, weights = _after_a_draw(layer, layouts, weights, worth)
        if len(layouts) > most_layouts:
            return None
        weights = np.maximum(weights / weights.max(), UNLIKELY)
    return Counted(layouts, weights, len(layers[-1]))


def _after_a_draw(layer: Layer, layouts: Array, weights: Array, worth: Array) -> tuple[Array, Array]:
    """One group moves, and all the others stay.

    Layouts that come by different tracks to the same places become one. They are told by their keys, in
    which each group's node counts as a digit of that `worth`.
    """
    stay, move = layer.leads[0].take(layouts), layer.leads[1:].take(layouts, axis=1)
    must_move = stay == RULED_OUT
    others_can_stay = must_move.sum(axis=1, keepdims=True) == must_move
    ways, rows, groups = np.nonzero((move != RULED_OUT) & others_can_stay)
    if not len(rows):
        raise Contradiction
    moved = move[ways, rows, groups]
    weights = weights[rows] * layer.fits[1:][ways, layouts[rows, groups]]
    maids = layouts.shape[1] - 1  # Only for this group can staying fit better or worse.
    weights *= np.where(groups == maids, 1, layer.fits[0, layouts[rows, maids]])
    keys = (stay @ worth)[rows] + (moved - stay[rows, groups]) * worth[groups]
    _, first, same = np.unique(keys, return_index=True, return_inverse=True)
    layouts = stay.take(rows[first], axis=0)
    layouts[np.arange(len(first)), groups[first]] = moved[first]
    return layouts, np.bincount(same, weights)
