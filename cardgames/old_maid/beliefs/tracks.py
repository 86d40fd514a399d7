"""Every track that each group of cards can have taken, judged by itself.

Time is cut at each draw of an unseen card. A layer lists the places where each group can be at such a
moment, and where each leads by each way: the first if the card drawn is of another group, and the rest if it
is of this one. Two things tie the groups together, and are left for later: the sizes of the hands, and that
each draw moves just one card.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise, product

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.beliefs.evidence import Evidence, Way
from cardgames.old_maid.beliefs.sightings import NONE, UNSEEN, Outcome, Places, Sighting

Node = tuple[int, Places]  # a group, and where its cards are
Nodes = tuple[Node, ...]
RULED_OUT = -1
NO_WAYS = np.zeros((0, 0))
LEAST_FIT = 1e-50  # A long run of clues must not shrink a fit to zero.


class Contradiction(ValueError):
    """No deal can have led to this view."""


@dataclass(frozen=True)
class Layer:
    group: Array  # by node, in rising order
    holds: Array  # [node, seat]: how many cards of the group that seat has
    sizes: tuple[int, ...]  # of the hands
    # By [way, node], for all layers but the last:
    leads: Array  # a node of the next layer, or RULED_OUT
    fits: Array  # how well that way explains the flinches, and the places that were taken

    def __len__(self) -> int:
        return len(self.group)


def tracks(evidence: Evidence) -> tuple[list[Layer], Array, Nodes]:
    """The layers, the weight that the deal gives each node of the first, and the nodes of the last."""
    first, *later = evidence.stretches
    weights: dict[Node, float] = {}
    for group, places, weight in _dealt(evidence):
        if outcome := _through(first.sightings.get(group, ()), places):
            end, fit = outcome
            weights[group, end] = weight * fit
    nodes, sizes, layers = tuple(weights), first.sizes, []
    for stretch in later:
        seen_next = tuple(stretch.sightings.items())
        layer, nodes = _unseen_draw(nodes, sizes, stretch.ways, seen_next, evidence.maids)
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
    ways: tuple[tuple[Way, ...], tuple[Way, ...]],
    seen_next: tuple[tuple[int, Way], ...],
    maids: int,
) -> tuple[Layer, Nodes]:
    """A layer, and the nodes that it leads to. Remembered, since each view retraces the one before."""
    of_a_rank, of_the_maids = ways
    shape = len(of_the_maids), len(nodes)
    leads, fits = np.full(shape, RULED_OUT), np.zeros(shape)
    following, sightings = dict[Node, int](), dict(seen_next)
    for node, (group, places) in enumerate(nodes):
        for way, draw in enumerate(of_the_maids if group == maids else of_a_rank):
            if outcome := _through(draw + sightings.get(group, ()), places):
                end, fits[way, node] = outcome
                leads[way, node] = following.setdefault((group, end), len(following))
    return _layer(nodes, sizes, leads, fits), tuple(following)


def _layer(nodes: Nodes, sizes: tuple[int, ...], leads: Array = NO_WAYS, fits: Array = NO_WAYS) -> Layer:
    group = np.array([group for group, _ in nodes], int)
    holds = np.array([len(held) for _, places in nodes for held in places], np.int8)
    return Layer(group, holds.reshape(len(nodes), len(sizes)), sizes, leads, fits)


def _dealt(evidence: Evidence) -> Iterator[tuple[int, Places, float]]:
    """All deals are equally likely. But a seat with three sevens lays a given pair one time in three."""
    seats, (*ranks, maids) = range(evidence.game.players), evidence.groups
    for group, cards in enumerate(ranks):
        laid_by = [seat for paired, seat in evidence.dealt_pairs if paired == group]
        for holders in combinations(seats, sum(map(evidence.in_play_at_first, cards))):
            places = tuple(UNSEEN if seat in holders else NONE for seat in seats)
            yield group, places, 1 / 3 if any(seat in holders for seat in laid_by) else 1
    for holders in product(seats, repeat=len(maids)):
        hands = [NONE for _ in seats]
        for maid, seat in zip(maids, holders, strict=True):
            hands[seat] |= {maid}
        yield evidence.maids, tuple(hands), 1


def _through(sightings: Iterable[Sighting], places: Places) -> Outcome:
    fit = 1.0
    for sighting in sightings:
        if not (outcome := sighting.applied_to(places)):
            return None
        places, more = outcome
        fit *= more
    return places, max(fit, LEAST_FIT)


def _without_dead_ends(layers: list[Layer]) -> tuple[list[Layer], Array]:
    """Hindsight: keep only the nodes from which some track gets past all that was seen later.

    Also tells which nodes of the first layer those are.
    """
    kept, alive = [layers[-1]], np.arange(len(layers[-1]))
    for layer, following in reversed(list(pairwise(layers))):
        renumbered = np.full(len(following) + 1, RULED_OUT)
        renumbered[alive] = np.arange(len(alive))
        leads = renumbered[layer.leads]
        (alive,) = (leads.max(axis=0) != RULED_OUT).nonzero()
        leads, fits = leads.take(alive, axis=1), layer.fits.take(alive, axis=1)
        kept.append(Layer(layer.group[alive], layer.holds[alive], layer.sizes, leads, fits))
    return kept[::-1], alive
