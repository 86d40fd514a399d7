"""Play and Step through as one screen: which game is on show, its address, and saving and opening."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qs

from cardgames.display import table
from cardgames.display.cards import stylesheet
from cardgames.display.html import Html, joined, tag
from cardgames.display.look import look_of
from cardgames.display.package_files import css_of
from cardgames.display.screen import (
    BOARD_SCRIPT,
    TABLE_SCRIPT,
    Download,
    Drawing,
    Message,
    Query,
    Screen,
    button,
    file_box,
    link,
)
from cardgames.engine.game import GAMES
from cardgames.table import files, links
from cardgames.table.controller import TableController
from cardgames.table.panels import SOON
from cardgames.table.playing import Playing
from cardgames.table.seated_game import SeatedGame
from cardgames.table.stepping import Stepping

PATIENCE, AFTER_A_CLICK = 0.1, 0.02  # seconds that one drawing may spend on slow odds
STYLES = table.CSS + stylesheet("reasoning") + css_of("table/assets/panels.css", "table/assets/board.css")


@dataclass(kw_only=True)
class TableScreen(Screen):
    """One serves both pages of a tab. A subclass may put a lobby in place of `draw_without_a_game`."""

    scripts = (TABLE_SCRIPT, BOARD_SCRIPT)

    stepping: bool = False  # whether the page is Step through.
    playing: Playing | None = None
    stepping_through: Stepping | None = None
    shown: TableController | None = None  # one of those two, or None without a game
    games_opened: int = 0  # When it changes, the browser scrolls to the table.
    _latest: TableController | None = None  # the last that was shown
    _returning: bool = False
    _lost: bool = False  # A bad link began this session, and the tab may remember the game before it.
    _awaited: bool = True  # Somebody waits for the next drawing: it is the first, or follows a click.

    def open(self, link: Query, returning: bool = False) -> None:
        self.stepping = self.path == "step"
        super().open(link, returning)
        if returning or not self.shown or self.shown.stepping != self.stepping:
            self.link = link
        self._returning = returning

    def follow(self, link: Query) -> None:
        """The address has the last word, so a refresh, the Back button and a restarted server all work."""
        here: TableController | None = self.stepping_through if self.stepping else self.playing
        if links.is_about_a_game(link) and not (here and link == links.write(here.seated, self.stepping)):
            try:
                here = self._controller(links.read(link, self.stepping))
            except ValueError as mistake:
                self.problem, self._lost = f"{self.bad_link}{mistake}", not here
        if not self.stepping:
            self._show(here if link or self._returning else None)
        elif isinstance(playing := self._latest, Playing) and not (here and link):
            self._show(Stepping(playing.to_step_through(0)))
        elif isinstance(playing, Playing) and here and playing.is_playing(here.seated):
            self._show(Stepping(playing.to_step_through(here.seated.step)))  # Back may lead to other eyes.
        else:
            self._show(here or (None if link else Stepping(_game_between_bots())))

    def address(self) -> Query:
        return links.write(self.shown.seated, self.shown.stepping) if self.shown else {}

    def meet(self, sender: dict[str, Any]) -> None:
        """`remembered` is the query of the last game that this tab showed on this page."""
        if self._lost and not self.shown:
            with suppress(ValueError):
                query = parse_qs(str(sender.get("remembered") or ""), keep_blank_values=True)
                self._show(self._controller(links.read(query, self.stepping)))
        self._lost = False

    def act(self, message: Message) -> None:
        self._awaited, shown = True, self.shown
        if message.action == "open":
            self._open_file(message.file)
        elif shown and message.action == "save":  # The file shows every hand, so it is made only now.
            self.download = Download(
                f"{shown.seated.game.name}.json", files.save(shown.seated, shown.stepping)
            )
        elif shown:
            shown.act(message.action, message.detail)
            self.leaving, shown.leaving = shown.leaving, ""

    def draw(self) -> Drawing:
        shown = self.shown
        if not shown:
            drawing = self.draw_without_a_game()
            return replace(drawing, poll=SOON) if self._lost else drawing
        shown.projector = self.projector
        board, self._awaited = shown.draw(AFTER_A_CLICK if self._awaited else PATIENCE), False
        saving = tag("div", button("Save this game", "save", "cg-tool"), self.opener(), class_="cg-files")
        html = joined(self.alert(), self.stage(board.html), None if self.projector else saving)
        return replace(
            board,
            html=html,
            styles=STYLES + look_of(shown.seated.game).css,
            data={"opened": self.games_opened},
        )

    def draw_without_a_game(self) -> Drawing:
        start = tag("div", link("Start a new game", "/", class_="cg-tool"), self.opener(), class_="cg-files")
        return Drawing(joined(self.alert(), start), STYLES)

    def opener(self, kind: str = "cg-tool") -> Html:
        return file_box("Open a saved game", "open", kind)

    def _open_file(self, content: bytes) -> None:
        try:
            seated, stepping = files.opened(content, self.stepping)
        except ValueError as mistake:
            raise ValueError(f"This file cannot be opened. {mistake}") from None
        if stepping == self.stepping:
            self._show(self._controller(seated))
        else:  # The file takes the place of the game that was on show.
            self.leaving, self._latest = links.path(seated, stepping), None

    def _controller(self, seated: SeatedGame) -> TableController:
        return Stepping(seated) if self.stepping else Playing(seated)

    def _show(self, controller: TableController | None) -> None:
        if controller and controller is not self.playing and controller is not self.stepping_through:
            self.games_opened += 1
            self.version += 1
        if isinstance(controller, Playing):
            self.playing = controller
        elif isinstance(controller, Stepping):
            self.stepping_through = controller
        self.shown, self._latest = controller, controller or self._latest


def _game_between_bots() -> SeatedGame:
    game = next(iter(GAMES.values()))()
    return SeatedGame(game.deal(), ("random",) * game.players, face_up=True)
