"""The baseline bots at many tables at once, for `simulate` and for the expert's search."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from cardgames.analysis.outcomes import Outcomes
from cardgames.engine.bot import Bot
from cardgames.engine.cards import Suit
from cardgames.engine.moves import KEEP, Move
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.jacks_twos_eights.beliefs import weighed
from cardgames.jacks_twos_eights.bots import RandomLayer, Saver
from cardgames.jacks_twos_eights.fast import habits
from cardgames.jacks_twos_eights.fast.bits import ALL, BIT, Numbers, Sets, any_one, bits, shuffle
from cardgames.jacks_twos_eights.fast.effects import KNOWS, PLAINLY, showing
from cardgames.jacks_twos_eights.fast.tables import NOBODY, Tables
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState, JacksTwosEightsView

ORDINARY = Saver()  # who plays on, when a move is judged
FEWEST_LAYOUTS = 300


def play_batch(
    start: JacksTwosEights | JacksTwosEightsState | JacksTwosEightsView,
    bots: Sequence[Bot],
    games: int,
    rng: np.random.Generator,
) -> Outcomes | None:
    """The outcomes of so many games, or None for other rules or bots."""
    game = start if isinstance(start, JacksTwosEights) else start.game
    if not KNOWS.cover(game) or not all(map(habits.are_known, bots)):
        return None
    if not games:
        return {}
    if isinstance(start, JacksTwosEightsView):
        tables = imagined(start, games, rng)
    elif isinstance(start, JacksTwosEightsState):
        tables = Tables.of([start], rng).chosen(np.zeros(games, np.intp))
    else:
        tables = Tables.dealt(game, games, rng)
    sizes = np.bitwise_count(tables.hands).T
    play_out(tables, cast(Sequence[RandomLayer], bots))
    wins, finished = tables.winner[:, None] == np.arange(game.players), tables.winner != NOBODY
    return {
        "finished": finished,
        "loses": ~wins & finished[:, None],
        "wins": wins,
        "start_hand": sizes,
        "cards_laid": tables.laid,
        "points_left": tables.effects.points_of(np.bitwise_or.reduce(tables.hands)),
    }


def imagined(view: JacksTwosEightsView, deals: int, rng: np.random.Generator) -> Tables:
    """A table for each of so many deals that a seat imagines. Each call weighs fresh layouts."""
    believed = weighed(view, max(deals, FEWEST_LAYOUTS), rng)
    tables = Tables.of([believed.known], rng).chosen(np.zeros(deals, np.intp))
    tables.hands, tables.drawn = believed.deals(deals, rng)
    tables.stock = shuffle(ALL ^ np.uint64(bits(view.pile)) ^ np.bitwise_or.reduce(tables.hands), rng)
    return tables


def play_out(tables: Tables, bots: Sequence[RandomLayer] = (), most_moves: int = MOVE_LIMIT) -> None:
    """Go round the seats. Each takes its turn at all the tables that wait for it."""
    bots = bots or [ORDINARY] * tables.game.players
    for seat, bot in enumerate(bots) if tables.drawn.any() else ():
        at = ((tables.turn == seat) & (tables.drawn != 0)).nonzero()[0]
        _lay_one(tables, seat, at, tables.drawn[at], bot)
        tables.drawn[at] = 0
    fines_are_due = tables.forgot.any()  # These bots never forget, but someone before them may have.
    lap = list(enumerate(bots))
    if tables.effects.can_reverse:  # There and back, for the tables that play the other way round.
        lap += lap[-2:0:-1]
    for _ in range(most_moves // len(bots)):
        for seat, bot in lap:
            if (at := (tables.turn == seat).nonzero()[0]).size:
                if fines_are_due:
                    tables.fine(seat, at)
                take_turn(tables, seat, at, bot)
        if tables.turn.max() == NOBODY:
            return


def make_move(tables: Tables, seat: int, at: Numbers, move: Move) -> None:
    """The same legal move at each of these tables. A drawn card that fits is then laid, as `saver` would."""
    tables.drawn[at] = 0
    if move.cards:
        top = move.cards[-1]
        cards = np.full(len(at), bits(move.cards), np.uint64)
        shown = np.full(len(at), showing(top, move.suit or top.suit))
        extra = tables.game.cost_of(move.cards) - tables.game.cost_of((top,))
        tables.forgot[seat][at] = (np.bitwise_count(tables.hands[seat][at] ^ cards) == 1) & (not move.call)
        tables.lay(seat, at, cards, np.full(len(at), top.order), shown, extra)
    elif move == KEEP:
        tables.turn[at] = tables.seat_after(seat, at)
    elif tables.penalty[at].any():
        tables.pick_up(seat, at)
    else:
        drawn = tables.draw(seat, at)
        _lay_one(tables, seat, at[drawn != 0], drawn[drawn != 0], ORDINARY)


def take_turn(tables: Tables, seat: int, at: Numbers, bot: RandomLayer) -> None:
    """Lay whenever possible, a card just drawn included."""
    playable = tables.hands[seat][at] & tables.allowed[at]
    if (stuck := (playable == 0).nonzero()[0]).size:
        attacked = tables.penalty[at[stuck]] > 0
        if attacked.any():
            tables.pick_up(seat, at[stuck.compress(attacked)])
            stuck = stuck.compress(~attacked)
        playable[stuck] = tables.draw(seat, at[stuck])
        laying = (playable != 0).nonzero()[0]
        at, playable = at[laying], playable[laying]
    if at.size:
        _lay_one(tables, seat, at, playable, bot)


def _lay_one(tables: Tables, seat: int, at: Numbers, playable: Sets, bot: RandomLayer) -> None:
    top = any_one(habits.picked_among(bot, playable), tables.rng)
    shown = PLAINLY[top]
    if (naming := tables.effects.names_suit[top].nonzero()[0]).size:
        suits = habits.named(bot, tables.hands[seat][at[naming]], tables.rng)
        shown[naming] = top[naming] * len(Suit) + suits
    tables.lay(seat, at, BIT[top], top, shown)
