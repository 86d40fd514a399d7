"""The two questions that get the layered chart, and the numbers in each layer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from re import findall, sub
from statistics import median_low
from textwrap import fill
from typing import Any, ClassVar

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.exact import exact
from cardgames.analysis.simulate import simulate
from cardgames.classroom.games import Played, stages, totals
from cardgames.classroom.surprise import Verdict, rise_test, seats_test
from cardgames.engine.words import LETTERS, count
from cardgames.notebook.contents import Entry, entry
from cardgames.old_maid import OldMaid

COMPUTER_GAMES = 10_000
Values = list[float | None]  # one for each group of bars; None where nothing is known


@dataclass(frozen=True)
class Topic(ABC):
    measure: ClassVar[str]
    from_votes: ClassVar[str]  # how the vote becomes bars
    needs: ClassVar[str]  # before it can be tested

    players: int

    @property
    @abstractmethod
    def labels(self) -> list[str]: ...

    @abstractmethod
    def predicted(self, votes: Sequence[int]) -> Values: ...

    @abstractmethod
    def observed(self, games: Sequence[Played]) -> Values: ...

    @abstractmethod
    def test(self, games: Sequence[Played]) -> Verdict | None: ...

    @abstractmethod
    def conclusion(self, truth: Sequence[float]) -> str: ...

    @abstractmethod
    def _values(self, result: Any) -> Values: ...

    def can_use(self, game: Played) -> bool:
        return True

    def simulated(self, seed: int) -> Values:
        return self._values(_simulated(self.players, seed))

    def solved(self) -> Values | None:
        """None where the exact answer is out of reach."""
        try:
            return self._values(exact(OldMaid(self.players)))
        except ValueError:
            return None


class RisingOdds(Topic):
    measure = "Share of the draws that are the maid"
    from_votes = "The middle vote sets the last bar. Ask the class about the others."
    needs = "To find out, we need games with their draws counted, from the first stage to the last."

    @property
    def labels(self) -> list[str]:
        return [f"{left} players left" for left in stages(self.players)]

    def can_use(self, game: Played) -> bool:
        return any(game.draws)

    def predicted(self, votes: Sequence[int]) -> Values:
        earlier: Values = [None] * (self.players - 2)
        if not any(votes):
            return [*earlier, None]
        middle = median_low(choice for choice, voters in enumerate(votes) for _ in range(voters))
        choice = entry(4).choices[middle]
        chance = float(Fraction(*map(int, findall(r"\d+", choice))))
        return [chance] * (self.players - 1) if "all along" in choice else [*earlier, chance]

    def observed(self, games: Sequence[Played]) -> Values:
        return [
            _pooled([(game.maids[at], game.draws[at]) for game in games]) for at in range(self.players - 1)
        ]

    def test(self, games: Sequence[Played]) -> Verdict | None:
        return rise_test(games, self.players)

    def conclusion(self, truth: Sequence[float]) -> str:
        first, last = (f"1 draw in {1 / share:.0f}" for share in (truth[0], truth[-1]))
        return f"The odds go from about {first} to about {last}."

    def _values(self, result: Any) -> Values:
        return [result.maid_draw_rate[left] for left in stages(self.players)]


class FairSeats(Topic):
    measure = "Share of the games that each seat loses"
    from_votes = "Each vote is a bet on the loser. A vote for nobody is shared among all seats."
    needs = "To find out, we need some games."

    @property
    def labels(self) -> list[str]:
        return [f"Seat {letter}" for letter in LETTERS[: self.players]]

    def predicted(self, votes: Sequence[int]) -> Values:
        nobody, *bets = votes
        return [(bet + nobody / self.players) / sum(votes) if any(votes) else None for bet in bets]

    def observed(self, games: Sequence[Played]) -> Values:
        losses = totals(games, self.players)["losses"]
        return [Estimate.share(lost, len(games)) if games else None for lost in losses]

    def test(self, games: Sequence[Played]) -> Verdict | None:
        return seats_test(games, self.players)

    def conclusion(self, truth: Sequence[float]) -> str:
        if max(truth) < 1.2 * min(truth):
            return (
                f"The seats are close to fair: they lose {min(truth):.0%} to {max(truth):.0%} of the games."
            )
        worst, best = (LETTERS[truth.index(share)] for share in (max(truth), min(truth)))
        return f"{worst} loses {max(truth) / min(truth):.1f} times as often as {best}."

    def _values(self, result: Any) -> Values:
        return list(result.loses)


TOPICS: dict[int, type[RisingOdds | FairSeats]] = {4: RisingOdds, 6: FairSeats}  # by lesson


def opening(lesson: int, players: int) -> Entry:
    """A lesson's opening question. The two that the class goes on to play fit the size of its tables."""
    asked = entry(lesson)
    if lesson not in TOPICS:
        return asked
    size = ("Two", "Three", "Four", "Five", "Six")[players - 2]
    question = sub(r"\bD\b", LETTERS[players - 1], asked.question.replace("Four", size))
    seats = (asked.choices[0].replace("4", str(players)), *LETTERS[:players])
    return replace(asked, question=question, choices=seats if lesson == 6 else asked.choices)


def summary(games: Sequence[Played], players: int) -> str:
    """Both questions as plain text."""
    sums = totals(games, players)
    drawn = [(sums.get("maid_draws", {}).get(n), sums.get("draws", {}).get(n)) for n in stages(players)]
    lost = [(losses, len(games)) for losses in sums["losses"]]
    lines = [f"{count(len(games), 'game')} of Old Maid for {players}. Each share has its 95% interval."]
    for topic, counts in (FairSeats(players), lost), (RisingOdds(players), drawn):
        rows = zip(topic.labels, counts, topic.observed(games), strict=True)
        known = [
            f"  {name:<15}{hits:>6,} of {tries:<7,} {share}" for name, (hits, tries), share in rows if tries
        ]
        lines += ["", topic.measure, *known] if known else []
        if verdict := topic.test(games):
            lines += ["", fill(" ".join([verdict.headline, *verdict.sentences()]), 79)]
    return "\n".join(lines)


def _pooled(counts: list[tuple[int, int]]) -> Estimate | None:
    counts = [(maids, draws) for maids, draws in counts if draws]
    if not counts:
        return None
    hits, tries = map(sum, zip(*counts, strict=True))
    misfit = sum((maids - hits / tries * draws) ** 2 for maids, draws in counts)
    return Estimate.ratio(len(counts), hits, tries, misfit)


@lru_cache(maxsize=8)
def _simulated(players: int, seed: int) -> Any:
    return simulate(OldMaid(players), games=COMPUTER_GAMES, seed=seed, progress=False)
