"""A question as its file has it: which fields it may have, and how a mistake in one is named."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from difflib import get_close_matches
from string import ascii_lowercase
from typing import Any

from cardgames.engine import checks
from cardgames.engine.words import listing, quoted
from cardgames.notebook.practice import DealAgain
from cardgames.notebook.questions import LEVELS
from cardgames.notebook.slips import blaming
from cardgames.notebook.templates import Names

# The fields of every kind, and what TOML must give for each.
EXPRESSION = str | int | float
SHARED: dict[str, Any] = {
    **dict.fromkeys(["ask", "hint", "solution", "level", "like", "only_if", "picture", "topic"], str),
    **dict.fromkeys(["numbers", "diagram"], dict),
    **dict.fromkeys(["table", "marks", "lessons"], list),
    "lines": int,
    "tall": bool,
    "on_paper": bool | str,
}
# The first of these fields that a question has tells its kind, and which fields it may have besides.
KINDS: dict[str, dict[str, Any]] = {
    "part": {"part": list},
    "check": {"check": str, "answer": str, "mistake": str},
    "cases": {"cases": str, "answer": str, "wrong": dict, "code": str, "within": EXPRESSION},
    "right": {"right": str, "wrong": dict},
    "answer": {
        **dict.fromkeys(["answer", "within", "out_of"], EXPRESSION),
        "wrong": dict,
        "chance": bool,
        "unit": str,
        "phrases": list,
    },
    "ask": {},
}
OF_THE_WHOLE = ("numbers", "only_if", "like", "level", "topic", "lessons", "on_paper")
OF_A_PART = ("solution", "hint", "marks", "lines")
MOST_PARTS = 10
NEEDED = {"part": ("ask",), "cases": ("ask", "answer", "wrong"), "right": ("ask", "solution", "wrong")}
WANTED = {
    str: "in quotes",
    dict: "like a.b = …",
    list: "a list, in square brackets",
    int: "a whole number",
    bool: "true or false",
}


@dataclass(frozen=True)
class Written:
    """A question as its file has it."""

    file: str
    name: str
    fields: dict[str, Any]
    names: Names

    @property
    def kind(self) -> str:
        return next((field for field in KINDS if field in self.fields), "ask")

    @property
    def parts(self) -> list["Written"]:
        lettered = zip(ascii_lowercase, self.fields.get("part", ()), strict=False)
        return [Written(self.file, f"{self.name} ({letter})", part, self.names) for letter, part in lettered]

    def completed(self, above: dict[str, "Written"]) -> "Written":
        """With what it takes from the question that it is `like`, and checked."""
        fields = self.fields
        if "like" in fields:
            with self.blaming("like"):
                if str(fields["like"]) not in above:
                    raise ValueError(f"No question above it is called {quoted(fields['like'])}")
                model = above[fields["like"]].fields
                numbers = model.get("numbers", {}) | fields.get("numbers", {})
            fields = model | fields | {"numbers": numbers}
        whole = Written(self.file, self.name, fields, self.names)
        whole.check()
        return whole

    def check(self) -> None:
        allowed = SHARED | KINDS[self.kind]
        for field, value in self.fields.items():
            with self.blaming(field):
                if field not in allowed:
                    raise ValueError(_unknown(field, allowed))
                if not isinstance(value, allowed[field]):
                    raise ValueError(f"This must be {WANTED.get(allowed[field], 'in quotes')}")
        with self.blaming("level"):
            checks.one_of("level", self.fields.get("level", "core"), LEVELS)
        with self.blaming("lines"):
            checks.whole("This", self.fields.get("lines", 0), 0, 30)
        for field in NEEDED.get(self.kind, ("ask", "solution")):
            with self.blaming(field):
                if field not in self.fields:
                    raise ValueError("This is missing")
        if self.kind == "part":
            self._check_parts()

    def _check_parts(self) -> None:
        parts = self.fields["part"]
        with self.blaming("part"):
            if not 0 < len(parts) <= MOST_PARTS or not all(isinstance(one, dict) for one in parts):
                raise ValueError(f"Write 1 to {MOST_PARTS} parts, each under [[{self.name}.part]]")
        self._refuse(OF_A_PART, "This belongs to one of the parts")
        for part in self.parts:
            part._refuse(OF_THE_WHOLE, "This belongs to the whole question, above its first part")
            part._refuse(("part", "check", "cases"), "A part has neither parts nor code")
            part.check()
        twice = tuple(field for field in ("table", "diagram") if field in self.fields)
        self.parts[0]._refuse(twice, "The question has one already, just above")

    def _refuse(self, fields: tuple[str, ...], why: str) -> None:
        for field in fields:
            with self.blaming(field):
                if field in self.fields:
                    raise ValueError(why)

    def blaming(self, field: str) -> AbstractContextManager[None]:
        return blaming(f"{self.file}, question {self.name}, {field}", but=(DealAgain,))


def _unknown(field: str, allowed: dict[str, Any]) -> str:
    every = SHARED.keys() | {name for fields in KINDS.values() for name in fields}
    if field in every:
        return f"This goes only with {listing((kind for kind in KINDS if field in KINDS[kind]), 'or')}"
    near = get_close_matches(field, every, n=1, cutoff=0.7)  # Any lower, and "question" suggests "solution".
    return f"Do you mean {near[0]}?" if near else f"This is no field. There are {listing(sorted(allowed))}"
