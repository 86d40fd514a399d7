"""The projector's screen: the steps on top, the chart with a panel beside it, and the tools below."""

from html import escape
from typing import NamedTuple

from cardgames.app.period import grid, panels, tools
from cardgames.app.period.screen import button, number_box, p, row
from cardgames.classroom import chart
from cardgames.classroom.layers import Step, layers, step_of
from cardgames.classroom.rooms import Room
from cardgames.display.cards import tag
from cardgames.engine.words import count


class View(NamedTuple):
    side: str
    page: int
    urls: tuple[str, ...]
    messages: str
    tally: tuple[int, int]  # that waits for the teacher's answer: its games, and the new ones among them


def stage(room: Room, view: View) -> str:
    step, topic = step_of(room), room.topic
    main = chart.layered(topic, layers(room, topic)) if topic and step else _vote(room)
    name, panel = _panel(room, step, view)
    side = tag(
        "section", view.messages + tag("div", panel, id=f"panel-{name}", class_="inside"), class_="panel"
    )
    wide = " wide" if name == "games" and grid.has_counts(room) else ""
    middle = tag("div", main + side, class_="middle" + wide, style=f"--players:{room.players}")
    return tag(
        "div", _steps(room, step) + middle + _foot(room, step, view.side), class_="stage", data_room=room.code
    )


def _panel(room: Room, step: Step, view: View) -> tuple[str, str]:
    match view.side or step:
        case "paste":
            return "paste", tools.paste(room)
        case "repeats":
            return "repeats", tools.repeats(*view.tally)
        case "class" | "delete":
            return view.side, tools.housekeeping(room) if view.side == "class" else tools.deleting(room)
        case "devices" | Step.VOTE:
            return "devices", tools.devices(room, view.urls, voting=not view.side)
        case "games" | Step.TABLE | Step.CLASS:
            return "games", grid.grid(room, view.page, choose_table=step is Step.TABLE)
    assert room.topic
    return step.name.lower(), panels.PANELS[step](room, room.topic)


def _vote(room: Room) -> str:
    asked, votes = room.asked, room.poll(room.lesson)
    question, size = tag("h1", escape(asked.question)), f"--choices:{len(asked.choices)}"
    if votes:
        again = row(tag("span", count(sum(votes), "vote")), button("Reopen the vote", "reveal:no"))
        return tag(
            "section",
            question + chart.poll(asked.choices, votes) + again,
            class_="vote",
            id="revealed",
            style=size,
        )
    rows = p("Hands", "over")
    for at, (choice, raised) in enumerate(zip(asked.choices, room.hands(room.lesson), strict=True)):
        inside = tag("span", escape(choice)) + number_box(choice, raised or "", placeholder="0")
        rows += tag("label", inside, data_changes="hands", id=f"hands-{room.lesson}-{at}")
    hands = tag("div", rows, class_="hands")
    voters = room.voters(room.lesson)
    waiting = p(
        f"<b>{count(voters, 'vote')}</b> from devices, hidden until the reveal. Others raise a hand."
    ) * bool(room.open or voters)
    return tag("section", question + hands + waiting, class_="vote", id="voting", style=size)


def _steps(room: Room, now: Step) -> str:
    if not room.topic:
        return tag("nav", p(f"Lesson {room.lesson}: {escape(room.asked.title)}"), aria_label="Steps")
    steps = (
        button(
            step.title, f"step:{step:d}", "past" * (step < now) or None, aria_current=step is now and "step"
        )
        for step in Step
    )
    return tag("nav", "".join(steps), aria_label="Steps")


def _foot(room: Room, step: Step, side: str) -> str:
    devices = f"Code <b>{room.code}</b> · {count(room.devices, 'device')}" if room.open else "Pupils’ devices"
    names = {"paste": "Paste or upload"} if room.topic else {}
    names |= {"devices": devices, "class": "Class options"}
    opened = (
        button(label, f"side:{name}", "quiet", aria_pressed=str(side == name).lower())
        for name, label in names.items()
    )
    history = _reversal("undo", room.last_change) + _reversal("redo", room.last_undone)
    back = button("Back", f"step:{step - 1}", id="back") if step else ""
    if not room.note("revealed"):
        onward = button("Reveal the votes", "reveal:yes", "main", id="next")
    elif room.topic and step < Step.EXACT:
        onward = button(f"Next: {Step(step + 1).title}", f"step:{step + 1}", "main", id="next")
    else:
        onward = button("Another question", "side:class", id="another")
    return tag("div", row(*opened, history) + row(back, onward), class_="foot")


def _reversal(verb: str, last: tuple[int, str] | None) -> str:
    """period.js enables the button if there is a change, or typing that only the browser knows of."""
    change, what = last or (None, "")
    title = f"{verb.title()} {what}".strip()
    return button(verb.title(), verb, "quiet", id=verb, data_change=change, title=title)
