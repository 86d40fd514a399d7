"""Lesson 6 with a class: does each seat lose as often as the others?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.once import once
from cardgames.classroom.activity import Values
from cardgames.classroom.games import Played, losses
from cardgames.classroom.surprise import CLASSES, RARE, Numbers, Verdict, enough_games
from cardgames.course.class_games.activity import OldMaidActivity, many_games
from cardgames.engine.words import LETTERS, count, listing
from cardgames.notebook.contents import Entry


class FairSeats(OldMaidActivity):
    @property
    def asked(self) -> Entry:
        asked = super().asked
        nobody = asked.choices[0].replace("4", str(self.players))
        return replace(asked, choices=(nobody, *LETTERS[: self.players]))

    @property
    def labels(self) -> list[str]:
        return [f"Seat {letter}" for letter in LETTERS[: self.players]]

    def predicted(self, votes: Sequence[int]) -> Values:
        nobody, *bets = votes
        return [(bet + nobody / self.players) / sum(votes) if any(votes) else None for bet in bets]

    def counted(self, games: Sequence[Played]) -> list[tuple[int, int]]:
        return [(lost, len(games)) for lost in losses(games, self.players)]

    def observed(self, games: Sequence[Played]) -> Values:
        return [Estimate.share(lost, played) if played else None for lost, played in self.counted(games)]

    def test(self, games: Sequence[Played]) -> Verdict | None:
        return seats_test(games, self.players)

    def conclusion(self, values: Values) -> str:
        truth = [share or 0 for share in values]
        if max(truth) < 1.2 * min(truth):
            return (
                f"The seats are close to fair: they lose {min(truth):.0%} to {max(truth):.0%} of the games."
            )
        worst, best = (LETTERS[truth.index(share)] for share in (max(truth), min(truth)))
        return f"{worst} loses {max(truth) / min(truth):.1f} times as often as {best}."

    def values(self, result: Any) -> Values:
        return list(result.loses)


ACTIVITY = FairSeats(
    about="Each table notes only who lost each game.",
    task="Keep your seats and the dealer, and note who loses each game.",
    measure="Share of the games that each seat loses",
    from_votes="Each vote is a bet on the loser. A vote for nobody is shared among all seats.",
    needs="To find out, we need some games.",
)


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
    chances = np.array(many_games(players).loses, float)

    def power(games: int) -> float:
        fair = np.sort(_most_losses(games, np.full(players, 1 / players)))
        as_far = CLASSES - np.searchsorted(fair, _most_losses(games, chances / chances.sum()))
        return float(np.mean(as_far <= RARE * CLASSES))

    return enough_games(power)


def _most_losses(games: int, chances: Numbers) -> Numbers:
    return np.asarray(np.random.default_rng(0).multinomial(games, chances, CLASSES).max(axis=1), float)
