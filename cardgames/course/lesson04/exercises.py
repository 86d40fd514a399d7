"""Lesson 4: do the odds of drawing her rise as players drop out?"""

from fractions import Fraction
from itertools import product

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson04 import CHOICES
from cardgames.course.lesson04.pictures import GAME, MAID, STAGES, Counts, chance_of_rise, tally
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count, listing
from cardgames.notebook.practice import DealAgain, Numbers
from cardgames.notebook.questions import Number, Sentence, Task, Verdict

ONE_GAME = cg.play(GAME, seed=14)
LAST_TWO = cg.OldMaid(players=2).setup(["3H 8C KD", "8S QC KS 3D"])
LAST_THREE = cg.OldMaid(players=3).setup(["7H", "4S 7C", "QC 4D"])


def _a_game(numbers: Numbers) -> tuple[Counts, Counts, str]:
    """A game's draws and maids, and in practice the words that stand for its table."""
    draws, maids = tally(ONE_GAME)
    if not numbers.seed:
        return draws, maids, ""
    draws = {left: numbers.pick(draws[left], range(4 * left - 2, 6 * left)) for left in STAGES}
    maids = {left: numbers.pick(maids[left], range(1, 5)) for left in STAGES}
    rows = listing(f"{maids[left]} of the {draws[left]} draws with {left} players left" for left in STAGES)
    return draws, maids, f"In a game of Old Maid, the maid was {rows}. "


def maid_given_stage(numbers: Numbers) -> Number:
    draws, maids, story = _a_game(numbers)
    every_draw, every_maid = sum(draws.values()), sum(maids.values())
    return Number(
        ask=f"{story}Look only at the draws made with **3 players left**. What share of them were the maid?",
        answer=Fraction(maids[3], draws[3]),
        hint="Ignore every row but “3 players left”. How many draws are in it? How many were the maid?",
        solution=f"That row has {draws[3]} draws, and the maid was {maids[3]} of them: "
        f"{maids[3]}/{draws[3]} = {percent(maids[3] / draws[3], 0)}.",
        wrong={
            Fraction(1, len(GAME.deck)): f"She is one card in {len(GAME.deck)}, but most of those cards have "
            "been laid in pairs by now. Count the draws that really happened.",
            Fraction(maids[3], every_draw): "You divided by the draws of the whole game. Use only one row.",
            Fraction(
                maids[3], every_maid
            ): "You divided by the maid's column. Divide by the draws in the row.",
            Fraction(every_maid, every_draw): "That is the share for the whole game. Use only one row.",
            Fraction(maids[3], draws[3] - maids[3]): "That compares maids with other cards. Divide by *all* "
            "the draws in the row.",
        },
    )


def stage_given_maid(numbers: Numbers) -> Number:
    draws, maids, story = _a_game(numbers)
    every_draw, every_maid = sum(draws.values()), sum(maids.values())
    return Number(
        ask=f"{story or 'Now turn it around. '}Look only at the draws that **were the maid**. "
        "What share of them came with 2 players left?",
        answer=Fraction(maids[2], every_maid),
        hint="Use the maid's column: how many times was she drawn in the whole game?",
        solution=f"She was drawn {every_maid} times, {maids[2]} of them with 2 players left: "
        f"{maids[2]}/{every_maid}. The other way around, it is {maids[2]}/{draws[2]}. The order matters!",
        wrong={
            Fraction(maids[2], draws[2]): "That is the maid, given 2 players left. "
            "The question is the other way around: start from the maid's column.",
            Fraction(maids[2], every_draw): "You divided by all the draws. Use only the draws of the maid.",
            Fraction(
                draws[2], every_draw
            ): "That counts every draw with 2 players left. Count only the maid.",
        },
    )


def pooling(numbers: Numbers) -> Number:
    (draws, maids), (more_draws, more_maids) = (tally(cg.play(GAME, seed=seed)) for seed in (0, 12))
    ana_draws, ben_draws = numbers.pick(draws[2], range(1, 5)), numbers.pick(more_draws[2], range(5, 13))
    ana_maids, ben_maids = (
        numbers.pick(maids[2], range(ana_draws)),
        numbers.pick(more_maids[2], range(2, ben_draws)),
    )
    ana, ben = Fraction(ana_maids, ana_draws), Fraction(ben_maids, ben_draws)
    hits, tries = ana_maids + ben_maids, ana_draws + ben_draws
    return Number(
        ask=f"With 2 players left, Ana's game had {count(ana_maids, 'maid')} in {count(ana_draws, 'draw')}. "
        f"Ben's had {ben_maids} maids in {ben_draws} draws. Together, what share of these draws were the "
        f"maid?",
        answer=Fraction(hits, tries),
        hint="Put all their draws in one heap. How many are there? How many were the maid?",
        solution=f"Add the counts first: {hits} maids in {tries} draws, or {percent(hits / tries)}. This is "
        f"called **pooling**. Averaging the two games' shares would give {percent(float(ana + ben) / 2)}, "
        f"because it lets the short game count as much as the long one.",
        wrong={
            (ana + ben)
            / 2: f"You averaged the two shares. That makes Ana's {count(ana_draws, 'draw')} count as much "
            f"as Ben's {ben_draws}. Add the counts.",
            ben: "That is Ben's game alone. Ana's counts too.",
        },
    )


def one_game_proves_little() -> Sentence:
    return Sentence(
        ask="Sam says: “I played one game, and the maid's share of the draws went *down* as players dropped "
        "out. So the odds don't rise.” What do you tell Sam?",
        hint="Think of a hundred classes that play one game each. Would they agree?",
        solution="“One game has too few draws to tell. The shares rise in only about "
        f"{percent(chance_of_rise(1), 0)} of single games, but if you pool 30 games they rise about "
        f"{percent(chance_of_rise(30), 0)} of the time.”",
    )


def giver_has_her(numbers: Numbers) -> Number:
    fan = numbers.pick(len(LAST_TWO.hands[1]), range(3, 13))
    cards = 2 * fan - 1  # You hold the partner of each card but the maid.
    return Number(
        ask=f"Two players are left in Old Maid, and you do not have the maid. You draw from a fan of {fan} "
        f"cards. "
        "What is the chance that you draw her?",
        answer=Fraction(1, fan),
        hint="If you do not have her, who does?",
        solution=f"She must be in the fan, and each of its {fan} cards is as likely as the next: 1/{fan}.",
        wrong={
            Fraction(
                1, len(GAME.deck)
            ): "The laid pairs are out of the game. Which cards can you still draw?",
            Fraction(1, cards): "You cannot draw your own cards. Count only the fan.",
            Fraction(
                1, 2
            ): "“Maid or not” are two outcomes, but they are not equally likely. Count the cards.",
        },
    )


def as_the_drawer_sees_it(numbers: Numbers) -> Number:
    fan = numbers.pick(len(LAST_THREE.hands[2]), range(3, 11))
    cards, has_her = 2 * fan + 1, Fraction(1, 2)
    return Number(
        ask=f"Three players are left in Old Maid. You hold one card, which is not the maid. B and C hold "
        f"{fan} each, and "
        "either is as likely to have her. You draw from C. What is the chance that you draw her?",
        answer=has_her / fan,
        hint="Two things must happen: C has her, and then you pick her.",
        solution=f"C has her with chance {has_her}, and then you pick her with chance 1/{fan}. "
        f"Both together: {has_her} × 1/{fan} = {has_her / fan}.",
        wrong={
            Fraction(1, fan): "That would be right if you knew that C has her. But B might.",
            Fraction(1, cards): "You know that your own card is not the maid, so leave it out.",
        },
    )


def from_odds(numbers: Numbers) -> Number:
    against, favor = numbers.pick(5, range(5, 14)), numbers.pick(2, range(2, 5))
    every = against + favor
    return Number(
        ask=f"Kim says: “The odds are {against} to {favor} **against** my drawing the maid.” What is the "
        f"probability that Kim draws her?",
        answer=Fraction(favor, every),
        hint=f"For every {favor} draws of the maid, there are {against} of other cards. How many draws is "
        f"that in all?",
        solution=f"{favor} for and {against} against make {every} in all, so the probability is "
        f"{favor}/{every}.",
        wrong={
            Fraction(
                favor, against
            ): "That compares the maid with the other cards, as odds do. A probability compares her with "
            "*all* the draws.",
            Fraction(against, every): "That is the probability that Kim does *not* draw her.",
        },
    )


def late_by_bus(numbers: Numbers) -> Number:
    bus, walk = numbers.pick(40, range(30, 65, 5)), numbers.pick(160, range(160, 260, 10))
    by_bus, on_foot = numbers.pick(12, range(8, 15)), numbers.pick(16, range(15, 20))
    late = by_bus + on_foot
    return Number(
        ask=f"At Maple School, {bus} pupils take the bus, and {by_bus} of them were late today. The other "
        f"{walk} walk, and {on_foot} of them were late. A pupil is picked at random. What is **P(bus | "
        f"late)**?",
        answer=Fraction(by_bus, late),
        hint="What comes after the line is what you know. Look only at the pupils who were late.",
        solution=f"{late} were late, and {by_bus} of those took the bus: {by_bus}/{late}. So most late "
        f"pupils walked, although the bus is the riskier way to come.",
        wrong={
            Fraction(by_bus, bus): "That is P(late | bus). Start from all who were late.",
            Fraction(by_bus, bus + walk): "That is P(bus and late), out of the whole school.",
            Fraction(by_bus, on_foot): "Those are the odds. Divide by *all* who were late.",
        },
    )


def rain_and_wind(numbers: Numbers) -> Number:
    rain, wind = numbers.pick(30, range(20, 45, 5)), numbers.pick(50, range(45, 75, 5))
    both = numbers.pick(18, range(11, 20))
    return Number(
        ask=f"On Gull Island, {rain}% of days are rainy, {wind}% are windy, and {both}% are both. Today "
        "is rainy. What is the chance that it is windy too?",
        answer=Fraction(both, rain),
        hint="Imagine 100 days, and keep only the rainy ones.",
        solution=f"P(wind | rain) = P(wind and rain) ÷ P(rain) = {both}% ÷ {rain}% = {percent(both / rain)}.",
        wrong={
            Fraction(both, wind): "That is P(rain | wind). Divide by what you know has happened.",
            Fraction(both, 100): "That is out of all days. You know that today is a rainy one.",
            Fraction(wind, 100): "That was the chance before you saw the rain.",
        },
    )


def _rolls(total: int) -> list[tuple[int, ...]]:
    return [roll for roll in product(range(1, 7), repeat=2) if sum(roll) == total]


def two_dice(numbers: Numbers) -> Number:
    total, face = numbers.pick(8, (4, 6, 8, 10)), numbers.pick(6, range(1, 7))
    rolls = _rolls(total)
    hits = sum(face in roll for roll in rolls)
    if not hits:
        raise DealAgain
    return Number(
        ask=f"Two fair dice, one red and one blue, are rolled out of sight. You are told that they add up to "
        f"{total}. What is the chance that at least one shows a {face}?",
        answer=Fraction(hits, len(rolls)),
        hint=f"List every roll that makes {total}, as red + blue.",
        solution=f"The rolls are {listing(f'{red} + {blue}' for red, blue in rolls)}. A {face} is in {hits} "
        f"of these {len(rolls)}.",
        wrong={
            Fraction(11, 36): "That was the chance before you heard the total.",
            Fraction(hits, 36): f"That is out of all 36 rolls. Keep only those that make {total}.",
            Fraction(2, len(rolls) + 1): f"Red {rolls[0][0]} with blue {rolls[0][1]} is one roll, and the "
            "other way around is another. Count both.",
            Fraction(hits, 11): f"That is the chance of the total, given a {face}. Turn it around.",
        },
    )


def code_the_column() -> Task:
    short = [(4, "7H"), (4, MAID), (2, MAID), (2, "3S"), (2, MAID), (2, "9D")]
    return coding_task(
        ask="Finish `stage_given_maid`. Of the draws that were the maid, what share came at this stage?",
        hint='First make a list of the stages of those draws whose card is `"QC"`. A list has `.count(...)`.',
        code="def stage_given_maid(draws, stage):\n"
        '    stages = [left for left, card in draws if card == "QC"]\n'
        "    return stages.count(stage) / len(stages)",
        answer=lambda draws, stage: draws.count((stage, MAID)) / sum(card == MAID for _, card in draws),
        cases=[(short, 2), (short, 4), ([(3, MAID), (3, "KH"), (3, "5C")], 3)],
        slips={
            lambda draws, stage: (
                draws.count((stage, MAID)) / sum(left == stage for left, _ in draws)
            ): "That is the maid, given the stage. Divide by the draws of the maid.",
            lambda draws, stage: draws.count((stage, MAID)) / len(draws): "You divided by all the draws.",
        },
    )


def code_the_dice() -> Task:
    def sixes(total: int) -> int:
        return sum(6 in roll for roll in _rolls(total))

    return coding_task(
        ask="Finish `six_given`. It should give P(at least one six | the total), by counting rolls.",
        hint="Go through `range(1, 7)` for each die. Keep the rolls that make the total, and count those "
        "with a 6.",
        code="def six_given(total):\n"
        "    faces = range(1, 7)\n"
        "    rolls = [(a, b) for a in faces for b in faces if a + b == total]\n"
        "    return sum(6 in roll for roll in rolls) / len(rolls)",
        answer=lambda total: sixes(total) / len(_rolls(total)),
        cases=[(8,), (7,), (10,), (4,), (12,)],
        slips={
            lambda total: (
                sixes(total) / 36
            ): "You divided by all 36 rolls. Divide by those that make the total.",
            lambda total: (total > 6) / len(_rolls(total)): "Either die could be the six.",
            lambda total: 2 * (total > 6) / len(_rolls(total)): "A double six is one roll, so count it once.",
        },
    )


EXERCISES = {
    1: maid_given_stage,
    2: stage_given_maid,
    3: pooling,
    4: one_game_proves_little,
    7: from_odds,
    8: late_by_bus,
    9: rain_and_wind,
    10: two_dice,
    11: code_the_column,
    12: code_the_dice,
    5: giver_has_her,
    6: as_the_drawer_sees_it,
}


def verdict() -> Verdict:
    rate = cg.exact(GAME).maid_draw_rate
    return Verdict(
        right=next(choice for choice in CHOICES if choice.endswith(f" 1 in {round(1 / rate[2])}")),
        words=f"With two players left, **{percent(rate[2])}** of draws are the maid. That is about "
        f"{decimal(rate[2] / rate[4], 0)} times the share with four players left. It is not 1 in "
        f"{len(GAME.deck)}, because pairs leave the game, and she never does.",
    )


def findings() -> list[str]:
    rate = cg.exact(GAME).maid_draw_rate
    return [
        f"**The odds do rise:** {percent(rate[4])}, {percent(rate[3])} and {percent(rate[2])} of draws are "
        "the maid with 4, 3 and 2 players left, when A gets the first card and draws first.",
        "**A chance depends on what is given.** For P(A | B), keep only the cases with B, and then divide.",
        f"**One game cannot show it.** The rise appears in about {percent(chance_of_rise(1), 0)} of single "
        f"games, for {percent(chance_of_rise(7), 0)} of classes that pool 7 games, and for "
        f"{percent(chance_of_rise(30), 0)} of those that pool 30.",
    ]
