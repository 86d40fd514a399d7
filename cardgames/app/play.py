"""The Play page: people and bots at one table."""

from dataclasses import dataclass, replace
from html import escape

import streamlit as st

from cardgames.app import board, lobby, panels
from cardgames.app.panels import panel, tool
from cardgames.app.story import Story
from cardgames.app.visit import Visit
from cardgames.display import reasoning
from cardgames.display.choices import button
from cardgames.display.hints import hint
from cardgames.display.narration import Voice
from cardgames.display.scene import mover, ready, run_bots
from cardgames.display.table import Table, table
from cardgames.engine.chance import die
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.engine.words import count
from cardgames.table import links
from cardgames.table.sitting import Sitting, check_length

REMEMBERED_GAMES = 20  # for a bot that learns
BOT_PAUSE = 1300  # milliseconds between moves, when the bots move by themselves


def page() -> None:
    visit = board.follow_address(Playing)
    opened_a_file = st.session_state.pop("opened", False)
    if visit and (board.address() or st.session_state["arrived"] or opened_a_file):
        st.session_state["latest"] = Playing
        board.show(Playing)
    else:
        lobby.lobby(Playing)


@dataclass
class Playing(Visit):
    stepping = False

    holder: int | None = None  # the person who has the device; nobody while it is passed on
    note: str = ""

    def __post_init__(self) -> None:
        people = self.sitting.people
        self.holder = people[0] if len(people) == 1 else None
        state = self.sitting.state
        self.move_to(run_bots(state, self.sitting.bots, self.holder) if self.mid_turn(state) else state)

    @property
    def to_move(self) -> bool:
        return self.holder is not None and self.holder == self.sitting.state.turn

    @property
    def waits_for(self) -> int | None:
        """The person whose turn it is, if they do not have the device yet."""
        turn = self.sitting.state.turn
        return turn if turn in self.sitting.people and turn != self.holder else None

    def mid_turn(self, state: State) -> bool:
        """Whether somebody else has drawn a card that fits, which the holder may not find out."""
        return bool(getattr(state, "drawn", None)) and state.turn != self.holder

    def choices(self) -> tuple[Move, ...]:
        return self.sitting.state.moves() if self.to_move else ()

    def move_to(self, state: State) -> None:
        check_length(len(state.record.states) - 1, self.sitting.match)
        self.change(state=ready(state, self.sitting.bots))
        self.note = ""

    def play(self, move: str) -> None:
        state = self.sitting.state
        seat = getattr(state, "giver", None) if Move(move).verb == "fan" else state.turn
        if self.holder is not None and seat == self.holder:
            self.move_to(state.play(move))

    def act(self, action: str, detail: str) -> None:
        sitting, state = self.sitting, self.sitting.state
        match action:
            case "next" if self.waits_for is not None:
                self.holder, self.panel = self.waits_for if self.holder is None else None, ""
            case "next":
                self.move_to(run_bots(state, sitting.bots, self.holder))
            case "timeout" if self.to_move:
                moves = state.moves()
                self.play(moves[int(len(moves) * die(state.seed, "timer", len(sitting.states))())])
                self.note = "Time ran out, so a card was taken at random."
            case "back" | "undo" if earlier := self.earlier(own_move=action == "undo"):
                self.move_to(earlier)
                self.auto = self.auto and action == "undo"
            case "face-up":
                self.change(face_up=not sitting.face_up)
            case "again" if state.over:
                self.deal_again()
            case "goto":
                shown = self.to_step_through(int(detail or len(sitting.states) - 1))
                self.leaving = links.path(shown, stepping=True)
            case "new":
                self.leaving = "/"

    def to_step_through(self, step: int) -> Sitting:
        """It is seen by whoever has the device, and while that is passed on, by a spectator."""
        return replace(self.sitting, step=step, seat=self.holder)

    def is_playing(self, other: Sitting) -> bool:
        """Whether that is the very deal which is still being played here."""
        return not self.sitting.state.over and other.states[0] == self.sitting.states[0]

    def earlier(self, own_move: bool) -> State | None:
        """The step before this one, or before the holder's last move if only bots have moved since."""
        states = self.sitting.states
        for before, after in zip(states[-2::-1], states[::-1], strict=False):
            assert after.last_move
            if mover(after) == self.holder:
                return before
            if own_move and mover(after) in self.sitting.people:
                return None
            if not (own_move or after.last_move.verb == "fan" or self.mid_turn(before)):
                return before
        return None

    def deal_again(self) -> None:
        sitting, match = self.sitting, self.sitting.scored
        if match and match.over:
            match = type(match)(match.game, match.to)
        earlier = (*sitting.earlier, sitting.state.record)[-REMEMBERED_GAMES:]
        self.change(state=(match or sitting.game).deal(), match=match, earlier=earlier, face_up=False)
        self.__post_init__()

    def screen(self) -> Table:
        sitting, state, seat = self.sitting, self.sitting.state, self.holder
        view, story = state.view(seat), Story(sitting, state, seat, you=seat)
        advice = hint(view, sitting.names) if self.panel == "hint" and self.to_move else None
        prompt, buttons = self.tray()
        if advice:  # On a phone, the panel with the rest is below the screen.
            prompt = advice.reasons[0]
        felt = table(
            state,
            seat,
            face_up=sitting.face_up,
            next_button=state.turn is not None and state.turn not in sitting.people,
            names=sitting.names,
            notes=self.notes,
            bars=reasoning.bars(view) if self.odds_shown else None,
            hint=advice.move if advice and advice.options else None,
            prompt=prompt,
            buttons=buttons,
            in_match=bool(sitting.match),
        )
        asked = panels.review(sitting, seat) if self.panel == "review" and state.over else ""
        if advice:
            asked = panel("Hint", panels.bullets(advice.reasons) + reasoning.options(advice), "cg-asked")
        private = sitting.face_up or state.over
        told = story.panels(self.projector, "" if asked else self.revealed, private, self.chart)
        scores = panels.score_sheet(sitting.scored, sitting.names)
        side = (
            self.ending()
            + panel("Timer", escape(self.note))
            + asked
            + (scores + told if state.over else told + scores)
        )
        say = advice.reasons if advice else [self.note, story.news, prompt or felt["status"]]
        log = "" if self.projector else story.log(links=False)
        return panels.board(sitting, felt, side, log, self.tools(), story.news, " ".join(filter(None, say)))

    def tray(self) -> tuple[str, str]:
        """What the table says and offers, where that is more than a move."""
        if self.sitting.state.over:
            match = self.sitting.scored
            again = "Next round" if match and not match.over else "Play again"
            buttons = button(again, "cg-main", data_action="again", data_wait=True)
            won = Voice(self.holder, self.sitting.names).all_do(self.sitting.state.winners, "win")
            return f"{won} this round." if match else "", buttons + button(
                "Review", data_action="panel:review", data_slow="Reviewing…"
            )
        if self.to_move and self.sitting.timer:
            return f"Your turn: take a card within {count(self.sitting.timer, 'second')}.", ""
        if self.waits_for is None:
            return "", ""
        name = self.sitting.names[self.waits_for]
        if self.holder is not None:
            return f"{name} is next.", button("Hide my cards", "cg-main", data_next=True)
        return f"Pass the device to {name}.", button(
            escape(f"I am {name}: show my cards"), "cg-main", data_next=True, data_wait=True
        )

    def ending(self) -> str:
        sitting, match = self.sitting, self.sitting.scored
        if not sitting.state.over or (match and not match.over):
            return ""
        voice, result = Voice(self.holder, sitting.names), match or sitting.state
        lines = []
        if match:
            won = f"{voice.all_do(match.winners, 'win')} the match. " if match.winners else ""
            lines.append(f"{won}{voice.all_do(match.losers, 'lose')}, with {max(match.totals)} points.")
        if sitting.forfeit and result.losers:
            lines.append(f"{voice.all_do(result.losers, 'pay')} the forfeit: {sitting.forfeit}")
        return panel("The result", "".join(map(panels.news, lines)), "cg-asked")

    def tools(self) -> str:
        sitting, state = self.sitting, self.sitting.state
        tools = [
            tool("Back", "back", self.earlier(own_move=False) is not None),
            tool("Undo my move", "undo", self.earlier(own_move=True) is not None, data_once=True),
            tool("Hint", "panel:hint", self.to_move, on=self.panel == "hint"),
            tool("Cards face up", "face-up", on=sitting.face_up),
            tool("Auto bots", "auto", any(sitting.bots), on=self.auto, title="Bots move without a click"),
            *([] if self.projector else [tool("Step through", "goto")]),
            tool("New game", "new"),
        ]
        moment = f"{len(sitting.match.rounds) if sitting.match else 0} {state.view(self.holder).step}"
        if self.to_move and sitting.timer:
            tools.append(panels.clock(1000 * sitting.timer, "timeout", f"timer {moment}", "cg-timer"))
        elif self.auto and state.turn is not None and sitting.bots[state.turn]:
            tools.append(panels.clock(BOT_PAUSE, "next", moment))
        return "".join(tools)
