"""Playing: people and bots at one table, in the app or in a notebook."""

from dataclasses import dataclass, replace
from typing import Any

from cardgames.display import reasoning
from cardgames.display.choices import felt_button
from cardgames.display.hints import hint
from cardgames.display.html import Content, Html, joined
from cardgames.display.voice import Voice
from cardgames.engine.bot import Decision
from cardgames.engine.chance import die
from cardgames.engine.game import State, View
from cardgames.engine.moves import Move
from cardgames.engine.words import count
from cardgames.table import links, panels
from cardgames.table.commentary import Commentary
from cardgames.table.consent import to_peek
from cardgames.table.controller import TableController
from cardgames.table.panels import panel, tool
from cardgames.table.seated_game import SeatedGame, new_match
from cardgames.table.turns import mover, ready, run_bots

REMEMBERED_GAMES = 20  # for a bot that learns
BOT_PAUSE = 1300  # milliseconds between moves, when the bots move by themselves


@dataclass
class Playing(TableController):
    stepping = False

    holder: int | None = None  # the person who has the device; nobody while it is passed on
    note: str = ""
    every_moment: bool = False  # Face up, it also stops at the moments that are otherwise secret.
    _hint: tuple[State, Decision] | None = None  # the last that was worked out
    _taken: tuple[State, str] | None = None  # the last move that took a card from another person, and when

    def __post_init__(self) -> None:
        people, state = self.seated.people, self.seated.state
        self.holder = people[0] if len(people) == 1 else None
        self.move_to(self.after_the_bots() if self.mid_turn(state) else state)

    @property
    def state(self) -> State:
        return self.seated.state

    @property
    def seat(self) -> int | None:
        return self.holder

    @property
    def may_be_asked(self) -> bool:
        """Nobody is, while the device is passed on."""
        return self.holder is not None or self.waits_for is None

    @property
    def to_move(self) -> bool:
        return self.holder is not None and self.holder == self.seated.state.turn

    @property
    def waits_for(self) -> int | None:
        """The person whose turn it is, if they do not have the device yet."""
        turn = self.seated.state.turn
        return turn if turn in self.seated.people and turn != self.holder else None

    @property
    def sees_secrets(self) -> bool:
        return self.every_moment and self.seated.face_up

    @property
    def advice(self) -> Decision | None:
        """The hint, if it was asked for. While the odds are hidden, it gives no reasons."""
        if self.panel != "hint" or not self.to_move:
            return None
        if not self._hint or self._hint[0] is not self.state:
            self._hint = self.state, hint(self.state.view(self.holder), self.seated.names)
        advice = self._hint[1]
        return replace(advice, reasons=advice.reasons[:1]) if self.guessing.hides_odds else advice

    def mid_turn(self, state: State) -> bool:
        """Whether somebody else's turn has a further step, which the holder may not find out."""
        return state.is_secret_from(self.holder) and not (state.was_arranged or self.sees_secrets)

    def after_the_bots(self) -> State:
        return run_bots(self.seated.state, self.seated.bots, self.holder, self.sees_secrets)

    def move_to(self, state: State) -> None:
        super().move_to(ready(state, self.seated.bots))
        self.note = ""

    def play(self, move: str) -> None:
        state = self.seated.state
        seat = state.arranger if Move(move).verb == "fan" else state.turn
        if self.holder is not None and seat == self.holder:
            self.move_to(state.play(move))

    def play_or_ask(self, move: str) -> None:
        """By taking a draw back and drawing again, one could look through another person's whole hand."""
        before = self.seated
        self.play(move)
        others = [seat for seat in before.people if seat != self.holder]
        if all(set(before.state.hands[seat]) <= set(self.state.hands[seat]) for seat in others):
            return
        if not self._taken or self._taken[0] != before.state:
            self._taken = before.state, move
        if move != self._taken[1] and not before.face_up:
            self.ask(to_peek(self.seated))
            self.seated = before

    def do(self, action: str, detail: str) -> None:
        seated, state = self.seated, self.seated.state
        match action:
            case "move":
                self.play_or_ask(detail)
            case "next" if self.waits_for is not None:
                self.holder, self.panel = self.waits_for if self.holder is None else None, ""
            case "next":
                self.move_to(self.after_the_bots())
            case "timeout" if self.to_move:
                moves = state.moves()
                self.play(moves[int(len(moves) * die(state.seed, "timer", len(seated.states))())])
                self.note = "Time ran out, so a card was taken at random."
            case "back" | "undo" if earlier := self.earlier(own_move=action == "undo"):
                self.move_to(earlier)
                self.auto = self.auto and action == "undo"
            case "face-up":
                self.change(face_up=not seated.face_up)
            case "again" if state.over:
                self.deal_again()
            case "goto":
                shown = self.to_step_through(int(detail or len(seated.states) - 1))
                self.leaving = links.path(shown, stepping=True)
            case "new":
                self.leaving = "/"

    def to_step_through(self, step: int) -> SeatedGame:
        """It is seen by whoever has the device, and while that is passed on, by a spectator."""
        return replace(self.seated, step=step, seat=self.holder)

    def is_playing(self, other: SeatedGame) -> bool:
        """Whether that is the very deal which is still being played here."""
        return not self.seated.state.over and other.states[0] == self.seated.states[0]

    def earlier(self, own_move: bool) -> State | None:
        """The step before this one, or before the holder's last move if only bots have moved since."""
        states = self.seated.states
        if self.another_person_moved_last:
            return None
        for before, after in zip(states[-2::-1], states[::-1], strict=False):
            if mover(after) == self.holder:
                return before
            unseen = after.was_arranged and (before.turn in self.seated.people or not self.sees_secrets)
            if not (own_move or unseen or self.mid_turn(before)):
                return before
        return None

    @property
    def another_person_moved_last(self) -> bool:
        """Of the people, that is: bots may have moved since."""
        movers = map(mover, reversed(self.seated.states[1:]))
        last = next((seat for seat in movers if seat in self.seated.people), self.holder)
        return last != self.holder

    def deal_again(self) -> None:
        seated, match = self.seated, self.seated.scored
        if match and match.over:
            match = new_match(match.game, match.to)
        earlier = (*seated.earlier, seated.state.record)[-REMEMBERED_GAMES:]
        self.change(
            state=(match or seated.game).deal(), match=match, earlier=earlier, face_up=False, guesses={}
        )
        self.__post_init__()

    def commentary(self) -> Commentary:
        return Commentary(self.seated, self.state, self.holder, you=self.holder, private=self.state.over)

    def choice(self, commentary: Commentary) -> tuple[View, Decision] | None:
        return (self.state.view(self.holder), self.advice) if self.advice else commentary.choice

    def on_the_felt(self) -> dict[str, Any]:
        turn, advice, (prompt, buttons) = self.state.turn, self.advice, self.tray()
        return {
            "face_up": self.seated.face_up,
            "next_button": turn is not None and turn not in self.seated.people,
            "hint": advice.move if advice and advice.options else None,
            "prompt": advice.reasons[0] if advice else prompt,  # On a phone, the rest is below the screen.
            "buttons": buttons,
        }

    def side(self, reasons: Content) -> Content:
        seated, asked = self.seated, None
        if self.topic or self.weighing:
            return self.ending(), panel("Timer", self.note), reasons
        if self.panel == "review" and self.state.over:
            asked = panels.review(seated, self.holder, self.reviewed)
        elif advice := self.advice:
            options = (
                None if self.guessing.hides_odds else reasoning.options(advice, self.look.has("weighing"))
            )
            asked = panel("Hint", [panels.reasons(advice, self.look), options], "cg-asked")
        scores = panels.score_sheet(seated.scored, seated.names)
        rest = [scores, reasons] if self.state.over else [reasons, scores]
        return self.ending(), panel("Timer", self.note), asked, rest

    def say(self, news: str, status: str) -> str:
        told = self.advice.reasons if self.advice else [self.note, news, self.tray()[0] or status]
        return " ".join(filter(None, told))

    def tray(self) -> tuple[str, Html]:
        """What the table says and offers, where that is more than a move."""
        seated = self.seated
        if seated.state.over:
            match = seated.scored
            again = "Next round" if match and not match.over else "Play again"
            won = Voice(self.holder, seated.names).all_do(seated.state.winners, "win")
            return f"{won} this round." if match else "", joined(
                felt_button(again, "cg-main", data_action="again", data_wait=True),
                felt_button("Review", data_action="panel:review", data_slow="Reviewing…"),
            )
        if self.to_move and seated.timer and not self.guessing.stops_here:
            return f"Your turn: take a card within {count(seated.timer, 'second')}.", Html()
        if self.waits_for is None:
            return "", Html()
        name = seated.names[self.waits_for]
        if self.holder is not None:
            return f"{name} is next.", felt_button("Hide my cards", "cg-main", data_next=True)
        show = felt_button(f"I am {name}: show my cards", "cg-main", data_next=True, data_wait=True)
        return f"Pass the device to {name}.", show

    def ending(self) -> Html | None:
        seated, match = self.seated, self.seated.scored
        if not seated.state.over or (match and not match.over):
            return None
        voice, result = Voice(self.holder, seated.names), match or seated.state
        lines = []
        if match:
            won = f"{voice.all_do(match.winners, 'win')} the match. " if match.winners else ""
            lines.append(f"{won}{voice.all_do(match.losers, 'lose')}, with {max(match.totals)} points.")
        if seated.forfeit and result.losers:
            lines.append(f"{voice.all_do(result.losers, 'pay')} the forfeit: {seated.forfeit}")
        return panel("The result", map(panels.news, lines), "cg-asked")

    def tools(self, strip: Html | None) -> Content:
        seated, state = self.seated, self.seated.state
        tools = [
            strip,
            tool("Back", "back", self.earlier(own_move=False) is not None),
            tool("Undo my move", "undo", self.earlier(own_move=True) is not None, data_once=True),
            tool("Hint", "panel:hint", self.to_move and not self.guessing.waits, on=self.panel == "hint"),
            self.guess_switch(),
            self.face_up_switch(),
            tool("Auto bots", "auto", any(seated.bots), on=self.auto, title="Bots move without a click"),
            *([] if self.projector else [tool("Step through", "goto")]),
            tool("New game", "new"),
        ]
        if self.consent or self.guessing.stops_here:  # No clock runs over a question, nor over its working.
            return tools
        moment = f"{len(seated.match.rounds) if seated.match else 0} {state.view(self.holder).step}"
        if self.to_move and seated.timer:
            tools.append(panels.clock(1000 * seated.timer, "timeout", f"timer {moment}", "cg-timer"))
        elif self.auto and state.turn is not None and seated.bots[state.turn]:
            tools.append(panels.clock(BOT_PAUSE, "next", moment))
        return tools
