"""The lobby: a game in one click, or a table set up as one likes."""

from dataclasses import dataclass, field, replace
from itertools import chain, cycle
from typing import Any

from cardgames.display import forms
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.forms import bare_button, button, row, switch
from cardgames.display.html import Html, tag
from cardgames.display.look import look_of
from cardgames.display.package_files import css_of
from cardgames.display.screen import BadField, Drawing, Fields, Message
from cardgames.display.seats import PERSON
from cardgames.engine import checks
from cardgames.engine.game import Game, game_called
from cardgames.engine.options import read_value
from cardgames.engine.playing import bots_for
from cardgames.engine.words import LETTERS
from cardgames.screens import options
from cardgames.screens.offers import games_on_offer, nearest_size, table_sizes
from cardgames.screens.options import name_in
from cardgames.table import links
from cardgames.table.customs import customs_of
from cardgames.table.ending import LessonLink, Lessons
from cardgames.table.screen import OPENER, TableScreen
from cardgames.table.seated_game import LONGEST_FORFEIT, LONGEST_NAME, described, sit_down, twins

STYLES = stylesheet("cards") + forms.CSS + css_of("screens/assets/lobby.css")
USUAL_PLAYERS = 4
WHO_PLAYS = {"": "Me against bots", "1": "Watch the bots"}
GUESS_FIRST = "Guess the odds before you see them."
BOT_NAMES = dict(zip(LETTERS, ("Ada", "Bea", "Cal", "Dot", "Eli", "Fay", "Gus"), strict=False))


@dataclass(kw_only=True)
class Lobby(TableScreen):
    """Play and Step through. Play shows the lobby until its address names a game."""

    players: int = USUAL_PLAYERS
    games: dict[str, Game] = field(default_factory=dict)  # with the options that were chosen for each
    boxes: Fields = field(default_factory=dict)  # All that was chosen, also for the games not on show.

    def act(self, message: Message) -> None:
        if self.shown or message.action == "open":
            super().act(message)
        elif message.action == "back":
            self.leaving = links.path(self.playing.seated, stepping=False) if self.playing else ""
        else:
            self._choose(message)

    def _choose(self, message: Message) -> None:
        self.players = int(message.fields.get("players", self.players))
        self.boxes |= message.fields
        for name, kind in games_on_offer().items():
            before = self.games.get(name) or kind()
            self.games[name] = options.chosen_rules(before, nearest_size(kind, self.players), message.fields)
        if message.action != "choose":
            self.leaving = self._deal(self._game(game_called(message.detail or message.action)))

    def draw_without_a_game(self) -> Drawing:
        if self.stepping:
            return super().draw_without_a_game()
        kinds = games_on_offer()
        sizes = sorted({size for kind in kinds.values() for size in table_sizes(kind)})
        on_show = kinds.get(self.boxes.get("game", "")) or next(iter(kinds.values()))
        titles = {name: kind.title for name, kind in kinds.items()}
        watch = forms.captioned("watch", "Who plays", WHO_PLAYS, self.boxes.get("watch", ""))
        guess = forms.explained(switch("guess", "Guess first", bool(self.boxes.get("guess"))), GUESS_FIRST)
        form = tag(
            "form",
            tag("div", map(self._door, kinds.values()), class_="cg-doors"),
            button("Back to the game in progress", "back") if self.playing else None,
            row(options.pick_players(sizes, self.players), watch, guess, kind="cg-middle-row"),
            tag(
                "details",
                tag("summary", "More options"),
                forms.pick_one("game", "Options of", titles, on_show.name),
                self._table(self._game(on_show)),
            ),
            data_changes="choose",
        )
        html = tag("div", self.alert(), tag("h1", "Pick a game"), form, OPENER, class_="cg-form cg-lobby")
        return Drawing(with_art(html), STYLES)

    def lessons(self) -> Lessons | None:
        return self._lesson if self.lessons_url else None

    def _lesson(self, number: int) -> LessonLink:
        from cardgames.notebook.contents import entry  # It reads every lesson's file, which can wait.

        lesson = entry(number)
        return LessonLink(lesson.title, self.lessons_url + lesson.file)

    def _game(self, kind: type[Game]) -> Game:
        return self.games.get(kind.name) or kind(players=nearest_size(kind, self.players))

    def _closed(self, kind: type[Game]) -> str:
        """Why a game is closed to a table of this size, if it is."""
        return "" if self.players in table_sizes(kind) else f"For {kind.player_range()} players"

    def _door(self, kind: type[Game]) -> Html:
        look, closed = look_of(kind), self._closed(kind)
        cards = look.cards.split()
        leaning = (
            tag("span", look.face(card), style=f"--lean:{place - (len(cards) - 1) / 2:g}")
            for place, card in enumerate(cards)
        )
        inside = [
            tag("span", leaning, class_="cg-door-cards", aria_hidden="true"),
            tag("b", kind.title),
            tag("span", look.aim),
            tag("span", closed or "Play", class_="cg-go"),
        ]
        return bare_button(inside, kind.name, disabled=bool(closed))

    def _table(self, game: Game) -> Html:
        """The options of one game, which its door uses too."""
        kind, seats, agreed = type(game), self._seats(game), self._agreed(game)
        sitters = {PERSON: "A person"} | {bot: _introduced(game, bot) for bot in bots_for(game)}
        rows, unnamed = [], self._usual_names(game)
        for (seat_box, who), letter, usual in zip(seats.items(), LETTERS, unnamed, strict=False):
            name = name_in(kind, f"name.{letter}")
            more = {"maxlength": LONGEST_NAME, "placeholder": usual}
            naming = forms.entry(name, f"Name of {letter}", self.boxes.get(name, ""), "", **more)
            rows.append(
                tag("div", forms.menu(seat_box, f"Seat {letter}", sitters, who), naming, class_="cg-two")
            )
        people = [
            rows,
            tag("small", "Seats that share a name will show their letters too.")
            if twins(self._names(game))
            else None,
            options.about_bots(game, (who for who in seats.values() if who != PERSON)),
            (
                options.control(
                    one, name_in(kind, f"table.{one.name}"), agreed[one.name], maxlength=LONGEST_FORFEIT
                )
                for one in customs_of(game).agreements
            ),
        ]
        seed, line = name_in(kind, "table.seed"), "The same number always gives the same cards."
        numbered = forms.entry(
            seed, "Deal number", self.boxes.get(seed, ""), line, inputmode="numeric", placeholder="Any"
        )
        closed = self._closed(kind)
        return tag(
            "div",
            tag("div", people, class_="cg-stack"),
            tag("div", options.rule_controls(game), numbered, class_="cg-stack"),
            button(
                closed or f"Deal {kind.title}",
                f"deal:{kind.name}",
                "cg-main",
                disabled=bool(closed),
            ),
            class_="cg-setup",
        )

    def _seats(self, game: Game) -> Fields:
        """Who sits where, by the name of the seat's box. To watch, A gets a box that starts as a bot."""
        bots, watching, seats = bots_for(game), self.boxes.get("watch"), {}
        line_up = [bot for bot in customs_of(game).line_up if bot in bots] or bots[:1]
        for letter, usual in zip(LETTERS[: game.players], chain(bots[:1], cycle(line_up)), strict=False):
            is_mine = letter == "A" and not watching
            name = name_in(type(game), "seat.mine" if is_mine else f"seat.{letter}")
            chosen = self.boxes.get(name, PERSON if is_mine else "")
            seats[name] = chosen if chosen in (PERSON, *bots) else usual
        return seats

    def _names(self, game: Game) -> list[str]:
        typed = [self.boxes.get(name_in(type(game), f"name.{letter}"), "") for letter in LETTERS]
        return [name.strip() or usual for name, usual in zip(typed, self._usual_names(game), strict=False)]

    def _usual_names(self, game: Game) -> list[str]:
        """A person's opponents have names, which start with the letters of their seats."""
        seats = dict(zip(LETTERS, self._seats(game).values(), strict=False))
        named = BOT_NAMES if PERSON in seats.values() else {}
        return [letter if who == PERSON else named.get(letter, letter) for letter, who in seats.items()]

    def _agreed(self, game: Game) -> dict[str, Any]:
        return {
            one.name: options.chosen_value(
                one, name_in(type(game), f"table.{one.name}"), self.boxes, one.default
            )
            for one in customs_of(game).agreements
        }

    def _deal(self, game: Game) -> str:
        """The link to a new game. With bots alone, it is one to step through."""
        if self._closed(type(game)):
            raise ValueError(f"{game.title} is for {game.player_range()} players.")
        name = name_in(type(game), "table.seed")
        typed = self.boxes.get(name, "").strip()
        try:
            seed = checks.whole("The deal number", read_value(typed), 0, 10**9) if typed else None
        except ValueError as mistake:
            raise BadField(name, str(mistake)) from None
        seated = sit_down(
            game.deal(seed), [*self._seats(game).values()], self._names(game), **self._agreed(game)
        )
        stepping = not (seated.people or seated.match)
        guess_first = bool(self.boxes.get("guess"))
        seated = replace(seated, face_up=stepping, guess_first=guess_first, auto=not self.projector)
        return links.path(seated, stepping)


def _introduced(game: Game, bot: str) -> str:
    """Lessons and links know a bot by its name, so that is told too."""
    manner = described(game, bot).manner
    return f"Bot: {bot}" if manner == bot else f"Bot: {manner} ({bot})"
