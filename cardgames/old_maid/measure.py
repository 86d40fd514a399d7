"""What `simulate` counts in a game of Old Maid."""

from typing import Any

from cardgames.analysis.outcomes import Stages
from cardgames.engine.words import LETTERS
from cardgames.old_maid.rules import OldMaidState

STAGES = {  # The CSV's columns have the names that a class's tally has.
    "maid_draw_rate": Stages("maid_{}", "draws_{}", "Players left"),
    "maid_draw_rate_by_cards": Stages("cards_{}_maid", "cards_{}_draws"),  # too many to print
}


def measure(start: OldMaidState, end: OldMaidState) -> dict[str, Any]:
    """One row of outcomes, for the draws from `start` to `end`. Stages are counted before each draw."""
    game = start.game
    by_players = [[0] * (game.players + 1) for _ in ("maid draws", "all draws")]
    by_cards = [[0] * (len(game.deck) + 1) for _ in ("maid draws", "all draws")]
    state = end
    while state is not start:
        move, before = state.last_move, state.previous
        assert move and before and before.giver is not None
        if move.number:
            maid = before.hands[before.giver][move.number - 1] in game.maid_cards
            players_left, cards_left = game.players - len(before.out), sum(map(len, before.hands))
            for (maids, draws), stage in (by_players, players_left), (by_cards, cards_left):
                maids[stage] += maid
                draws[stage] += 1
        state = before
    return {
        "start_maid": [not set(hand).isdisjoint(game.maid_cards) for hand in start.hands],
        "first_out": [end.out[:1] == (seat,) for seat in range(game.players)],
        "draws": end.draws - start.draws,
        "maid_draw_rate": by_players,
        "maid_draw_rate_by_cards": by_cards,
    }


def measure_move(before: OldMaidState, after: OldMaidState) -> dict[str, Any]:
    """This game's columns in the CSV of moves. A yes is 1, so that a spreadsheet can average it."""
    assert before.giver is not None and after.last_move and after.last_move.number
    card = before.hands[before.giver][after.last_move.number - 1]
    return {
        "players_left": before.game.players - len(before.out),
        "giver": LETTERS[before.giver],
        "fan_size": len(before.hands[before.giver]),
        "card": card,
        "took_maid": int(card in before.game.maid_cards),
        "made_pair": len(after.pairs) - len(before.pairs),
    }
