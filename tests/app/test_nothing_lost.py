"""Refreshes, restarts, bad links and files, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import cardgames as cg
from cardgames.screens.pages import PAGES
from tests.app.clicking import (
    OLD_MAID,
    PHONE,
    SHEDDING,
    advance,
    at_step,
    drawn_after,
    more_options,
    open_more,
    open_table,
    press,
    sitting_of,
    step_of,
    ticket_of,
)
from tests.browsing import serving
from tests.classroom.period import answered
from tests.controls import box, button, link, page_link

FOR_TWO = "/?game=jacks-twos-eights&players=2&seed=7"
NOTE_RECONNECTION = """() => {
    const app = document.querySelector("[data-testid=stApp]");
    new MutationObserver(() => (window.reconnected = app.dataset.testConnectionState === "CONNECTED"))
        .observe(app, {attributeFilter: ["data-test-connection-state"]});
}"""


def upload(page, data):
    page.locator(".cg-screen input[type=file]").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": data}
    )


def save(page):
    with page.expect_download() as download:
        press(page, "save")
    return download.value.path().read_text(encoding="utf-8")


def test_a_refresh_a_second_tab_and_another_page_keep_the_step(app, page):
    advance(open_table(page, app.url + OLD_MAID), 3)
    page.reload()
    at_step(page, 3)
    other = open_table(page.context.new_page(), page.url)
    advance(other, 2)
    other.close()
    advance(page)
    assert step_of(page) == 4
    page_link(page, "step").click()
    expect(page.locator(".cg-where")).to_have_text("0 / 4")
    page_link(page, "").click()
    at_step(page, 4)
    press(page, "new")
    expect(page.locator(".cg-lobby")).to_be_visible()
    page.go_back()
    at_step(page, 4)


def test_rules_opens_on_the_game_and_a_reload_there_keeps_it(app, page):
    advance(open_table(page, app.url + SHEDDING + "&twos=on"))
    game = sitting_of(page)
    page_link(page, "rules").click()
    page.wait_for_url(re.compile("rules.*game=jacks-twos-eights.*twos=on"))
    page.reload()
    expect(link(page, "/?game=jacks-twos-eights")).to_be_visible()
    page_link(page, "").click()
    at_step(page, game.state.view(0).step)
    page_link(page, "set-up").click()
    page.wait_for_url(re.compile("set-up.*game="))
    page.go_back()
    at_step(page, game.state.view(0).step)
    assert sitting_of(page) == game
    press(page, "new")
    expect(page.locator(".cg-lobby")).to_be_visible()
    page.reload()
    press(page, "back")
    at_step(page, game.state.view(0).step)


def test_leaving_the_table_frees_the_keys_and_back_returns_to_it(app, page):
    advance(open_table(page, app.url + OLD_MAID))
    address = page.url
    press(page, "goto")
    expect(page.locator(".cg-where")).to_have_text("1 / 1")
    page.go_back()
    expect(button(page, "panel:hint")).to_be_visible()
    assert page.url == address
    press(page, "new")
    more_options(page)
    box(page, "old-maid.name.B").press_sequentially("Bo")
    expect(box(page, "old-maid.name.B")).to_have_value("Bo")
    press(page, "back")
    at_step(page, 1)


def test_a_restarted_server_goes_on_at_the_same_step(page):
    """It also shows that `streamlit run app.py` works."""
    command = ("-m", "streamlit", "run", "app.py", "--server.port={port}", "--server.headless=true")
    with serving(*command) as first:
        advance(open_table(page, first.url + OLD_MAID), 2)
        ticket = ticket_of(page)
    with serving(*command, port=first.port):
        drawn_after(page, ticket)
        at_step(page, 2)
        advance(page)
        assert step_of(page) == 3


RECONNECTING = 150_000  # milliseconds. Streamlit waits longer after each try, up to a minute.
STALE_UNTIL_DRAWN = """root => {
  const [page, before] = [root.page, root.page.shown];
  root.dataset.stale = "";
  setInterval(() => page.shown !== before && delete root.dataset.stale, 100);
}"""


def test_every_page_comes_back_after_a_restart_though_nothing_was_clicked(page):
    command = ("-m", "cardgames", "app", "--port", "{port}", "--no-browser")
    paths = [*(f"/{path}" for path in PAGES), FOR_TWO]
    tabs = {path: page.context.new_page() for path in paths}
    # Streamlit passes on no update that equals the last, and the styles' name is a hash. Dask pins its seed.
    with serving(*command, env={"PYTHONHASHSEED": "1"}) as first:
        for path, tab in tabs.items():
            tab.goto(first.url + path)
            answered(tab)
    for tab in tabs.values():
        tab.locator(".cg-screen").evaluate(STALE_UNTIL_DRAWN)
    with serving(*command, port=first.port, env={"PYTHONHASHSEED": "2"}):
        for tab in tabs.values():
            # Streamlit may keep a screen's element or make another, so it is looked for afresh.
            tab.locator(".cg-screen:not([data-stale]) > *").first.wait_for(
                state="attached", timeout=RECONNECTING
            )
        advance(tabs[FOR_TWO])


def test_a_dropped_connection_comes_back(app, page):
    lines = []
    page.route_web_socket("**/stream", lambda line: lines.append((line, line.connect_to_server())))
    advance(open_table(page, app.url + OLD_MAID), 2)
    page.evaluate(NOTE_RECONNECTION)
    for end in lines[0]:
        end.close()
    page.wait_for_function("window.reconnected")
    advance(page)
    assert step_of(page) == 3


@pytest.mark.parametrize(("link", "clicks"), [(FOR_TWO, 0), (OLD_MAID, 2)])
def test_after_so_long_offline_that_the_server_forgot_the_visitor_the_game_goes_on(page, link, clicks):
    lines, online = [], [True]

    def connect(line):
        if online[0]:
            lines.append((line, line.connect_to_server()))

    page.route_web_socket("**/stream", connect)
    command = ("-m", "streamlit", "run", "app.py", "--server.port={port}", "--server.headless=true")
    with serving(*command, "--server.disconnectedSessionTTL=1") as app:
        advance(open_table(page, app.url + link), clicks)
        ticket, online[0] = ticket_of(page), False
        page.context.set_offline(True)
        for end in lines[0]:
            end.close()
        page.wait_for_timeout(3000)  # the time away, in which the server's one second runs out
        online[0] = True
        page.context.set_offline(False)
        drawn_after(page, ticket)
        at_step(page, clicks)
        advance(page)


def test_a_double_click_plays_once_however_slow_it_is(app, page):
    open_table(page, app.url + OLD_MAID)
    advance(page, how=page.locator("[data-move]").first.dblclick)
    advance(page, how=page.locator("[data-next]").dblclick)
    page.locator("[data-next]").dispatch_event("click", {"detail": 2})  # after the table has answered
    press(page, "face-up")
    expect(page.locator(".cg-closed")).to_have_count(0)
    assert step_of(page) == 2


def test_a_bad_link_gets_an_alert_and_the_game_stays(app, page):
    page.goto(app.url + "/?game=**chess**")
    expect(page.get_by_role("alert")).to_contain_text("There is no game '**chess**'")
    advance(open_table(page, app.url + OLD_MAID), 2)
    page.goto(app.url + OLD_MAID + "&moves=draw 1,draw 40")
    at_step(page, 2)
    expect(page.get_by_role("alert")).to_contain_text("Move 2, 'draw 40', is not allowed. The fan has")


def test_a_file_from_step_through_opens_as_its_link_would(app, page):
    open_table(page, app.url + "/step?game=old-maid&seed=7&step=2&seat=B&face_up=1")
    press(page, "panel:try")
    advance(page, how=page.locator('[data-move="draw 1"]').click)
    shown, saved = sitting_of(page), save(page)
    assert shown.main
    page.goto(app.url)
    upload(page, saved.encode())
    at_step(page, 3)
    assert sitting_of(page) == shown
    advance(page, how=lambda: press(page, "main"))
    assert sitting_of(page).state.record == cg.play(cg.OldMaid(), seed=7)


@pytest.mark.parametrize("path", ["/", OLD_MAID])
def test_what_comes_of_a_file_is_in_sight(app, new_page, path):
    page = new_page(**PHONE)
    page.goto(app.url + path)
    if path != "/":
        open_more(page)
    page.locator("label:has([data-action=open])").scroll_into_view_if_needed()
    upload(page, json.dumps(json.loads(cg.dumps(cg.OldMaid().deal(7).record)) | {"moves": ["keep"]}).encode())
    expect(page.get_by_role("alert")).to_contain_text("'keep'")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    upload(page, cg.dumps(cg.OldMaid().deal(7).play("draw 1").record).encode())
    at_step(page, 1)
    expect(page.locator(".cg-table")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_saving_and_opening(app, page):
    advance(open_table(page, app.url + SHEDDING), 3)
    step, record = step_of(page), sitting_of(page).state.record
    saved = save(page)
    assert cg.loads(saved) == record
    upload(page, json.dumps(json.loads(saved) | {"moves": ["keep"]}).encode())
    expect(page.get_by_role("alert")).to_contain_text("Move 1, 'keep', is not allowed")
    at_step(page, step)
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.goto(app.url)
    upload(page, saved.lower().encode("utf-16"))
    at_step(page, step)
    assert sitting_of(page).state.record == record
    upload(page, b" " * 3_000_000)
    expect(page.get_by_role("alert")).to_contain_text("MB")
    at_step(page, step)
