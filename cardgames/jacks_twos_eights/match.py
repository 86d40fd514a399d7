"""A match of Jacks, Twos and Eights: rounds are scored until a total reaches 101."""

from dataclasses import dataclass, field, replace

from cardgames.engine import checks
from cardgames.engine.game import Record, State
from cardgames.engine.words import quoted
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState


@dataclass(frozen=True)
class Match:
    game: JacksTwosEights
    to: int = 101
    rounds: tuple[Record, ...] = field(default=(), init=False, repr=False)
    scores: tuple[tuple[int, ...], ...] = field(default=(), init=False)  # each round's points, by seat

    def __post_init__(self) -> None:
        if not isinstance(self.game, JacksTwosEights):
            raise ValueError(f"A match is played with JacksTwosEights(...), not {quoted(self.game)}.")
        vars(self).update(to=checks.whole("to", self.to, 1, 10_000))

    def deal(self, seed: int | None = None) -> JacksTwosEightsState:
        """Start the next round. The deal passes to the left, so the next seat moves first."""
        self._check_running()
        return replace(self.game, first=(self.game.first + len(self.rounds)) % self.game.players).deal(seed)

    def add(self, final_state: State) -> "Match":
        """The match with one more round: everyone adds the value of their hand to their total."""
        self._check_running()
        if not isinstance(final_state, JacksTwosEightsState) or not final_state.over:
            raise ValueError(
                "Only the last state of a finished round of Jacks, Twos and Eights can be added."
            )
        if replace(final_state.game, first=self.game.first) != self.game:
            raise ValueError(
                "That round had other players or rules than this match. Start it with match.deal()."
            )
        match = replace(self)
        vars(match).update(
            rounds=(*self.rounds, final_state.record), scores=(*self.scores, final_state.points)
        )
        return match

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(points[seat] for points in self.scores) for seat in range(self.game.players))

    @property
    def over(self) -> bool:
        return max(self.totals) >= self.to

    @property
    def losers(self) -> tuple[int, ...]:
        """The highest total loses, and equal totals lose together."""
        return self._seats_on(max(self.totals)) if self.over else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The lowest total among the others wins, ties together."""
        lowest = min(self.totals)
        return self._seats_on(lowest) if self.over and lowest < max(self.totals) else ()

    def _seats_on(self, total: int) -> tuple[int, ...]:
        return tuple(seat for seat, points in enumerate(self.totals) if points == total)

    def _check_running(self) -> None:
        if self.over:
            raise ValueError(f"This match is over: a total has reached {self.to}.")
