"""Lesson 1: how do you play Old Maid?"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from inspect import cleandoc
from itertools import product

import cardgames as cg
from cardgames.course.coding import coding_task
from cardgames.course.lesson01 import CHOICES
from cardgames.course.lesson01.pictures import ALL_PAIRS, DEALT, GAME, ONE_DRAW
from cardgames.engine.cards import Card, Rank, Suit, read_cards
from cardgames.engine.chance import die, shuffled
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Task, Verdict


def _mixed_ranks(numbers: Numbers) -> list[Rank]:
    """Every rank but the queen, in an order that goes with the seed."""
    hearts = (card for card in GAME.deck if card.suit is Suit.HEARTS)
    return [card.rank for card in shuffled(hearts, die(numbers.seed, "exercise"))]


def _named(cards: Iterable[Card]) -> str:
    return listing(card.label for card in cards)


def cards_kept(numbers: Numbers) -> Number:
    dealt = read_cards(DEALT)
    if numbers.seed:
        laid, left = numbers.pick((3, 2), [(3, 2), (3, 5), (3, 6), (4, 3), (4, 6), (5, 2), (5, 4)])
        suits = ["DCS", *["HS"] * (laid - 1), *["C"] * (left - 1)]  # three of a kind, pairs, lone cards
        groups = zip(_mixed_ranks(numbers), suits, strict=False)
        dealt = shuffled((Card(f"{r}{s}") for r, each in groups for s in each), die(numbers.seed, "hand"))
    pairs, kept = GAME.sort_out(dealt)
    ((triple, _),) = Counter(card.rank for card in dealt).most_common(1)
    return Number(
        ask=f"In Old Maid you are dealt {_named(dealt)}, and lay down your pairs. "
        "How many cards are left in your hand?",
        answer=len(kept),
        chance=False,
        unit="cards",
        out_of=len(dealt),
        hint=f"A pair is exactly two cards. Look closely at the {triple.plural}.",
        solution=f"You lay pairs of {listing(card.rank.plural for card, _ in pairs)}. "
        f"That leaves {len(kept)} cards: {listing(card.rank.with_article for card in kept)}.",
        wrong={
            len(kept) - 1: f"Did you lay all three {triple.plural}? A pair is two cards, so one stays.",
            len(pairs): "That is how many pairs you lay. How many *cards* stay in your hand?",
            len(dealt) - len(pairs): "Each pair takes *two* cards out of your hand.",
            len(kept) + 2: "There is one more pair. The colors do not have to match.",
        },
    )


def pairs_in_the_deck(numbers: Numbers) -> Number:
    game = cg.OldMaid(ranks=numbers.pick(GAME.ranks, range(3, GAME.ranks)))
    pairs = len(game.sort_out(game.deck)[0])
    return Number(
        ask=f"An Old Maid deck has {len(game.deck)} cards: four each of {game.ranks} ranks, and the maid. "
        "When a game ends, how many pairs are on the table?",
        answer=pairs,
        chance=False,
        unit="pairs",
        hint="Put the maid aside. All the other cards end up in pairs.",
        solution=f"Without the maid there are {2 * pairs} cards, which make {pairs} pairs. "
        "That is the same in every game.",
        wrong={
            game.ranks: "That is the number of ranks, but four aces make *two* pairs.",
            2 * pairs: "That is how many cards are on the table. Each pair takes two of them.",
            Fraction(len(game.deck), 2): "There is no half pair. The maid has no partner, so leave her out.",
            pairs + 2: "That would need all four queens. This deck has only one.",
        },
    )


def chance_of_a_pair(numbers: Numbers) -> Number:
    mine, fan = ONE_DRAW.hands[0], ONE_DRAW.hands[-1]
    if numbers.seed:
        ranks, matches = _mixed_ranks(numbers), numbers.pick(2, range(2, 5))
        mine = tuple(Card(f"{rank}H") for rank in ranks[: matches + 1])
        others = ranks[1 : matches + 1] + ranks[-numbers.pick(3, range(matches + 1, 7)) :]
        fan = shuffled((Card(f"{rank}S") for rank in others), die(numbers.seed, "fan"))
    good = [card for card in fan if any(GAME.is_pair(card, own) for own in mine)]
    chance = Fraction(len(good), len(fan))
    return Number(
        ask=f"You hold {_named(mine)}. You draw one card, unseen, from {_named(fan)}. "
        "What is the chance that it makes a pair? Give a fraction or a percentage.",
        answer=chance,
        hint="Count the cards that match one of yours. Divide by all the cards that you could draw.",
        solution=f"{len(good)} of the {len(fan)} cards make a pair: {_named(good)}. "
        f"So the chance is {len(good)}/{len(fan)}, or {percent(chance, 0)}.",
        wrong={
            Fraction(1, 2): "“Pair or no pair” are not equally likely. The *cards* are, so count those.",
            Fraction(1, len(fan)): "That is the chance of one card. More than one would make a pair.",
            chance / (1 - chance): "That compares good cards with bad ones. Divide by *all* of them.",
            1 - chance: "That is the chance of *no* pair.",
            Fraction(len(good), len(fan) + len(mine)): "You cannot draw your own cards. Leave them out.",
        },
    )


def an_average_is_no_promise() -> Sentence:
    return Sentence(
        ask="Jo says: “My game took 45 draws, so the computer's average must be wrong.” What do you say?",
        on_paper=False,
        hint="Look at the chart of many games. Are they all the same length?",
        solution="“Some games are short and some are long. The average is about many games together, "
        "so one long game does not make it wrong.”",
    )


def same_length() -> Choice:
    return Choice(
        ask="One of these variants changes who wins, but not how long the game takes. Which one?",
        answer="Reverse",
        on_paper=False,
        wrong={
            "Color pairs": "Pairs are harder to make, so a game takes longer. Try it in the menu above.",
            "Two maids": "More draws are wasted on a maid, so a game takes longer. Try it in the menu above.",
            "Small deck": "Fewer pairs need fewer draws. Try it in the menu above.",
        },
        hint="Pick each one in the menu above, and compare its average with the usual game's.",
        solution="In Reverse, every card moves just as before. Only the cheering at the end is different.",
    )


def raffle(numbers: Numbers) -> Number:
    ana, ben = numbers.pick(3, range(2, 7)), numbers.pick(5, range(7, 12))
    cho = numbers.pick(17, range(12, 20))
    tickets = ana + ben + cho
    return Number(
        ask=f"Three friends enter a raffle. Ana has {ana} tickets, Ben has {ben} and Cho has {cho}. "
        "One ticket is pulled from a hat. What is P(Ben wins)?",
        answer=Fraction(ben, tickets),
        hint="Which are equally likely: the friends, or the tickets?",
        solution=f"The sample space is the {tickets} tickets, and the event “Ben wins” is {ben} of them: "
        f"{ben}/{tickets}, or {percent(ben / tickets, 0)}.",
        wrong={
            Fraction(1, 3): "The three friends are not equally likely to win. The tickets are.",
            Fraction(ben, ana + cho): "Ben's own tickets are in the hat too. Divide by *all* of them.",
            Fraction(1, tickets): "That is the chance of one ticket. Ben has more.",
        },
    )


def two_dice(numbers: Numbers) -> Number:
    sides = numbers.pick(6, (4, 6, 8, 10))
    total = numbers.pick(9, range(4, 2 * sides - 1))
    space = list(product(range(1, sides + 1), repeat=2))
    event = [(red, blue) for red, blue in space if red + blue == total]
    unordered = sum(red <= blue for red, blue in event)
    return Number(
        ask=f"You roll a red die and a blue die. Both are fair, and numbered 1 to {sides}. "
        f"What is the probability that they add up to {total}?",
        answer=Fraction(len(event), len(space)),
        hint="Sketch a grid, with a row for each red number and a column for each blue one. "
        "Each square is an outcome.",
        solution=f"The sample space has {sides} × {sides} = {len(space)} outcomes. The event has "
        f"{len(event)}: {listing(f'{red} + {blue}' for red, blue in event)}. So it is "
        f"{len(event)}/{len(space)}.",
        wrong={
            Fraction(1, 2 * sides - 1): "The totals are not equally likely: some come up in more ways.",
            Fraction(unordered, len(space)): f"Red {event[0][0]} with blue {event[0][1]} is one outcome, "
            "and the other way around is another. Count both.",
            Fraction(len(event), 2 * sides): f"Each red number can go with each blue one. That makes more "
            f"than {sides} + {sides} outcomes.",
        },
    )


def bottle_cap(numbers: Numbers) -> Number:
    tosses = numbers.pick(200, (50, 200, 250, 400))
    up = tosses * numbers.pick(65, range(58, 76, 2)) // 100
    return Number(
        ask=f"Lee tosses a bottle cap {tosses} times. It lands open side up {up} times, and open side down "
        "the rest. Estimate P(open side up).",
        answer=Fraction(up, tosses),
        hint="A cap is lopsided, so counting its two sides is no use. What share of the tosses landed so?",
        solution=f"{up} ÷ {tosses} = {percent(up / tosses, 0)}. When outcomes are not equally likely, an "
        "experiment still gives an estimate. Lee's next tosses would give a slightly different one.",
        wrong={
            Fraction(1, 2): "There are two outcomes, but nothing makes them equally likely. Use the tosses.",
            Fraction(tosses - up, tosses): "That is the estimate for open side *down*.",
        },
    )


def count_the_fan() -> Task:
    return coding_task(
        ask="Finish `chance_of_pair`. It gets your hand and a fan as lists of ranks, such as `[5, 8]` and "
        "`[8, 12, 13, 5, 2]`, and should return the chance that your draw makes a pair.",
        hint="Python can ask whether something is in a list: `rank in hand`.",
        code=cleandoc("""
            def chance_of_pair(hand, fan):
                good = 0
                for rank in fan:
                    if rank in hand:
                        good += 1
                return good / len(fan)
        """),
        answer=lambda hand, fan: len({*hand} & {*fan}) / len(fan),
        cases=[([5, 8], [8, 12, 13, 5, 2]), ([1, 4, 9], [9, 3, 6, 7]), ([2], [3, 12]), ([7, 10], [7])],
        slips={
            lambda hand, fan: (hand[0] in fan) / len(fan): "Any card of the hand can make a pair, not only "
            "the first.",
            lambda hand, fan: 1: "That counts every card. Count one only *if* its rank is in the hand.",
            lambda hand, fan: len({*hand} & {*fan}): "That is the count. Divide by the size of the fan.",
            lambda hand, fan: len({*hand} & {*fan}) / len(hand): "The sample space is the fan, not the hand.",
        },
    )


def roll_a_die() -> Task:
    return coding_task(
        ask="Finish the simulation `share_at_least`. It rolls a die many times, and should return the "
        "*share* of the rolls that show `lowest` or more.",
        hint="In Python, `>=` means “at least”, and `/` divides.",
        code=cleandoc("""
            def share_at_least(lowest, rolls):
                hits = 0
                for _ in range(rolls):
                    if random.randint(1, 6) >= lowest:
                        hits += 1
                return hits / rolls
        """),
        answer=lambda lowest, rolls: (7 - lowest) / 6,
        cases=[(5, 10_000), (2, 12_000), (6, 8000)],
        within=0.03,
        slips={
            lambda lowest, rolls: (6 - lowest) / 6: "A roll of exactly `lowest` counts too. Use `>=`.",
            lambda lowest, rolls: 1 / 6: "That counts just one face. Count every roll of `lowest` or more.",
        },
    )


EXERCISES = {
    1: cards_kept,
    2: pairs_in_the_deck,
    3: chance_of_a_pair,
    4: an_average_is_no_promise,
    5: same_length,
    6: raffle,
    7: two_dice,
    8: bottle_cap,
    9: count_the_fan,
    10: roll_a_die,
}


def verdict() -> Verdict:
    draws = cg.exact(GAME).mean_draws
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - draws)),
        words=f"A game for four takes **{decimal(draws)}** draws on average. That is only about "
        f"{decimal(draws / GAME.players, 0)} for each player, because so many pairs are laid before anybody "
        "draws.",
    )


def findings() -> list[str]:
    return [
        f"**Old Maid has {len(GAME.deck)} cards:** {ALL_PAIRS} pairs, "
        "and one maid who never finds a partner.",
        "**To find a probability, count outcomes.** If all are equally likely, P(A) is the outcomes in A, "
        "divided by those in the whole sample space.",
        "**One game is luck, but many games make a pattern.** "
        f"With four players, the average is {decimal(cg.exact(GAME).mean_draws)} draws.",
    ]
