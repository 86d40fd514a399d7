"""Approximate beliefs, by message passing: each group follows its own tracks, nudged by the others.

At each unseen draw, a group is told how likely it is that no other group moved. At the end it is told how
well the others can fill the hands around it. A few sweeps back and forth settle these messages. No message
is ever zero for what can be true, so the truth is never ruled out.
"""

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.beliefs.hands import Hands
from cardgames.old_maid.beliefs.tracks import Layer

SWEEPS = 4  # at most
SETTLED = 0.01  # A sweep that changes no weight by this much is the last.
RECENT = 40  # Draws before these are swept only once, which keeps a long game quick.
DOUBT = 1e-6  # Keeps odds away from zero and from infinity.
FLOOR = 1e-10
NO_FUTURE = np.zeros(1)  # Put last, it is what RULED_OUT points at.


def pass_messages(layers: list[Layer], dealt: Array) -> list[Array]:
    """For each layer, the weight that the past gives each node."""
    steps = range(len(layers) - 1)
    past = [dealt, *(np.ones(len(layer)) for layer in layers[1:])]
    future = [np.ones(len(layer)) for layer in layers]
    for sweep in range(SWEEPS if steps else 0):
        before = past[-1]
        if sweep:
            steps = steps[-RECENT:]
            future[-1] = _scaled(layers[-1], Hands(layers[-1], past[-1]).support())
        ahead: dict[int, tuple[Array, Array]] = {}  # by node: the future after staying, and after moving
        for step in reversed(steps):
            layer, later = layers[step], np.concatenate((future[step + 1], NO_FUTURE))
            by_way = layer.fits * later[layer.leads]
            stay, move = ahead[step] = by_way[0], by_way[1:].sum(axis=0)
            future[step] = _scaled(layer, stay + _pull(layer, past[step], stay, move) * move)
        for step in steps:
            layer, size = layers[step], len(past[step + 1]) + 1
            leaving = layer.fits * past[step]
            leaving[1:] *= _pull(layer, past[step], *ahead[step])
            arriving = np.bincount(layer.leads.ravel() + 1, leaving.ravel(), size)
            past[step + 1] = _scaled(layers[step + 1], arriving[1:])
        if sweep and abs(past[-1] - before).max() < SETTLED:
            break
    return past


def _pull(layer: Layer, past: Array, stay: Array, move: Array) -> Array:
    """For each node: the message to its group."""
    stays, moves = np.bincount(layer.group, past * stay), np.bincount(layer.group, past * move)
    odds = moves / (stays + DOUBT * moves)
    pull: Array = (1 / (odds.sum() - odds + DOUBT))[layer.group]
    return pull


def _scaled(layer: Layer, weights: Array) -> Array:
    scaled: Array = weights / np.bincount(layer.group, weights)[layer.group] + FLOOR
    return scaled
