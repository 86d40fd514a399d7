"""What lesson 12's text files need from the engine, and the answers to its coding tasks."""

import random

import cardgames as cg
from cardgames.course.lesson12 import arena
from cardgames.course.model_answer import as_typed
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.notebook.figures import cards


def saver_plays(state: cg.State) -> str:
    """Every move that the house bot might make."""
    options = arena.GAME.bot("saver").decide(state.view(0), seed=0).options
    return listing((_on_paper(option.move) for option in options if option.weight), "or")


def _on_paper(move: cg.Move) -> str:
    if move.suit:
        return f"{cards(move.cards)}, naming {move.suit.word}s"
    return cards(move.cards) if move.cards else "draw"


def as_my_bot(bot: arena.Strategy) -> str:
    return as_typed(bot, "my_bot")


def rematch_score(contest: list[int], rematch: list[int]) -> int:
    champion = contest.index(max(contest))
    return rematch[champion]


def champions_average(clones: int, games: int) -> float:
    total = 0
    for _ in range(2000):
        scores = [sum(random.choices([0, 1], k=games)) for _ in range(clones)]
        total += max(scores)
    return total / 2000


def semifinalist(view: JacksTwosEightsView) -> str:
    def score(card: cg.Card) -> int:
        if card.rank == cg.Rank.JACK:
            return -100
        return 0

    if not view.playable:
        return "draw"
    best = max(view.playable, key=score)
    return arena.lay(view, best, suit=arena.longest_suit(view))


def finalist(view: JacksTwosEightsView) -> str:
    def score(card: cg.Card) -> int:
        if card.rank == cg.Rank.JACK:
            return -100
        same_suit = [other for other in view.hand if other.suit == card.suit]
        same_rank = [other for other in view.hand if other.rank == card.rank]
        return len(same_suit) - len(same_rank)

    if not view.playable:
        return "draw"
    best = max(view.playable, key=score)
    return arena.lay(view, best, suit=arena.longest_suit(view))


def cheat(view: JacksTwosEightsView) -> str:
    return view.hand[0]


def fewest_tries(chance: float, sure: float) -> int:
    """How many independent tries make at least one hit more likely than `sure`."""
    tries = 1
    while 1 - (1 - chance) ** tries <= sure:
        tries += 1
    return tries
