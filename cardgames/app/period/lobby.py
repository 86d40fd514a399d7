"""Before a period: choose the question, or go back to an earlier class."""

from collections.abc import Sequence
from html import escape

from cardgames.app.period.screen import box, button, p, row, select
from cardgames.classroom.chart import LAYERS, key
from cardgames.classroom.rooms import Room
from cardgames.classroom.teaching import TABLE_SIZES
from cardgames.classroom.topics import TOPICS
from cardgames.display.cards import tag
from cardgames.engine.words import count
from cardgames.notebook.contents import LESSONS, entry

USUAL_SIZE = 4  # as on the worksheets
NEEDS = {
    4: "Each table counts its draws, and how many of them are the maid.",
    6: "Each table notes only who lost. This one is the easier to run.",
}


def lobby(lesson: int, rooms: Sequence[Room], messages: str) -> str:
    layers = "".join(tag("li", key(step) + step.title) for step in LAYERS)
    intro = tag("h1", "A period with your class") + p(
        "The class votes, then plays Old Maid, and one chart builds up on the projector. "
        "You need a deck of cards for each table. Pupils’ devices are optional."
    )
    periods = "".join(
        _choice(number, lesson, tag("b", escape(entry(number).title)) + tag("small", NEEDS[number]))
        for number in TOPICS
    )
    votes = "".join(
        _choice(one.number, lesson, f"{one.number}. {escape(one.title)}")
        for one in LESSONS
        if one.number not in TOPICS
    )
    others = tag("summary", "Or only a vote, on another lesson’s opening question") + tag(
        "div", votes, class_="votes"
    )
    form = (
        tag("div", periods, class_="periods")
        + tag("details", others, open=lesson not in TOPICS)
        + row(button("Start the class", kind="main"), table_size(USUAL_SIZE))
    )
    start = tag("form", form, data_action="start", id=f"start-{lesson}", data_once=True)
    # The messages stand between the two buttons that can cause one.
    return tag(
        "div", intro + tag("ol", layers, class_="legend") + start + messages + _earlier(rooms), class_="lobby"
    )


def table_size(players: int, **more: object) -> str:
    sizes = select("players", {size: str(size) for size in TABLE_SIZES}, players, data_keep=True)
    return tag("label", f"Players at each table {sizes}", **more)


def file_button(label: str, action: str, accept: str) -> str:
    return tag(
        "label", label + box("file", None, type="file", accept=accept, data_action=action), class_="button"
    )


def _choice(number: int, chosen: int, label: str) -> str:
    radio = box("lesson", number, type="radio", checked=number == chosen, data_keep=True)
    return tag("label", radio + tag("span", label), class_="choice")


def _earlier(rooms: Sequence[Room]) -> str:
    items = ""
    for room in sorted(rooms, key=lambda room: room.day)[::-1]:
        about = f"{room.day} · {escape(room.asked.title)} · {count(len(room.games), 'game')}"
        items += tag("li", button(f"Open {room.code}", f"enter:{room.code}") + tag("span", about))
    listed = tag("h2", "Your classes") + tag("ul", items, class_="earlier") if rooms else ""
    elsewhere = tag("small", "Is a class missing, or was it started in another browser?")
    return (
        tag("div", elsewhere + file_button("Open its key file", "unlock", ".txt"), class_="row aside")
        + listed
    )
