"""Going through a finished game: what did each choice cost, and what was luck?"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal

from cardgames import checks
from cardgames.analysis.simulate import simulate
from cardgames.bot import Option
from cardgames.estimate import Estimate, Z
from cardgames.game import Record, State, View
from cardgames.moves import Move
from cardgames.words import LETTERS, count, listing, quoted

MOST_MOVES = 1_000
MOST_CHANCES = 100  # A longer game has its chance to win worked out at each choice, and now and then between.
# The best of several noisy options is partly the luckiest, and a game has many choices. So a mistake must
# stand out by more standard errors than the usual two, and must also be large enough to matter.
CLEAR, MATTERS = 3.2, 0.02
NO_COST = Estimate(0, 0, 0)


@dataclass(frozen=True)
class Choice:
    step: int  # `record.states[step]` is the position in which it was made
    move: Move
    best: Move
    options: tuple[Option, ...]
    cost: Estimate  # the chance to win that it gave up against `best`, judged from the seat's view alone
    luck: float  # how the chance then changed, up to the seat's next choice or the end

    @property
    def verdict(self) -> Literal["best", "close", "mistake"]:
        if self.cost <= 0:
            return "best"
        standard_error = (self.cost.high - self.cost.low) / 2 / Z
        return "mistake" if self.cost > max(CLEAR * standard_error, MATTERS) else "close"

    def sentence(self, player: str) -> str:
        made, best = f"At move {self.step + 1}, {player} chose {self.move}", self.best
        if self.verdict == "best":
            return f"{made}: no move was better."
        if self.verdict == "close":
            return f"{made}: too close to {best} to call a mistake."
        return f"{made}, but {best} wins about {_points(self.cost)} more games in 100."


@dataclass(frozen=True, repr=False)
class Review:
    """`expected + skill + luck == result`. Steps are indexes into `record.states`."""

    record: Record
    seat: int
    expected: Estimate  # the chance to win before the deal, or in a chosen position
    chances: dict[int, Estimate]  # by step, from the seat's view
    choices: tuple[Choice, ...]

    @property
    def result(self) -> int:
        return int(self.seat in self.record.states[-1].winners)

    @property
    def skill(self) -> float:
        """Zero for the best move every time, and less by what each choice cost."""
        return 0.0 - sum(choice.cost for choice in self.choices)

    @property
    def luck(self) -> float:
        """All that the seat did not choose: the deal, the cards drawn, and what the others did."""
        before_any_choice = self.chances[self.choices[0].step] if self.choices else self.result
        return before_any_choice - self.expected + sum(choice.luck for choice in self.choices)

    @property
    def mistakes(self) -> tuple[Choice, ...]:
        return tuple(choice for choice in self.choices if choice.verdict == "mistake")

    @property
    def worst(self) -> Choice | None:
        return max(self.mistakes, key=lambda choice: choice.cost, default=None)

    @property
    def turning_point(self) -> int | None:
        """The step after the move that took the chance to win furthest toward how the game ended."""
        toward = 1 if self.result else -1
        swings = {step: toward * (now - was) for (_, was), (step, now) in pairwise(self.chances.items())}
        return max((step for step in swings if swings[step] > 0), key=swings.__getitem__, default=None)

    def sentences(self, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        player, start, skill = names[self.seat], round(100 * self.expected), round(100 * self.skill)
        luck = 100 * self.result - start - skill  # so that the rounded numbers add up too
        sums = f"{start} at the start, {_signed(skill)} from choices and {_signed(luck)} from luck"
        lines = [
            f"{player} {'won' if self.result else 'lost'}, with a chance to win of about {start}% at the start.",
            f"In percentage points, {sums} make {100 * self.result}.",
            self._about_choices(player),
        ]
        if self.worst:
            lines.append(f"The worst choice: a{self.worst.sentence(player)[1:]}")
        if step := self.turning_point:
            was = self.chances[max(earlier for earlier in self.chances if earlier < step)]
            mover, move = self.record.states[step - 1].turn, self.record.states[step].last_move
            assert mover is not None
            change = f"{player}'s chance went from {was:.0%} to {self.chances[step]:.0%}"
            lines.append(f"The turning point was move {step} ({names[mover]}: {move}), when {change}.")
        return tuple(lines)

    def _about_choices(self, player: str) -> str:
        if not self.choices:
            return f"{player} never had a choice, so it was all luck."
        made = f"{player} had {count(len(self.choices), 'choice')}"
        if not self.record.game.part("rate"):
            return f"{made}, but one unseen card is as good as another, so it was all luck."
        verdicts = [choice.verdict for choice in self.choices]
        best, close, wrong = map(verdicts.count, ("best", "close", "mistake"))
        kinds = count(best, "best move"), count(close, "close call"), count(wrong, "clear mistake")
        return f"{made}: {listing(kinds)}."

    def __repr__(self) -> str:
        return "\n".join(self.sentences())

    def _repr_html_(self) -> str:
        from cardgames.display.review import review_html

        return review_html(self)


def review(record: Record, seat: int) -> Review:
    """Judge each choice of a seat by what that seat knew when it chose, and call the rest luck."""
    seat = _checked(record, seat)
    chance_to_win: Callable[[View], Estimate] = record.game.part("chance_to_win")
    # A seat never sees another player think over a drawn card.
    seen = (step for step, state in enumerate(record.states) if state.turn == seat or not _thinking(state))
    views, moves = {step: record.states[step].view(seat) for step in seen}, record.moves
    choosing = [step for step, view in views.items() if len(view.moves()) > 1 and moves[step].verb != "fan"]
    between = list(views)[:: len(views) // MOST_CHANCES + 1]
    chances, judged = dict[int, Estimate](), dict[int, Any]()
    for step in sorted({*between, *choosing, len(moves)}):
        chances[step] = chance_to_win(views[step])
        if step in choosing:
            judged[step] = _judged(views[step], moves[step], chances[step])
    choices = []
    for step, following in pairwise([*choosing, len(moves)]):
        best, options, cost = judged[step]
        luck = chances[following] - (chances[step] - cost)
        choices.append(Choice(step, moves[step], best, options, cost, luck))
    expected = _before_the_deal(record.states[0], seat)
    whole = Review(record, seat, chances[between[0]] if expected is None else expected, chances, tuple(choices))
    while skipped := _skipped_before(whole, views):  # The turning point must be one move, not a stretch.
        chances |= {step: chance_to_win(views[step]) for step in skipped}
        whole = replace(whole, chances=dict(sorted(chances.items())))
    return whole


def _checked(record: Record, seat: int) -> int:
    if not isinstance(record, Record):
        raise ValueError(f"review needs a record, from cg.play(game) or state.record, not {quoted(record)}.")
    if not record.game.part("chance_to_win"):
        raise ValueError(f"{record.game.title} has no review.")
    if not record.states[-1].over:
        raise ValueError("This game is not over yet. A review needs a finished game.")
    if len(record.moves) > MOST_MOVES:
        raise ValueError(f"This game has {len(record.moves):,} moves: a review takes up to {MOST_MOVES:,}.")
    return checks.whole("seat", seat, 0, record.game.players - 1)


def _thinking(state: State) -> bool:
    return bool(getattr(state, "drawn", None))


def _skipped_before(whole: Review, steps: Iterable[int]) -> list[int]:
    """The steps without a chance of their own that lead up to the turning point."""
    turn = whole.turning_point or 0
    since = max((step for step in whole.chances if step < turn), default=turn)
    return [step for step in steps if since < step < turn]


def _judged(view: View, move: Move, chance: Estimate) -> tuple[Move, tuple[Option, ...], Estimate]:
    """The best move, the options and the cost. A game that rates no moves has only equal ones."""
    rate, moves = view.game.part("rate"), view.moves()
    if not rate:
        return move, tuple(Option(other, 1 / len(moves), chance) for other in moves), NO_COST
    ratings = rate(view)
    options, cost = ratings.options, ratings.cost(move)
    if move not in ratings.moves:
        options += (Option(move, 0.0, ratings.wins(move)),)
    return ratings.best, options, cost if cost > 0 else NO_COST


def _before_the_deal(start: State, seat: int) -> Estimate | None:
    """The seat's chance among equally good players, or None for a position that was not dealt."""
    if start != start.game.deal(start.seed):
        return None
    bot = "saver" if "saver" in start.game.bots else "random"
    chance: Estimate = simulate(start.game, 20_000, seed=0, bots=bot, progress=False).wins[seat]
    return chance


def _points(chance: float) -> int:
    return round(100 * chance)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
