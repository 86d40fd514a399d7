"""What a teacher and a pupil do in the browser. The benchmark uses this too."""

from playwright.sync_api import expect

from cardgames.classroom.kinds import Shares
from cardgames.classroom.tallies import read_tally
from tests.browsing import ROOT, serving

TALLIES = ROOT / "tests" / "data" / "tallies"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


def ticked(data, activity):
    """What the preview would add, if the teacher changed nothing."""
    reading = read_tally(data, activity)[0]
    return reading.results(reading.ticked)


def sample_cells(activity, results):
    """What so many tables might fill in, each with its own number."""
    pretended = activity.pretended(0)
    for table in range(results):
        values = pretended[table * 251 % len(pretended)].values
        if isinstance(activity, Shares):
            some = pretended[table * 21 :][: activity.send[0].allowed[-1]]
            values = [sum(bool(one.values[at]) for one in some) for at in range(len(values))]
        if activity.form != activity.send:
            values = [0] * table + [1]
        yield {"table": table + 1} | {
            box.name: value for box, value in zip(activity.form, values, strict=False)
        }


def running(folder, port=None):
    arguments = "-m", "cardgames", "app", "--port", "{port}", "--no-browser"
    return serving(*arguments, port=port, env={"CARDGAMES_DATA": str(folder)})


def answered(page):
    root = page.locator(".cg-screen").element_handle()
    page.wait_for_function("root => root.page.shown.html && !root.page.outbox.length", arg=root)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    answered(page)


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def start_class(page, url, lesson, players=4):
    page.goto(f"{url}/class?lesson={lesson}&projector=1")
    expect(page.locator("#voting")).to_be_visible()
    if players != 4:
        page.get_by_label("Players at each table").select_option(str(players))
        answered(page)
    code = page.locator(".stage").get_attribute("data-room")
    page.wait_for_url(f"**room={code}*")
    return code


def upload(page, file):
    press(page, "Paste or upload")
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator(".preview")).to_be_visible()


def join(page, url, code):
    page.goto(f"{url}/join?room={code}")
    expect(page.get_by_text(f"Class {code}")).to_be_visible()
    return page


def tab_through(page, texts):
    """Types each word into the next box."""
    for text in texts.split():
        page.keyboard.press("Tab")
        page.keyboard.type(text)


def type_game(page, table, loser, counts=""):
    """Into the teacher's grid, by keyboard."""
    page.get_by_label("New game, table").fill(table)
    tab_through(page, f"{loser} {counts}")
    page.keyboard.press("Enter")
    answered(page)


def send_game(pupil, table, loser, counts=""):
    pupil.get_by_label("Our table").select_option(str(table))
    for at, text in enumerate(counts.split()):
        pupil.locator(".counts input").nth(at).fill(text)
    pupil.get_by_role("radio", name=loser).check()
    press(pupil, "Send this game")


def expect_layer(page, layer, *percents):
    expect(page.locator(f"[data-layer={layer}] > span")).to_have_text(
        [f"{one}%" if one != "?" else one for one in percents]
    )
