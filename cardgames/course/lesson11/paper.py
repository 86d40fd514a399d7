"""Lesson 11 on paper: play one ending both ways, then ask what the habit is worth in whole games."""

from collections import Counter

from cardgames.analysis.closed_forms import binomial
from cardgames.analysis.estimate import Estimate
from cardgames.classroom.printables.figures import stated
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, held, log
from cardgames.course.lesson11.projector import PROJECTOR
from cardgames.course.lesson11.trials import (
    SAVE,
    SPEND,
    WANTED_POWER,
    games_needed,
    hoarder_wins,
    played_out,
    won,
)
from cardgames.engine.rounding import decimal, percent
from cardgames.jacks_twos_eights.fast.search import rate

EACH, DEALS = 4, 100  # endings each way, by a pair and by the computer
TRIALS = {"Mia": (56, 100), "Leo": (530, 1000), "A card club": (5340, 10_000)}


def paper() -> Paper:
    start, whole = PROJECTOR.position, hoarder_wins()
    ratings = rate(start.view(0))
    save, spend = ratings.wins(SAVE), ratings.wins(SPEND)
    effect = ratings.cost(SPEND)
    trials = {name: Estimate.share(*counts) for name, counts in TRIALS.items()}
    paired = Counter((won(played_out(SAVE, seed)), won(played_out(SPEND, seed))) for seed in range(DEALS))
    return Paper(
        goal="Compare two strategies by experiment. Tell a bad move from bad luck, and a real effect from a "
        "big one.",
        needs="a full deck and a Jacks, Twos and Eights rule card for each pair.",
        answer=f"About {decimal(100 * whole, 0)}. With two players who take turns to start, the one who "
        f"saves jacks wins {stated(whole)}.",
        steps=[
            Step(
                4,
                "Save or spend?",
                "Show **Position**. Ask: “The five or the jack?” Play the class’s choice to the end. "
                "Then ask: “Does that tell us whether it was right?”",
            ),
            Step(
                16,
                "Both ways",
                "Task 1. The move is set by the sheet, not by the pupil. Stop after 16 minutes, however far "
                "pairs have got: finished endings are enough.",
            ),
            Step(
                7,
                "Move or luck?",
                "Pool the endings on the Class page (**Vote**), for task 2. "
                "Ask: “Who lost after saving? Who won after spending? "
                "Who played well?” Task 3.",
            ),
            Step(
                10,
                "Whole games",
                "Task 4. In **Odds lab**, play 10 games, then 1,000, then 100,000. Ask each time: "
                "“Is 50% still inside the interval?” Go back to the vote. Task 5.",
            ),
        ],
        mistakes={
            "“I lost, so it was a bad move.”": "Judge a move by what the player knew, over many deals.",
            "“50% is in the interval, so it does nothing.”": "So are values that would be a big help. We "
            "cannot tell yet.",
            "“It is huge here, so it is huge overall.”": "We picked a moment when it matters. In many games "
            "it never does.",
        },
        standards={
            "HSS-IC.B.5": "Pupils compare two treatments on random deals, and judge a difference by its "
            "interval.",
            "HSS-MD.B.7": "They judge a decision by its chance to win, not by one result.",
        },
        setup=f"Work in pairs. A holds {held(start.hands[0])}, the top card is "
        f"[{start.position()['top']}], and it is A’s turn. Shuffle the rest, and deal B "
        f"{len(start.hands[1])} cards. A’s first move is **Save** (lay [{SAVE}]) or **Spend** (lay [JS] and "
        "name hearts). After that, both players lay whenever they can, keep jacks for last, and name their "
        "longest suit.",
        tasks=[
            Task(
                f"Play the ending {2 * EACH} times, saving and spending in turn. Set A’s cards up again, "
                "and deal B new ones, each time. Write W if A wins, and L if A loses.",
                f"A wins {stated(save)} after saving, and {stated(spend)} after spending.",
                lines=0,
                table=log(["Try", *range(1, EACH + 1), "Our wins"], ["Save", "Spend"]),
            ),
            Task(
                "Pool the class’s endings. How many **extra wins in 100** does the better move bring? "
                "That is the effect size. Why does it work?",
                f"{decimal(100 * effect, 0)} ± {decimal(100 * (effect.high - effect), 0)} extra wins in "
                "100, though one class can be well off. A jack fits on anything, so it is the best card to "
                "be left with.",
                table=log(["The class", "Wins", "Endings", "Wins in 100"], ["Save", "Spend"]),
            ),
            Task(
                "Ana saves, and loses. Ben spends, and wins. Who made the better move? How do you know?",
                "Ana: her move wins more often, on what both could see. Even so, about 1 time in "
                f"{decimal(1 / ((1 - save) * spend), 0)} a saver loses while a spender, on another deal, "
                "wins.",
            ),
            Task(
                "These players saved their jacks in **whole games**, against someone who did not. Who has "
                "shown that saving helps? Is the best score the best evidence?",
                "Only the club’s interval lies wholly above 50%. Mia has the best score, but from so few "
                "games that it could be luck.",
                table=[
                    ["", *TRIALS],
                    ["Games won", *(f"{wins:,} of {games:,}" for wins, games in TRIALS.values())],
                    [
                        "95% interval",
                        *(f"{percent(share.low)} to {percent(share.high)}" for share in trials.values()),
                    ],
                    [
                        "Shown to help?",
                        *blanks("Yes" if share.low > 0.5 else "Not yet" for share in trials.values()),
                    ],
                ],
            ),
            Task(
                f"**A paired comparison.** A computer played our ending on {DEALS} deals, each one both "
                "ways. Which boxes favor one of the moves? What is the effect size?",
                f"Only the two in which the moves end differently: {paired[True, False]} − "
                f"{paired[False, True]} = {paired[True, False] - paired[False, True]} extra wins in {DEALS}. "
                "With so few deals, that is a rough estimate.",
                table=[
                    ["Deals", "Spending wins", "Spending loses"],
                    ["Saving wins", paired[True, True], paired[True, False]],
                    ["Saving loses", paired[False, True], paired[False, False]],
                ],
            ),
        ],
        exit=Task(
            "Ana says: “I saved my jacks all evening, and won only 4 games in 10. I’ll never do it again.” "
            "Advise her.",
            "Keep saving. Ten games say almost nothing: a saver wins 4 or fewer on about "
            f"{percent(sum(p for wins, p in binomial(10, float(whole)).items() if wins <= 4), 0)} of such "
            "evenings.",
            lines=2,
        ),
        notes=[
            "The scores in task 4 are made up, and their intervals are computed. About "
            f"{games_needed(whole):,} games give a trial an {percent(WANTED_POWER, 0)} chance to show that "
            "saving helps."
        ],
    )
