"""What a teacher and a pupil do in the browser. The benchmark uses this too."""

from playwright.sync_api import expect

from cardgames.classroom.kinds import Shares
from cardgames.classroom.tallies import read_tally
from tests.browsing import ROOT, serving
from tests.controls import box, button, number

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


def click(page, control):
    control.click()
    answered(page)


def press(page, action):
    click(page, button(page, action).first)


def go_to(page, step):
    """By the row of steps."""
    click(page, button(page.get_by_role("navigation"), f"step:{step:d}"))


def next_button(page, step):
    return page.locator(f'#next[data-action="step:{step:d}"]')


def go_on(page, step):
    click(page, next_button(page, step))


def ballot(pupil, place):
    return button(pupil, "vote").nth(place)


def vote(pupil, place):
    click(pupil, ballot(pupil, place))


def new_cell(page, name):
    """In the top row of the teacher's grid."""
    return page.locator(f'[form^="add-"][name="{name}"]')


def grid_row(page, row):
    return page.locator(f'tr[data-changes^="edit:"]:has(> td:first-child:text-is("{row}"))')


def cell(page, row, name):
    return box(grid_row(page, row), name)


def strike(page, row):
    click(page, button(grid_row(page, row), "strike"))


def add(page):
    """The grid's button stands outside its form."""
    click(page, page.locator('[type=submit][form^="add-"]').or_(button(page, "add")))


def saved(page, action):
    with page.expect_download() as download:
        press(page, action)
    return download.value.path()


def start_class(page, url, lesson, players=4):
    page.goto(f"{url}/class?lesson={lesson}&projector=1")
    expect(page.locator("#voting")).to_be_visible()
    if players != 4:
        box(page, "players").select_option(str(players))
        answered(page)
    code = page.locator(".stage").get_attribute("data-room")
    page.wait_for_url(f"**room={code}*")
    return code


def upload(page, file):
    press(page, "side:paste")
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator(".preview")).to_be_visible()


def join(page, url, code):
    page.goto(f"{url}/join?room={code}")
    expect(page.get_by_text(code, exact=True)).to_be_visible()
    return page


def tab_through(page, texts):
    """Types each word into the next box."""
    for text in texts.split():
        page.keyboard.press("Tab")
        page.keyboard.type(text)


def type_game(page, table, loser, counts=""):
    """Into the teacher's grid, by keyboard."""
    new_cell(page, "table").fill(table)
    tab_through(page, f"{loser} {counts}")
    page.keyboard.press("Enter")
    answered(page)


def send_game(pupil, table, loser, counts=""):
    box(pupil, "table").select_option(str(table))
    for at, text in enumerate(counts.split()):
        pupil.locator(".counts input").nth(at).fill(text)
    pupil.get_by_role("radio", name=loser, exact=True).check()
    press(pupil, "send")


def expect_games(teacher, games, **patience):
    expect(teacher.locator("#panel-games h2")).to_have_text(number(games), **patience)


def expect_sent(pupil, games, **patience):
    expect(pupil.locator("[data-sent]")).to_have_text(number(games), **patience)


def expect_voters(teacher, voters):
    expect(teacher.locator("[data-voters]")).to_have_text(number(voters))


def expect_layer(page, layer, *percents):
    expect(page.locator(f"[data-layer={layer}] > span")).to_have_text(
        [f"{one}%" if one != "?" else one for one in percents]
    )
