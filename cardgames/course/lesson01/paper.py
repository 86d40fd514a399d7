"""Lesson 1 on paper: learn Old Maid, and time it in draws."""

from fractions import Fraction

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.classroom.printables.figures import over, stated
from cardgames.classroom.printables.parts import Paper, Step, Task, axis, blanks, held, log
from cardgames.course.lesson01.pictures import ALL_PAIRS, pairs_at_the_deal
from cardgames.course.lesson01.projector import PROJECTOR
from cardgames.course.usual import FOUR, maid_deck, seating
from cardgames.engine.cards import Rank, read_cards
from cardgames.engine.rounding import decimal, percent

DEALT = read_cards("3H 7S 9D 7H KC 9C QC 9S 3D 5C AH 5H")
SHORT, LONG, GAMES = 20, 40, 50_000


def paper() -> Paper:
    pairs, kept = FOUR.sort_out(DEALT)
    draws, at_once = cg.exact(FOUR).mean_draws, pairs_at_the_deal()
    lengths = cg.simulate(FOUR, GAMES, seed=1, progress=False).lengths
    ordinary = Estimate.share(sum(n for length, n in lengths.items() if SHORT <= length <= LONG), GAMES)
    mine, fan = PROJECTOR.position.hands[0], PROJECTOR.position.hands[-1]
    good = [card for card in fan if any(FOUR.is_pair(card, own) for own in mine)]
    ana, ben, cho = 3, 5, 17
    events = {
        "A pair": good,
        "No pair": [card for card in fan if card not in good],
        "The maid": [card for card in fan if card in FOUR.maid_cards],
        "A king": [card for card in fan if card.rank is Rank.KING],
        "Not a nine": [card for card in fan if card.rank is not Rank.NINE],
    }
    return Paper(
        goal="Learn the game. Find P(A) by counting outcomes in a sample space. See that games vary.",
        needs="a deck and an Old Maid rule card for each table of four.",
        answer=f"{decimal(draws)} draws on average. It is so few because {percent(at_once / ALL_PAIRS, 0)} "
        "of the pairs are laid before anybody draws.",
        steps=[
            Step(
                7,
                "The rules",
                "Go through the rule card, then show **Position** and step through three draws. "
                "Ask: “Who draws next, and from whom?” Pupils do task 1.",
            ),
            Step(
                16,
                "Three games",
                "Task 2. Check that each table draws from the right, and skips players who are out. "
                "After each game, add its draws to the dot plot on the Class page (**Vote**).",
            ),
            Step(
                6,
                "Read the dots",
                "Task 3. Ask: “Same rules, so why not the same length?” "
                "In **Odds lab**, play 10 games and then 1,000, and compare the shapes.",
            ),
            Step(
                8,
                "One draw",
                "Tasks 4 and 5. Name the outcomes, the sample space and an event. Ask: “What would P(A) = 0 "
                "mean here? And 1?” Task 6 leaves the cards. Then go back to the vote.",
            ),
        ],
        mistakes={
            "They lay three of a kind.": "A pair is exactly two cards. Otherwise a lone card is left at the "
            "end.",
            "“Pair or no pair, so it is 1 in 2.”": "It is the cards that are equally likely. Count those.",
            "“Our game was longer, so the average is wrong.”": "Point to the spread of the dots.",
        },
        standards={
            "7.SP.C.5": "Pupils place five events on the scale from impossible to certain.",
            "7.SP.C.7": "They treat each card of a fan as equally likely, and get chances from that model.",
        },
        setup=f"{maid_deck()} {seating()}",
        tasks=[
            Task(
                f"You are dealt {held(DEALT)}. Cross out your pairs. How many cards do you keep?",
                f"{len(pairs)} pairs go, and {len(kept)} cards stay: {held(kept)}. Any one nine may stay.",
            ),
            Task(
                "Play up to three games. Count everyone’s pairs before the first draw. Make a mark for "
                "every draw.",
                f"Expect {decimal(at_once)} pairs before the first draw, on average. "
                f"Every game ends with {ALL_PAIRS} pairs: anything else is a slip.",
                lines=0,
                table=log(
                    ["", "Pairs before the first draw", "Draws", "Pairs at the end", "Loser"],
                    ["Game 1", "Game 2", "Game 3"],
                ),
                tall=True,
            ),
            Task(
                "Look at the whole class’s games. How many draws did the shortest take, and the longest? "
                "What would you tell a friend to expect?",
                f"About {decimal(draws, 0)}, give or take. {stated(ordinary)} of games take {SHORT} to "
                f"{LONG} draws.",
                lines=2,
            ),
            Task(
                f"You hold {held(mine)}. You draw one card, unseen, from {held(fan)}. Each card is an "
                "**outcome**, and together they are the **sample space**. Find the probability of each "
                "**event** A.",
                "",
                lines=0,
                table=[
                    ["", *events],
                    ["Outcomes in A", *blanks(map(len, events.values()))],
                    ["P(A)", *blanks(Fraction(len(cards), len(fan)) for cards in events.values())],
                ],
            ),
            Task(
                "This line runs from impossible to certain. Put the five events of task 4 on it.",
                "From left to right: "
                + ", ".join(name.lower() for name in sorted(events, key=lambda name: len(events[name])))
                + ".",
                lines=0,
                picture=axis([0, "1/2", 1]),
            ),
            Task(
                f"In a raffle, Ana has {ana} tickets, Ben has {ben} and Cho has {cho}. What is P(Ben wins)?",
                f"The tickets are equally likely, and the friends are not: {over(ben, ana + ben + cho)}.",
            ),
        ],
        exit=Task(
            "Jo says about task 4: “I get a pair or I don’t, so the chance is 1/2.” Put Jo right.",
            f"Those two results are not equally likely. The {len(fan)} cards are, and {len(good)} of them "
            f"make a pair: {Fraction(len(good), len(fan))}.",
            lines=2,
        ),
        notes=["A table that finishes early can try a variant from the rule card. Keep it off the dot plot."],
    )
