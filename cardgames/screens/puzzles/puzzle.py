"""What every puzzle has. A search makes many, so each is drawn only when it is asked to be."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from cardgames.display.html import Content
from cardgames.engine.chance import Die, Thing
from cardgames.engine.rounding import half_up, whole_percent

Answer = int | str  # a whole percent, or a move


class Puzzle(ABC):
    kind: ClassVar[str]
    css: ClassVar[str]  # for its scene and its working
    lesson: int
    question: str
    choices: Mapping[str, str] = {}  # Without any, the answer is a chance.

    @property
    @abstractmethod
    def answer(self) -> Answer: ...

    @property
    @abstractmethod
    def surprise(self) -> float:
        """How far off the obvious answer is, from 0 to 1."""

    @abstractmethod
    def scene(self) -> Content: ...

    @abstractmethod
    def facts(self) -> list[str]:
        """All that the answer depends on, and that the scene does not show."""

    @abstractmethod
    def solution(self) -> str: ...

    @abstractmethod
    def trap(self) -> str:
        """A tempting wrong answer, if there is one."""

    @abstractmethod
    def working(self, topic: str) -> Content:
        """A topic is what a button of the working asked for, and "" at first."""

    def told(self, move: int) -> str:
        """What happened in a move that the working points at."""
        return ""


class ChancePuzzle(Puzzle):
    truth: Fraction | float
    obvious: Fraction | float
    shortcut: str  # how one comes by the obvious answer

    @property
    def answer(self) -> int:
        return int(half_up(100 * self.truth))

    @property
    def surprise(self) -> float:
        """It is rounded, so that the last digits of a float never decide which puzzle is set."""
        return round(abs(float(self.truth) - float(self.obvious)), 9)

    def solution(self) -> str:
        return f"The chance is {whole_percent(float(self.truth))}."

    def trap(self) -> str:
        if self.surprise < 0.01:
            return ""
        return f"{self.shortcut} would give {whole_percent(float(self.obvious))}."


def one_of(things: Sequence[Thing], roll: Die) -> Thing:
    return things[int(roll() * len(things))]
