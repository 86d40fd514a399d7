"""The course's words: those of the card table, and those that each lesson brings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgames.notebook.contents import LESSONS, Entry, about_the_course, entry


class Term(NamedTuple):
    word: str
    meaning: str
    example: str
    lesson: Entry | None = None  # None for a word of the table

    @property
    def explained(self) -> str:
        """Its meaning, and for an exam's word our friendly one."""
        for words in about_the_course()["exam_words"].values():
            if self.word in words:
                return f"{self.meaning} In plain words: {words[self.word]}."
        return self.meaning


def exam_words(lesson: Entry) -> str:
    """Such as "biased (unfair), exhaustive (covering every outcome)". A lesson may have none."""
    words = about_the_course()["exam_words"].get(str(lesson.number), {})
    return ", ".join(f"{word} ({ours})" for word, ours in words.items())


def _terms() -> Iterator[Term]:
    for word, told in about_the_course()["glossary"].items():
        lesson = entry(told["lesson"]) if "lesson" in told else None
        yield Term(word, told["meaning"], told["example"], lesson)
    for lesson in LESSONS:
        for word, told in lesson.about.get("glossary", {}).items():
            yield Term(word, **told, lesson=lesson)


def parts() -> dict[str, list[Term]]:
    """Under each heading, its terms in the order of the alphabet."""
    table = [term for term in _terms() if not term.lesson]
    taught = [term for term in _terms() if term.lesson]
    found = {"Words of the card table": table, "Words of mathematics": taught}
    return {heading: sorted(terms, key=lambda term: anchor(term.word)) for heading, terms in found.items()}


def anchor(words: str) -> str:
    """What follows the # in a link: "Bayes' rule" is at bayes-rule."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))
