"""Exact answers for Old Maid, between players who pick any card of a fan as often as any other."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import comb
from typing import Any

import numpy as np

from cardgames.analysis.once import once
from cardgames.analysis.outcomes import Array
from cardgames.engine.known_rules import KnownRules
from cardgames.old_maid.fast.chain import Chain, explore
from cardgames.old_maid.fast.openings import Holders, openings
from cardgames.old_maid.fast.visits import visits_of
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaid, OldMaidState

KNOWS = KnownRules(
    "The exact solver knows",
    OldMaid,
    ("maids", "color_pairs", "reverse", "ranks", "first", "tells", "draw_from"),
)
MOST_POSITIONS = 300_000
# Answers are fractions up to here. Beyond it they would be slow to find and too long to read.
FRACTION_CARDS, FRACTION_POSITIONS = 27, 5_000


def solve(start: OldMaid | OldMaidState) -> dict[str, Any] | None:
    """The fields of a result, or None where there are too many positions to go through."""
    game = start if isinstance(start, OldMaid) else start.game
    KNOWS.check(game)
    plain, out = replace(game, reverse=False, tells=None), tuple[int, ...]()
    if isinstance(start, OldMaid):
        fields = _from_the_deal(plain)
    else:
        out = start.out
        holders = [
            sum(1 << seat for seat, hand in enumerate(start.hands) if not set(hand).isdisjoint(group))
            for group in groups_of(game)
        ]
        fields = _from_a_position(tuple(sorted(filter(None, holders))), start.turn or 0, plain)
    if fields is None:
        return None
    if game.reverse:
        fields = fields | {"loses": fields["wins"], "wins": fields["loses"]}
    if out:
        number = type(fields["mean_draws"])
        fields = fields | {"first_out": tuple(number(seat == out[0]) for seat in range(game.players))}
    return fields


@once
def _from_the_deal(game: OldMaid) -> dict[str, Any] | None:
    if _positions([len(group) for group in groups_of(game)], game.players) > MOST_POSITIONS:
        return None
    return _answers(openings(replace(game, first=0, draw_from="right")), len(game.deck), game.first, game)


@once
def _from_a_position(holders: Holders, turn: int, game: OldMaid) -> dict[str, Any] | None:
    sizes = [seats.bit_count() for seats in holders]
    if _positions(sizes, int(np.bitwise_or.reduce(holders)).bit_count()) > MOST_POSITIONS:
        return None
    return _answers({holders: 1}, sum(sizes), turn, game)


def _positions(sizes: list[int], players: int) -> int:
    """About how many positions can come up, given how many cards of each group are in play."""
    maids, groups = sizes.count(1), len(sizes) - sizes.count(1)
    layouts = sum(
        _multisets(comb(players, 4), fours) * _multisets(comb(players, 2) + 1, groups - fours)
        for fours in range(sizes.count(4) + 1)
    )
    # Until somebody goes out, the turn decides which hands are odd.
    return layouts * _multisets(players, maids) * players * 2 // (1 << players)


def _multisets(kinds: int, things: int) -> int:
    return comb(kinds + things - 1, things) if things else 1


def _answers(deals: Mapping[Holders, int], cards: int, turn: int, game: OldMaid) -> dict[str, Any]:
    chain, players = explore(np.array(list(deals), np.uint8), turn, game), game.players
    fractions = cards <= FRACTION_CARDS and len(chain.cards) <= FRACTION_POSITIONS
    number, kind = (Fraction, object) if fractions else (float, float)
    divide: Any = np.frompyfunc(Fraction, 2, 1) if fractions else np.divide

    counts: Array = np.array(list(deals.values()), kind)
    opening = divide(counts, counts.sum())
    draw = divide(chain.ways.astype(kind), chain.fan[chain.source].astype(kind))
    visits = visits_of(chain, opening, draw)
    maid_draws = visits * divide(chain.maids.astype(kind), chain.fan.astype(kind))
    playing = np.bincount(chain.source, minlength=len(visits)) > 0

    def maid_draw_rates(stages: Array) -> dict[int, Any]:
        at = {int(stage): playing & (stages == stage) for stage in np.unique(stages[playing])[::-1]}
        return {stage: number(maid_draws[there].sum() / visits[there].sum()) for stage, there in at.items()}

    left_holding = [~playing & (chain.seats >> seat & 1 == 1) for seat in range(players)]
    return {
        "loses": tuple(number(visits[ends].sum()) for ends in left_holding),
        "wins": tuple(number(visits[~playing & ~ends].sum()) for ends in left_holding),
        "first_out": tuple(map(number, _first_out(chain, opening, visits[chain.source] * draw, players))),
        "mean_draws": number(visits[playing].sum()),
        "maid_draw_rate": maid_draw_rates(np.bitwise_count(chain.seats)),
        "maid_draw_rate_by_cards": maid_draw_rates(chain.cards),
    }


def _first_out(chain: Chain, opening: Array, draws: Array, players: int) -> list[Any]:
    """At the deal, players go out in seat order. Later, the giver goes out before the drawer."""
    out = chain.seats ^ (2**players - 1)
    at_the_deal = out[chain.start] & -out[chain.start]  # the lowest bit
    emptied, giver = out[chain.target] * (out[chain.source] == 0), 1 << chain.giver[chain.source]
    in_play = np.where(emptied & giver, giver, emptied)
    return [opening[at_the_deal == 1 << n].sum() + draws[in_play == 1 << n].sum() for n in range(players)]
