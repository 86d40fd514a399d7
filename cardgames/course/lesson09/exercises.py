"""Lesson 9: where should I hide her?"""

from fractions import Fraction

from cardgames.course.lesson09 import CHOICES
from cardgames.course.lesson09.games import a_loses, a_loses_by_shuffling, chance_taken
from cardgames.course.lesson09.pictures import FAN, STRANGER, your_fan
from cardgames.course.lesson09.tasks import simulate_the_draw, write_the_best_reply
from cardgames.engine.rounding import percent
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict
from cardgames.old_maid.bots import Edge, Hider, Middle, RandomDrawer
from cardgames.old_maid.habits import HABITS

HALF = Fraction(1, 2)


def mixing_against_a_die(numbers: Numbers) -> Number:
    fan = numbers.pick(3, (3, 5, 7, 9, 11))
    chance = Fraction(chance_taken(fan, Hider(), RandomDrawer())).limit_denominator()
    if numbers.seed:
        setting = f"Theo holds the maid in a fan of {fan}. His neighbor picks a card at random. "
        hint = "What is the chance after heads? What is it after tails? Each happens half of the time."
        working = f"1/2 × {chance} + 1/2 × {chance} = {chance}. Every place gives the same"
    else:
        setting = ""
        hint = "Use the top two rows of the table. How many cards are in them? How many are the maid?"
        working = (
            f"The two rows have 12 equally likely outcomes, and {12 * chance} are the maid: {chance}. "
            "Every row gives the same"
        )
    return Number(
        ask=f"{setting}Theo tosses a coin: heads, he puts her first, and tails, in the middle. "
        f"What is the chance that {'his neighbor' if numbers.seed else 'the die'} picks her?",
        answer=chance,
        hint=hint,
        solution=f"{working}, so every mix does too.",
        wrong={
            2 * chance: "She is only in one place at a time, so the two chances do not add up.",
            HALF: f"That is the coin. But there are still {fan} cards to pick from.",
            chance / 2: "That is heads *and* the maid. Tails can give the maid too.",
        },
    )


def best_reply(numbers: Numbers) -> Number:
    fan = numbers.pick(FAN, (3, 5, 7))
    habit = numbers.pick(HALF, [Fraction(tenths, 10) for tenths in (1, 3, 4, 6, 7)])
    chance, luck = habit + (1 - habit) / fan, Fraction(1, fan)
    return Number(
        ask=f"{'Half' if habit == HALF else f'{100 * habit}%'} of the time, Max goes straight for the middle "
        f"of your fan. Otherwise he takes any of the {fan} cards at random. You put the maid in the middle. "
        "What is the chance that he takes her?",
        answer=chance,
        hint="Imagine 10 draws. How many go straight to the middle? "
        "How many of the others land there by luck?",
        solution=f"{habit} by habit, plus {1 - habit} × {luck} by luck, makes {chance}. That is "
        f"{float(chance * fan):g} times what a shuffled fan gives.",
        wrong={
            habit: "That is the habit alone. His random picks can land on the middle too.",
            luck: "That is true against a die. But Max has a habit.",
            habit + luck: f"The {luck} applies only to those of his draws that are random.",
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
        solution=f"B takes it from a fan of {FAN} with a chance of {percent(max(weights.values()), 0)}. "
        "Put her there!",
        on_paper=False,
    )


def found_out(numbers: Numbers) -> Number:
    other = Fraction(numbers.pick(10, (3, 5, 6, 8, 12, 14, 15)), 100)
    middle = 1 - (FAN - 1) * other
    return Number(
        ask=f"Theo holds a fan of {FAN}. He puts the maid in the middle {100 * middle}% of the time, and in "
        f"each other place {100 * other}%. Grandpa knows this, and draws as safely as he can. "
        "How often does he get her?",
        answer=other,
        hint="If you were Grandpa, which card would you take? How often is she there?",
        solution=f"He never takes the middle. In any other place, she is there {100 * other}% of the "
        f"time. Theo would do better by shuffling, which gives {percent(1 / FAN, 0)}.",
        wrong={
            middle: "That is if Grandpa takes the middle. But he does not want her!",
            Fraction(1, FAN): "That is what a die would get. Grandpa can do better.",
            1 - middle: "That is all four other places together. He takes only one card.",
        },
    )


def grandpas_proof() -> Sentence:
    return Sentence(
        ask=f"Grandpa's neighbor picks from his fan of {FAN} by rolling a die. "
        "Grandpa says: “I put the maid in the middle, the die picked the middle, and I won. "
        "That proves my trick works.” What do you tell him?",
        hint="What would have happened, in the long run, if he had put her somewhere else?",
        solution=f"“The die picks each place 1 time in {FAN}, wherever she is. Any place would work just as "
        "often, and you only remember the times when it did.”",
    )


def late_bus(numbers: Numbers) -> Number:
    rain = numbers.pick(30, (10, 20, 30, 40))
    wet, dry = numbers.pick(40, (30, 40, 50, 60)), numbers.pick(10, (10, 20))
    late = Fraction(rain * wet + (100 - rain) * dry, 100**2)
    return Number(
        ask=f"In Drizzleton it rains on {rain}% of days. The school bus is late on {wet}% of rainy days, and "
        f"on {dry}% of dry days. On what share of all days is it late?",
        answer=late,
        hint="Imagine 100 days. How many are rainy, and how many dry? Count the late buses in each group.",
        solution=f"{rain / 100} × {wet / 100} + {(100 - rain) / 100} × {dry / 100} = {100 * late}%. That is "
        f"nearer to {dry}% than to {wet}%, because most days are dry.",
        wrong={
            Fraction(wet + dry, 200): "That would be right if half of the days were rainy. Weigh each case.",
            Fraction(wet + dry, 100): "Those are shares of different days, so they do not just add up.",
            Fraction(rain * wet, 100**2): "That is rainy *and* late. The bus can be late on a dry day too.",
        },
    )


def penalty_kick(numbers: Numbers) -> Number:
    left, past = numbers.pick(70, (60, 70, 80, 90)), numbers.pick(40, (20, 30, 40, 60))

    def goals(guessed: int) -> Fraction:
        return Fraction(guessed * past + (100 - guessed) * 100, 100**2)

    return Number(
        ask=f"Noor aims {left}% of her penalty kicks to the left, and the rest to the right. If the keeper "
        f"dives to the ball's side, she scores {past}% of the time. If not, she always scores. The keeper "
        "knows her habit, and always dives to her left. What is the chance of a goal?",
        answer=goals(left),
        hint="There are two cases: she aims left, or she aims right. How often does she score in each?",
        solution=f"{left / 100} × {past / 100} + {(100 - left) / 100} × 1 = {100 * goals(left)}%. If she let "
        f"a coin choose the side, she would score {100 * goals(50)}%, whatever the keeper did.",
        wrong={
            Fraction(left * past, 100**2): "Those are her goals on the left. She scores on the right too.",
            Fraction(past, 100): "That is for her kicks to the left. The others always go in.",
            goals(100 - left): "That is if the keeper dives right.",
            1 - goals(left): "That is the chance of *no* goal.",
        },
    )


def secret_survey(numbers: Numbers) -> Number:
    yes = numbers.pick(65, (55, 58, 60, 62, 68, 70, 72, 80))
    copied = 2 * yes - 100
    return Number(
        ask="A big survey asks: “Have you ever copied homework?” To keep it secret, each pupil first tosses "
        f"a hidden coin. Heads, they must say yes. Tails, they tell the truth. In all, {yes}% say yes. "
        "About what share have really copied?",
        answer=Fraction(copied, 100),
        hint="Imagine 100 pupils. How many say yes because of heads? The other yeses come from how many?",
        solution=f"Of 100 pupils, about 50 get heads. The other {yes - 50} yeses come from the 50 who tell "
        f"the truth: {copied}%. Check: 1/2 × 100% + 1/2 × {copied}% = {yes}%.",
        wrong={
            Fraction(yes, 100): "Many of those said yes only because of the coin.",
            Fraction(yes - 50, 100): "Those yeses are true, but they come from only half of the pupils.",
            Fraction(yes, 200): "More than half of the yeses come from heads. Take those away first.",
        },
    )


EXERCISES = {
    1: mixing_against_a_die,
    2: best_reply,
    3: spot_the_habit,
    4: found_out,
    5: grandpas_proof,
    6: late_bus,
    7: penalty_kick,
    8: secret_survey,
    9: write_the_best_reply,
    10: simulate_the_draw,
}


def verdict() -> Verdict:
    start = your_fan(0)
    weights = RandomDrawer().weights(start.view(1))
    (chance,) = {weights[move] for move in start.moves()}  # the same, wherever she is
    return Verdict(
        right=CHOICES[-1],
        words=f"In a fan of {FAN}, the die picks each place **{percent(chance, 0)}** of the time, and it "
        "cannot see your cards. Your choice matters only if your neighbor has a habit.",
    )


def findings() -> list[str]:
    return [
        "**Against a random drawer, no place helps.** Choosing only *feels* like control.",
        f"**Against a habit, placing her works.** You lose {percent(a_loses_by_shuffling())} of games for "
        "two if you shuffle. Put her where B likes to go, and that falls to "
        f"{percent(a_loses(Hider(), Middle()))} if B likes the middle, or "
        f"{percent(a_loses(Hider('edge'), Edge()))} if B likes the first card.",
        "**Your own habits can be used against you.** Mix evenly, as the holder and as the drawer, "
        "and nobody can outguess you. To rate any mix, weigh each case by its chance, and add up.",
    ]
