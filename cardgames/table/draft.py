"""A position while it is being set up. It may be impossible, so it is no state yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from cardgames.display.links import write_game
from cardgames.engine.cards import Card, Hand, read_cards, unnamed, without
from cardgames.engine.game import Game, State
from cardgames.engine.options import GameOption
from cardgames.engine.words import LETTERS
from cardgames.table import links
from cardgames.table.customs import Layout, customs_of


@dataclass(frozen=True)
class Draft:
    game: Game
    places: Mapping[str, Hand] = field(default_factory=dict)  # by a seat's letter or a spot's name
    chosen: Mapping[str, str] = field(default_factory=dict)  # "turn" and the menus, as a link has them

    @classmethod
    def read(cls, given: dict[str, str]) -> Self:
        """From the parts of a link, which mean what they do at the table."""
        empty = cls(links.read_game(given))
        hands = given["hands"].split("/") if "hands" in given else []
        if len(hands) > len(empty.seats):
            raise ValueError(f"It has {len(hands)} hands for {len(empty.seats)} players.")
        spots = {spot: (Card(given[spot]),) for spot in empty.layout.spots if given.get(spot)}
        places = dict(zip(empty.seats, map(read_cards, hands), strict=False)) | spots
        unnamed(empty.game.deck, (card for cards in places.values() for card in cards))  # It checks them.
        return replace(empty, places=places).choosing(given)

    @classmethod
    def dealt(cls, game: Game) -> Self:
        position = game.deal().position()
        spots = {spot: position[spot] for spot in cls(game).layout.spots}
        return cls.read(write_game(game) | spots | {"hands": "/".join(position["hands"])})

    @property
    def address(self) -> dict[str, str]:
        hands = "/".join(" ".join(self.cards_in(seat)) for seat in self.seats)
        spots = {spot: card for spot in self.layout.spots for card in self.cards_in(spot)}
        return {**write_game(self.game), "hands": hands, **spots, **self.chosen}

    @property
    def layout(self) -> Layout:
        if not (layout := customs_of(self.game).layout):
            raise ValueError(f"{self.game.title} has no positions to set up.")
        return layout

    @property
    def seats(self) -> Sequence[str]:
        return LETTERS[: self.game.players]

    @property
    def menus(self) -> list[GameOption]:
        turn = GameOption(
            self.game.options.get("first", 0), "Whose turn", "", dict(enumerate(self.seats)), "turn"
        )
        return [turn, *self.layout.menus]

    def cards_in(self, place: str) -> Hand:
        return self.places.get(place, ())

    def place_of(self, card: Card) -> str:
        return next((place for place, cards in self.places.items() if card in cards), "")

    def tapped(self, card: Card, place: str) -> Self:
        """The card goes to that place. If it is there already, it goes back to the deck."""
        places = {name: without(cards, [card]) for name, cards in self.places.items()}
        if self.place_of(card) != place:
            unnamed(self.game.deck, [card])
            places[place] = (card,) if place in self.layout.spots else (*self.cards_in(place), card)
        return replace(self, places=places)

    def choosing(self, given: Mapping[str, str]) -> Self:
        """Only what a menu offers, and what differs from its default, is kept."""
        chosen = {
            menu.name: str(value)
            for menu in self.menus
            for value in menu.choices(self.game.players)
            if str(value) == given.get(menu.name) and value != menu.default
        }
        return replace(self, chosen=chosen)

    def under(self, game: Game) -> Self:
        """The cards stay, as far as the other game has them and their places."""
        empty = type(self)(game)
        places = {
            place: tuple(card for card in self.cards_in(place) if card in game.deck)
            for place in [*empty.seats, *empty.layout.spots]
        }
        return replace(empty, places=places).choosing(self.chosen)

    def state(self) -> State:
        """An impossible position is a ValueError that says why."""
        if not any(map(self.cards_in, self.seats)):
            raise ValueError("Nobody holds a card yet.")
        for spot, label in self.layout.spots.items():
            if not self.cards_in(spot):
                raise ValueError(f"“{label}” needs a card.")
        state = links.read({key: [value] for key, value in self.address.items()}, stepping=True).state
        if state.over:
            raise ValueError("With these cards the game is over already, so there is no move to make.")
        return state
