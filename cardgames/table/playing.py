"""Playing: people and bots at one table, in the app or in a notebook.

`Device` says what may be done from here. What then happens to the game is in turns.py and `SeatedGame`.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from cardgames.display import reasoning
from cardgames.display.choices import felt_button
from cardgames.display.hints import hint
from cardgames.display.html import Content, Html
from cardgames.engine.bot import Decision
from cardgames.engine.game import State, View
from cardgames.engine.words import count
from cardgames.table import links, panels, turns
from cardgames.table.commentary import Commentary
from cardgames.table.consent import to_peek
from cardgames.table.controller import TableController
from cardgames.table.device import Device
from cardgames.table.ending import Ending
from cardgames.table.panels import Tools, panel, tool
from cardgames.table.seated_game import SeatedGame

# Milliseconds before a bot's move: usually, if the holder may first arrange their fan, and once all
# the people are out.
PACE, TIME_TO_ARRANGE, HURRY = 1300, 2400, 600


@dataclass
class Playing(TableController):
    stepping = False

    device: Device = field(init=False)
    note: str = ""
    every_moment: bool = False  # Face up, it also stops at the moments that are otherwise secret.
    _hint: tuple[State, Decision] | None = None  # the last that was worked out
    _taken: tuple[State, str] | None = None  # the last move that took a card from another person, and when

    def __post_init__(self) -> None:
        self.take_seats()

    def take_seats(self) -> None:
        self.device = Device(self.seated.people)
        self.move_to(self.after_the_bots() if self.mid_turn(self.state) else self.state)

    @property
    def state(self) -> State:
        return self.seated.state

    @property
    def seat(self) -> int | None:
        return self.device.holder

    # What this device may do

    @property
    def to_move(self) -> bool:
        return self.device.moves_for(self.state.turn)

    @property
    def waits_for(self) -> int | None:
        return self.device.waits_for(self.state)

    @property
    def may_be_asked(self) -> bool:
        """Nobody is, while the device is passed on."""
        return self.seat is not None or self.waits_for is None

    @property
    def sees_secrets(self) -> bool:
        return self.every_moment and self.seated.face_up

    def mid_turn(self, state: State) -> bool:
        """Whether somebody else's turn has a further step, which the holder may not find out."""
        return state.is_secret_from(self.seat) and not (state.was_arranged or self.sees_secrets)

    def earlier(self, own_move: bool) -> State | None:
        """The step before this one, or before the holder's last move if only bots have moved since."""
        states, people = self.seated.states, self.seated.people
        if turns.last_to_move(states, people) not in (None, self.seat):
            return None
        for before, after in zip(states[-2::-1], states[::-1], strict=False):
            if turns.mover(after) == self.seat:
                return before
            unseen = after.was_arranged and (before.turn in people or not self.sees_secrets)
            if not (own_move or unseen or self.mid_turn(before)):
                return before
        return None

    def peeks(self, move: str, after: State) -> bool:
        """By taking a draw back and drawing again, one could look through another person's whole hand."""
        before = self.state
        others = [seat for seat in self.seated.people if seat != self.seat]
        if all(set(before.hands[seat]) <= set(after.hands[seat]) for seat in others):
            return False
        if not self._taken or self._taken[0] != before:
            self._taken = before, move
        return move != self._taken[1] and not self.seated.face_up

    # Clicks

    def do(self, action: str, detail: str) -> None:
        seated, state = self.seated, self.state
        match action:
            case "move" if self.device.moves_for(turns.maker(state, detail)):
                self.play(detail)
            case "next" if self.waits_for is not None:
                self.device.pass_on(state)
                self.panel = ""
            case "next":
                self.move_to(self.after_the_bots())
            case "timeout" if self.to_move:
                self.move_to(state.play(turns.out_of_time(state)))
                self.note = "Time ran out, so a card was taken at random."
            case "undo" if earlier := self.earlier(own_move=True):
                self.move_to(earlier)
            case "back" if earlier := self.earlier(own_move=False):
                self.move_to(earlier)
                self.set_auto(False)
            case "face-up":
                self.change(face_up=not seated.face_up)
            case "again" if state.over:
                self.sit(seated.against(detail).dealt_again())
                self.take_seats()
            case "goto":
                shown = self.to_step_through(int(detail or len(seated.states) - 1))
                self.leaving = links.path(shown, stepping=True)
            case "new":
                self.leaving = "/"

    def play(self, move: str) -> None:
        after = self.state.play(move)
        if self.peeks(move, after):
            self.ask(to_peek(replace(self.seated, state=turns.ready(after, self.seated.bots))))
        else:
            self.move_to(after)

    def move_to(self, state: State) -> None:
        super().move_to(turns.ready(state, self.seated.bots))
        self.note = ""

    def after_the_bots(self) -> State:
        return turns.run_bots(self.state, self.seated.bots, self.seat, self.sees_secrets)

    def to_step_through(self, step: int) -> SeatedGame:
        """It is seen by whoever has the device, and while that is passed on, by a spectator."""
        return replace(self.seated, step=step, seat=self.seat, auto=False)

    def is_playing(self, other: SeatedGame) -> bool:
        """Whether that is the very deal which is still being played here."""
        return not self.state.over and other.states[0] == self.seated.states[0]

    # What is on show

    @property
    def bot_to_move(self) -> bool:
        return not self.state.over and self.state.turn not in self.seated.people

    @property
    def flows(self) -> bool:
        """Whether the bots move by themselves now. They wait for whoever reads or is asked something."""
        return self.seated.auto and not (self.reading or self.consent or self.guessing.waits)

    @property
    def ending(self) -> Ending | None:
        if not self.state.over:
            return None
        alone = len(self.device.seats) == 1
        return Ending(self.seated, self.seat if alone else None, self.lessons)

    @property
    def advice(self) -> Decision | None:
        """The hint, if it was asked for. While the odds are hidden, it gives no reasons."""
        if self.panel != "hint" or not self.to_move:
            return None
        if not self._hint or self._hint[0] is not self.state:
            self._hint = self.state, hint(self.state.view(self.seat), self.seated.names)
        advice = self._hint[1]
        return replace(advice, reasons=advice.reasons[:1]) if self.guessing.hides_odds else advice

    def commentary(self) -> Commentary:
        return Commentary(self.seated, self.state, self.seat, you=self.seat, private=self.state.over)

    def choice(self, commentary: Commentary) -> tuple[View, Decision] | None:
        return (self.state.view(self.seat), self.advice) if self.advice else commentary.choice

    def on_the_felt(self) -> dict[str, Any]:
        advice = self.advice
        prompt, buttons = self.tray()
        return {
            "face_up": self.seated.face_up,
            "next_button": self.bot_to_move and not self.flows,
            "hint": advice.move if advice and advice.options else None,
            "prompt": advice.reasons[0] if advice else prompt,  # On a phone, the rest is below the screen.
            "buttons": buttons,
        }

    def tray(self) -> tuple[str, Content]:
        """What the table says and offers, where that is more than a move."""
        seated = self.seated
        if ending := self.ending:
            return ending.verdict, ending.next_thing()
        if self.is_timed:
            return f"Your turn: take a card within {count(seated.timer, 'second')}.", None
        if self.waits_for is None:
            return "", None
        name = seated.names[self.waits_for]
        if self.seat is not None:
            return f"{name} is next.", felt_button("Hide my cards", "cg-main", data_next=True)
        show = felt_button(f"I am {name}: show my cards", "cg-main", data_next=True, data_wait=True)
        return f"Pass the device to {name}.", show

    def say(self, news: str, status: str) -> str:
        told = self.advice.reasons if self.advice else [self.note, news, self.tray()[0] or status]
        return " ".join(filter(None, told))

    def lead(self, odds_ready: bool) -> Content:
        ending = self.ending
        if ending and not (self.reading or self.revealed):
            return ending.result(), ending.turning_point() if odds_ready else None
        return panel("Timer", self.note)

    def side(self, reasons: Content) -> Content:
        if self.reading:
            return reasons
        scores = panels.score_sheet(self.seated.scored, self.seated.names)
        if self.state.over:
            return scores, reasons
        return self.hint_panel(), self.introductions(), reasons, scores

    def hint_panel(self) -> Html | None:
        if not (advice := self.advice):
            return None
        hidden = self.guessing.hides_odds
        options = None if hidden else reasoning.options(advice, self.look.has("weighing"))
        return panel("Hint", [panels.reasons(advice, self.look), options], "cg-asked")

    def introductions(self) -> Html | None:
        """Until the first move, and whenever they are asked for."""
        asked = self.panel == "opponents"
        at_first = not (self.state.view(self.seat).step or self.projector or self.panel or self.guessing.on)
        return panels.opponents(self.seated, asked) if asked or at_first else None

    @property
    def may_review(self) -> bool:
        return self.state.over

    def tools(self) -> Tools:
        has_bots, may_ask = any(self.seated.bots), self.to_move and not self.guessing.waits
        tools = {
            "undo": tool("Undo my move", "undo", self.earlier(own_move=True) is not None, data_once=True),
            "back": tool("One step back", "back", self.earlier(own_move=False) is not None),
            "face-up": self.face_up_switch(),
            "guess": self.guess_switch(),
            "step": None if self.projector else tool("Step through from here", "goto"),
            "new": tool("New game", "new"),
        }
        if ending := self.ending:
            again = None if ending.is_rematch else tool("Play again", "again")
            return {"review": self.review_switch(), "again": again} | tools
        return {
            "auto": self.auto_switch("Let the bots play") if has_bots else None,
            "hint": tool("Hint", "panel:hint", may_ask, on=self.panel == "hint"),
            "opponents": tool("Who is playing?", "panel:opponents") if has_bots else None,
        } | tools

    @property
    def at_hand(self) -> tuple[str, ...]:
        return ("review",) if self.state.over else ("auto", "hint")

    @property
    def is_timed(self) -> bool:
        """No timer runs over a question, nor over its working."""
        return self.to_move and bool(self.seated.timer) and not (self.consent or self.guessing.stops_here)

    def clock(self) -> Html | None:
        seated = self.seated
        round_ = len(seated.match.rounds) if seated.match else 0
        moment = f"{round_} {self.state.view(self.seat).step}"
        if self.is_timed:
            return panels.clock(1000 * seated.timer, "timeout", f"timer {moment}", "cg-timer")
        if self.bot_to_move and self.flows:
            return panels.clock(self.pace, "next", moment)
        return None

    @property
    def pace(self) -> int:
        state, people = self.state, self.seated.people
        if people and not any(state.hands[seat] for seat in people):
            return HURRY
        if self.device.moves_for(state.arranger) and not state.was_arranged:
            return TIME_TO_ARRANGE
        return PACE
