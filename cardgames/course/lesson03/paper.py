"""Lesson 3 on paper: deal the whole deck to one hand, and watch it swell and shrink."""

from math import comb

from cardgames.analysis.closed_forms import mean
from cardgames.classroom.printables.figures import over, stated, usual
from cardgames.classroom.printables.parts import Blank, Paper, Step, Task, blanks, held, log
from cardgames.course.usual import FOUR, maid_deck
from cardgames.engine.rounding import decimal, half_up
from cardgames.engine.words import listing
from cardgames.old_maid import OldMaid
from cardgames.old_maid.pairs import cards_left, pairs_dealt

TINY = OldMaid(ranks=2)
TOPPINGS = 8
STOPS = (5, 12, 24, 36, len(FOUR.deck))


def paper() -> Paper:
    kept = {cards: float(mean(cards_left(cards))) for cards in STOPS}
    twos, threes = (comb(len(TINY.deck), cards) for cards in (2, 3))
    paired, unpaired = int(twos * pairs_dealt(2, TINY)[1]), int(threes * pairs_dealt(3, TINY)[0])
    five = pairs_dealt(5)
    return Paper(
        goal="Meet a distribution and its mean. Count combinations, and use the complement.",
        needs="a deck for each pair, and a calculator.",
        answer=f"Still about {decimal(kept[24], 0)}. On average, 12 cards leave {decimal(kept[12], 2)} and "
        f"24 leave {decimal(kept[24], 2)}: the new cards pair off the old ones.",
        steps=[
            Step(
                3,
                "Show one run",
                "Turn up cards one at a time, and take each pair away as it comes. "
                "Ask: “How many will I keep when the deck runs out?”",
            ),
            Step(
                14,
                "Four runs",
                "Task 1. Add each run to the Class page (**Vote**). It has one dot plot of the cards kept "
                "from 12, and one of those kept from 24.",
            ),
            Step(
                6,
                "Why not double?",
                "Task 2. Ask: “What can a new card do to a card that you were keeping?” **Position** shows "
                "two players who were dealt half the deck each. Go back to the vote.",
            ),
            Step(
                9,
                "Count exactly",
                "Tasks 3 and 4, with the nine cards on the desk. Ask: “Which is easier to count: hands with "
                "a pair, or hands with none?” Write up P(not A) = 1 − P(A), and C(9, 3).",
            ),
            Step(
                5,
                "Five cards",
                "Task 5. Ask: “Did our first five cards often hold a pair?” Task 6 leaves the cards.",
            ),
        ],
        mistakes={
            "“Twice the cards, twice the cards kept.”": "You never keep two of a rank, so there is a "
            "ceiling.",
            "They count ace-two and two-ace as two hands.": "That works only if they do so for every hand.",
            f"“You can’t keep {decimal(kept[24], 2)} cards.”": "True. An average need not be a possible "
            "result.",
        },
        standards={
            "7.SP.C.8": "Pupils list every two-card hand of a tiny deck, and count those with a pair.",
            "HSS-CP.B.9": "Combinations give the number of three-card hands.",
            "HSS-MD.A.2": "They work out the expected number of pairs from its distribution.",
            "HSS-MD.A.4": "The class builds distributions from its own deals, and averages them.",
        },
        setup=f"Work in pairs. {maid_deck()} Nobody draws today: **one hand is dealt every card.**",
        tasks=[
            Task(
                "Shuffle well. One of you deals cards face up, counting aloud. The other takes away each "
                "pair as it comes. At each stop, write down how many cards are kept. Swap jobs after each "
                "run.",
                "The exact averages are "
                + listing(f"{decimal(average, 2)} after {cards}" for cards, average in kept.items())
                + f". At least 9 runs in 10 keep {usual(cards_left(24))} cards out of 24. "
                "An even number of cards always leaves an even number.",
                lines=0,
                table=log(
                    ["Cards dealt", *STOPS], [*(f"Kept in run {n}" for n in range(1, 5)), "Our average"]
                ),
            ),
            Task(
                "From 12 cards to 24, the deal doubles. What happens to the cards that you keep? Why?",
                "They hardly grow. A new card may add to the hand, but it may also pair off a card in it.",
                lines=2,
            ),
            Task(
                f"Take only {held(TINY.deck)}. List or count all the hands of two cards. "
                "What is the chance of a pair?",
                f"{twos} hands, of which {paired // TINY.ranks} are two aces and {paired // TINY.ranks} are "
                f"two twos: {over(paired, twos)}.",
                lines=2,
            ),
            Task(
                f"The same cards make C({len(TINY.deck)}, 3) = {threes} hands of three. How many have **no** "
                "pair? Use the **complement** to find the chance of at least one pair. "
                f"**Challenge:** why {threes}?",
                f"No pair means an ace, a two and the maid: 4 × 4 × 1 = {unpaired} hands. The rest: "
                f"{over(threes - unpaired, threes)}. Challenge: 9 × 8 × 7 orders, over the 3 × 2 × 1 of "
                "each hand.",
                lines=2,
            ),
            Task(
                "Here is the **distribution** for five cards from the whole deck. What is the chance of at "
                "least one pair? Multiply and add to find the **mean** number of pairs.",
                f"At least one pair: 100% − {stated(five[0])} = {stated(1 - five[0])}.",
                table=[
                    ["Pairs", *five, "Total"],
                    ["Chance", *(decimal(chance, 3) for chance in five.values()), sum(five.values())],
                    [
                        "Pairs × chance",
                        *blanks(decimal(pairs * half_up(chance, 3), 3) for pairs, chance in five.items()),
                        Blank(f"about {decimal(mean(five), 2)}"),
                    ],
                ],
            ),
            Task(
                f"A pizza shop has {TOPPINGS} toppings. Count the **combinations** of 3 different ones.",
                f"C({TOPPINGS}, 3) = {TOPPINGS} × {TOPPINGS - 1} × {TOPPINGS - 2} ÷ (3 × 2 × 1) = "
                f"{comb(TOPPINGS, 3)}.",
            ),
        ],
        exit=Task(
            "You are dealt 24 cards, with the worst luck. What is the most that you might have to keep? Why?",
            f"{max(cards_left(24))}. You keep at most one of each of {FOUR.ranks} ranks and the maid, and "
            "24 cards leave an even number.",
        ),
        notes=[
            "A run ends with the cards in pairs. Unless they are shuffled very well, the next run keeps too "
            "few."
        ],
    )
