"""A lesson on paper, from paper.toml and worksheet.toml in its folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Question
from cardgames.notebook.script import script_of
from cardgames.notebook.slips import Section, Slip, blaming, read_toml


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
    words = script.words
    written = read_toml(f"{script.lesson.folder}/paper.toml", script.lesson.text("paper.toml"))
    plan, worksheet = written["plan"], written["worksheet"]
    bank = script.questions("questions.toml") | script.questions("worksheet.toml")

    def question(field: str, name: str) -> Question:
        if name not in bank:
            raise Slip(f"{worksheet.place}{field}: No question is called {name}.")
        return deal(bank[name])

    def pairs(section: Section) -> dict[str, str]:
        with blaming(section.place.removesuffix(".")):
            return {script.filled(name): words(section, name) for name in section}

    return Paper(
        goal=words(plan, "goal"),
        needs=words(plan, "needs"),
        answer=words(plan, "answer"),
        phases=[Phase(one["minutes"], words(one, "title"), words(one, "text")) for one in written["phase"]],
        mistakes=pairs(written["mistakes"]),
        standards=pairs(written["standards"]),
        setup=words(worksheet, "setup"),
        tasks=[question("tasks", name) for name in worksheet["tasks"]],
        exit=question("exit", worksheet["exit"]),
        notes=script.lines(written["key"], "notes") if "key" in written else [],
    )
