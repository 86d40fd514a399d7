"""An activity: what tables send, and the numbers that each layer of its chart makes of that."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from hashlib import sha256
from math import isfinite
from statistics import median_low
from textwrap import fill
from typing import Any

from cardgames.classroom.boxes import HOW_MANY, Box, Category, Result, read_results
from cardgames.classroom.cells import BadCell, Cells, tidy, whole
from cardgames.classroom.games import ClassGame, Played
from cardgames.classroom.headings import Column, column_of
from cardgames.classroom.surprise import Verdict
from cardgames.engine.game import Game, State
from cardgames.engine.words import LETTERS, count
from cardgames.notebook.contents import LESSONS, Entry, entry
from cardgames.notebook.typed import as_text

COMPUTER_GAMES = 10_000
GAMES = "games"  # the topic of whole games, which activities share
Values = list[float | None]  # one for each label; None where nothing is known
Vote = Callable[[list[int]], Values | None]  # from the place of each voter's choice
Pretend = Callable[[int, int], list[tuple[Any, ...]]]  # what tables would send, from how many and a seed


@dataclass(frozen=True, kw_only=True)
class Activity(ABC):
    """What a lesson declares. Each kind says how results become a chart's values."""

    about: str  # for a teacher who is choosing
    task: str  # for a table
    measure: str  # the chart's title
    send: Sequence[Box]
    noun: str = "result"  # what a table sends
    tries: str = "tries"  # what the computer does many of
    question: str = ""  # for the vote, if the lesson's own will not do
    choices: tuple[str, ...] = ()  # likewise
    # For each choice of a drawn box, the game that devices can play. A table then sends that, and its loser.
    games: Mapping[str, Game] = field(default_factory=dict)

    # The worksheet, so that its table can be pasted as it is
    wording: Mapping[str, str] = field(default_factory=dict)  # from its words, to a box's name or choice
    line_sent: str = ""  # the label of its one row or column that a table sends

    # The layers
    vote: Vote | None = None
    from_votes: str = "The middle vote gives a first number."  # how the vote becomes a prediction
    luck: Callable[[Sequence[Any]], Verdict | None] | None = None
    needs: str = ""  # before results can be tested for luck
    pretend: Pretend | None = None
    exact: Callable[[], Sequence[Any]] | None = None  # something for each label, or None
    conclusion: Callable[[Any], str] = lambda truth: "The exact answer"

    # A room fills these in.
    lesson: int = 0
    code: str = ""

    @property
    @abstractmethod
    def labels(self) -> list[str]: ...

    @abstractmethod
    def observed(self, results: Sequence[Any]) -> Values: ...

    @property
    def topic(self) -> str:
        return str(self.lesson)

    @property
    def columns(self) -> list[str]:
        return ["table", *(box.name for box in self.send)]

    @property
    def form(self) -> Sequence[Box]:
        """The boxes in which a table's work is entered. `read_form` reads them."""
        return self.send

    @property
    def outcome(self) -> Box:
        """The box that says how a try came out. A tally may have a column of it for each try."""
        return [box for box in self.send if box is not HOW_MANY][-1]

    @property
    def asked(self) -> Entry:
        usual = entry(self.lesson)
        return replace(usual, question=self.question or usual.question, choices=self.choices or usual.choices)

    @property
    def instructions(self) -> str:
        return self.task

    @property
    def in_percent(self) -> bool:
        return True

    @property
    def drawn(self) -> Category | None:
        return next((box for box in self.send if isinstance(box, Category) and box.drawn), None)

    def assigned(self, table: int) -> str:
        """Tables go in blocks that get each choice once. The room's random code is the lottery."""
        assert self.drawn
        block, place = divmod(table - 1, len(self.drawn.choices))
        lots = {sha256(f"{self.code} {block} {one}".encode()).digest(): one for one in self.drawn.choices}
        return lots[sorted(lots)[place]]

    def game_at(self, table: int) -> Game | None:
        """What this table plays on its devices, if it can."""
        return self.games[self.assigned(table)] if self.games else None

    def result_at(self, table: int, end: State) -> Any:
        return Result(str(table), (self.assigned(table), LETTERS[end.losers[0]]))

    def read(self, cells: Cells) -> list[Any]:
        if self.drawn and not tidy(cells.get(self.drawn.name, "")):
            if not (table := whole(re.sub("(?i)^table ", "", tidy(cells.get("table", ""))))):
                raise BadCell("table", f"give the table’s number, or its {self.drawn.name.lower()}.")
            cells = {**cells, self.drawn.name: self.assigned(table)}
        return read_results(self.send, cells)

    def read_form(self, cells: Cells) -> list[Any]:
        return self.read(cells)

    def times(self, result: Any, times: int) -> list[Any]:
        return [result] * times

    def reworded(self, cell: str) -> str:
        text = tidy(cell).casefold()
        return next((ours for theirs, ours in self.wording.items() if theirs.casefold() == text), cell)

    def columns_under(self, row: list[str], above: list[str]) -> list[Column]:
        """What the cells of this row would mean as the headings of a tally."""
        return [column_of(self.reworded(cell), self.send) for cell in row]

    def described(self, result: Any) -> str:
        values = zip(self.send, result.values, strict=True)
        return ", ".join(f"{box.name}: {value}" for box, value in values if value is not None)

    def title(self, results: Sequence[Any]) -> str:
        return self.measure

    def cells(self, result: Any) -> dict[str, str]:
        """Under each of `columns`. They read back as the same result."""
        return dict(zip(self.columns, [result.table, *map(as_text, result.values)], strict=True))

    def can_use(self, result: Any) -> bool:
        return True

    def counted(self, results: Sequence[Any]) -> list[tuple[int, int]]:
        """For each label: so many, of so many. Empty if it shows no shares."""
        return []

    def predicted(self, poll: Sequence[int]) -> Values:
        votes = [choice for choice, voters in enumerate(poll) for _ in range(voters)]
        return (self.vote(votes) if self.vote and votes else None) or [None] * len(self.labels)

    def test(self, results: Sequence[Any]) -> Verdict | None:
        return self.luck(results) if self.luck else None

    def pretended(self, seed: int) -> list[Any]:
        return _pretended(self.pretend, seed) if self.pretend else []

    def simulated(self, seed: int) -> Values:
        return self.observed(self.pretended(seed))

    def solved(self) -> Values | None:
        """None where the exact answer is out of reach."""
        try:
            return [None if one is None else float(one) for one in self.exact()] if self.exact else None
        except ValueError:
            return None


@lru_cache(maxsize=8)
def _pretended(pretend: Pretend, seed: int) -> list[Result]:
    return [Result("", values) for values in pretend(COMPUTER_GAMES, seed)]


def from_middle(lesson: int, values: Callable[[float], Values]) -> Vote:
    """For `vote`, from a function of the value of the middle vote's choice."""

    def vote(votes: list[int]) -> Values | None:
        value = entry(lesson).values[median_low(votes)]
        return values(value) if isfinite(value) else None

    return vote


@cache
def _declared(lesson: int, players: int) -> Activity | None:
    """An activity.py has an ACTIVITY or, if the size of the tables matters, `activity_for(players)`."""
    if not entry(lesson).has("activity"):
        return None
    part = entry(lesson).part("activity")
    activity: Activity = part.ACTIVITY if hasattr(part, "ACTIVITY") else part.activity_for(players)
    return replace(activity, lesson=lesson)


def activity_of(lesson: int, players: int, code: str = "") -> Activity | None:
    """A lesson without one has only a vote."""
    activity = _declared(lesson, players)
    return activity and replace(activity, code=code)


def opening(lesson: int, players: int) -> Entry:
    activity = activity_of(lesson, players)
    return activity.asked if activity else entry(lesson)


def about_games(players: int) -> list[Activity]:
    """The activities that share a room's games, and so depend on the size of its tables."""
    found = (activity_of(one.number, players) for one in LESSONS)
    return [activity for activity in found if activity and activity.topic == GAMES]


def summary(games: Sequence[Played], class_game: ClassGame, players: int) -> str:
    """What a tally of games says, as plain text. First comes what any tally gives."""
    played = f"{count(len(games), 'game')} of {class_game.kind.title} for {players}"
    lines = [f"{played}. Each share has its 95% interval."]
    for activity in sorted(about_games(players), key=lambda activity: len(activity.send)):
        rows = zip(activity.labels, activity.counted(games), activity.observed(games), strict=True)
        known = [
            f"  {name:<15}{hits:>6,} of {tries:<7,} {share}" for name, (hits, tries), share in rows if tries
        ]
        lines += ["", activity.measure, *known] if known else []
        if verdict := activity.test(games):
            lines += ["", fill(" ".join([verdict.headline, *verdict.sentences()]), 79)]
    return "\n".join(lines)
