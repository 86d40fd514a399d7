"""Lesson 10 on paper: deal the other hand again and again, then price the dare."""

from fractions import Fraction

from cardgames.classroom.printables.figures import over, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, held, log
from cardgames.course.lesson10.activity import DEALS, UNSEEN
from cardgames.course.lesson10.pictures import danger
from cardgames.course.lesson10.projector import PROJECTOR
from cardgames.engine.cards import DECK
from cardgames.engine.rounding import decimal
from cardgames.jacks_twos_eights.usual import HAND_SIZE


def paper() -> Paper:
    start = PROJECTOR.position
    laid = start.play("2H")
    theirs = len(laid.play("draw").hands[1]) - len(laid.hands[1])
    mine = len(laid.play("2S").play("draw").hands[0]) - len(laid.hands[0])
    risk, each = danger(1), UNSEEN // HAND_SIZE
    misses = [f"{UNSEEN - 3 - n}/{UNSEEN - n}" for n in range(HAND_SIZE)]
    even = Fraction(theirs, theirs + mine)
    short = max(n for n in range(1, HAND_SIZE) if danger(1, n) < even)
    return Paper(
        goal="Find a chance when cards are not put back, and weigh each result by its chance.",
        needs="a full deck and a calculator for each pair.",
        answer=f"{stated(risk)}. Each of the other player’s cards is a long shot, but there are "
        f"{HAND_SIZE} of them.",
        steps=[
            Step(
                5,
                "The dare",
                f"Show **Position**. Recall the rule: B picks up {theirs}, or answers with a two, and then "
                f"we pick up {mine}. Ask: “Dare we?” Lay it, and see. Ask: “Does one try settle it?” Task 1.",
            ),
            Step(
                13,
                "Deal B’s hand",
                "Task 2. Pool both rows on the Class page (**Vote**). "
                "Ask: “We changed only our own hand. Why did B’s "
                "chance change?”",
            ),
            Step(
                9,
                "Exactly",
                "Task 3. Deal cards that are not twos, one at a time, and ask before each: “How many cards "
                "are left? How many of them are safe?” This is drawing without replacement. "
                "Go back to the vote.",
            ),
            Step(
                10,
                "Is it worth it?",
                "Tasks 4 and 5. Ask: “It works more often than it fails. Is that enough?” Name the expected "
                "value, E(X): each value times its chance, added up.",
            ),
        ],
        mistakes={
            f"“4 twos in {len(DECK)} cards.”": "B cannot hold a card that you can see. Point to the face-up "
            "cards.",
            f"“{HAND_SIZE} × 3/{UNSEEN}.”": f"That gives {stated(HAND_SIZE * 3 / UNSEEN)}, because a hand "
            "with two twos is counted twice.",
            "They use the same fraction seven times.": "A dealt card is not put back, so both numbers go "
            "down.",
        },
        standards={
            "HSS-CP.B.8": "Pupils multiply seven chances, each of which depends on the cards before it.",
            "HSS-MD.B.5": "They find the expected pick-up for each player, and judge the move by it.",
            "7.SP.C.8": "They estimate the chance first, by dealing a few hundred hands as a class.",
        },
        setup=f"Work in pairs. You are A, on the first turn. Lay out your hand, {held(start.hands[0])}, and "
        f"the top card, [{start.position()['top']}]. If you lay your two, B picks up {theirs}. But if B "
        f"holds a two, B answers, and **you** pick up {mine}.",
        tasks=[
            Task(
                "How many cards can you not see? How many of them are twos? What is the chance that B’s "
                "first card is one?",
                f"{UNSEEN} cards are unseen, and 3 are twos: {over(3, UNSEEN)}.",
            ),
            Task(
                f"Shuffle the unseen cards, and deal {each} hands of {HAND_SIZE} that B might have. Count "
                f"the **hands** with at least one two. Do this {DEALS} times. Then swap your [6C] for [2C], "
                "and do it all again.",
                f"The class’s shares should be near {stated(risk)} and {stated(danger(2))}. On average, a "
                f"pair finds {decimal(DEALS * each * risk)} and {decimal(DEALS * each * danger(2))} "
                f"hands in {DEALS * each}.",
                lines=0,
                table=log(
                    [
                        "",
                        *(f"Deal {n + 1}" for n in range(DEALS)),
                        f"Our total, of {DEALS * each}",
                        "The class’s share",
                    ],
                    ["You hold one two", "You hold two twos"],
                ),
            ),
            Task(
                "Go back to one two. For each of B’s cards, write the chance that it is **no** two, if none "
                "has come so far. Multiply them. So what is the chance that B holds at least one?",
                f"The product is {stated(1 - risk)}, so B holds a two {stated(risk)} of the time.",
                lines=2,
                table=[["B’s card", *range(1, HAND_SIZE + 1)], ["No two", misses[0], *blanks(misses[1:])]],
            ),
            Task(
                "You lay your only two. On average, how many cards does each player pick up? Who comes off "
                "worse?",
                "You do, although the dare works more often than not. If X is the cards in your favor, "
                f"E(X) = {theirs} × {decimal(1 - risk, 3)} − {mine} × {decimal(risk, 3)} = "
                f"−{decimal(mine * risk - theirs * (1 - risk), 2)}.",
                table=[
                    ["", "Chance", "Cards picked up", "Chance × cards"],
                    [
                        "It works: B picks up",
                        *blanks([decimal(1 - risk, 3), theirs, decimal((1 - risk) * theirs, 2)]),
                    ],
                    [
                        "It backfires: you do",
                        *blanks([decimal(risk, 3), mine, decimal(risk * mine, 2)]),
                    ],
                ],
            ),
            Task(
                "**Challenge.** How small must the chance of an answer be, for the two pick-ups to balance? "
                f"With the same {UNSEEN} unseen cards, how few must B hold for the dare to pay?",
                f"{theirs}(1 − p) = {mine}p gives p = {even}. With {short} cards, B answers only "
                f"{stated(danger(1, short))} of the time, so {short} or "
                "fewer.",
                lines=3,
            ),
        ],
        exit=Task(
            "On another first turn you hold **three** twos, and none is on top. What is the chance that B "
            "has the last?",
            f"It is in one of {UNSEEN} unseen places, and {HAND_SIZE} of them are B’s: {danger(3)} = "
            f"{stated(danger(3))}.",
            lines=2,
        ),
        notes=[
            "Task 4 counts only this pick-up, and takes it that B always answers. Keeping the two has its "
            "own costs and uses, so it does not prove which move wins more games."
        ],
    )
