"""Lesson 6 on paper: count the losers, then test “the seats are fair” with the four suits."""

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.classroom.printables.figures import percents
from cardgames.classroom.printables.parts import Paper, Step, Task, axis, log
from cardgames.classroom.surprise import POWER, RARE
from cardgames.course.class_games.luck import games_to_tell_seats
from cardgames.course.lesson06.counting import FAIR, some_seat_loses, surprising
from cardgames.course.usual import FOUR, maid_deck, seating
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, listing

SEATS = LETTERS[:4]
CLASS = 28  # games: seven tables play four each


def paper() -> Paper:
    loses = cg.exact(FOUR).loses
    few, many = (Estimate.share(games * 11 // 30, games) for games in (30, 3000))
    wide, narrow = (round(100 * share.high) - round(100 * share.low) for share in (few, many))
    bars = listing(f"{surprising(games)} of {games}" for games in (16, 20, 24, CLASS, 32))
    caught = some_seat_loses(surprising(CLASS), CLASS, loses)
    return Paper(
        goal="Test a null hypothesis by simulation, and read a p-value. See that a few games have little "
        "power.",
        needs="a deck and an Old Maid rule card for each table of four.",
        answer=f"A. Seats A, B, C and D lose {percents(loses)} of games.",
        steps=[
            Step(
                2,
                "Predict",
                "Stay on the page that **Vote** opened: it builds one chart, layer by layer. "
                "Ask: “What would fair look like?” **Position** shows the seating.",
            ),
            Step(
                18,
                "Four games",
                "Task 1. Type in each loser as it comes. Ask: “The bars are not level. Does that prove "
                "anything?”",
            ),
            Step(
                9,
                "Pretend classes",
                "Tasks 2 and 3. Ask for each pair’s highest count as a question of your own, and find the "
                "real class among the dots. "
                "Then go back to “Just luck?”, where the computer does the same 10,000 times.",
            ),
            Step(
                8,
                "The surprise",
                f"A real class is surprising only {percent(caught, 0)} of the time, so expect “it could be "
                "luck”. Ask: “So is it fair?” Then step to 10,000 games and the exact answer. Task 4, and "
                "5 for the quick.",
            ),
        ],
        mistakes={
            "“Four players, so 25% each.”": "That needs seats that are alike. A gets an extra card, and "
            "starts.",
            "“Not surprising, so it is fair.”": "The test says only that we have too few games to tell.",
            "They pass the deal around.": "The letters go with the deal, so that would hide the effect.",
        },
        standards={
            "HSS-IC.A.2": "Pupils simulate fair seats with cards, and ask whether the real result fits in.",
            "7.SP.C.7": "They compare an equal-chances model with data, and look for why the two differ.",
        },
        setup=f"{maid_deck()} {seating()}",
        tasks=[
            Task(
                "Play up to four games, and count each seat’s losses. Then copy the class’s counts.",
                f"With {CLASS} games, expect about "
                + listing(
                    f"{decimal(CLASS * chance, 0)} for {seat}"
                    for seat, chance in zip(SEATS, loses, strict=True)
                )
                + ". Any seat can come out worst in one class.",
                lines=0,
                table=log(["Losses", *SEATS, "All games"], ["Our table", "Our class"]),
            ),
            Task(
                "Make a **pretend class** whose seats really are fair: the **null hypothesis**. Take out "
                "the maid, so that the suits "
                "are equal, and spread the cards face down. Peek at one: its suit loses a game. Stir it "
                "back in. Do this once for each game that the real class played. Your table works as two "
                "pairs.",
                "The counts will be far from level, although these seats are fair.",
                lines=0,
                table=log(
                    ["Losses", "A: clubs", "B: diamonds", "C: hearts", "D: spades", "Highest count"],
                    ["Pretend class"],
                ),
            ),
            Task(
                "Collect everyone’s highest count in a dot plot. Mark the real class’s highest count on it. "
                "What share of the pretend classes reach it? That is the **p-value**. Is the real class "
                "surprising?",
                f"Surprising means that under {percent(RARE, 0)} of fair classes reach it. That takes {bars} "
                "games. Below that, the honest answer is “it could be luck”.",
                picture=axis(range(4, 17)),
            ),
            Task(
                f"Kim’s seat loses {percent(few, 0)} of 30 games: the 95% interval is {percent(few.low, 0)} "
                f"to {percent(few.high, 0)}. Lee’s loses {percent(many, 0)} of 3,000: the interval is "
                f"{percent(many.low, 0)} to {percent(many.high, 0)}. Who can rule out a fair share? What do "
                "100 times the games do to the interval?",
                f"Only Lee: {percent(FAIR[0], 0)} is inside Kim’s interval. Its width goes from "
                f"{wide} percentage points to {narrow}, which is "
                "about a tenth.",
                lines=2,
            ),
            Task(
                f"**Challenge.** A is dealt {len(FOUR.deck[::4])} cards, and the others "
                f"{len(FOUR.deck[1::4])}. Pairs leave in twos. As each player’s turn begins, is their hand "
                "odd or even? Why might odd be worse?",
                "A is odd, and B and C are even. D has lost a card to A, and so is odd. That lasts until "
                "somebody is out. An even player’s last card is simply taken, even if it is the maid. An "
                "odd player must pair theirs.",
                lines=2,
            ),
        ],
        exit=Task(
            "Another class plays 30 games, and its result is not surprising. Has it shown that the seats "
            "are fair?",
            "No. So few games usually miss even this large an effect. It takes about "
            f"{games_to_tell_seats(4)} for {percent(POWER, 0)} of classes to see it, which is a power of "
            f"{percent(POWER, 0)}.",
            lines=2,
        ),
    )
