"""Lesson 7 with a class: chance gives each table the usual rule or the fix, and we count who loses."""

import cardgames as cg
from cardgames.classroom.boxes import Category
from cardgames.classroom.kinds import TwoWay

RANKS, SEATS = 4, tuple("ABCD")
RULES = {f"{SEATS[first]} draws first": cg.OldMaid(ranks=RANKS, first=first) for first in (0, 1)}


def pretend(games: int, seed: int) -> list[tuple[str, str]]:
    lost = {
        rule: cg.simulate(game, games // len(RULES), len(RULES) * seed + at, progress=False).per_game["loses"]
        for at, (rule, game) in enumerate(RULES.items())
    }
    return [(rule, SEATS[seat]) for rule in lost for seat in lost[rule].argmax(axis=1).tolist()]


ACTIVITY = TwoWay(
    about="Chance assigns each table a rule, and each table notes who lost.",
    task="Play in fours with the small deck, by your table’s rule. A always gets the first card.",
    measure="Share of the games that A loses",
    noun="game",
    tries="games",
    send=[
        Category("Rule", tuple(RULES), drawn=True),
        Category("Loser", SEATS, label="Who lost?", several=True),
    ],
    games=RULES,
    pretend=pretend,
    exact=lambda: [cg.exact(game).loses[0] for game in RULES.values()],
)
