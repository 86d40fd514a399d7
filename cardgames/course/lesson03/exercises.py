"""Lesson 3: how many pairs will I be dealt?"""

from fractions import Fraction
from inspect import cleandoc
from math import comb, factorial, perm

from cardgames.course.coding import coding_task
from cardgames.course.lesson03 import CHOICES
from cardgames.course.lesson03.pictures import DECK, GAME, MOST_KEPT, TINY, mean_kept
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Number, Sentence, Task, Verdict
from cardgames.old_maid import OldMaid
from cardgames.old_maid.pairs import pairs_dealt

SMALL, BIG = 12, 24


def two_cards(numbers: Numbers) -> Number:
    game = OldMaid(ranks=numbers.pick(TINY.ranks, range(3, 8)))
    cards, chance = len(game.deck), pairs_dealt(2, game)[1]
    hands = comb(cards, 2)
    return Number(
        ask=f"A tiny deck has {cards} cards: four each of {game.ranks} ranks, and the maid. "
        + f"They make {hands} different hands of 2 cards. " * bool(numbers.seed)
        + "You are dealt 2 cards. What is the chance that they are a pair?",
        answer=chance,
        hint="In the staircase, each square is a hand. How many say “pair”? Four aces alone fill 6 of them.",
        solution=f"Each rank gives 6 such hands, so {chance * hands} of the {hands} are a pair: "
        f"{chance * hands}/{hands} = {chance}.",
        wrong={
            Fraction(3, cards - 1): "That is right if the first card has partners. But it may be the maid.",
            1 - chance: "That is the chance of *no* pair.",
            Fraction(1, 2): "“Pair or no pair” are not equally likely. The hands are, so divide by all.",
        },
    )


def three_cards(numbers: Numbers) -> Number:
    aces, twos = numbers.pick((4, 4), [(2, 3), (2, 4), (3, 2), (3, 3), (3, 4), (4, 2), (4, 3)])
    hands, unpaired = comb(aces + twos + 1, 3), aces * twos
    paired = hands - unpaired
    return Number(
        ask=f"A tiny deck has {aces} aces, {twos} twos and the maid. They make {hands} different hands of 3 "
        "cards. What is the chance that such a hand has **at least one pair**?",
        answer=Fraction(paired, hands),
        hint="A hand with no pair is an ace, a two and the maid. Count those. All the *others* have a pair.",
        solution=f"{aces} × {twos} = {unpaired} hands have no pair, so {hands} − {unpaired} = {paired} have "
        f"one. The chance is {paired}/{hands}, or {percent(paired / hands, 0)}.",
        wrong={
            Fraction(unpaired, hands): "That is the chance of *no* pair. Take it away from 1.",
            Fraction(1): "Not every hand has a pair. Think of an ace, a two and the maid.",
        },
    )


def five_cards(numbers: Numbers) -> Number:
    cards = numbers.pick(5, (2, 3, 4, 6, 7))
    none, hands = pairs_dealt(cards)[0], comb(DECK, cards)
    return Number(
        ask=f"The full Old Maid deck makes {hands:,} hands of {cards} cards, and {int(none * hands):,} of "
        "them have no pair. What is the chance of at least one pair?",
        answer=1 - none,
        hint="Use a calculator to find the chance of no pair. All other hands have one.",
        solution=f"No pair has a chance of {percent(none)}. The rest is **{percent(1 - none)}**."
        + f" So just {cards} cards hold a pair more often than not!" * (2 * none < 1),
        wrong={none: "That is the chance of *no* pair. One more step: take it away from 100%."},
    )


def most_kept(numbers: Numbers) -> Number:
    ranks = numbers.pick(GAME.ranks, range(5, GAME.ranks))
    dealt = numbers.pick(BIG, range(ranks + 4, 3 * ranks, 2))
    pairs = pairs_dealt(dealt, OldMaid(ranks=ranks))
    return Number(
        ask=f"A deck has four each of {ranks} ranks, and the maid. You are dealt {dealt} cards and have "
        "terrible luck. Once your pairs are laid, what is the most that you could have to keep?",
        answer=dealt - 2 * min(pairs),
        chance=False,
        unit="cards",
        out_of=dealt,
        phrases=("at most", "up to", "max", "maximum"),
        hint="Can you keep two cards of one rank? And will you keep an odd or an even number of cards?",
        solution=f"You keep at most one of each of {ranks} ranks, and the maid: {ranks + 1}. But cards leave "
        f"in twos, so from {dealt} you keep an {'odd' if dealt % 2 else 'even'} number. The most is {ranks}.",
        wrong={
            ranks + 1: f"So close! That is one of each rank and the maid. But could you get from {dealt} to "
            f"{ranks + 1} by laying pairs?",
            dealt: f"There are not {dealt} different ranks, so some cards must pair up.",
            dealt - 2 * max(pairs, key=pairs.__getitem__): "That is a usual hand. What is the very worst?",
        },
    )


def whole_deck() -> Number:
    pairs, kept = GAME.sort_out(GAME.deck)
    return Number(
        ask=f"For a joke, the dealer gives you all {DECK} cards of Old Maid. Once your pairs are laid, "
        "how many do you keep?",
        answer=len(kept),
        chance=False,
        unit="cards",
        out_of=DECK,
        hint="You hold all four sevens. How many of them do you keep?",
        solution=f"You lay all {len(pairs)} pairs, and keep only the maid.",
        wrong={
            len(pairs): "That is how many pairs you lay. What is left after that?",
            0: "One card has no partner.",
            MOST_KEPT: "You have four of each rank. That makes two pairs, with nothing left over.",
            round(mean_kept(BIG)): "That is true for half of the deck. With all of it, no luck is left.",
        },
    )


def why_not_double() -> Sentence:
    return Sentence(
        ask="Mia thinks that in Old Maid, being dealt twice the cards leaves her twice as many once her "
        "pairs are laid. Explain why not.",
        hint="What can a new card do to a card that she was going to keep?",
        solution="“The extra cards pair up with the ones you were going to keep. You keep at most one card "
        "of each rank, so more cards mostly means more pairs.”",
    )


def pizzas(numbers: Numbers) -> Number:
    offered, chosen = numbers.pick(8, range(6, 13)), numbers.pick(3, (3, 4))
    orders, each = (" × ".join(str(top - step) for step in range(chosen)) for top in (offered, chosen))
    return Number(
        ask=f"A pizza shop has {offered} toppings. You choose {chosen} different ones. "
        "How many different pizzas could you make?",
        answer=comb(offered, chosen),
        chance=False,
        phrases=("pizzas",),
        hint="Count the ways to name the toppings one after another. How many of those make the same pizza?",
        solution=f"C({offered}, {chosen}) = {orders} ÷ ({each}) = {comb(offered, chosen)}.",
        wrong={
            perm(
                offered, chosen
            ): "That counts every order, but ham and olives is the same as olives and ham.",
            perm(offered, chosen) // chosen: f"Each pizza can be named in {each} orders, not {chosen}.",
            offered**chosen: "That allows the same topping twice, and counts every order.",
            offered * chosen: "Each first topping can go with each second one, and so on. That makes more.",
        },
    )


def born_alike(numbers: Numbers) -> Number:
    kinds, when = numbers.pick((7, "day of the week"), [(7, "day of the week"), (12, "month")])
    friends = numbers.pick(3, range(3, 6))
    lists, apart = kinds**friends, perm(kinds, friends)
    steps = " × ".join(str(kinds - step) for step in range(friends))
    return Number(
        ask=f"{friends} friends each write down the {when} of their birth. Take all {lists:,} possible "
        "lists as equally likely. What is the chance that **at least two** friends write the same?",
        answer=1 - Fraction(apart, lists),
        hint=f"Count the lists with no match. The first friend has {kinds} options, the second {kinds - 1}…",
        solution=f"{steps} = {apart:,} lists have no match. The complement has chance "
        f"1 − {apart:,}/{lists:,} = **{percent(1 - apart / lists)}**.",
        wrong={
            Fraction(apart, lists): "That is the chance of *no* match. Take it away from 1.",
            Fraction(1, kinds): "That is for just two friends. With more, any two might match.",
            Fraction(
                friends, kinds
            ): "Chances of matches do not simply add up. Count the lists with *no* match.",
            Fraction(kinds, lists): "That is the chance that they *all* match. Two are enough.",
        },
    )


def goals(numbers: Numbers) -> Number:
    none, two = numbers.pick(30, (20, 25, 30, 35)), numbers.pick(20, (15, 20, 25))
    three = numbers.pick(10, (5, 10))
    percents = [none, 100 - none - two - three, two, three]
    average = Fraction(sum(scored * share for scored, share in enumerate(percents)), 100)
    terms = " + ".join(f"{scored} × {decimal(share / 100, 2)}" for scored, share in enumerate(percents))
    return Number(
        ask=f"A soccer team scores 0, 1, 2 or 3 goals in a game, with chances "
        f"{listing(f'{share}%' for share in percents)}. What is the mean number of goals?",
        answer=average,
        chance=False,
        phrases=("goals",),
        hint="Imagine 100 games that follow these chances exactly. How many goals is that in all?",
        solution=f"{terms} = **{float(average):g}** goals a game.",
        wrong={
            Fraction(3, 2): "That treats the four results as equally likely. Weigh each by its chance.",
            1: "That is the likeliest result. The mean uses all four, and need not be a whole number.",
            average / 4: "The chances already do the dividing. Just multiply and add.",
        },
    )


def write_choose() -> Task:
    return coding_task(
        ask="Finish `choose`, so that it returns C(n, k). See if you can do without `comb`.",
        hint="Divide by 1, then by 2, and so on up to k. Inside the loop, that number is `step + 1`.",
        code=cleandoc("""
            def choose(n, k):
                ways = 1
                for step in range(k):
                    ways = ways * (n - step) / (step + 1)
                return round(ways)
        """),
        answer=comb,
        cases=[(9, 3), (5, 2), (7, 1), (6, 6), (20, 5)],
        slips={
            perm: "That counts each hand once for every order. Divide by k × (k − 1) × … × 1.",
            lambda n, k: perm(n, k) / k: "A hand has more than k orders: it has k × (k − 1) × … × 1.",
            lambda n, k: n**k / factorial(k): "Each card that is dealt leaves one fewer to choose from.",
        },
    )


def simulate_birthdays() -> Task:
    return coding_task(
        ask="Finish `shared_birthday`. It fills many rooms with people, and should return the share of rooms "
        "in which at least two have the same birthday. Take all 365 days as equally likely. "
        "First, guess: how likely is a match among 23 people?",
        hint="`set(birthdays)` keeps each day only once. When is it shorter than the list?",
        code=cleandoc("""
            def shared_birthday(people, rooms):
                hits = 0
                for _ in range(rooms):
                    birthdays = [random.randint(1, 365) for person in range(people)]
                    if len(set(birthdays)) < people:
                        hits += 1
                return hits / rooms  # For 23 people, it is about one half!
        """),
        answer=lambda people, rooms: 1 - perm(365, people) / 365**people,
        cases=[(10, 1500), (23, 2000), (35, 1500)],
        within=0.05,
        slips={
            lambda people, rooms: perm(365, people) / 365**people: "That is the complement: no match at all.",
            lambda people, rooms: 1 / 365: "That compares only two of the people. Any two might match.",
            lambda people, rooms: 1 - (364 / 365) ** (people - 1): "That looks only for one person's twin.",
        },
    )


EXERCISES = {
    1: two_cards,
    2: three_cards,
    3: five_cards,
    4: most_kept,
    5: whole_deck,
    6: why_not_double,
    7: pizzas,
    8: born_alike,
    9: goals,
    10: write_choose,
    11: simulate_birthdays,
}


def _mean_pairs(cards: int) -> float:
    return (cards - mean_kept(cards)) / 2


def verdict() -> Verdict:
    kept = mean_kept(BIG)
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - kept)),
        words=f"From {BIG} cards you keep **{decimal(kept, 2)}** on average, hardly more than the "
        f"{decimal(mean_kept(SMALL), 2)} that you keep from {SMALL}. It is the pairs that grow: "
        f"from {decimal(_mean_pairs(SMALL))} to {decimal(_mean_pairs(BIG))}, nearly three times as many.",
    )


def findings() -> list[str]:
    return [
        f"**Twice the cards is not twice the cards kept.** On average, {SMALL} cards give "
        f"{decimal(_mean_pairs(SMALL))} pairs and leave {decimal(mean_kept(SMALL), 2)}. "
        f"{BIG} cards give {decimal(_mean_pairs(BIG))} pairs and leave {decimal(mean_kept(BIG), 2)}.",
        "**For “at least one”, count “none” and take it away.** "
        f"That is how we know that 5 cards hold a pair {percent(1 - pairs_dealt(5)[0])} of the time.",
        "**A distribution says more than its mean.** It shows every result, and how likely each one is.",
    ]
