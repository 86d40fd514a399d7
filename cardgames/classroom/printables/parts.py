"""What a lesson on paper is made of. Its text may hold **bold** words and cards, such as [7H 2S]."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgames.display.html import Html, tag
from cardgames.engine.cards import Card, read_cards
from cardgames.notebook.markdown import inline


class Step(NamedTuple):
    minutes: int
    title: str
    text: str


class Blank(NamedTuple):
    """A cell that is empty on the worksheet, and filled in on the key."""

    answer: object


class Task(NamedTuple):
    ask: str
    answer: str  # For an experiment: what to expect.
    lines: int = 1  # to write on
    table: Sequence[Sequence[object]] = ()  # The first row and the first column are headings.
    picture: Html | None = None
    tall: bool = False  # The cells need room for many tally marks.


@dataclass(frozen=True, kw_only=True)
class Paper:
    goal: str
    needs: str
    answer: str  # to the opening question
    steps: Sequence[Step]  # between the vote and the exit question
    mistakes: Mapping[str, str]  # what pupils say, and what to do about it
    standards: Mapping[str, str]  # a Common Core code, and how this lesson serves it
    setup: str  # the worksheet's first lines
    tasks: Sequence[Task]
    exit: Task
    notes: Sequence[str] = ()  # for the teacher, under the key


def held(cards: Iterable[str]) -> str:
    return f"[{' '.join(cards)}]"


def blanks(answers: Iterable[object]) -> list[Blank]:
    return [Blank(answer) for answer in answers]


def log(head: Sequence[object], rows: Iterable[object]) -> list[list[object]]:
    """A table for pupils' own results. The key leaves it out."""
    return [list(head), *([row, *[""] * (len(head) - 1)] for row in rows)]


def axis(labels: Iterable[object]) -> Html:
    """A number line, with room above it to draw in."""
    return tag("div", (tag("span", say(label)) for label in labels), class_="axis")


def say(text: object) -> Html:
    """Text as HTML, with its bold words and its cards."""
    html = str(inline(text)).replace(" ± ", "&nbsp;±&nbsp;")
    return Html(re.sub(r"\[(.+?)\]", lambda found: " ".join(map(_card, read_cards(found[1]))), html))


def _card(card: Card) -> Html:
    # The mark after the suit keeps it from being drawn as a colored emoji.
    return tag("span", f"{card.label}\ufe0e", class_="card")
