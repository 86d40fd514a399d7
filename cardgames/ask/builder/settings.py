"""How a sentence opens: its trial, and all that can then be asked of it.

The ranges keep every count short, so that the browser's Python answers within a second.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardgames.analysis.questions import Columns
from cardgames.ask.builder.code import Code, called
from cardgames.ask.builder.slots import Chooser, Piece, Slot
from cardgames.ask.events import Event
from cardgames.ask.pools import Kind, Pool
from cardgames.ask.trials import bag, cards, coins, dice
from cardgames.ask.whole_games import games
from cardgames.engine.cards import DECK, RANKS, Suit
from cardgames.engine.game import GAMES
from cardgames.engine.words import LETTERS

DECKS = {  # with the cards that each lacks
    "full": ("a full deck", ""),
    "51": ("a deck without the 7♥", "7H"),
    "49": ("a deck with one queen", "QD QH QS"),
}
DEALS = {  # with the numbers of cards
    "me": ("to me", [*range(1, 14), 24]),
    "both": ("to each of us", range(1, 11)),
    "back": ("and put each back", range(2, 8)),
}
MOST_DICE = {4: 10, 6: 10, 8: 5, 10: 5, 12: 4, 20: 3}  # by their sides
MOST_COINS, MOST_BALLS, MOST_OF_A_COLOR, MOST_CARDS_TO_ADD = 20, 8, 10, 4


class Measure(NamedTuple):
    """A number to read off, such as the jacks in a hand. Or a fact, which is an event already."""

    code: Code
    many: str
    one: str = ""  # if it differs
    verb: str = ""  # before the number
    denied: str = ""  # of a fact that does not hold

    @property
    def is_fact(self) -> bool:
        return isinstance(self.code.value, Event)

    def after(self, number: int | None) -> str:
        return (number == 1 and self.one) or self.many


class Subject(NamedTuple):
    words: str
    measures: Mapping[str, Measure]


class Setting(NamedTuple):
    pieces: Sequence[Piece]  # after the verb
    name: str  # of the trial, in Python
    trial: Code
    subjects: Mapping[str, Subject]
    hands: Mapping[str, Code] = {}  # if it is shared out, by their names in Python


Kinds = Mapping[str, tuple[object, Kind]]  # from a name in a link, to what Python looks for


def dealing(choose: Chooser) -> Setting:
    deck = choose.slot("deck", "Which deck", {key: one[0] for key, one in DECKS.items()}, "full")
    deal = choose.slot("deal", "How to deal", {key: one[0] for key, one in DEALS.items()}, "me")
    many = _how_many(choose, DEALS[deal.value][1], 7, "card", "cards")
    size, is_shared = many.value, deal.value == "both"
    put_back = deal.value == "back" or None
    trial = called(cards, size * (1 + is_shared), deck=_deck(DECKS[deck.value][1]), replace=put_back)
    pieces: list[Piece] = [many, " from ", deck, " ", deal]
    hand, kinds = Code(trial.value, "deal"), _card_kinds(trial.value.pool)
    if is_shared:
        hands = {
            "mine": hand.between(0, size).call("called", "my hand"),
            "yours": hand.between(size, 2 * size).call("called", "your hand"),
        }
        mine, yours = (Code(one.value, name) for name, one in hands.items())
        subjects = {"me": _counting("I get", mine, kinds), "you": _counting("you get", yours, kinds)}
        return Setting(pieces, hand.text, trial, subjects, hands)
    more = {
        "pairs": Measure(hand.call("pairs"), "pairs", "pair"),
        "alike": _alike(hand, "of a kind"),
        "different": Measure(hand.call("different"), "different ranks", "rank"),
    }
    if size <= MOST_CARDS_TO_ADD:
        more["total"] = Measure(hand.call("total"), "in total (ace 1, king 13)")
    return Setting(pieces, hand.text, trial, _subjects(hand, kinds, more))


def rolling(choose: Chooser) -> Setting:
    sides = choose.number("sides", "How many sides", MOST_DICE, 6, "sides")
    many = _how_many(choose, range(1, MOST_DICE[sides.value] + 1), 2, "die", "dice")
    trial = called(dice, many.value, sides=None if sides.value == 6 else sides.value)
    roll, pool = Code(trial.value, "roll"), trial.value.pool
    kinds = _kinds(pool, [*reversed(list(pool.stock)), "even", "odd"])
    more = {
        "total": Measure(roll.call("total"), "in total"),
        "highest": Measure(roll.call("highest"), "as the highest"),
        "lowest": Measure(roll.call("lowest"), "as the lowest"),
        "alike": _alike(roll, "of a kind"),
        "different": Measure(roll.call("different"), "different numbers", "number"),
    }
    subjects = _subjects(roll, kinds, more, has_value=True)
    return Setting([many, " with ", sides], roll.text, trial, subjects)


def tossing(choose: Chooser) -> Setting:
    many = _how_many(choose, range(1, MOST_COINS + 1), 3, "coin", "coins")
    trial = called(coins, many.value)
    toss, pool = Code(trial.value, "toss"), trial.value.pool
    return Setting([many], toss.text, trial, _subjects(toss, _kinds(pool, pool.stock), {}))


def drawing(choose: Chooser) -> Setting:
    red, blue, green = (
        choose.number(color, f"How many {color} balls", range(fewest, MOST_OF_A_COLOR + 1), usual, color)
        for color, fewest, usual in [("red", 1, 3), ("blue", 1, 2), ("green", 0, 0)]
    )
    stock = {color.name: color.value for color in (red, blue, green) if color.value}
    back = choose.slot("back", "Putting back", {"no": "put none back", "yes": "put each back"}, "no")
    put_back = back.value == "yes" or None
    most = MOST_BALLS if put_back else min(MOST_BALLS, sum(stock.values()) - 1)
    many = _how_many(choose, range(1, most + 1), 2, "ball", "balls")
    trial = called(bag, stock, many.value, replace=put_back)
    draw, more = Code(trial.value, "draw"), {}
    if put_back or max(stock.values()) >= many.value:  # Else these may be left to no chance.
        more["alike"] = _alike(draw, "of one color")
        more["different"] = Measure(draw.call("different"), "different colors", "color")
    pieces: list[Piece] = [many, " from a bag of ", red, ", ", blue, " and ", green, ", and ", back]
    return Setting(pieces, draw.text, trial, _subjects(draw, _kinds(trial.value.pool, stock), more))


def playing(choose: Chooser) -> Setting:
    """Only the built-in games: a game of one's own may take minutes to play so often."""
    built_in = {name: kind for name, kind in GAMES.items() if kind.__module__.startswith("cardgames.")}
    titles = {name: kind.title for name, kind in built_in.items()}
    which = choose.slot("game", "Which game", titles, "")
    kind = built_in[which.value]
    sizes = kind.declared()["players"].values or [kind.players]
    players = choose.number("players", "How many players", sizes, 4, "random bots")
    trial = called(games, called(kind, players.value, name=f"cg.{kind.__name__}"))
    night, columns = Code(trial.value, "night"), trial.value.game.part("columns")
    lengths = {name: Measure(night.at(name), words) for name, words in columns.of_the_game.items()}
    subjects = {"game": Subject("the game has", lengths)}
    subjects |= {seat: _seat(night, columns, seat) for seat in LETTERS[: players.value]}
    return Setting([which, " with ", players], night.text, trial, subjects)


class Opening(NamedTuple):
    verb: str
    noun: str
    setting: Callable[[Chooser], Setting]


OPENINGS = {
    "cards": Opening("Deal", "cards", dealing),
    "dice": Opening("Roll", "dice", rolling),
    "coins": Opening("Toss", "coins", tossing),
    "bag": Opening("Draw", "from a bag", drawing),
    "games": Opening("Play", "a whole game", playing),
}


def _how_many(choose: Chooser, numbers: Iterable[int], usual: int, one: str, many: str) -> Slot:
    choices = {number: f"{number} {one if number == 1 else many}" for number in numbers}
    return choose.slot("n", f"How many {many}", choices, usual)


def _deck(lacking: str) -> Code | None:
    if not lacking:
        return None
    deck = [card for card in DECK if card not in lacking.split()]
    return Code(deck, f'[card for card in DECK if card not in "{lacking}".split()]')


def _kinds(pool: Pool, wanted: Iterable[Any]) -> Kinds:
    return {str(one): (one, pool.kind(one)) for one in wanted}


def _card_kinds(pool: Pool) -> Kinds:
    fitting = ["heart", "seven", "jack"]
    return {
        **_kinds(pool, (rank.word for rank in RANKS)),
        **_kinds(pool, (suit.word for suit in Suit)),
        **_kinds(pool, ["red", "black", "face"]),
        "fit": (fitting, pool.kind(fitting)),
    }


def _alike(part: Code, words: str) -> Measure:
    return Measure(part.call("most_alike"), words, f"{words} (no two alike)")


def _counting(words: str, part: Code, kinds: Kinds) -> Subject:
    counts = {
        name: Measure(part.call("count", wanted), kind.many, kind.one)
        for name, (wanted, kind) in kinds.items()
    }
    return Subject(words, counts)


def _subjects(
    whole: Code, kinds: Kinds, more: Mapping[str, Measure], has_value: bool = False
) -> dict[str, Subject]:
    """All the things together, and the first two by themselves."""

    def alone(words: str, thing: Code) -> Subject:
        measures = {}
        for name, (wanted, kind) in kinds.items():
            it = kind.article + kind.one
            measures[name] = Measure(thing.call("has", wanted), it, denied=f"not {it}")
        if has_value:
            measures["total"] = Measure(thing.call("total"), "in value")
        return Subject(words, measures)

    if len(whole.value) == 1:
        return {"me": alone("it is", whole)}
    counted, noun = _counting("I get", whole, kinds), whole.value.pool.noun
    return {
        "me": counted._replace(measures={**counted.measures, **more}),
        "first": alone(f"the first {noun} is", whole.at(0)),
        "second": alone(f"the second {noun} is", whole.at(1)),
    }


def _seat(night: Code, columns: Columns, seat: str) -> Subject:
    measures = {}
    for name, (does, does_not) in columns.of_seats.items():
        measures[name] = Measure(night.at(name).call("has", seat), does, denied=does_not)
    for name, (many, one) in columns.of_each_seat.items():
        measures[name] = Measure(night.at(f"{name}_{seat}"), many, one, verb="has ")
    return Subject(seat, measures)
