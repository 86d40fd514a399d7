"""Lesson 9 on paper: spy on a drawer's habit, use it, and lose it to a shuffle."""

from fractions import Fraction

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.printables.figures import usual
from cardgames.classroom.printables.parts import Paper, Step, Task, blanks, log
from cardgames.course.lesson09.activity import DRAWS
from cardgames.course.lesson09.projector import PROJECTOR
from cardgames.course.usual import TWO
from cardgames.engine.rounding import percent

CLASS = 14  # pairs


def picks(bot: str) -> list[Fraction]:
    """How often a bot takes each place of the fan."""
    options = TWO.bot(bot).decide(PROJECTOR.position.view(0), seed=0).options
    weights = {option.move.number: Fraction(option.weight).limit_denominator(100) for option in options}
    return [weights[place] for place in range(1, len(weights) + 1)]


def paper() -> Paper:
    sam, even = picks("middle"), picks("random")
    places, luck = range(1, len(even) + 1), even[0]
    best, games = sam.index(max(sam)) + 1, 100
    one_pair, everyone = (usual(binomial(draws, luck)) for draws in (DRAWS, DRAWS * CLASS))
    return Paper(
        goal="Find a chance case by case, the best reply to a habit, and the mix that nobody can outguess.",
        needs="ten cards for each pair: a maid and four others, and an ace to five.",
        answer=f"It makes no difference. Each place is picked equally often, so in a fan of {len(even)} she "
        f"goes {luck} of the time, wherever she is.",
        steps=[
            Step(
                3,
                "Read the room",
                "Show **Position**. At a signal, everyone picks a card with 1 to 5 fingers. Count each "
                "place, then take the favorite. Ask: “Was that random?”",
            ),
            Step(
                7,
                "Round 1: spy",
                "Task 1. Keep it quick: habits show when people do not think. The drawer must not see the "
                "tally.",
            ),
            Step(
                12,
                "Rounds 2 and 3",
                "Task 2. Pool each round on the Class page (**Vote**). "
                "Ask the best hider of round 3: “What was your "
                "secret?” Then ask the class whether there can be one.",
            ),
            Step(
                10,
                "Best replies",
                "Tasks 3 and 4. Name the law of total probability: P(A) = P(B₁) × P(A | B₁) + … "
                "Ask: “If Sam finds out where you put her, what will Sam do? And then you?”",
            ),
            Step(
                5,
                "No way to win",
                "Task 5. Ask: “Why would anyone choose to play at random?” That is a mixed strategy. "
                "Go back to the vote.",
            ),
        ],
        mistakes={
            "“My hiding worked in round 3.”": f"Luck alone usually gives {one_pair} maids. Someone has to "
            "come top.",
            "“I pick at random in my head.”": "Few people can. Look at the tallies of round 1.",
            "“Random means never the same place twice.”": "That is a habit too, and a hider can use it.",
        },
        standards={
            "HSS-MD.B.5": "Pupils work out what each hiding place pays against a known habit, and compare "
            "them.",
            "HSS-MD.B.7": "They weigh a best reply against a mixed strategy, for both players.",
            "7.SP.C.7": "They set an equal-chances model beside one made from a partner’s real picks.",
        },
        setup=f"Work in pairs. There is no deal: the **hider** holds a fan of {len(even)}, which is a queen "
        "as the maid and any four others, and **only the drawer draws**. Number the places 1 to "
        f"{len(even)} from the hider’s left. The card goes back after each draw. The hider wants the maid "
        "to be taken.",
        tasks=[
            Task(
                "**Round 1.** The hider shuffles the fan each time. The drawer takes a card quickly, "
                f"{DRAWS} times. The hider secretly marks each place that is picked. Is there a favorite?",
                f"This depends on the pupil. With no habit, a place gets {DRAWS * luck} picks on average, "
                f"and usually {one_pair}. So a small lead proves little.",
                lines=0,
                table=log(["Place", *places], ["Picks"]),
            ),
            Task(
                "Now the hider puts the maid anywhere, and may move her each time. **Round 2:** the drawer "
                "picks freely. **Round 3:** the drawer shuffles an ace to five, turns one up, and takes "
                f"that place. Play {DRAWS} draws in each round. When did hiding help?",
                f"Round 3 should be near {percent(luck, 0)}: a class of {CLASS} pairs usually gets "
                f"{everyone} maids in {DRAWS * CLASS} draws. Round 2 can be higher, or lower if the drawers "
                "outguess the hiders.",
                table=log(
                    ["", "Our maids", "The class’s maids", "The class’s draws", "The class’s share"],
                    ["Round 2: a person", "Round 3: the cards"],
                ),
            ),
            Task(
                f"Sam has a habit. You hide the maid in the same place for {games} draws. How often do you "
                "expect Sam to take her? Where is your best place?",
                f"Place {best}: the best reply to a habit is to put her where the drawer likes to go.",
                table=[
                    ["Place", *places],
                    ["Chance that Sam picks it", *(f"{float(chance):g}" for chance in sam)],
                    ["Maids, against Sam", *blanks(games * chance for chance in sam)],
                    ["Maids, against the cards", *blanks(games * chance for chance in even)],
                ],
            ),
            Task(
                "Instead, you shuffle your fan, so that she is equally likely to be anywhere. What is the "
                "chance that Sam takes her? Would a different habit change it?",
                f"{luck} × ({' + '.join(f'{float(chance):g}' for chance in sam)}) = {luck * sum(sam)}. "
                "This is the law of total probability. Any habit’s chances add up to 1, so none changes it.",
                lines=2,
            ),
            Task(
                f"**Challenge.** Sam notices that she is always in place {best}. What happens next? "
                "Find a way to play, for each of you, that still works if the other knows about it.",
                f"Sam avoids place {best}, and never takes her. Only equal chances are safe: they promise "
                f"the hider {luck}, and they promise the drawer no more than {luck}.",
                lines=2,
            ),
        ],
        exit=Task(
            "Ali hid the maid at the edge in round 3, and she was taken 6 times. “The edge works!” Does it?",
            f"No. The cards pick every place {luck} of the time. Luck gives 6 or more to "
            f"{percent(sum(chance for maids, chance in binomial(DRAWS, luck).items() if maids >= 6), 0)} of "
            "hiders.",
            lines=2,
        ),
        notes=[
            "“Usually” means at least 9 times in 10. Sam is the app’s **middle** bot, which pupils can play "
            "against."
        ],
    )
