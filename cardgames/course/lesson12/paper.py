"""Lesson 12 on paper: write a bot for a partner to run, and crown a champion of pure luck."""

import cardgames as cg
from cardgames.analysis.closed_forms import binomial, mean
from cardgames.classroom.printables.figures import stated
from cardgames.classroom.printables.parts import Blank, Paper, Step, Task, held, log
from cardgames.course.lesson12.activity import GAMES
from cardgames.course.lesson12.pictures import mean_of_best
from cardgames.course.lesson12.projector import PROJECTOR
from cardgames.course.usual import DUEL
from cardgames.engine.cards import DECK
from cardgames.engine.game import State
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing

CLASS = 28
TESTS = (
    PROJECTOR.position,
    DUEL.setup(["JS 3D 7D KC", "4C 5C"], top="9H"),
    DUEL.setup(["3S 7D KC", "4C 5C"], top="9H"),
)


def shown(state: State) -> str:
    return f"{held(state.hands[0])} on [{state.position()['top']}]"


def saver_plays(state: State) -> str:
    """Every move that the house bot might make."""
    options = DUEL.bot("saver").decide(state.view(0), seed=0).options
    moves = [option.move for option in options if option.weight]
    named = {move: f", naming {move.suit.word}s" if move.suit else "" for move in moves}
    return listing((held(move.cards) + named[move] if move.cards else "draw" for move in moves), "or")


def paper() -> Paper:
    heads = binomial(GAMES, "1/2")
    best_of_ten = float(mean_of_best(10, 100))
    house = cg.simulate(DUEL, 100_000, seed=1, bots=["saver", "random"], rotate=True, progress=False).wins[0]
    starter = cg.simulate(DUEL, 100_000, seed=1, bots="saver", progress=False).wins[0]
    top = 8
    one = float(sum(chance for score, chance in heads.items() if score >= top))
    return Paper(
        goal="Write a strategy so exactly that anyone can run it. See why a tournament’s winner is partly "
        "lucky.",
        needs="a full deck, a coin and a Jacks, Twos and Eights rule card for each pair.",
        answer=f"{decimal(best_of_ten)} on average, although every one of them wins half of its games in the "
        "long run.",
        steps=[
            Step(
                8,
                "Write a bot",
                "Show **Position**. Ask: “What would you lay? Now say it as a rule for any hand.” Obey a "
                "vague rule as badly as you can. Task 1.",
            ),
            Step(
                12,
                "Run it",
                "Task 2. Each pupil obeys the partner’s bot to the letter. "
                "Ask the winners: “Is yours the better bot?”",
            ),
            Step(
                9,
                "The clone cup",
                "Task 3. Plot the scores on the Class page (**Vote**), "
                "and crown the top three with some ceremony. Ask: “What will they "
                "score next?” Then hold the rematch, and go back to the vote.",
            ),
            Step(
                8,
                "A fair tournament",
                "Tasks 4 and 5. In **Odds lab**, play 10 games, then 1,000, then 100,000. "
                "Ask: “When would you bet on which bot is better?”",
            ),
        ],
        mistakes={
            "“Lay the best card.”": "A bot cannot run that. Each rule must point to a card, from what the "
            "bot can see.",
            "“The champion has the best bot.”": "In the clone cup there was no skill at all, and still a "
            "champion.",
            "“The champion is due for bad luck.”": "Expect an ordinary score next time, not a low one.",
        },
        standards={
            "HSS-MD.B.7": "Pupils state a strategy exactly, and decide what evidence would show that it is "
            "better.",
            "HSS-IC.A.2": "They simulate a contest with no skill, and hold a winning score up against it.",
        },
        setup=f"Work in pairs, with all {len(DECK)} cards. A **bot** is a list of rules for Jacks, Twos and "
        "Eights. It sees its own hand, the pile, and how many cards the other player has. It obeys the "
        "first rule that applies.",
        tasks=[
            Task(
                "Write your bot. Say which card it lays, how it breaks a tie, and which suit it names with "
                "a jack.",
                "Any list that always gives one legal move. Our bot, **saver**: (1) If a card other than a "
                "jack fits, lay one of those at random. (2) Otherwise lay a jack, and name your longest "
                f"suit. (3) Otherwise draw. It wins {stated(house)} against a bot that lays any card that "
                "fits.",
                lines=4,
            ),
            Task(
                "Swap sheets. What does your partner’s bot do with these hands? If you cannot tell, it has "
                "a bug: mend it together. Then play a round, bot against bot.",
                "These are saver’s moves.",
                lines=0,
                table=[
                    ["Hand", *map(shown, TESTS)],
                    ["Move", *(Blank(saver_plays(state)) for state in TESTS)],
                ],
            ),
            Task(
                "**The clone cup.** Everyone has the same bot, so each game is a toss-up. Toss a coin "
                f"{GAMES} times: each head is a win. Find the class’s top three. Then everyone plays again.",
                f"The best of {CLASS} pupils scores {decimal(mean_of_best(CLASS, GAMES))} on average, and "
                f"the best of 15 scores {decimal(mean_of_best(15, GAMES))}. In the rematch, everyone can "
                f"expect {mean(heads)}, champions too. This is called regression to the mean.",
                lines=0,
                table=log(["Wins", "Mine", "The champion", "Second", "Third"], ["The cup", "The rematch"]),
            ),
            Task(
                f"One clone wins {top} or more with chance {decimal(one, 3)}. Should we be impressed if "
                f"**someone** in a class of {CLASS} does? **Challenge:** find the chance.",
                f"No. All {CLASS} miss with chance {decimal(1 - one, 3)} to the power {CLASS}, so someone "
                f"gets there about {percent(1 - (1 - one) ** CLASS, 0)} of the time. Looking only at the "
                "best is selection bias.",
                lines=2,
            ),
            Task(
                "Write three rules for a tournament that would really find the class’s best bot.",
                f"Take turns to start: between two savers, the starter wins {stated(starter)}. Play "
                "thousands of games, and fix the number beforehand. Test the winner again on new deals.",
                lines=3,
            ),
        ],
        exit=Task(
            "Thirty bots play 20 games each. Zoe’s comes top, with 15 wins. Is it the best bot? How would "
            "you find out?",
            f"We cannot tell: the best of 30 clones averages {decimal(mean_of_best(30, 20))} by "
            "luck alone. Let the top bots play many new games.",
            lines=2,
        ),
        notes=["In the lesson’s notebook, pupils build a bot with switches or in Python, and play saver."],
    )
