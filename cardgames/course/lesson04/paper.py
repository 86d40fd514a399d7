"""Lesson 4 on paper: count the draws of the maid, stage by stage, and pool them."""

from fractions import Fraction

import cardgames as cg
from cardgames.classroom.printables.figures import over, percents, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, log
from cardgames.course.lesson04.pictures import STAGES, chance_of_rise, many_games
from cardgames.course.usual import FOUR, maid_deck, seating
from cardgames.engine.rounding import decimal

SHOWN = 30  # games in the computer's two-way table
ENDINGS = ((0, 1), (0, 1), (5, 8))  # maids and draws in three games' last stages


def paper() -> Paper:
    rates = cg.exact(FOUR).maid_draw_rate
    maids, draws = many_games()[:SHOWN].sum(axis=0).tolist()
    hits, tries = map(sum, zip(*ENDINGS, strict=True))
    averaged = sum(Fraction(*game) for game in ENDINGS) / len(ENDINGS)
    other_start = cg.exact(cg.OldMaid(first=1)).maid_draw_rate
    return Paper(
        goal="Find a conditional probability, P(A | B), from one row of a two-way table. See why we pool.",
        needs="a deck and an Old Maid rule card for each table of four.",
        answer=f"About 1 in {decimal(1 / rates[2], 0)}. The maid is {percents(rates.values())} of the draws "
        "with 4, 3 and 2 players left.",
        steps=[
            Step(
                4,
                "Predict and practice",
                "Stay on the page that **Vote** opened: it builds one chart, layer by layer. Agree on a "
                "guess for each stage. Tally a few draws of **Position** together.",
            ),
            Step(
                18,
                "Three games",
                "Task 1. Type in the first table’s games. Ask: “Does one table settle it?” Type in the rest "
                "as they come, while tables do task 2.",
            ),
            Step(
                6,
                "Class, computer, exact",
                "Step on through the test, the 10,000 games and the exact answer. Ask: “Whose own games did "
                "not rise? Did they play wrong?” Go back to the vote.",
            ),
            Step(
                9,
                "Out of what?",
                "Tasks 3 and 4, and 5 for the quick. For each fraction, ask: “Which draws are we talking "
                "about?” Have pupils circle that row or column before they divide. Then name it: P(A | B).",
            ),
        ],
        mistakes={
            f"“It is 1 in {len(FOUR.deck)}.”": "Laid pairs have left the game, and the maid never does.",
            "They average each game’s rate.": "Short games then count too much. Add up the counts (task 4).",
            "They put a draw in the wrong stage.": "Count the players before the draw, not after it.",
        },
        standards={
            "HSS-CP.A.4": "Pupils build a two-way table from their games, and judge independence from one.",
            "HSS-CP.B.6": "They find the chance of the maid, given the stage, as a share of that stage’s "
            "draws.",
            "7.SP.C.6": "Shares settle as the counts grow from one table to a class to 10,000 games.",
        },
        setup=f"{maid_deck()} {seating()} **Show every drawn card to the table**, and shuffle each fan out "
        "of sight before a draw. Players say “odds” for any chance. We measure a **probability**: the share "
        "of draws that are the maid.",
        tasks=[
            Task(
                "Play up to three games. Before each draw, count the players who still hold cards. Make a "
                "mark under “Draws”. If it is the maid, make a mark under “Maid” **as well**.",
                f"The three rates rise in only {stated(chance_of_rise(1))} of single games, and for "
                f"{stated(chance_of_rise(3))} of tables with three games. A game can skip a stage.",
                lines=0,
                table=log(
                    [
                        "",
                        *(f"{what}, {left}\xa0left" for left in STAGES for what in ("Draws", "Maid")),
                        "Loser",
                    ],
                    ["Game 1", "Game 2", "Game 3", "Our total"],
                ),
                tall=True,
            ),
            Task(
                "For each stage, divide “Maid” by “Draws”. Do your table’s shares rise? Do the class’s?",
                f"In the long run: {percents(rates.values())}. They rise for {stated(chance_of_rise(21))} "
                "of classes with 21 games.",
                lines=0,
                table=log(["", *(f"{left} left" for left in STAGES)], ["Our table", "Our class"]),
            ),
            Task(
                f"A computer played {SHOWN} games. (a) What share of all its draws were the maid? (b) What "
                "share of the draws with 2 left were the maid? (c) What share of the maid’s draws came with "
                "2 left? Which of these is P(maid | 2 left)?",
                f"(a) {over(sum(maids), sum(draws))}. (b) {over(maids[-1], draws[-1])}. "
                f"(c) {over(maids[-1], sum(maids))}. P(maid | 2 left) is (b), and (c) is P(2 left | maid): "
                f"the same top, and different bottoms.",
                lines=2,
                table=[
                    ["", "The maid", "Another card", "All draws"],
                    *(
                        [f"{left} left", maid, every - maid, every]
                        for left, maid, every in zip(STAGES, maids, draws, strict=True)
                    ),
                ],
            ),
            Task(
                "With 2 left, three games drew the maid "
                + ", ".join(f"{maid} times in {every}" for maid, every in ENDINGS)
                + ". Average the three rates. Then pool the counts. Which is the share of draws?",
                f"The average is {stated(averaged)}. Pooling gives {over(hits, tries)}, which is the share "
                "of draws. Games with many maids are long, and the average gives them too little weight.",
            ),
            Task(
                "**Challenge.** Is drawing the maid **independent** of the stage: as likely at each? Use "
                "task 3. Then write (b) as **odds**: maids to other cards.",
                f"No. If it were, (a) and (b) would be about equal. The odds are {maids[-1]} to "
                f"{draws[-1] - maids[-1]}.",
            ),
        ],
        exit=Task(
            f"“There is one maid in {len(FOUR.deck)} cards, so the odds never change.” What do you say?",
            "Pairs leave the game and the maid stays, so she is a bigger and bigger share of the cards left.",
        ),
        notes=[
            "The figures belong to this seating. If B draws first, they are "
            f"{percents(other_start.values())}.",
            "Fewer cards explain most of the rise, but not all of it. The rest comes from who tends to hold "
            "her, which is lesson 6.",
            "In general, P(A | B) = P(A and B) ÷ P(B). Odds are not a probability: 1/4 is odds of 1 to 3.",
            "Showing the drawn cards changes nothing, as long as each fan is shuffled before a draw.",
        ],
    )
