"""How many pairs a hand is dealt, as exact fractions."""

from collections import Counter
from fractions import Fraction
from math import comb

from cardgames.analysis.closed_forms import shares
from cardgames.engine import checks
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.words import quoted
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaid

USUAL_GAME = OldMaid()
KNOWS = KnownRules(
    "This count knows", OldMaid, ("maids", "color_pairs", "reverse", "ranks", "first", "tells", "draw_from")
)


def pairs_dealt(cards: int, game: OldMaid = USUAL_GAME) -> dict[int, Fraction]:
    """How many pairs there are in a hand of so many cards from an Old Maid deck."""
    if not isinstance(game, OldMaid):
        raise ValueError(f"Pairs are dealt in a game such as OldMaid(ranks=2), not {quoted(game)}.")
    KNOWS.check(game)
    cards = checks.whole("cards", cards, 0, len(game.deck))
    hands = Counter({(0, 0): 1})  # by their cards and their pairs, from the groups so far
    for group in groups_of(game):
        so_far, hands = hands, Counter()
        for (size, pairs), ways in so_far.items():
            for more in range(min(len(group), cards - size) + 1):
                hands[size + more, pairs + more // 2] += ways * comb(len(group), more)
    return shares({pairs: ways for (size, pairs), ways in hands.items() if size == cards})


def cards_left(cards: int, game: OldMaid = USUAL_GAME) -> dict[int, Fraction]:
    """How many cards such a hand keeps, once its pairs are laid."""
    return dict(sorted((cards - 2 * pairs, chance) for pairs, chance in pairs_dealt(cards, game).items()))
