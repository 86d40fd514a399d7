"""The live card table in a notebook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets

from cardgames.display import reasoning as reasons
from cardgames.display import table as shared
from cardgames.display.cards import styled, stylesheet, with_art
from cardgames.display.html import Content, joined, tag
from cardgames.display.html import Html as Markup
from cardgames.display.package_files import css_of
from cardgames.display.scene import Bar
from cardgames.display.screen import TABLE_SCRIPT, Drawing, Message, Screen, script
from cardgames.display.seats import PERSON
from cardgames.engine import checks
from cardgames.engine.bot import Decision
from cardgames.engine.game import Game, Record, State, View
from cardgames.engine.playing import Player, seated
from cardgames.engine.words import LETTERS, count
from cardgames.notebook.hosting import HOST_SCRIPT, Hosting
from cardgames.notebook.markup import Html
from cardgames.notebook.panel import Display, Thing, row, widget_button
from cardgames.table import panels
from cardgames.table.commentary import Commentary
from cardgames.table.playing import Playing
from cardgames.table.seated_game import SeatedGame

Start = Game | State | Callable[[int], State]  # The function makes a position from a seed.


@dataclass(kw_only=True)
class Part(Screen):
    """A part of the table that takes clicks: the felt, or the reasoning."""

    on_click: Callable[[str, str], None]
    html: Content = None
    say: str = ""

    def act(self, message: Message) -> None:
        self.on_click(message.action, message.detail)

    def draw(self) -> Drawing:
        return Drawing(with_art(joined(self.alert(), self.stage(self.html))), say=self.say)


class Host(Hosting):
    script = script(TABLE_SCRIPT, HOST_SCRIPT)
    css = shared.CSS + stylesheet("plot", "reasoning") + css_of("table/assets/panels.css")
    screen: Part

    def __init__(self, on_click: Callable[[str, str], None]) -> None:
        super().__init__(Part(on_click=on_click), layout={"max_width": "720px"})

    def show(self, html: Content, say: str = "") -> None:
        """A click on what was shown before no longer counts."""
        self.screen.html, self.screen.say = html, say
        self.screen.version += 1
        if not self.answering:
            self.redraw()


class TableWidget(Display):
    """Widgets around the controller of the app's Play page."""

    def __init__(
        self,
        start: Start,
        bots: Player | Sequence[Player] | None,
        seat: int | None,
        seed: int,
        face_up: bool,
        reasoning: bool,
        below: Callable[[Any], Thing] | None,
        bars: Callable[[Any], Mapping[int, Bar]] | None,
    ) -> None:
        super().__init__()
        self.start, self.seed, self.below, self.bars = start, seed, below, bars
        first = self._first_state()
        self.seat = None if seat is None else checks.whole("seat", seat, 0, first.game.players - 1)
        self.stand_ins = seated(first.game, bots)  # also for the person, who may skip to the end
        self.face_up = widgets.Checkbox(face_up, description="All cards face up", indent=False)
        self.reasoning = widgets.Checkbox(reasoning, description="Show the reasoning", indent=False)
        self.face_up.observe(lambda _: self._act("face-up"), "value")
        self.reasoning.observe(lambda _: self._redraw(), "value")
        self.hint = widget_button("Hint", lambda: self._act("panel", "hint"))
        self.back = widget_button("Step back", lambda: self._act("back"))
        self.to_the_end = widget_button("Skip to the end", self._to_the_end)
        self.again = widget_button("Start again" if isinstance(start, State) else "New game", self._again)
        self._row = row(self.back, self.to_the_end, self.again, self.hint, row(self.face_up, self.reasoning))
        self.playing = self._sit_down(first)
        self.felt, self.odds = Host(self._act), Host(self._act)
        self._draw()

    @property
    def state(self) -> State:
        return self.playing.seated.state

    def live(self) -> list[widgets.Widget]:
        words, *below = super().live()
        return [self.felt, self._row, words, self.odds, *below]

    def still(self) -> list[Thing]:
        odds = joined(self.odds.screen.html)
        drawn = [Html(styled(odds, "plot", "reasoning", css=self.playing.look.css))] if odds else []
        return [self.state if self.face_up.value else self.state.view(self.seat), *drawn, *self.things[1:]]

    def _first_state(self) -> State:
        if isinstance(self.start, State):
            return self.start
        return self.start.deal(self.seed) if isinstance(self.start, Game) else self.start(self.seed)

    def _sit_down(self, state: State) -> Playing:
        seats = tuple(PERSON if seat == self.seat else bot for seat, bot in enumerate(self.stand_ins))
        return Playing(SeatedGame(state, seats, face_up=self.face_up.value), every_moment=True)

    def _again(self) -> None:
        self.seed += 1
        self.playing = self._sit_down(self._first_state())
        self._redraw()

    def _act(self, action: str, detail: str = "") -> None:
        with self.busy():
            self.playing.act(action, detail)
            self._redraw()

    def _to_the_end(self) -> None:
        with self.busy():
            if self.playing.imagined:
                self.playing.act("last")
            else:
                self.playing.play_out(self.stand_ins)
            self._redraw()

    def _redraw(self) -> None:
        self._draw()
        self.refresh()

    def _draw(self) -> None:
        playing, state, face_up = self.playing, self.state, self.face_up.value
        styles, imagined = tag("style", Markup(playing.look.css)), playing.imagined
        self.face_up.disabled, self.hint.disabled = bool(imagined), bool(imagined) or not playing.to_move
        self.back.disabled = not (imagined.step if imagined else playing.earlier(own_move=False))
        self.to_the_end.disabled = state.over and not imagined
        if imagined:
            self.things = (f"**{imagined.commentary.news}** {imagined.about}",)
            self.felt.show([imagined.felt(next_button=True), styles], imagined.commentary.news)
            self.odds.show(None)
            return
        hint, bars = playing.advice, self.bars or (reasons.bars if self.reasoning.value else None)
        felt = playing.felt(bars(state.view(self.seat)) if bars else None, prompt="", buttons=None)
        commentary = Commentary(playing.seated, state, self.seat, you=None if face_up else self.seat)
        # A bot's reasons tell about its hand, so they are for when the cards are face up.
        decision = hint or (commentary.decision(state) if face_up and state.previous else None)
        more = self.below(state) if self.below else ()
        self.things = (
            "**Hint.**" if hint else _last_move(commentary),
            *(more if isinstance(more, tuple) else [more]),
        )
        self.felt.show([Markup(felt["html"]), panels.variant(playing.seated), styles], felt["say"])
        self.odds.show(playing.working(commentary) or self._reasoning(decision, bool(hint)))

    def _reasoning(self, decision: Decision | None, asked: bool) -> Content:
        look = self.playing.look
        shown = [tag("div", panels.reasons(decision, look), class_="cg-reason")] if decision else []
        if decision and (asked or self.reasoning.value):
            shown.append(reasons.options(decision, look.has("weighing")))
        if self.reasoning.value:
            shown.append(reasons.knowledge(self.state, self.seat, face_up=self.face_up.value))
        return tag("div", shown, style="max-width:480px") if any(shown) else None


def _last_move(commentary: Commentary) -> str:
    """In Markdown, with why it was allowed."""
    if len(commentary.steps) == 1:
        return "Nobody has moved yet."
    return f"**{commentary.told(commentary.steps[-1])}** {' '.join(commentary.rules())}"


def in_words(moment: State | View | Record) -> str:
    """A picture of the table, for somebody who cannot see it."""
    moment = moment.states[-1] if isinstance(moment, Record) else moment
    view = moment.view(None) if isinstance(moment, State) else moment
    words = [f"A table of {view.game.title}."]
    for seat, size in enumerate(view.hand_sizes):
        hand = moment.hands[seat] if isinstance(moment, State) else view.hand if seat == view.seat else ()
        words.append(
            f"{LETTERS[seat]} holds {', '.join(card.label for card in hand) or count(size, 'card')}."
        )
    if top := getattr(view, "top", None):
        words.append(f"The top card is {top.label}.")
    words.append("The game is over." if view.turn is None else f"It is {LETTERS[view.turn]}'s turn.")
    return " ".join(words)
