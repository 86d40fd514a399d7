"""The form for a teacher's own question."""

from collections.abc import Sequence

from cardgames.classroom.own_question import LONGEST_QUESTION, OwnQuestion, picture
from cardgames.classroom.rooms import Room
from cardgames.display.forms import box, button, hint, link, row, select
from cardgames.display.html import Html, tag
from cardgames.screens.period.lobby import name_box


def form(position: str, rooms: Sequence[Room], code: str, messages: Html) -> Html:
    question = box("question", maxlength=LONGEST_QUESTION, required=True)
    choices = tag("textarea", name="choices", rows=4)
    classes = {"": "A new class"} | {room.code: f"{room.name or room.code} · {room.day}" for room in rooms}
    inside = (
        tag("label", "Question", question),
        tag("label", "Choices, one to a line", choices),
        hint("To ask for a number, leave the choices empty."),
        tag("label", "Class", select("room", classes, code)) if rooms else None,
        None if code else name_box("", "Name of a new class"),
        messages,
        row(button("Ask the class", kind="cg-main"), button("Cancel", f"enter:{code}")),
        hint("Once it is asked, you get a link that holds it for tomorrow."),
    )
    beside = (
        picture(position) or hint("Cards can stand beside the question."),
        row(
            link("Set up another position" if position else "Set up a position", "/set-up"),
            button("Leave it out", "compose") if position else None,
        ),
    )
    asking = tag("form", inside, data_action="ask", id="ask", data_once=True)
    return tag("div", tag("h1", "A question of your own"), asking, tag("div", beside), class_="asking")


def for_tomorrow(own: OwnQuestion) -> Html:
    """The browser fills it in. It has no name, because it is never sent."""
    return tag(
        "label", "Link for tomorrow ", tag("input", readonly=True, data_path=own.path), class_="tomorrow"
    )
