"""Stepping through: any game, forward and back, as any seat or face up."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Any

from cardgames.display.choices import felt_button
from cardgames.display.html import Content, Html, tag
from cardgames.display.seats import PERSON
from cardgames.display.voice import move_in_words
from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.table import links, panels, timeline
from cardgames.table.commentary import Commentary
from cardgames.table.controller import TableController
from cardgames.table.panels import Tools, panel, tool
from cardgames.table.seated_game import SeatedGame
from cardgames.table.turns import ready, run_bots

SPEEDS = {"Slow": 3000, "Medium": 1400, "Fast": 500}  # milliseconds for a move
LONGEST_RUN = 1000  # moves that the bots play on one click


@dataclass
class Stepping(TableController):
    stepping = True

    speed: str = "Medium"
    quiz: bool = False  # "What would you do?"
    answer: tuple[State, Move] | None = None  # the answer to it, until the next step

    def __post_init__(self) -> None:
        if len(self.seated.states) == 1 and not self.seated.people:
            self.play_out(self.bots, LONGEST_RUN)
        self.show(self.seated.step)

    @property
    def state(self) -> State:
        return self.seated.states[self.seated.step]

    @property
    def seat(self) -> int | None:
        return self.state.turn if self.asking else self.seated.seat

    @property
    def followed(self) -> int | None:
        return self.seated.seat

    @property
    def bots(self) -> list[Bot | None]:
        """Who plays on past the last move. Where people play, that is imagined, and so needs a branch."""
        seated = self.seated
        if seated.people and seated.main is None:
            return [None] * seated.game.players
        stand_in = seated.game.bot("random")
        return [bot or (stand_in if self.may_show(seat) else None) for seat, bot in enumerate(seated.bots)]

    @property
    def at_the_end(self) -> bool:
        """Whether no next step exists, and nobody can make one."""
        turn = self.seated.state.turn
        return self.seated.step == self.stops[-1] and (turn is None or not self.bots[turn])

    def may_show(self, seat: int | None) -> bool:
        """Whether a seat's hand may be played from. While people are still playing, it takes asking for."""
        seated = self.seated
        nobodys_secret = seated.real.state.over or not seated.people
        return seat == seated.seat or seated.face_up or (nobodys_secret and not seated.guess_first)

    @property
    def asking(self) -> bool:
        """Whether the table waits for the visitor to choose a move."""
        if self.state.over or self.answer or not self.may_show(self.state.turn):
            return False
        return self.panel == "try" or (self.quiz and self.is_question(self.state))

    def is_question(self, state: State) -> bool:
        """A real choice of the seat that is followed. Face up, or as a spectator, that is every seat."""
        followed = self.seated.face_up or self.seated.seat in (None, state.turn)
        return (
            followed and self.may_show(state.turn) and len({move.rstrip("!") for move in state.moves()}) > 1
        )

    def number(self, at: int) -> int:
        """A state's number on the timeline, which counts only the moves that are seen."""
        return panels.move_number(self.seated, self.seated.seat, at)

    def show(self, at: int) -> None:
        self.change(step=max(stop for stop in self.stops if stop <= max(at, 0)))
        self.answer = None
        if self.at_the_end:
            self.set_auto(False)

    def show_number(self, number: int) -> None:
        stops = self.stops
        self.show(stops[min(bisect_left(stops, number, key=self.number), len(stops) - 1)])

    def show_line(self, number: int) -> None:
        """A jump would hide the odds again while guesses are to come."""
        if self.guessing.on or self.asking:
            super().show_line(number)
            return
        stops, states = self.stops, self.seated.states
        seen = bisect_left(stops, number, key=lambda at: states[at].view(self.followed).step)
        self.show(stops[min(seen, len(stops) - 1)])

    def forward(self) -> None:
        seated = self.seated
        if seated.step == self.stops[-1]:
            self.move_to(run_bots(seated.state, self.bots, seated.seat, seated.face_up))
        self.show(next((stop for stop in self.stops if stop > seated.step), seated.step))

    def play(self, move: str) -> None:
        if not self.asking:
            return
        states, at = self.seated.states, self.seated.step
        while at + 1 < len(states) and states[at + 1].was_arranged:
            at += 1  # The draw is made from the fan as it was arranged.
        before = states[at]
        if at + 1 == len(states):  # At the end of a branch, a bot has yet to arrange it.
            others = [None if seat == before.turn else bot for seat, bot in enumerate(self.seated.bots)]
            before = ready(before, others)
        tried = before.play(move)
        if self.panel == "try" or at + 1 == len(states):
            self.branch(tried)
        else:
            self.show(next((stop for stop in self.stops if stop > at), at))
            self.answer = states[at], Move(move)

    def branch(self, tried: State) -> None:
        seated, at = self.seated, len(tried.record.states) - 1
        moves = seated.state.record.moves
        if moves[:at] != tried.record.moves:
            self.change(main=seated.real.state.record.moves)
            self.move_to(tried)
        self.change(step=at - 1)
        self.forward()

    def do(self, action: str, detail: str) -> None:
        seated = self.seated
        match action:
            case "move":
                self.play(detail)
            case "next" if self.answer:
                self.answer = None
                if not self.asking:
                    self.forward()
            case "next":
                self.forward()
            case "next-guess":
                for _ in range(LONGEST_RUN):
                    if self.guessing.waits or self.at_the_end:
                        break
                    self.forward()
            case "guess-first":
                self.show(seated.step)
            case "first" | "back":
                self.set_auto(False)
                self.show(0 if action == "first" else seated.step - 1)
            case "last":
                self.play_out(self.bots, LONGEST_RUN)
                self.show(len(self.seated.states))
            case "show":
                self.show_number(int(detail))
            case "goto":
                self.show(int(detail))
                self.panel = "review"
            case "seat" | "face-up":
                seat = seated.seat if action != "seat" else int(detail) if detail else None
                self.change(seat=seat, face_up=seated.face_up != (action == "face-up"))
                self.show(seated.step)
            case "speed" if detail in SPEEDS:
                self.speed = detail
            case "quiz":
                self.quiz, self.answer = not self.quiz, None
                ahead = (at for at in self.stops if at >= seated.step and self.is_question(seated.states[at]))
                self.show(next(ahead, seated.step) if self.quiz else seated.step)
            case "branch" if self.answer:
                self.branch(self.answer[0].play(self.answer[1]))
            case "main":
                self.seated = seated.real
                self.show(self.seated.step)
            case "play":
                self.leaving = links.path(self.to_play_on(), stepping=False)

    def to_play_on(self) -> SeatedGame:
        """Everyone keeps their seat. Only where no person has one does the visitor take a bot's."""
        seated, seats = self.seated, list(self.seated.seats)
        if not seated.people:
            seats[seated.seat or 0] = PERSON
        return replace(seated, state=self.state, seats=tuple(seats), main=None, face_up=False, auto=False)

    def commentary(self) -> Commentary:
        if self.asking:
            return Commentary(replace(self.seated, face_up=False), self.state, self.seat, you=self.seat)
        return Commentary(self.seated, self.state, self.seat, you=None)

    def on_the_felt(self) -> dict[str, Any]:
        asking, stuck = self.asking, self.at_the_end and not self.state.over
        return {
            "face_up": self.seated.face_up and not asking,
            "playing": asking,
            "you": asking,
            "prompt": "Nobody has played on from here." if stuck and not asking else "",
            "buttons": None
            if self.seated.main is None
            else felt_button("Back to the real game", data_action="main"),
        }

    @property
    def may_review(self) -> bool:
        return self.seated.state.over and not self.guessing.on

    def lead(self, odds_ready: bool) -> Content:
        return self.question(), self.what_if()

    def side(self, reasons: Content) -> Content:
        if self.reading:
            return reasons
        match = self.seated.scored if self.state.over else self.seated.match
        return reasons, panels.score_sheet(match, self.seated.names)

    def eyes(self) -> Content:
        seats = {"": "a spectator"} | {str(seat): name for seat, name in enumerate(self.seated.names)}
        chosen = "" if self.seated.seat is None else str(self.seated.seat)
        return timeline.menu("See it as", "seat", seats, chosen), self.face_up_switch()

    def what_if(self) -> Html | None:
        seated = self.seated
        if seated.main is None:
            return None
        lines = [f"From move {self.number(seated.real.step) + 1} on, this is not the real game."]
        lines += ["A random bot stands in for a person."] if seated.people else []
        return panel("What if", tag("div", " ".join(lines)))

    def question(self) -> Html | None:
        names = self.seated.names
        if self.asking and not self.guessing.waits:
            ask = f"You are {names[self.state.turn or 0]}. Choose a move at the table."
            title = "Try another move" if self.panel == "try" else "What would you do?"
            return panel(title, panels.news(ask), "cg-asked")
        if not self.answer:
            return None
        before, answer = self.answer
        real, name = self.seated.states[len(before.record.states)].last_move, names[before.turn or 0]
        assert real
        verdict = f"So did {name}." if answer == real else f"{name} chose to {move_in_words(real)}."
        follow = None if answer == real else tool("Follow my move instead", "branch")
        told = panels.news(f"You chose to {move_in_words(answer)}. {verdict}")
        return panel("Your move", [told, follow], "cg-asked")

    @property
    def steps(self) -> timeline.Steps:
        """How long the game lasts, and where it turns, would be clues to a guess."""
        known = self.state if self.guessing.on else self.seated.state
        return Commentary(self.seated, known, self.seated.seat, you=None).steps

    def along(self, strip: Html | None) -> Content:
        return timeline.line(self.look, self.steps, self.number(self.seated.step), strip)

    def tools(self) -> Tools:
        state, guessing, ended = self.state, self.guessing, self.at_the_end
        can_go_on = not (ended or guessing.waits)
        may_try = not state.over and self.may_show(state.turn)
        tools = timeline.tools(self.look, self.steps, self.number(self.seated.step), can_go_on)
        if guessing.on:
            tools["jump"] = tool("Next guess", "next-guess", can_go_on and not guessing.why_not)
        tools["auto"] = self.auto_switch("Autoplay", enabled=not ended)
        tools["speed"] = timeline.menu("Speed", "speed", {speed: speed for speed in SPEEDS}, self.speed)
        tools["guess"] = self.guess_switch()
        tools["quiz"] = tool("What would you do?", "quiz", on=self.quiz)
        tools["try"] = tool("Try a move", "panel:try", may_try, self.panel == "try")
        if not self.projector:
            tools["review"] = self.review_switch()
            tools["play"] = tool("Play from here", "play", not state.over)
        return tools

    @property
    def at_hand(self) -> tuple[str, ...]:
        if self.seated.auto:
            return "auto", "next"
        if self.guessing.on:
            return "next", "jump"
        return "back", "next"

    def clock(self) -> Html | None:
        waits = self.asking or self.consent or self.reading or self.guessing.stops_here
        if not self.seated.auto or waits:
            return None
        return panels.clock(SPEEDS[self.speed], "next", self.clicks)  # Each click starts it again.
