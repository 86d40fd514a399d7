"""The course's words: those of the card table, and those that each lesson brings."""

import re
from typing import NamedTuple

from cardgames.notebook.contents import LESSONS, Entry, about_the_course


class Term(NamedTuple):
    word: str
    meaning: str
    example: str
    lesson: Entry | None = None  # None for a word of the table


def terms_of(lesson: Entry) -> list[Term]:
    return [Term(word, **told, lesson=lesson) for word, told in lesson.about.get("glossary", {}).items()]


def parts() -> dict[str, list[Term]]:
    """Under each heading, its terms in the order of the alphabet."""
    table = [Term(word, **told) for word, told in about_the_course()["glossary"].items()]
    taught = [term for lesson in LESSONS for term in terms_of(lesson)]
    found = {"Words of the card table": table, "Words of mathematics": taught}
    return {heading: sorted(terms, key=lambda term: anchor(term.word)) for heading, terms in found.items()}


def anchor(words: str) -> str:
    """What follows the # in a link: "Bayes' rule" is at bayes-rule."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))
