"""The course's words: those of the card table, and those that each lesson brings."""

import re
from importlib import import_module
from typing import NamedTuple

from cardgames.notebook.contents import COURSE, LESSONS, Entry


class Term(NamedTuple):
    word: str
    meaning: str
    example: str
    lesson: Entry | None = None  # None for a word of the table


def parts() -> dict[str, list[Term]]:
    """Under each heading, its terms in the order of the alphabet."""
    table = [Term(word, *told) for word, told in import_module(f"{COURSE}.words").WORDS.items()]
    taught = [Term(word, *told, lesson) for lesson in LESSONS for word, told in lesson.words.items()]
    found = {"Words of the card table": table, "Words of mathematics": taught}
    return {heading: sorted(terms, key=lambda term: anchor(term.word)) for heading, terms in found.items()}


def anchor(words: str) -> str:
    """What follows the # in a link: "Bayes' rule" is at bayes-rule."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))
