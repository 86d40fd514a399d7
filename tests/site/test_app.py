"""What the app does on the site alone. tests/app/conftest.py lists the tests that both hosts share."""

import gzip
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.classroom.layers import Step
from cardgames.notebook.contents import LESSONS
from cardgames.screens.pages import PAGES, entry_of
from tests.app.clicking import OLD_MAID, advance, at_step, open_table
from tests.app.teaching import KEY, stays_the_teachers
from tests.browsing import find_browser
from tests.classroom.period import (
    TALLIES,
    answered,
    go_to,
    press,
    start_class,
    type_game,
)
from tests.controls import box, button
from tests.downloading import downloads
from tests.site.building import WORD
from tests.site.visiting import SLOW, SUB_PATH, hosted, open_notebook, patiently, predict

pytestmark = downloads
OFFLINE_READY = "navigator.serviceWorker.controller?.state === 'activated'"
RELEASE_ON_SHOW = "document.querySelector('script[src]').src.split('/').at(-2)"
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToKeep = true)"
TRY_TO_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
}"""


@pytest.fixture(autouse=True)
def patience():
    with patiently():
        yield


def turn_to(page, path):
    link = page.locator(f'nav [data-page="{path}"]')
    if not link.is_visible():
        page.locator(f'nav [data-page="{entry_of(path)}"]').click()
    link.click()
    expect(page.locator(".cg-screen > *").first).to_be_attached()
    expect(page.locator("#problem")).to_be_hidden()


def games_in(page):
    """As the class's export has them."""
    with page.expect_download() as download:
        page.locator(".cg-screen").evaluate("screen => screen.page.send('save:results')")
    return download.value.path().read_text(encoding="utf-8-sig").count("\n") - 1


def test_there_is_something_to_read_and_a_failed_start_says_so(page, site):
    held = []
    page.context.route("**/first.pack", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith("first.pack")):
        page.goto(f"{site}app/")
    expect(page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    expect(page.locator("#waiting").get_by_role("heading", level=2)).to_be_visible()
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("could not start")


def test_the_bar_the_switch_and_the_links(new_page, site):
    page = open_table(new_page(color_scheme="dark"), f"{site}app{OLD_MAID}")
    expect(page.locator(".cg-screen")).to_contain_class("dark")
    entries = page.evaluate("history.length")
    advance(page, 2)
    page.locator("#projector input").check()
    expect(page.locator(".cg-projector")).to_be_visible()
    assert page.evaluate("[history.length, document.documentElement.scrollHeight]") == [entries, 720]
    turn_to(page, "set-up")
    press(page, "deal")
    assert page.url.startswith(f"{site}app/set-up/?") and page.url.endswith("projector=1")
    page.locator("#projector input").uncheck()
    assert box(page, "link").input_value().startswith(f"{site}app/?game=")
    page.go_back()
    at_step(page, 2)
    turn_to(page, "class")
    page.locator("#classes summary").click()
    assert [one["id"] for one in Axe().run(page).response["violations"] if one["impact"] == "serious"] == []
    page.locator("nav [href$='#lessons']").click()
    expect(page.locator(".lessons")).to_be_visible()


def test_a_plans_link_and_the_old_notebooks_link_lead_to_the_app(page, site):
    page.goto(f"{site}teacher/04-plan.html")
    address = f"{site}app/class/?lesson=4&projector=1"  # The tests of a class follow one like it.
    expect(page.get_by_role("link", name="Vote")).to_have_js_property("href", address)
    page.goto(f"{site}live/notebooks/index.html?path=play.ipynb", wait_until="commit")
    page.wait_for_url(f"{site}app/", wait_until="commit")


def test_the_teachers_link_makes_one_browser_the_teachers(page, new_page, site):
    stays_the_teachers(page, new_page, f"{site}app/teach/?teacher={WORD}")


def test_no_file_holds_the_teachers_word(built):
    for file in filter(Path.is_file, (built / SUB_PATH).rglob("*")):
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".pack" else file.read_bytes()
        assert WORD not in str(file) and WORD.encode() not in content, file


def test_a_lesson_keeps_its_answers_beside_the_apps_service_workers(page, site):
    page.add_init_script(NOTE_PERSIST)
    open_table(page, f"{site}app{OLD_MAID}")
    page.wait_for_function(f"window.askedToKeep && {OFFLINE_READY}")
    open_notebook(page, site, LESSONS[0].file)
    predict(page)
    open_notebook(page, site, LESSONS[0].file)
    expect(page.locator(".kit-prediction input[type=radio]").first).to_be_checked()
    assert page.evaluate("window.askedToKeep")
    scopes = (
        "async () => (await ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker))"
    )
    found = page.evaluate(f"{scopes}.map((one) => one.scope)")
    assert sorted(found) == [site, f"{site}app/", f"{site}live/"]


def test_a_class_outlasts_two_tabs_and_a_closed_browser_and_moves_as_a_file(browser, page, site, tmp_path):
    def opened():
        return browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=find_browser()
        )

    with opened() as school:
        school.set_default_timeout(SLOW)
        first, second = school.new_page(), school.new_page()
        code = start_class(first, f"{site}app", lesson=6)
        go_to(first, Step.CLASS)
        second.goto(first.url)
        for table in "123":
            type_game(first, table, "A")
            type_game(second, table, "B")
        school.clear_cookies()
    with opened() as school:
        school.set_default_timeout(SLOW)
        again = school.new_page()
        again.goto(f"{site}app/class/")
        press(again, f"enter:{code}")
        assert games_in(again) == 6
        again.locator("#classes summary").click()
        with again.expect_download() as download:
            again.locator("#classes button").click()
        download.value.save_as(tmp_path / "saved")
    page.goto(f"{site}app/class/")
    expect(button(page, "start")).to_be_visible()
    page.locator("[data-action=open-classes]").set_input_files(tmp_path / "saved")
    expect(page.locator("#notice")).to_contain_text(code)
    assert games_in(page) == 6


def test_workbooks_open_and_a_stray_far_cell_stops_nothing(page, site):
    start_class(page, f"{site}app", lesson=6)
    press(page, "side:paste")
    workbooks = TALLIES.parent / "workbooks"
    page.locator(".cg-screen [type=file]").set_input_files(workbooks / "stray-cell.xlsx")
    expect(page.locator(".cg-alert")).to_contain_text("stray cell")
    for file in TALLIES / "workbook.xlsx", workbooks / "older-excel.xls", workbooks / "open-document.ods":
        page.locator(".cg-screen [type=file]").set_input_files(file)
        expect(page.locator("[data-status=counted]")).to_have_count(8)
        press(page, "accept:all" if file.suffix == ".ods" else "side:paste")
    assert games_in(page) == 8


def test_a_browser_that_keeps_nothing_says_so_and_the_class_goes_on(page, site):
    def refusing(route):
        route.fulfill(
            response=(reply := route.fetch()), body=f"delete IDBFactory.prototype.open;{reply.text()}"
        )

    page.context.route("**/storage.js", refusing)
    start_class(page, f"{site}app", lesson=6)
    expect(page.locator("#problem")).to_contain_text("not keeping your classes")
    expect(button(page, "open:yes")).to_have_count(0)
    go_to(page, Step.CLASS)
    type_game(page, "1", "A")
    answered(page)
    assert games_in(page) == 1


def test_it_works_offline_and_a_new_release_replaces_the_stored_one_once_it_is_whole(page, built, tmp_path):
    folder = shutil.copytree(built / SUB_PATH, tmp_path / SUB_PATH) / "app"
    (old,) = (file.parent for file in folder.glob("*/first.pack"))

    def publish(*files):
        for file in files:
            file.write_bytes(file.read_bytes().replace(old.name.encode(), b"newer"))

    def stored_release_still_opens():
        page.evaluate(TRY_TO_UPDATE)
        open_table(page, f"{site}app{OLD_MAID}")
        assert page.evaluate(RELEASE_ON_SHOW) == old.name

    with hosted(tmp_path) as site:
        open_table(page, f"{site}app{OLD_MAID}")
        page.wait_for_function(OFFLINE_READY)
        page.evaluate("caches.open('another app').then(() => {})")
        old.rename(folder / "newer")
        (folder / "newer/first.pack").rename(tmp_path / "late")
        late_page = folder / "marks/index.html"
        publish(folder / "offline.js", *set(folder.rglob("index.html")) - {late_page})
        stored_release_still_opens()
        (tmp_path / "late").rename(folder / "newer/first.pack")
        stored_release_still_opens()
        publish(late_page)
        page.goto(f"{site}app/teach/?teacher={WORD}")
        expect(page.locator("script[src*='/newer/']")).to_be_attached()
        expect(page.locator(KEY)).to_be_visible()
        kept = ["another app", f"cardgames app {site}app/ newer", f"cardgames front {site}"]
        assert sorted(page.evaluate("caches.keys()")) == kept
        page.goto(f"{site}live/tree/index.html")  # JupyterLite starts its own worker, and leaves ours.
        page.wait_for_function("navigator.serviceWorker.controller?.scriptURL.includes('/live/')")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for front in (site, f"{site}index.html#lessons"):
        page.goto(front)
        expect(page.locator(".lessons")).to_be_visible()
    page.goto(f"{site}app/rules/?game=old-maid")  # The server is gone.
    for path, one in PAGES.items():
        if one.on_the_site:
            turn_to(page, path)
    turn_to(page, "teach")
    page.locator("details:has([data-action=quiz]) > summary").click()
    page.locator("[name=lesson-4]").check()
    with page.expect_download(timeout=SLOW) as download:
        button(page, "quiz").click()
    assert "Key · Version B" in download.value.path().read_text(encoding="utf-8")
