"""Lesson 14 with a class: a year of Fridays, with a deck standing in for each game."""

from fractions import Fraction

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.boxes import Number
from cardgames.classroom.kinds import Dots, repeated
from cardgames.course.lesson14.nights import GAMES
from cardgames.engine.cards import DECK, Rank

LOSSES = [card.rank <= Rank.FIVE for card in DECK]

ACTIVITY = Dots(
    about="Each pair plays pretend nights, and counts the losses in each.",
    task=f"{GAMES} peeks make a night, and an ace to 5 is a loss. Send each night’s losses.",
    measure=f"Losses in a night of {GAMES} games",
    noun="night",
    tries="nights",
    send=[Number("Losses", range(GAMES + 1), several=True)],
    wording={"Losses, X": "Losses"},
    axis=range(GAMES + 1),
    pretend=repeated(lambda chance: (sum(chance.choices(LOSSES, k=GAMES)),)),
    exact=lambda: [binomial(GAMES, Fraction(sum(LOSSES), len(LOSSES)))],
)
