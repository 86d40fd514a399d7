"""What Class, Join and a shared table have in common: a code, the device, and a file that may be away."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar

from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Locked, Store, Unusable, usual_file
from cardgames.display import forms, plot, table
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Drawing, Fields, Message, NotNow, Query, Screen, parts_of

if TYPE_CHECKING:
    from cardgames.table.shared_playing import SharedPlaying

STORE, LIMITS = Store(usual_file()), Limits()  # for all visitors
PERIOD_CSS = css_of("screens/assets/period.css", "screens/assets/period-charts.css")
STYLES = table.CSS + forms.CSS + plot.CSS + PERIOD_CSS


@dataclass
class RoomScreen(Screen):
    scripts: ClassVar[tuple[str, ...]] = ("screens/assets/secrets.js", "screens/assets/typing.js")
    waits_to_meet, bad_link = True, ""  # A closed room is no fault of the link.
    no_file: ClassVar[str] = ""  # to say in place of what is wrong with the file

    store: Store = STORE
    limits: Limits = LIMITS
    token: str = ""  # stands for the device
    code: str = ""  # of the room on show
    notice: str = ""

    @abstractmethod
    def arrive(self, link: Fields) -> None:
        """`follow`, `act` and `draw`, in turn, with no thought for the file."""

    @abstractmethod
    def take(self, message: Message) -> None: ...

    @abstractmethod
    def show(self) -> Drawing: ...

    def meet(self, sender: dict[str, Any]) -> None:
        """The page says who it is, because a proxy may strip the cookies from a request."""
        self.token = str(sender.get("device") or self.token)[:40]

    def address(self) -> Query:
        return {"room": [self.code]} if self.code else {}

    def follow(self, link: Query) -> None:
        self.notice = ""
        with self._waiting_out(Unusable):
            self.arrive({name: value for name, value in parts_of(link).items() if value})

    def act(self, message: Message) -> None:
        self.notice = ""
        with self._waiting_out(Locked):
            self.take(message)

    def draw(self) -> Drawing:
        """Nobody is thrown out while the file is away."""
        with self._waiting_out(Unusable):
            return self.show()

    def alert(self) -> Html:
        return tag("div", super().alert(), tag("div", self.notice, role="status", id="notice"), id="messages")

    def at_the_table(self, playing: "SharedPlaying", above: Content = None) -> Drawing:
        board = playing.draw()
        head = tag("div", above, self.alert(), class_="cg-form period")
        html = joined(head, self.stage(board.html, version=playing.visit.moment))
        data = {"room": self.code, "opened": playing.visit.table.deals}
        return replace(board, html=html, styles=board.styles + PERIOD_CSS, data=data)

    @contextmanager
    def _waiting_out(self, passing: type[Unusable]) -> Iterator[None]:
        try:
            yield
        except Unusable as trouble:
            kind = NotNow if isinstance(trouble, passing) else ValueError
            raise kind(self.no_file or str(trouble)) from None
