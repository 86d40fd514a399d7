"""A screen that the server draws as HTML, and whose buttons and forms come back as messages."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from cardgames.classroom.games import BadCell
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Locked, Store, Unusable
from cardgames.display.html import Html, tag

Fields = dict[str, str]
REMEMBERED = 50  # messages


@dataclass
class Screen(ABC):
    store: Store
    limits: Limits
    token: str = ""  # stands for the device, once its browser has sent a message
    address: str = ""
    code: str = ""  # of the room on show
    link: Fields | None = None  # what the browser's address asks for, until it has been followed
    problem: str = ""
    notice: str = ""
    held_up: str = ""  # why the last messages have to come again
    done: dict[str, str | None] = field(default_factory=dict)  # None, or the field that was refused

    @abstractmethod
    def follow(self, link: Fields) -> None:
        """Show what the browser's address names."""

    @abstractmethod
    def act(self, action: str, detail: str, fields: Fields, ticket: str) -> None:
        """`data-action="strike:7"` has the detail "7". The ticket is the same if a message comes again."""

    @abstractmethod
    def draw(self) -> dict[str, Any]:
        """For period.js: "html", and any of "keys", "download" and "table"."""

    def meet(self, message: dict[str, Any]) -> None:
        """Each message says who sends it, because a proxy may strip the cookies from a request."""
        self.token = str(message.get("device") or self.token)[:40]

    def explain(self, mistake: ValueError) -> str:
        return str(mistake)

    def update(self) -> dict[str, Any]:
        """Without "html", the browser keeps what it shows: nobody is thrown out while the file is away."""
        if not self.token:
            return {"stranger": True}
        try:
            self._follow_link()
            return self.draw() | {"room": self.code, "trouble": self.held_up}
        except Unusable as trouble:
            self.problem = ""  # It would outlast the trouble.
            return {"trouble": self.explain(trouble)}

    def receive(self, messages: list[dict[str, Any]]) -> None:
        """The browser repeats each message until it is listed as done, so none is lost or acted on twice."""
        self.held_up = ""
        for message in messages[:REMEMBERED]:
            if (ticket := str(message.get("id"))[:40]) in self.done:
                continue
            try:
                self._take(message, ticket)
                self.done[ticket] = None
            except Locked as lock:
                self.held_up = self.explain(lock)
                break
            except ValueError as mistake:
                self.problem = self.explain(mistake)
                self.done[ticket] = mistake.column if isinstance(mistake, BadCell) else ""
        self.done = dict(list(self.done.items())[-REMEMBERED:])

    def messages(self) -> Html:
        alert = self.problem and tag("div", self.problem, role="alert", class_="alert")
        return tag("div", alert, tag("div", self.notice, role="status", id="notice"), id="messages")

    def _take(self, message: dict[str, Any], ticket: str) -> None:
        self.meet(message)
        action, _, detail = str(message.get("action")).partition(":")
        if action != "hello":
            self._follow_link()
            self.problem, self.notice = "", ""
            fields = {name: str(value) for name, value in message.get("fields", {}).items()}
            self.act(action, detail, fields, ticket)

    def _follow_link(self) -> None:
        if self.link is None:
            return
        self.problem, self.notice = "", ""
        try:
            self.follow(self.link)
        except Unusable:
            raise
        except ValueError as mistake:
            self.problem = str(mistake)
        self.link = None
