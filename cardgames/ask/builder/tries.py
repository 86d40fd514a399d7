"""Trying a sentence out: a few times in full view, and then thousands of times."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.analysis.simulation import checkpoints
from cardgames.ask.builder.sentence import Sentence
from cardgames.ask.builder.settling import SLICE, Growing
from cardgames.ask.events import Seen
from cardgames.ask.pools import Pool
from cardgames.ask.whole_games import Played
from cardgames.display.diagrams import Mark
from cardgames.engine.chance import some_seed
from cardgames.engine.playing import play

FEW, THOUSANDS, PIECE = 10, 10_000, 2_000


class Try(NamedTuple):
    outcome: Any  # the things in order, or a game that was `Played`
    seen: Seen
    mark: Mark


@dataclass
class Tries(Growing):
    """The few that can be looked at are the first of the thousands."""

    sentence: Sentence
    seed: int = field(default_factory=lambda: some_seed(None))
    _marks: list[Mark] = field(default_factory=list)

    def one(self, number: int) -> Try:
        question, random = self.sentence.question, Random(f"{self.seed} {number}")
        source: Any = question.readings[0].source
        if isinstance(source, Pool):
            outcome: Any = source.deal(random)
        else:
            outcome = Played(play(source.game, source.bots, random.randrange(10**9)))
        seen = {reading: reading.read(outcome) for reading in question.readings}
        return Try(outcome, seen, question.mark(seen))

    def reach(self, tries: int) -> int:
        began = monotonic()
        self._marks = self._marks or [self.one(number).mark for number in range(FEW)]
        while len(self._marks) < tries and monotonic() - began < SLICE:
            self._marks += marks_of(self.sentence, PIECE, self.seed + len(self._marks))
        return min(tries, len(self._marks))

    @property
    def counts(self) -> Counter[Mark]:
        return Counter(self._marks[: self.shown])

    def estimates(self) -> dict[int, Estimate]:
        """After 1, 2, 3... tries, from the first that counts."""
        counts, found = Counter[Mark](), {}
        for tries in checkpoints(self.shown):
            counts.update(self._marks[counts.total() : tries])
            if counts["out"] < tries:
                found[tries] = estimate(counts)
        return found


def marks_of(sentence: Sentence, tries: int, seed: int) -> list[Mark]:
    question = sentence.question
    mark = cache(lambda values: question.mark(question.seen(values)))
    return list(map(mark, question.run(tries, seed).results))


def estimate(counts: Counter[Mark]) -> Estimate:
    return Estimate.share(counts["lit"], counts["lit"] + counts[""])
