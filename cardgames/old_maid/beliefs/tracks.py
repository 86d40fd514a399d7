"""Every track that each group of cards can have taken, judged by itself.

Time is cut at each draw of an unseen card. A layer lists the places where each group can be at such a
moment, and where each leads: if the card drawn is of another group (`stay`), and if it is of this one
(`move`). Two things tie the groups together, and are left for later: the sizes of the hands, and that
each draw moves just one card.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.beliefs.evidence import NONE, UNSEEN, Draw, Evidence, Places, Sighting

Node = tuple[int, Places]  # a group, and where its cards are
Nodes = tuple[Node, ...]
RULED_OUT = -1


class Contradiction(ValueError):
    """No deal can have led to this view."""


@dataclass(frozen=True)
class Layer:
    group: Array  # by node, in rising order
    holds: Array  # [node, seat]: 1 if that seat has a card of the group
    sizes: tuple[int, ...]  # of the hands
    # For all layers but the last. The first two give a node of the next layer, or RULED_OUT.
    stay: Array
    move: Array
    faces: Array  # by group: how well a card of that group explains the flinches

    def __len__(self) -> int:
        return len(self.group)


def tracks(evidence: Evidence) -> tuple[list[Layer], Array, Nodes]:
    """The layers, the weight that the deal gives each node of the first, and the nodes of the last."""
    first, *later = evidence.stretches
    weights = {
        end: weight for node, weight in _dealt(evidence).items() if (end := _through(first.sightings, node))
    }
    nodes, sizes, layers = tuple(weights), first.sizes, []
    for stretch in later:
        assert stretch.opened_by
        took, faces = stretch.opened_by.took, _faces(evidence, stretch.opened_by)
        seen = tuple(stretch.sightings.items())
        layer, nodes = _unseen_draw(nodes, sizes, took.giver, took.seat, faces, seen)
        layers.append(layer)
        sizes = stretch.sizes
    layers, possible = _without_dead_ends([*layers, _layer(nodes, sizes)])
    if len(set(layers[0].group.tolist())) < len(evidence.groups):
        raise Contradiction
    return layers, np.array([*weights.values()])[possible], nodes


@lru_cache(maxsize=2048)
def _unseen_draw(
    nodes: Nodes,
    sizes: tuple[int, ...],
    giver: int,
    drawer: int,
    faces: tuple[float, ...],
    seen_next: tuple[tuple[int, tuple[Sighting, ...]], ...],
) -> tuple[Layer, Nodes]:
    """A layer, and the nodes that it leads to. Remembered, since each view retraces the one before."""
    stay, move, following, sightings = list[int](), list[int](), dict[Node, int](), dict(seen_next)
    for node in nodes:
        moved = _passed(node, giver, drawer) if faces[node[0]] else None
        ends = _through(sightings, node), moved and _through(sightings, moved)
        for leads_to, end in zip((stay, move), ends, strict=True):
            leads_to.append(following.setdefault(end, len(following)) if end else RULED_OUT)
    return _layer(nodes, sizes, stay, move, faces), tuple(following)


def _layer(
    nodes: Nodes,
    sizes: tuple[int, ...],
    stay: Sequence[int] = (),
    move: Sequence[int] = (),
    faces: Sequence[float] = (),
) -> Layer:
    group = np.array([group for group, _ in nodes], int)
    holds = np.array([held != NONE for _, places in nodes for held in places], np.int8)
    holds = holds.reshape(len(nodes), len(sizes))
    return Layer(group, holds, sizes, np.array(stay, int), np.array(move, int), np.array(faces))


def _dealt(evidence: Evidence) -> dict[Node, float]:
    """All deals are equally likely. But a seat with three sevens lays a given pair one time in three."""
    seats, weights = range(evidence.game.players), {}
    for group, cards in enumerate(evidence.groups):
        laid_by = [seat for paired, seat in evidence.dealt_pairs if paired == group]
        for holders in combinations(seats, sum(map(evidence.in_play_at_first, cards))):
            places = tuple(UNSEEN if seat in holders else NONE for seat in seats)
            weights[group, places] = 1 / 3 if any(seat in holders for seat in laid_by) else 1.0
    return weights


def _faces(evidence: Evidence, draw: Draw) -> tuple[float, ...]:
    chances = draw.chances_of_faces(evidence.game.tells)
    at_a_maid, at_another = (chance / (max(chances) or 1) for chance in chances)
    return tuple([at_a_maid if len(cards) == 1 else at_another for cards in evidence.groups])


def _passed(node: Node, giver: int, drawer: int) -> Node | None:
    """The giver must have a card of the group, and the drawer none, or they would have paired."""
    group, places = node
    if places[giver] == NONE or places[drawer] != NONE:
        return None
    passed = list(places)
    passed[giver], passed[drawer] = NONE, places[giver]
    return group, tuple(passed)


def _through(sightings: Mapping[int, Sequence[Sighting]], node: Node) -> Node | None:
    group, places = node
    for sighting in sightings.get(group, ()):
        if not (after := sighting.applied_to(places)):
            return None
        node = group, (places := after)
    return node


def _without_dead_ends(layers: list[Layer]) -> tuple[list[Layer], Array]:
    """Hindsight: keep only the nodes from which some track gets past all that was seen later.

    Also tells which nodes of the first layer those are.
    """
    kept, alive = [layers[-1]], np.arange(len(layers[-1]))
    for layer, following in reversed(list(pairwise(layers))):
        renumbered = np.full(len(following) + 1, RULED_OUT)
        renumbered[alive] = np.arange(len(alive))
        stay, move = renumbered[layer.stay], renumbered[layer.move]
        (alive,) = (np.maximum(stay, move) != RULED_OUT).nonzero()
        kept.append(
            Layer(layer.group[alive], layer.holds[alive], layer.sizes, stay[alive], move[alive], layer.faces)
        )
    return kept[::-1], alive
