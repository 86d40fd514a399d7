"""One experiment: where its games start and who plays them. Any piece of it can be played anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from cardgames.analysis.beliefs import beliefs
from cardgames.analysis.outcomes import Outcomes
from cardgames.engine.bot import Bot
from cardgames.engine.chance import Die, die
from cardgames.engine.game import Game, State, View
from cardgames.engine.playing import play_on


@dataclass(frozen=True)
class Experiment:
    start: Game | State | View
    bots: tuple[Bot, ...]
    rotate: bool
    seed: int

    @property
    def game(self) -> Game:
        return self.start if isinstance(self.start, Game) else self.start.game

    @property
    def is_fast(self) -> bool:
        """Whether the game's NumPy path covers these options and bots."""
        return self._batch(self.game, self.bots, 0, 0) is not None

    @property
    def looks_ahead(self) -> bool:
        """Whether a bot searches at each move, which takes about a second a game."""
        return any(bot.knows for bot in self.bots)

    def play(self, first: int, games: int) -> Outcomes:
        """The outcomes of so many games, from game number `first` on. With `rotate`, they run by bot."""
        turns = self.game.players if self.rotate else 1
        outcomes: Outcomes = {}
        for offset in range(min(turns, games)):
            shift = (first + offset) % turns
            part = self._play(self.seating(shift), len(range(offset, games, turns)), first + offset)
            if turns == 1:
                return part
            for name, column in part.items():
                if name not in outcomes:
                    outcomes[name] = np.zeros((games, *column.shape[1:]), column.dtype)
                outcomes[name][offset::turns] = (
                    np.roll(column, -shift, axis=1) if column.ndim == 2 else column
                )
        return outcomes

    def seating(self, shift: int) -> tuple[Bot, ...]:
        """The bots by seat, when each has moved that many seats to the left."""
        return self.bots[-shift:] + self.bots[:-shift]

    def starts(self, games: int, roll: Die, seeds_below: int = 2**53) -> list[State]:
        """A state to start each game from, each with luck of its own."""
        seeds = [int(roll() * seeds_below) for _ in range(games)]
        if isinstance(self.start, Game):
            return [self.start.deal(seed) for seed in seeds]
        if isinstance(self.start, State):
            return [self.start.but(seed=seed) for seed in seeds]
        return list(map(beliefs(self.start).sample, seeds))

    def _play(self, bots: Sequence[Bot], games: int, number: int) -> Outcomes:
        roll = die(self.seed, "simulate", number)
        outcomes = self._batch(self.start, bots, games, seed=int(roll() * 2**53))
        if outcomes is not None:
            return outcomes
        rows = [row(state, play_on(state, bots)) for state in self.starts(games, roll)]
        columns = {name: np.array([one[name] for one in rows]) for name in rows[0]}
        return {
            name: column.astype(np.int32) if column.ndim == 3 else column for name, column in columns.items()
        }

    def _batch(
        self, start: Game | State | View, bots: Sequence[Bot], games: int, seed: int
    ) -> Outcomes | None:
        play_batch = self.game.part("batch")
        return play_batch(start, bots, games, np.random.default_rng(seed)) if play_batch else None


def row(start: State, end: State) -> dict[str, Any]:
    """One game's outcomes. A game that wires up no "measure" of its own has its moves counted."""
    seats, measure = range(start.game.players), start.game.part("measure") or _moves
    return {
        "finished": end.over,
        "loses": [seat in end.losers for seat in seats],
        "wins": [seat in end.winners for seat in seats],
        "start_hand": [len(hand) for hand in start.hands],
        **measure(start, end),
    }


def _moves(start: State, end: State) -> dict[str, int]:
    return {"moves": len(end.record.states) - len(start.record.states)}
