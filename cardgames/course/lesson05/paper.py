"""Lesson 5 on paper: twenty endgames with three cards, and the tree behind them."""

from fractions import Fraction

import cardgames as cg
from cardgames.analysis.closed_forms import geometric_sum
from cardgames.classroom.kinds import LONGER
from cardgames.classroom.printables.figures import stated
from cardgames.classroom.printables.parts import Blank, Paper, Step, Task, blanks, held, log
from cardgames.course.lesson05.activity import USUAL
from cardgames.course.lesson05.projector import PROJECTOR
from cardgames.course.usual import TWO
from cardgames.display.html import Html, tag
from cardgames.engine.rounding import decimal

GAMES, DRAWS, STREAK = 20, range(1, 5), 5
BASKET = 0.4


def tree() -> Html:
    """Along the top the maid is drawn again, and each way down ends the game."""
    shapes = []
    for draw in DRAWS:
        x, drawer = 140 * draw - 105, "AB"[(draw - 1) % 2]
        shapes.append(tag("path", d=f"M{x + 28} 20h84M{x} 28v36"))
        words = {
            (0, 24): f"{drawer} draws",
            (70, 14): "maid: ____",
            (36, 50): "seven: ____",
            (0, 78): f"{drawer} wins",
        }
        shapes += [tag("text", text, x=x + right, y=y) for (right, y), text in words.items()]
    about = "A tree. At each draw, the seven ends the game, and the maid leads to the other player's draw."
    shapes.append(tag("text", "…", x=580, y=24))
    return tag("svg", shapes, viewBox="0 0 600 84", class_="tree", role="img", aria_label=about)


def paper() -> Paper:
    start = PROJECTOR.position
    exact = cg.exact(start)
    ends = Fraction(sum(start.play(move).over for move in start.moves()), len(start.moves()))
    goes_on = 1 - ends
    on = {draw: goes_on ** (draw - 1) * ends for draw in DRAWS}
    longer = 1 - sum(on.values())
    usual = [goes_on ** (draw - 1) * ends for draw in USUAL]
    head = ["Draws", *DRAWS, f"{DRAWS[-1] + 1} or more"]
    bigger = TWO.setup(["7H 9H", "7S 9S QC"])
    return Paper(
        goal="Use a tree diagram to reach the geometric distribution. See that the seven is never “due”.",
        needs="only three cards for each pair: any two of one rank, and an odd one as the maid.",
        answer=f"{exact.mean_draws} draws on average. Any length is possible, but each extra draw is half as "
        "likely, and “forever” has chance 0.",
        steps=[
            Step(3, "The endgame", "Show **Position**. Ask: “What can happen on this draw? And after that?”"),
            Step(
                11,
                "Twenty endgames",
                "Task 1. Pool the games on the Class page (**Vote**), and crown the longest game. "
                "Ask: “What pattern do the class’s counts make?”",
            ),
            Step(
                7,
                "Is it due?",
                "First ask: “After two maids in a row, is the seven more likely, less likely, or the same?” "
                "Then let the class’s own counts answer, in task 2.",
            ),
            Step(
                9,
                "The tree",
                "Task 3. Compare it with the counts. Ask: “Where does the tree stop?” Name the geometric "
                "distribution: miss n − 1 times, then hit. Task 6 uses it away from cards.",
            ),
            Step(
                7,
                "An endless sum",
                "Tasks 4 and 5. On the board, shade half a square for A, half of the rest for B, and so on. "
                "Ask: “How do A’s pieces compare with B’s?” Go back to the vote.",
            ),
        ],
        mistakes={
            "“The seven is due.”": "Hold up the fan. It is the same two cards, and they remember nothing.",
            "They add along a path.": "Half of the games get there, and half of those go on: multiply.",
            "“It could last forever, so it has no average.”": "Long games are so rare that they add little.",
        },
        standards={
            "7.SP.C.8": "Pupils use a tree to find the chances of runs of draws, and check them by playing.",
            "HSS-CP.A.2": "Their counts show that a draw does not depend on the ones before it.",
            "HSS-MD.A.2": "They work toward the expected length as a sum of lengths times chances.",
        },
        setup="Work in pairs. There is no deal. With these cards, or others like them, A holds "
        f"{held(start.hands[0])} and B holds {held(start.hands[1])}. **A draws first.** Whoever draws the "
        "seven makes a pair and wins. Whoever draws the maid mixes their two cards under the table, and the "
        "other player draws.",
        tasks=[
            Task(
                f"Play {GAMES} games, always from this start. Make a mark for how many draws each one took. "
                f"Under “{LONGER}”, write its number of draws instead.",
                f"On average, {GAMES} games give "
                + ", ".join(f"{float(GAMES * chance):g}" for chance in [*usual, 1 - sum(usual)])
                + ". One pair’s counts will be ragged, and the class’s will roughly halve at each step.",
                lines=0,
                table=log(["Draws", *USUAL, LONGER], ["Our games", "The class’s games"]),
            ),
            Task(
                "Use the class’s games. How many got as far as each draw? What share of **those** ended on "
                "it? Does the seven become more likely as a game goes on?",
                f"No: every share should be near {ends}. The later ones wobble more, since few games get "
                "that far.",
                table=log(["Draw", *DRAWS], ["Games that got this far", "Share that ended here"]),
            ),
            Task(
                "Write the chance on each branch of this **tree diagram**. Multiply along the paths to "
                "fill in the table, which is a **geometric distribution**.",
                f"Every branch has chance {ends}.",
                lines=0,
                picture=tree(),
                table=[
                    head,
                    ["Chance", *blanks(on.values()), Blank(longer)],
                    ["Winner", *blanks("AB"[(draw - 1) % 2] for draw in DRAWS), "either"],
                ],
            ),
            Task(
                "Compare draw 1 with draw 2, and draw 3 with draw 4. What share of all games does A win?",
                f"A’s chance is twice B’s each time, so A wins {exact.wins[0]}. As a sum: {on[1]} + {on[3]} "
                f"+ … = {geometric_sum(ends, goes_on**2)}.",
            ),
            Task(
                f"**Challenge.** The average length is 1 × {on[1]} + 2 × {on[2]} + … Add up eight terms. "
                "Where is the sum heading?",
                f"Eight terms give {decimal(sum(n * goes_on ** (n - 1) * ends for n in range(1, 9)), 2)}. "
                f"It is heading for {exact.mean_draws}. In general, a wait for a chance p averages 1 ÷ p.",
            ),
            Task(
                f"Dee makes each free throw with chance {BASKET}, whatever went before. "
                "Find P(her first basket is on throw 3).",
                f"Miss, miss, hit: {1 - BASKET:g} × {1 - BASKET:g} × {BASKET} = "
                f"{(1 - BASKET) ** 2 * BASKET:g}.",
            ),
        ],
        exit=Task(
            f"The maid has been drawn {STREAK} times in a row. “The seven is due!” says B. What is its "
            "chance now?",
            f"Still {ends}. The fan is one seven and one maid, freshly mixed, just as at the start.",
            lines=2,
        ),
        notes=[
            f"For early finishers: A holds {held(bigger.hands[0])} and draws first from "
            f"{held(bigger.hands[1])}. A then loses {stated(cg.exact(bigger).loses[0])} of games, against "
            f"{stated(exact.loses[0])} before.",
            "If a class’s shares are far from a half, somebody can see or guess where the maid is.",
        ],
    )
