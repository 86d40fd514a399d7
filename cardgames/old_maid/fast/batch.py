"""Many games of Old Maid at once, between bots whose habits are known. `rules.py` defines the game.

A hand is a whole number with one bit for each kind of card. Cards that pair share a bit, so taking a card
and laying the pair that it makes is one exclusive or. An array has one column for each game.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cardgames.analysis.outcomes import Array, Outcomes
from cardgames.engine.bot import Bot
from cardgames.engine.cards import Card
from cardgames.engine.known_rules import KnownRules
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.bots import RandomDrawer, is_known
from cardgames.old_maid.fast.fans import fan_at_the_start, maid_chances
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaid, OldMaidState, OldMaidView

NOBODY = -1
MAIDS = 0b11  # The two lowest bits are kept for the maids.
KNOWS = KnownRules(
    "The fast simulation knows",
    OldMaid,
    ("maids", "color_pairs", "reverse", "ranks", "first", "tells", "draw_from"),
)


def play_batch(
    start: OldMaid | OldMaidState | OldMaidView, bots: Sequence[Bot], games: int, rng: np.random.Generator
) -> Outcomes | None:
    """The outcomes of so many games, or None for other rules or other bots."""
    game = start if isinstance(start, OldMaid) else start.game
    known = [bot for bot in bots if is_known(bot)]
    if not KNOWS.cover(game) or len(known) < len(bots):
        return None
    return play_out(start, known, games, rng) if games else {}


def play_out(
    start: OldMaid | OldMaidState | OldMaidView,
    bots: Sequence[RandomDrawer],
    games: int,
    rng: np.random.Generator,
) -> Outcomes:
    """Games from fresh deals, from a state, or each from its own guess at what lies behind a view."""
    if isinstance(start, OldMaid):
        tables = Tables(start, bots, *_deal(start, games, rng))
    else:
        tables = Tables(start.game, bots, *_copy(start, games, rng))
        tables.first_cards = _first_cards(start, bots, games, rng)
    for players_left in range(tables.game.players, 1, -1):
        tables.play_stage(players_left, rng)
    return tables.outcomes()


class Tables:
    def __init__(
        self, game: OldMaid, bots: Sequence[RandomDrawer], hands: Array, turn: Array, first_out: Array
    ) -> None:
        self.game, self.hands, self.turn, self.first_out = game, hands, turn, first_out
        self.maid_chances = maid_chances(game, bots)
        self.first_cards: Array | None = None  # what the first draw takes, if that is settled already
        self.start = {"start_hand": np.bitwise_count(hands).T, "start_maid": (hands & MAIDS != 0).T}
        self.giver = -1 if game.draw_from == "right" else 1  # how many turns after the drawer's
        # Draws of a maid, and all draws, at each stage of each game.
        self.by_players = np.zeros((2, game.players + 1, len(turn)), np.uint16)
        self.by_cards = np.zeros((2, len(game.deck) + 1, len(turn)), np.uint16)

    def play_stage(self, players_left: int, rng: np.random.Generator) -> None:
        """Play the games with that many players left, until somebody goes out or no pair is left to make."""
        holders = (self.hands != 0).sum(axis=0, dtype=np.uint8)
        games = np.flatnonzero((holders == players_left) & (_cards(self.hands) > self.game.maids))
        seats = _seats_in_turn(self.hands.take(games, axis=1), self.turn[games], players_left)
        hands, maid_draws, draws = self._draw_in_step(seats, games, rng)
        self.hands[seats, games] = hands
        self.by_players[:, players_left, games] = maid_draws, draws
        each = np.arange(len(games))
        drawer, giver = (seats[(draws - 1 + later) % players_left, each] for later in (0, self.giver))
        self.turn[games] = (drawer + 1) % self.game.players
        for seat in giver, drawer:  # When one draw empties both hands, the giver is out first.
            is_first = (self.first_out[games] == NOBODY) & (self.hands[seat, games] == 0)
            self.first_out[games[is_first]] = seat[is_first]

    def _draw_in_step(
        self, seats: Array, games: Array, rng: np.random.Generator
    ) -> tuple[Array, Array, Array]:
        """Seats come in the order of their turns, so the same row draws from the same row in every game."""
        hands = self.hands[seats, games]
        last_hands, playing = hands.copy(), np.arange(len(games))
        maid_draws, draws = np.zeros(len(games), np.uint16), np.full(len(games), MOVE_LIMIT)
        maids_by_cards, draws_by_cards = self.by_cards.reshape(2, -1)
        for step in range(MOVE_LIMIT):
            if not len(playing):
                break
            rows = step % len(hands), (step + self.giver) % len(hands)
            drawer, giver = (hands[row] for row in rows)
            cards_left = _cards(hands)
            card = self._card_from(giver, [seats[row] for row in rows], playing, rng)
            giver ^= card
            drawer ^= card
            cell, maid = cards_left * np.intp(len(self.turn)) + games, np.flatnonzero((card & MAIDS) != 0)
            np.add.at(draws_by_cards, cell, np.uint16(1))
            maids_by_cards[cell[maid]] += 1
            maid_draws[playing[maid]] += 1
            ends = (giver == 0) | (drawer == 0) | ((giver | drawer) <= MAIDS) & (len(hands) == 2)
            if ends.any():
                ended, others = np.flatnonzero(ends), np.flatnonzero(~ends)
                last_hands[:, playing[ended]], draws[playing[ended]] = hands[:, ended], step + 1
                hands, games, playing = hands.take(others, axis=1), games[others], playing[others]
        return last_hands, maid_draws, draws

    def _card_from(self, fans: Array, seats: list[Array], playing: Array, rng: np.random.Generator) -> Array:
        """Habits settle whether it is a maid. It is then any one of the maids, or any one of the rest."""
        if self.first_cards is not None:
            cards, self.first_cards = self.first_cards, None
            return cards
        if self.maid_chances is not None:
            drawer, giver = (row[playing] for row in seats)
            maids = fans & MAIDS
            chance = self.maid_chances[drawer, giver, np.bitwise_count(fans), np.bitwise_count(maids)]
            fans = np.where(rng.random(len(fans), np.float32) < chance, maids, fans ^ maids)
        return _any_card(fans, rng)

    def outcomes(self) -> Outcomes:
        holds_a_maid, draws = (self.hands != 0).T, self.by_players[1].sum(axis=0, dtype=np.int32)
        loses = holds_a_maid ^ self.game.reverse
        return {
            "finished": (_cards(self.hands) == self.game.maids) & (draws <= MOVE_LIMIT),
            "loses": loses,
            "wins": ~loses,
            **self.start,
            "first_out": (self.first_out == np.arange(self.game.players)[:, None]).T,
            "draws": draws,
            "maid_draw_rate": self.by_players.transpose(2, 0, 1),
            "maid_draw_rate_by_cards": self.by_cards.transpose(2, 0, 1),
        }


@cache
def _bits(game: OldMaid) -> dict[Card, int]:
    """The maids have the lowest bits. The cards of any other group share one."""
    maids = {maid: 1 << number for number, maid in enumerate(game.maid_cards)}
    groups = {card: 4 << number for number, group in enumerate(groups_of(game)) for card in group}
    return maids | {card: groups[card] for card in game.deck if card not in maids}


def _deal(game: OldMaid, games: int, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """The hands, the turn, and who is out first."""
    bits = np.array(list(_bits(game).values()), np.uint32)
    # Sorting by random rolls is the quickest shuffle. A roll's last five bits carry its card's bit number.
    rolls = rng.integers(2**32, size=(games, len(bits)), dtype=np.uint32)
    rolls <<= 5
    rolls |= np.bitwise_count(bits - 1)
    rolls.sort()
    deck = (rolls.astype(np.uint8) & 0b11111).T.copy()
    cards = np.left_shift(1, deck, dtype=np.min_scalar_type(bits.max()))
    hands = np.array([np.bitwise_xor.reduce(cards[seat :: game.players]) for seat in range(game.players)])
    first_out = np.full(games, NOBODY)
    for seat in reversed(range(game.players)):
        first_out[hands[seat] == 0] = seat
    return hands, np.full(games, game.first), first_out


def _copy(
    start: OldMaidState | OldMaidView, games: int, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    bits = _bits(start.game)
    if isinstance(start, OldMaidView):
        hands = beliefs(start).sample_bits(bits, games, rng)
    else:
        one_game = [[sum(bits[card] for card in hand)] for hand in start.hands]
        hands = np.array(one_game, np.uint32).repeat(games, axis=1)
    first_out = start.out[0] if start.out else NOBODY
    return hands, np.full(games, start.turn or 0), np.full(games, first_out)


def _first_cards(
    start: OldMaidState | OldMaidView, bots: Sequence[RandomDrawer], games: int, rng: np.random.Generator
) -> Array | None:
    """What the first draw takes, if its fan is in a known order and the drawer has a favorite place."""
    if start.turn is None or not (fan := fan_at_the_start(start, bots)):
        return None
    picks = bots[start.turn].picks(len(fan))
    if len(set(picks)) == 1:
        return None
    cards = np.array([_bits(start.game)[card] for card in fan], np.uint32)
    return rng.choice(cards, games, p=picks)


def _cards(hands: Array) -> Array:
    cards: Array = np.bitwise_count(hands).sum(axis=0, dtype=np.uint8)
    return cards


def _seats_in_turn(hands: Array, turn: Array, players_left: int) -> Array:
    """The seats that hold cards, clockwise from the one whose turn it is."""
    players = len(hands)
    holders = (1 << np.arange(players)) @ (hands != 0)
    seats: Array = _rings(players)[:players_left].take(holders * players + turn, axis=1)
    return seats


@cache
def _rings(players: int) -> Array:
    """For each set of seats that hold cards and each turn: those seats in turn, and then the others."""
    rings = [
        sorted(range(players), key=lambda seat: (not holders >> seat & 1, (seat - turn) % players))
        for holders in range(2**players)
        for turn in range(players)
    ]
    return np.array(rings).T.copy()


def _any_card(fans: Array, rng: np.random.Generator) -> Array:
    """One card of each fan, at random: drop so many of its lowest bits, and take the next."""
    place = (rng.random(len(fans), np.float32) * np.bitwise_count(fans)).astype(np.uint8)
    for dropped in range(place.max()):
        fans = fans & (fans - (place > dropped))
    return fans & -fans
