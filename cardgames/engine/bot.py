"""What a bot is: something that sees a view, weighs its options, picks one and can say why."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from cardgames.engine.chance import die, pick, some_seed
from cardgames.engine.game import View
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS

if TYPE_CHECKING:
    from cardgames.analysis.estimate import Estimate


@dataclass(frozen=True)
class Option:
    move: Move
    weight: float  # the chance that the bot picks this move
    wins: "Estimate | None" = None


@dataclass(frozen=True)
class Decision:
    """Options and reasons tell about the bot's own hand, so they are as secret as that hand."""

    move: Move
    options: tuple[Option, ...]
    reasons: tuple[str, ...]


class Bot(ABC):
    """A bot keeps no state. Its `view` is of the game that it was made for."""

    name: ClassVar[str]
    about: ClassVar[str]  # How it plays, in one sentence that gives no card away.
    knows: ClassVar[Sequence[KnownRules]] = ()  # A bot that looks ahead says by which rules.
    has_known_habits: ClassVar[bool] = False  # Beliefs and fast paths can read from it how it plays.

    def __init_subclass__(cls) -> None:
        cls.has_known_habits = vars(cls).get("has_known_habits", False)  # A subclass may play in any way.
        # A parent's `choose` may be a shortcut to the parent's weights, which new weights must not take.
        if "weights" in vars(cls) and "choose" not in vars(cls):
            cls.choose = Bot.choose  # type: ignore[method-assign]

    @abstractmethod
    def weights(self, view: Any) -> Mapping[Move, float]:
        """The moves that it considers, each with the chance that it picks that one."""

    @abstractmethod
    def reasons(self, view: Any, move: Move, player: str, names: Sequence[str]) -> Sequence[str]:
        """Why `player`, whose view this is, made that move. `names` run by seat."""

    def options(self, view: View) -> tuple[Option, ...]:
        return tuple(Option(move, weight) for move, weight in self.weights(view).items())

    def decide(self, view: View, seed: int | None = None) -> Decision:
        _to_move(view)
        return self.explain(view, self.choose(view, die(some_seed(seed), "decide")()))

    def choose(self, view: View, roll: float) -> Move:
        """The move alone, which is all that a long run of games needs."""
        return pick(self.weights(view), roll)

    def explain(self, view: View, move: Move, names: Sequence[str] = LETTERS) -> Decision:
        """The decision behind a move that this bot chose."""
        player = names[_to_move(view)]
        return Decision(move, self.options(view), tuple(self.reasons(view, move, player, names)))

    def sees(self, view: View) -> View:
        """A bot that looks ahead is not told who the others are, so it moves at a table as in `play`."""
        return view.but(company=()) if self.knows else view

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


class RandomBot(Bot):
    """It can play any game."""

    name = "random"
    about = "Picks any legal move, each as likely as the next."

    def weights(self, view: View) -> dict[Move, float]:
        moves = view.moves()
        return dict.fromkeys(moves, 1 / len(moves))

    def reasons(self, view: Any, move: Move, player: str, names: Sequence[str]) -> list[str]:
        choices = len(view.moves())
        if choices == 1:
            return [f"{player} has only one move."]
        return [f"{player} picks one of {choices} moves at random: 1 chance in {choices} for each."]


def _to_move(view: View) -> int:
    if not isinstance(view, View):
        raise ValueError("A bot gets a view, never a state: pass state.view(state.turn).")
    if view.turn is None:
        raise ValueError("The game is over, so there is nothing to decide.")
    if view.seat != view.turn:
        raise ValueError("A bot needs the view of the seat to move: pass state.view(state.turn).")
    return view.turn
