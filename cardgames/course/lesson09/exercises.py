"""Lesson 9: where should I hide her?"""

from fractions import Fraction

from cardgames.course.lesson09 import CHOICES
from cardgames.course.lesson09.games import a_loses, a_loses_by_shuffling, chance_taken
from cardgames.course.lesson09.pictures import FAN, STRANGER, your_fan
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict
from cardgames.old_maid.bots import Edge, Hider, Middle, RandomDrawer
from cardgames.old_maid.habits import HABITS

MIX = [Fraction(tenths, 10) for tenths in (1, 1, 6, 1, 1)]  # how often Theo uses each place


def mixing_against_a_die() -> Number:
    chance = Fraction(chance_taken(3, Hider(), RandomDrawer())).limit_denominator()
    return Number(
        ask="Theo tosses a coin: heads, he puts her first, and tails, in the middle. "
        "What is the chance that the die picks her?",
        answer=chance,
        hint="Use the top two rows of the table. How many cards are in them? How many are the maid?",
        solution=f"The two rows have 12 equally likely outcomes, and {12 * chance} are the maid: {chance}. "
        "Every row gives the same, so every mix of rows does too.",
        wrong={
            2 * chance: "She is only in one place at a time, so the two chances do not add up.",
            Fraction(1, 2): "That is the coin. But the die still has three cards to pick from.",
            chance / 2: "That is heads *and* the maid. Tails can give the maid too.",
        },
    )


def best_reply() -> Number:
    chance = Fraction(chance_taken(FAN, Hider(), Middle())).limit_denominator()
    return Number(
        ask=f"Half of the time, Max goes straight for the middle. Otherwise he takes any of the {FAN} cards "
        "at random. You put her in the middle. What is the chance that he takes her?",
        answer=chance,
        hint="Imagine 10 draws. How many go straight to the middle? "
        "How many of the others land there by luck?",
        solution=f"1/2 by habit, plus 1/2 × 1/{FAN} by luck, makes {chance}. That is {chance * FAN} times "
        "what a shuffled fan gives. The best move against a known habit is called a **best reply**.",
        wrong={
            Fraction(1, 2): "That is the habit alone. His random picks can land on the middle too.",
            Fraction(1, FAN): "That is true against a die. But Max has a habit.",
            Fraction(1, 2)
            + Fraction(1, FAN): f"The 1/{FAN} applies only to the half of his draws that are random.",
        },
    )


def spot_the_habit() -> Choice:
    weights = STRANGER.weights(your_fan(0).view(1))
    return Choice(
        ask="Which card does B like best?",
        answer=HABITS[STRANGER.name].capitalize(),
        wrong=dict.fromkeys(
            ("The last card", "The middle", "None: B picks at random"),
            "Play a few more games, and read the notes under the table. Which number keeps coming up?",
        ),
        hint="Click **New game** and **Skip to the end** a few times, and read the notes under the table.",
        solution=f"B takes it from a fan of {FAN} with a chance of {max(weights.values()):.0%}. "
        "Put her there!",
    )


def found_out() -> Number:
    return Number(
        ask=f"Theo puts her in the middle {float(max(MIX)):.0%} of the time, and in each other place "
        f"{float(min(MIX)):.0%}. Grandpa knows this, and draws as safely as he can. "
        "How often does he get her?",
        answer=min(MIX),
        hint="If you were Grandpa, which card would you take? How often is she there?",
        solution=f"He never takes the middle. In any other place, she is there {float(min(MIX)):.0%} of the "
        f"time. Theo would do better by shuffling, which gives {1 / FAN:.0%}.",
        wrong={
            max(MIX): "That is if Grandpa takes the middle. But he does not want her!",
            Fraction(1, FAN): "That is what a die would get. Grandpa can do better.",
            1 - max(MIX): "That is all four other places together. He takes only one card.",
        },
    )


def grandpas_proof() -> Sentence:
    return Sentence(
        ask="Grandpa says: “I put her in the middle, the die picked the middle, and I won. "
        "That proves my trick works.” What do you tell him?",
        hint="What would have happened, in the long run, if he had put her somewhere else?",
        solution=f"“The die picks each place 1 time in {FAN}, wherever she is. Any place would work just as "
        "often, and you only remember the times when it did.”",
    )


EXERCISES = (mixing_against_a_die, best_reply, spot_the_habit, found_out, grandpas_proof)


def verdict() -> Verdict:
    start = your_fan(0)
    weights = RandomDrawer().weights(start.view(1))
    (chance,) = {weights[move] for move in start.moves()}  # the same, wherever she is
    return Verdict(
        right=CHOICES[-1],
        words=f"In a fan of {FAN}, the die picks each place **{chance:.0%}** of the time, and it cannot see "
        "your cards. Your choice matters only if your neighbor has a habit.",
    )


def findings() -> list[str]:
    return [
        "**Against a random drawer, no place helps.** Choosing only *feels* like control.",
        f"**Against a habit, placing her works.** You lose {a_loses_by_shuffling():.1%} of games for two if "
        f"you shuffle, {a_loses(Hider(), Middle()):.1%} if you use a liking for the middle, and "
        f"{a_loses(Hider('edge'), Edge()):.1%} if you use a liking for the first card.",
        "**Your own habits can be used against you.** Mix evenly, as the holder and as the drawer, "
        "and nobody can outguess you.",
    ]
