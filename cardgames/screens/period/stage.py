"""The projector's screen: the steps on top, the chart with a panel beside it, and the tools below."""

from typing import NamedTuple

from cardgames.classroom import chart
from cardgames.classroom.layers import Step, layers, step_of, steps_of
from cardgames.classroom.own_question import picture
from cardgames.classroom.rooms import Room
from cardgames.display.forms import bare_button, button, hint, number_box, p, row
from cardgames.display.html import Html, joined, tag
from cardgames.engine.words import count
from cardgames.screens.period import asking, grid, panels, shared_tables, tools


class View(NamedTuple):
    side: str
    page: int
    urls: tuple[str, ...]
    messages: Html
    has_server: bool
    are_seated: bool = False  # at shared tables,
    tables: Html | None = None  # whose panel is on show


def wants_tables(room: Room, side: str) -> bool:
    """While a class is at shared tables, they take the place of the grid."""
    return side == "tables" or (not side and step_of(room) in (Step.TABLE, Step.CLASS))


def stage(room: Room, view: View) -> Html:
    step, activity = step_of(room), room.activity
    main = chart.layered(activity, layers(room, activity)) if activity and step else _vote(room)
    name, panel = _panel(room, step, view)
    inside = tag("div", panel, id=f"panel-{name}", class_="inside")
    side = tag("section", view.messages, inside, class_="panel")
    boxes = len(activity.form) if activity and name == "games" else 0
    kind = "middle wide" if boxes > 2 or (boxes and activity and activity.drawn) else "middle"
    middle = tag("div", main, side, class_=kind, style=f"--boxes:{max(boxes, 7)}")
    foot = _foot(room, step, view)
    return tag("div", _steps(room, step), middle, foot, class_="stage", data_room=room.code)


def _panel(room: Room, step: Step, view: View) -> tuple[str, Html]:
    if view.tables:
        return "tables", view.tables
    activity, onward = room.activity, shared_tables.way_there(room, view.are_seated)
    side = "" if view.side == "games" and room.hides_results else view.side
    match side or (Step.CLASS if activity and room.own() and not room.hides_results else step):
        case "class":
            return "class", tools.housekeeping(room, view.has_server)
        case "delete":
            return "delete", tools.deleting(room)
        case "paste" if activity:
            return "paste", tools.paste(room, activity)
        case "games" | Step.TABLE | Step.CLASS if activity:
            return "games", joined(
                grid.grid(room, activity, view.page, choose_table=step is Step.TABLE), onward
            )
    if side or not (activity and step):
        return "devices", tools.devices(room, view.urls, view.has_server, not side, onward)
    return step.name.lower(), panels.PANELS[step](room, activity)


def _vote(room: Room) -> Html:
    own, revealed = room.own(), room.note("revealed")
    position = picture(own.position) if own else None
    answers = _revealed(room) if revealed else _voting(room)
    inside = tag("div", position, tag("div", answers), class_="beside") if position else answers
    looks = {"id": "revealed" if revealed else "voting", "style": f"--choices:{len(room.asked.choices) or 1}"}
    long = "long" if position or (own and len(own.question) > 100) else None
    return tag("section", tag("h1", room.asked.question, class_=long), inside, class_="vote", **looks)


def _revealed(room: Room) -> Html:
    votes, reopen = room.poll(room.lesson), button("Reopen the vote", "reveal:no")
    if votes:
        return joined(
            chart.poll(room.asked.choices, votes), row(tag("span", count(sum(votes), "vote")), reopen)
        )
    assert room.activity
    return joined(chart.layered(room.activity, layers(room, room.activity)), row(reopen))


def _voting(room: Room) -> Html:
    if not room.asked.choices and (activity := room.activity):
        typed = tag("label", "Answers from the room ", grid.text_box(activity.send[0]))
        so_far = p(tag("b", count(len(room.results), "answer")), " so far, hidden until the reveal.")
        return joined(grid.adding(activity, row(typed, button("Add"))), hint(grid.several(activity)), so_far)
    rows = [tag("p", "Hands", class_="over")]
    for at, (choice, raised) in enumerate(zip(room.asked.choices, room.hands(room.lesson), strict=True)):
        inside = tag("span", choice), number_box(choice, raised or "", placeholder="0")
        rows.append(tag("label", inside, data_changes="hands", id=f"hands-{room.lesson}-{at}"))
    hands, voters = tag("div", rows, class_="hands"), room.voters(room.lesson)
    if not (room.open or voters):
        return hands
    so_far = tag("b", count(voters, "vote"), data_voters=True)
    return joined(hands, p(so_far, " from devices, hidden until the reveal. Others raise a hand."))


def _steps(room: Room, now: Step) -> Html:
    name = tag("p", room.name, class_="class-name") if room.name else None
    if own := room.own():
        return tag("nav", name, asking.for_tomorrow(own), aria_label="Steps")
    if not room.activity:
        return tag("nav", name, p(f"Lesson {room.lesson}: {room.asked.title}"), aria_label="Steps")
    tries = room.activity.tries
    steps = (
        bare_button(
            one.title(tries),
            f"step:{one:d}",
            class_="past" if one < now else None,
            aria_current=one is now and "step",
        )
        for one in steps_of(room)
    )
    return tag("nav", name, steps, aria_label="Steps")


def _foot(room: Room, step: Step, view: View) -> Html:
    code = joined("Code ", tag("b", room.code), f" · {count(room.devices, 'device')}")
    names = {"paste": "Paste or upload"} if room.activity else {}
    names |= {"devices": code if room.open else "Pupils’ devices"} if view.has_server else {}
    names |= {"class": "Class options"}
    opened = (
        button(label, f"side:{name}", "cg-quiet", aria_pressed=str(view.side == name).lower())
        for name, label in names.items()
    )
    history = _reversal("undo", room.last_change), _reversal("redo", room.last_undone)
    steps = steps_of(room)
    earlier, later = steps[: steps.index(step)], steps[steps.index(step) + 1 :]
    back = button("Back", f"step:{earlier[-1]:d}", id="back") if earlier else ""
    if not room.note("revealed"):
        onward = button("Reveal the votes", "reveal:yes", "cg-main", id="next")
    elif room.activity and later:
        onward = button(
            f"Next: {later[0].title(room.activity.tries)}", f"step:{later[0]:d}", "cg-main", id="next"
        )
    else:
        onward = button("Another question", "side:class", id="another")
    return tag("div", row(opened, history), row(back, onward), class_="foot")


def _reversal(verb: str, last: tuple[int, str] | None) -> Html:
    """The browser enables the button if there is a change, or typing that only the browser knows of."""
    change, what = last or (None, "")
    title = f"{verb.title()} {what}".strip()
    return button(verb.title(), verb, "cg-quiet", id=verb, data_change=change, title=title)
