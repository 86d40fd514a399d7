"""Play and Step through as one screen: which game is on show, its address, and saving and opening."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from cardgames.display import forms, table
from cardgames.display.cards import stylesheet
from cardgames.display.forms import file_button, link_button, row
from cardgames.display.html import Content, joined
from cardgames.display.links import write_game
from cardgames.display.look import look_of
from cardgames.display.package_files import css_of
from cardgames.display.screen import BOARD_SCRIPT, TABLE_SCRIPT, Download, Drawing, Message, Query, Screen
from cardgames.engine.game import GAMES
from cardgames.table import consent, files, links, memory
from cardgames.table.controller import TableController
from cardgames.table.ending import Lessons
from cardgames.table.panels import tool
from cardgames.table.playing import Playing
from cardgames.table.seated_game import SeatedGame
from cardgames.table.stepping import Stepping

PATIENCE, AFTER_A_CLICK = 0.1, 0.02  # seconds that one drawing may spend on slow odds
BOARD_CSS = css_of("table/assets/panels.css", "table/assets/board.css")
STYLES = table.CSS + forms.CSS + stylesheet("plot", "reasoning") + BOARD_CSS
OPENER = file_button("Open a saved game", "open")


@dataclass(kw_only=True)
class TableScreen(Screen):
    """One serves both pages of a tab. A subclass may put a lobby in place of `draw_without_a_game`."""

    scripts = (TABLE_SCRIPT, memory.MEMORY_SCRIPT, BOARD_SCRIPT)

    stepping: bool = False  # whether the page is Step through.
    playing: Playing | None = None
    stepping_through: Stepping | None = None
    shown: TableController | None = None  # one of those two, or None without a game
    games_opened: int = 0  # When it changes, the browser scrolls to the table.
    _latest: TableController | None = None  # the last that was shown
    _returning: bool = False
    _recalled: bool = False  # The tab has said which games it remembers.
    _unsettled: Query | None = None  # until then, a link that led to no game: the tab may have one
    _awaited: bool = True  # Somebody waits for the next drawing: it is the first, or follows a click.

    def open(self, link: Query, returning: bool = False) -> None:
        self.stepping = self.path == "step"
        super().open(link, returning)
        if returning or not self.shown or self.shown.stepping != self.stepping:
            self.link = link
        self._returning = returning

    def follow(self, link: Query) -> None:
        """The address has the last word, so a refresh, the Back button and a restarted server all work."""
        here = self._last_on_this_page
        if links.is_about_a_game(link) and not (here and link == links.write(here.seated, self.stepping)):
            try:
                here = self._controller(links.read(link, self.stepping))
            except ValueError as mistake:
                self.problem = f"{self.bad_link}{mistake}"
        self._unsettled = None if self._recalled or here or self.playing else link
        self._show(self._to_show(here, link))

    def address(self) -> Query:
        if not self.shown or self._unsettled is not None:
            return {}
        return links.write(self.shown.seated, self.shown.stepping)

    def meet(self, sender: dict[str, Any]) -> None:
        """A new session takes up the games that its tab remembers."""
        if self._recalled:
            return
        tab, link = memory.recall(sender), self._unsettled
        self._recalled, self._unsettled = True, None
        if tab.played and not self.playing:
            self.playing = Playing(self._as_it_opens(tab.played))
        if tab.latest and link is not None:
            self.stepping_through = Stepping(tab.stepped) if tab.stepped else None
            self._latest, self._returning = self.stepping_through or self.playing, tab.returning
            self._show(self._to_show(self._last_on_this_page, link))

    def act(self, message: Message) -> None:
        self._awaited, self._unsettled, shown = True, None, self.shown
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
        drawing = self._draw_a_game(self.shown) if self.shown else self.draw_without_a_game()
        return drawing if self._unsettled is None else memory.provisional(drawing)

    def _draw_a_game(self, shown: TableController) -> Drawing:
        shown.projector, shown.lessons = self.projector, self.lessons()
        shown.extras = None if self.projector else _beyond_the_table(shown.seated)
        board, self._awaited = shown.draw(AFTER_A_CLICK if self._awaited else PATIENCE), False
        return replace(
            board,
            html=joined(self.alert(), self.stage(board.html)),
            styles=STYLES + look_of(shown.seated.game).css,
            data={"opened": self.games_opened} | memory.keeping(shown.seated, shown.stepping),
        )

    def lessons(self) -> Lessons | None:
        """A subclass may know where they run."""
        return None

    def draw_without_a_game(self) -> Drawing:
        start = row(link_button("Start a new game", "/"), OPENER, kind="cg-form cg-files")
        return Drawing(joined(self.alert(), start), STYLES)

    def _open_file(self, content: bytes) -> None:
        try:
            seated, stepping = files.opened(content, self.stepping)
        except ValueError as mistake:
            raise ValueError(f"This file cannot be opened. {mistake}") from None
        if stepping == self.stepping:
            self._show(self._controller(seated))
        else:  # The file takes the place of the game that was on show.
            self.leaving, self._latest = links.path(seated, stepping), None

    @property
    def _last_on_this_page(self) -> TableController | None:
        return self.stepping_through if self.stepping else self.playing

    def _to_show(self, here: TableController | None, link: Query) -> TableController | None:
        """`here` is the game that the link names, or else the last on this page."""
        if not self.stepping:
            return here if link or self._returning else None
        playing = self._latest
        if isinstance(playing, Playing) and not (here and link):
            return Stepping(playing.to_step_through(0))
        if isinstance(playing, Playing) and here and playing.is_playing(here.seated):
            return Stepping(playing.to_step_through(here.seated.step))  # Back may lead to other eyes.
        return here or (None if link else Stepping(_game_between_bots()))

    def _controller(self, seated: SeatedGame) -> TableController:
        """An old link or file of a shared game shows no other hand, and takes nothing back unasked."""
        playing, seated = self.playing, self._as_it_opens(seated)
        if not (playing and playing.seated.shares_a_table_with(seated)):
            return Stepping(seated) if self.stepping else Playing(seated)
        seated = replace(seated, face_up=playing.seated.face_up)
        if self.stepping:
            return Stepping(replace(seated.real, seat=playing.seat))
        wanted = Playing(seated)
        if question := consent.to_go_back(playing.seated, wanted.seated):
            playing.ask(question)
            return playing
        return wanted

    def _as_it_opens(self, seated: SeatedGame) -> SeatedGame:
        """On a projector, a game waits for the teacher."""
        return replace(seated, auto=False) if self.projector else seated

    def _show(self, controller: TableController | None) -> None:
        if controller and controller is not self.playing and controller is not self.stepping_through:
            self.games_opened += 1
            self.version += 1
        if isinstance(controller, Playing):
            self.playing = controller
        elif isinstance(controller, Stepping):
            self.stepping_through = controller
        self.shown, self._latest = controller, controller or self._latest


def _beyond_the_table(seated: SeatedGame) -> Content:
    lab = f"/odds-lab?{urlencode(write_game(seated.rules), safe=',')}"
    return (
        forms.link("Open in the Odds lab", lab, class_="cg-tool"),
        tool("Save this game", "save"),
        file_button("Open a saved game", "open", "cg-tool"),
    )


def _game_between_bots() -> SeatedGame:
    game = next(iter(GAMES.values()))()
    return SeatedGame(game.deal(), ("random",) * game.players, face_up=True)
