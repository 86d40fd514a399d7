"""A sentence from the Odds lab as a class's activity: vote, try it at the tables, simulate, and count."""

from functools import lru_cache
from statistics import median_low
from urllib.parse import parse_qsl

from cardgames.ask.builder.sentence import GUESSES, Sentence
from cardgames.ask.builder.tries import FEW, marks_of
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Shares

HITS = {"lit": True, "": False, "out": None}  # A try that is ruled out counts neither way.


@lru_cache(maxsize=32)
def activity_for(query: str) -> Shares:
    sentence = Sentence.nearest(dict(parse_qsl(query)))
    task = f"Try it {FEW} times, and send how often it happened."
    if sentence.condition:
        task = f"A try counts only if {sentence.condition}. Of {FEW} that count, send how often it happened."
    return Shares(
        about="",
        task=task,
        measure=str(sentence),
        tries=sentence.unit,
        send=[Number("It happened", range(FEW + 1), label=f"Times it happened, of {FEW}")],
        vote=lambda votes: [list(GUESSES.values())[median_low(votes)]],
        pretend=lambda times, seed: [(HITS[mark],) for mark in marks_of(sentence, times, seed)],
        exact=(lambda: [sentence.answer()]) if sentence.is_counted else None,
    )
