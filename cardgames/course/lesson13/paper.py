"""Lesson 13 on paper: two cards from four aces, with the first kept out or put back."""

from fractions import Fraction
from itertools import permutations, product

from cardgames.classroom.printables.figures import over, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, held, log
from cardgames.course.lesson13.activity import TRIES
from cardgames.course.lesson13.pictures import DECKS, EVENTS, HEARTS, RUN, run_of_hearts, steps
from cardgames.course.lesson13.projector import PROJECTOR, TOP
from cardgames.engine.cards import DECK, read_cards, without
from cardgames.engine.rounding import decimal, percent

ACES = read_cards("AH AD AC AS")
PHONE, CLOCK = 0.1, 0.2  # how often each alarm fails


def paper() -> Paper:
    ways = list(permutations(ACES, 2)), list(product(ACES, repeat=2))
    kept, back = ((sum(one.suit.red and two.suit.red for one, two in way), len(way)) for way in ways)
    ana, ben = run_of_hearts(RUN, put_back=False), run_of_hearts(RUN, put_back=True)
    products = " × ".join(f"{hearts}/{cards}" for hearts, cards in steps(RUN, put_back=False))
    heart, kings = Fraction(len(HEARTS), len(DECK)), EVENTS["A king"]
    clues = [
        [name, *blanks(Fraction(len(kings & each), len(each)) for each in (deck, deck & HEARTS))]
        for name, deck in DECKS.items()
    ]
    unseen = without(DECK, [*PROJECTOR.position.hands[0], TOP])
    return Paper(
        goal="Decide whether two events are independent, and use the multiplication rule either way.",
        needs="a full deck for each pair, and a calculator.",
        answer=f"Ben, about twice as often: 1 time in {round(1 / ben):,}, against about 1 in "
        f"{round(1 / ana):,}. Each heart that Ana keeps makes the next one rarer.",
        steps=[
            Step(
                4,
                "Hot, or used up?",
                "Show **Position**. Ask: “We hold only hearts, and must draw. Is a heart more likely than 1 "
                f"in 4, less, or the same?” It is {len(HEARTS.intersection(unseen))} of the {len(unseen)} "
                "unseen cards.",
            ),
            Step(
                12,
                "Four aces",
                "Task 1. Pool the counts on the Class page (**Vote**). "
                "Ask: “Same cards, so why not the same share?” "
                "Task 2 explains it.",
            ),
            Step(
                9,
                "A share of a share",
                "Write up P(A and B) = P(A) × P(B | A). Call the events independent if P(B | A) = P(B). "
                "Task 3. Go back to the vote.",
            ),
            Step(
                7,
                "Is it a clue?",
                "Task 4, with the deck laid out by suit and rank. Ask: “We took away only queens. Why did "
                "the chance of a king change?”",
            ),
            Step(5, "Away from cards", "Task 5. Ask: “What if both alarms needed the same plug?”"),
        ],
        mistakes={
            "“Independent means that they cannot both happen.”": "That is mutually exclusive, and then one "
            "is a sure clue to the other.",
            "They take one off the hearts, but not off the deck.": "Have them count the cards that are left.",
            "“After three hearts, another suit is due.”": "It is likelier only if the hearts stayed out.",
        },
        standards={
            "HSS-CP.A.2": "Pupils see that chances multiply as they stand only for independent events.",
            "HSS-CP.A.3": "They test independence by comparing P(king | heart) with P(king).",
            "HSS-CP.B.8": "They use the general multiplication rule for runs of hearts.",
        },
        setup=f"Work in pairs. Start with just {held(ACES)}, and shuffle them out of sight before every try. "
        "**Ana’s way:** draw two cards. **Ben’s way:** draw one, put it back, shuffle, and draw again.",
        tasks=[
            Task(
                f"Try {TRIES} times each way. Make a mark whenever both cards are red.",
                f"On average, {decimal(TRIES * kept[0] / kept[1])} times Ana’s way and "
                f"{decimal(TRIES * back[0] / back[1])} times Ben’s. Many pairs will find it the other way "
                "around: it takes the whole class’s counts to see the gap.",
                lines=0,
                table=log(
                    ["", "Both red", "The class’s count", "The class’s share"], ["Ana’s way", "Ben’s way"]
                ),
            ),
            Task(
                "Rows are the first card, and columns the second. Tick “both red”. Cross out what Ana cannot "
                "get. Find P(both red) for Ben, and for Ana.",
                f"Ben: {over(*back)}. Ana loses the diagonal: {over(*kept)}.",
                table=log(["", *(held([ace]) for ace in ACES)], (held([ace]) for ace in ACES)),
            ),
            Task(
                "The **multiplication rule** is P(A and B) = P(A) × P(B | A). With all 52 cards, find the "
                "chance of two hearts in a row, each way. Then find it for five hearts.",
                f"Two: Ana {run_of_hearts(2, put_back=False)}, Ben {run_of_hearts(2, put_back=True)}. "
                f"Five: Ana {products} = {decimal(ana, 5)}, Ben ({heart})⁵ = {decimal(ben, 5)}.",
                lines=2,
            ),
            Task(
                "Events are **independent** if one does not change the chance of the other. Draw one card. "
                "In which deck are “king” and “heart” independent? Old Maid’s only queen is [QC].",
                "Only in the full deck, where the two chances are equal.",
                table=[["Deck", "P(king)", "P(king | heart)"], *clues],
            ),
            Task(
                f"A phone’s alarm fails on {percent(PHONE, 0)} of mornings, and a clock on "
                f"{percent(CLOCK, 0)}, independently. Find P(both fail).",
                f"{PHONE} × {CLOCK} = {stated(PHONE * CLOCK)}. With a shared plug, it could be far more.",
            ),
        ],
        exit=Task(
            "Jo says: “A card can’t be both a heart and a spade, so those are independent.” Put Jo right.",
            f"They are mutually exclusive, and dependent: P(spade) is {heart}, but P(spade | heart) is 0.",
        ),
        notes=[
            "If Ana’s first card stays face down, her second is a heart with chance "
            f"{heart}, like the first. The chance changes only when she learns what has gone.",
            "The bigger the heap, the less one missing card matters. That is why a poll of a large "
            "population can treat its answers as independent.",
        ],
    )
