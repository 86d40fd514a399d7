"""A learner's guesses: how the browser keeps them, and the marks, streak and chart that come of them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from cardgames.display import plot
from cardgames.display.html import Content, tag
from cardgames.engine.words import count
from cardgames.screens.puzzles.puzzle import Answer

FORMAT = 1
RIGHT, CLOSE = 5, 15  # the most that such a guess misses by, in points
SIGNS = {"right": "●", "close": "◐", "off": "○"}
MOST_PLOTTED = 100


class Guess(NamedTuple):
    guess: Answer
    on: date  # when it was made
    truth: Answer | None = None  # The browser keeps a guess even before it hears of this.

    @property
    def miss(self) -> int | None:
        """In points, if it is about a chance."""
        if isinstance(self.guess, int) and isinstance(self.truth, int):
            return abs(self.guess - self.truth)
        return None

    @property
    def mark(self) -> str:
        if self.miss is None:
            return "right" if self.guess == self.truth else "off"
        if self.miss <= RIGHT:
            return "right"
        return "close" if self.miss <= CLOSE else "off"

    def written(self) -> dict[str, Any]:
        return {"format": FORMAT, "guess": self.guess, "on": str(self.on), "truth": self.truth}


def read(kept: dict[str, Any]) -> dict[str, Guess]:
    """What is damaged, or of another format, is passed over."""
    guesses = {}
    for name, one in kept.items():
        with suppress(KeyError, TypeError, ValueError):
            guess = Guess(one["guess"], date.fromisoformat(one["on"]), one.get("truth"))
            is_whole = _is_answer(guess.guess) and (guess.truth is None or _is_answer(guess.truth))
            if one["format"] == FORMAT and is_whole:
                guesses[name] = guess
    return guesses


def streak(guesses: Iterable[Guess], today: date) -> int:
    """The days in a row with a guess. Today breaks nothing until it is over."""
    days = {guess.on for guess in guesses}
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length


def chart(guesses: Iterable[Guess]) -> Content:
    """The latest guesses at chances, against the truth."""
    chances = sorted((one for one in guesses if one.miss is not None), key=lambda one: one.on)
    return _chart(chances[-MOST_PLOTTED:]) if chances else None


def _chart(guesses: Sequence[Guess]) -> Content:
    scale = plot.Scale.ruled(0, 1, percent=True, steps=5)
    axes = plot.Plot(scale, scale)
    marks = (
        axes.column(int(one.truth or 0) / 100, axes.point(int(one.guess) / 100, color="blue"), width=0)
        for one in guesses
    )
    miss = round(sum(one.miss or 0 for one in guesses) / len(guesses))
    says = f"Over {count(len(guesses), 'chance')}, you were off by {count(miss, 'point')} on average."
    return (
        tag("h2", "Your guesses"),
        axes.draw(axes.line({0: 0, 1: 1}, "gray", dotted=True), marks, says=says, data_plot="guesses"),
        tag("small", "The true chance", class_="across"),
        tag("p", "A mark above the line was too high a guess. ", says),
    )


def _is_answer(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and 0 <= value <= 100)
