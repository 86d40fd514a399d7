"""The projector's view of a class's tables: only what a spectator sees."""

from collections.abc import Sequence

from cardgames.classroom.games import Played
from cardgames.classroom.rooms import WITH_A_BOT, Room, Row
from cardgames.classroom.seating import Seating
from cardgames.display.forms import button, hint, link, row
from cardgames.display.html import Html, joined, tag, unseen
from cardgames.engine.words import LETTERS, count
from cardgames.table.shared import Visit

BOT_MARK = "*"
KEY = f"Cards held, then the last losers: tap one to step through. {BOT_MARK}\N{NBSP}A bot played."
LOSERS_SHOWN = 4  # so that a table keeps to one line


def way_there(room: Room, are_seated: bool) -> Html | None:
    """The button by which other panels lead here."""
    if are_seated:
        return button("The tables", "side:tables")
    if room.open and room.activity and room.activity.game_at(1):
        return button("Seat the devices and deal", "seat")
    return None


def panel(seating: Seating, codes: dict[int, str]) -> Html:
    room = seating.room
    pause = button("Go on", "pause:no", "cg-main") if room.paused else button("Pause all", "pause:yes")
    tables = (
        _table(number, codes[number], visit, room.rows) for number, visit in seating.visits(codes).items()
    )
    anew = button("Seat anew and deal", f"seat:{codes[1]}") if room.paused else None
    return joined(
        row(
            tag("h2", count(len(codes), "table")), row(button("Results", "side:games"), pause), kind="spread"
        ),
        None if room.open else hint("The room is closed, so the tables wait."),
        tag("div", tag("ol", tables, class_="shared"), class_="scroll"),
        anew or hint(KEY),
    )


def replay(one: Row, label: str, **more: object) -> Html:
    """Puts a finished game on the projector."""
    assert one.link
    return link([label, BOT_MARK if one.source == WITH_A_BOT else None], one.link, **more)


def _table(number: int, code: str, visit: Visit, rows: Sequence[Row]) -> Html:
    seats = (_seat(visit, place) for place in range(len(visit.table.seats)))
    games = [one for one in rows if one.device == code and one.link and not one.struck]
    losers = [replay(one, _loser(one), title="Step through this game") for one in games[-LOSERS_SHOWN:]]
    is_stuck = visit.held_up_by is not None and not visit.paused
    hand_over = button("Bot for the absent", f"to-bots:{code}", "cg-quiet") if is_stuck else None
    inside = tag("b", str(number)), seats, tag("span", hand_over or losers, class_="losers")
    return tag("li", inside, id=f"table-{number}", data_table=number)


def _seat(visit: Visit, place: int) -> Html:
    view = visit.table.seen_by(None).view(None)
    state = "away" if place in visit.away else "turn" if place == view.turn else None
    cards = tag("b", str(view.hand_sizes[place] or "–"))
    bot = BOT_MARK if visit.table.bots[place] else None
    return tag("span", LETTERS[place], bot, " ", cards, state and unseen(state), data_seat=state or "")


def _loser(one: Row) -> str:
    result = one.result
    return LETTERS[result.loser] if isinstance(result, Played) else str(result.values[-1])
