"""Lesson 12: can you beat our bot?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.lesson12 import CHOICES, arena
from cardgames.course.lesson12.pictures import mean_of_best
from cardgames.course.lesson12.tasks import simulate_the_champion, write_the_fair_score
from cardgames.course.model_answer import as_typed
from cardgames.engine.rounding import decimal, percent
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.notebook.practice import Numbers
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


def perfect_champion(numbers: Numbers) -> Number:
    games, clones = numbers.pick((2, 2), [(2, 3), (3, 2), (3, 3), (4, 2), (4, 3)])
    one = Fraction(1, 2**games)
    chance = 1 - (1 - one) ** clones
    if numbers.seed:
        ask = (
            f"{clones} bots each play {games} games against an equal, so every game is a toss-up. What is "
            f"the chance that the **champion**, the one with the most wins, has won every game?"
        )
        hint = f"One bot is perfect with chance {one}. First find the chance that none of them is."
        working = f"None is perfect with chance {(1 - one) ** clones}, which leaves {chance}."
    else:
        ask = (
            "One clone wins both its games 1 time in 4. "
            "What is the chance that the **champion** has won both?"
        )
        hint = "Every box in the table is as likely as the next. How many show a 2?"
        working = f"{chance.numerator} of the {chance.denominator} boxes show a 2."
    return Number(
        ask=ask,
        answer=chance,
        hint=hint,
        solution=f"{working} On average the champion wins "
        f"{percent(mean_of_best(clones, games) / games, 0)} of its games, with no skill at all.",
        wrong={
            one: f"That is one alone. The champion is whichever did best, so there are {clones} tries.",
            clones * one: "You added their chances. That counts a contest with two perfect scores twice.",
            one**clones: "That is the chance that *every* one is perfect. One is enough.",
        },
    )


def after_the_crown(numbers: Numbers) -> Choice:
    wins = numbers.pick(60, range(57, 66))
    return Choice(
        ask="Ten copies of one bot each play against yet another copy. The champion has just won "
        f"{wins} of 100 games. How many do you expect it to win of the next 100?",
        answer="About 50",
        wrong={
            f"About {100 - wins}": "It is not *due* for bad luck. The cards do not remember those games.",
            f"About {wins}": f"That would be right if its {wins} came from skill. "
            "But it is the same bot as its opponent.",
        },
        hint="What made it the champion? Will that still be there in the rematch?",
        solution="Its skill stays, and its luck does not. Sliding back toward the average like this is "
        "called **regression to the mean**.",
    )


def many_tries(numbers: Numbers) -> Number:
    ideas, fluke = numbers.pick(20, (8, 10, 12, 15, 16, 24, 30)), Fraction(1, 40)
    all_fail = float(1 - fluke) ** ideas
    opening = (
        "However many games you test it on"
        if numbers.seed
        else "The same trap waits for anyone who tries many ideas. Even in a long match"
    )
    return Number(
        ask=f"{opening}, a useless idea looks like a clear winner about 1 time in {fluke.denominator}. "
        f"You test {ideas} useless ideas, each on new deals. "
        "What is the chance that at least one passes the test?",
        answer=1 - all_fail,
        hint=f"First find the chance that all {ideas} fail. Each fails with chance {1 - fluke}.",
        solution=f"All fail with chance ({1 - fluke}) to the power {ideas}, or {percent(all_fail)}. "
        f"So at least one passes {percent(1 - all_fail)} of the time.",
        wrong={
            fluke: f"That is one idea alone. You get {ideas} tries.",
            ideas * fluke: f"Adding counts some cases twice: {2 * fluke.denominator} ideas would give 200%.",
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
        solution="One bot that does it saves its jacks, and names its longest suit.\n"
        f"```\n{as_typed(semifinalist, 'my_bot')}\n```",
    )


def the_final() -> Task:
    return Task(
        ask=f"**The final.** Beat `saver` over {FINAL_GAMES:,} new games. "
        "This one is hard, and takes a while.",
        check=arena.final("saver", FINAL_GAMES),
        answer=finalist,
        mistake=cheat,
        hint="Unless it must lay a jack, `saver` picks at random. "
        "Two cards of one rank let you change suit later, so they are worth keeping. "
        "Count the cards in `view.hand` that have this card's rank, and give a lower score for more.",
        solution="One bot that does it holds on to cards of equal rank, which let it change suit later. "
        "It also lays from its long suits, though that alone does little.\n"
        f"```\n{as_typed(finalist, 'my_bot')}\n```",
    )


def a_fair_tournament() -> Sentence:
    return Sentence(
        ask="Thirty pupils each write a bot. Each bot plays `saver` 20 times. Zoe's comes top, with 15 wins. "
        "Does she have the best bot? How would you find out?",
        hint="What would thirty clones have scored?",
        solution=f"“We can't tell yet. The best of 30 clones would win about "
        f"{decimal(mean_of_best(30, 20))} "
        "of 20 by luck alone. Let the top bots play thousands of new games, taking turns to go first.”",
    )


def perfect_forecasters(numbers: Numbers) -> Number:
    finals, perfect = numbers.pick(6, (4, 5, 6, 7)), numbers.pick(10, (3, 5, 10, 15, 20))
    pets = perfect * 2**finals
    return Number(
        ask=f"Before each of {finals} soccer finals, {pets:,} pets “predict” the winner by picking one of "
        "two food bowls at random. Any pet that is right every time gets on the news. "
        "How many do you expect on the news?",
        answer=perfect,
        chance=False,
        unit="pets",
        hint="After each final, about half of the perfect pets are still perfect.",
        solution=f"{pets:,} × 1/{2**finals} = {perfect}. They look like wonders only because the news leaves "
        f"out the other {pets - perfect:,}. That is selection bias.",
        wrong={
            pets // 2: f"That is after one final. They must be right {finals} times running.",
            Fraction(pets, 2 * finals): f"Halve the number {finals} times: that divides it by {2**finals}.",
            0: "For one pet it is unlikely. But there are very many pets.",
        },
    )


def top_of_the_class(numbers: Numbers) -> Number:
    mean, lead = numbers.pick(60, (50, 55, 60, 65)), numbers.pick(30, (10, 20, 30))
    skill = Fraction(numbers.pick(6, (3, 4, 6, 7, 8)), 10)
    return Number(
        ask=f"On two equally hard tests, a school's mean is {mean}. The share of the variance that comes "
        f"from skill is r = {float(skill)}. The pupils who got {mean + lead} on the first test take the "
        "second. What mean score do you forecast for them?",
        answer=mean + skill * lead,
        chance=False,
        hint=f"They were {lead} above the mean. How much of that do you expect to last?",
        solution=f"{mean} + {float(skill)} × {lead} = {mean + skill * lead}. They have not gotten lazy: "
        "they keep their skill, but not their luck.",
        wrong={
            mean + lead: "That supposes that none of their lead was luck.",
            mean: "That supposes that all of their lead was luck. But pupils are not clones.",
            skill * (mean + lead): "Multiply only their *lead* by r, and add that to the mean.",
            skill * lead: "That is how far above the mean they should be. What score is that?",
            mean + (1 - skill) * lead: "That keeps the luck. It is the skill that lasts.",
        },
    )


def lucky_signs() -> Choice:
    return Choice(
        ask="A town puts up warning signs at the five crossings that had the most accidents last year. "
        "This year, those five have fewer. What does that show about the signs?",
        answer="Little: the worst five would probably have improved anyway",
        wrong={
            "They work, since accidents fell": "Why were those five picked? Was any of that bad luck?",
            "They do nothing, since it is all luck": "They may well help. This test just cannot tell.",
        },
        hint="The five crossings are the “champions” of last year.",
        solution="They were picked for an extreme year, so expect regression to the mean. To test the signs, "
        "take the worst ten, let a lottery give signs to five, and compare.",
    )


EXERCISES = {
    1: perfect_champion,
    2: after_the_crown,
    3: many_tries,
    6: a_fair_tournament,
    7: perfect_forecasters,
    8: top_of_the_class,
    9: lucky_signs,
    10: write_the_fair_score,
    11: simulate_the_champion,
    4: semifinal,
    5: the_final,
}


def verdict() -> Verdict:
    best = float(mean_of_best(10, 100))
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - best)),
        words=f"Each clone wins 50 on average, but the best of ten wins **{decimal(best)}**. "
        "Picking the top score picks the best luck too.",
    )


def findings() -> list[str]:
    return [
        "**Small habits add up.** "
        "Two small rules are enough for `saver` "
        f"to win {arena.house_wins('saver', 'random')} of games against `random`.",
        f"**A champion looks better than it is.** That is selection bias. "
        "The best of ten equal bots wins about "
        f"{decimal(mean_of_best(10, 100), 0)} of 100 games, and regresses to about 50 in the rematch.",
        "**A fair tournament** alternates the seats, plays many games, "
        "and tests its winner again on new deals.",
    ]
