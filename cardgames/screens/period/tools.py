"""The panels that the teacher opens from the tool bar."""

from collections.abc import Sequence

import segno

from cardgames.classroom.activity import activities
from cardgames.classroom.games import MOST_GAMES, Played
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, PER_MINUTE
from cardgames.classroom.rooms import Room
from cardgames.classroom.sheets import LARGEST_FILE
from cardgames.course.class_games import CLASS_GAME
from cardgames.display.html import Html, joined, tag
from cardgames.display.screen import button, file_box, select
from cardgames.engine.words import count, listing
from cardgames.notebook.contents import LESSONS
from cardgames.screens.period.forms import hint, p, row
from cardgames.screens.period.lobby import table_size

ALONE = "The whole period also works with the projector alone: count hands, and type each table’s results."
SAVE_KEY = button("Save the teacher’s key", "save:key")


def devices(room: Room, urls: Sequence[str], voting: bool) -> Html:
    if room.open:
        so_far = tag("span", f"{count(room.devices, 'device')} joined")
        return joined(_way_in(room, urls), row(so_far, button("Close the room", "open:no")), _help(urls))
    hands = [tag("h2", "Ask for a show of hands"), p("Type how many chose each answer, then reveal.")]
    if room.activity and room.blank:
        hands.append(table_size(room.players, data_changes="resize", id="resize"))
    return joined(
        hands if voting and not room.note("revealed") else None,
        tag("h2", "Pupils’ devices"),
        p("Pupils can vote, play against bots and send their table’s results. They give no name."),
        row(button("Open the room to devices", "open:yes")),
        hint("It is closed now.") if room.devices else None,
    )


def paste(room: Room) -> Html:
    sample = CLASS_GAME.cells(Played("Window", 0, (9,) * (room.players - 1), (1,) * (room.players - 1)))
    headings = list(sample)[: None if room.needs_counts else 2]
    optional = [name for name in headings if name != "loser"]
    example = ",".join(headings) + "\n" + ",".join(sample[name] for name in headings)
    text = tag(
        "textarea", name="pasted", aria_label="A tally", placeholder=example, wrap="off", required=True
    )
    upload = file_box("Upload a file", "import", "button", accept=".csv,.tsv,.txt,.xlsx,.zip")
    buttons = row(button("Add these games", kind="main"), upload)
    return joined(
        tag("h2", "Paste or upload a tally"),
        p(
            "One row for each game, under the heading ",
            tag("b", "loser"),
            f". Optional: {listing(optional)}.",
        ),
        None if room.needs_counts else p("Or each seat’s losses, under the seats’ letters."),
        tag("form", text, buttons, data_action="import", id="paste"),
        hint(f"Text, CSV, xlsx or zip, up to {LARGEST_FILE // 10**6} MB and {MOST_GAMES:,} games."),
    )


def repeats(games: int, new: int) -> Html:
    """The question about a tally of which only `new` games are unlike those in the class."""
    only_new = button(f"Add only the {count(new, 'new game')}", "repeats:new", "main") if new else None
    everything = button(f"Add all {games:,} anyway" if games > 1 else f"Add {games} anyway", "repeats:all")
    return joined(
        tag("h2", "Already in this class?"),
        p(
            f"This tally has {count(games, 'game')}. The class already has {games - new:,} with the same "
            "table, loser and counts. Nothing has been added yet."
        ),
        row(only_new, everything, button("Add none", "repeats:none", None if new else "main")),
        hint("Different games can look alike, above all if they have no counts."),
    )


def housekeeping(room: Room) -> Html:
    lessons = {
        one.number: f"{one.number}. {one.title}{' (with chart)' if one.number in activities() else ''}"
        for one in LESSONS
    }
    chooser = select("lesson", lessons, room.lesson)
    return joined(
        tag("h2", f"Class {room.code}"),
        tag("label", "Question ", chooser, data_changes="lesson", id="lesson", class_="fill"),
        hint("Votes and games are kept when you change the question."),
        row(button("Export games", "save:games"), button("Export votes", "save:votes")),
        row(SAVE_KEY),
        hint("Only this browser holds the key. Its file opens the class in another one."),
        row(button("All my classes", "enter:"), button("Delete this class", "side:delete")),
    )


def deleting(room: Room) -> Html:
    return joined(
        tag("h2", f"Delete class {room.code}?"),
        p(f"Its votes and its {count(len(room.rows), 'game')} go for good. This cannot be undone."),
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
    limits.append(f"{MOST_FROM_DEVICE} games from a device, and {MOST_DEVICES} devices")
    return joined(_folded("If devices cannot connect", steps), _folded("Limits", limits))


def _folded(title: str, items: Sequence[str]) -> Html:
    return tag("details", tag("summary", title), tag("ul", (tag("li", item) for item in items)))
