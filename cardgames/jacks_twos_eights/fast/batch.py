"""The baseline bots at many tables at once: `bots.py` again, for `simulate` and for the expert's search."""

from collections.abc import Sequence

import numpy as np

from cardgames.analysis.outcomes import Outcomes
from cardgames.engine.bot import Bot
from cardgames.engine.cards import DECK, RANKS
from cardgames.engine.moves import KEEP, Move
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.jacks_twos_eights.bots import Hoarder, RandomLayer, Saver
from cardgames.jacks_twos_eights.fast.bits import BIT, JACKS, SUITS, Numbers, Sets, any_one, bits, of_kind
from cardgames.jacks_twos_eights.fast.tables import KNOWS, NOBODY, Tables, as_if
from cardgames.jacks_twos_eights.laying import JACK
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState
from cardgames.jacks_twos_eights.usual import points

IS_JACK = np.array([card.rank is JACK for card in DECK])
FIRST_JACK = of_kind(JACK)[0].order
POINTS = {np.uint64(bits(of_kind(rank))): np.int16(points(of_kind(rank)[0])) for rank in RANKS}


def play_batch(
    start: JacksTwosEights | Sequence[JacksTwosEightsState],
    bots: Sequence[Bot],
    games: int,
    rng: np.random.Generator,
) -> Outcomes | None:
    """Play so many games from fresh deals, or from the given states in turn. None for other rules or bots."""
    game = start[0].game if isinstance(start, Sequence) else start
    styles = [type(bot) for bot in bots]
    if not KNOWS.cover(game) or not set(styles) <= {RandomLayer, Hoarder, Saver}:
        return None
    if not games:
        return {}
    if isinstance(start, Sequence):
        tables = Tables.of(start, rng).chosen(np.arange(games) % len(start))
    else:
        tables = Tables.dealt(game, games, rng)
    sizes = np.bitwise_count(tables.hands).T
    play_out(tables, styles)
    wins, finished = tables.winner[:, None] == np.arange(game.players), tables.winner != NOBODY
    left = np.bitwise_or.reduce(tables.hands)
    return {
        "finished": finished,
        "loses": ~wins & finished[:, None],
        "wins": wins,
        "start_hand": sizes,
        "cards_laid": tables.laid,
        "points_left": np.sum([np.bitwise_count(left & rank) * each for rank, each in POINTS.items()], 0),
    }


def play_out(tables: Tables, styles: Sequence[type[Bot]]) -> None:
    """Go round the seats. Each takes its turn at all the tables that wait for it."""
    for seat, style in enumerate(styles) if tables.drawn.any() else ():
        at = ((tables.turn == seat) & (tables.drawn != 0)).nonzero()[0]
        _lay_one(tables, seat, at, tables.drawn[at], style)
        tables.drawn[at] = 0
    fines_are_due = tables.forgot.any()  # These bots never forget, but someone before them may have.
    lap = list(enumerate(styles))
    if tables.game.reverse_on:  # There and back, for the tables that play the other way round.
        lap += lap[-2:0:-1]
    for _ in range(MOVE_LIMIT // len(styles)):
        for seat, style in lap:
            if (at := (tables.turn == seat).nonzero()[0]).size:
                if fines_are_due:
                    tables.fine(seat, at)
                take_turn(tables, seat, at, style)
        if tables.turn.max() == NOBODY:
            return


def make_move(tables: Tables, seat: int, at: Numbers, move: Move) -> None:
    """The same legal move at each of these tables. A drawn card that fits is then laid, as `saver` would."""
    tables.drawn[at] = 0
    if move.cards:
        top = move.cards[-1]
        cards = np.full(len(at), bits(move.cards), np.uint64)
        counts_as = as_if(top.order, move.suit or top.suit)
        tables.forgot[seat][at] = (np.bitwise_count(tables.hands[seat][at] ^ cards) == 1) & (not move.call)
        tables.lay(seat, at, cards, np.full(len(at), top.order), np.full(len(at), counts_as))
    elif move == KEEP:
        tables.turn[at] = tables.seat_after(seat, at)
    elif tables.penalty[at].any():
        tables.pick_up(seat, at)
    else:
        drawn = tables.draw(seat, at)
        _lay_one(tables, seat, at[drawn != 0], drawn[drawn != 0], Saver)


def take_turn(tables: Tables, seat: int, at: Numbers, style: type[Bot]) -> None:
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
        _lay_one(tables, seat, at, playable, style)


def _lay_one(tables: Tables, seat: int, at: Numbers, playable: Sets, style: type[Bot]) -> None:
    if style is not RandomLayer:
        others = playable & ~JACKS
        playable = others | playable * (others == 0)
    top = any_one(playable, tables.rng)
    counts_as = top.copy()
    if (jacks := IS_JACK[top].nonzero()[0]).size:
        liking = tables.rng.random((len(SUITS), len(jacks)))  # Below 1, so it only breaks ties.
        if style is Saver:
            liking += np.bitwise_count(tables.hands[seat][at[jacks]] & SUITS[:, None])
        counts_as[jacks] = FIRST_JACK + liking.argmax(0)
    tables.lay(seat, at, BIT[top], top, counts_as)
