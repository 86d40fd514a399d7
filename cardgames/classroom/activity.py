"""An activity: what tables send, and the numbers that each layer of its chart makes of that."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from hashlib import sha256
from statistics import median_low
from textwrap import fill
from typing import Any, Generic, TypeVar

from cardgames.classroom.boxes import Box, Category, Cells, Result, read_list, read_results
from cardgames.classroom.games import MOST_GAMES, BadCell, ClassGame, Played, tidy, whole
from cardgames.classroom.surprise import Verdict
from cardgames.engine.words import count
from cardgames.notebook.contents import LESSONS, Entry, entry

COMPUTER_GAMES = 10_000
GAMES = "games"  # the topic of whole games, which activities share
Values = list[float | None]  # one for each label; None where nothing is known
Sent = TypeVar("Sent")


@dataclass(frozen=True, kw_only=True)
class Activity(ABC, Generic[Sent]):
    about: str  # for a teacher who is choosing
    task: str  # for a table
    measure: str  # the chart's title
    noun: str = "result"  # what a table sends
    tries: str = "tries"  # what the computer does many of
    from_votes: str = "The middle vote gives a first number."  # how the vote becomes a prediction
    needs: str = ""  # before it can be tested for luck; "" if it has no test

    # A room fills these in.
    lesson: int = 0
    players: int = 4
    code: str = ""

    @property
    @abstractmethod
    def boxes(self) -> Sequence[Box]: ...

    @property
    @abstractmethod
    def labels(self) -> list[str]: ...

    @abstractmethod
    def read(self, cells: Cells) -> list[Sent]: ...

    @abstractmethod
    def read_file(self, data: bytes | str) -> tuple[list[Sent], list[str]]:
        """The results, and notes on what was left out."""

    @abstractmethod
    def cells(self, result: Sent) -> dict[str, str]:
        """Under each of `columns`. They read back as the same result."""

    @abstractmethod
    def predicted(self, votes: Sequence[int]) -> Values: ...

    @abstractmethod
    def observed(self, results: Sequence[Sent], /) -> Values: ...

    @abstractmethod
    def simulated(self, seed: int) -> Values: ...

    @abstractmethod
    def solved(self) -> Values | None:
        """None where the exact answer is out of reach."""

    @property
    def topic(self) -> str:
        return str(self.lesson)

    @property
    def columns(self) -> list[str]:
        return ["table", *(box.name for box in self.boxes)]

    @property
    def asked(self) -> Entry:
        return entry(self.lesson)

    @property
    def instructions(self) -> str:
        return self.task

    @property
    def in_percent(self) -> bool:
        return True

    @property
    def has_answer(self) -> bool:
        return True

    @property
    def drawn(self) -> Category | None:
        return next((box for box in self.boxes if isinstance(box, Category) and box.drawn), None)

    def assigned(self, table: int) -> str:
        """Tables go in blocks that get each choice once. The room's random code is the lottery."""
        assert self.drawn
        block, place = divmod(table - 1, len(self.drawn.choices))
        lots = {sha256(f"{self.code} {block} {one}".encode()).digest(): one for one in self.drawn.choices}
        return lots[sorted(lots)[place]]

    def can_use(self, result: Sent) -> bool:
        return True

    def test(self, results: Sequence[Sent], /) -> Verdict | None:
        return None

    def conclusion(self, truth: Values, /) -> str:
        return "The exact answer"

    def counted(self, results: Sequence[Sent], /) -> list[tuple[int, int]]:
        """For each label: so many, of so many. Empty if it shows no shares."""
        return []


@dataclass(frozen=True, kw_only=True)
class Collected(Activity[Result]):
    """An activity that is declared by its boxes. kinds.py has one for each chart."""

    send: Sequence[Box]
    vote: Callable[[float], Values] | None = None  # from the number in the middle vote's choice
    pretend: Callable[[int, int], list[tuple[Any, ...]]] | None = None  # values, from how many and a seed
    exact: Callable[[], Sequence[Any]] | None = None  # something for each label, or None

    @property
    def boxes(self) -> Sequence[Box]:
        return self.send

    @property
    def has_answer(self) -> bool:
        return bool(self.exact)

    def read(self, cells: Cells) -> list[Result]:
        if self.drawn and not tidy(cells.get(self.drawn.name, "")):
            if not (table := whole(re.sub("(?i)^table ", "", tidy(cells.get("table", ""))))):
                raise BadCell("table", f"give the table’s number, or choose its {self.drawn.name.lower()}.")
            cells = {**cells, self.drawn.name: self.assigned(table)}
        return read_results(self.send, cells)

    def read_file(self, data: bytes | str) -> tuple[list[Result], list[str]]:
        rows, notes = read_list(data, self.send)
        results = list[Result]()
        for cells in rows:
            try:
                results += self.read(cells)
            except BadCell as mistake:
                raise mistake.at(f"Row {cells['row']}") from None
            if len(results) > MOST_GAMES:
                raise ValueError(f"This list is too long: the limit is {count(MOST_GAMES, self.noun)}.")
        if not results:
            raise ValueError("This list has nothing after its headings.")
        return results, notes

    def cells(self, result: Result) -> dict[str, str]:
        texts = ("" if value is None else str(value) for value in result.values)
        return dict(zip(self.columns, [result.table, *texts], strict=True))

    def predicted(self, votes: Sequence[int]) -> Values:
        number = any(votes) and re.search("[0-9]+", self.asked.choices[middle_vote(votes)])
        return self.vote(int(number[0])) if self.vote and number else [None] * len(self.labels)

    def simulated(self, seed: int) -> Values:
        return self.observed(self.pretended(seed))

    def pretended(self, seed: int) -> list[Result]:
        return _pretended(self.pretend, seed) if self.pretend else []

    def solved(self) -> Values | None:
        return [None if one is None else float(one) for one in self.exact()] if self.exact else None


@lru_cache(maxsize=8)
def _pretended(pretend: Callable[[int, int], list[tuple[Any, ...]]], seed: int) -> list[Result]:
    return [Result("", values) for values in pretend(COMPUTER_GAMES, seed)]


def middle_vote(votes: Sequence[int]) -> int:
    return median_low(choice for choice, voters in enumerate(votes) for _ in range(voters))


@cache
def declared(lesson: int) -> Activity[Any] | None:
    """The ACTIVITY in a lesson's activity.py. A lesson without one has only a vote."""
    found = entry(lesson)
    return replace(found.part("activity").ACTIVITY, lesson=lesson) if found.has("activity") else None


def activity_of(lesson: int, players: int, code: str = "") -> Activity[Any] | None:
    activity = declared(lesson)
    return activity and replace(activity, players=players, code=code)


def opening(lesson: int, players: int) -> Entry:
    activity = activity_of(lesson, players)
    return activity.asked if activity else entry(lesson)


def about_games(players: int) -> list[Activity[Played]]:
    """The activities that share a room's games, and so depend on the size of its tables."""
    found = (activity_of(one.number, players) for one in LESSONS)
    return [activity for activity in found if activity and activity.topic == GAMES]


def summary(games: Sequence[Played], class_game: ClassGame, players: int) -> str:
    """What a tally of games says, as plain text. First comes what any tally gives."""
    played = f"{count(len(games), 'game')} of {class_game.kind.title} for {players}"
    lines = [f"{played}. Each share has its 95% interval."]
    for activity in sorted(about_games(players), key=lambda activity: len(activity.boxes)):
        rows = zip(activity.labels, activity.counted(games), activity.observed(games), strict=True)
        known = [
            f"  {name:<15}{hits:>6,} of {tries:<7,} {share}" for name, (hits, tries), share in rows if tries
        ]
        lines += ["", activity.measure, *known] if known else []
        if verdict := activity.test(games):
            lines += ["", fill(" ".join([verdict.headline, *verdict.sentences()]), 79)]
    return "\n".join(lines)
