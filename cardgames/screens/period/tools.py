"""The panels that the teacher opens from the tool bar."""

from collections.abc import Sequence
from functools import lru_cache

import segno

from cardgames.classroom.activity import GAMES, Activity
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, PER_MINUTE
from cardgames.classroom.rooms import FROM_FILE, Room
from cardgames.classroom.sheets import LARGEST_FILE
from cardgames.display.forms import box, button, file_button, hint, p, row, select
from cardgames.display.html import Html, joined, tag
from cardgames.engine.words import count
from cardgames.screens.period.lobby import name_box, table_size

ALONE = "The whole period also works with the projector alone: count hands, and type each table’s results."
SAVE_KEY = button("Save the teacher’s key", "save:key")


def devices(
    room: Room, urls: Sequence[str], has_server: bool, voting: bool, to_the_tables: Html | None
) -> Html:
    if room.open:
        so_far = tag("span", f"{count(room.devices, 'device')} joined")
        closing = row(so_far, button("Close the room", "open:no"))
        return joined(_way_in(room, urls), closing, to_the_tables, _help(urls))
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


def paste(room: Room, activity: Activity) -> Html:
    """The box keeps its text for a way back from the preview. Once rows are added, it is a new box."""
    example = ",".join(["table", *(box.name for box in activity.send)])
    looks = {
        "aria_label": "A tally",
        "placeholder": example,
        "class_": "secret" if room.hides_results else None,
    }
    text = tag("textarea", name="pasted", wrap="off", required=True, data_keep=True, **looks)
    upload = file_button("Upload a file", "import", accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,.zip")
    buttons = row(button("Read it", kind="cg-main"), upload)
    added = sum(one.source == FROM_FILE for one in room.rows)
    source = (
        "A list of numbers" if room.own() else "The worksheet’s table, a spreadsheet or a form’s download"
    )
    return joined(
        tag("h2", "Paste or upload a tally"),
        p(f"{source}. You see what was read before it is added."),
        tag("form", text, buttons, data_action=f"import:{room.lesson}", id=f"paste-{room.lesson}-{added}"),
        hint(f"Text, CSV, xlsx, xls, ods or zip, up to {LARGEST_FILE // 10**6} MB."),
    )


def housekeeping(room: Room, has_server: bool) -> Html:
    titles = {
        one.number: f"{'Own' if room.added(one.number) else one.number}. {one.title}"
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
        row(button("Keep it", "side:class"), button("Delete for good", "delete", "cg-danger")),
    )


def _way_in(room: Room, urls: Sequence[str]) -> Html:
    if not urls:
        alone, command = (
            tag("b", "Only this computer can join so far."),
            tag("code", "python start.py --share"),
        )
        advice = " Stop the app, and start it with ", command, ". The class will be as you left it."
        return joined(tag("p", room.code, class_="code"), p(alone, advice))
    return joined(
        p("Scan, or go to ", tag("b", f"{urls[0].removeprefix('http://')}/join"), " and type the code."),
        qr_code(f"{urls[0]}/join?room={room.code}", room.code),
    )


def qr_code(url: str, code: str) -> Html:
    picture = tag("div", _qr_picture(url), role="img", aria_label="QR code to join")
    return tag("div", picture, tag("p", code, class_="code"), class_="qr")


@lru_cache(maxsize=256)
def _qr_picture(url: str) -> Html:
    link = segno.make(url, micro=False)
    return Html(link.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None))


def code_box(label: str, length: int) -> Html:
    looks = {"autocapitalize": "characters", "spellcheck": "false", "maxlength": length + 3}
    return tag("label", label, box("code", class_="code", required=True, **looks))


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
