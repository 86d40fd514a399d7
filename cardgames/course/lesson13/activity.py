"""Lesson 13 with a class: two cards from four aces, with the first kept out or put back."""

from itertools import permutations, product
from statistics import mean

from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Shares, repeated

RED, TRIES = (True, True, False, False), 20  # the four aces
WAYS = {"Ana’s way": list(permutations(RED, 2)), "Ben’s way": list(product(RED, RED))}

ACTIVITY = Shares(
    about="Each pair draws two of four aces, with and without putting the first back.",
    task=f"Try {TRIES} times each way. Send how often both cards were red.",
    measure="Share of the tries in which both cards are red",
    send=[Number(way, range(TRIES + 1), label=f"{way}: both red, of {TRIES}", optional=True) for way in WAYS],
    line_sent="Both red",
    pretend=repeated(lambda chance: (all(chance.sample(RED, 2)), all(chance.choices(RED, k=2)))),
    exact=lambda: [mean(map(all, draws)) for draws in WAYS.values()],
)
