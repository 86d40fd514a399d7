"""Lesson 7: can we fix the game?"""

from collections import Counter

import cardgames as cg
from cardgames.course.lesson07.pictures import (
    FIXES,
    GAME,
    best_starter,
    dealt,
    gap,
    long_run,
    tiny_deals,
    winner,
)
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict

FIXED, FIVE_FIXED = cg.OldMaid(players=4, first=1), cg.OldMaid(players=5, first=1)


def tiny_gap() -> Number:
    losses = Counter(loser for _, loser in tiny_deals())
    shares = [100 * times // losses.total() for times in losses.values()]
    most, least = max(shares), min(shares)
    return Number(
        ask="What is the gap of this tiny game, in points? Type just the number.",
        answer=most - least,
        chance=False,
        unit="points",
        out_of=100,
        hint=f"Each of the {losses.total()} deals is worth {100 // losses.total()}%. "
        "Find each seat's chance to lose. Then take the smallest from the biggest.",
        solution=f"A, B and C lose {listing(f'{share}%' for share in shares)} of games. "
        f"The gap is {most} − {least} = {most - least} points.",
        wrong={
            most: "That is the biggest chance to lose. Now take away the smallest.",
            max(losses.values())
            - min(losses.values()): "That is the gap in deals. Turn it into percentages.",
            0: "A and B are level, but look at C.",
        },
    )


def a_fair_test() -> Choice:
    return Choice(
        ask="Ben wants to know whether color pairs make the game fairer. Which plan would tell him?",
        answer="Play many games with color pairs and many without, and keep all else the same.",
        wrong={
            "Play many games with color pairs and a joker, and many with neither.": "If the gap changes, was "
            "it the colors or the joker? Change one thing at a time.",
            "Play many games with color pairs, and see if the gap looks small.": "Small compared with what? "
            "He needs the usual game beside it.",
            "Play with color pairs, and stop as soon as the seats are level.": "Then he can only ever find "
            "what he hoped for. Decide on the number of games first.",
        },
        hint="He needs something to compare with, and only one difference between the two.",
        solution="Change one thing, and compare it with a game in which nothing changed. "
        "That unchanged game is called the **control**.",
    )


def who_starts_with_five() -> Choice:
    sizes, best = dealt(5), best_starter(5)
    wrong = {
        LETTERS[seat]: f"{LETTERS[seat]} would draw from {LETTERS[seat - 1]}, whose {sizes[seat - 1]} cards "
        f"then become an odd number. With {LETTERS[best - 1]}, that makes two odd seats."
        for seat in range(len(sizes))
        if seat != best
    }
    return Choice(
        ask=f"Five players are dealt {listing(sizes)} cards. Who should draw first, to make everybody even?",
        answer=LETTERS[best],
        wrong=wrong,
        hint="Who has an odd number? Each player draws from the one before, and A draws from the last.",
        solution=f"{LETTERS[best]} draws from {LETTERS[(best - 1) % len(sizes)]}, the only odd hand. "
        "So with five players, the usual rules need no fixing!",
    )


def passing_the_deal() -> Number:
    loses = cg.exact(GAME).loses
    return Number(
        ask="One more idea: keep the usual rules, but pass the deal on after each game. In 4 games, you are "
        f"A, B, C and D once each, and these lose {listing(f'{share:.1%}' for share in loses)} of the time. "
        "In the long run, what share of the games do you lose?",
        answer=round(sum(loses) / len(loses), 9),
        within=0.0003,  # The rounded shares in the question average 25.025%.
        hint="You spend the same time in each seat, so take the average of the four.",
        solution=f"They add up to 100%, so their average is exactly {1 / len(loses):.0%}. "
        "The seats are still unfair, but the *players* are equal. This works for any number of players.",
        wrong={
            loses[0]: "That is if you are always A. But you move on after each game.",
            1: "That is the sum. Each game has one loser, but it is not always you! Divide by the 4 games.",
        },
    )


def the_club_rule() -> Sentence:
    return Sentence(
        ask="Dev wants to put up a sign: “B draws first. Tested and fair!” What would you tell the club?",
        hint="Which table was it tested on? What happened on the others?",
        solution="“It is nearly fair for four players, but it makes five players unfair. Let the first draw "
        "be from whoever was dealt an odd number of cards, or pass the deal on after each game.”",
    )


EXERCISES = (tiny_gap, a_fair_test, who_starts_with_five, passing_the_deal, the_club_rule)


def verdict() -> Verdict:
    others = [gap(long_run(game)) for game in FIXES.values() if game != winner()]
    return Verdict(
        right=next(name for name, game in FIXES.items() if game == winner()),
        words=f"That shrinks the gap from {gap(cg.exact(GAME).loses):.1f} points to "
        f"**{gap(cg.exact(winner()).loses):.1f}**: not perfect, but close. "
        "The other three ideas do not help: their gaps are about "
        f"{listing(f'{each:.0f}' for each in others)}.",
    )


def findings() -> list[str]:
    return [
        "**A good experiment** picks its measure first, changes one thing, has a control, "
        "and plays enough games.",
        "**Letting B draw first nearly fixes four players.** They then lose "
        f"{listing(f'{share:.1%}' for share in cg.exact(FIXED).loses)} of games.",
        f"**A fix for four breaks five,** where A then loses {long_run(FIVE_FIXED)[0]}. "
        "A result holds for what you tested. To go further, you need to know why it works.",
    ]
