"""Lesson 8: who has her?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson08 import CHOICES
from cardgames.course.lesson08.pictures import MAIDS, OTHERS, SCENE, flinches
from cardgames.course.lesson08.trials import STOP_AFTER, TELLS, guesses
from cardgames.course.spreads import MAID
from cardgames.engine.rounding import percent
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict

CARDS = sum(map(len, SCENE.hands))
PAIRS = CARDS // 2
CAUGHT, FALSE_ALARMS = flinches(*TELLS)


def biggest_innocent_hand(numbers: Numbers) -> Number:
    pairs = numbers.pick(PAIRS, range(4, 12))
    story = f"In Old Maid, {2 * pairs + 1} cards are left: the maid, and {pairs} pairs of different ranks. "
    return Number(
        ask=f"{story if numbers.seed else ''}Nobody holds a pair, or they would have laid it. What is the "
        f"most cards that a player **without** the maid could hold?",
        answer=pairs,
        chance=False,
        unit="cards",
        phrases=("at most", "up to", "max", "maximum"),
        hint="Pick cards for a hand, one by one. Never take the maid, or two of one rank.",
        solution=f"One card of each rank makes {pairs}. Any other card would be a pair, or the maid. So "
        f"what must a player with {pairs + 1} cards hold?",
        wrong={
            2 * pairs: "That hand would hold pairs, and would have laid them.",
            pairs + 1: "Try to name them. After one card of each rank, what could the next card be?",
            2 * pairs + 1: "That is every card left, with the maid and the pairs among them.",
        },
    )


def maid_given_flinch(numbers: Numbers) -> Number:
    caught, false_alarms = numbers.pick(CAUGHT, range(11, 20)), numbers.pick(FALSE_ALARMS, range(21, 39))
    flinching = caught + false_alarms
    story = (
        f"Of {MAIDS + OTHERS} players, {MAIDS} drew the maid, and {caught} of them flinch. Of the "
        f"other {OTHERS}, {false_alarms} flinch. "
    )
    return Number(
        ask=f"{story if numbers.seed else ''}Your neighbor is one of these players, and **flinches**. "
        "What is the chance that they drew the maid?",
        answer=Fraction(caught, flinching),
        hint="Ignore the calm faces. How many flinch, in both groups together? "
        "How many of those drew the maid?",
        solution=f"{caught} + {false_alarms} = {flinching} faces flinch, and {caught} of them drew the "
        f"maid: {percent(caught / flinching, 0)}. Most flinches are false alarms, because most cards are "
        "not the maid.",
        wrong={
            Fraction(caught, MAIDS): "That is the chance of a flinch, given the maid. You need it the other "
            "way around: start from *all* the faces that flinch.",
            Fraction(
                caught, MAIDS + OTHERS
            ): "You divided by all the faces. But you know that this one flinched.",
            Fraction(
                caught, false_alarms
            ): "That compares the two groups. Divide by all the flinches together.",
            Fraction(MAIDS, MAIDS + OTHERS): "That was the chance before you saw the flinch.",
        },
    )


def safest_face() -> Choice:
    return Choice(
        ask="Your friends know your habits well. Which face tells them nothing about whether you drew the "
        "maid?",
        answer="Flinch half of the time, whatever the card.",
        wrong={
            "Flinch at every card except the maid.": "Then a calm face means the maid for certain. "
            "Try it with the sliders.",
            "Flinch at half of the maids, and never at another card.": "Then every flinch is the maid. "
            "Try it with the sliders.",
        },
        hint="Set the sliders to each one. When does the chance of the maid stay where it was?",
        solution="You need not keep still. You only need the same chance of a flinch for every card.",
    )


def a_rare_maid(numbers: Numbers) -> Number:
    fan = numbers.pick(10, (4, 10, 20, 25))
    at_maid, at_other = numbers.pick(80, (60, 70, 80, 90)), numbers.pick(30, (10, 20, 30, 40))
    true, false = 10 * at_maid // fan, 10 * (fan - 1) * at_other // fan
    return Number(
        ask=f"Suppose that the chance of the maid starts at 1 in {fan}. A player flinches at {at_maid}% of "
        f"maids and {at_other}% of other cards. You see a flinch. What is the chance of the maid now?",
        answer=Fraction(true, true + false),
        hint="Imagine 1,000 draws. How many are the maid? How many flinches come from each group?",
        solution=f"In 1,000 draws, {true} flinches are at the maid, and {false} are at other cards. So it "
        f"is {true}/{true + false}, or {percent(true / (true + false), 0)}. The rarer she is, the more of "
        "the flinches are false alarms.",
        wrong={
            Fraction(at_maid, 100): "That is a flinch, given the maid. The question is the other way around.",
            Fraction(true, 1000): "That is the maid *and* a flinch. Now divide by the chance of any flinch.",
            Fraction(at_maid, at_maid + 4 * at_other): "That is for a maid who starts at 1 in 5, as in the "
            "crowd.",
            Fraction(at_maid, at_maid + at_other): "That would be right if half of the draws were the maid.",
        },
    )


def the_wrong_way_around() -> Sentence:
    return Sentence(
        ask=f"Kim says: “Lee flinches at {percent(TELLS[0], 0)} of maids. Lee just flinched. So it is "
        f"{percent(TELLS[0], 0)} sure that Lee drew the maid.” What has Kim forgotten?",
        hint="Does Lee flinch only at the maid?",
        solution="“Lee also flinches at other cards, and there are far more of those. The chance of a flinch "
        "given the maid is not the chance of the maid given a flinch.”",
    )


def the_medical_test(numbers: Numbers) -> Number:
    rate, caught, alarms = (
        numbers.pick(1, (1, 2, 3)),
        numbers.pick(90, (80, 90, 95)),
        numbers.pick(5, (4, 5, 8, 10)),
    )
    true, false = rate * caught, (100 - rate) * alarms
    return Number(
        ask=f"{rate}% of people have Purple Fever. A test is positive for {caught}% of those who have it, "
        f"and for {alarms}% of those who do not. Somebody picked at random tests positive. What is the "
        f"chance that they have it?",
        answer=Fraction(true, true + false),
        hint="Imagine 10,000 people. How many are ill and positive? How many are well and positive?",
        solution=f"Of 10,000 people, {true} are ill and positive, and {false} are well and positive. So it "
        f"is {true}/{true + false}, or {percent(true / (true + false), 0)}. The base rate is so low that "
        "most positives are false alarms.",
        wrong={
            Fraction(rate, 100): "That is the base rate, before the test.",
            Fraction(caught, 100): "That is the likelihood, P(positive | ill). You need P(ill | positive).",
            Fraction(true, 10_000): "That is ill *and* positive. Now divide by the chance of any positive.",
            Fraction(caught, caught + alarms): "That leaves out the base rate: far more people are well "
            "than ill.",
        },
    )


def the_burnt_loaf(numbers: Numbers) -> Number:
    share, new, old = (
        numbers.pick(20, (10, 20, 30, 40)),
        numbers.pick(30, (20, 30, 40)),
        numbers.pick(5, (2, 4, 5)),
    )
    hers, his = share * new // 10, (100 - share) * old // 10
    return Number(
        ask=f"An apprentice bakes {share}% of a shop's loaves, and burns {new}% of hers. The baker bakes "
        f"the rest, and burns {old}% of his. Your loaf is burnt. What is the chance that the apprentice "
        f"baked it?",
        answer=Fraction(hers, hers + his),
        hint="Imagine 1,000 loaves. How many does each of them burn?",
        solution=f"Of 1,000 loaves, she burns {hers} and he burns {his}. The clue takes you from a prior of "
        f"{share}% to a posterior of {hers}/{hers + his}, or {percent(hers / (hers + his), 0)}.",
        wrong={
            Fraction(share, 100): "That is the prior, before you looked at the loaf.",
            Fraction(new, 100): "That is the likelihood, P(burnt | apprentice). Turn it around.",
            Fraction(hers, 1000): "That is hers *and* burnt. Now divide by the chance of any burnt loaf.",
            Fraction(new, new + old): "That would be right if they baked equally many loaves.",
        },
    )


def the_quiet_dog(numbers: Numbers) -> Number:
    fox, barks, anyway = (
        numbers.pick(40, (20, 30, 40, 60)),
        numbers.pick(90, (70, 80, 90)),
        numbers.pick(20, (10, 20, 30, 40)),
    )
    with_fox, without = fox * (100 - barks) // 10, (100 - fox) * (100 - anyway) // 10
    return Number(
        ask=f"A fox visits a farm on {fox}% of nights. The dog barks on {barks}% of those nights, and on "
        f"{anyway}% of the others. Last night it did **not** bark. What is the chance that the fox came?",
        answer=Fraction(with_fox, with_fox + without),
        hint="Imagine 1,000 nights. Count the *quiet* ones with the fox, and without.",
        solution=f"Of 1,000 nights, {with_fox} are quiet with the fox, and {without} are quiet without. So "
        f"it is {with_fox}/{with_fox + without}, or {percent(with_fox / (with_fox + without))}. Silence is a "
        f"clue too.",
        wrong={
            Fraction(100 - barks, 100): "That is P(quiet | fox). You need P(fox | quiet).",
            Fraction(with_fox, 1000): "That is fox *and* quiet. Now divide by the chance of any quiet night.",
            Fraction(fox, 100): "That is the prior. A quiet night makes the fox less likely.",
            Fraction(fox * barks, fox * barks + (100 - fox) * anyway): "That is for a night when the dog "
            "barks.",
        },
    )


def _posterior(prior: float, if_true: float, if_false: float, clues: int = 1) -> float:
    true, false = prior * if_true**clues, (1 - prior) * if_false**clues
    return true / (true + false)


def code_a_calm_face() -> Task:
    return coding_task(
        ask="Finish `after_a_calm_face`. It should give P(maid | no flinch).",
        hint="It is like `bayes` above, but the chance of a calm face is 1 minus the chance of a flinch.",
        code="def after_a_calm_face(maid, flinch_at_maid, flinch_at_other):\n"
        "    hidden = maid * (1 - flinch_at_maid)\n"
        "    innocent = (1 - maid) * (1 - flinch_at_other)\n"
        "    return hidden / (hidden + innocent)",
        answer=lambda maid, true, false: _posterior(maid, 1 - true, 1 - false),
        cases=[(0.2, 0.8, 0.3), (0.5, 0.6, 0.1), (0.1, 0.5, 0.5)],
        slips={
            _posterior: "That is the chance after a flinch.",
            lambda maid, true, false: (
                1 - _posterior(maid, true, false)
            ): "That is another card, given a flinch. You saw no flinch.",
            lambda maid, true, _: maid * (1 - true): "That is the maid *and* a calm face. Divide by all "
            "calm faces.",
        },
    )


def code_many_clues() -> Task:
    return coding_task(
        ask="Finish `after_clues`. Use Bayes' rule once for each clue: each posterior is the next prior. "
        "(That is right as long as no clue affects another, whether or not the idea is true.)",
        hint="In a `for` loop over `range(clues)`, work out the posterior and store it in `prior`.",
        code="def after_clues(prior, if_true, if_false, clues):\n"
        "    for _ in range(clues):\n"
        "        prior = prior * if_true / (prior * if_true + (1 - prior) * if_false)\n"
        "    return prior",
        answer=_posterior,
        cases=[(0.01, 0.9, 0.05, 2), (0.2, 0.8, 0.3, 1), (0.2, 0.8, 0.3, 3)],
        slips={
            lambda prior, true, false, _: _posterior(prior, true, false): "That is after one clue. Start "
            "the next from the posterior."
        },
    )


EXERCISES = {
    1: biggest_innocent_hand,
    2: maid_given_flinch,
    3: safest_face,
    5: the_wrong_way_around,
    6: the_medical_test,
    7: the_burnt_loaf,
    8: the_quiet_dog,
    9: code_a_calm_face,
    10: code_many_clues,
    4: a_rare_maid,
}


def verdict() -> Verdict:
    chance = cg.beliefs(SCENE.view(None)).holds(0, MAID)
    choices = dict(zip((1 / 4, 4 / 7, 3 / 4, 1), CHOICES, strict=True))
    return Verdict(
        right=choices[chance],
        words=f"The {CARDS} cards left are {PAIRS} pairs and the maid. No hand holds a pair, "
        f"so a hand without her has at most {PAIRS} cards. A hand of {PAIRS + 1} **must** hold her.",
    )


def findings() -> list[str]:
    blind, biggest, tracking = guesses()[1].values()
    return [
        f"**Tracking finds her,** sometimes for certain. After {STOP_AFTER} draws it names the right player "
        f"{tracking} of the time, and a blind guess {blind}. But just picking the biggest hand gets "
        f"{biggest}, and our experiment cannot tell that from tracking.",
        f"**Mind which way around a chance goes.** In our crowd, {percent(CAUGHT / MAIDS, 0)} of maids got "
        f"a flinch, but only {percent(CAUGHT / (CAUGHT + FALSE_ALARMS), 0)} of flinches were the maid. "
        "Bayes' rule turns one into the other.",
        "**Knowing is not winning.** With a shuffled fan, tracking pairs, watching faces and keeping a "
        "straight face do not change who loses.",
    ]
