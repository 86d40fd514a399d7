"""A hosted app: plain HTTP under a sub-path, behind a proxy that strips cookies."""

import shutil

import pytest
import segno
from playwright.sync_api import expect

from cardgames.notebook.contents import entry
from tests.browsing import ROOT, find_browser
from tests.classroom.period import (
    expect_games,
    expect_sent,
    expect_voters,
    join,
    press,
    running,
    saved,
    start_class,
    vote,
)
from tests.classroom.proxy import proxying
from tests.controls import box, page_link

HOST = "school.test"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    shutil.copy(ROOT / "tests" / "data" / "format-1" / "rooms.sqlite", folder)
    with running(folder) as app, proxying(app.port, "/maths/cards") as port:
        yield f"http://{HOST}:{port}/maths/cards"


@pytest.fixture
def visitor(browser):
    """Opens a page in a browser to which the host's name means loopback, and no other name means anything."""
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    own = browser.browser_type.launch(executable_path=find_browser(), args=[rules, "--no-proxy-server"])

    def open_page():
        page = own.new_page()
        page.set_default_timeout(60_000)
        return page

    yield open_page
    own.close()


def test_a_refresh_keeps_the_key_and_the_device_and_a_saved_key_gets_the_class_back(url, visitor):
    teacher, pupil = visitor(), visitor()
    code = start_class(teacher, url, lesson=6)
    assert not teacher.evaluate("isSecureContext")
    key_file = saved(teacher, "save:key")
    press(teacher, "open:yes")
    wanted = segno.make_qr(f"{url}/join?room={code}").svg_inline(border=3).split(' d="')[1].split('"')[0]
    expect(teacher.locator(".qr path").last).to_have_attribute("d", wanted)

    vote(join(pupil, url, code), 0)
    pupil.reload()
    expect(pupil.locator(".ballot [aria-pressed=true]")).to_have_text(entry(6).choices[0])
    teacher.reload()
    expect_voters(teacher, 1)
    expect(teacher.locator(".panel")).to_contain_text("1 device joined")

    teacher.context.clear_cookies()  # as Safari does over a holiday
    teacher.reload()
    expect(teacher.get_by_role("alert")).to_contain_text("no teacher's key")
    teacher.locator("[type=file]").set_input_files(key_file)
    expect_voters(teacher, 1)
    assert [cookie for cookie in teacher.context.cookies() if code in cookie["name"]]


def test_the_cookies_of_release_1_still_open_their_room(url, visitor):
    page = visitor()
    cookies = {"cardgames-key-KRMTB": "0123456789abcdef" * 2, "cardgames-device": "a pupil"}
    page.context.add_cookies(
        [{"name": name, "value": value, "domain": HOST, "path": "/"} for name, value in cookies.items()]
    )
    page.goto(f"{url}/class?room=KRMTB")
    expect_games(page, 8)
    page_link(page, "join").click()
    box(page, "code").fill("KRMTB")
    press(page, "join")
    expect_sent(page, 1)
