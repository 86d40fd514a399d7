"""Proposing layouts of the hidden cards.

Each shuffle has a grid: a row for each time that a seat took unseen cards from it, and a column for each
card. The cells lean toward likely layouts, so that few are wasted. The weights undo that leaning.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from cardgames.engine.cards import DECK
from cardgames.jacks_twos_eights.beliefs import players
from cardgames.jacks_twos_eights.beliefs.clues import Shuffle, Story, Take
from cardgames.jacks_twos_eights.beliefs.layouts import Layouts, Replay
from cardgames.jacks_twos_eights.beliefs.players import Player
from cardgames.jacks_twos_eights.beliefs.scaling import Sharing, Ways
from cardgames.jacks_twos_eights.fast.bits import BIT, Numbers, Sets, marked

MOST_LISTED = 5_000
LEAST = 1e-9  # However many clues speak against a card, only a certain one rules it out.


class Evidence(NamedTuple):
    """One seat's clues, which serve the grids of all the shuffles."""

    times: Numbers
    of_the_drawn_card: Numbers
    logs: Numbers  # of the factors, by style, clue and card
    rules_out: Numbers  # by clue and card


class Grids:
    """An `ignored` move shifts its cards, but its being chosen tells nothing."""

    def __init__(
        self,
        story: Story,
        seats: Sequence[Player],
        ignored: Container[int] = (),
        mixes: Sequence[Numbers] = (),
    ) -> None:
        self.story, self.seats, self.ignored = story, seats, ignored
        self.mixes = mixes or list(map(players.priors, seats))
        self.heeded = {time: clue for time, clue in story.clues.items() if clue.move not in ignored}
        self._evidence = [self._evidence_on(seat) for seat in range(len(seats))]
        self.shuffles = [one for one in story.shuffles if one.time >= story.since]
        self.sharings = list(map(self._sharing, self.shuffles))

    def listed(self) -> Layouts | None:
        """Every layout, unless there are too many."""
        found, count = [], 1
        for sharing in self.sharings:
            if not (ways := sharing.every_way(MOST_LISTED // count)):
                return None
            found.append(ways)
            count *= len(ways.weights)
        which = np.indices([len(ways.weights) for ways in found]).reshape(len(found), count)
        combined = [ways.chosen(some) for ways, some in zip(found, which, strict=True)]
        return self._replayed(combined, np.zeros(count))

    def sampled(self, count: int, rng: np.random.Generator) -> Layouts:
        ways = [sharing.some_ways(count, rng) for sharing in self.sharings]
        return self._replayed(ways, np.full(count, -np.log(count)))

    def roughly_held(self) -> Numbers:
        """The chance of each hidden card, by seat. It is 0 or 1 only where that is certain."""
        held = np.zeros((len(self.seats), len(DECK)))
        for shuffle, sharing in zip(self.shuffles, self.sharings, strict=True):
            owners = np.array([*(take.seat for take in shuffle.takes), -1])
            owned = owners == np.arange(len(self.seats))[:, None]
            chances = np.where(~owned @ sharing.chances, owned @ sharing.chances, 1)
            held[:, marked(shuffle.hidden)] = chances[:, len(shuffle.shown) :]
        return held

    def _sharing(self, shuffle: Shuffle) -> Sharing:
        """The last row is the stock's."""
        shown_at, shown_by = np.full(len(DECK), len(self.story.steps) + 1), np.full(len(DECK), -1)
        for card, (seat, time) in shuffle.shown.items():
            shown_by[card.order], shown_at[card.order] = seat, time
        cells = np.zeros((len(shuffle.takes) + 1, len(DECK)))
        cells[-1] = marked(shuffle.hidden)
        for seat in {take.seat for take in shuffle.takes}:
            rows = [row for row, take in enumerate(shuffle.takes) if take.seat == seat]
            taken_at = np.array([shuffle.takes[row].time for row in rows])
            possible = np.isin(shown_by, (seat, -1)) & (taken_at[:, None] < shown_at)
            cells[rows] = possible * self._leaning(seat, taken_at, shown_at)
        cards = np.array([*(card.order for card in shuffle.shown), *marked(shuffle.hidden).nonzero()[0]], int)
        counts = np.array([*(take.cards for take in shuffle.takes), shuffle.in_stock])
        return Sharing(cells[:, cards], counts, BIT[cards])

    def _evidence_on(self, seat: int) -> Evidence | None:
        clues = {time: clue for time, clue in self.heeded.items() if clue.seat == seat}
        if not clues:
            return None
        factors = np.stack([players.leaning(self.seats[seat], clue) for clue in clues.values()], 1)
        return Evidence(
            times=np.array(list(clues)),
            of_the_drawn_card=np.array([clue.of_the_drawn_card for clue in clues.values()]),
            logs=np.log(np.maximum(factors, LEAST)),
            rules_out=(factors == 0).all(0),
        )

    def _leaning(self, seat: int, taken_at: Numbers, shown_at: Numbers) -> Numbers:
        """By take, then by card: the factors of all the clues that came while the card was in that hand."""
        if not (evidence := self._evidence[seat]):
            return np.ones(1)
        times, of_the_drawn_card, logs, rules_out = evidence
        applies = np.where(of_the_drawn_card, times == taken_at[:, None] + 1, times > taken_at[:, None])
        still_held = times[:, None] < shown_at  # by clue and card
        products = np.exp(applies @ (logs * still_held))
        ruled_out = applies @ (rules_out & still_held)
        mixed: Numbers = np.maximum(np.tensordot(self.mixes[seat], products, 1), LEAST) * ~ruled_out
        return mixed

    def _replayed(self, ways: Sequence[Ways], logs: Numbers) -> Layouts:
        taken: dict[Take, Sets] = {}
        for shuffle, way in zip(self.shuffles, ways, strict=True):
            taken.update(zip(shuffle.takes, way.sets[:-1], strict=True))
            logs = logs + np.log(way.weights)
        return Replay(self.story, self.seats, self.ignored, logs).of(taken)
