"""Thousands of small questions, each also answered by going through every outcome."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations, product
from random import Random

import pytest

from cardgames import Card, Rank, Suit
from cardgames.ask import bag, cards, chance, coins, dice, distribution
from tests.ask.pencil import follow

SIGNS = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)
DECK = [Card(rank + suit) for rank in "A2345" for suit in "CDHS"]


def value(thing):
    return int(thing.rank) if isinstance(thing, Card) else thing


PLAINLY = {
    "total": lambda things: sum(map(value, things)),
    "highest": lambda things: max(map(value, things)),
    "lowest": lambda things: min(map(value, things)),
    "most_alike": lambda things: max(Counter(map(value, things)).values()),
    "different": lambda things: len(set(map(value, things))),
    "pairs": lambda things: sum(many // 2 for many in Counter(map(value, things)).values()),
}


def is_of(kind, thing):
    if isinstance(kind, Rank | Suit):
        return kind is thing.rank or kind is thing.suit
    return thing in kind.split() if isinstance(thing, Card) else thing == kind


class Inventor:
    """Each of its methods gives something twice: in ask's terms, and as a plain function of an outcome."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        draws, replace = random.choice([1, 2, 2, 3, 3, 4]), random.random() < 0.4
        match random.choice(["cards", "cards", "dice", "coins", "bag", "numbers"]):
            case "cards":
                things = random.sample(DECK, random.randint(draws, [20, 15, 8, 6][draws - 1]))
                if random.random() < 0.3:
                    things = [card for card in DECK if card.rank <= 4 and card.suit.red][
                        : [8, 8, 8, 6][draws - 1]
                    ]
                self.kinds = [Rank.TWO, Rank.ACE, Suit.HEARTS, Suit.CLUBS, things[0], " ".join(things[:3])]
                self.trial = cards(draws, deck=things, replace=replace)
            case "dice":
                self.kinds = things = list(range(1, random.randint(2, 6) + 1))
                self.trial, replace = dice(draws, sides=len(things)), True
            case "coins":
                self.kinds = things = ["heads", "tails"]
                draws = random.randint(1, 7)
                self.trial, replace = coins(draws), True
            case sort:
                self.kinds = ["red", "blue", "green"] if sort == "bag" else [-2, 0, Fraction(3, 2)]
                contents = dict(zip(self.kinds, (2, 2, random.randint(0, 2)), strict=True))
                things = list(Counter(contents).elements())
                self.trial = bag(contents, draws, replace=replace)
        self.has_numbers = not isinstance(value(things[0]), str)
        self.outcomes = list(product(things, repeat=draws) if replace else permutations(things, draws))

    def part(self):
        size = len(self.trial)
        start = self.random.randrange(size)
        stop = self.random.randint(start + 1, size)
        return self.random.choice(
            [slice(None)] * 4 + [slice(start, stop), slice(start, start + 1), slice(None, None, -2)]
        )

    def quantity(self):
        part, kind = self.part(), self.random.choice(self.kinds)
        names = ["count"] * 8 + ["measure", *list(PLAINLY)[0 if self.has_numbers else 3 :]]
        match name := self.random.choice(names):
            case "count":
                return self.trial[part].count(kind), lambda outcome: sum(
                    is_of(kind, one) for one in outcome[part]
                )
            case "measure":
                return self.trial[part].measure(rises), lambda outcome: rises(outcome[part])
        return getattr(self.trial[part], name)(), lambda outcome: PLAINLY[name](outcome[part])

    def comparison(self):
        (left, plain_left), (right, plain_right) = self.quantity(), self.quantity()
        sign, luck = self.random.choice(SIGNS), self.random.random()
        limit = plain_left(self.random.choice(self.outcomes))
        if luck < 0.8:
            return sign(left, limit), lambda outcome: sign(plain_left(outcome), limit)
        if luck < 0.9:
            return sign(left, right), lambda outcome: sign(plain_left(outcome), plain_right(outcome))
        return sign(abs(left - 2 * right), 1), lambda outcome: sign(
            abs(plain_left(outcome) - 2 * plain_right(outcome)), 1
        )

    def step_by_step(self):
        kinds = [self.random.choice(self.kinds) for _ in range(len(self.trial))]
        event = self.trial[0].has(kinds[0])
        for place, kind in enumerate(kinds[1:], 1):
            event &= self.trial[place].has(kind)
        return event, lambda outcome: all(map(is_of, kinds, outcome))

    def event(self):
        luck = self.random.random()
        if luck < 0.6:
            return self.comparison()
        if luck < 0.66:
            return self.step_by_step()
        (first, plain_first), (second, plain_second) = self.event(), self.comparison()
        if luck < 0.75:
            return ~first, lambda outcome: not plain_first(outcome)
        join = self.random.choice([operator.and_, operator.or_])
        return join(first, second), lambda outcome: join(plain_first(outcome), plain_second(outcome))

    def condition(self):
        """With the outcomes that it leaves."""
        if self.random.random() < 0.6:
            return None, self.outcomes
        given, holds = self.comparison()
        return given, list(filter(holds, self.outcomes))


def rises(things):
    return sum(str(first) < str(second) for first, second in pairwise(things))


@pytest.mark.parametrize("batch", range(4))
def test_a_chance_and_its_working_agree_with_listing(batch):
    methods = set()
    for seed in range(batch, 4000, 4):
        inventor = Inventor(seed)
        (event, holds), (given, left) = inventor.event(), inventor.condition()
        if not left:
            with pytest.raises(ValueError, match="cannot happen"):
                chance(event, given)
            continue
        answer = chance(event, given)
        assert answer == Fraction(sum(map(holds, left)), len(left)), (seed, answer.working)
        assert answer.working.answer == answer, (seed, answer.working)
        follow(answer.working)
        methods.add(answer.working.method)
    assert len(methods) == 8


def test_a_distribution_and_its_mean_agree_with_listing():
    for seed in range(1000):
        inventor = Inventor(seed)
        (quantity, plainly), (given, left) = inventor.quantity(), inventor.condition()
        if left:
            found, times = distribution(quantity, given), Counter(map(plainly, left))
            assert found == {one: Fraction(many, len(left)) for one, many in times.items()}, seed
            assert found.mean == Fraction(sum(map(plainly, left)), len(left)), seed
            assert list(found) == sorted(found)
