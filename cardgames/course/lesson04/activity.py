"""Lesson 4 with a class: do the odds of drawing the maid rise as players drop out?"""

from collections.abc import Sequence
from fractions import Fraction
from re import findall
from typing import Any

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.once import once
from cardgames.classroom.activity import Values, middle_vote
from cardgames.classroom.boxes import Box, Number
from cardgames.classroom.games import Played, stages
from cardgames.classroom.surprise import CLASSES, RARE, Numbers, Verdict, enough_games
from cardgames.course.class_games import CLASS_GAME
from cardgames.course.class_games.activity import OldMaidActivity, many_games


class RisingOdds(OldMaidActivity):
    @property
    def boxes(self) -> Sequence[Box]:
        counts = (
            Number(column, label=counted.label, group=f"{left} players left", optional=True)
            for left in stages(self.players)
            for column, counted in zip(
                CLASS_GAME.stage_columns(left), (CLASS_GAME.tries, CLASS_GAME.hits), strict=True
            )
        )
        return [*super().boxes, *counts]

    def can_use(self, result: Played) -> bool:
        return any(result.tries)

    @property
    def labels(self) -> list[str]:
        return [f"{left} players left" for left in stages(self.players)]

    def predicted(self, votes: Sequence[int]) -> Values:
        earlier: Values = [None] * (self.players - 2)
        if not any(votes):
            return [*earlier, None]
        choice = self.asked.choices[middle_vote(votes)]
        chance = float(Fraction(*map(int, findall(r"\d+", choice))))
        return [chance] * (self.players - 1) if "all along" in choice else [*earlier, chance]

    def counted(self, games: Sequence[Played]) -> list[tuple[int, int]]:
        return [
            (sum(game.hits[at] for game in games), sum(game.tries[at] for game in games))
            for at in range(self.players - 1)
        ]

    def observed(self, games: Sequence[Played]) -> Values:
        return [
            _pooled([(game.hits[at], game.tries[at]) for game in games]) for at in range(self.players - 1)
        ]

    def test(self, games: Sequence[Played]) -> Verdict | None:
        return rise_test(games, self.players)

    def conclusion(self, truth: Values) -> str:
        first, last = (f"1 draw in {1 / share:.0f}" for share in (truth[0], truth[-1]) if share)
        return f"The odds go from about {first} to about {last}."

    def values(self, result: Any) -> Values:
        return [result.maid_draw_rate[left] for left in stages(self.players)]


ACTIVITY = RisingOdds(
    about="Each table counts its draws, and how many of them are the maid.",
    task="Count all draws, and those of the maid. Play face up, or note her draws in secret.",
    measure="Share of the draws that are the maid",
    from_votes="The middle vote sets the last bar. Ask the class about the others.",
    needs="To find out, we need games with their draws counted, from the first stage to the last.",
)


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
        f"The maid was {first:.0%} of our draws with {players} players left, and {last:.0%} with 2.",
        f"Suppose that the odds stay the same. We simulated {CLASSES:,} such classes: "
        "a coin decided if each of our games went up or down.",
        games_to_tell_rise(players),
    )


@once
def games_to_tell_rise(players: int, classes: int = 2_000, tosses: int = 1_000) -> int | None:
    """Each class is made of whole games by the rules, and takes the same test."""
    left = stages(players)
    pool = many_games(players).per_game["maid_draw_rate"][:, :, [left[0], left[-1]]].astype(float)

    def power(games: int) -> float:
        parts = _parts_of_rise(pool[np.random.default_rng(0).integers(len(pool), size=(classes, games))])
        as_far = (_tossed(parts.T, tosses) >= parts.sum(axis=1) - 1e-12).mean(axis=0)
        return float(np.mean(as_far <= RARE))

    return enough_games(power)


def _pooled(counts: list[tuple[int, int]]) -> Estimate | None:
    counts = [(maids, draws) for maids, draws in counts if draws]
    if not counts:
        return None
    hits, tries = map(sum, zip(*counts, strict=True))
    misfit = sum((maids - hits / tries * draws) ** 2 for maids, draws in counts)
    return Estimate.ratio(len(counts), hits, tries, misfit)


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
