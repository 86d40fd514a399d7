"""The Set up page: tap cards into hands, then play it, step through it or ask the class about it."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from cardgames.display import forms
from cardgames.display.cards import spoken, stylesheet, tile, with_art
from cardgames.display.forms import bare_button, box, button, link_button, menu, pick_one, row
from cardgames.display.html import Html, joined, tag
from cardgames.display.links import link
from cardgames.display.package_files import css_of
from cardgames.display.screen import Drawing, Message, Query, Screen, parts_of
from cardgames.engine import checks
from cardgames.engine.cards import Card, Suit
from cardgames.engine.game import Game, State
from cardgames.screens import options
from cardgames.screens.offers import games_on_offer, table_sizes
from cardgames.table import links
from cardgames.table.customs import customs_of
from cardgames.table.draft import Draft

STYLES = stylesheet("cards") + forms.CSS + css_of("screens/assets/set_up.css")
FACE_UP = "all"


def games_to_set_up() -> dict[str, type[Game]]:
    return {name: kind for name, kind in games_on_offer().items() if customs_of(kind()).layout}


@dataclass(kw_only=True)
class SetUp(Screen):
    scripts = ("screens/assets/set_up.js",)

    draft: Draft = field(default_factory=lambda: Draft(next(iter(games_to_set_up().values()))()))
    earlier: list[Draft] = field(default_factory=list)  # for Undo
    place: str = "A"  # where a tapped card goes
    eyes: str = "A"  # a seat's letter, or FACE_UP

    def follow(self, link: Query) -> None:
        given = {"game": self.draft.game.name} | parts_of(link)
        self._show(Draft.read(given), given.get("seat", ""))

    def address(self) -> Query:
        return {key: [value] for key, value in (self.draft.address | {"seat": self.eyes}).items()}

    def act(self, message: Message) -> None:
        before = self.draft
        match message.action:
            case "place":
                self.place = checks.one_of("place", message.detail, self._places())
            case "card":
                self._show(before.tapped(Card(message.detail), self.place))
            case "game":
                self._show(before.under(options.chosen_game(before.game, message.fields)))
            case "choose":
                self._show(before.choosing(message.fields), message.fields.get("seat", ""))
            case "deal":
                self._show(Draft.dealt(before.game))
            case "clear":
                self._show(Draft(before.game))
            case "undo" if self.earlier:
                self._show(self.earlier.pop())
        if message.action != "undo" and self.draft.address != before.address:
            self.earlier.append(before)

    def draw(self) -> Drawing:
        top = [tag("h1", "Set up a position"), self._game_form()]
        steps = [
            ("1. Pick a hand", [self._place(name, label) for name, label in self._places().items()]),
            ("2. Tap its cards", [self._deck(), self._tools()]),
            ("3. Use it", [self._menus(), self._outcome()]),
        ]
        html = tag(
            "div",
            self.alert(),
            row(top, kind="cg-heading"),
            (tag("section", tag("h2", title), inside) for title, inside in steps),
            class_="cg-form cg-set-up",
        )
        held = ", ".join(map(spoken, self.draft.cards_in(self.place))) or "no cards"
        say = f"{self._places()[self.place]}: {held}."
        return Drawing(with_art(html), STYLES, say)

    def _show(self, draft: Draft, eyes: str = "") -> None:
        self.draft = draft
        self.place = self.place if self.place in self._places() else "A"
        self.eyes = next(one for one in (eyes, self.eyes, "A") if one in [*draft.seats, FACE_UP])

    def _places(self) -> dict[str, str]:
        return {**{seat: seat for seat in self.draft.seats}, **self.draft.layout.spots}

    def _game_form(self) -> Html:
        game = self.draft.game
        rules = tag("div", options.rule_controls(game), class_="cg-stack")
        return row(
            pick_one("game", "Game", {name: one.title for name, one in games_to_set_up().items()}, game.name),
            pick_one("players", "Players", {n: str(n) for n in table_sizes(type(game))}, game.players),
            tag("span", "players", aria_hidden="true"),
            tag("details", tag("summary", "Rules"), rules),
            data_changes="game",
        )

    def _place(self, name: str, label: str) -> Html:
        cards = [tile(card) for card in self.draft.cards_in(name)] or tag("small", "No cards")
        is_picked = str(name == self.place).lower()
        return bare_button(
            [tag("b", label), tag("span", cards)], f"place:{name}", class_="cg-place", aria_pressed=is_picked
        )

    def _deck(self) -> Html:
        """A row for each suit. The joker has none, and ends the last."""
        deck = self.draft.game.deck
        suits = ((card for card in deck if (card.suit or Suit.SPADES) is suit) for suit in Suit)
        return joined(tag("div", map(self._card, cards), class_="cg-suit") for cards in suits)

    def _card(self, card: Card) -> Html:
        place = self.draft.place_of(card)
        return bare_button(
            [tile(card), place and tag("i", place.capitalize())],
            f"card:{card}",
            aria_label=spoken(card) + (place and f": {self._places()[place]}"),
            aria_pressed=str(card in self.draft.cards_in(self.place)).lower(),
        )

    def _tools(self) -> Html:
        return row(
            button("Undo", "undo", disabled=not self.earlier),
            button("Start from a deal", "deal"),
            button("Clear", "clear"),
            tag("small", "Tap a card again to take it back. ", self.draft.layout.rest),
        )

    def _menus(self) -> Html:
        draft, eyes = self.draft, {seat: seat for seat in self.draft.seats} | {FACE_UP: "Everyone, face up"}
        menus = (
            menu(
                one.name,
                one.label,
                {str(value): words for value, words in one.choices(draft.game.players).items()},
                draft.chosen.get(one.name, str(one.default)),
            )
            for one in draft.menus
        )
        return row(
            menus,
            menu("seat", "Seen by", eyes, self.eyes),
            data_changes="choose",
        )

    def _outcome(self) -> Html:
        try:
            state = self.draft.state()
        except ValueError as why_not:
            return tag("p", tag("b", "Not possible yet. "), str(why_not), class_="cg-why-not", role="status")
        play, step = self._path(state, play=True), self._path(state, play=False)
        beside_a_question = "/class?" + urlencode({"position": step.partition("?")[2]})
        return row(
            link_button("Play it", play, "cg-main"),
            link_button("Step through it", step),
            link_button("Ask the class about it", beside_a_question),
            None
            if self.projector
            else tag("label", "Link to play it", box("link", readonly=True, data_path=play)),
        )

    def _path(self, state: State, play: bool) -> str:
        face_up = self.eyes == FACE_UP
        seat = state.turn if face_up else links.read_seat(self.eyes, state.game)
        opponent = customs_of(state.game).first_opponent
        return link(state, play=play, bots=opponent, seat=seat, face_up=face_up)
