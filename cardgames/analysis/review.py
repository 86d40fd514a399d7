"""Going through a finished game: what did each choice cost, and what was luck?"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.findings import Choice, Review
from cardgames.analysis.simulate import simulate
from cardgames.engine import checks
from cardgames.engine.bot import Bot, Option
from cardgames.engine.game import Game, Record, State, View
from cardgames.engine.moves import Move
from cardgames.engine.playing import Players, company_of
from cardgames.engine.words import quoted

MOST_MOVES = 1_000
# Each chance needs beliefs of its own. Every choice gets one, and the moves between share what is left.
MOST_CHANCES, MOST_AT_A_LARGE_TABLE = 150, 80
AT_ONCE = 50  # views whose games are played in one batch
NO_COST = Estimate(0, 0, 0)


def review(record: Record, seat: int, bots: Players = None) -> Review:
    """Judge each choice of a seat by what that seat knew when it chose, and call the rest luck.

    `bots` says who sat where, as for `beliefs`.
    """
    seat = _checked(record, seat)
    if bots is not None:
        record = record.states[-1].in_company(company_of(record.game, bots, seat)).record
    states, moves = record.states, record.moves
    # A seat may have to choose in a moment that it does not know of, such as after a fan was arranged.
    seen = (step for step, state in enumerate(states) if state.turn == seat or not state.is_secret_from(seat))
    views = {step: states[step].view(seat) for step in seen}
    choosing = [step for step in views if len(views[step].moves()) > 1 and not states[step + 1].was_arranged]
    most = MOST_CHANCES if record.game.players < 6 else MOST_AT_A_LARGE_TABLE
    room = max(most - len(choosing), 1)
    between = list(views)[:: len(views) // room + 1]
    rate = record.game.part("rate")
    ratings = dict(zip(choosing, rate([views[step] for step in choosing]), strict=True)) if rate else {}
    won = seat in record.states[-1].winners
    chances = {step: _ordinary_chance(views[step], ratings[step]) for step in ratings}
    chances |= {len(moves): Estimate(won, won, won)}
    chances = _with_chances(chances, views, [*between, *choosing])
    choices = tuple(
        _choice(step, moves[step], views[step], ratings.get(step), chances[step], chances[following])
        for step, following in pairwise([*choosing, len(moves)])
    )
    expected = _before_the_deal(record.states[0], seat)
    expected = chances[between[0]] if expected is None else expected
    whole = Review(record, seat, expected, chances, choices, _ordinary(record.game).name)
    while skipped := _skipped_before(whole, views):  # The turning point must be one move, not a stretch.
        whole = replace(whole, chances=_with_chances(whole.chances, views, skipped))
    return whole.numbered([state.view(seat).step for state in record.states])


def _checked(record: Record, seat: int) -> int:
    if not isinstance(record, Record):
        raise ValueError(f"review needs a record, from cg.play(game) or state.record, not {quoted(record)}.")
    if not record.game.part("prospects"):
        raise ValueError(f"{record.game.title} has no review.")
    if not record.states[-1].over:
        raise ValueError("This game is not over yet. A review needs a finished game.")
    if len(record.moves) > MOST_MOVES:
        raise ValueError(f"This game has {len(record.moves):,} moves: a review takes up to {MOST_MOVES:,}.")
    return checks.whole("seat", seat, 0, record.game.players - 1)


def _skipped_before(whole: Review, steps: Iterable[int]) -> list[int]:
    """The steps without a chance of their own that lead up to the turning point."""
    turn = whole.turning_point or 0
    since = max((step for step in whole.chances if step < turn), default=turn)
    return [step for step in steps if since < step < turn]


def _with_chances(
    known: dict[int, Estimate], views: dict[int, View], steps: list[int]
) -> dict[int, Estimate]:
    """Equal views get one estimate, so a move that the seat did not see changes nothing."""
    wanted = list(dict.fromkeys(views[step] for step in steps if step not in known))
    found: dict[View, Estimate] = {}
    for first in range(0, len(wanted), AT_ONCE):
        some = wanted[first : first + AT_ONCE]
        found |= zip(some, some[0].game.part("prospects")(some), strict=True)
    return {step: known[step] if step in known else found[views[step]] for step in sorted({*known, *steps})}


def _ordinary(game: Game) -> Bot:
    """The player whom chances assume, and with whom a seat's skill is compared."""
    kind = game.part("ordinary")
    return kind() if kind else game.bot("random")


def _ordinary_chance(view: View, ratings: Any) -> Estimate:
    """The chance to win before a choice, from the deals that rate the moves, so that their luck cancels."""
    picks = [(ratings.wins(move), weight) for move, weight in _ordinary(view.game).weights(view).items()]
    value, low, high = zip(
        *((wins * share, wins.low * share, wins.high * share) for wins, share in picks), strict=True
    )
    return Estimate(min(sum(value), 1), sum(low), min(sum(high), 1))


def _choice(step: int, move: Move, view: View, ratings: Any, before: Estimate, later: Estimate) -> Choice:
    if ratings is None:  # A game that rates no moves has only equal ones.
        equals = tuple(Option(other, 1 / len(view.moves()), before) for other in view.moves())
        return Choice(step, move, move, equals, NO_COST, 0.0, later - before)
    wins, cost = ratings.wins(move), ratings.cost(move)
    options = ratings.options + (() if move in ratings.moves else (Option(move, 0.0, wins),))
    return Choice(
        step, move, ratings.best, options, cost if cost > 0 else NO_COST, wins - before, later - wins
    )


def _before_the_deal(start: State, seat: int) -> Estimate | None:
    """The seat's chance among ordinary players, or None for a position that was not dealt."""
    game = start.game
    if start != game.deal(start.seed):
        return None
    bots = [_ordinary(game)] * game.players
    if start.company and not game.part("rate"):  # Where no move is rated, known bots keep their habits.
        bots = [known or other for known, other in zip(start.company, bots, strict=True)]
    chance: Estimate = simulate(game, 20_000, seed=0, bots=bots, progress=False).wins[seat]
    return chance
