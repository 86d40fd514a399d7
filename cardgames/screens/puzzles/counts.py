"""Count it out: a small grammar of questions about cards, dice, coins and bags."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from cardgames.ask import bag, cards, chance, coins, dice, distribution, drawing
from cardgames.ask.events import Event, Quantity
from cardgames.ask.pools import Deck, Dice
from cardgames.ask.trials import Trial
from cardgames.display.cards import card
from cardgames.display.html import Content, tag
from cardgames.engine.cards import RANKS, Suit
from cardgames.engine.chance import Die, pick
from cardgames.screens.puzzles.puzzle import ChancePuzzle, one_of

Relation = Callable[[Any, int], Any]  # It compares a number, or makes an event of a quantity.
RELATIONS = (operator.eq, operator.ge, operator.le)
RAREST = Fraction(1, 10)


class Count(ChancePuzzle):
    kind, css = "count", drawing.CSS

    def __init__(self, trial: Trial, event: Event, given: Event | None = None) -> None:
        self.trial = trial
        self.truth = self.counted = chance(event, given)
        self.question = f"What is the chance that {event}?"
        self.clue = [] if given is None else [f"You learn only that {given}."]

    def against(self, obvious: Fraction | float, shortcut: str, lesson: int) -> "Count | None":
        """It is no puzzle unless it is exact, and could well go either way."""
        self.obvious, self.shortcut, self.lesson = obvious, shortcut, lesson
        is_open = RAREST <= self.truth <= 1 - RAREST
        return self if is_open and isinstance(self.truth, Fraction) else None

    def scene(self) -> Content:
        pool = self.trial.pool
        if isinstance(pool, Deck):
            things = [card(None)] * pool.draws
        elif pool.noun == "ball":
            things = [tag("i", data_thing=color) for color in pool.things]
        else:
            things = [tag("i", "?", data_thing=pool.noun)] * pool.draws
        return tag("div", things, class_="things", aria_hidden="true")

    def facts(self) -> list[str]:
        deck = ["Shuffle the usual 52 cards."] if isinstance(self.trial.pool, Deck) else []
        return [*deck, str(self.trial.pool), *self.clue]

    def working(self, topic: str) -> Content:
        steps = drawing.working(self.counted.working, with_question=False)
        return tag("div", steps, class_="cg-asked")


def at_least_one(roll: Die) -> Count | None:
    trial, kind = _trial(range(2, 14), roll)
    added = len(trial) * chance(trial[0].has(kind))
    if added > 1:  # Nobody falls for that.
        return None
    return Count(trial, trial.has(kind)).against(added, "Adding up the single chances", lesson=3)


def spread(roll: Die) -> Count | None:
    trial, kind = _trial((2, 2, 3, 4, 5), roll)
    quantity = _quantity(trial, kind, roll)
    chances = distribution(quantity)
    if min(chances.values()) < Fraction(1, 64):  # Nobody would take that for as likely as the rest.
        return None
    relation, value = _comparison(list(chances), roll)
    share = Fraction(sum(relation(one, value) for one in chances), len(chances))
    shortcut = f"Taking the {len(chances)} possible results as equally likely"
    lesson = 1 if isinstance(trial.pool, Dice) else 13
    return Count(trial, relation(quantity, value)).against(share, shortcut, lesson)


def with_a_clue(roll: Die) -> Count | None:
    trial, kind = _trial((2, 2, 3), roll)
    clue = _event(trial, kind, roll)
    event = one_of((trial[0].has(kind), _event(trial, kind, roll)), roll)
    return Count(trial, event, clue).against(chance(event), "Ignoring the clue", lesson=4)


def one_of_them(roll: Die) -> Count | None:
    trial, kind = _trial((2, 3), roll)
    event = trial.count(kind) >= 2
    as_if = chance(event, given=trial[0].has(kind))
    shortcut = f"Taking the clue to be about the first {trial.pool.noun}"
    return Count(trial, event, trial.has(kind)).against(as_if, shortcut, lesson=4)


def _trial(sizes: Sequence[int], roll: Die) -> tuple[Trial, object]:
    """With a kind of thing to look for in it."""
    size, sides = one_of(sizes, roll), one_of((4, 6, 6, 6, 8, 10), roll)
    balls = {"red": one_of(range(2, 7), roll), "blue": one_of(range(3, 10), roll)}
    put_back = roll() < 0.3 or size >= sum(balls.values())
    kinds: Sequence[object] = one_of((RANKS, tuple(Suit), ("red", "black")), roll)
    trials: dict[tuple[Trial, object], float] = {
        (cards(size), one_of(kinds, roll)): 0.25,
        (dice(size, sides), one_of(range(1, sides + 1), roll)): 0.4,
        (bag(balls, size, put_back), one_of(list(balls), roll)): 0.28,
        (coins(size), one_of(("heads", "tails"), roll)): 0.07,  # They have the fewest questions.
    }
    return pick(trials, roll())


def _quantity(trial: Trial, kind: object, roll: Die) -> Quantity:
    quantities = [trial.count(kind)]
    if isinstance(trial.pool, Dice) and len(trial) == 2:  # A grid can show them.
        quantities += [trial.total(), trial.highest(), trial.lowest()]
    return one_of(quantities, roll)


def _comparison(values: Sequence[int], roll: Die) -> tuple[Relation, int]:
    """At either end of the values, "exactly" says it best."""
    relation, value = one_of(RELATIONS, roll), one_of(values, roll)
    if value in (values[0], values[-1]):
        return operator.eq, value
    return relation, value


def _event(trial: Trial, kind: object, roll: Die) -> Event:
    quantity = _quantity(trial, kind, roll)
    relation, value = _comparison(list(distribution(quantity)), roll)
    event: Event = relation(quantity, value)
    return event
