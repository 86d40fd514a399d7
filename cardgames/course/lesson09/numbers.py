"""What lesson 9's text files need from the engine, and the answers to its coding tasks."""

from fractions import Fraction

from cardgames.course.lesson09.games import a_loses
from cardgames.course.lesson09.pictures import STRANGER, your_fan
from cardgames.course.usual import TWO, position
from cardgames.old_maid.bots import Edge, Hider, Middle
from cardgames.old_maid.habits import HABITS


def picks(bot: str) -> list[Fraction]:
    """How often a bot takes each place of the fan on the projector."""
    options = TWO.bot(bot).decide(position(9).view(0), seed=0).options
    weights = {option.move.number: Fraction(option.weight).limit_denominator(100) for option in options}
    return [weights[place] for place in range(1, len(weights) + 1)]


def strangers_habit() -> tuple[str, float]:
    """The favorite card of the notebook's B, and the chance that B takes it."""
    weights = STRANGER.weights(your_fan(0).view(1))
    return HABITS[STRANGER.name], max(weights.values())


def loses_with_best_reply(habit: str) -> float:
    drawers = {"middle": Middle(), "edge": Edge()}
    return a_loses(Hider(habit), drawers[habit])


def expected(tries: int, chances: list[Fraction]) -> list[Fraction]:
    return [tries * chance for chance in chances]


def best_place(habit: list[int]) -> int:
    return habit.index(max(habit)) + 1


def exact_share(plan: list[int], habit: list[int]) -> float:
    return sum(there * picked for there, picked in zip(plan, habit, strict=True)) / sum(plan) / sum(habit)
