"""Where chance comes from: things to draw at random, and the kinds that can be looked for among them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import perm
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgames.engine.cards import DECK, JOKER, Card, Rank, Suit, plain, read_cards
from cardgames.engine.words import listing, quoted

if TYPE_CHECKING:
    from cardgames.ask.readings import Reading

Thing = Any  # a card, a face or a color
Values = tuple[Any, ...]  # one for each reading

USUAL_TRIES, USUAL_DRAWS, MOST_DRAWS = 20_000, 1_000_000, 20_000_000
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
MOST_NAMED = 12  # things, in one sentence


def without_numpy(value: Any) -> Any:
    """NumPy's whole numbers overflow when they meet the ways to a result, so take Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


class Source:
    """One run of chance. Two sources are independent."""

    unit = "tries"

    @property
    @abstractmethod
    def family(self) -> Hashable:
        """Two sources of one family are easily taken for one."""

    @abstractmethod
    def tries_for(self, readings: Sequence["Reading"]) -> tuple[int, int]:
        """The usual number of tries, and the most."""

    @abstractmethod
    def sample(self, readings: Sequence["Reading"], tries: int, seed: int) -> list[Values]:
        """What the readings are at each try."""


class Kind(NamedTuple):
    things: frozenset[Thing]
    one: str  # "jack"
    many: str  # "jacks"
    article: str = "a "

    def counted(self, number: int) -> str:
        if self.article == "the " and number < 2:
            return f"{'the' if number else 'no'} {self.one}"
        return f"{number:,} {self.one if number == 1 else self.many}"


@dataclass(frozen=True, eq=False)
class Pool(Source):
    """So many draws from a stock. Rolling a die is drawing one of its faces, and putting it back."""

    stock: Mapping[Thing, int]
    draws: int
    replace: bool

    noun, nouns = "ball", "balls"
    member, members = noun, nouns  # of the stock

    @property
    def family(self) -> Hashable:
        return frozenset(self.stock.items())

    @cached_property
    def things(self) -> tuple[Thing, ...]:
        return tuple(Counter(self.stock).elements())

    def value(self, thing: Thing) -> Any:
        """Things of one value are alike."""
        return thing

    def label(self, thing: Thing) -> str:
        return str(thing)

    def ways(self, among: int, draws: int) -> int:
        """The orders in which so many draws can come from so many things."""
        return int(among**draws) if self.replace else perm(among, draws)

    def deal(self, random: Random) -> tuple[Thing, ...]:
        draw = random.choices if self.replace else random.sample
        return tuple(draw(self.things, k=self.draws))

    def tries_for(self, readings: Sequence["Reading"]) -> tuple[int, int]:
        return min(USUAL_TRIES, USUAL_DRAWS // self.draws), MOST_DRAWS // max(self.draws, 20)

    def sample(self, readings: Sequence["Reading"], tries: int, seed: int) -> list[Values]:
        random = Random(seed)
        outcomes = (self.deal(random) for _ in range(tries))
        return [tuple([one.read(outcome) for one in readings]) for outcome in outcomes]

    def kind(self, wanted: object) -> Kind:
        """One kind, or any of several."""
        wanted = without_numpy(wanted)
        if not isinstance(wanted, list | set | frozenset | range | tuple) or self._holds(wanted):
            return self._one_kind(wanted)
        kinds = [self._one_kind(without_numpy(one)) for one in wanted]
        if not kinds:
            raise ValueError("Name at least one thing to look for.")
        things = frozenset[Thing]().union(*(kind.things for kind in kinds))
        is_awkward = len(kinds) > 3 or kinds[0].article == "the "  # to join with "or"
        if is_awkward and 1 < len(kinds) == len(things):
            return self._any_of([thing for kind in kinds for thing in kind.things])
        one = listing((kind.one for kind in kinds), "or")
        many = listing((kind.many for kind in kinds), "or")
        return Kind(things, one, many, kinds[0].article)

    def _any_of(self, things: Sequence[Thing]) -> Kind:
        labels = list(map(self.label, things))
        if len(labels) > MOST_NAMED:
            labels[3:-1] = ["…"]
        among = " from {" + ", ".join(labels) + "}"
        return Kind(frozenset(things), self.member + among, self.members + among)

    def _holds(self, wanted: object) -> bool:
        return isinstance(wanted, Hashable) and wanted in self.stock

    def _one_kind(self, wanted: object) -> Kind:
        if not self._holds(wanted):
            raise ValueError(f"{self._choices()}, so there is no {quoted(wanted)}.")
        return Kind(frozenset([wanted]), *self._names(wanted))

    def _choices(self) -> str:
        return f"The bag has {listing(map(quoted, list(self.stock)[:20]))}"

    def _names(self, thing: Thing) -> tuple[str, str, str]:
        if isinstance(thing, str):
            return thing, thing, ""
        return f"marked {thing}", f"marked {thing}", ""

    def counted(self, number: int) -> str:
        return f"{number:,} {self.noun if number == 1 else self.nouns}"

    @property
    def the_only_one(self) -> str:
        return f"the {self.noun}"

    def _putting_back(self) -> str:
        if self.draws == 1:
            return ""
        return ", and put each back" if self.replace else ", and put none back"

    def __str__(self) -> str:
        held = listing(self._one_kind(thing).counted(many) for thing, many in self.stock.items())
        if len(self.stock) > MOST_NAMED:
            held = f"{len(self.things):,}"
        return f"Draw {self.counted(self.draws)} from a bag of {held}{self._putting_back()}."


class Dice(Pool):
    noun, nouns = "die", "dice"
    member, members = "number", "numbers"

    @property
    def the_only_one(self) -> str:
        """It may be rolled beside another."""
        return "the die" if len(self.stock) == 6 else f"the {len(self.stock):,}-sided die"

    def _one_kind(self, wanted: object) -> Kind:
        if wanted not in ("even", "odd"):
            return super()._one_kind(wanted)
        faces = frozenset(face for face in self.stock if face % 2 == (wanted == "odd"))
        return Kind(faces, f"{wanted} number", f"{wanted} numbers", "an ")

    def _choices(self) -> str:
        return f"These dice show 1 to {len(self.stock):,}"

    def _names(self, thing: Thing) -> tuple[str, str, str]:
        if thing > len(NUMBERS):
            return f"roll of {thing}", f"rolls of {thing}", "a "
        word = NUMBERS[int(thing) - 1]
        return word, "sixes" if thing == 6 else f"{word}s", "an " if thing == 8 else "a "

    def __str__(self) -> str:
        sides = "" if len(self.stock) == 6 else f" with {len(self.stock):,} sides"
        return f"Roll {self.counted(self.draws)}{sides}."


class Coins(Pool):
    noun, nouns = "coin", "coins"
    member, members = "side", "sides"

    def label(self, thing: Thing) -> str:
        return str(thing)[0].upper()

    def _choices(self) -> str:
        return "A coin shows 'heads' or 'tails'"

    def _names(self, thing: Thing) -> tuple[str, str, str]:
        return thing.removesuffix("s"), thing, "a "

    def __str__(self) -> str:
        return f"Toss {self.counted(self.draws)}."


class Deck(Pool):
    noun, nouns = "card", "cards"
    member, members = noun, nouns

    def value(self, thing: Thing) -> int:
        return int(thing.rank)

    def label(self, thing: Thing) -> str:
        return Card(thing).label

    def _one_kind(self, wanted: object) -> Kind:
        if isinstance(wanted, int | str) and (known := CARD_KINDS.get(plain(str(wanted)).strip())):
            return known
        try:
            card, *others = dict.fromkeys(read_cards(str(wanted)))
        except ValueError:
            raise ValueError(
                f"{quoted(wanted)} is not a card or a kind of card. "
                "Write 'jack', 'hearts', 'red', 'face', '2H 2S', or a list such as ['ace', 'king']."
            ) from None
        if others:
            return self._any_of([card, *others])
        return Kind(frozenset([card]), card.label, card.label, "the " * (card is not JOKER))

    def __str__(self) -> str:
        deck = "" if self.things == DECK else f" from a deck of {len(self.things):,}"
        return f"Deal {self.counted(self.draws)}{deck}{self._putting_back() if self.replace else ''}."


def _card_kinds() -> Iterable[tuple[Iterable[object], Kind]]:
    """Each rank, suit and color, and the face cards, after the names that it goes by."""
    for rank in Rank:
        cards = frozenset(card for card in (*DECK, JOKER) if card.rank is rank)
        article = rank.with_article.removesuffix(rank.word)
        number = () if rank is Rank.JOKER else (int(rank),)
        yield (rank, *number, rank.word, rank.plural), Kind(cards, rank.word, rank.plural, article)
    for suit in Suit:
        cards = frozenset(card for card in DECK if card.suit is suit)
        yield (suit, suit.word, suit.name), Kind(cards, suit.word, f"{suit.word}s")
    for color in ("red", "black"):
        cards = frozenset(card for card in DECK if card.suit.red == (color == "red"))
        yield (color,), Kind(cards, f"{color} card", f"{color} cards")
    cards = frozenset(card for card in DECK if card.rank >= Rank.JACK)
    yield ("face",), Kind(cards, "face card", "face cards")


CARD_KINDS = {str(name).upper(): kind for names, kind in _card_kinds() for name in names}
