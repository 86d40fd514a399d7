"""The one way to send a click and get a screen: Python draws HTML, and the browser sends back messages.

A screen is a subclass that needs no arguments, with `draw` and `act`. A host shows it. In its markup:

- A button with `data-action="strike:7"` sends the action "strike" with the detail "7". Inside a form,
  it brings the form's named boxes as fields. A double click on any button acts once.
- A form with `data-action` sends its named boxes when it is submitted. A switch gives "1" or "".
- An element with `data-changes="action"` sends the named boxes in it whenever one of them changes.
- A file button sends its own `data-action`, and the file is `message.file`.
- `link(...)` leads to another page with no message.
- `to_copy(...)` has a button that copies it, also with no message.
- Inside `screen.stage(...)`, a click counts only for the drawing that it was made on. There `data-move="7H"`
  sends "move:7H" and `data-next` sends "next", if the screen has the script `TABLE_SCRIPT`.
  With `BOARD_SCRIPT` after it there are keys and clocks too, and a box with `data-key="show"` sends "show:7".

A redraw keeps the focus, open details, and what is typed but not yet accepted. Give an id to whatever
moves among its like. The HTML stands in a `.cg-screen`, which is also `.dark` in a dark theme.
forms.py has the controls, and assets/screen.js is the browser's side.
"""

from abc import ABC, abstractmethod
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from random import randrange
from typing import Any, ClassVar

from cardgames.display.html import Content, Html, tag
from cardgames.display.package_files import text_of

Fields = dict[str, str]
Query = dict[str, list[str]]
REMEMBERED = 50  # messages
OWN = "@"  # starts a version that the screen named
TABLE_SCRIPT, BOARD_SCRIPT = "table/assets/table.js", "table/assets/board.js"


class BadField(ValueError):
    """A refusal that names the box at fault, which is marked and gets the focus."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


class NotNow(ValueError):
    """Trouble that may pass. The browser keeps what it shows, says why, and tries again."""


@dataclass(frozen=True)
class Message:
    action: str
    detail: str = ""
    fields: Fields = field(default_factory=dict)
    id: str = ""  # the same if the message comes again
    version: str = ""  # of the stage that it was made on, if any

    @property
    def file(self) -> bytes:
        """A file button sends at most 2,000,001 bytes, so that a limit of 2 MB can be told."""
        return b64decode(self.fields.get("file", ""))


@dataclass(frozen=True)
class Download:
    name: str
    content: str | bytes


@dataclass(frozen=True)
class Drawing:
    html: Html
    styles: str = ""  # CSS, which is sent only when it changes
    say: str = ""  # Screen readers hear it when it changes.
    data: dict[str, Any] = field(default_factory=dict)  # for the screen's own scripts
    poll: float | None = None  # the seconds until it is drawn again, with no click


@dataclass(kw_only=True)
class Screen(ABC):
    scripts: ClassVar[tuple[str, ...]] = ()  # paths in the package, of scripts that extend screen.js
    stands_alone: ClassVar[bool] = False  # The host offers no other pages.
    waits_to_meet: ClassVar[bool] = False  # Nothing is followed or drawn before `meet`.
    bad_link: ClassVar[str] = "This link cannot be opened. "  # comes before the cause

    # The host sets these.
    path: str = ""  # of the page, such as "step"
    projector: bool = False
    has_server: bool = True  # The site has none, and so no shared tables and no pupils' devices.
    ip_address: str = ""
    app_urls: list[str] = field(default_factory=list)  # where other devices can reach the app
    url_of: Callable[[str], str] | None = None  # the whole address of a path, such as "/step?game=…"
    lessons_url: str = ""  # where a notebook runs, but for its file's name; "" if the host runs none
    teachers_digest: str = ""  # of the word in the teacher's link; "" where nobody else can visit

    # `act` may set these. Each lasts until the next message.
    problem: str = ""
    download: Download | None = None
    leaving: str = ""  # a path to go to, such as "/step?game=…"

    link: Query | None = None  # what the browser's address asks for, until it has been followed
    version: int = field(default_factory=lambda: randrange(10**9))  # of the stage
    _met: bool = False
    _held_up: str = ""
    _done: list[str] = field(default_factory=list)
    _answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # to the messages that came last
    _drawing_there: str | None = None
    _styles_there: str | None = None  # None while the browser may have neither styles nor scripts

    @abstractmethod
    def draw(self) -> Drawing:
        """All that is on show, with `self.alert()` somewhere in it."""

    def act(self, message: Message) -> None:  # noqa: B027
        """What a click does. A ValueError refuses it, and becomes the alert."""

    def follow(self, link: Query) -> None:  # noqa: B027
        """Show what the browser's address names. A ValueError becomes the alert."""

    def address(self) -> Query:
        """What the browser's address is to say, so that a reload leads back here."""
        return {}

    def meet(self, sender: dict[str, Any]) -> None:  # noqa: B027
        """Hear what the screen's own script says of the browser. It comes before each batch of messages."""

    def alert(self) -> Html:
        refusal = self.problem and tag("div", self.problem, role="alert", class_="cg-alert")
        return tag("div", refusal, class_="cg-alerts")

    def stage(self, *inside: Content, version: str = "") -> Html:
        """With a `version` of its own, it is for `act` to tell whether a click came too late."""
        return tag(
            "div", inside, class_="cg-stage", data_version=f"{OWN}{version}" if version else self.version
        )

    # A host calls the rest.

    def open(self, link: Query, returning: bool = False) -> None:
        """The address has the last word. Whoever returns from another page by a bare link carries on."""
        self._styles_there = self._drawing_there = None
        if link != self.address() and (link or not returning):
            self.link = link

    def receive(self, batch: dict[str, Any]) -> None:
        """The browser repeats each message until it is answered, so none is lost or acted on twice."""
        self._styles_there, self._held_up = batch.get("styles"), ""
        self._drawing_there = batch.get("drawing")
        if "sender" in batch:
            self._met = True
            self.meet(batch["sender"])
        earlier, self._answers = self._answers, {}
        for sent in batch.get("messages", [])[:REMEMBERED]:
            name = str(sent.get("id"))[:40]
            try:
                self._answers[name] = earlier.get(name, {}) if name in self._done else self._take(sent, name)
            except NotNow as trouble:
                self._held_up = str(trouble)
                break

    def update(self) -> dict[str, Any]:
        """For `Page.receive` in screen.js."""
        update: dict[str, Any] = {"answers": self._answers, "trouble": self._held_up}
        if self._styles_there is None:
            update["script"] = script(*self.scripts)
        if self.waits_to_meet and not self._met:
            return update | {"poll": 0}
        try:
            self._follow_link()
            drawing = self.draw()
        except NotNow as trouble:
            self.problem = ""  # It would outlast the trouble.
            return update | {"trouble": str(trouble), "poll": 1}
        name = str(hash((drawing.html, drawing.styles, drawing.say, repr(drawing.data))))
        if drawing.poll and name == self._drawing_there and not self._answers:
            return update | {"poll": drawing.poll}  # Most polls find nothing new.
        update |= vars(drawing) | {"name": name, "stylesName": str(hash(drawing.styles))}
        if update["stylesName"] == self._styles_there:
            del update["styles"]
        return update

    def _take(self, sent: dict[str, Any], name: str) -> dict[str, Any]:
        self._follow_link()
        version = str(sent.get("version", self.version))
        if version != str(self.version) and not version.startswith(OWN):
            return {}
        action, _, detail = str(sent.get("action")).partition(":")
        fields = {key: str(value) for key, value in sent.get("fields", {}).items()}
        self.problem, self.download, self.leaving = "", None, ""
        try:
            self.act(Message(action, detail, fields, name, version.removeprefix(OWN)))
            answer = {"leaving": self.leaving, "download": self.download and _packed(self.download)}
        except NotNow:
            raise
        except ValueError as mistake:
            self.problem = str(mistake)
            answer = {"refused": mistake.name if isinstance(mistake, BadField) else ""}
        self._done, self.version = [*self._done, name][-REMEMBERED:], self.version + 1
        return answer

    def _follow_link(self) -> None:
        if self.link is None:
            return
        self.problem = ""
        try:
            self.follow(self.link)
        except NotNow:
            raise
        except ValueError as mistake:
            self.problem = f"{self.bad_link}{mistake}"
        self.link, self.version = None, self.version + 1


def script(*extras: str) -> str:
    """The browser's side as one module, which exports `Page`."""
    return text_of("display/assets/patch.js", "display/assets/screen.js", *extras)


def parts_of(link: Query) -> Fields:
    """Of a part that comes twice, the last counts."""
    return {name: values[-1] for name, values in link.items() if values}


def _packed(download: Download) -> Fields:
    content = download.content.encode() if isinstance(download.content, str) else download.content
    return {"name": download.name, "base64": b64encode(content).decode()}
