"""What a review finds, and how it says so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from cardgames.analysis.estimate import Estimate, Z
from cardgames.engine.bot import Option
from cardgames.engine.game import Record, State
from cardgames.engine.moves import Move
from cardgames.engine.rounding import decimal, half_up, percent
from cardgames.engine.words import LETTERS, count, listing

# The best of several noisy options is partly the luckiest, and a game has many choices. So a mistake must
# stand out by more standard errors than the usual two, and must also be large enough to matter.
CLEAR, MATTERS = 3.2, 0.02


@dataclass(frozen=True)
class Choice:
    step: int  # `record.states[step]` is the position in which it was made
    move: Move
    best: Move
    options: tuple[Option, ...]
    cost: Estimate  # the chance to win that it gave up against `best`, judged from the seat's view alone
    skill: float  # the chance that it gained against an ordinary player's move; negative for a worse one
    luck: float  # how the chance then changed, up to the seat's next choice or the end
    unseen: int = 0  # earlier moves that the log leaves out, such as a fan that was arranged in secret

    @property
    def number(self) -> int:
        """The move's number in the log."""
        return self.step + 1 - self.unseen

    @property
    def verdict(self) -> Literal["best", "close", "mistake"]:
        if self.cost <= 0:
            return "best"
        standard_error = (self.cost.high - self.cost.low) / 2 / Z
        return "mistake" if self.cost > max(CLEAR * standard_error, MATTERS) else "close"

    @property
    def in_words(self) -> tuple[str, str]:
        """The move and the best move, as a player would say them."""
        move, best = spoken(self.move), spoken(self.best)
        forgot = move == best and self.best.call and not self.move.call
        return (f"{move} without calling", "calling “last card”") if forgot else (move, best)

    def sentence(self, player: str) -> str:
        return f"At {self.judged(player)}"

    def judged(self, player: str) -> str:
        move, best = self.in_words
        made = f"move {self.number}, {player} chose {move}"
        if self.verdict == "best":
            return f"{made}: no move was better."
        if self.verdict == "close":
            return f"{made}: too close to {best} to call a mistake."
        return f"{made}, but {best} wins about {decimal(100 * self.cost, 0)} more games in 100."


class Points(NamedTuple):
    """A review in whole percentage points, rounded so that the parts make their totals."""

    start: int
    skill: int
    luck: int
    deal: int  # This, `lead_up` and `lucks` make `luck`.
    lead_up: int
    skills: Sequence[int]  # one for each choice
    lucks: Sequence[int]


@dataclass(frozen=True, repr=False)
class Review:
    """`expected + skill + luck == result`. Steps are indexes into `record.states`."""

    record: Record
    seat: int
    expected: Estimate  # the chance to win before the deal, or in a chosen position
    chances: dict[int, Estimate]  # by step, from the seat's view
    choices: tuple[Choice, ...]
    ordinary: str  # the bot with whom skill is compared
    numbers: tuple[int, ...] = ()  # by step, the log's number for its last move, if that is not the step

    def numbered(self, numbers: Sequence[int]) -> "Review":
        """The same review, with its moves numbered as some log has them."""
        choices = (replace(one, unseen=one.step + 1 - numbers[one.step + 1]) for one in self.choices)
        return replace(self, choices=tuple(choices), numbers=tuple(numbers))

    def number(self, step: int) -> int:
        return self.numbers[step] if self.numbers else step

    @property
    def result(self) -> int:
        return int(self.seat in self.record.states[-1].winners)

    @property
    def skill(self) -> float:
        """What the seat's choices gained or lost against those of an ordinary player."""
        return sum((choice.skill for choice in self.choices), 0.0)

    @property
    def luck(self) -> float:
        """All that the seat did not choose: the deal, the cards drawn, and what the others did."""
        return self.deal + self.lead_up + sum(choice.luck for choice in self.choices)

    @property
    def deal(self) -> float:
        """The luck of the deal: how the chance changed at the sight of it. A chosen position has none."""
        return self._first_chance - self.expected

    @property
    def lead_up(self) -> float:
        """The luck from the deal to the seat's first choice, or to the end if it had none."""
        then = self.chances[self.choices[0].step] if self.choices else self.result
        return then - self._first_chance

    @property
    def _first_chance(self) -> Estimate:
        return self.chances[min(self.chances)]

    @property
    def points(self) -> Points:
        start, skill = _in_points(self.expected), _in_points(self.skill)
        luck = 100 * self.result - start - skill
        skills = _rounded_to(skill, [choice.skill for choice in self.choices])
        after_choices = [choice.luck for choice in self.choices]
        deal, lead_up, *lucks = _rounded_to(luck, [self.deal, self.lead_up, *after_choices])
        return Points(start, skill, luck, deal, lead_up, skills, lucks)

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
        player, points = names[self.seat], self.points
        skill, luck = signed(points.skill), signed(points.luck)
        sums = f"{points.start} at the start, {skill} from choices and {luck} from luck"
        lines = [
            f"{player} {'won' if self.result else 'lost'}, from a starting chance of {points.start}%.",
            f"In percentage points, {sums} make {100 * self.result}.",
        ]
        if self.deal:
            deal, later = signed(points.deal), signed(points.luck - points.deal)
            lines.append(f"Of that luck, {deal} came from the deal and {later} from what followed.")
        lines.append(self._about_choices(player))
        if self.worst:
            lines.append(f"The worst choice: at {self.worst.judged(player)}")
        if step := self.turning_point:
            was = self.chances[max(earlier for earlier in self.chances if earlier < step)]
            seen = next(one for one in range(1, step + 1) if self.number(one) == self.number(step))
            (before, after), move = self.record.states[seen - 1 : seen + 1], self.record.moves[seen - 1]
            mover = names[(before.arranger if after.was_arranged else before.turn) or 0]
            change = f"{player}'s chance went from {percent(was, 0)} to {percent(self.chances[step], 0)}"
            made = f"move {self.number(step)} ({mover}: {spoken(move)})"
            lines.append(f"The biggest swing was {made}, when {change}.")
        return tuple(lines)

    def _about_choices(self, player: str) -> str:
        if not self.choices:
            return f"{player} never had a choice, so it was all luck."
        made = f"{player} had {count(len(self.choices), 'choice')}"
        if not self.record.game.part("rate"):
            return self._about_draws(made)
        verdicts: list[str] = [choice.verdict for choice in self.choices]
        best, close, wrong = map(verdicts.count, ("best", "close", "mistake"))
        kinds = count(best, "best move"), count(close, "close call"), count(wrong, "clear mistake")
        yardstick = f"Their skill is measured against the moves of the bot {self.ordinary}."
        return f"{made}: {listing(kinds)}. {yardstick}"

    def _about_draws(self, made: str) -> str:
        arranged = sum(_faces_an_arranger(self.record.states[choice.step]) for choice in self.choices)
        if not arranged:
            return f"{made}, but in a shuffled fan no place is better than another, so it was all luck."
        return (
            f"{made}. In {arranged} of them the fan's holder was one who arranges it, so the place could "
            "matter. The review rates no draw, and counts what came of them as luck."
        )

    def __repr__(self) -> str:
        return "\n".join(self.sentences())

    def _repr_html_(self) -> str:
        from cardgames.display.review import review_alone

        return review_alone(self)


def _faces_an_arranger(state: State) -> bool:
    """Whether the fan was arranged, or is held by a bot that is known to arrange it."""
    holder = None if state.arranger is None else state.view(None).known_bot(state.arranger)
    return state.was_arranged or hasattr(holder, "arrange")


def _in_points(chance: float) -> int:
    return int(half_up(100 * chance))


def _rounded_to(total: int, chances: Sequence[float]) -> list[int]:
    """Whole points that make a total. Where plain rounding misses it, the closest calls go the other way."""
    points = [_in_points(chance) for chance in chances]
    while missing := total - sum(points):
        way = 1 if missing > 0 else -1
        lost = [way * (100 * chance - whole) for chance, whole in zip(chances, points, strict=True)]
        points[lost.index(max(lost))] += way
    return points


def spoken(move: Move) -> str:
    """A move as a player would say it: 'J♦ naming clubs', 'drawing'."""
    if move.verb:
        doing = {"draw": "drawing", "keep": "keeping", "fan": "arranging the fan"}
        return f"card {move.number}" if move.number else doing.get(move.verb, move)
    return " ".join(card.label for card in move.cards) + (f" naming {move.suit.word}s" if move.suit else "")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
