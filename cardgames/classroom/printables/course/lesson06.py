"""Lesson 6 on paper: count the losers, then test “the seats are fair” by cutting the deck."""

import cardgames as cg
from cardgames.classroom.printables.figures import percents, some_seat_loses
from cardgames.classroom.printables.parts import Paper, Step, Task, log, maid_deck, seating
from cardgames.classroom.printables.screens import FOUR
from cardgames.classroom.surprise import POWER, RARE, games_to_tell_seats
from cardgames.estimate import Estimate
from cardgames.words import LETTERS, listing

SEATS = LETTERS[:4]
FAIR = [1 / len(SEATS)] * len(SEATS)
CLASS = 28  # games: seven tables play four each


def surprising(games: int) -> int:
    """The fewest losses of the unluckiest seat that fair seats rarely give."""
    return next(most for most in range(1, games) if some_seat_loses(most, games, FAIR) <= RARE)


def paper() -> Paper:
    loses = cg.exact(FOUR).loses
    few, many = (Estimate.share(games * 2 // 5, games) for games in (30, 3000))
    bars = listing(f"{surprising(games)} of {games}" for games in (16, 20, 24, CLASS, 32))
    caught = some_seat_loses(surprising(CLASS), CLASS, loses)
    return Paper(
        goal="Test a model by simulating it. Learn that a few dozen games can miss a large effect.",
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
                16,
                "Four games",
                "Task 1. Type in each loser as it comes. Ask: “The bars are not level. Does that prove anything?”",
            ),
            Step(
                10,
                "Pretend classes",
                "Tasks 2 and 3. Make a dot plot of each pair’s highest count, and mark the real class on it. "
                "Then step to “Just luck?”, where the computer does the same 10,000 times.",
            ),
            Step(
                9,
                "The surprise",
                f"A real class is surprising only {caught:.0%} of the time, so expect “it could be luck”. "
                "Ask: “So is it fair?” Then step to 10,000 games and the exact answer. Tasks 4 and 5.",
            ),
        ],
        mistakes={
            "“Four players, so 25% each.”": "That needs seats that are alike. A gets an extra card, and starts.",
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
                "Play four games, and count each seat’s losses. Then copy the class’s counts.",
                f"With {CLASS} games, expect about "
                + listing(
                    f"{CLASS * chance:.0f} for {seat}" for seat, chance in zip(SEATS, loses, strict=True)
                )
                + ". Any seat can come out worst in one class.",
                lines=0,
                table=log(["Losses", *SEATS, "All games"], ["Our table", "Our class"]),
            ),
            Task(
                "Make a **pretend class** whose seats really are fair. Take out the maid, so that the suits are "
                "equal, and shuffle. Cut the deck: the suit that you see loses a game. Put the cards back, and "
                "cut once for each game that the real class played. Each half of your table makes its own.",
                "The counts will be far from level, although these seats are fair.",
                lines=0,
                table=log(
                    ["Losses", "A: clubs", "B: diamonds", "C: hearts", "D: spades", "Highest count"],
                    ["Pretend class"],
                ),
            ),
            Task(
                "Collect everyone’s highest count in a dot plot. Mark the real class’s highest count on it. "
                "How many pretend classes reach it? Is the real class surprising?",
                f"Surprising means that at most {RARE:.0%} of fair classes reach it. That takes {bars} games. "
                "Below that, the honest answer is “it could be luck”.",
                lines=5,
            ),
            Task(
                f"Kim’s seat loses {few:.0%} of 30 games: the 95% interval is {few.low:.0%} to {few.high:.0%}. "
                f"Lee’s loses {many:.0%} of 3,000: the interval is {many.low:.0%} to {many.high:.0%}. Who can "
                "rule out a fair share? What do 100 times the games do to the interval?",
                f"Only Lee: {FAIR[0]:.0%} is (just) inside Kim’s interval. Lee’s is about "
                f"1/{(few.high - few.low) / (many.high - many.low):.0f} as wide.",
                lines=2,
            ),
            Task(
                f"**Challenge.** A is dealt {len(FOUR.deck[::4])} cards, and the others {len(FOUR.deck[1::4])}. "
                "Pairs leave in twos. As each player’s turn begins, is their hand odd or even? "
                "Who can go out by making a pair, before anybody else is out?",
                "A is odd. B, C and D are dealt even hands, and B and C are still even. D has lost a card to A, "
                "and so is odd. Only an odd hand, down to one card, can pair its way out.",
                lines=2,
            ),
        ],
        exit=Task(
            "Another class plays 30 games, and its result is not surprising. Has it shown that the seats are fair?",
            f"No. So few games usually miss even this large an effect. It takes about {games_to_tell_seats(4)} "
            f"for {POWER:.0%} of classes to see it.",
            lines=2,
        ),
    )
