"""Lesson 8 on paper: corner the maid by logic, then learn what a flinch is worth."""

from fractions import Fraction

import cardgames as cg
from cardgames.classroom.printables.figures import stated
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, held, log
from cardgames.course.lesson08.activity import AT_ANOTHER, AT_THE_MAID, FAN
from cardgames.course.lesson08.projector import PROJECTOR
from cardgames.engine.rounding import percent

DRAWS = 20


def after_a_flinch(fan: int, at_another: Fraction = AT_ANOTHER) -> Fraction:
    """Bayes' rule: the maid's part of all the flinches."""
    return AT_THE_MAID / (AT_THE_MAID + (fan - 1) * at_another)


def paper() -> Paper:
    position = PROJECTOR.position
    cards = sorted(card for hand in position.hands for card in hand)
    longest = max(range(4), key=lambda seat: len(position.hands[seat]))
    certain = cg.beliefs(position.view(None)).holds(longest, "QC")
    maids = Fraction(DRAWS, FAN)
    true, false = maids * AT_THE_MAID, (DRAWS - maids) * AT_ANOTHER
    head = ["", "Flinch", "No flinch", "All"]
    return Paper(
        goal="Reason from what everyone can see. Tell “a flinch, given the maid” from “the maid, given a "
        "flinch”.",
        needs="a deck for each pair.",
        answer=f"It is certain ({percent(certain, 0)}). Only {len(cards) // 2} pairs are left, and nobody "
        f"holds both cards of one, so a hand of {len(position.hands[longest])} must include the maid.",
        steps=[
            Step(
                8,
                "Try to hide her",
                "Task 1, with **Position** on screen. Offer a prize for a deal that works. Ask: “Why can "
                "nobody win it?” Go back to the vote.",
            ),
            Step(
                3,
                "A second guess",
                f"Act out one draw of task 2. Ask: “I flinch at the maid {AT_THE_MAID} of the time. I just "
                "flinched. How likely is it that I have her?” Write the guesses up.",
            ),
            Step(
                12,
                "The flinch lab",
                "Task 2. Encourage bad acting: the ace decides, not the pupil. Pool the four counts on the "
                "Class page (**Vote**).",
            ),
            Step(
                9,
                "Row or column?",
                "Tasks 3 and 4. Ask: “What do we know has happened? So which cells are still possible?” "
                "Compare with the second guess. Name the prior, the likelihood and the posterior.",
            ),
            Step(5, "A straight face", "Task 5. Ask: “Must you keep still to give nothing away?”"),
        ],
        mistakes={
            "“Four of the seven cards, so 4 in 7.”": "That forgets that no hand holds a pair.",
            f"“A flinch means the maid {AT_THE_MAID} of the time.”": "That is the other way around. Other "
            "cards are drawn far more often, so their rare flinches add up.",
        },
        standards={
            "HSS-CP.A.3": "Pupils find a conditional chance in both directions, and the case where it "
            "changes nothing.",
            "HSS-CP.A.4": "They fill a two-way table from their own draws, and another from the model.",
            "HSS-CP.A.5": "They say in everyday words what a flinch does and does not tell.",
        },
        setup="Work in pairs. There is no full game today, so nobody deals or draws first. "
        "Remember that in Old Maid **no hand ever holds a pair**: it would have been laid.",
        tasks=[
            Task(
                f"Take {held(cards)}. Lay them out as hands of 4, 1, 1 and 1, with the maid **outside** the "
                "hand of 4. What happens, and why?",
                "It cannot be done. The other cards have only three ranks, so any four of them include a "
                "pair.",
                lines=3,
            ),
            Task(
                f"Make a fan of {FAN}: the maid and any four number cards. Shuffle the four aces beside it. "
                "One of you secretly looks at a card from the fan, and at an ace. **With the maid, flinch "
                "unless the ace is** [AS]. **With any other card, flinch only if it is** [AS]. The other "
                "guesses: maid or not? Then show the card, make a mark, and shuffle both piles. Do this "
                f"{DRAWS} times, and swap halfway.",
                "One pair’s counts will be ragged. The class’s should be close to a multiple of task 3’s.",
                lines=0,
                table=log(
                    ["", "Us: flinch", "Us: no flinch", "Class: flinch", "Class: no flinch"],
                    ["The maid", "Another card"],
                ),
            ),
            Task(
                f"What should {DRAWS} draws give on average? Start with the last column.",
                "",
                lines=0,
                table=[
                    head,
                    ["The maid", *blanks([true, maids - true, maids])],
                    ["Another card", *blanks([false, DRAWS - maids - false, DRAWS - maids])],
                    ["All", *blanks([true + false, DRAWS - true - false]), DRAWS],
                ],
            ),
            Task(
                "Use task 3. (a) It is the maid: what is the chance of a flinch? (b) You see a flinch: what "
                "is the chance of the maid? (c) You see none: what is the chance of the maid? Which of "
                "these is a **likelihood**, and which are **posteriors**?",
                f"(a) {true / maids}, from the maid’s row. (b) {after_a_flinch(FAN)} = "
                f"{stated(after_a_flinch(FAN))}, from the flinch column: up from {maids / DRAWS}, but "
                f"still under a half. (c) {(maids - true) / (DRAWS - true - false)}. (a) is a likelihood, "
                f"and the others are posteriors.",
                lines=2,
            ),
            Task(
                f"Sam flinches {AT_THE_MAID} of the time, whatever the card. Sam flinches. What is the "
                "chance of the maid? **Challenge:** redo task 4(b) for a fan of only 3 cards.",
                f"{after_a_flinch(FAN, AT_THE_MAID)}, just as before the flinch: the two are independent. "
                f"Challenge: {after_a_flinch(3)}. The same flinch says more when the maid was likelier to "
                "start with.",
                lines=2,
            ),
        ],
        exit=Task(
            "“Most people who draw the maid flinch. So most people who flinch have drawn the maid.” Is that "
            "right?",
            f"Not always. Other cards are much more common. In our table, {false} of the {true + false} "
            "flinches were false alarms.",
            lines=2,
        ),
        notes=[
            f"Task 4(b) is Bayes’ rule, done with counts: the prior or base rate, {maids / DRAWS}, times "
            f"the likelihood, {AT_THE_MAID}, divided by P(flinch), {(true + false) / DRAWS}, is the "
            f"posterior. The same table explains false alarms in a test for "
            "a rare illness."
        ],
    )
