"""A teacher's own question: with choices or asking for a number, and perhaps beside a position."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from cardgames.ask.builder.sentence import GUESSES, Sentence
from cardgames.classroom.boxes import Number, Result
from cardgames.classroom.cells import Cells, read_number, storable
from cardgames.classroom.kinds import Dots
from cardgames.display import table
from cardgames.display.html import Html, tag
from cardgames.display.screen import BadField
from cardgames.engine.words import quoted
from cardgames.notebook.typed import as_text
from cardgames.table import links

FIRST_OWN = 101  # In a room, they are numbered like lessons, from here on.
MOST_OWN, MOST_CHOICES, LONGEST_QUESTION, LONGEST_CHOICE = 100, 8, 200, 60


@dataclass(frozen=True)
class Answer(Number):
    def value(self, word: str) -> tuple[float] | tuple[float, str]:
        """The number as it was typed, and its percent sign if it had one."""
        number = read_number(self.name, word)
        return (storable(100 * number.value), "%") if number.percent else (storable(number.value),)


@dataclass(frozen=True, kw_only=True)
class Answers(Dots):
    """Once somebody has written a percent sign, 25%, 1/4, 0.25 and 25 are all the same dot."""

    def read(self, cells: Cells) -> list[Result]:
        return [Result(table, answer) for table, (answer,) in super().read(cells)]

    def described(self, result: Result) -> str:
        return "".join(map(as_text, result.values))

    def cells(self, result: Result) -> dict[str, str]:
        return {"table": result.table, self.outcome.name: self.described(result)}

    def title(self, results: Sequence[Result]) -> str:
        return f"{self.measure}, in percent" if any(map(_has_sign, results)) else self.measure

    def numbers(self, results: Sequence[Result]) -> list[list[float]]:
        signed = [result.values[0] for result in results if _has_sign(result)]
        plain = [result.values[0] for result in results if not _has_sign(result)]
        if not signed:
            return [plain]
        return [signed + [100 * number if abs(number) <= 1 else number for number in plain]]


ANSWER = Answer("Answer", several=True)
A_NUMBER = Answers(about="", task="", measure="Our answers", noun="answer", send=[ANSWER])


class OwnQuestion(NamedTuple):
    question: str
    choices: list[str]  # none, if it asks for a number
    position: str  # the query of a link to Step through, or ""
    sentence: str = ""  # the query of a link to the Odds lab, if it was built there

    @classmethod
    def of(cls, sentence: Sentence) -> Self:
        return cls(str(sentence), list(GUESSES), "", sentence.query)

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Self:
        """From the form, or from a link. The choices are one to a line."""
        if built := fields.get("sentence"):
            return cls.of(Sentence.read(dict(parse_qsl(built))))
        question = _plain(fields.get("question", ""))
        choices = list(filter(None, map(_plain, fields.get("choices", "").splitlines())))
        if not 0 < len(question) <= LONGEST_QUESTION:
            raise BadField("question", f"Type a question of up to {LONGEST_QUESTION} characters.")
        if len(choices) == 1 or len(choices) > MOST_CHOICES:
            why = f"Give 2 to {MOST_CHOICES} choices, each on its own line, or none to ask for a number."
            raise BadField("choices", why)
        for choice in choices:
            if len(choice) > LONGEST_CHOICE:
                raise BadField("choices", f"{quoted(choice)} is longer than {LONGEST_CHOICE} characters.")
            if choices.count(choice) > 1:
                raise BadField("choices", f"{quoted(choice)} is there twice.")
        picture(position := fields.get("position", ""))
        return cls(question, choices, position)

    @property
    def link(self) -> dict[str, str]:
        if self.sentence:
            return {"question": self.question, "sentence": self.sentence}
        parts = self._asdict() | {"choices": "\n".join(self.choices)}
        return {name: text for name, text in parts.items() if text}

    @property
    def path(self) -> str:
        return f"/class?{urlencode(self.link)}"


@lru_cache(maxsize=32)
def picture(position: str) -> Html | None:
    """As the link's seat sees it, unless the link is face up."""
    if not position:
        return None
    try:
        seated = links.read(f"?{position}", stepping=True)
    except ValueError as mistake:
        raise ValueError(f"This position cannot be opened. {mistake}") from None
    state = seated.states[min(seated.step, len(seated.states) - 1)]
    shown = table.table(
        state, seated.seat, face_up=seated.face_up, playing=False, names=seated.names, you=False
    )
    return tag("div", Html(shown["html"]), class_="position")


def _has_sign(result: Result) -> bool:
    return "%" in result.values


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text).split())
