"""The projector's screen: the steps on top, the chart with a panel beside it, and the tools below."""

from typing import NamedTuple

from cardgames.classroom import chart
from cardgames.classroom.layers import Step, layers, step_of
from cardgames.classroom.rooms import Room
from cardgames.display.html import Html, joined, tag
from cardgames.display.screen import button
from cardgames.engine.words import count
from cardgames.screens.period import grid, panels, tools
from cardgames.screens.period.forms import number_box, p, row


class View(NamedTuple):
    side: str
    page: int
    urls: tuple[str, ...]
    messages: Html
    tally: tuple[int, int]  # that waits for the teacher's answer: its games, and the new ones among them


def stage(room: Room, view: View) -> Html:
    step, activity = step_of(room), room.activity
    main = chart.layered(activity, layers(room, activity)) if activity and step else _vote(room)
    name, panel = _panel(room, step, view)
    inside = tag("div", panel, id=f"panel-{name}", class_="inside")
    side = tag("section", view.messages, inside, class_="panel")
    kind = "middle wide" if name == "games" and room.needs_counts else "middle"
    middle = tag("div", main, side, class_=kind, style=f"--players:{room.players}")
    foot = _foot(room, step, view.side)
    return tag("div", _steps(room, step), middle, foot, class_="stage", data_room=room.code)


def _panel(room: Room, step: Step, view: View) -> tuple[str, Html]:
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
    assert room.activity
    return step.name.lower(), panels.PANELS[step](room, room.activity)


def _vote(room: Room) -> Html:
    asked, votes = room.asked, room.poll(room.lesson)
    question, size = tag("h1", asked.question), f"--choices:{len(asked.choices)}"
    if votes:
        again = row(tag("span", count(sum(votes), "vote")), button("Reopen the vote", "reveal:no"))
        poll = chart.poll(asked.choices, votes)
        return tag("section", question, poll, again, class_="vote", id="revealed", style=size)
    rows = [tag("p", "Hands", class_="over")]
    for at, (choice, raised) in enumerate(zip(asked.choices, room.hands(room.lesson), strict=True)):
        inside = tag("span", choice), number_box(choice, raised or "", placeholder="0")
        rows.append(tag("label", inside, data_changes="hands", id=f"hands-{room.lesson}-{at}"))
    hands, voters, waiting = tag("div", rows, class_="hands"), room.voters(room.lesson), None
    if room.open or voters:
        so_far = tag("b", count(voters, "vote"))
        waiting = p(so_far, " from devices, hidden until the reveal. Others raise a hand.")
    return tag("section", question, hands, waiting, class_="vote", id="voting", style=size)


def _steps(room: Room, now: Step) -> Html:
    if not room.activity:
        return tag("nav", p(f"Lesson {room.lesson}: {room.asked.title}"), aria_label="Steps")
    steps = (
        button(one.title, f"step:{one:d}", "past" if one < now else None, aria_current=one is now and "step")
        for one in Step
    )
    return tag("nav", steps, aria_label="Steps")


def _foot(room: Room, step: Step, side: str) -> Html:
    code = joined("Code ", tag("b", room.code), f" · {count(room.devices, 'device')}")
    names = {"paste": "Paste or upload"} if room.activity else {}
    names |= {"devices": code if room.open else "Pupils’ devices", "class": "Class options"}
    opened = (
        button(label, f"side:{name}", "quiet", aria_pressed=str(side == name).lower())
        for name, label in names.items()
    )
    history = _reversal("undo", room.last_change), _reversal("redo", room.last_undone)
    back = button("Back", f"step:{step - 1}", id="back") if step else ""
    if not room.note("revealed"):
        onward = button("Reveal the votes", "reveal:yes", "main", id="next")
    elif room.activity and step < Step.EXACT:
        onward = button(f"Next: {Step(step + 1).title}", f"step:{step + 1}", "main", id="next")
    else:
        onward = button("Another question", "side:class", id="another")
    return tag("div", row(opened, history), row(back, onward), class_="foot")


def _reversal(verb: str, last: tuple[int, str] | None) -> Html:
    """The browser enables the button if there is a change, or typing that only the browser knows of."""
    change, what = last or (None, "")
    title = f"{verb.title()} {what}".strip()
    return button(verb.title(), verb, "quiet", id=verb, data_change=change, title=title)
