"""A lesson's activity: a question that the class answers by playing, with the numbers for its chart."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from textwrap import fill
from typing import ClassVar

from cardgames.classroom.games import ClassGame, Played
from cardgames.classroom.surprise import Verdict
from cardgames.engine.words import count
from cardgames.notebook.contents import LESSONS, Entry, entry

COMPUTER_GAMES = 10_000
Values = list[float | None]  # one for each group of bars; None where nothing is known


@dataclass(frozen=True)
class Activity(ABC):
    lesson: ClassVar[int]
    needs_counts: ClassVar[bool] = False  # or only each game's loser
    about: ClassVar[str]  # for a teacher who is choosing
    task: ClassVar[str]  # for a table
    measure: ClassVar[str]
    from_votes: ClassVar[str]  # how the vote becomes bars
    needs: ClassVar[str]  # before it can be tested

    players: int

    @property
    @abstractmethod
    def asked(self) -> Entry:
        """The lesson's opening question, for tables of this size."""

    @property
    @abstractmethod
    def labels(self) -> list[str]: ...

    @abstractmethod
    def predicted(self, votes: Sequence[int]) -> Values: ...

    @abstractmethod
    def counted(self, games: Sequence[Played]) -> list[tuple[int, int]]:
        """For each label: so many, of so many."""

    @abstractmethod
    def observed(self, games: Sequence[Played]) -> Values: ...

    @abstractmethod
    def test(self, games: Sequence[Played]) -> Verdict | None: ...

    @abstractmethod
    def simulated(self, seed: int) -> Values: ...

    @abstractmethod
    def solved(self) -> Values | None:
        """None where the exact answer is out of reach."""

    @abstractmethod
    def conclusion(self, truth: Sequence[float]) -> str: ...

    def can_use(self, game: Played) -> bool:
        return any(game.tries) or not self.needs_counts


@cache
def activities() -> dict[int, type[Activity]]:
    """The ACTIVITY in each lesson's activity.py. A lesson without one has only a vote."""
    return {one.number: one.part("activity").ACTIVITY for one in LESSONS if one.has("activity")}


def opening(lesson: int, players: int) -> Entry:
    return activities()[lesson](players).asked if lesson in activities() else entry(lesson)


def summary(games: Sequence[Played], class_game: ClassGame, players: int) -> str:
    """Every activity's answer as plain text, first those that any tally gives."""
    played = f"{count(len(games), 'game')} of {class_game.kind.title} for {players}"
    lines = [f"{played}. Each share has its 95% interval."]
    for kind in sorted(activities().values(), key=lambda kind: kind.needs_counts):
        activity = kind(players)
        rows = zip(activity.labels, activity.counted(games), activity.observed(games), strict=True)
        known = [
            f"  {name:<15}{hits:>6,} of {tries:<7,} {share}" for name, (hits, tries), share in rows if tries
        ]
        lines += ["", activity.measure, *known] if known else []
        if verdict := activity.test(games):
            lines += ["", fill(" ".join([verdict.headline, *verdict.sentences()]), 79)]
    return "\n".join(lines)
