"""Lesson 10: dare I lay a two?"""

from fractions import Fraction

from cardgames.analysis.closed_forms import at_least_one, hypergeometric
from cardgames.course.lesson10 import CHOICES
from cardgames.course.lesson10.pictures import TINY, UNSEEN, danger, mean_gain, to_the_end, twos_in
from cardgames.engine.cards import DECK, RANKS
from cardgames.jacks_twos_eights.usual import HAND_SIZE, points
from cardgames.notebook.questions import Number, Sentence, Verdict


def tiny_danger() -> Number:
    twos = len(twos_in(TINY))
    held, one_card = hypergeometric(deck=len(TINY), marked=twos, drawn=2), Fraction(twos, len(TINY))
    return Number(
        ask="Each of these hands is as likely as the next. What is the chance that B holds **at "
        "least one** two?",
        answer=1 - held[0],
        hint="Count the hands with a two in them. Then count all the hands.",
        solution=f"Only {held[0]} of the hands have no two, so {1 - held[0]} have at least one.",
        wrong={
            one_card: "That is the chance for one card. B holds two cards, so B has two tries.",
            2 * one_card: f"You added {one_card} and {one_card}. That counts the hand with both twos twice.",
            1 - (1 - one_card) ** 2: "That would be right if the first card were put back. But B keeps it.",
            held[1]: "That is *exactly* one two. The hand with both counts as well.",
            held[0]: "That is the chance that B has *no* two.",
        },
    )


def first_card() -> Number:
    return Number(
        ask="Back to the real game. You see your own 7 cards, with one two among them, and the top card. "
        "Point at just **one** of B's cards. What is the chance that it is a two?",
        answer=Fraction(3, UNSEEN),
        hint=f"How many of the {len(DECK)} cards can you *not* see? How many of those are twos?",
        solution=f"You see {len(DECK) - UNSEEN} cards, so {UNSEEN} are unseen, and 3 of them are twos: "
        f"3/{UNSEEN}.",
        wrong={
            Fraction(4, len(DECK)): "That is right for someone who has seen no cards. But you have! "
            "B cannot hold a card that is in your hand.",
            Fraction(
                3, len(DECK) - 1
            ): "You left out your two. Leave out every other card that you see, too.",
            Fraction(3, len(DECK)): "Three twos, yes. But the cards that you see cannot be B's.",
            Fraction(3, UNSEEN + 1): "Nearly. You can see the top card as well.",
            Fraction(4, UNSEEN): "One of the four twos is in your own hand.",
            Fraction(3, UNSEEN - HAND_SIZE): "That counts only the stock. B's cards are unseen too.",
        },
    )


def last_two() -> Number:
    return Number(
        ask="Another deal: you hold **three** twos, and the top card is no two. "
        f"What is the chance that B's {HAND_SIZE} cards include the last one?",
        answer=danger(3),
        hint=f"It is in one of {UNSEEN} places, each as likely as the next. "
        f"How many of them are in B's hand?",
        solution=f"B's hand is {HAND_SIZE} of the {UNSEEN} places: {danger(3)}, or {float(danger(3)):.1%}. "
        "The more twos you hold, the fewer are left for B.",
        wrong={
            danger(1): "That was with one two in your hand. Now only one is unseen.",
            Fraction(1, UNSEEN): f"That is for one of B's cards. B has {HAND_SIZE}.",
            Fraction(
                HAND_SIZE, len(DECK)
            ): "It cannot be in your hand or on top. Count only the unseen places.",
            at_least_one(deck=len(DECK), marked=4, drawn=HAND_SIZE): "That ignores your own hand. "
            "B cannot hold the twos that you do.",
        },
    )


def worth_of_a_card() -> Number:
    suit = DECK[:: len(DECK) // len(RANKS)]
    total, values = sum(map(points, suit)), {points(card) for card in suit}
    return Number(
        ask="In a match, cards left in your hand count against you. An ace is 1 point, "
        "two to ten count their "
        "number, a queen or king is 10, and a jack is 20. What is the expected value of one card from "
        "a full deck?",
        answer=Fraction(total, len(suit)),
        chance=False,
        unit="points",
        phrases=("per card", "a card", "each card"),
        hint=f"Each of the {len(suit)} ranks has chance 1/{len(suit)}. Add up their points, and divide.",
        solution=f"The {len(suit)} ranks add up to {total} points, "
        f"so a card is worth {total}/{len(suit)}, or "
        f"about {total / len(suit):.1f}. No card is really worth that: it is an average.",
        wrong={
            total: f"That is all {len(suit)} ranks together. What is it for one card?",
            Fraction(
                sum(values), len(values)
            ): "Tens, queens and kings all count 10, so count 10 three times.",
            10: "That is the most common value. The expected value is the average.",
        },
    )


def usually_works() -> Sentence:
    return Sentence(
        ask="Kai says: “With one two, the dare works more often than it backfires. So on average, "
        "B must pick "
        "up more cards than I do.” What has Kai forgotten?",
        hint="Look at the height of the blocks, as well as their width.",
        solution=f"“The size of each result. It works {float(1 - danger()):.0%} of the time, "
        f"but that costs B "
        "only 2 cards. When it backfires, it costs you 4. Multiply each by its chance, "
        "and you pick up more.”",
    )


EXERCISES = (tiny_danger, first_card, last_two, worth_of_a_card, usually_works)


def verdict() -> Verdict:
    blind = at_least_one(deck=len(DECK), marked=4, drawn=HAND_SIZE)
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1][:-1]) - 100 * danger())),
        words=f"B holds a two **{float(danger()):.1%}** of the time. Each card is a long shot, but B has "
        f"{HAND_SIZE} of them. Someone who had not seen your hand or the top card would say "
        f"{float(blind):.1%}.",
    )


def findings() -> list[str]:
    most = max(cards for cards in range(1, HAND_SIZE + 1) if mean_gain(1, cards) > 0)
    return [
        f"**Count only the cards that you cannot see.** B can answer {float(danger()):.1%} of the "
        f"time if you "
        f"hold one two, and {float(danger(2)):.1%} if you hold two.",
        "**For “at least one”, find “none” and take it from 1.** Cards are not put back, "
        "so each fraction differs.",
        f"**Weigh each result by its chance.** A lone two costs you {-float(mean_gain()):.2f} cards "
        f"more than it "
        f"costs B, on average. The pick-up goes your way with a second two, "
        f"or if B has {most} cards or fewer. But one pick-up is not the game. {to_the_end()[1]}",
    ]
