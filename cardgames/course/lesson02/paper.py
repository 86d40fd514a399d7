"""Lesson 2 on paper: sort the deck into sets, then hunt for a hand that is stuck."""

from fractions import Fraction

from cardgames.analysis.closed_forms import at_least_one
from cardgames.classroom.printables.figures import over, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, held, log
from cardgames.course.lesson02.activity import DEALS, TOP
from cardgames.display.html import tag
from cardgames.engine.cards import DECK, Card, Rank, Suit, without
from cardgames.engine.rounding import decimal
from cardgames.jacks_twos_eights.usual import HAND_SIZE, fits

JACK = Card("JC")


def paper() -> Paper:
    others = without(DECK, [TOP])
    fit = [card for card in others if fits(card, TOP, TOP.suit)]
    hearts = [card for card in others if card.suit is TOP.suit]
    sevens, jacks = ([card for card in others if card.rank is rank] for rank in (TOP.rank, Rank.JACK))
    both = [card for card in hearts if card in jacks]
    sets = {"Hearts": hearts, "Sevens": sevens, "Jacks": jacks, "In two sets": both, "All that fit": fit}
    added = f"{len(hearts)} + {len(sevens)} + {len(jacks)}"
    can_lay = at_least_one(deck=len(others), marked=len(fit), drawn=HAND_SIZE)
    each = len(others) // HAND_SIZE
    misses = [f"{len(others) - len(fit) - n}/{len(others) - n}" for n in range(HAND_SIZE)]
    on_jack = [card for card in without(DECK, [JACK]) if fits(card, JACK, Suit.SPADES)]
    spades = sum(card.suit is Suit.SPADES for card in on_jack)
    other_jacks = sum(card.rank is Rank.JACK for card in on_jack)
    pupils, soccer, choir, do_both = 30, 14, 9, 4
    return Paper(
        goal="Learn the game. Show “suit or rank or jack” in a Venn diagram, and use the addition rule.",
        needs="a full deck and a Jacks, Twos and Eights rule card for each pair.",
        answer=f"{stated(can_lay)} of opening hands can lay, although only {len(fit)} of the other "
        f"{len(others)} cards fit.",
        steps=[
            Step(
                5,
                "The rules",
                "Show **Position**. Ask: “Which of our cards fit, and why?” Let the class choose two or "
                "three moves. Read out what jacks, eights and twos do.",
            ),
            Step(
                9,
                "Sort the deck",
                "Tasks 1 and 2. Wait until somebody wants one card in two piles, then ask: “Where does it "
                "go?” Sketch the rings. Name union, intersection and mutually exclusive.",
            ),
            Step(
                9,
                "Hunt for stuck hands",
                "Task 3. Pool the stuck hands on the Class page (**Vote**). "
                f"Ask: “One card fits about 1 time in {decimal(len(others) / len(fit), 0)}. "
                "Why does a hand do so much better?” Go back to the vote.",
            ),
            Step(8, "Play a round", "Each pair plays by the rule card. Whoever finishes early tries task 4."),
            Step(
                6, "Always?", "Tasks 5 and 6. Ask: “Can a chance be more than 100%? Who was counted twice?”"
            ),
        ],
        mistakes={
            f"“{added} cards fit.”": f"Have them hold up the cards that they counted. {held(both)} came up "
            "twice.",
            f"They divide by {len(DECK)}.": "The top card is on the pile, so nobody can be dealt it.",
            "They answer a two with a jack.": "Only another two will do.",
        },
        standards={
            "HSS-CP.A.1": "“Fits” is built as a union of three sets of real cards; “stuck” is a complement.",
            "HSS-CP.B.7": "Pupils add the sets and take the overlap away, for two different top cards.",
            "7.SP.C.6": "The class estimates a chance from a few hundred dealt hands.",
        },
        setup=f"Work in pairs, with all {len(DECK)} cards. Lay [{TOP}] face up as the top card. "
        "A card fits on it if it is a heart, **or** a seven, **or** a jack.",
        tasks=[
            Task(
                f"Sort the other {len(others)} cards into hearts, sevens, jacks and the rest, and count "
                "them. Sketch a **Venn diagram**: three rings that overlap only where they must.",
                f"Only the hearts and the jacks overlap, in {held(both)}. The seven of hearts is on the "
                "pile, so the sevens and the hearts are mutually exclusive.",
                lines=0,
                table=[["", *sets], ["Cards", *blanks(map(len, sets.values()))]],
                picture=tag("div", class_="room"),
            ),
            Task(
                "The **addition rule** is P(A or B) = P(A) + P(B) − P(A and B). You draw one of the "
                f"{len(others)} cards. Find P(heart or jack), and then P(it fits).",
                f"Heart or jack: {len(hearts)} + {len(jacks)} − {len(both)} cards, so "
                f"{len({*hearts, *jacks})}/{len(others)}. With the sevens, "
                f"{added} − {len(both)} = {len(fit)} cards fit: {over(len(fit), len(others))}.",
            ),
            Task(
                f"Shuffle the {len(others)} cards well. Deal {each} hands of {HAND_SIZE}, face up. A hand is "
                f"**stuck** if no card fits. Do this {DEALS} times. What share of the class’s hands can lay?",
                f"Close to {stated(can_lay)}. A pair finds {decimal(DEALS * each * (1 - can_lay))} stuck "
                f"hands in its {DEALS * each}, on average, so many pairs find none.",
                table=log(
                    ["", *(f"Deal {n + 1}" for n in range(DEALS)), "Our total", "The class"],
                    ["Hands dealt", "Stuck hands"],
                ),
            ),
            Task(
                f"**Challenge.** The chance to be stuck is {misses[0]} × {misses[1]} "
                "× … Finish the product. What is the chance that you can lay?",
                f"{' × '.join(misses)} = {stated(1 - can_lay)}. The rest is {stated(can_lay)}.",
            ),
            Task(
                f"Noor says: “Each card fits {len(fit)} times in {len(others)}, and I have {HAND_SIZE} "
                "cards. I add the chances, so I can always lay.” Work out Noor’s sum. What went wrong?",
                f"The sum is {stated(Fraction(HAND_SIZE * len(fit), len(others)))}, which is no chance at "
                "all. A hand with three cards that fit was counted three times.",
            ),
            Task(
                f"Of {pupils} pupils, {soccer} play soccer and {choir} sing, including {do_both} who do "
                "both. One is picked at random. Find P(soccer or sings).",
                f"{soccer} + {choir} − {do_both} pupils: {over(soccer + choir - do_both, pupils)}.",
            ),
        ],
        exit=Task(
            f"Your partner lays [{JACK}] and names spades. How many of the other {len(others)} cards fit "
            "now?",
            f"{spades} spades + {other_jacks} jacks − {spades + other_jacks - len(on_jack)} for [JS], "
            f"which is both: {len(on_jack)}.",
        ),
        notes=[
            "After the sorting, the cards that fit lie together. Unless they are shuffled very well, "
            "task 3 finds too many stuck hands."
        ],
    )
