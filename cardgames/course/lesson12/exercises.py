"""Lesson 12: can you beat our bot?"""

from fractions import Fraction
from inspect import getsource

import cardgames as cg
from cardgames.course.lesson12 import CHOICES, arena
from cardgames.course.lesson12.pictures import best_scores, mean_of_best
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict

SEMIFINAL_GAMES, FINAL_GAMES = 1_500, 4_000


def semifinalist(view: JacksTwosEightsView) -> str:
    def score(card: cg.Card) -> int:
        if card.rank == cg.Rank.JACK:
            return -100
        return 0

    if not view.playable:
        return "draw"
    best = max(view.playable, key=score)
    return arena.lay(view, best, suit=arena.longest_suit(view))


def finalist(view: JacksTwosEightsView) -> str:
    def score(card: cg.Card) -> int:
        if card.rank == cg.Rank.JACK:
            return -100
        same_suit = [other for other in view.hand if other.suit == card.suit]
        same_rank = [other for other in view.hand if other.rank == card.rank]
        return len(same_suit) - len(same_rank)

    if not view.playable:
        return "draw"
    best = max(view.playable, key=score)
    return arena.lay(view, best, suit=arena.longest_suit(view))


def cheat(view: JacksTwosEightsView) -> str:
    return view.hand[0]


def as_typed(strategy: arena.Strategy) -> str:
    """One of the bots above, as a learner would write it."""
    body = getsource(strategy).partition("\n")[2].replace("(card: cg.Card) -> int", "(card)")
    return f"```\ndef my_bot(view):\n{body}```"


def perfect_champion() -> Number:
    scores = [score for row in best_scores() for score in row]
    perfect = scores.count(2)
    return Number(
        ask="One clone wins both its games 1 time in 4. What is the chance that the **champion** "
        "has won both?",
        answer=Fraction(perfect, len(scores)),
        hint="Every box in the table is as likely as the next. How many show a 2?",
        solution=f"{perfect} of the {len(scores)} boxes show a 2. On average the champion wins "
        f"{float(mean_of_best(2, 2) / 2):.0%} of its games, with no skill at all.",
        wrong={
            Fraction(
                1, 4
            ): "That is one clone alone. The champion is whichever did better, so there are two tries.",
            Fraction(1, 2): "You added 1/4 and 1/4. That counts the box in which both are perfect twice.",
            Fraction(1, 16): "That is the chance that *both* clones are perfect. One is enough.",
        },
    )


def after_the_crown() -> Choice:
    return Choice(
        ask="A champion clone has just won 60 of 100 games. How many do you expect it to win of "
        "the next 100?",
        answer="About 50",
        wrong={
            "About 40": "It is not *due* for bad luck. The cards do not remember the last 100 games.",
            "About 60": "That would be right if its 60 came from skill. "
            "But it is the same bot as its opponent.",
        },
        hint="Click **New contest** a few times, and watch where the thick line ends.",
        solution="Its skill stays, and its luck does not. Sliding back toward the average like "
        "this is called "
        "**regression to the mean**.",
    )


def many_tries() -> Number:
    ideas, fluke = 20, Fraction(1, 40)
    all_fail = float(1 - fluke) ** ideas
    return Number(
        ask=f"Even in a long match, a useless idea looks like a clear winner about 1 time in "
        f"{fluke.denominator}. "
        f"You test {ideas} useless ideas, each on new deals. What is the chance that at least one "
        f"passes the test?",
        answer=1 - all_fail,
        hint=f"First find the chance that all {ideas} fail. Each fails with chance {1 - fluke}.",
        solution=f"All fail with chance ({1 - fluke}) to the power {ideas}, "
        f"or {all_fail:.1%}. "
        f"So at least one passes {1 - all_fail:.1%} of the time.",
        wrong={
            fluke: f"That is one idea alone. You get {ideas} tries.",
            ideas * fluke: f"Adding counts some cases twice: with {2 * fluke.denominator} ideas it "
            f"would give 200%.",
            all_fail: "That is the chance that they all fail. One step to go!",
        },
    )


def semifinal() -> Task:
    return Task(
        ask=f"**The semifinal.** Beat `hoarder` over {SEMIFINAL_GAMES:,} new games. "
        "After each change to your bot, run its cell with **Shift+Enter**, and then click Check.",
        check=arena.final("hoarder", SEMIFINAL_GAMES),
        answer=semifinalist,
        mistake=cheat,
        hint="Give a jack a very low score. And name a better suit: try `suit=arena.longest_suit(view)`.",
        solution=f"One bot that does it saves its jacks, and names its longest "
        f"suit.\n{as_typed(semifinalist)}",
    )


def the_final() -> Task:
    return Task(
        ask=f"**The final.** Beat `saver` over {FINAL_GAMES:,} new games. This one is hard, "
        f"and takes a while.",
        check=arena.final("saver", FINAL_GAMES),
        answer=finalist,
        mistake=cheat,
        hint="Unless it must lay a jack, `saver` picks at random. "
        "Which card leaves you able to lay again next "
        "turn? Count the cards in `view.hand` with the same suit, and those with the same rank.",
        solution="One bot that does it lays from its long suits. It also holds on to cards of equal rank, "
        f"which let it change suit later.\n{as_typed(finalist)}",
    )


def a_fair_tournament() -> Sentence:
    return Sentence(
        ask="Thirty pupils each write a bot. Each bot plays `saver` 20 times. Zoe's comes top, with 15 wins. "
        "Does she have the best bot? How would you find out?",
        hint="What would thirty clones have scored?",
        solution=f"“We can't tell yet. The best of 30 clones would win about "
        f"{float(mean_of_best(30, 20)):.1f} "
        "of 20 by luck alone. Let the top bots play thousands of new games, taking turns to go first.”",
    )


EXERCISES = (perfect_champion, after_the_crown, many_tries, semifinal, the_final, a_fair_tournament)


def verdict() -> Verdict:
    best = float(mean_of_best(10, 100))
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - best)),
        words=f"Each clone wins 50 on average, but the best of ten wins **{best:.1f}**. "
        "Picking the top score picks the best luck too.",
    )


def findings() -> list[str]:
    return [
        "**A strategy is a function:** it sees a view, and gives a move. "
        "Two small rules are enough for `saver` "
        f"to win {arena.house_wins('saver', 'random')} of games against `random`.",
        f"**A champion looks better than it is.** The best of ten equal bots wins about "
        f"{float(mean_of_best(10, 100)):.0f} of 100 games, and about 50 in the rematch.",
        "**A fair tournament** alternates the seats, plays many games, "
        "and tests its winner again on new deals.",
    ]
