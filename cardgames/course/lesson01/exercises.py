"""Lesson 1: how do you play Old Maid?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.lesson01 import CHOICES
from cardgames.course.lesson01.pictures import ALL_PAIRS, DEALT, GAME, ONE_DRAW
from cardgames.engine.cards import read_cards
from cardgames.engine.words import listing
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict


def cards_kept() -> Number:
    dealt = read_cards(DEALT)
    pairs, kept = GAME.sort_out(dealt)
    return Number(
        ask="You are dealt the hand above, and lay down your pairs. How many cards are left in your hand?",
        answer=len(kept),
        chance=False,
        unit="cards",
        out_of=len(dealt),
        hint="A pair is exactly two cards. Look closely at the nines.",
        solution=f"You lay a pair of {listing(card.rank.plural for card, _ in pairs)}. "
        f"That leaves {len(kept)} cards: {listing(card.rank.with_article for card in kept)}.",
        wrong={
            len(kept) - 1: "Did you lay all three nines? A pair is exactly two cards, so one nine stays.",
            len(pairs): "That is how many pairs you lay. How many *cards* stay in your hand?",
            len(dealt) - len(pairs): "Each pair takes *two* cards out of your hand.",
            len(kept) + 2: "There is one more pair. The colors do not have to match.",
        },
    )


def pairs_in_the_deck() -> Number:
    ranks = GAME.ranks
    return Number(
        ask=f"The deck has {len(GAME.deck)} cards. When a game ends, how many pairs are on the table?",
        answer=ALL_PAIRS,
        chance=False,
        unit="pairs",
        hint="Put the maid aside. All the other cards end up in pairs.",
        solution=f"Without the maid there are {2 * ALL_PAIRS} cards, which make {ALL_PAIRS} pairs. "
        "That is the same in every game.",
        wrong={
            ranks: f"There are {ranks} ranks besides the queen, but four sevens make *two* pairs.",
            2 * ALL_PAIRS: "That is how many cards are on the table. Each pair takes two of them.",
            Fraction(len(GAME.deck), 2): "There is no half pair. The maid has no partner, so leave her out.",
            ALL_PAIRS + 2: "A full deck would make that many. Ours has lost three queens.",
        },
    )


def chance_of_a_pair() -> Number:
    moves = ONE_DRAW.moves()
    good = sum(len(ONE_DRAW.play(move).hands[0]) < len(ONE_DRAW.hands[0]) for move in moves)
    return Number(
        ask="In the picture above, what is the chance that your draw makes a pair? "
        "You can type a fraction or a percentage.",
        answer=Fraction(good, len(moves)),
        hint="Count the cards that match one of yours. Divide by all the cards that you could draw.",
        solution=f"{good} of the {len(moves)} outcomes make a pair: the five and the eight. "
        f"So the chance is {good}/{len(moves)}, or {good / len(moves):.0%}.",
        wrong={
            Fraction(1, 2): "“Pair or no pair” are not equally likely. The *cards* are, so count those.",
            Fraction(1, len(moves)): "That is the chance of one card. More than one would make a pair.",
            Fraction(
                good, len(moves) - good
            ): "That compares good cards with bad ones. Divide by *all* of them.",
            1 - Fraction(good, len(moves)): "That is the chance of *no* pair.",
        },
    )


def an_average_is_no_promise() -> Sentence:
    return Sentence(
        ask="Jo says: “My game took 45 draws, so the computer's average must be wrong.” What do you tell Jo?",
        hint="Look at the chart of many games. Are they all the same length?",
        solution="“Some games are short and some are long. The average is about many games together, "
        "so one long game does not make it wrong.”",
    )


def same_length() -> Choice:
    usual, color, two = (
        cg.simulate(game, games=5000, seed=1).mean_draws
        for game in (GAME, cg.OldMaid(color_pairs=True), cg.OldMaid(maids=2))
    )
    return Choice(
        ask="One of these variants changes who wins, but not how long the game takes. Which one?",
        answer="Reverse",
        wrong={
            "Color pairs": f"Pairs are harder to make, so a game takes about {color:.0f} draws, "
            f"not {usual:.0f}.",
            "Two maids": f"More draws are wasted on a maid, so a game takes about {two:.0f}, "
            f"not {usual:.0f}.",
            "Small deck": "Fewer pairs need fewer draws. Try it in the menu above.",
        },
        hint="Pick each one in the menu above, and compare its average with the usual game's.",
        solution="In Reverse, every card moves just as before. Only the cheering at the end is different.",
    )


EXERCISES = (cards_kept, pairs_in_the_deck, chance_of_a_pair, an_average_is_no_promise, same_length)


def verdict() -> Verdict:
    draws = cg.exact(GAME).mean_draws
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - draws)),
        words=f"A game for four takes **{draws:.1f}** draws on average. That is only about "
        f"{draws / GAME.players:.0f} for each player, because so many pairs are laid before anybody draws.",
    )


def findings() -> list[str]:
    return [
        f"**Old Maid has {len(GAME.deck)} cards:** {ALL_PAIRS} pairs, "
        "and one maid who never finds a partner.",
        "**To find a chance, count outcomes.** If all are equally likely, divide the ones you want by all.",
        "**One game is luck, but many games make a pattern.** "
        f"With four players, the average is {cg.exact(GAME).mean_draws:.1f} draws.",
    ]
