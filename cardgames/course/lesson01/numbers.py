"""What lesson 1's text files need from the engine, and the answers to its coding tasks."""

from collections import Counter
from collections.abc import Iterable, Sequence

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson01.pictures import GAME
from cardgames.engine.cards import Hand, Rank, Suit, read_cards
from cardgames.engine.chance import die, shuffled
from cardgames.engine.words import listing

GAMES = 50_000


def hand_with(laid: int, left: int, seed: int) -> Hand:
    """It has three of a kind, lays so many pairs, and has so many cards left."""
    three_of_a_kind, pairs, lone_cards = ["DCS"], ["HS"] * (laid - 1), ["C"] * (left - 1)
    groups = zip(_mixed_ranks(seed), three_of_a_kind + pairs + lone_cards, strict=False)
    hand = read_cards(f"{rank}{suit}" for rank, suits in groups for suit in suits)
    return shuffled(hand, die(seed, "hand"))


def hand_and_fan(matches: int, misses: int, seed: int) -> tuple[Hand, Hand]:
    """So many cards of the fan make a pair with the hand, and so many do not."""
    ranks = _mixed_ranks(seed)
    held = ranks[: matches + 1]
    hand = read_cards(f"{rank}H" for rank in held)
    fan = read_cards(f"{rank}S" for rank in held[1:] + ranks[-misses:])
    return hand, shuffled(fan, die(seed, "fan"))


def _mixed_ranks(seed: int) -> list[Rank]:
    """Every rank but the queen."""
    hearts = (card for card in GAME.deck if card.suit is Suit.HEARTS)
    return [card.rank for card in shuffled(hearts, die(seed, "exercise"))]


def named(cards: Hand) -> str:
    return listing(card.label for card in cards)


def commonest_rank(cards: Hand) -> Rank:
    return Counter(card.rank for card in cards).most_common()[0][0]


def pairing(hand: Hand, fan: Hand) -> Hand:
    """The cards of the fan that would make a pair."""
    return tuple(card for card in fan if any(GAME.is_pair(card, own) for own in hand))


def share_lasting(shortest: int, longest: int) -> Estimate:
    lengths = cg.simulate(GAME, GAMES, seed=1, progress=False).lengths
    return Estimate.share(sum(lengths.get(draws, 0) for draws in range(shortest, longest + 1)), GAMES)


def rolls(sides: int, total: int) -> list[tuple[int, int]]:
    faces = range(1, sides + 1)
    return [(red, blue) for red in faces for blue in faces if red + blue == total]


def in_both(hand: Iterable[int], fan: Iterable[int]) -> int:
    return len({*hand} & {*fan})


def chance_of_pair(hand: Sequence[int], fan: Sequence[int]) -> float:
    return in_both(hand, fan) / len(fan)


def share_at_least(lowest: int, rolls: int) -> float:
    return (7 - lowest) / 6
