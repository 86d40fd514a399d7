"""The live card table in a notebook."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import ipywidgets as widgets
import traitlets

from cardgames.display import hints
from cardgames.display import reasoning as reasons
from cardgames.display import table as shared
from cardgames.display.cards import styled, tag
from cardgames.display.narration import narrate, steps, why_allowed
from cardgames.display.scene import Bar, is_secret, ready, run_bots
from cardgames.engine import checks
from cardgames.engine.bot import Decision
from cardgames.engine.game import Game, Record, State, View
from cardgames.engine.moves import IllegalMove
from cardgames.engine.playing import MOVE_LIMIT, Player, bot_move, seated
from cardgames.engine.words import LETTERS, count
from cardgames.notebook.markup import Html
from cardgames.notebook.panel import Display, Thing, button, row
from cardgames.notebook.scripted import Scripted, script_in

Start = Game | State | Callable[[int], State]  # The function makes a position from a seed.


class Felt(Scripted):
    script = shared.JS + script_in("table.js")
    css = shared.CSS
    table = traitlets.Dict().tag(sync=True)


class Table(Display):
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
        self.state = self._first_state()
        game = self.state.game
        self.seat = None if seat is None else checks.whole("seat", seat, 0, game.players - 1)
        self.stand_ins = seated(game, bots)
        self.bots = [None if place == seat else bot for place, bot in enumerate(self.stand_ins)]
        self.face_up = widgets.Checkbox(face_up, description="All cards face up", indent=False)
        self.reasoning = widgets.Checkbox(reasoning, description="Show the reasoning", indent=False)
        for switch in (self.face_up, self.reasoning):
            switch.observe(lambda _: self._go_to(self.state), "value")
        self.hint = button("Hint", self._hint)
        self.back = button("Step back", self._back)
        self.to_the_end = button("Skip to the end", self._to_the_end)
        self.again = button("Start again" if isinstance(start, State) else "New game", self._again)
        self._row = row(self.back, self.to_the_end, self.again, self.hint, row(self.face_up, self.reasoning))
        self._shown = 0  # It comes back with each click, so that a click on an older table is dropped.
        first = self._draw(ready(self.state, self.bots))
        self.felt = Felt(self.receive, table=first, layout={"max_width": "720px"})

    def live(self) -> list[widgets.Widget]:
        return [self.felt, self._row, *super().live()]

    def still(self) -> list[Thing]:
        return [self.state if self.face_up.value else self.state.view(self.seat), *self.things[1:]]

    def receive(self, message: Mapping[str, Any]) -> None:
        """A click on the table."""
        if message.get("step") != self._shown:
            return
        state = self.state
        with self.busy():
            if message.get("action") == "next":
                state = run_bots(state, self.bots, self.seat, self.face_up.value)
            elif self.seat is not None:
                with suppress(IllegalMove):  # The table offers only legal moves.
                    state = ready(state.play(message.get("move", "")), self.bots)
            self._go_to(state)

    def _first_state(self) -> State:
        if isinstance(self.start, State):
            return self.start
        return self.start.deal(self.seed) if isinstance(self.start, Game) else self.start(self.seed)

    def _again(self) -> None:
        self.seed += 1
        self._go_to(ready(self._first_state(), self.bots))

    def _back(self) -> None:
        self._go_to(self._earlier(self.state) or self.state)

    def _earlier(self, state: State) -> State | None:
        """The last moment at which the table waited for a click."""
        earlier = state.previous
        while earlier and self._is_skipped(earlier):
            earlier = earlier.previous
        return earlier

    def _is_skipped(self, state: State) -> bool:
        if state.turn == self.seat:
            return ready(state, self.bots) is not state
        return not self.face_up.value and is_secret(state, self.seat)

    def _to_the_end(self) -> None:
        state = self.state
        with self.busy():
            for _ in range(MOVE_LIMIT):
                if not (move := bot_move(state, self.stand_ins)):
                    break
                state = state.play(move)
            self._go_to(state)

    def _hint(self) -> None:
        if self.seat is not None and self.state.turn == self.seat:
            with self.busy():
                self._go_to(self.state, hints.hint(self.state.view(self.seat)))

    def _go_to(self, state: State, hint: Decision | None = None) -> None:
        self.felt.table = self._draw(state, hint)
        self.refresh()

    def _draw(self, state: State, hint: Decision | None = None) -> dict[str, Any]:
        """Bring the buttons and words up to date, and return what goes on the felt."""
        face_up = self.face_up.value
        self.state, self._shown = state, self._shown + 1
        bars = self.bars or (reasons.bars if self.reasoning.value else None)
        my_turn = not state.over and state.turn == self.seat
        drawn = shared.table(
            state,
            self.seat,
            face_up=face_up,
            next_button=not (state.over or my_turn),
            bars=bars(state.view(self.seat)) if bars else None,
            hint=hint.move if hint and any(option.wins is not None for option in hint.options) else None,
        )
        self.back.disabled, self.to_the_end.disabled = not self._earlier(state), state.over
        self.hint.disabled = not my_turn
        decision = hint or (self._last_decision() if face_up else None)
        story = f"**Hint.** {' '.join(hint.reasons)}" if hint else self._story(decision)
        more = self.below(state) if self.below else ()
        self.things = (
            story,
            *self._reasoning(decision, bool(hint)),
            *(more if isinstance(more, tuple) else [more]),
        )
        return {**drawn, "step": self._shown}

    def _last_decision(self) -> Decision | None:
        """A bot's reasons tell about its hand, so they are for when the cards are face up."""
        before, move = self.state.previous, self.state.last_move
        if not before or before.turn is None or not move or move.verb == "fan":
            return None
        bot = self.bots[before.turn]
        return bot.explain(before.view(before.turn), move) if bot else None

    def _story(self, decision: Decision | None) -> str:
        """The last move, and why it was made."""
        moment = self.state if self.face_up.value else self.state.view(self.seat)
        told, events = narrate(moment), steps(moment.history)
        if len(told) == 1:
            return "Nobody has moved yet."
        why = [why_allowed(event) or "" for event in events[-1] if event.is_move]
        return f"**{' '.join(told[-1])}** {' '.join([*why, *(decision.reasons if decision else ())])}"

    def _reasoning(self, decision: Decision | None, asked: bool) -> list[Html]:
        html = reasons.options(decision) if decision and (asked or self.reasoning.value) else ""
        if self.reasoning.value:
            html += reasons.knowledge(self.state, self.seat, face_up=self.face_up.value)
        return [Html(styled(tag("div", html, style="max-width:480px"), "reasoning"))] if html else []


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
