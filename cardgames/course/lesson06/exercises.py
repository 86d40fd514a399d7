"""Lesson 6: is my seat fair?"""

from fractions import Fraction
from math import comb

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson06.counting import RARE, some_seat_loses, surprising
from cardgames.course.lesson06.pictures import (
    EVENING,
    GAME,
    MAID,
    TINY,
    evening,
    odd_seats,
    power,
    tiny_deals,
    wrong_seat,
)
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.practice import DealAgain, Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict


def dealt_the_maid() -> Number:
    deals = tiny_deals()
    hits = sum(MAID in mine for mine, _ in deals)
    return Number(
        ask="In what share of these deals does **A get the maid**?",
        on_paper=False,
        answer=Fraction(hits, len(deals)),
        hint="Count the deals with the queen in the top row.",
        solution=f"{hits} of the {len(deals)}. In each, B lays two aces and is out at once, so A has lost. "
        "The same rules for everyone need not give everyone the same chance.",
        wrong={
            Fraction(1, 2): "Two players need not mean half each. A gets three cards, and B only two. Count!",
            Fraction(1, len(TINY.deck)): "That is the chance for one card, and A gets three.",
            1 - Fraction(hits, len(deals)): "That is B's share. A's cards are in the top row.",
        },
    )


def tiny_game() -> Number:
    deals = tiny_deals()
    at_once = Fraction(sum(MAID in mine for mine, _ in deals), len(deals))
    later, loses = cg.exact(TINY.setup(["AH", "AS QC"])).loses[0], cg.exact(TINY).loses[0]
    return Number(
        ask="If A is dealt the maid, B lays two aces and A loses at once. In the other deals they play on, "
        f"and A loses {later} of the time (lesson 5 shows why). In all, what is the chance that **A loses**?",
        answer=loses,
        on_paper=False,
        hint="Imagine 30 games, three with each deal. How many does A lose at once? "
        f"Add {later} of the rest.",
        solution=f"{at_once} + {1 - at_once} × {later} = {loses}, or {percent(loses, 0)}. "
        "So the same rules for everyone need not give everyone the same chance.",
        wrong={
            Fraction(1, 2): "Two players, so half each? Only if the seats are alike. Go through the deals.",
            at_once: "Those are the games lost at once. A loses some of the others too.",
            at_once + later: f"The {later} is a share of the *other* deals only. Multiply before you add.",
            (1 - at_once) * later: "Those are the games lost by playing on. Add those lost at once.",
        },
    )


def enough_to_complain(numbers: Numbers) -> Number:
    games = numbers.pick(len(EVENING), (24, 36, 40, 44, 48, 60, 80))
    needed = surprising(games)
    seen = numbers.pick(max(evening()), (needed - 2, needed - 3))
    luck = {
        losses: f"about {percent(some_seat_loses(losses, games), 0)}" for losses in range(seen, needed + 2)
    }
    if "about 5%" in luck.values():
        raise DealAgain
    shares = listing(f"{losses} or more on {share}" for losses, share in luck.items())
    story = f"D lost {seen} of {games} games. With four fair seats, somebody loses {shares} of evenings. "
    return Number(
        ask=f"{story if numbers.seed else ''}Call a result *evidence* if it happens on fewer than "
        f"{percent(RARE, 0)} of fair evenings. What is the smallest number of losses, out of {games}, that "
        "would be evidence?",
        answer=needed,
        chance=False,
        unit="losses",
        out_of=games,
        phrases=("at least", "or more"),
        hint="Go up one loss at a time, until the share of fair evenings first drops below "
        f"{percent(RARE, 0)}.",
        solution=f"{needed} or more happens on {luck[needed]} of fair evenings, but {needed - 1} or more on "
        f"{luck[needed - 1]}. So D's {seen} losses are not enough.",
        wrong={
            -(-games // GAME.players): "That is a fair share, rounded up. Somebody *always* loses that many.",
            seen: f"That is D's score. That or worse happens on {luck[seen]} of fair evenings.",
            needed - 1: f"Close, but that or worse happens on {luck[needed - 1]} of fair evenings.",
            needed + 1: "That would be evidence. But a smaller number would be too.",
        },
    )


def the_extra_card(numbers: Numbers) -> Number:
    game = cg.OldMaid(players=numbers.pick(4, (2, 3, 4, 6)), ranks=numbers.pick(12, (3, 6, 9, 12)))
    deck, dealt = len(game.deck), len(game.deck[:: game.players])
    moral = (
        " That is only a little over a fair share, and A loses far more often than that. So being dealt the "
        "maid cannot be the whole reason."
    )
    return Number(
        ask=f"{'In a game of Old Maid,' if numbers.seed else 'Is it the deal?'} A gets {dealt} of the "
        f"{deck} cards, and everyone else gets {dealt - 1}. What is the chance that A is **dealt** the maid?",
        answer=Fraction(dealt, deck),
        hint=f"The maid is equally likely to be in any of the {deck} places. How many of them are A's?",
        solution=f"{dealt}/{deck} = {percent(dealt / deck)}.{'' if numbers.seed else moral}",
        wrong={
            Fraction(1, game.players): "An equal share? Only if all players get the same number of cards.",
            Fraction(1, deck): f"That is the chance for one card, and A gets {dealt}.",
            Fraction(1, dealt): f"A may not have her at all. She is somewhere among all {deck} cards.",
            Fraction(dealt - 1, deck): "That is the chance for one of the others. A gets one more card.",
        },
    )


def six_players() -> Choice:
    six = cg.OldMaid(players=6)
    odd, dealt = listing(LETTERS[seat] for seat in odd_seats(six)), len(six.deck) // six.players
    return Choice(
        ask=f"With six players, A is dealt {dealt + 1} cards and the others {dealt} each. "
        "A starts by drawing from F. Who holds an **odd** number of cards when their own turn begins?",
        answer=odd,
        on_paper=False,
        hint="Nobody draws from B, C, D or E until they have had a turn. What happens to F?",
        solution=f"A starts with {dealt + 1}. F starts with {dealt}, "
        f"but gives one to A before having a turn. So {odd} are the odd seats.",
        wrong={
            "A, C and E": "It does not go by every other seat. How many cards has C when C's turn comes?",
            "Nobody": f"A is dealt {dealt + 1} cards, and pairs go two at a time. "
            "Is what is left odd or even?",
            "Only A": "A is one of them. Who else gives up a card before their first turn?",
        },
    )


def what_to_tell_d() -> Sentence:
    games, losses = len(EVENING), max(evening())
    return Sentence(
        ask=f"After one evening of Old Maid for four, D says: “I lost {losses} of {games}, so mine is the "
        f"worst seat.” What do you tell D?",
        hint=f"What did the fair evenings show about {losses} losses? What did 10,000 games show?",
        solution=f"“{games} games are too few. Even at a fair table, somebody loses {losses} or more on "
        f"about {percent(some_seat_loses(losses, games), 0)} of evenings. In the long run your seat loses "
        f"{percent(cg.exact(GAME).loses[-1], 0)} of games, and A's is far worse.”",
    )


def what_a_p_value_says(numbers: Numbers) -> Choice:
    p = numbers.pick(3, range(1, 5))
    return Choice(
        ask=f"A club tests whether its seats are fair, and gets a p-value of {p}%. What does that mean?",
        answer=f"Fair seats give a result at least this uneven {p}% of the time.",
        wrong={
            f"There is a {p}% chance that the seats are fair.": "That is the wrong way around. The test "
            "*assumes* fair seats, and finds the chance of the result.",
            f"The worst seat loses {p}% more games than the best.": "A p-value says how surprising a "
            "difference is, not how big.",
        },
        hint="Which table did the pretend evenings come from?",
        solution="A p-value is a chance of the *result*, worked out as if the null hypothesis were true.",
    )


def the_taste_test(numbers: Numbers) -> Number:
    cups, drinks = numbers.pick(5, range(4, 8)), numbers.pick(2, (2, 3))
    ways, one_wrong = drinks**cups, cups * (drinks - 1)
    p = Fraction(one_wrong + 1, ways)
    judged = "below 5%, so we reject “she only guesses”" if p < RARE else "above 5%, so she may be guessing"
    return Number(
        ask=f"Mia says that she can tell {drinks} brands of lemonade apart. Each of {cups} cups is filled "
        f"with a brand picked at random, and she names {cups - 1} correctly. If she only guesses, there are "
        f"{ways:,} equally likely lists of answers. One is all correct, and {one_wrong} have just one "
        f"mistake. What is the **p-value**?",
        answer=p,
        hint="Count the lists that are at least as good as hers.",
        solution=f"{one_wrong} + 1 of the {ways:,} lists are that good or better: {percent(p)}. That is "
        f"{judged}.",
        wrong={
            Fraction(one_wrong, ways): "That is exactly her score. A better one counts too.",
            Fraction(1, ways): "That is a perfect score. Her own score counts too.",
            Fraction(cups - 1, cups): "That is her share of the cups. How often would a guesser do as well?",
        },
    )


def the_lucky_die(numbers: Numbers) -> Number:
    rolls, sixes = numbers.pick((30, 10), [(18, 5), (18, 7), (24, 6), (24, 8), (30, 8), (30, 9), (60, 13)])
    runs = numbers.pick(500, (200, 500, 1000))
    likely = [round(runs * comb(rolls, n) * 5 ** (rolls - n) / 6**rolls) for n in range(sixes, rolls + 1)]
    same, more = numbers.pick((7, 4), [(likely[0], sum(likely[1:]))])
    p = Fraction(same + more, runs)
    if p == Fraction(1, 20):
        raise DealAgain
    judged = (
        f"below 5%, so it is evidence against a fair die. It is not proof: a fair die did it {same + more} "
        "times"
        if p < RARE
        else "above 5%, so it is too little evidence. That does not show that the die is fair"
    )
    return Number(
        ask=f"Omar suspects that his die favors sixes. He rolls it {rolls} times and gets {sixes} of them. A "
        f"computer then does the same {runs:,} times with a fair die. It gets exactly {sixes} sixes in "
        f"{same} of its runs, and more than {sixes} in {more}. Estimate the **p-value**.",
        answer=p,
        hint="Which of the fair die's runs are at least as extreme as Omar's?",
        solution=f"({same} + {more}) ÷ {runs:,} = {percent(p)}. That is {judged}.",
        wrong={
            Fraction(same, runs): "The runs with even more sixes count too.",
            Fraction(more, runs): "“At least as extreme” includes Omar's own result.",
            Fraction(sixes, rolls): "That is Omar's share of sixes. How often does a fair die do as well?",
        },
    )


def the_plant_food(numbers: Numbers) -> Number:
    gardens, in_100 = (
        numbers.pick(200, (40, 60, 80, 200, 300)),
        numbers.pick(35, (20, 30, 35, 40, 60, 70, 80)),
    )
    found = gardens * in_100 // 100
    return Number(
        ask=f"A new plant food really works. Each of {gardens} gardeners tests it in the same way, and "
        f"counts a p-value below 5% as evidence. The test has a power of {in_100}%. On average, how many "
        f"of them find **no** evidence?",
        answer=gardens - found,
        chance=False,
        unit="gardeners",
        out_of=gardens,
        hint="The power is the share of tests that do notice a real effect.",
        solution=f"{100 - in_100}% of {gardens} is {gardens - found}. They did nothing wrong, and the food "
        f"works. Finding no evidence is not finding that there is no effect.",
        wrong={
            found: "Those are the gardeners who do find evidence.",
            gardens // 20: "5% is the limit on false alarms, for a food that does nothing. This one works.",
            gardens - gardens // 20: "That is what a food that does nothing would give. Use the power.",
        },
    )


def code_a_test() -> Task:
    def at_least(heads: int, tosses: int) -> float:
        return float(sum(comb(tosses, each) for each in range(heads, tosses + 1)) / 2**tosses)

    return coding_task(
        ask="Finish `coin_p_value`. Toss a fair coin `tosses` times, and do that 10,000 times over. Return "
        "the share of tries with **at least** `heads` heads.",
        hint='`random.choices("HT", k=tosses).count("H")` gives the heads of one try.',
        code="def coin_p_value(heads, tosses):\n"
        '    tries = [random.choices("HT", k=tosses).count("H") for _ in range(10_000)]\n'
        "    return sum(each >= heads for each in tries) / len(tries)",
        answer=at_least,
        cases=[(3, 4), (6, 10), (2, 5)],
        slips={
            lambda heads, tosses: comb(tosses, heads) / 2**tosses: "That is exactly so many heads. More "
            "count too.",
            lambda heads, tosses: at_least(heads + 1, tosses): "“At least” needs `>=`, not `>`.",
        },
        within=0.025,  # five standard errors
    )


def code_the_line() -> Task:
    def enough(results: list[int], rare: float) -> int:
        return next(
            n for n in range(max(results) + 2) if sum(each >= n for each in results) < rare * len(results)
        )

    results = [8, 9, 9, 10, 10, 10, 11, 11, 12, 14]
    return coding_task(
        ask="Finish `enough`. Return the smallest whole number that would be evidence: the share of "
        "`results` that reach it must be **below** `rare`.",
        hint="Start at 0. While the share of results that are at least your number is not yet below `rare`, "
        "add 1.",
        code="def enough(results, rare):\n"
        "    number = 0\n"
        "    while sum(each >= number for each in results) / len(results) >= rare:\n"
        "        number += 1\n"
        "    return number",
        answer=enough,
        cases=[(results, 0.25), (results, 0.2), (results, 0.15), ([1, 2, 2, 3], 0.05)],
        slips={
            lambda results, rare: enough(results, rare) - 1: "That is one too few. A result that equals "
            "the number reaches it too.",
            lambda results, rare: enough(results, rare + 1e-9): "A share that equals `rare` is not below it.",
        },
    )


EXERCISES = {
    1: dealt_the_maid,
    3: enough_to_complain,
    4: the_extra_card,
    6: what_to_tell_d,
    7: what_a_p_value_says,
    8: the_taste_test,
    9: the_lucky_die,
    10: the_plant_food,
    11: code_a_test,
    12: code_the_line,
    2: tiny_game,
    5: six_players,
}


def verdict() -> Verdict:
    loses = cg.exact(GAME).loses
    worst, best = (loses.index(extreme(loses)) for extreme in (max, min))
    misled = wrong_seat(len(EVENING))
    return Verdict(
        right=LETTERS[worst],
        words=f"{LETTERS[worst]} loses **{percent(loses[worst])}** of games, "
        f"{decimal(loses[worst] / loses[best])} times as often as {LETTERS[best]}. And D's bad evening? "
        "It was played by the real rules, but we picked it on purpose. "
        f"On about {percent(misled, 0)} of evenings with {len(EVENING)} games, somebody loses more than "
        f"{LETTERS[worst]} does.",
    )


def findings() -> list[str]:
    loses = listing(percent(chance) for chance in cg.exact(GAME).loses)
    return [
        f"**Four players does not mean 25% each.** A, B, C and D lose {loses} of games.",
        f"**Ask how often luck alone would do as much, or more.** That is the p-value. But "
        f"{len(EVENING)} games have little power. "
        f"Even this unfair game is caught on only about {percent(power(len(EVENING)), 0)} of evenings.",
        "**The cause is odd and even.** The deal and the first draw decide who is odd, "
        "and odd hands get stuck.",
    ]
