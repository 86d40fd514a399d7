"""What lesson 8's text files need from the engine, and the answers to its coding tasks."""

from cardgames.engine.cards import Card
from cardgames.engine.game import State


def all_cards(position: State) -> list[Card]:
    return sorted(card for hand in position.hands for card in hand)


def posterior(prior: float, if_true: float, if_false: float) -> float:
    """Bayes' rule. Fractions stay exact."""
    true, false = prior * if_true, (1 - prior) * if_false
    return true / (true + false)


def after_a_calm_face(maid: float, at_maid: float, at_other: float) -> float:
    return posterior(maid, 1 - at_maid, 1 - at_other)


def after_clues(prior: float, if_true: float, if_false: float, clues: int) -> float:
    return posterior(prior, if_true**clues, if_false**clues)
