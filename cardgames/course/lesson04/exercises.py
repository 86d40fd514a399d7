"""Lesson 4: do the odds of drawing her rise as players drop out?"""

from fractions import Fraction

import numpy as np

import cardgames as cg
from cardgames.course.lesson04 import CHOICES
from cardgames.course.lesson04.pictures import GAME, chance_of_rise, pooled_rates, tally
from cardgames.notebook.questions import Number, Sentence, Verdict

ONE_GAME = cg.play(GAME, seed=14)
LAST_TWO = cg.OldMaid(players=2).setup(["3H 8C KD", "8S QC KS 3D"])
LAST_THREE = cg.OldMaid(players=3).setup(["7H", "4S 7C", "QC 4D"])


def maid_given_stage() -> Number:
    draws, maids = tally(ONE_GAME)
    every_draw, every_maid = sum(draws.values()), sum(maids.values())
    return Number(
        ask="Look only at the draws made with **3 players left**. What share of them were the maid?",
        answer=Fraction(maids[3], draws[3]),
        hint="Cover every row but “3 players left”. How many draws are in it? How many were the maid?",
        solution=f"That row has {draws[3]} draws, and {maids[3]} were the maid: "
        f"{maids[3]}/{draws[3]} = {maids[3] / draws[3]:.0%}.",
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


def stage_given_maid() -> Number:
    draws, maids = tally(ONE_GAME)
    every_draw, every_maid = sum(draws.values()), sum(maids.values())
    return Number(
        ask="Now turn it around. Look only at the draws that **were the maid**. "
        "What share of them came with 2 players left?",
        answer=Fraction(maids[2], every_maid),
        hint="This time, cover every column but “The maid”.",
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


def pooling() -> Number:
    (draws, maids), (more_draws, more_maids) = (tally(cg.play(GAME, seed=seed)) for seed in (0, 12))
    ana, ben = Fraction(maids[2], draws[2]), Fraction(more_maids[2], more_draws[2])
    averaged = np.nanmean(pooled_rates(1)[:, -1])
    hits, tries = maids[2] + more_maids[2], draws[2] + more_draws[2]
    return Number(
        ask=f"With 2 players left, Ana's game had {maids[2]} maids in {draws[2]} draw. Ben's had "
        f"{more_maids[2]} maids in {more_draws[2]} draws. Together, what share of these draws were the maid?",
        answer=Fraction(hits, tries),
        hint="Put all their draws in one heap. How many are there? How many were the maid?",
        solution=f"Add the counts first: {hits} maids in {tries} draws, or {hits / tries:.1%}. "
        f"This is called **pooling**. Averaging each game's share would give about {averaged:.0%} "
        f"for the last stage, far below the true {cg.exact(GAME).maid_draw_rate[2]:.1%}.",
        wrong={
            (ana + ben) / 2: f"You averaged the two shares. That makes Ana's {draws[2]} draw count as much "
            f"as Ben's {more_draws[2]}. Add the counts.",
            ben: "That is Ben's game alone. Ana's draw counts too.",
        },
    )


def one_game_proves_little() -> Sentence:
    return Sentence(
        ask="Sam says: “I played a game and the shares went *down*, "
        "so the odds don't rise.” What do you tell Sam?",
        hint="Think of the hundred classes that played one game each.",
        solution="“One game has too few draws to tell. The shares rise in only about "
        f"{chance_of_rise(1):.0%} of single games, but if you pool 30 games they rise about "
        f"{chance_of_rise(30):.0%} of the time.”",
    )


def giver_has_her() -> Number:
    fan, cards = len(LAST_TWO.hands[1]), sum(map(len, LAST_TWO.hands))
    return Number(
        ask=f"Two players are left, and you do not have the maid. You draw from a fan of {fan} cards. "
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


def as_the_drawer_sees_it() -> Number:
    view = LAST_THREE.view(0)
    fan, cards = view.hand_sizes[2], sum(view.hand_sizes)
    has_her = Fraction(fan, cards - len(view.hand))
    return Number(
        ask=f"Three players are left. You hold one card, which is not the maid. B and C hold {fan} each, and "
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


EXERCISES = (
    maid_given_stage,
    stage_given_maid,
    pooling,
    one_game_proves_little,
    giver_has_her,
    as_the_drawer_sees_it,
)


def verdict() -> Verdict:
    rate = cg.exact(GAME).maid_draw_rate
    return Verdict(
        right=next(choice for choice in CHOICES if choice.endswith(f" 1 in {round(1 / rate[2])}")),
        words=f"With two players left, **{rate[2]:.1%}** of draws are the maid. That is about "
        f"{rate[2] / rate[4]:.0f} times the share with four players left. It is not 1 in {len(GAME.deck)}, "
        "because pairs leave the game, and she never does.",
    )


def findings() -> list[str]:
    rate = cg.exact(GAME).maid_draw_rate
    return [
        f"**The odds do rise:** {rate[4]:.1%}, {rate[3]:.1%} and {rate[2]:.1%} of draws are the maid with 4, "
        "3 and 2 players left, when A gets the first card and draws first.",
        "**A chance depends on what is given.** Pick the row of the table first, and only then divide.",
        f"**One game cannot show it.** The rise appears in about {chance_of_rise(1):.0%} of single games, "
        f"{chance_of_rise(7):.0%} of pools of 7, and {chance_of_rise(30):.0%} of pools of 30.",
    ]
