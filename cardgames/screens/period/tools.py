"""The panels that the teacher opens from the tool bar."""

from collections.abc import Sequence

import segno

from cardgames.classroom.activity import GAMES, Activity
from cardgames.classroom.games import MOST_GAMES
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, PER_MINUTE
from cardgames.classroom.rooms import Room
from cardgames.classroom.sheets import LARGEST_FILE
from cardgames.display.html import Html, joined, tag
from cardgames.display.screen import button, file_box, select
from cardgames.engine.words import count, listing
from cardgames.screens.period.forms import hint, p, row
from cardgames.screens.period.lobby import name_box, table_size

ALONE = "The whole period also works with the projector alone: count hands, and type each table’s results."
SAVE_KEY = button("Save the teacher’s key", "save:key")


def devices(room: Room, urls: Sequence[str], has_server: bool, voting: bool) -> Html:
    if room.open:
        so_far = tag("span", f"{count(room.devices, 'device')} joined")
        return joined(_way_in(room, urls), row(so_far, button("Close the room", "open:no")), _help(urls))
    hands = [tag("h2", "Ask for a show of hands"), p("Type how many chose each answer, then reveal.")]
    if room.topic == GAMES and room.blank:
        hands.append(table_size(room.players, data_changes="resize", id="resize"))
    offer = [
        tag("h2", "Pupils’ devices"),
        p("Pupils can answer, and send their table’s results. They give no name."),
        row(button("Open the room to devices", "open:yes")),
        hint("It is closed now.") if room.devices else None,
    ]
    return joined(
        hands if voting and room.asked.choices and not room.note("revealed") else None,
        offer if has_server else hint("Here a class uses the projector alone."),
    )


def paste(activity: Activity) -> Html:
    headings = [box.name for box in activity.send]
    example = ",".join(["table", *headings])
    text = tag(
        "textarea", name="pasted", aria_label="A tally", placeholder=example, wrap="off", required=True
    )
    upload = file_box("Upload a file", "import", "button", accept=".csv,.tsv,.txt,.xlsx,.zip")
    buttons = row(button(f"Add these {activity.noun}s", kind="main"), upload)
    other_way = (
        "Or each seat’s losses, under the seats’ letters." if activity.topic == GAMES else "Or a bare list."
    )
    return joined(
        tag("h2", "Paste or upload a tally"),
        p(f"One row for each {activity.noun}, under ", tag("b", listing(headings)), ". Optional: table."),
        p(other_way) if len(headings) == 1 else None,
        tag("form", text, buttons, data_action=f"import:{activity.lesson}", id="paste"),
        hint(
            f"Text, CSV, xlsx or zip, up to {LARGEST_FILE // 10**6} MB and {MOST_GAMES:,} {activity.noun}s."
        ),
    )


def repeats(activity: Activity, results: int, new: int) -> Html:
    """The question about a tally of which only `new` results are unlike those in the class."""
    noun = activity.noun
    only_new = button(f"Add only the {count(new, f'new {noun}')}", "repeats:new", "main") if new else None
    everything = button(f"Add all {results:,} anyway" if results > 1 else "Add it anyway", "repeats:all")
    return joined(
        tag("h2", "Already in this class?"),
        p(
            f"This tally has {count(results, noun)}. The class already has {results - new:,} with the same "
            "table and values. Nothing has been added yet."
        ),
        row(only_new, everything, button("Add none", "repeats:none", None if new else "main")),
        hint(f"Different {noun}s can look alike."),
    )


def housekeeping(room: Room, has_server: bool) -> Html:
    titles = {
        one.number: f"{'Own' if room.own(one.number) else one.number}. {one.title}"
        for one in room.questions()
    }
    chooser = select("lesson", titles, room.lesson)
    results = button(f"Export {room.activity.noun}s", "save:results") if room.activity else None
    return joined(
        tag("h2", f"Class {room.code}"),
        name_box(room.name, data_changes="name", id="name", class_="fill"),
        tag("label", "Question ", chooser, data_changes="lesson", id="lesson", class_="fill"),
        row(button("Ask a question of your own", "compose")),
        row(results, button("Export votes", "save:votes")),
        row(SAVE_KEY if has_server else None, button("All my classes", "enter:")),
        row(button("Delete this class", "side:delete")),
    )


def deleting(room: Room) -> Html:
    return joined(
        tag("h2", f"Delete class {room.name or room.code}?"),
        p(f"Its votes and its {count(len(room.all_rows), 'result')} go for good. This cannot be undone."),
        row(button("Keep it", "side:class"), button("Delete for good", "delete", "danger")),
    )


def _way_in(room: Room, urls: Sequence[str]) -> Html:
    code = tag("p", room.code, class_="code")
    if not urls:
        alone, command = (
            tag("b", "Only this computer can join so far."),
            tag("code", "python start.py --share"),
        )
        advice = " Stop the app, and start it with ", command, ". The class will be as you left it."
        return joined(code, p(alone, advice))
    link = segno.make(f"{urls[0]}/join?room={room.code}", micro=False)
    picture = Html(link.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None))
    return joined(
        p("Scan, or go to ", tag("b", f"{urls[0].removeprefix('http://')}/join"), " and type the code."),
        tag("div", tag("div", picture, role="img", aria_label="QR code to join"), code, class_="qr"),
    )


def _help(urls: Sequence[str]) -> Html:
    steps = [
        "Put them on the same Wi-Fi as this computer, with mobile data and any VPN off.",
        "Let Python through this computer’s firewall.",
        *(joined("Try ", tag("b", f"{url}/join"), ".") for url in urls[1:]),
        f"Many school networks keep devices apart. {ALONE}",
    ]
    limits = [
        f"{device} {kind} a minute from a device, {address:,} from one network address"
        for kind, (device, address) in PER_MINUTE.items()
    ]
    limits.append(f"{MOST_FROM_DEVICE} results from a device for one question, and {MOST_DEVICES} devices")
    return joined(_folded("If devices cannot connect", steps), _folded("Limits", limits))


def _folded(title: str, items: Sequence[str]) -> Html:
    return tag("details", tag("summary", title), tag("ul", (tag("li", item) for item in items)))
