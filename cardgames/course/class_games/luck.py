"""Could a class's games be just luck? A test for the seats, and one for the rising odds."""

from collections.abc import Sequence

import numpy as np

from cardgames.analysis.once import once
from cardgames.analysis.simulate import simulate
from cardgames.analysis.simulation import Simulation
from cardgames.classroom.games import Played, losses, stages
from cardgames.classroom.surprise import CLASSES, RARE, Numbers, Verdict, enough_games
from cardgames.engine.rounding import percent
from cardgames.engine.words import LETTERS, count, listing
from cardgames.old_maid import OldMaid


def seats_test(games: Sequence[Played], players: int) -> Verdict | None:
    """The measure is the most losses of any seat, since nobody picked a seat beforehand."""
    if not games:
        return None
    by_seat = losses(games, players)
    most = max(by_seat)
    worst = listing(LETTERS[seat] for seat, lost in enumerate(by_seat) if lost == most)
    return Verdict(
        len(games),
        most,
        _most_losses(len(games), np.full(players, 1 / players)),
        "losses of the unluckiest seat",
        f"{worst} lost most often: {most:,} of {count(len(games), 'game')}.",
        f"Suppose that the seats are fair. We simulated {CLASSES:,} such classes, "
        "and took each one's unluckiest seat.",
        games_to_tell_seats(players),
    )


@once
def games_to_tell_seats(players: int) -> int | None:
    chances = np.array(_many_games(players).loses, float)

    def power(games: int) -> float:
        fair = np.sort(_most_losses(games, np.full(players, 1 / players)))
        as_far = CLASSES - np.searchsorted(fair, _most_losses(games, chances / chances.sum()))
        return float(np.mean(as_far <= RARE * CLASSES))

    return enough_games(power)


def _most_losses(games: int, chances: Numbers) -> Numbers:
    return np.asarray(np.random.default_rng(0).multinomial(games, chances, CLASSES).max(axis=1), float)


def rise_test(games: Sequence[Played], players: int) -> Verdict | None:
    """Draws in one game depend on each other, so the test tosses one coin for a whole game."""
    ends = [[(game.hits[0], game.hits[-1]), (game.tries[0], game.tries[-1])] for game in games]
    counts = np.array([game for game in ends if any(game[1])], float).reshape(-1, 2, 2)
    maids, draws = counts.sum(axis=0)
    if players < 3 or not draws.all():
        return None
    first, last = maids / draws
    parts = 100 * _parts_of_rise(counts)
    return Verdict(
        len(counts),
        float(parts.sum()),
        _tossed(parts, CLASSES),
        "rise, in percentage points",
        f"The maid was {percent(first, 0)} of our draws with {players} players left, and {percent(last, 0)} "
        "with 2.",
        f"Suppose that the chance stays the same. We simulated {CLASSES:,} such classes: "
        "a coin decided if each of our games went up or down.",
        games_to_tell_rise(players),
    )


@once
def games_to_tell_rise(players: int, classes: int = 2_000, tosses: int = 1_000) -> int | None:
    """Each class is made of whole games by the rules, and takes the same test."""
    left = stages(players)
    pool = _many_games(players).per_game["maid_draw_rate"][:, :, [left[0], left[-1]]].astype(float)

    def power(games: int) -> float:
        parts = _parts_of_rise(pool[np.random.default_rng(0).integers(len(pool), size=(classes, games))])
        as_far = (_tossed(parts.T, tosses) >= parts.sum(axis=1) - 1e-12).mean(axis=0)
        return float(np.mean(as_far <= RARE))

    return enough_games(power)


def _parts_of_rise(counts: Numbers) -> Numbers:
    """Each game's part in the pooled rise. `counts` is [..., game, maids or draws, first or last stage].

    A game's part compares its maid draws with what one rate for both stages would give. If there is just
    one rate, a part averages zero, however the draws within the game hang together.
    """
    maids, draws = counts[..., 0, :], counts[..., 1, :]
    rate = maids.sum(axis=(-2, -1), keepdims=True) / draws.sum(axis=(-2, -1), keepdims=True)
    excess = (maids - rate * draws) / np.maximum(draws.sum(axis=-2, keepdims=True), 1)
    return np.asarray(excess[..., 1] - excess[..., 0])


def _tossed(parts: Numbers, times: int) -> Numbers:
    """The sum of the parts with random signs, again and again. A few at a time, to spare the memory."""
    coins = np.random.default_rng(0)
    heads = (coins.integers(2, size=(500, len(parts)), dtype=bool) for _ in range(times // 500))
    return np.concatenate([2 * (some @ parts) - parts.sum(axis=0) for some in heads])


@once
def _many_games(players: int) -> Simulation:
    """Enough to stand for the truth, when working out how many games a test needs."""
    return simulate(OldMaid(players), games=50_000, seed=0, progress=False)
