"""Playing with the game held elsewhere: one seat is played from here, or none."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any, Self

from cardgames.display.choices import felt_button
from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import Drawing, Message
from cardgames.table import panels
from cardgames.table.device import Device
from cardgames.table.panels import Tools, tool
from cardgames.table.playing import OUT_OF_TIME, Playing
from cardgames.table.screen import STYLES
from cardgames.table.seated_game import SeatedGame
from cardgames.table.shared import ON_ITS_WAY, Change, Visit

POLL, POLL_ON_MY_TURN = 0.5, 2  # seconds
AN_HOUR = 3_600_000  # milliseconds
ABOUT_THE_ODDS = ("why", "weigh", "imagine", "line", "close", "panel", "reveal")  # clicks that change no game


@dataclass(kw_only=True)
class SharedPlaying(Playing):
    ask_the_server: Callable[[Change | None], Visit]
    visit: Visit
    label: Content = None  # which table this is
    in_class: bool = False  # Nothing leads to another page, or to the odds that the class is to find.
    _time_left: float = 0  # when this turn came into sight
    _left_behind: bool = False  # with the review of a game, while the others are at the next
    _drawn: tuple[object, Drawing] | None = field(default=None, repr=False)

    @classmethod
    def at(cls, ask_the_server: Callable[[Change | None], Visit], **more: Any) -> Self:
        visit = ask_the_server(None)
        return cls(visit.table.seated, ask_the_server=ask_the_server, visit=visit, **more)

    def take_seats(self) -> None:
        visit = self.visit
        self.device = Device([] if visit.seat is None else [visit.seat])
        self.sit(replace(visit.table.seated, state=visit.table.seen_by(visit.seat)))
        self.note = OUT_OF_TIME if visit.table.timed_out else ""
        self._time_left = min(self.seated.timer, self.seated.timer + ON_ITS_WAY - visit.waited)
        self._drawn = None
        if not self.helps:  # A working of the last game must not stay open into this one.
            self.open_working()
            self.imagined = None

    def catch_up(self, change: Change | None = None) -> None:
        """Whoever is reading the review stays with that game, although others have dealt the next."""
        visit = self.ask_the_server(change)
        is_reviewing = self.panel == "review" and self.state.over
        self._left_behind = is_reviewing and visit.table.deals != self.visit.table.deals
        if self._left_behind:
            return
        self.visit = visit
        if visit.seat != self.seat or visit.table.seen_by(visit.seat) is not self.state:
            self.take_seats()

    def take(self, message: Message) -> None:
        """Only what is named here is done on this device. The server judges all the rest."""
        action = message.action
        is_mine = action in ABOUT_THE_ODDS and self.helps
        if is_mine or self.imagined or (action == "goto" and self.may_review):
            self.act(action, message.detail)
            return
        if action == "again":
            self.panel = ""
        self.catch_up(lambda visit: visit.after(message))

    # What is on show

    @property
    def helps(self) -> bool:
        return self.visit.table.helps or self.may_review

    @property
    def may_review(self) -> bool:
        return self.state.over and not self.in_class

    @property
    def odds_shown(self) -> bool:
        return self.helps and super().odds_shown

    def reveals(self, what: str) -> bool:
        return self.helps and super().reveals(what)

    def reveal_switches(self) -> Content:
        return super().reveal_switches() if self.helps else None

    @property
    def has_a_stand_in(self) -> bool:
        return self.seat is not None and self.visit.table.seats[self.seat].stood_in

    def draw(self, patience: float = inf) -> Drawing:
        """It is made whole, and only once for each change."""
        visit = self.visit
        company = visit.table.seats, visit.away, visit.is_host, visit.paused
        sight = self.clicks, self.projector, self._left_behind, company
        if not self._drawn or self._drawn[0] != sight:
            self._drawn = sight, replace(super().draw(), styles=STYLES + self.look.css)
        nothing_can_happen = self.to_move and not (self.is_timed or self.has_a_stand_in or visit.paused)
        return replace(self._drawn[1], poll=POLL_ON_MY_TURN if nothing_can_happen else POLL)

    def manners(self) -> dict[int, str]:
        seats = enumerate(self.visit.table.seats)
        stood_in = {place: "away, bot plays" for place, seat in seats if seat.stood_in}
        return super().manners() | dict.fromkeys(self.visit.away, "away") | stood_in

    def eyes(self) -> Content:
        return tag("small", self.label, " · watching" if self.seat is None else None)

    def lead(self, odds_ready: bool) -> Content:
        return None if self.in_class else super().lead(odds_ready)

    def on_the_felt(self) -> dict[str, Any]:
        playing = not (self.visit.paused or self.has_a_stand_in)
        return super().on_the_felt() | {"playing": playing, "next_button": False}

    def tray(self) -> tuple[str, Content]:
        visit, turn = self.visit, self.visit.held_up_by
        if visit.paused:
            return "Your teacher has paused the tables.", None
        if self._left_behind:
            return "The next game has been dealt.", felt_button("Go to it", "cg-main", data_action="again")
        if ending := self.ending:
            return ending.verdict, (self._again(), self._way_in())
        if self.has_a_stand_in:
            return "A bot is playing for you.", self._way_in()
        if turn is not None:
            name, is_free = self.seated.names[turn], not visit.table.seats[turn].device
            waiting = f"{name}’s seat is free for a new device." if is_free else f"{name} is away."
            ways = (
                felt_button(label, data_action=action) for action, label in self._hand_overs(turn).items()
            )
            return waiting, (ways, self._way_in())
        return super().tray()[0], self._way_in()

    def _again(self) -> Html | None:
        if self.visit.place is None:
            return None
        label = "Rematch" if self.seated.finished else "Next round"
        return felt_button(label, "cg-main", data_action="again", data_wait=True)

    def _way_in(self) -> Html | None:
        visit, free = self.visit, self.visit.table.free_seats()
        if self.has_a_stand_in:
            label = "Take my seat back"
        elif visit.place is not None:
            return tag("p", "You play from the next deal.", class_="cg-aside") if self.seat is None else None
        elif free and self.state.over:
            label = "Join the next game"
        elif free and free[0] in visit.away:
            label = f"Take {self.seated.names[free[0]]}’s seat"
        else:
            return None
        return felt_button(label, "cg-main", data_action="sit", data_sit=True)

    def _hand_overs(self, place: int) -> dict[str, str]:
        """What the host can do about somebody who is away."""
        if not self.visit.is_host:
            return {}
        table, name, ways = self.visit.table, self.seated.names[place], {}
        if table.under_way and not table.bots[place]:
            ways[f"to-bot:{place}"] = f"A bot plays for {name}"
        if table.seats[place].device:
            ways[f"to-device:{place}"] = f"New device for {name}"
        return ways

    def tools(self) -> Tools:
        if self.in_class:
            return {}
        usual, tools = super().tools(), dict[str, Html | None]()
        if self.state.over:
            tools = {"review": usual["review"], "step": tool("Step through", "goto")}
        elif self.helps and self.seat is not None:
            tools = {"hint": usual["hint"]}
        for place in self.visit.away:
            tools |= {action: tool(label, action) for action, label in self._hand_overs(place).items()}
        return tools

    @property
    def at_hand(self) -> tuple[str, ...]:
        return tuple(name for name in ("hint", "review", "step") if name in self.tools())

    def to_step_through(self, step: int) -> SeatedGame:
        return replace(super().to_step_through(step), face_up=True)

    def clock(self) -> Html | None:
        """The server keeps the time. A clock here only shows it, or holds the focus until one's turn."""
        if self.is_timed:
            return panels.clock(1000 * self._time_left, "wait", f"timer {self.visit.moment}", "cg-timer")
        return None if self.to_move else panels.clock(AN_HOUR, "wait", self.visit.moment)
