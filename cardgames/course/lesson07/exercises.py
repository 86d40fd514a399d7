"""Lesson 7: can we fix the game?"""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson07.pictures import (
    FIXES,
    GAME,
    gap,
    long_run,
    tiny_deals,
    winner,
)
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict

FIXED, FIVE_FIXED = cg.OldMaid(players=4, first=1), cg.OldMaid(players=5, first=1)
FIVE_LEFT = cg.OldMaid(players=5, draw_from="left")


def tiny_gap(numbers: Numbers) -> Number:
    losses = list(Counter(loser for _, loser in tiny_deals()).values())
    games = numbers.pick(sum(losses), (20, 25, 50))
    a, b = (
        numbers.pick(losses[0], range(8 * games // 20 + 1, games // 2 + 1)),
        numbers.pick(losses[1], range(games // 4 + 1, 7 * games // 20 + 1)),
    )
    losses = [a, b, games - a - b]
    shares = [100 * times // games for times in losses]
    most, least = max(shares), min(shares)
    story = (
        f"A, B and C lose {listing(losses)} of {games} games. The *gap* is the biggest share of "
        f"losses, minus the smallest. What is it"
    )
    return Number(
        ask=f"{story if numbers.seed else 'What is the gap of this tiny game'}, in percentage points?",
        answer=most - least,
        chance=False,
        unit="percentage points",
        out_of=100,
        hint=f"Each of the {games} games is worth {100 // games}%. Find each seat's share of the losses. "
        f"Then take the smallest from the biggest.",
        solution=f"A, B and C lose {listing(f'{share}%' for share in shares)} of games. The gap is {most} − "
        f"{least} = {most - least} percentage points.",
        wrong={
            most: "That is the biggest chance to lose. Now take away the smallest.",
            max(losses) - min(losses): "That is the gap in games. Turn it into percentages.",
            0: "That would make all three seats level. Look at C too.",
        },
    )


def a_fair_test() -> Choice:
    return Choice(
        ask="Ben wants to know whether color pairs (red with red, black with black) make Old Maid fairer. "
        "Which plan would tell him?",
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


def who_starts_with_five(numbers: Numbers) -> Choice:
    players, ranks = numbers.pick((5, 12), [(5, 5), (5, 7), (5, 10), (6, 6), (6, 12)])  # One hand is odd.
    sizes = [len(cg.OldMaid(ranks=ranks).deck[seat::players]) for seat in range(players)]
    odd = next(seat for seat, size in enumerate(sizes) if size % 2)
    best = (odd + 1) % players
    wrong = {
        LETTERS[seat]: f"{LETTERS[seat]} would draw from {LETTERS[(seat - 1) % players]}, whose "
        f"{sizes[seat - 1]} cards then become an odd number. With {LETTERS[odd]}, that makes two odd seats."
        for seat in range(players)
        if seat != best
    }
    return Choice(
        ask=f"{listing(LETTERS[:players])} are dealt {listing(sizes)} cards. Each draws from the player "
        f"before, and A from the last. Who should draw first, so that every hand is even when its turn "
        f"comes?",
        answer=LETTERS[best],
        wrong=wrong,
        hint="Who has an odd number? They must give up a card before their first turn.",
        solution=f"{LETTERS[best]} draws from {LETTERS[odd]}, the only odd hand."
        + ("" if best else " So at this table, the usual rules need no fixing!"),
    )


def passing_the_deal() -> Number:
    loses = cg.exact(GAME).loses
    return Number(
        ask="One more idea: keep the usual rules, but pass the deal on after each game. In 4 games, you "
        f"are A, B, C and D once each, and these lose {listing(f'{percent(share)}' for share in loses)} of "
        "the time. In the long run, what share of the games do you lose?",
        answer=round(sum(loses) / len(loses), 9),
        within=0.0003,  # The rounded shares in the question average 25.025%.
        hint="You spend the same time in each seat, so take the average of the four.",
        solution=f"They add up to 100%, so their average is exactly {percent(1 / len(loses), 0)}. "
        "The seats are still unfair, but the *players* are equal. This works for any number of players.",
        wrong={
            loses[0]: "That is if you are always A. But you move on after each game.",
            1: "That is the sum. Each game has one loser, but it is not always you! Divide by the 4 games.",
        },
    )


def the_club_rule() -> Sentence:
    return Sentence(
        ask="Dev tested a rule at a table of four. He wants to put up a sign for all tables: “B draws "
        "first. Tested and fair!” What would you tell the club?",
        hint="Which table was it tested on? What happened on the others?",
        solution="“It is nearly fair for four players, but it makes five players unfair. Let the first draw "
        "be from whoever was dealt an odd number of cards, or pass the deal on after each game.”",
    )


def the_cold_cure(numbers: Numbers) -> Number:
    treated, control = numbers.pick(200, (200, 300, 400)), numbers.pick(50, (20, 40, 60, 80))
    with_it, without = numbers.pick(70, range(70, 95, 5)), numbers.pick(60, range(45, 70, 5))
    better, anyway = treated * with_it // 100, control * without // 100
    return Number(
        ask=f"People with colds are put into two groups at random. Of the {treated} who get Sniffle Syrup, "
        f"{better} are well in a week. Of the {control} who get sugar water, {anyway} are. Estimate the "
        f"syrup's effect, in percentage points.",
        answer=with_it - without,
        chance=False,
        unit="percentage points",
        out_of=100,
        hint="The groups differ in size, so turn each into a percentage first.",
        solution=f"{with_it}% − {without}% = {with_it - without} percentage points. Without the control, "
        f"the syrup would get the credit for all {with_it}%. Luck plays a part in any such estimate, "
        "so replicate it.",
        wrong={
            with_it: "Many would have got well anyway. How many does the control say?",
            better - anyway: "The groups differ in size. Compare shares, not counts.",
        },
    )


def the_running_shoes() -> Choice:
    return Choice(
        ask="A coach has 40 runners, and wants to know whether new shoes make them faster. Who should get "
        "the 20 new pairs?",
        answer="The 20 whose names come out of a hat.",
        wrong={
            "The first 20 who ask for them.": "The keenest ask first, and they may train harder too. Was it "
            "the shoes, or the training?",
            "The 20 slowest, who need them most.": "Then the groups differ before the shoes go on, and you "
            "cannot compare them.",
            "The 20 whom the coach thinks typical.": "People who choose have leanings that they do not "
            "notice. Chance has none.",
        },
        hint="The two groups should differ only in their shoes, and by luck.",
        solution="That is random assignment. Talent, training and all else are shared out by luck alone, "
        "and a test can allow for luck.",
    )


def lucky_twice(numbers: Numbers) -> Number:
    one_in = numbers.pick(20, (10, 20))
    ideas = numbers.pick(800, range(800, 4001, 400))
    once = ideas // one_in
    return Number(
        ask=f"A company tests {ideas:,} lucky charms, and none of them works. A useless charm passes a test "
        f"1 time in {one_in}, by luck. Each that passes gets a second, fresh test. On average, how many "
        f"pass **both**?",
        answer=once // one_in,
        chance=False,
        unit="charms",
        hint="How many pass the first test? They are still useless, so what share of those pass again?",
        solution=f"{once} pass once, and {once // one_in} of those pass again. One test leaves {once} false "
        f"discoveries, and replication clears away nearly all of them.",
        wrong={
            once: "That many pass the first test. Their luck does not carry over to the second.",
            Fraction(once, 2): f"The second test is as hard as the first: only 1 in {one_in} gets through.",
            0: "None of them works, but luck can strike twice.",
        },
    )


def code_the_effect() -> Task:
    def effect(control: list[int], treated: list[int]) -> float:
        return 100 * (sum(treated) / len(treated) - sum(control) / len(control))

    return coding_task(
        ask="Finish `effect`. Return the treated games' share of losses minus the control's, in percentage "
        "points.",
        hint="A list's share of losses is its `sum` divided by its `len`. The lists may differ in length.",
        code="def effect(control, treated):\n"
        "    return 100 * (sum(treated) / len(treated) - sum(control) / len(control))",
        answer=effect,
        cases=[([1, 1, 0, 0], [1, 0, 0, 0, 0]), ([0, 1], [1, 1, 1, 0]), ([1, 0], [0, 1])],
        slips={
            lambda control, treated: effect(treated, control): "Take the control from the treatment, not "
            "the other way around.",
            lambda control, treated: effect(control, treated) / 100: "Multiply by 100 for percentage points.",
            lambda control, treated: sum(treated) - sum(control): "Those are counts. Compare shares.",
        },
    )


def code_a_reshuffle() -> Task:
    def by_luck(control: list[int], treated: list[int], more: int = 0) -> float:
        groups = list(combinations(control + treated, len(treated)))
        return sum(sum(group) >= sum(treated) + more for group in groups) / len(groups)

    return coding_task(
        ask="If a treatment does nothing, its group is just a random pick of all the scores. Finish "
        "`by_luck`: pick 10,000 such groups, and return the share whose sum is **at least** that of "
        "`treated`. That is a p-value.",
        hint="Put the first line in a loop, and count how often `sum(group) >= sum(treated)`.",
        code="def by_luck(control, treated):\n"
        "    groups = [random.sample(control + treated, len(treated)) for _ in range(10_000)]\n"
        "    return sum(sum(group) >= sum(treated) for group in groups) / len(groups)",
        answer=by_luck,
        cases=[([1, 2, 3], [2, 3, 4]), ([0, 0, 1, 0], [1, 1, 0]), ([5, 7], [4, 6])],
        slips={lambda control, treated: by_luck(control, treated, 1): "“At least” needs `>=`, not `>`."},
        within=0.025,  # five standard errors
    )


EXERCISES = {
    1: tiny_gap,
    2: a_fair_test,
    3: who_starts_with_five,
    5: the_club_rule,
    6: the_cold_cure,
    7: the_running_shoes,
    8: lucky_twice,
    9: code_the_effect,
    10: code_a_reshuffle,
    4: passing_the_deal,
}


def verdict() -> Verdict:
    usual = cg.exact(GAME).loses
    two_maids, colors, joker, _ = map(long_run, FIXES.values())
    return Verdict(
        right=next(name for name, game in FIXES.items() if game == winner()),
        words=f"That shrinks the gap from {decimal(gap(usual))} percentage points to "
        f"**{decimal(gap(cg.exact(winner()).loses))}**: not perfect, but close. Color pairs and the joker "
        f"do not help: the gap is about {decimal(gap(colors), 0)} with one, and {decimal(gap(joker), 0)} "
        "with the other.\n\n"
        f"With two maids the chances add up to about {10 * round(10 * sum(two_maids))}%, so we compare the "
        "seats by dividing, not subtracting. The worst seat loses about "
        f"{decimal(max(two_maids) / min(two_maids))} times as often as the best, down from "
        f"{decimal(max(usual) / min(usual))}. That helps, but only a little.",
    )


def findings() -> list[str]:
    return [
        "**A good experiment** picks its measure first, changes one thing, has a control, assigns at "
        "random, and is replicated.",
        "**Letting B draw first nearly fixes four players.** They then lose "
        f"{listing(f'{percent(share)}' for share in cg.exact(FIXED).loses)} of games. Drawing from the left "
        "works too.",
        f"**A fix for four can fail for five,** where a fair share is {percent(1 / FIVE_LEFT.players, 0)}. "
        f"If B starts, A loses {long_run(FIVE_FIXED)[0]}. From the left, E loses only "
        f"{long_run(FIVE_LEFT)[-1]}. A result holds for what you tested. To go further, you need to know "
        "why it works.",
    ]
