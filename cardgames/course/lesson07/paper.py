"""Lesson 7 on paper: a randomized experiment on who draws first, with a deck small enough for ten games."""

import cardgames as cg
from cardgames.classroom.printables.figures import percents, stated
from cardgames.classroom.printables.parts import Blank, Paper, Step, Task, log
from cardgames.course.lesson07.activity import RANKS
from cardgames.course.usual import FOUR, seating
from cardgames.engine.rounding import decimal, half_up, percent
from cardgames.engine.words import listing
from cardgames.old_maid import OldMaid

GAMES = 10
FIXES = {
    "No change": FOUR,
    FOUR.declared()["maids"].label: OldMaid(maids=2),
    FOUR.declared()["color_pairs"].label: OldMaid(color_pairs=True),
    "A joker as the maid": OldMaid(ranks=13),
    "B draws first": OldMaid(first=1),
}


def loses(game: OldMaid) -> tuple[float, ...]:
    """Exact for the two games that the rest of the lesson quotes, so that the figures agree."""
    if game in (FOUR, FIXES["B draws first"]):
        return cg.exact(game).loses
    return cg.simulate(game, 100_000, seed=1, progress=False).loses


def in_100(shares: tuple[float, ...]) -> list[int]:
    return [int(half_up(100 * share)) for share in shares]


def paper() -> Paper:
    small = OldMaid(ranks=RANKS)
    usual, fixed = (cg.exact(OldMaid(ranks=RANKS, first=first)).loses for first in (0, 1))
    shares = {name: in_100(loses(game)) for name, game in FIXES.items()}
    five, five_fixed = (loses(OldMaid(5, first=first)) for first in (0, 1))
    gaps = {name: max(row) - min(row) for name, row in shares.items()}
    times = [max(row) / min(row) for row in list(shares.values())[:2]]
    left, five_left = cg.exact(OldMaid(draw_from="left")).loses, loses(OldMaid(5, draw_from="left"))
    return Paper(
        goal="Run an experiment with a control, random assignment and replication. Ask how far its result "
        "carries.",
        needs="a deck and an Old Maid rule card for each table of four.",
        answer="Let B draw first. Seats A to D then lose "
        f"{percents(cg.exact(FIXES['B draws first']).loses)}.",
        steps=[
            Step(
                7,
                "Design",
                f"Say that in the usual game A loses {percent(cg.exact(FOUR).loses[0], 0)} of the time. "
                "Ask: “How would we test a fix? What must stay the same?” Task 1. **Position** shows the "
                "small deck, with B to draw.",
            ),
            Step(
                15,
                "Ten quick games",
                "Task 2. Number the tables. The Class page (**Vote**, “One table”) assigns their rules at "
                "random. Check that A still gets the first card.",
            ),
            Step(
                6,
                "Compare",
                "Pool the losers there, for task 3. Ask: “Did two tables find the opposite? Would you trust "
                "just two?” Each table is a replication.",
            ),
            Step(
                9,
                "Does it carry over?",
                "Task 4, and go back to the vote. Play 100,000 games in **Odds lab**. Task 5: check it "
                "there, with 5 players. Ask: “What exactly did our experiment show?”",
            ),
        ],
        mistakes={
            "“It works for four, so it works for five.”": "We tested only four. With five, it spoils the "
            "game.",
            "They change two things at once.": "If B also gets the first card, the old game has just moved "
            "one seat along.",
            "“A loses less, so it is fair.”": "The bad luck may have moved to another seat. Look at all "
            "four.",
        },
        standards={
            "HSS-IC.B.5": "Tables are assigned to two treatments at random, and pupils compare them.",
            "HSS-MD.B.6": "They use a lottery to make an unfair game fair to the people who play it.",
        },
        setup=f"Use only the aces to fours and [QC]: {len(small.deck)} cards, for quick games. "
        + seating(first="your table’s rule says who draws first"),
        tasks=[
            Task(
                "We will test one fix: **B draws first**, from A. Name two things that must stay the same. "
                "The usual rule is our **control**. Why should chance decide which tables get the fix?",
                "The deck, the number of players, the seats, and who gets the first card. With chance "
                "deciding, nothing else, such as keen players or a lazy shuffle, can favor one way. This is "
                "random assignment.",
                lines=2,
            ),
            Task(
                "Chance gives your table its rule: **A draws first** or **B draws first**. "
                f"Play {GAMES} games by it, and write down each loser in that rule’s row.",
                f"With this deck, A to D lose {percents(usual)} if A draws first, and {percents(fixed)} if B "
                "does. With no projector, deal the tables equal numbers of red and black cards.",
                lines=0,
                table=log(["Game", *range(1, GAMES + 1)], ["A draws first", "B draws first"]),
            ),
            Task(
                "Pool the class’s games. What share did A lose each way? Did the fix help A?",
                f"In the long run it takes A from {stated(usual[0])} to {stated(fixed[0])}. A class "
                "nearly always sees a drop, but its size varies a lot, and two tables may well see a rise.",
                table=log(["Losses", *"ABCD", "A’s share"], ["A draws first", "B draws first"]),
            ),
            Task(
                "A computer tried each change with the whole deck. Here are the losses in 100 games, good to "
                "about 1. The **gap** is the highest minus the lowest. Which change is the fairest?",
                f"{min(gaps, key=lambda name: gaps[name])}. The joker only moves the bad luck to another "
                "seat. With two maids, two players can lose, so that row adds up to more than 100 and its "
                "gap does not compare. "
                f"Worst divided by best falls from {decimal(times[0])} to about {decimal(times[1])}.",
                lines=0,
                table=[
                    ["", *"ABCD", "Gap"],
                    *([name, *row, Blank(gaps[name])] for name, row in shares.items()),
                ],
            ),
            Task(
                f"Five players lose {listing(in_100(five))} games in 100. If B draws "
                f"first, they lose {listing(in_100(five_fixed))}. What do you conclude?",
                f"The fix for four spoils the game for five: A goes from {stated(five[0])} to "
                f"{stated(five_fixed[0])}. An experiment speaks only for the conditions that it tested.",
                lines=2,
            ),
        ],
        exit=Task(
            "Find a way to give every **person** the same chance, with any number of players and no new "
            "rule of play.",
            "Pick the seats from a hat before each game, or pass the deal around a whole number of times. "
            "The "
            "seats stay unequal, but everyone is equally likely to get each one.",
            lines=2,
        ),
        notes=[
            "To test the class’s result, take a card for each game, red if A lost. Shuffle, and deal two "
            "equal piles. How often do their reds differ by as much as the two treatments did?",
            f"Another fix to try: draw from the left. Four players then lose {percents(left)}. But it too "
            f"fails for five, where E loses only {stated(five_left[-1])}.",
        ],
    )
