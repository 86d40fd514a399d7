"""Stepping through: any game, forward and back, as any seat or face up."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from math import inf

from cardgames.display import reasoning
from cardgames.display.choices import button
from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import Drawing
from cardgames.display.table import table
from cardgames.display.voice import move_in_words
from cardgames.engine.bot import Bot
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.table import links, panels, timeline
from cardgames.table.commentary import Commentary
from cardgames.table.controller import TableController
from cardgames.table.panels import panel, tool
from cardgames.table.seated_game import PERSON
from cardgames.table.turns import run_bots

SPEEDS = {"Slow": 3000, "Medium": 1400, "Fast": 500}  # milliseconds for a move
LONGEST_RUN = 1000  # moves that the bots play on one click


@dataclass
class Stepping(TableController):
    stepping = True

    speed: str = "Medium"
    quiz: bool = False  # "What would you do?"
    guess: tuple[State, Move] | None = None  # the answer to it, until the next step
    clicks: int = 0  # Autoplay's pause starts again after each.

    def __post_init__(self) -> None:
        if len(self.seated.states) == 1 and not self.seated.people:
            self.play_out(self.bots, LONGEST_RUN)
        self.show(self.seated.step)

    @property
    def state(self) -> State:
        return self.seated.states[self.seated.step]

    @property
    def stops(self) -> list[int]:
        """The states that may be shown."""
        seated = self.seated
        return [
            at
            for at, state in enumerate(seated.states)
            if seated.face_up or not state.is_secret_from(seated.seat)
        ]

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
        return seat == seated.seat or seated.face_up or seated.real.state.over or not seated.people

    @property
    def asking(self) -> bool:
        """Whether the table waits for the visitor to choose a move."""
        if self.state.over or self.guess or not self.may_show(self.state.turn):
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
        self.guess = None
        self.auto = self.auto and not self.at_the_end

    def show_number(self, number: int) -> None:
        stops = self.stops
        self.show(stops[min(bisect_left(stops, number, key=self.number), len(stops) - 1)])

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
        tried = states[at].play(move)
        if self.panel == "try" or at + 1 == len(states):
            self.branch(tried)
        else:
            self.show(next((stop for stop in self.stops if stop > at), at))
            self.guess = states[at], Move(move)

    def branch(self, tried: State) -> None:
        seated, at = self.seated, len(tried.record.states) - 1
        moves = seated.state.record.moves
        if moves[:at] != tried.record.moves:
            self.change(main=seated.real.state.record.moves)
            self.move_to(tried)
        self.change(step=at - 1)
        self.forward()

    def act(self, action: str, detail: str = "") -> None:
        seated = self.seated
        self.clicks += 1
        match action:
            case "move":
                self.play(detail)
            case "next" if self.guess:
                self.guess = None
                if not self.asking:
                    self.forward()
            case "next":
                self.forward()
            case "first" | "back":
                self.auto = False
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
                self.quiz, self.guess = not self.quiz, None
                ahead = (at for at in self.stops if at >= seated.step and self.is_question(seated.states[at]))
                self.show(next(ahead, seated.step) if self.quiz else seated.step)
            case "branch" if self.guess:
                self.branch(self.guess[0].play(self.guess[1]))
            case "main":
                self.seated = seated.real
                self.show(self.seated.step)
            case "play":
                seats = list(seated.seats)
                seats[seated.seat or 0] = PERSON
                playing = replace(seated, state=self.state, seats=tuple(seats), main=None, face_up=False)
                self.leaving = links.path(playing, stepping=False)
            case _:
                super().act(action, detail)

    def draw(self, patience: float = inf) -> Drawing:
        seated, state, asking = self.seated, self.state, self.asking
        seat, face_up = (state.turn, False) if asking else (seated.seat, seated.face_up)
        commentary = Commentary(replace(seated, face_up=face_up), state, seat, you=seat if asking else None)
        felt = table(
            state,
            seat,
            face_up=face_up,
            playing=asking,
            you=asking,
            names=seated.names,
            notes=self.notes,
            bars=reasoning.bars(state.view(seat)) if self.odds_shown else None,
            prompt="Nobody has played on from here."
            if self.at_the_end and not (state.over or asking)
            else "",
            buttons=None if seated.main is None else button("Back to the real game", data_action="main"),
            in_match=bool(seated.match),
        )
        side = (
            self.eyes(),
            self.question(asking),
            self.what_if(),
            panels.review(seated, seated.seat) if self.panel == "review" and seated.state.over else None,
            commentary.panels(self.projector, self.revealed, private=face_up, patience=patience),
            panels.score_sheet(seated.scored if state.over else seated.match, seated.names),
        )
        news, log = commentary.news, None if self.projector else commentary.log(links=True)
        say = f"{news} {felt['status']}".strip()
        board = panels.board(seated, Html(felt["html"]), side, log, self.tools(), news, say)
        return replace(board, poll=panels.SOON) if commentary.unfinished else board

    def eyes(self) -> Html:
        seats = {"": "a spectator"} | {str(seat): name for seat, name in enumerate(self.seated.names)}
        chosen = "" if self.seated.seat is None else str(self.seated.seat)
        switch = tool("Cards face up", "face-up", on=self.seated.face_up)
        return tag("div", timeline.menu("See it as", "seat", seats, chosen), switch, class_="cg-eyes")

    def what_if(self) -> Html | None:
        seated = self.seated
        if seated.main is None:
            return None
        lines = [f"From move {self.number(seated.real.step) + 1} on, this is not the real game."]
        lines += ["A random bot stands in for a person."] if seated.people else []
        return panel("What if", tag("div", " ".join(lines)))

    def question(self, asking: bool) -> Html | None:
        names = self.seated.names
        if asking:
            ask = f"You are {names[self.state.turn or 0]}. Choose a move at the table."
            title = "Try another move" if self.panel == "try" else "What would you do?"
            return panel(title, panels.news(ask), "cg-asked")
        if not self.guess:
            return None
        before, guess = self.guess
        real, name = self.seated.states[len(before.record.states)].last_move, names[before.turn or 0]
        assert real
        verdict = f"So did {name}." if guess == real else f"{name} chose to {move_in_words(real)}."
        follow = None if guess == real else tool("Follow my move instead", "branch")
        told = panels.news(f"You chose to {move_in_words(guess)}. {verdict}")
        return panel("Your move", [told, follow], "cg-asked")

    def tools(self) -> Content:
        seated, state = self.seated, self.state
        whole = Commentary(seated, seated.state, seated.seat, you=None).steps
        tools = [
            timeline.controls(seated.game, whole, self.number(seated.step), self.at_the_end, self.auto),
            timeline.menu("Speed", "speed", {speed: speed for speed in SPEEDS}, self.speed),
            tool("What would you do?", "quiz", on=self.quiz),
            tool(
                "Try a move", "panel:try", not state.over and self.may_show(state.turn), self.panel == "try"
            ),
        ]
        if not self.projector:
            tools += [
                tool(
                    "Review",
                    "panel:review",
                    seated.state.over,
                    self.panel == "review",
                    data_slow="Reviewing…",
                ),
                tool("Play from here", "play", not state.over),
            ]
        if self.auto and not self.asking:
            tools.append(panels.clock(SPEEDS[self.speed], "next", self.clicks))
        return tools
