"""The panels that the teacher opens from the tool bar."""

from collections.abc import Sequence
from html import escape

import segno

from cardgames.app.period.grid import has_counts
from cardgames.app.period.lobby import file_button, table_size
from cardgames.app.period.screen import button, p, row, select
from cardgames.classroom.games import MOST_GAMES, Played
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, PER_MINUTE
from cardgames.classroom.rooms import Room
from cardgames.classroom.sheets import LARGEST_FILE
from cardgames.classroom.topics import TOPICS
from cardgames.display.cards import tag
from cardgames.engine.words import count, listing
from cardgames.notebook.contents import LESSONS

ALONE = "The whole period also works with the projector alone: count hands, and type each table’s results."
SAVE_KEY = button("Save the teacher’s key", "save:key")


def devices(room: Room, urls: Sequence[str], voting: bool) -> str:
    if not room.open:
        hands = tag("h2", "Ask for a show of hands") + p("Type how many chose each answer, then reveal.")
        if room.topic and room.blank:
            hands += table_size(room.players, data_changes="resize", id="resize")
        return (
            hands * (voting and not room.note("revealed"))
            + tag("h2", "Pupils’ devices")
            + p("Pupils can vote, play against bots and send their table’s results. They give no name.")
            + row(button("Open the room to devices", "open:yes"))
            + p("It is closed now.", "hint") * bool(room.devices)
        )
    code = p(room.code, "code")
    if urls:
        link = segno.make(f"{urls[0]}/join?room={room.code}", micro=False)
        picture = link.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None)
        address = p(
            f"Scan, or go to <b>{escape(urls[0].removeprefix('http://'))}/join</b> and type the code."
        )
        card = address + tag(
            "div", tag("div", picture, role="img", aria_label="QR code to join") + code, class_="qr"
        )
    else:
        card = code + p(
            "<b>Only this computer can join so far.</b> Stop the app, and start it with "
            "<code>python start.py --share</code>. The class will be as you left it."
        )
    joined = tag("span", f"{count(room.devices, 'device')} joined")
    return card + row(joined, button("Close the room", "open:no")) + _help(urls)


def paste(room: Room) -> str:
    sample = Played("Window", 0, (9,) * (room.players - 1), (1,) * (room.players - 1)).cells()
    headings = list(sample)[: None if has_counts(room) else 2]
    optional = [name for name in headings if name != "loser"]
    example = ",".join(headings) + "\n" + ",".join(map(sample.__getitem__, headings))
    text = tag(
        "textarea", name="pasted", aria_label="A tally", placeholder=example, wrap="off", required=True
    )
    upload = file_button("Upload a file", "import", ".csv,.tsv,.txt,.xlsx,.zip")
    form = tag(
        "form", text + row(button("Add these games", kind="main"), upload), data_action="import", id="paste"
    )
    return (
        tag("h2", "Paste or upload a tally")
        + p(f"One row for each game, under the heading <b>loser</b>. Optional: {listing(optional)}.")
        + p("Or each seat’s losses, under the seats’ letters.") * (not has_counts(room))
        + form
        + p(
            f"Text, CSV, xlsx or zip, up to {LARGEST_FILE // 10**6} MB and {MOST_GAMES:,} games.",
            "hint",
        )
    )


def repeats(games: int, new: int) -> str:
    """The question about a tally of which only `new` games are unlike those in the class."""
    only_new = button(f"Add only the {count(new, 'new game')}", "repeats:new", "main") if new else ""
    everything = button(f"Add {'all ' * (games > 1)}{games:,} anyway", "repeats:all")
    return (
        tag("h2", "Already in this class?")
        + p(
            f"This tally has {count(games, 'game')}. The class already has {games - new:,} with the same "
            "table, loser and counts. Nothing has been added yet."
        )
        + row(only_new, everything, button("Add none", "repeats:none", None if new else "main"))
        + p("Different games can look alike, above all if they have no counts.", "hint")
    )


def housekeeping(room: Room) -> str:
    lessons = {
        one.number: f"{one.number}. {one.title}{' (with chart)' * (one.number in TOPICS)}" for one in LESSONS
    }
    chooser = select("lesson", lessons, room.lesson)
    question = tag("label", "Question " + chooser, data_changes="lesson", id="lesson", class_="fill")
    return (
        tag("h2", f"Class {room.code}")
        + question
        + p("Votes and games are kept when you change the question.", "hint")
        + row(button("Export games", "save:games"), button("Export votes", "save:votes"))
        + row(SAVE_KEY)
        + p("Only this browser holds the key. Its file opens the class in another one.", "hint")
        + row(button("All my classes", "enter:"), button("Delete this class", "side:delete"))
    )


def deleting(room: Room) -> str:
    return (
        tag("h2", f"Delete class {room.code}?")
        + p(f"Its votes and its {count(len(room.rows), 'game')} go for good. This cannot be undone.")
        + row(button("Keep it", "side:class"), button("Delete for good", "delete", "danger"))
    )


def _help(urls: Sequence[str]) -> str:
    steps = [
        "Put them on the same Wi-Fi as this computer, with mobile data and any VPN off.",
        "Let Python through this computer’s firewall.",
        *(f"Try <b>{escape(url)}/join</b>." for url in urls[1:]),
        f"Many school networks keep devices apart. {ALONE}",
    ]
    limits = [
        f"{device} {kind} a minute from a device, {address:,} from one network address"
        for kind, (device, address) in PER_MINUTE.items()
    ]
    limits.append(f"{MOST_FROM_DEVICE} games from a device, and {MOST_DEVICES} devices")
    return _folded("If devices cannot connect", steps) + _folded("Limits", limits)


def _folded(title: str, items: Sequence[str]) -> str:
    return tag("details", tag("summary", title) + tag("ul", "".join(tag("li", item) for item in items)))
