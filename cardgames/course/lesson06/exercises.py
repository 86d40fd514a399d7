"""Lesson 6: is my seat fair?"""

from fractions import Fraction

import cardgames as cg
from cardgames.course.lesson06.pictures import (
    EVENING,
    GAME,
    MAID,
    RARE,
    TINY,
    by_luck,
    enough_losses,
    evening,
    odd_seats,
    power,
    tiny_deals,
    wrong_seat,
)
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict


def dealt_the_maid() -> Number:
    deals = tiny_deals()
    hits = sum(MAID in mine for mine, _ in deals)
    return Number(
        ask="In what share of these deals does **A get the maid**?",
        answer=Fraction(hits, len(deals)),
        hint="Count the deals with the queen in the top row.",
        solution=f"{hits} of the {len(deals)}. In each, B lays two aces and is out at once, so A has lost.",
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
        hint="Imagine 30 games, three with each deal. How many does A lose at once? "
        f"Add {later} of the rest.",
        solution=f"{at_once} + {1 - at_once} × {later} = {loses}, or {float(loses):.0%}. "
        "So the same rules for everyone need not give everyone the same chance.",
        wrong={
            Fraction(1, 2): "Two players, so half each? Only if the seats are alike. Go through the deals.",
            at_once: "Those are the games lost at once. A loses some of the others too.",
            at_once + later: f"The {later} is a share of the *other* deals only. Multiply before you add.",
            (1 - at_once) * later: "Those are the games lost by playing on. Add those lost at once.",
        },
    )


def enough_to_complain() -> Number:
    games, needed = len(EVENING), enough_losses(len(EVENING))
    return Number(
        ask=f"Call a result *evidence* if it happens on fewer than {RARE:.0%} of fair evenings. "
        f"What is the smallest number of losses, out of {games}, that would be evidence?",
        answer=needed,
        chance=False,
        unit="losses",
        out_of=games,
        phrases=("at least", "or more"),
        hint=f"Move the slider until the share under the dots first drops below {RARE:.0%}.",
        solution=f"{needed} or more happens on {by_luck(needed, games)} of fair evenings, "
        f"but {needed - 1} or more on {by_luck(needed - 1, games)}. "
        f"So D's {max(evening())} losses are no evidence.",
        wrong={
            -(-games // GAME.players): "That is just above a fair share. Somebody *always* loses that many.",
            max(
                evening()
            ): f"That is D's score. It happens on {by_luck(max(evening()), games)} of fair evenings.",
            needed - 1: f"Close, but that happens on {by_luck(needed - 1, games)} of fair evenings.",
            needed + 1: "That would be evidence. But a smaller number would be too.",
        },
    )


def the_extra_card() -> Number:
    deck, loses = len(GAME.deck), cg.exact(GAME).loses[0]
    dealt = len(GAME.deck[:: GAME.players])
    return Number(
        ask=f"Is it the deal? A gets {dealt} of the {deck} cards, and the others {dealt - 1} each. "
        "What is the chance that A is **dealt** the maid?",
        answer=Fraction(dealt, deck),
        hint=f"The maid is equally likely to be in any of the {deck} places. How many of them are A's?",
        solution=f"{dealt}/{deck} = {dealt / deck:.1%}. That is only a little over a fair share, and A loses "
        f"{loses:.1%} of games. So being dealt the maid cannot be the whole reason.",
        wrong={
            Fraction(1, GAME.players): "Four players, so 25%? Only if all four get the same number of cards.",
            Fraction(1, deck): f"That is the chance for one card, and A gets {dealt}.",
            Fraction(1, dealt): f"A may not have her at all. She is somewhere among all {deck} cards.",
            loses: "That is how often A *loses*. How often is A *dealt* the maid?",
        },
    )


def six_players() -> Choice:
    six = cg.OldMaid(players=6)
    odd, dealt = listing(LETTERS[seat] for seat in odd_seats(six)), len(six.deck) // six.players
    return Choice(
        ask=f"With six players, A is dealt {dealt + 1} cards and the others {dealt} each. "
        "A starts by drawing from F. Who holds an **odd** number of cards when their own turn begins?",
        answer=odd,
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
        ask=f"D still says: “I lost {losses} of {games}, so mine is the worst seat.” What do you tell D?",
        hint=f"What did the fair evenings show about {losses} losses? What did 10,000 games show?",
        solution=f"“{games} games are too few. Even at a fair table, "
        f"somebody loses {losses} or more on about {by_luck(losses, games):.0%} of evenings. "
        f"In the long run your seat loses {cg.exact(GAME).loses[-1]:.0%} of games, and A's is far worse.”",
    )


EXERCISES = (dealt_the_maid, tiny_game, enough_to_complain, the_extra_card, six_players, what_to_tell_d)


def verdict() -> Verdict:
    loses = cg.exact(GAME).loses
    worst, best = (loses.index(extreme(loses)) for extreme in (max, min))
    misled = wrong_seat(len(EVENING))
    return Verdict(
        right=LETTERS[worst],
        words=f"{LETTERS[worst]} loses **{loses[worst]:.1%}** of games, "
        f"{loses[worst] / loses[best]:.1f} times as often as {LETTERS[best]}. And D's bad evening? "
        "It was played by the real rules, but we picked it on purpose. "
        f"On about {misled:.0%} of such evenings, somebody loses more than {LETTERS[worst]} does.",
    )


def findings() -> list[str]:
    loses = listing(f"{chance:.1%}" for chance in cg.exact(GAME).loses)
    return [
        f"**Four players does not mean 25% each.** A, B, C and D lose {loses} of games.",
        f"**{len(EVENING)} games are too few to trust.** Ask how often luck alone would do the same. "
        f"Even this unfair game is caught on only about {power(len(EVENING)):.0%} of evenings.",
        "**The cause is odd and even.** The deal and the first draw decide who is odd, "
        "and odd hands get stuck.",
    ]
