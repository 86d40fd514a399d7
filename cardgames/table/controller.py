"""What a click at a table does, and what is on show, whether the game is played or stepped through."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any, ClassVar

from cardgames.analysis.findings import Review
from cardgames.analysis.review import review
from cardgames.display import reasoning
from cardgames.display.choices import felt_button
from cardgames.display.html import Content, Html, tag
from cardgames.display.look import Look, look_of
from cardgames.display.scene import Bar
from cardgames.display.screen import Drawing
from cardgames.display.seats import PERSON
from cardgames.display.table import DrawnTable, table
from cardgames.engine.bot import Bot, Decision
from cardgames.engine.game import State, View
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.playing import bot_move
from cardgames.engine.rounding import percent
from cardgames.table import panels
from cardgames.table.commentary import Commentary
from cardgames.table.consent import Consent, to_show
from cardgames.table.ending import Lessons
from cardgames.table.guessing import Guessing
from cardgames.table.imagined import Imagined
from cardgames.table.panels import Tools, tool
from cardgames.table.seated_game import MOST_MOVES, SeatedGame, check_length
from cardgames.table.timeline import LEAST_COLUMNS


@dataclass
class TableController(ABC):
    stepping: ClassVar[bool]

    seated: SeatedGame
    projector: bool = False
    extras: Content = None  # the host's own entries under More
    lessons: Lessons | None = None  # where the host can run them
    panel: str = ""  # what was asked for at this step: "hint", "opponents", "try" or "review"
    revealed: str = ""  # on a projector: "reasons" or "odds"
    leaving: str = ""  # the link that a click leads to
    topic: str = ""  # of the open working, which stays open from step to step
    weighing: str = ""  # the topic of a bot's working, which is about this step only
    quoted: int | None = None  # the line of the log that the working points at
    imagined: Imagined | None = None  # It takes the table's place.
    consent: Consent | None = None  # what the people at a shared device are being asked
    clicks: int = 0
    _guessing: Guessing | None = None
    _review: Review | None = None  # the last that was worked out

    @property
    @abstractmethod
    def state(self) -> State:
        """The moment on show."""

    @property
    @abstractmethod
    def seat(self) -> int | None:
        """Whose eyes see it."""

    @abstractmethod
    def do(self, action: str, detail: str) -> None:
        """A click that means something of its own on this page."""

    @abstractmethod
    def commentary(self) -> Commentary: ...

    @abstractmethod
    def on_the_felt(self) -> dict[str, Any]:
        """Arguments for `table`."""

    @abstractmethod
    def side(self, reasons: Content) -> Content:
        """The panels, around those that both pages have."""

    @abstractmethod
    def tools(self) -> Tools:
        """Every control, by a name."""

    @property
    @abstractmethod
    def at_hand(self) -> tuple[str, ...]:
        """The one or two of them that stand under the table. The rest are under More."""

    @abstractmethod
    def clock(self) -> Html | None:
        """What happens next without a click."""

    @property
    @abstractmethod
    def may_review(self) -> bool: ...

    def lead(self, odds_ready: bool) -> Content:
        """What comes before all other panels."""
        return None

    def along(self, strip: Html | None) -> Content:
        """What lies between the table and its controls."""
        return strip

    def eyes(self) -> Content:
        return None

    def say(self, news: str, status: str) -> str:
        return f"{news} {status}".strip()

    def choice(self, commentary: Commentary) -> tuple[View, Decision] | None:
        """The choice whose reasons are on show. They tell the chooser's hand."""
        return commentary.choice

    # Clicks

    def act(self, action: str, detail: str = "") -> None:
        """A click: `data-action="show:7"` has the detail "7", and the action "move" has the move."""
        self.clicks += 1
        self.quoted = None
        asked, self.consent = self.consent, None
        if asked and action == "agree":
            self.sit(asked.seated)
        elif not (asked and action == "close"):
            self._act_or_ask(action, detail)

    def ask(self, consent: Consent) -> None:
        self.consent = consent
        self.imagined = None

    def _act_or_ask(self, action: str, detail: str) -> None:
        """A click is judged by what it would show, so that no control needs a guard of its own."""
        before = self.seated
        self._act(action, detail)
        if consent := to_show(before, self.seated):
            self.seated = before
            self.ask(consent)

    def _act(self, action: str, detail: str) -> None:
        match action:
            case "close" if self.imagined:
                self.imagined = None
            case _ if self.imagined:
                self.imagined.act(action, detail)
            case "close" if self.reviewing:
                self.panel = ""
            case "why" | "close":
                self.open_working(topic=detail)
            case "weigh":
                self.open_working(weighing=detail)
            case "imagine":
                self.imagine(detail)
            case "line":
                self.show_line(int(detail))
            case "chip" | "unchip" | "skip" | "next" | "move" | "timeout" if self.guessing.waits:
                self.change(guesses=self.guessing.after(action, detail))
                if not self.guessing.waits and self.guessing.question:
                    self.topic = self.guessing.question.topic
            case "guess-first":
                self.change(guess_first=not self.seated.guess_first)
                self.do(action, detail)
            case "panel":
                self.panel = _toggled(self.panel, detail)
                self.open_working()
            case "reveal":
                self.revealed = _toggled(self.revealed, detail)
                self.open_working()
            case "auto":
                self.set_auto(detail != "off")
                if self.seated.auto:
                    self.open_working()
            case _:
                self.do(action, detail)

    def open_working(self, topic: str = "", weighing: str = "") -> None:
        """One is open at most. With neither, none is."""
        self.topic = topic
        self.weighing = weighing

    def set_auto(self, on: bool) -> None:
        if on != self.seated.auto:
            self.seated = replace(self.seated, auto=on)

    def sit(self, seated: SeatedGame) -> None:
        """Go over to another moment or game. What was asked for at this one closes."""
        if self.seated.guess_first:  # The working of one guess must not hide the next, nor the score.
            self.topic = ""
        self.seated = seated
        self.panel = self.weighing = ""

    def change(self, **changes: Any) -> None:
        self.sit(replace(self.seated, **changes))

    def move_to(self, state: State) -> None:
        check_length(len(state.record.states) - 1, self.seated.match)
        self.change(state=state)

    def play_out(self, bots: Sequence[Bot | None], most_moves: int = MOST_MOVES) -> None:
        state = self.seated.state
        for _ in range(min(most_moves, MOST_MOVES - len(state.record.moves))):
            if not (move := bot_move(state, bots)):
                break
            state = state.play(move)
        self.move_to(state)

    def show_line(self, number: int) -> None:
        self.quoted = number

    def imagine(self, topic: str) -> None:
        choice = None if self.guessing.hides_odds else self.choice(self.commentary())
        if choice and (record := self.look.imagined(*choice, topic)):
            names, title, seats = self.seated.names, self.seated.title, (PERSON,) * record.game.players
            deal = SeatedGame(record.states[-1], seats, names, title, seat=choice[0].seat, face_up=True)
            self.imagined = Imagined(deal)

    # What is on show

    @property
    def look(self) -> Look:
        return look_of(self.seated.game)

    @property
    def stops(self) -> list[int]:
        """The states that may be shown."""
        seated = self.seated
        states = enumerate(seated.states)
        return [at for at, state in states if seated.face_up or not state.is_secret_from(self.followed)]

    @property
    def followed(self) -> int | None:
        """The seat whose story this is."""
        return self.seat

    @property
    def guessing(self) -> Guessing:
        known = self._guessing
        if not known or known.seated is not self.seated or known.seat != self.followed:
            known = self._guessing = Guessing(self.seated, self.state, self.followed)
            if not self.may_be_asked:
                known.question = None
        return known

    def reviewed(self, seat: int) -> Review:
        """It takes seconds, and each click on one of its choices draws it again."""
        known, end = self._review, self.seated.state
        if not known or known.seat != seat or known.record.states[-1] is not end:
            known = self._review = review(end.record, seat)
        return known

    @property
    def may_be_asked(self) -> bool:
        return True

    @property
    def odds_shown(self) -> bool:
        if self.guessing.on:
            return not self.guessing.hides_odds
        return not self.projector or self.revealed == "odds"

    @property
    def reading(self) -> bool:
        """Whether a working is open."""
        return bool(self.topic or self.weighing)

    @property
    def reviewing(self) -> bool:
        return self.panel == "review" and self.may_review and not self.reading

    def draw(self, patience: float = inf) -> Drawing:
        """The table with its panels and controls. Odds that take longer than `patience` follow later."""
        if self.imagined:
            return self.imagined.draw(self.projector)
        seated, told = self.seated, self.commentary()
        reasons = self.reasons(told)  # It comes first, since it may close a working.
        bars, strip, ready = None, None, 1.0
        if self.odds_shown:
            bars = reasoning.bars(self.state.view(self.seat), seated.names)
            ready = seated.customs.work_on_odds(self.state, self.seat, patience)
            strip = self.strip(ready)
        felt = self.felt(bars, notes=self.manners())
        side: Content = self.lead(odds_ready=ready == 1), self.side(reasons)
        if self.reviewing:
            side = panels.review(seated, self.followed, self.reviewed)
        toolbar = panels.toolbar(self.tools(), self.at_hand, self.extras)
        say = self.guessing.say or self.say(told.news, felt["status"])
        board = panels.board(
            seated,
            Html(felt["html"]),
            eyes=(self.eyes(), self.reveal_switches()),
            side=side,
            log=None if self.projector else told.log(links=self.stepping),
            tools=(self.along(strip), self.clock(), toolbar),
            news=told.news,
            say=self.consent.prompt if self.consent else say,
            reading=self.reading or self.reviewing,
        )
        return replace(board, poll=panels.SOON) if ready < 1 else board

    def manners(self) -> dict[int, str]:
        """For the bots' name plates. A projector has no room for them."""
        if self.projector:
            return {}
        return {seat: opponent.manner for seat, opponent in self.seated.opponents.items()}

    def felt(self, bars: Mapping[int, Bar] | None, **more: Any) -> DrawnTable:
        seated, arguments = self.seated, self.on_the_felt() | more
        if self.guessing.waits:
            go = felt_button("Share my chips", "cg-main cg-to-question")
            arguments |= {"playing": False, "next_button": False, "buttons": go, "prompt": "Guess first!"}
        if self.consent:
            arguments |= self.consent.on_the_felt()
        arguments |= {"names": seated.names, "in_match": bool(seated.match)}
        return table(self.state, self.seat, bars=bars, bare=True, **arguments)

    def reasons(self, told: Commentary) -> Content:
        """A projector has room for the reasons or the odds, and shows neither until it is asked to."""
        guessing = self.guessing
        if working := self.working(told):
            return guessing.compared() or told.last_move(), working
        if guessing.hides_odds:
            return told.last_move(), guessing.panel()
        if scores := guessing.scores():
            return scores, told.last_move()
        why = told.reasons() if self.reveals("reasons") else None
        odds = told.knowledge(brief=self.projector) if self.reveals("odds") or guessing.stops_here else None
        return told.last_move(why), guessing.compared(), odds

    def reveals(self, what: str) -> bool:
        return not self.projector or (self.revealed == what and self.panel != "hint")

    def working(self, told: Commentary) -> Html | None:
        """The open working. One that has nothing to say at this step closes."""
        view, names, shown = self.state.view(self.seat), self.seated.names, None
        hidden = self.guessing.hides_odds
        try:
            if self.weighing and not hidden and (choice := self.choice(told)):
                shown = self.look.weighing(*choice, names, self.weighing)
            elif self.topic and not hidden:
                shown = self.look.working(
                    view, names, self.topic, self.state if told.seated.face_up else None
                )
        except UnknownRules as unknown:
            shown = tag("p", str(unknown))
        except ValueError:
            shown = None
        if not shown:
            self.topic = self.weighing = ""
            return None
        return panels.opened(shown, None if self.quoted is None else told.quote(self.quoted))

    def strip(self, ready: float) -> Html | None:
        """While guesses are to come, it stops at this step. Rules of one's own have none."""
        if not self.look.has("strip") or self.look.own_rules:
            return None
        if ready < 1:
            return tag(
                "div", tag("small", f"Working… {percent(ready, 0)}"), class_="cg-along", aria_busy="true"
            )
        states = [self.seated.states[at] for at in self.stops]
        now = max(at for at, state in enumerate(states) if state is self.state or not at)
        shown = states[: now + 1] if self.guessing.on else states
        shown += shown[-1:] * (LEAST_COLUMNS - len(shown))
        try:
            drawn = self.look.strip(shown, now, self.seat, self.seated.names)
        except UnknownRules:
            return None
        return drawn and tag("div", drawn, class_="cg-along")

    def reveal_switches(self) -> Content:
        if not self.projector or self.guessing.on:
            return None
        return [
            tool(f"Reveal the {it}", f"reveal:{it}", on=self.revealed == it) for it in ("reasons", "odds")
        ]

    def auto_switch(self, start: str, enabled: bool = True) -> Html:
        """A tap on Pause counts even if the table has just moved on."""
        if self.seated.auto:
            return tool("Pause", "auto:off", data_key="auto", data_once=True, data_anytime=True)
        return tool(start, "auto:on", enabled, data_key="auto", data_once=True)

    def guess_switch(self) -> Html | None:
        if not self.look.has("guess"):
            return None
        return tool("Guess first", "guess-first", on=self.seated.guess_first)

    def face_up_switch(self) -> Html:
        return tool("Cards face up", "face-up", not self.seated.guess_first, on=self.seated.face_up)

    def review_switch(self) -> Html:
        return tool("Review", "panel:review", self.may_review, self.reviewing, data_slow="Reviewing…")


def _toggled(now: str, chosen: str) -> str:
    """Choosing what is on turns it off."""
    return "" if chosen == now else chosen
