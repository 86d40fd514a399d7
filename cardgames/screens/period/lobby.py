"""Before a period: choose the question, or go back to an earlier class."""

from collections.abc import Sequence

from cardgames.classroom.activity import activities
from cardgames.classroom.chart import LAYERS, key
from cardgames.classroom.rooms import Room
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.screen import box, button, file_box, select
from cardgames.engine.words import count
from cardgames.notebook.contents import LESSONS, entry
from cardgames.screens.period.forms import p, row

USUAL_SIZE = 4  # as on the worksheets


def lobby(lesson: int, rooms: Sequence[Room], messages: Html) -> Html:
    """With 0 for the lesson, the first that has an activity is chosen."""
    lesson = lesson or min(activities())
    intro = p(
        f"The class votes, then plays {CLASS_GAME.kind.title}, and one chart builds up on the projector. "
        "You need a deck of cards for each table. Pupils’ devices are optional."
    )
    layers = tag("ol", (tag("li", key(step)) for step in LAYERS), class_="legend")
    periods = (
        _choice(number, lesson, tag("b", entry(number).title), tag("small", activity.about))
        for number, activity in activities().items()
    )
    votes = (
        _choice(one.number, lesson, f"{one.number}. {one.title}")
        for one in LESSONS
        if one.number not in activities()
    )
    others = tag("summary", "Or only a vote, on another lesson’s opening question")
    form = (
        tag("div", periods, class_="periods"),
        tag("details", others, tag("div", votes, class_="votes"), open=lesson not in activities()),
        row(button("Start the class", kind="main"), table_size(USUAL_SIZE)),
    )
    start = tag("form", form, data_action="start", id=f"start-{lesson}", data_once=True)
    title = tag("h1", "A period with your class")
    # The messages stand between the two buttons that can cause one.
    return tag("div", title, intro, layers, start, messages, _earlier(rooms), class_="lobby")


def table_size(players: int, **more: object) -> Html:
    sizes = select("players", {size: str(size) for size in CLASS_GAME.table_sizes}, players, data_keep=True)
    return tag("label", "Players at each table ", sizes, **more)


def _choice(number: int, chosen: int, *label: Content) -> Html:
    radio = box("lesson", number, type="radio", checked=number == chosen, data_keep=True)
    return tag("label", radio, tag("span", label), class_="choice")


def _earlier(rooms: Sequence[Room]) -> Html:
    items = []
    for room in sorted(rooms, key=lambda room: room.day)[::-1]:
        about = f"{room.day} · {room.asked.title} · {count(len(room.games), 'game')}"
        items.append(tag("li", button(f"Open {room.code}", f"enter:{room.code}"), tag("span", about)))
    listed = [tag("h2", "Your classes"), tag("ul", items, class_="earlier")] if rooms else None
    elsewhere = tag("small", "Is a class missing, or was it started in another browser?")
    unlock = file_box("Open its key file", "unlock", "button", accept=".txt")
    return joined(tag("div", elsewhere, unlock, class_="row aside"), listed)
