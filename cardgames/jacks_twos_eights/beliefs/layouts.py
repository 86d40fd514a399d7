"""Weighing layouts by Bayes' rule: the game is replayed on all of them at once."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cardgames.jacks_twos_eights.beliefs.clues import Change, Clue, Story, Take
from cardgames.jacks_twos_eights.beliefs.players import Player, chances, priors
from cardgames.jacks_twos_eights.beliefs.scaling import NoLayout
from cardgames.jacks_twos_eights.fast.bits import Numbers, Sets

LEAST_LOG = -400  # Rounding must not rule out a layout, however many clues speak against it.
BETWEEN_LOGS = 20  # clues of a seat. Logs are slow, and a product of so few chances is still far from 0.


class Layouts(NamedTuple):
    hands: Sets  # by seat, then by layout
    last_taken: Sets  # the cards of the latest unseen take
    weights: Numbers  # They add up to 1.
    log_total: float  # of the chance of the heeded moves, times a number that is the same whichever those are
    fits: dict[int, Numbers]  # for each ignored move, its chance in each layout
    mixes: list[Numbers]  # by seat, the chance of each style

    @property
    def worth(self) -> float:
        """How many independent layouts would give answers as good."""
        return 1 / float(self.weights @ self.weights)

    def picked(self, count: int, rng: np.random.Generator) -> Numbers:
        """So many layouts' numbers in random order, each as nearly as often as its weight says."""
        ends = self.weights.cumsum()
        evenly_spaced = (np.arange(count) + rng.random()) / count * ends[-1]
        return rng.permutation(ends.searchsorted(evenly_spaced, "right"))


class Replay:
    """Each move multiplies a layout's weight by its chance in that layout. Weights are kept as logs."""

    def __init__(self, story: Story, seats: Sequence[Player], ignored: Container[int], logs: Numbers) -> None:
        self.story, self.seats, self.ignored, self.logs = story, seats, ignored, logs
        self.hands = np.repeat(story.hands_then[:, None], len(logs), 1)
        self.last_taken = np.zeros(len(logs), np.uint64)
        self.mixes = [priors(player)[:, None] for player in seats]  # by seat, style and layout
        self.weighed = Counter[int]()  # clues, by seat
        self.fits: dict[int, Numbers] = {}

    def of(self, taken: Mapping[Take, Sets]) -> Layouts:
        for time, step in enumerate(self.story.steps[self.story.since :], self.story.since):
            if isinstance(step, Change):
                self.hands[step.seat] ^= np.uint64(step.cards)
            elif isinstance(step, Take) and step in taken:
                self.last_taken = taken[step]
                self.hands[step.seat] |= self.last_taken
            elif time in self.story.clues:
                self._weigh(self.story.clues[time])
        return self._layouts()

    def _weigh(self, clue: Clue) -> None:
        hands = self.last_taken if clue.of_the_drawn_card else self.hands[clue.seat]
        by_style = self.mixes[clue.seat] * chances(self.seats[clue.seat], clue, hands)
        if clue.move in self.ignored:
            before = self.mixes[clue.seat].sum(0)
            fit = by_style.sum(0) / np.where(before, before, 1)
            self.fits[clue.move] = self.fits.get(clue.move, 1) * fit
            return
        self.mixes[clue.seat] = by_style
        self.weighed[clue.seat] += 1
        if self.weighed[clue.seat] % BETWEEN_LOGS == 0:
            self._settle(clue.seat)

    def _settle(self, seat: int) -> None:
        """The chance of a seat's latest clues goes from its mix to the logs. The mix then adds up to 1."""
        fit = self.mixes[seat].sum(0)
        self.logs = self.logs + np.log(fit, out=np.full(len(fit), -np.inf), where=fit > 0)
        self.mixes[seat] = self.mixes[seat] / np.where(fit, fit, 1)

    def _layouts(self) -> Layouts:
        for seat in self.weighed:
            self._settle(seat)
        best = self.logs.max()
        if best == -np.inf:
            raise NoLayout
        weights = np.exp(np.maximum(self.logs - best, LEAST_LOG)) * (self.logs > -np.inf)
        total = weights.sum()
        weights /= total
        mixes = [(mix * weights).sum(1) for mix in self.mixes]
        return Layouts(self.hands, self.last_taken, weights, best + np.log(total), self.fits, mixes)
