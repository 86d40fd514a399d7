"""Lesson 8: who has her?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.lesson08 import CHOICES
from cardgames.course.lesson08.pictures import MAIDS, OTHERS, SCENE, flinches
from cardgames.course.lesson08.trials import STOP_AFTER, TELLS, guesses
from cardgames.course.spreads import MAID
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict

CARDS = sum(map(len, SCENE.hands))
PAIRS = CARDS // 2
CAUGHT, FALSE_ALARMS = flinches(*TELLS)


def biggest_innocent_hand() -> Number:
    return Number(
        ask="Nobody holds a pair, or they would have laid it. "
        "What is the most cards that a player **without** the maid could hold?",
        answer=PAIRS,
        chance=False,
        unit="cards",
        phrases=("at most", "up to", "max", "maximum"),
        hint="Pick bright cards for a hand, one by one. Never take the maid, or two of one rank.",
        solution=f"One three, one eight and one king make {PAIRS} cards. Any other card would be a pair, "
        f"or the maid. Now look again at the player with {PAIRS + 1}!",
        wrong={
            2 * PAIRS: "That hand would hold both kings, and would have laid them.",
            PAIRS + 1: "Try to name them. After a three, an eight and a king, what could the next card be?",
            CARDS: "That is every card left, with the maid and the pairs among them.",
        },
    )


def maid_given_flinch() -> Number:
    flinching = CAUGHT + FALSE_ALARMS
    return Number(
        ask="Your neighbor is one of these faces, and **flinches**. "
        "What is the chance that they drew the maid?",
        answer=Fraction(CAUGHT, flinching),
        hint="Ignore the calm faces. How many flinch, in both groups together? "
        "How many of those drew the maid?",
        solution=f"{CAUGHT} + {FALSE_ALARMS} = {flinching} faces flinch, and {CAUGHT} of them drew the maid: "
        f"{CAUGHT / flinching:.0%}. Most flinches are false alarms, because most cards are not the maid.",
        wrong={
            Fraction(CAUGHT, MAIDS): "That is the chance of a flinch, given the maid. You need it the other "
            "way around: start from *all* the faces that flinch.",
            Fraction(
                CAUGHT, MAIDS + OTHERS
            ): "You divided by all the faces. But you know that this one flinched.",
            Fraction(
                CAUGHT, FALSE_ALARMS
            ): "That compares the two groups. Divide by all the flinches together.",
            Fraction(MAIDS, MAIDS + OTHERS): "That was the chance before you saw the flinch.",
        },
    )


def safest_face() -> Choice:
    return Choice(
        ask="Your friends know your habits well. Which face tells them nothing about your card?",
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


def a_rare_maid() -> Number:
    fan = 10
    true, false = (
        cards * Fraction(str(tell)) for cards, tell in zip((100 // fan, 100 - 100 // fan), TELLS, strict=True)
    )
    return Number(
        ask=f"Suppose that the chance of the maid starts at 1 in {fan}. "
        f"A player flinches at {TELLS[0]:.0%} of maids and {TELLS[1]:.0%} of other cards. You see a flinch. "
        "What is the chance of the maid now?",
        answer=true / (true + false),
        hint="Imagine 100 draws. How many are the maid? How many flinches come from each group?",
        solution=f"In 100 draws, {true} flinches are at the maid, and {false} are at other cards. "
        f"So it is {true}/{true + false}, or {float(true / (true + false)):.0%}. "
        "A rarer maid means a weaker clue.",
        wrong={
            TELLS[0]: "That is a flinch, given the maid. The question is the other way around.",
            true / 100: "That is the maid *and* a flinch. Now divide by the chance of any flinch.",
            Fraction(CAUGHT, CAUGHT + FALSE_ALARMS): "That was for the crowd above. Now the maid is rarer.",
            TELLS[0] / sum(TELLS): "That would be right if half of the draws were the maid.",
        },
    )


def the_wrong_way_around() -> Sentence:
    return Sentence(
        ask=f"Kim says: “Lee flinches at {TELLS[0]:.0%} of maids. Lee just flinched. So it is {TELLS[0]:.0%} "
        "sure that Lee drew the maid.” What has Kim forgotten?",
        hint="Think of the bigger group of faces.",
        solution="“Lee also flinches at other cards, and there are far more of those. The chance of a flinch "
        "given the maid is not the chance of the maid given a flinch.”",
    )


EXERCISES = (biggest_innocent_hand, maid_given_flinch, safest_face, a_rare_maid, the_wrong_way_around)


def verdict() -> Verdict:
    chance = cg.beliefs(SCENE.view(None)).holds(0, MAID)
    choices = dict(zip((1 / 4, 4 / 7, 3 / 4, 1), CHOICES, strict=True))
    return Verdict(
        right=choices[chance],
        words=f"The {CARDS} cards left are {PAIRS} pairs and the maid. No hand holds a pair, "
        f"so a hand without her has at most {PAIRS} cards. A hand of {PAIRS + 1} **must** hold her.",
    )


def findings() -> list[str]:
    blind, _, tracking = guesses()[1].values()
    return [
        f"**Tracking finds her,** sometimes for certain. After {STOP_AFTER} draws it names the right player "
        f"{tracking} of the time, against {blind} for a blind guess.",
        f"**Mind which way around a chance goes.** In our crowd, {CAUGHT / MAIDS:.0%} of maids got a flinch, "
        f"but only {CAUGHT / (CAUGHT + FALSE_ALARMS):.0%} of flinches were the maid. "
        "Bayes' rule turns one into the other.",
        "**Knowing is not winning.** With a shuffled fan, tracking pairs, watching faces and keeping a "
        "straight face do not change who loses.",
    ]
