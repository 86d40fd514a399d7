"""Lesson 10: dare I lay a two?"""

from fractions import Fraction

from cardgames.analysis.closed_forms import at_least_one, hypergeometric
from cardgames.course.lesson10 import CHOICES
from cardgames.course.lesson10.pictures import TINY, UNSEEN, danger, mean_gain, to_the_end, twos_in
from cardgames.course.lesson10.tasks import simulate_the_dare, write_the_path
from cardgames.engine.cards import DECK, RANKS, Rank
from cardgames.engine.rounding import decimal, percent
from cardgames.jacks_twos_eights.usual import HAND_SIZE, points
from cardgames.notebook.practice import DealAgain, Numbers
from cardgames.notebook.questions import Number, Sentence, Verdict


def tiny_danger(numbers: Numbers) -> Number:
    cards, twos = numbers.pick(len(TINY), range(6, 11)), numbers.pick(len(twos_in(TINY)), (2, 3))
    held, one_card = hypergeometric(deck=cards, marked=twos, drawn=2), Fraction(twos, cards)
    setting = (
        f"There are {cards} cards that you cannot see, and {twos} are twos. B is dealt 2 of the {cards}."
    )
    return Number(
        ask=f"{setting if numbers.seed else 'Each of these hands is as likely as the next.'} "
        "What is the chance that B holds **at least one** two?",
        answer=1 - held[0],
        hint="Count the hands with a two in them. Then count all the hands.",
        solution=f"{held[0]} of the hands have no two, so the other {1 - held[0]} have at least one.",
        wrong={
            one_card: "That is the chance for one card. B holds two cards, so B has two tries.",
            2 * one_card: f"You added {one_card} and {one_card}. That counts a pair of twos twice.",
            1 - (1 - one_card) ** 2: "That would be right if the first card were put back. But B keeps it.",
            held[1]: "That is *exactly* one two. A pair of twos counts as well.",
            held[0]: "That is the chance that B has *no* two.",
        },
    )


def first_card(numbers: Numbers) -> Number:
    hand = numbers.pick(HAND_SIZE, (4, 5, 6, 8, 9, 10))
    unseen = len(DECK) - hand - 1
    setting = f"You and B are each dealt {hand} of the {len(DECK)} cards, and a top card is turned up."
    return Number(
        ask=f"{setting if numbers.seed else 'Back to the real game.'} You see your own {hand} cards, with "
        "one two among them, and the top card, which is no two. "
        "Pick out just **one** of B's cards. What is the chance that it is a two?",
        answer=Fraction(3, unseen),
        hint=f"How many of the {len(DECK)} cards can you *not* see? How many of those are twos?",
        solution=f"You see {hand + 1} cards, so {unseen} are unseen, and 3 of them are twos: 3/{unseen}.",
        wrong={
            Fraction(4, len(DECK)): "That is right for someone who has seen no cards. But you have! "
            "B cannot hold a card that is in your hand.",
            Fraction(3, len(DECK) - 1): "You left out your two. Leave out every other card that you see.",
            Fraction(3, len(DECK)): "Three twos, yes. But the cards that you see cannot be B's.",
            Fraction(3, unseen + 1): "Nearly. You can see the top card as well.",
            Fraction(4, unseen): "One of the four twos is in your own hand.",
            Fraction(3, unseen - hand): "That counts only the stock. B's cards are unseen too.",
        },
    )


def last_two(numbers: Numbers) -> Number:
    theirs = numbers.pick(HAND_SIZE, (3, 4, 5, 6, 8, 9, 10))
    chance = danger(3, theirs)
    return Number(
        ask=f"Your own hand is a clue. This time, **three** of your {HAND_SIZE} cards are twos. Of the rest "
        f"of the {len(DECK)} cards you have seen only the top card, which is no two. "
        f"What is the chance that B's {theirs} cards include the one missing two?",
        answer=chance,
        hint=f"It is in one of {UNSEEN} places, each as likely as the next. How many are in B's hand?",
        solution=f"B's hand is {theirs} of the {UNSEEN} places: {chance}, or {percent(chance)}. "
        "The more twos you hold, the fewer are left for B.",
        wrong={
            danger(1, theirs): "That is with one two in your hand. Now only one is unseen.",
            Fraction(1, UNSEEN): f"That is for one of B's cards. B has {theirs}.",
            Fraction(theirs, len(DECK)): "It cannot be in your hand or on top. Count only the unseen places.",
            at_least_one(deck=len(DECK), marked=4, drawn=theirs): "That ignores your own hand. "
            "B cannot hold the twos that you do.",
        },
    )


def worth_of_a_card(numbers: Numbers) -> Number:
    jack = numbers.pick(20, (11, 15, 25, 30, 40, 50))
    suit = DECK[:: len(DECK) // len(RANKS)]
    worths = [jack if card.rank is Rank.JACK else points(card) for card in suit]
    total, values = sum(worths), set(worths)
    return Number(
        ask=f"In {'one family’s' if numbers.seed else 'a'} match, cards left in your hand count against you. "
        f"An ace is 1 point, two to ten count their number, a queen or king is 10, and a jack is {jack}. "
        "What is the expected value of one card from a full deck?",
        answer=Fraction(total, len(suit)),
        chance=False,
        unit="points",
        phrases=("per card", "a card", "each card"),
        hint=f"Each of the {len(suit)} ranks has chance 1/{len(suit)}. Add up their points, and divide.",
        solution=f"The {len(suit)} ranks add up to {total} points, so a card is worth {total}/{len(suit)}, "
        f"or about {decimal(total / len(suit))}. That is an average, not the worth of any one card.",
        wrong={
            total: f"That is all {len(suit)} ranks together. What is it for one card?",
            Fraction(sum(values), len(values)): "Tens, queens and kings are all 10, so count it three times.",
            10: "That is the most common value. The expected value is the average.",
        },
    )


def usually_works() -> Sentence:
    return Sentence(
        ask="If your only two works, B picks up 2 cards. If it backfires, you pick up 4. Kai says: "
        "“It works more often than it backfires. So on average, B must pick "
        "up more cards than I do.” What has Kai forgotten?",
        hint="Look at the height of the blocks, as well as their width.",
        solution=f"“The size of each result. It works {percent(1 - danger(), 0)} of the time, "
        f"but that costs B "
        "only 2 cards. When it backfires, it costs you 4. Multiply each by its chance, "
        "and you pick up more.”",
    )


def dead_batteries(numbers: Numbers) -> Number:
    total, dead = numbers.pick(10, range(7, 13)), numbers.pick(3, (2, 3, 4))
    good = total - dead
    chance = hypergeometric(deck=total, marked=dead, drawn=2)[0]
    return Number(
        ask=f"A box holds {total} batteries, and {dead} of them are dead. You grab 2 for a flashlight, which "
        "needs both to be good. What is the chance that it lights?",
        answer=chance,
        hint="Take them one at a time. After one good battery, how many are left? How many are good?",
        solution=f"{good}/{total} × {good - 1}/{total - 1} = {chance}, or {percent(chance)}.",
        wrong={
            Fraction(good, total) ** 2: "That puts the first battery back. But it is in the flashlight.",
            Fraction(good, total): "That is the first battery. The second must be good too.",
            Fraction(good * (good - 1), total**2): "One good battery fewer, yes. And one fewer in the box.",
            1 - chance: "That is the chance that it stays dark.",
        },
    )


def raffle_ticket(numbers: Numbers) -> Number:
    tickets, top = numbers.pick(200, (100, 200, 500)), numbers.pick(100, (50, 100, 150, 200))
    others, small = numbers.pick(5, (5, 10)), numbers.pick(10, (10, 20))
    prizes = top + others * small
    return Number(
        ask=f"A school raffle sells {tickets} tickets. One wins {top} dollars, {others} others win {small} "
        "dollars each, and the rest win nothing. "
        "What is the expected value of one ticket's prize, in dollars?",
        answer=Fraction(prizes, tickets),
        chance=False,
        unit="dollars",
        phrases=("per ticket", "a ticket"),
        hint="Multiply each prize by the chance of winning it, and add up.",
        solution=f"E(X) = {top} × 1/{tickets} + {small} × {others}/{tickets} = "
        f"{decimal(prizes / tickets, 2)} dollars. If a ticket costs more than that, the school makes money.",
        wrong={
            Fraction(top, tickets): "That is the top prize alone. Add the small prizes.",
            Fraction(top + small, tickets): f"There are {others} small prizes, not one.",
            Fraction(prizes, others + 1): "That is the average for a winner. Most tickets win nothing.",
            prizes: f"That is all the prizes together. They are shared among {tickets} tickets.",
        },
    )


def worth_a_guess(numbers: Numbers) -> Number:
    options, prize = numbers.pick(4, (4, 5)), numbers.pick(10, (8, 10, 12, 20))
    fine = numbers.pick(2, (1, 2))
    right = Fraction(1, options)
    gain = right * prize - (1 - right) * fine
    if gain <= 0:
        raise DealAgain
    return Number(
        ask=f"A quiz show gives you {options} answers to pick from. The right one wins {prize} tokens, and a "
        f"wrong one loses {fine}. You have no idea. How many tokens does a blind guess gain, on average?",
        answer=gain,
        chance=False,
        unit="tokens",
        hint="A loss is a negative gain. Multiply each gain by its chance, and add up.",
        solution=f"E(X) = {prize} × {right} − {fine} × {1 - right} = {float(gain):g}. A guess usually fails, "
        "and still it pays on average.",
        wrong={
            right * prize: "That counts only the right guesses. The wrong ones cost you.",
            Fraction(prize - fine, 2): "Right and wrong are not equally likely here.",
            right * prize + (1 - right) * fine: "A wrong guess loses tokens, so subtract that part.",
        },
    )


EXERCISES = {
    1: tiny_danger,
    2: first_card,
    3: last_two,
    4: worth_of_a_card,
    5: usually_works,
    6: dead_batteries,
    7: raffle_ticket,
    8: worth_a_guess,
    9: write_the_path,
    10: simulate_the_dare,
}


def verdict() -> Verdict:
    blind = at_least_one(deck=len(DECK), marked=4, drawn=HAND_SIZE)
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1][:-1]) - 100 * danger())),
        words=f"B holds a two **{percent(danger())}** of the time. Each card is a long shot, but B has "
        f"{HAND_SIZE} of them. Someone who had not seen your hand or the top card would say "
        f"{percent(blind)}.",
    )


def findings() -> list[str]:
    most = max(cards for cards in range(1, HAND_SIZE + 1) if mean_gain(1, cards) > 0)
    return [
        f"**Count only the cards that you cannot see.** B can answer {percent(danger())} of the "
        f"time if you "
        f"hold one two, and {percent(danger(2))} if you hold two.",
        "**For “at least one”, find “none” and take it from 1.** Cards are not put back, "
        "so each fraction differs.",
        f"**Weigh each result by its chance.** A lone two costs you {decimal(-float(mean_gain()), 2)} cards "
        f"more than it "
        f"costs B, on average. The pick-up goes your way with a second two, "
        f"or if B has {most} cards or fewer. But one pick-up is not the game. {to_the_end()[1]}",
    ]
