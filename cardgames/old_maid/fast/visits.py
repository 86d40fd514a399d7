"""How often a game comes by each position, on average. Every exact answer is a sum over these visits.

visits of a position = the chance to start there + the sum of (visits of another × the chance of that draw)

Pairs never come back, so the equations are solved in layers, from the most cards to the fewest.
"""

from fractions import Fraction

import numpy as np

from cardgames.analysis.outcomes import Array
from cardgames.old_maid.fast.chain import Chain

NEGLIGIBLE = 1e-16  # A float cannot tell 1 from 1 plus this.


def visits_of(chain: Chain, opening_chances: Array, draw_chances: Array) -> Array:
    """Fractions in, fractions out; floats in, floats out."""
    settle = _by_elimination if opening_chances.dtype == object else _by_repeating
    visits = np.zeros(len(chain.cards), opening_chances.dtype)
    np.add.at(visits, chain.start, opening_chances)
    before, after = chain.cards[chain.source], chain.cards[chain.target]
    for cards in np.unique(before)[::-1]:
        layer = chain.cards == cards
        place = np.cumsum(layer) - 1
        within = np.flatnonzero((before == cards) & (after == cards))
        source, target = place[chain.source[within]], place[chain.target[within]]
        visits[layer] = settle(visits[layer], source, target, draw_chances[within])
        pairing = np.flatnonzero((before == cards) & (after < cards))
        np.add.at(visits, chain.target[pairing], visits[chain.source[pairing]] * draw_chances[pairing])
    return visits


def _by_repeating(arriving: Array, source: Array, target: Array, chances: Array) -> Array:
    """Add up the games that have made no pair after one draw, two draws, and so on, until none is left."""
    visits = arriving.copy()
    while arriving.sum() > NEGLIGIBLE * visits.sum():
        arriving = np.bincount(target, arriving[source] * chances, len(visits))
        visits += arriving
    return visits


def _by_elimination(arriving: Array, source: Array, target: Array, chances: Array) -> Array:
    """Solve for one position after another, put each into the equations still open, and then work back."""
    equations: list[dict[int, Fraction]] = [{} for _ in arriving]
    for one, other, chance in zip(source.tolist(), target.tolist(), chances, strict=True):
        equations[other][one] = equations[other].get(one, 0) + chance
    visits = arriving.copy()
    for position, terms in enumerate(equations):
        while (earlier := min(terms, default=position)) < position:
            share = terms.pop(earlier)
            visits[position] += share * visits[earlier]
            for other, chance in equations[earlier].items():
                terms[other] = terms.get(other, 0) + share * chance
        never_back = Fraction(1) - terms.pop(position, 0)
        visits[position] /= never_back
        equations[position] = {other: chance / never_back for other, chance in terms.items()}
    for position in reversed(range(len(visits))):
        visits[position] += sum(chance * visits[other] for other, chance in equations[position].items())
    return visits
