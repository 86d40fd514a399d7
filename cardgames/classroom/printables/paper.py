"""A lesson on paper, from paper.toml and worksheet.toml in its folder."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Question
from cardgames.notebook.script import script_of


class Phase(NamedTuple):
    minutes: int
    title: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Paper:
    goal: str
    needs: str
    answer: str  # to the opening question
    phases: Sequence[Phase]  # between the vote and the exit question
    mistakes: Mapping[str, str]  # what pupils say, and what to do about it
    standards: Mapping[str, str]  # a Common Core code, and how this lesson serves it
    setup: str  # the worksheet's first lines
    tasks: Sequence[Question]
    exit: Question
    notes: Sequence[str]  # for the teacher, under the key


def paper_of(lesson: int) -> Paper:
    script = script_of(lesson)
    filled, written = script.filled, tomllib.loads(script.lesson.text("paper.toml"))
    plan, worksheet = written["plan"], written["worksheet"]
    bank = script.questions("questions.toml") | script.questions("worksheet.toml")
    return Paper(
        goal=filled(plan["goal"]),
        needs=filled(plan["needs"]),
        answer=filled(plan["answer"]),
        phases=[Phase(one["minutes"], filled(one["title"]), filled(one["text"])) for one in written["phase"]],
        mistakes={filled(said): filled(remedy) for said, remedy in written["mistakes"].items()},
        standards={code: filled(line) for code, line in written["standards"].items()},
        setup=filled(worksheet["setup"]),
        tasks=[deal(bank[name]) for name in worksheet["tasks"]],
        exit=deal(bank[worksheet["exit"]]),
        notes=[filled(note) for note in written.get("key", {}).get("notes", ())],
    )
