"""A screen that the server draws as HTML, and whose buttons and forms come back as messages."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from html import escape
from typing import Any

from cardgames.classroom.games import BadCell
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Store
from cardgames.display.cards import tag

Fields = dict[str, str]
REMEMBERED = 50  # messages


@dataclass
class Screen(ABC):
    store: Store
    limits: Limits
    token: str  # stands for the device
    address: str = ""
    code: str = ""  # of the room on show
    problem: str = ""
    notice: str = ""  # HTML
    done: dict[str, str | None] = field(default_factory=dict)  # None, or the field that was refused

    @abstractmethod
    def enter(self, code: str) -> None:
        """Show the room that the browser's address names."""

    @abstractmethod
    def act(self, action: str, detail: str, fields: Fields, ticket: str) -> None:
        """`data-action="strike:7"` has the detail "7". The ticket is the same if a message comes again."""

    @abstractmethod
    def draw(self) -> dict[str, Any]:
        """For period.js: "html", and any of "cookies", "download" and "table"."""

    def receive(self, messages: list[dict[str, Any]]) -> None:
        """The browser repeats each message until it is listed as done, so none is lost or acted on twice."""
        for message in messages[:REMEMBERED]:
            ticket = str(message.get("id"))[:40]
            if ticket in self.done:
                continue
            self.problem, self.notice, self.done[ticket] = "", "", None
            self.token = str(message.get("device") or self.token)[:40]
            action, _, detail = str(message.get("action")).partition(":")
            fields = {name: str(value) for name, value in message.get("fields", {}).items()}
            try:
                self.act(action, detail, fields, ticket)
            except ValueError as mistake:
                self.problem = str(mistake)
                self.done[ticket] = mistake.column if isinstance(mistake, BadCell) else ""
        self.done = dict(list(self.done.items())[-REMEMBERED:])

    def messages(self) -> str:
        alert = self.problem and tag("div", escape(self.problem), role="alert", class_="alert")
        return tag("div", alert + tag("div", self.notice, role="status", id="notice"), id="messages")


def button(label: str, action: str | None = None, kind: str | None = None, **more: object) -> str:
    """Without an action, it sends its form."""
    return tag(
        "button", label, type="button" if action else "submit", data_action=action, class_=kind, **more
    )


def box(name: str, value: object = "", **more: object) -> str:
    return tag("input", name=name, value=value, autocomplete="off", **more).removesuffix("</input>")


def number_box(name: str, value: object = "", **more: object) -> str:
    return box(name, value, **{"inputmode": "numeric", "maxlength": 5, "class_": "number"} | more)


def select(name: str, options: dict[Any, str], chosen: object, **more: object) -> str:
    inside = (
        tag("option", escape(text), value=value, selected=value == chosen) for value, text in options.items()
    )
    return tag("select", "".join(inside), name=name, **more)


def p(text: str, kind: str | None = None) -> str:
    return tag("p", text, class_=kind)


def row(*parts: str) -> str:
    return tag("div", "".join(parts), class_="row")
