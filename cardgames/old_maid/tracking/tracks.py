"""Every track that each group of cards can have taken, judged by itself.

Time is cut at each draw of an unseen card. A layer lists the places where each group can be at such a
moment, and where each leads: if the card drawn is of another group (`stay`), and if it is of this one
(`move`). Two things tie the groups together, and are left for later: the sizes of the hands, and that
each draw moves just one card.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgames.old_maid.tracking.evidence import NONE, UNSEEN, Draw, Evidence, Places, Stretch

Array = NDArray[Any]
Node = tuple[int, Places]  # a group, and where its cards are
RULED_OUT = -1


class Contradiction(ValueError):
    """No deal can have led to this view."""


@dataclass
class Layer:
    nodes: list[Node]  # in the order of their groups
    sizes: tuple[int, ...]  # of the hands
    # For all layers but the last. The first two give a node of the next layer, or RULED_OUT.
    stay: Array
    move: Array
    faces: Array  # by group: how well a card of that group explains the flinches

    @cached_property
    def group(self) -> Array:
        return np.array([group for group, _ in self.nodes])

    @cached_property
    def holds(self) -> Array:
        """[node, seat]: 1 if that seat has a card of the group."""
        return np.array([[held != NONE for held in places] for _, places in self.nodes], np.int8)


def tracks(evidence: Evidence) -> tuple[list[Layer], Array]:
    """The layers, and for each node of the first, the weight that the deal gives it."""
    first, *later = evidence.stretches
    weights = {end: weight for node, weight in _dealt(evidence).items() if (end := _through(first, node))}
    nodes, sizes, layers = list(weights), first.sizes, []
    for stretch in later:
        assert stretch.opened_by
        faces = _faces(evidence, stretch.opened_by)
        giver, drawer = stretch.opened_by.took.giver, stretch.opened_by.took.seat
        stay, move, following = list[int](), list[int](), dict[Node, int]()
        for node in nodes:
            moved = _passed(node, giver, drawer) if faces[node[0]] else None
            ends = _through(stretch, node), moved and _through(stretch, moved)
            for leads_to, end in zip((stay, move), ends, strict=True):
                leads_to.append(following.setdefault(end, len(following)) if end else RULED_OUT)
        layers.append(Layer(nodes, sizes, np.array(stay, int), np.array(move, int), np.array(faces)))
        nodes, sizes = list(following), stretch.sizes
    layers.append(Layer(nodes, sizes, *np.zeros((3, 0))))
    _drop_dead_ends(layers)
    if len({group for group, _ in layers[0].nodes}) < len(evidence.groups):
        raise Contradiction
    return layers, np.array([weights[node] for node in layers[0].nodes])


def _dealt(evidence: Evidence) -> dict[Node, float]:
    """All deals are equally likely. But a seat with three sevens lays a given pair one time in three."""
    seats, weights = range(evidence.game.players), {}
    for group, cards in enumerate(evidence.groups):
        laid_by = [seat for paired, seat in evidence.dealt_pairs if paired == group]
        for holders in combinations(seats, sum(map(evidence.in_play_at_first, cards))):
            places = tuple(UNSEEN if seat in holders else NONE for seat in seats)
            weights[group, places] = 1 / 3 if any(seat in holders for seat in laid_by) else 1.0
    return weights


def _faces(evidence: Evidence, draw: Draw) -> list[float]:
    chances = draw.chances_of_faces(evidence.game.tells)
    at_a_maid, at_another = (chance / (max(chances) or 1) for chance in chances)
    return [at_a_maid if len(cards) == 1 else at_another for cards in evidence.groups]


def _passed(node: Node, giver: int, drawer: int) -> Node | None:
    """The giver must have a card of the group, and the drawer none, or they would have paired."""
    group, places = node
    if places[giver] == NONE or places[drawer] != NONE:
        return None
    passed = list(places)
    passed[giver], passed[drawer] = NONE, places[giver]
    return group, tuple(passed)


def _through(stretch: Stretch, node: Node) -> Node | None:
    group, places = node
    for sighting in stretch.sightings.get(group, ()):
        if not (after := sighting.applied_to(places)):
            return None
        places = after
    return group, places


def _drop_dead_ends(layers: list[Layer]) -> None:
    """Hindsight: keep only the nodes from which some track gets past all that was seen later."""
    renumbered = np.array([*range(len(layers[-1].nodes)), RULED_OUT])
    for layer in reversed(layers[:-1]):
        stay, move = renumbered[layer.stay], renumbered[layer.move]
        alive = np.flatnonzero((stay != RULED_OUT) | (move != RULED_OUT))
        renumbered = np.full(len(layer.nodes) + 1, RULED_OUT)
        renumbered[alive] = range(len(alive))
        layer.nodes, layer.stay, layer.move = [layer.nodes[n] for n in alive], stay[alive], move[alive]
