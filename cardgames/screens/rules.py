"""The Rules page: each game on one illustrated page."""

from dataclasses import dataclass, field

from cardgames.display.cards import stylesheet, with_art
from cardgames.display.html import tag
from cardgames.display.look import look_of
from cardgames.display.rulebook import rulebook_html
from cardgames.display.screen import Drawing, Message, Query, Screen, button, parts_of
from cardgames.engine.game import Game, game_called
from cardgames.screens import forms
from cardgames.screens.offers import games_on_offer
from cardgames.table import links


@dataclass(kw_only=True)
class Rules(Screen):
    game: Game = field(default_factory=lambda: next(iter(games_on_offer().values()))())

    def follow(self, link: Query) -> None:
        """With options in the link, the page starts with what they change."""
        self.game = links.read_game({"game": self.game.name} | parts_of(link))

    def address(self) -> Query:
        parts = links.write_game(self.game)
        if self.game.players == type(self.game).players:
            del parts["players"]
        return {key: [value] for key, value in parts.items()}

    def act(self, message: Message) -> None:
        if message.action == "play":
            self.leaving = links.link(self.game.deal(), play=True)
        else:
            self.game = game_called(message.fields["game"])()

    def draw(self) -> Drawing:
        titles = {name: kind.title for name, kind in games_on_offer().items()}
        top = [
            tag("h1", self.game.title),
            forms.pick_one("game", "Game", titles, self.game.name, data_changes="choose"),
            None if self.projector else button("Play it", "play", "cg-button cg-main"),
        ]
        book = rulebook_html(look_of(self.game).rulebook)
        html = tag("div", self.alert(), tag("div", top, class_="cg-form cg-row cg-heading"), book)
        return Drawing(with_art(html), stylesheet("cards", "rulebook") + forms.styles())
