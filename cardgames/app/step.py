"""The Step through page: any game, forward and back, as any seat or face up."""

from bisect import bisect_left
from dataclasses import dataclass, replace

import streamlit as st

from cardgames.app import board, panels, timeline
from cardgames.app.panels import panel, tool
from cardgames.app.play import Playing
from cardgames.app.story import Story
from cardgames.app.visit import Visit
from cardgames.display import reasoning
from cardgames.display.cards import tag
from cardgames.display.choices import button
from cardgames.display.narration import move_in_words
from cardgames.display.scene import is_secret, run_bots
from cardgames.display.table import Table, table
from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.engine.playing import bot_move
from cardgames.old_maid import OldMaid
from cardgames.table import links
from cardgames.table.sitting import PERSON, Sitting, check_length

SPEEDS = {"Slow": 3000, "Medium": 1400, "Fast": 500}  # milliseconds for a move
LONGEST_RUN = 1000  # moves that the bots play on one click


def page() -> None:
    visit, latest = board.follow_address(Stepping), board.current(st.session_state.get("latest", Stepping))
    if isinstance(latest, Playing):
        if not (visit and board.address()):
            board.begin(Stepping, latest.to_step_through(0))
        elif latest.is_playing(visit.sitting):  # The browser's Back may lead to another seat's eyes.
            board.begin(Stepping, latest.to_step_through(visit.sitting.step))
    elif not latest and not board.address():
        board.begin(Stepping, Sitting(OldMaid().deal(), ("random",) * 4, face_up=True))
    if board.current(Stepping):
        st.session_state["latest"] = Stepping
        board.show(Stepping)
    else:
        board.report_problem()
        st.page_link(st.session_state["pages"][""], label="Start a new game")


@dataclass
class Stepping(Visit):
    stepping = True

    speed: str = "Medium"
    quiz: bool = False  # "What would you do?"
    guess: tuple[State, Move] | None = None  # the answer to it, until the next step

    def __post_init__(self) -> None:
        if len(self.sitting.states) == 1 and not self.sitting.people:
            self.play_out()
        self.show(self.sitting.step)

    @property
    def state(self) -> State:
        return self.sitting.states[self.sitting.step]

    @property
    def stops(self) -> list[int]:
        """The states that may be shown."""
        sitting = self.sitting
        return [
            at
            for at, state in enumerate(sitting.states)
            if sitting.face_up or not is_secret(state, sitting.seat)
        ]

    @property
    def bots(self) -> list[Bot | None]:
        """Who plays on past the last move. Where people play, that is imagined, and so needs a branch."""
        sitting = self.sitting
        if sitting.people and sitting.main is None:
            return [None] * sitting.game.players
        stand_in = sitting.game.bot("random")
        return [bot or (stand_in if self.may_show(seat) else None) for seat, bot in enumerate(sitting.bots)]

    @property
    def at_the_end(self) -> bool:
        """Whether no next step exists, and nobody can make one."""
        turn = self.sitting.state.turn
        return self.sitting.step == self.stops[-1] and (turn is None or not self.bots[turn])

    def may_show(self, seat: int | None) -> bool:
        """Whether a seat's hand may be played from. While people are still playing, it takes asking for."""
        sitting = self.sitting
        return seat == sitting.seat or sitting.face_up or sitting.real.state.over or not sitting.people

    @property
    def asking(self) -> bool:
        """Whether the table waits for the visitor to choose a move."""
        if self.state.over or self.guess or not self.may_show(self.state.turn):
            return False
        return self.panel == "try" or (self.quiz and self.is_question(self.state))

    def is_question(self, state: State) -> bool:
        """A real choice of the seat that is followed. Face up, or as a spectator, that is every seat."""
        followed = self.sitting.face_up or self.sitting.seat in (None, state.turn)
        return (
            followed and self.may_show(state.turn) and len({move.rstrip("!") for move in state.moves()}) > 1
        )

    def number(self, at: int) -> int:
        """A state's number on the timeline, which counts only the moves that are seen."""
        return panels.move_number(self.sitting, self.sitting.seat, at)

    def show(self, at: int) -> None:
        self.change(step=max(stop for stop in self.stops if stop <= max(at, 0)))
        self.guess = None
        self.auto = self.auto and not self.at_the_end

    def show_number(self, number: int) -> None:
        stops = self.stops
        self.show(stops[min(bisect_left(stops, number, key=self.number), len(stops) - 1)])

    def forward(self) -> None:
        sitting = self.sitting
        if sitting.step == self.stops[-1]:
            self.extend(run_bots(sitting.state, self.bots, sitting.seat, sitting.face_up))
        self.show(next((stop for stop in self.stops if stop > sitting.step), sitting.step))

    def choices(self) -> tuple[Move, ...]:
        return self.state.moves() if self.asking else ()

    def play_out(self) -> None:
        state, bots = self.sitting.state, self.bots
        for _ in range(LONGEST_RUN):
            if not (move := bot_move(state, bots)):
                break
            state = state.play(move)
        self.extend(state)

    def extend(self, state: State) -> None:
        check_length(len(state.record.states) - 1, self.sitting.match)
        self.change(state=state)

    def play(self, move: str) -> None:
        if not self.asking:
            return
        states, at = self.sitting.states, self.sitting.step
        while at + 1 < len(states) and (states[at + 1].last_move or Move(move)).verb == "fan":
            at += 1  # The draw is made from the fan as it was arranged.
        tried = states[at].play(move)
        if self.panel == "try" or at + 1 == len(states):
            self.branch(tried)
        else:
            self.show(next((stop for stop in self.stops if stop > at), at))
            self.guess = states[at], Move(move)

    def branch(self, tried: State) -> None:
        sitting, at = self.sitting, len(tried.record.states) - 1
        moves = sitting.state.record.moves
        if moves[:at] != tried.record.moves:
            self.change(main=sitting.real.state.record.moves)
            self.extend(tried)
        self.change(step=at - 1)
        self.forward()

    def act(self, action: str, detail: str) -> None:
        sitting = self.sitting
        match action:
            case "next" if self.guess:
                self.guess = None
                if not self.asking:
                    self.forward()
            case "next":
                self.forward()
            case "first" | "back":
                self.auto = False
                self.show(0 if action == "first" else sitting.step - 1)
            case "last":
                self.play_out()
                self.show(len(self.sitting.states))
            case "show":
                self.show_number(int(detail))
            case "goto":
                self.show(int(detail))
                self.panel = "review"
            case "seat" | "face-up":
                seat = sitting.seat if action != "seat" else int(detail) if detail else None
                self.change(seat=seat, face_up=sitting.face_up != (action == "face-up"))
                self.show(sitting.step)
            case "speed" if detail in SPEEDS:
                self.speed = detail
            case "quiz":
                self.quiz, self.guess = not self.quiz, None
                ahead = (
                    at for at in self.stops if at >= sitting.step and self.is_question(sitting.states[at])
                )
                self.show(next(ahead, sitting.step) if self.quiz else sitting.step)
            case "branch" if self.guess:
                self.branch(self.guess[0].play(self.guess[1]))
            case "main":
                self.sitting = sitting.real
                self.show(self.sitting.step)
            case "play":
                seats = list(sitting.seats)
                seats[sitting.seat or 0] = PERSON
                playing = replace(sitting, state=self.state, seats=tuple(seats), main=None, face_up=False)
                self.leaving = links.path(playing, stepping=False)

    def screen(self) -> Table:
        sitting, state, asking = self.sitting, self.state, self.asking
        seat, face_up = (state.turn, False) if asking else (sitting.seat, sitting.face_up)
        story = Story(replace(sitting, face_up=face_up), state, seat, you=seat if asking else None)
        felt = table(
            state,
            seat,
            face_up=face_up,
            playing=asking,
            you=asking,
            names=sitting.names,
            notes=self.notes,
            bars=reasoning.bars(state.view(seat)) if self.odds_shown else None,
            prompt="Nobody has played on from here."
            if self.at_the_end and not (state.over or asking)
            else "",
            buttons="" if sitting.main is None else button("Back to the real game", data_action="main"),
            in_match=bool(sitting.match),
        )
        side = self.eyes() + self.question(asking) + self.what_if()
        if self.panel == "review" and sitting.state.over:
            side += panels.review(sitting, sitting.seat)
        side += story.panels(self.projector, self.revealed, private=face_up, chart=self.chart)
        side += panels.score_sheet(sitting.scored if state.over else sitting.match, sitting.names)
        log = "" if self.projector else story.log(links=True)
        return panels.board(
            sitting, felt, side, log, self.tools(), story.news, f"{story.news} {felt['status']}".strip()
        )

    def eyes(self) -> str:
        seats = {"": "a spectator"} | {str(seat): name for seat, name in enumerate(self.sitting.names)}
        chosen = "" if self.sitting.seat is None else str(self.sitting.seat)
        switch = tool("Cards face up", "face-up", on=self.sitting.face_up)
        return tag("div", timeline.menu("See it as", "seat", seats, chosen) + switch, class_="cg-eyes")

    def what_if(self) -> str:
        sitting = self.sitting
        if sitting.main is None:
            return ""
        lines = [f"From move {self.number(sitting.real.step) + 1} on, this is not the real game."]
        lines += ["A random bot stands in for a person."] if sitting.people else []
        return panel("What if", tag("div", " ".join(lines)))

    def question(self, asking: bool) -> str:
        names = self.sitting.names
        if asking:
            ask = f"You are {names[self.state.turn or 0]}. Choose a move at the table."
            title = "Try another move" if self.panel == "try" else "What would you do?"
            return panel(title, panels.news(ask), "cg-asked")
        if not self.guess:
            return ""
        before, guess = self.guess
        real, name = self.sitting.states[len(before.record.states)].last_move, names[before.turn or 0]
        assert real
        verdict = f"So did {name}." if guess == real else f"{name} chose to {move_in_words(real)}."
        inside = panels.news(f"You chose to {move_in_words(guess)}. {verdict}")
        return panel(
            "Your move", inside + tool("Follow my move instead", "branch") * (guess != real), "cg-asked"
        )

    def tools(self) -> str:
        sitting, state = self.sitting, self.state
        whole = Story(sitting, sitting.state, sitting.seat, you=None)
        tools = timeline.controls(whole.steps, self.number(sitting.step), self.at_the_end, self.auto)
        tools += timeline.menu("Speed", "speed", {speed: speed for speed in SPEEDS}, self.speed)
        tools += tool("What would you do?", "quiz", on=self.quiz)
        may_try = not state.over and self.may_show(state.turn)
        tools += tool("Try a move", "panel:try", may_try, on=self.panel == "try")
        if not self.projector:
            tools += tool(
                "Review", "panel:review", sitting.state.over, self.panel == "review", data_slow="Reviewing…"
            )
            tools += tool("Play from here", "play", not state.over)
        if self.auto and not self.asking:
            tools += panels.clock(SPEEDS[self.speed], "next", self.ticket)
        return tools
