"""Before a period: choose the question, or go back to an earlier class."""

from collections.abc import Sequence

from cardgames.classroom.activity import about_games, activity_of
from cardgames.classroom.layers import LOOKS, layer_key
from cardgames.classroom.rooms import Room
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.forms import box, button, file_button, p, row, select
from cardgames.display.html import Html, joined, tag
from cardgames.display.plot import legend
from cardgames.engine.words import count, listing
from cardgames.notebook.contents import LESSONS, Entry

USUAL_SIZE = 4  # as on the worksheets
LONGEST_NAME = 40


def lobby(lesson: int, rooms: Sequence[Room], messages: Html, has_server: bool) -> Html:
    intro = p(
        "The class votes, then tables work with real cards, and one chart builds up on the projector.",
        " Pupils’ devices are optional." if has_server else None,
    )
    layers = legend(layer_key(step, step.title("tries")) for step in LOOKS)
    lessons = tag("div", (_choice(one, lesson or LESSONS[0].number) for one in LESSONS), class_="periods")
    own = button("Ask a question of your own", "compose")
    sized = tag("small", f"for lessons {listing(one.lesson for one in about_games(USUAL_SIZE))}")
    form = (
        lessons,
        row(name_box(""), tag("span", table_size(USUAL_SIZE), " ", sized)),
        row(button("Start the class", kind="cg-main"), own),
    )
    start = tag("form", form, data_action="start", id=f"start-{lesson}", data_once=True)
    title = tag("h1", "A period with your class")
    unlock = _unlock() if has_server else None
    # The messages stand between the two buttons that can cause one.
    return tag("div", title, intro, layers, start, messages, unlock, _earlier(rooms), class_="lobby")


def going_back(question: str, rooms: Sequence[Room], messages: Html) -> Html:
    """A Vote link is pressed again within a period, and also for the next class. Only the teacher knows."""
    choices = [_item(room, "Go on with", "resume", "cg-main" if room is rooms[0] else "") for room in rooms]
    choices.append(tag("li", button("Start a new class", "resume:")))
    inside = tag("h1", "Which class is this?"), p(question), tag("ul", choices, class_="earlier"), messages
    return tag("div", inside, class_="lobby", id="going-back")


def table_size(players: int, **more: object) -> Html:
    sizes = select("players", {size: str(size) for size in CLASS_GAME.table_sizes}, players, data_keep=True)
    return tag("label", "Players at each table ", sizes, **more)


def name_box(name: str, label: str = "Name of the class", **more: object) -> Html:
    typed = box("name", name, maxlength=LONGEST_NAME, placeholder="optional")
    return tag("label", label, " ", typed, **more)


def _choice(lesson: Entry, chosen: int) -> Html:
    radio = box("lesson", lesson.number, type="radio", checked=lesson.number == chosen, data_keep=True)
    about = activity.about if (activity := activity_of(lesson.number, USUAL_SIZE)) else "Only a vote."
    return tag("label", radio, tag("span", f"{lesson.number}. {lesson.title}"), class_="choice", title=about)


def _earlier(rooms: Sequence[Room]) -> Html:
    items = [_item(room, "Open", "enter") for room in newest_first(rooms)]
    return joined(tag("h2", "Your classes"), tag("ul", items, class_="earlier")) if rooms else Html()


def newest_first(rooms: Sequence[Room]) -> list[Room]:
    return sorted(rooms, key=lambda room: room.day)[::-1]


def _item(room: Room, verb: str, action: str, kind: str = "") -> Html:
    results = count(sum(not one.struck for one in room.all_rows), "result")
    about = tag("span", tag("b", room.name), f" {room.day} · {room.asked.title} · {results}")
    return tag("li", button(f"{verb} {room.code}", f"{action}:{room.code}", kind), about)


def _unlock() -> Html:
    elsewhere = tag("small", "Is a class missing, or was it started in another browser?")
    unlock = file_button("Open its key file", "unlock", accept=".txt")
    return row(elsewhere, unlock, kind="aside")
