"""With friends: open a table and invite them, or come to theirs. The address holds only its code."""

from dataclasses import dataclass
from functools import partial

from cardgames.classroom.hall import CODE_LENGTH, hall_of
from cardgames.classroom.rooms import NoRoom, device_at, typed_code
from cardgames.display import forms
from cardgames.display.forms import box, button, hint, p
from cardgames.display.html import Content, Html, tag
from cardgames.display.screen import BOARD_SCRIPT, TABLE_SCRIPT, Drawing, Fields, Message, Query
from cardgames.engine.words import LETTERS, count
from cardgames.screens.period import tools
from cardgames.screens.period.screen import STYLES, RoomScreen
from cardgames.table import links, panels
from cardgames.table.customs import customs_of
from cardgames.table.seated_game import LONGEST_NAME, SeatedGame, described
from cardgames.table.shared import SharedTable, Visit
from cardgames.table.shared_playing import POLL, SharedPlaying

OWN_DEAL = "A shared table shuffles for itself, so the deal in your link was left out."


@dataclass
class TablePage(RoomScreen):
    scripts = (TABLE_SCRIPT, BOARD_SCRIPT, "screens/assets/secrets.js")
    no_file = "The app cannot use its file of tables just now. Stay on this page, and tell whoever runs it."

    playing: SharedPlaying | None = None
    left: str = ""  # the code of the table that this tab was at before

    def address(self) -> Query:
        return {"code": [self.code]} if self.code else {}

    def arrive(self, link: Fields) -> None:
        self.left = self.code or self.left
        self.code, self.playing = "", None
        if "code" in link:
            self.enter(link["code"])
        elif link.keys() & {"game", "players"}:
            self.enter(self._open(link))

    def _open(self, link: Fields) -> str:
        game = links.read_game(link)
        dealing = {
            "seed",
            "hands",
            "moves",
            "main",
            "rival",
            "step",
            "rounds",
            *customs_of(game).position_parts(game),
        }
        agreed = {name: values for name, values in (self.link or {}).items() if name not in dealing}
        seated = links.read(agreed, stepping=False)
        table = SharedTable.for_game(seated)
        name = "" if seated.names[0] == LETTERS[0] else seated.names[0]
        self.limits.count("new tables", self.token, self.ip_address)
        self.notice = OWN_DEAL if dealing & link.keys() else ""
        return hall_of(self.store).open(
            lambda code: table.with_seat(0, device=device_at(code, self.token), name=name)
        )

    def enter(self, typed: str) -> None:
        """A device that has a seat gets back to it, whatever others at its address have typed."""
        code, sender = typed_code(typed), (self.token, self.ip_address)
        ask = partial(hall_of(self.store).visit, code, None, device_at(code, self.token))
        try:
            playing = SharedPlaying.at(ask)
        except NoRoom:
            self.limits.count("wrong codes", *sender)
            raise
        if playing.visit.place is None:
            self.limits.check("wrong codes", *sender)
        self.code, self.playing = code, playing

    def take(self, message: Message) -> None:
        if message.action == "join":
            self.enter(message.fields.get("code", ""))
        elif self.playing:
            self.playing.take(message)
            self.leaving, self.playing.leaving = self.playing.leaving, ""

    def show(self) -> Drawing:
        try:
            if self.playing:
                self.playing.catch_up()
        except NoRoom as gone:
            self.problem, self.code, self.playing = str(gone), "", None
        if not (playing := self.playing):
            return _card(self._door(), poll=None)
        if not playing.visit.table.deals:
            return _card(self._waiting(playing.visit), poll=POLL)
        playing.projector = self.projector
        playing.label = tag("span", "Table ", tag("b", self.code), data_invitation=self._invitation)
        playing.extras = forms.link("Leave for the lobby", "/", class_="cg-tool")
        return self.at_the_table(playing)

    @property
    def _invitation(self) -> str:
        path = f"/table?code={self.code}"
        if self.app_urls:
            return self.app_urls[0] + path
        return self.url_of(path) if self.url_of else path

    def _door(self) -> Html:
        code = tools.code_box("The table’s code", CODE_LENGTH)
        inside = (
            tag("h1", "Join your friends"),
            tag("form", code, button("Join", kind="cg-main"), data_action="join", id="join"),
            self.alert(),
            self.left and forms.link_button(f"Back to table {self.left}", f"/table?code={self.left}"),
            hint("To open a table, ", forms.link("pick a game", "/"), " and press Invite friends."),
        )
        return tag("div", inside, class_="phone")

    def _waiting(self, visit: Visit) -> Html:
        seated = visit.table.seated
        seats = tag("ul", (_seat(visit, place) for place in range(seated.game.players)), class_="seats")
        head = tag("header", tag("h1", seated.title or seated.game.title), _agreed(seated), self.alert())
        company = tag("div", seats, _next_step(visit), class_="phone")
        return tag("div", head, company, self._way_in(), class_="waiting", data_host=visit.is_host)

    def _way_in(self) -> Html:
        url = self._invitation
        typed = tag("b", url.partition("?")[0].removeprefix("http://"))
        how = hint("Scan this, send the link, or type the code at ", typed, ".")
        if not self.app_urls:
            command = tag("code", "python start.py --share")
            how = p(
                tag("b", "Only this computer can join so far."),
                [" Start the app with ", command, " for your Wi-Fi, or host it. The table will be here."],
            )
        inside = tools.qr_code(url, self.code), forms.to_copy(url), how
        return tag("section", inside, class_="phone invitation", data_invitation=url, aria_label="Invitation")


def _card(inside: Html, poll: float | None) -> Drawing:
    return Drawing(tag("div", inside, class_="cg-form period"), STYLES, poll=poll)


def _agreed(seated: SeatedGame) -> Content:
    """What a guest should know before sitting down."""
    lines = [
        seated.match and f"A match to {seated.match.to} points",
        seated.timer and f"{count(seated.timer, 'second')} for a draw",
        seated.forfeit and f"The forfeit: {seated.forfeit}",
    ]
    return panels.variant(seated), [hint(line) for line in lines if line]


def _seat(visit: Visit, place: int) -> Html:
    seat = visit.table.seats[place]
    manner = described(visit.table.seated.game, seat.bot).manner
    who: Content = tag("small", f"Free, or else a bot: {manner}")
    if place == visit.place:
        more = {"maxlength": LONGEST_NAME, "placeholder": "Your name, if you like", "aria_label": "Your name"}
        who = tag("label", box("name", seat.name, **more), data_changes="name")
    elif seat.device:
        is_away = place in visit.away
        who = (
            tag("span", seat.name or ("A friend" if place else "The host")),
            tag("small", "away") if is_away else None,
            button("Free the seat", f"to-device:{place}") if is_away and visit.is_host else None,
        )
    return tag("li", tag("b", LETTERS[place]), who, id=f"seat-{place}", data_taken=bool(seat.device))


def _next_step(visit: Visit) -> Content:
    table = visit.table
    if visit.is_host:
        helps = forms.switch("helps", "Hints and odds, for everyone", table.helps, data_changes="helps")
        return helps, button("Deal", "deal", "cg-main", data_deal=True)
    helps = hint(f"Hints and odds are {'on' if table.helps else 'off'} for everyone.")
    if visit.place is not None:
        return tag("p", "You have a seat. The host will deal.", role="status"), helps
    if not table.free_seats():
        return tag("p", "Every seat is taken. Stay, and you can watch.", role="status"), helps
    name = box("name", maxlength=LONGEST_NAME, placeholder="Your name, if you like", aria_label="Your name")
    sit = button("Take a seat", kind="cg-main", data_sit=True)
    return tag("form", name, sit, data_action="sit", id="sit"), helps
