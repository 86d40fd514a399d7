"""A question as a sentence: a trial, a clause, and perhaps a second after "and", "or" or "given"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self
from urllib.parse import urlencode

from cardgames.ask.answers import Counted, Simulated, chance
from cardgames.ask.builder.clauses import Before, Clause, clause, left_to_say
from cardgames.ask.builder.code import Code
from cardgames.ask.builder.settings import OPENINGS, Setting
from cardgames.ask.builder.slots import Chooser, Piece, Slot, in_words
from cardgames.ask.question import Question
from cardgames.engine.words import quoted

PARTS = (  # of a link
    *("trial", "n", "deck", "deal", "sides", "red", "blue", "green", "back", "game", "players"),
    *("who", "what", "how", "number", "then", "who2", "what2", "how2", "number2"),
)
JOINS = {"stop": "(nothing more)", "given": "given that", "and": "and", "or": "or"}
GUESSES = {
    "1% or less": 0.01,
    "About 5%": 0.05,
    "About 15%": 0.15,
    "About 30%": 0.3,
    "About 50%": 0.5,
    "About 70%": 0.7,
    "About 85%": 0.85,
    "95% or more": 0.95,
}


@dataclass(frozen=True)
class Sentence:
    query: str  # It says all the rest.
    pieces: Sequence[Piece] = field(compare=False, repr=False)
    setting: Setting = field(compare=False, repr=False)
    clauses: Sequence[Clause] = field(compare=False, repr=False)
    join: str = field(compare=False, repr=False)

    @classmethod
    def read(cls, parts: Mapping[str, str]) -> Self:
        """A part that makes no sense is a ValueError that names it."""
        sentence = cls._built(Chooser(parts, mends=False))
        for name in parts:
            if name not in sentence.slots:
                raise ValueError(f"This question has no place for {quoted(name)}.")
        return sentence

    @classmethod
    def nearest(cls, parts: Mapping[str, str]) -> Self:
        return cls._built(Chooser(parts, mends=True))

    def changed(self, parts: Mapping[str, str]) -> Self:
        """The other slots follow. Another trial starts afresh."""
        if parts.get("trial", self.parts["trial"]) != self.parts["trial"]:
            return self.nearest(parts)
        return self.nearest({**self.parts, **parts})

    @classmethod
    def _built(cls, choose: Chooser) -> Self:
        openings = {name: f"{one.verb} {one.noun}" for name, one in OPENINGS.items()}
        trial = choose.slot("trial", "What to try", openings, "cards")
        verb, _, set_up = OPENINGS[trial.value]
        setting = set_up(choose)
        first = clause(choose, setting.subjects)
        pieces: list[Piece] = [trial._replace(short=verb), " ", *setting.pieces, ". "]
        pieces += ["What is the chance that ", *first.pieces]

        # Only a trial of one thing can leave nothing to say, and that is quick to find out.
        joins = dict(JOINS)
        if len(setting.subjects) == 1:
            for word in list(joins)[1:]:
                if not left_to_say(setting.subjects, Before(first, word)):
                    del joins[word]
        then, clauses = choose.slot("then", "Add a second clause", joins, "stop"), [first]
        if then.value == "stop":
            pieces += ["?", then._replace(short="")]
        else:
            before = Before(first, then.value)
            clauses.append(clause(choose, left_to_say(setting.subjects, before), before))
            pieces += [", " if then.value == "given" else " ", then, " ", *clauses[1].pieces, "?"]
        said = {one.name: one.value for one in pieces if isinstance(one, Slot) and str(one)}
        return cls(urlencode(said), pieces, setting, clauses, then.value)

    @property
    def slots(self) -> dict[str, Slot]:
        return {one.name: one for one in self.pieces if isinstance(one, Slot)}

    @property
    def parts(self) -> dict[str, str]:
        return dict(part.split("=") for part in self.query.split("&"))

    @property
    def is_counted(self) -> bool:
        return self.parts["trial"] != "games"

    @property
    def unit(self) -> str:
        return "tries" if self.is_counted else "games"

    @property
    def condition(self) -> Clause | None:
        return self.clauses[1] if self.join == "given" else None

    @cached_property
    def question(self) -> Question:
        return Question(self._event.value, self.condition and self.condition.code.value)

    def answer(self, seed: int | None = None) -> Counted | Simulated:
        return chance(self.question.event, self.question.given, seed=seed)

    @property
    def python(self) -> str:
        trial = self.setting.trial.text
        names = ", ".join(sorted(["chance", trial.partition("(")[0]]))
        given = f", given={self.condition.code.text}" if self.condition else ""
        lines = ["import cardgames as cg"] if "cg." in trial else []
        lines += [f"from cardgames.ask import {names}"]
        lines += ["from cardgames.engine.cards import DECK"] if "DECK" in trial else []
        lines += ["", f"{self.setting.name} = {trial}"]
        lines += [f"{name} = {hand.text}" for name, hand in self.setting.hands.items()]
        return "\n".join([*lines, f"chance({self._event.text}{given})"])

    @property
    def _event(self) -> Code:
        first, second = self.clauses[0], self.clauses[-1]
        match self.join:
            case "and":
                return Code(first.code.value & second.code.value, f"{first.bracketed} & {second.bracketed}")
            case "or":
                return Code(first.code.value | second.code.value, f"{first.bracketed} | {second.bracketed}")
        return first.code

    def __str__(self) -> str:
        return in_words(self.pieces)
