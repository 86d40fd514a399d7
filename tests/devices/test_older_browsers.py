"""The app in a stand-in for iOS 17.0: Chromium, with the newer features taken out."""

from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from cardgames.app.shell import PAGES
from tests.app.clicking import OLD_MAID, advance, open_table
from tests.browsing import serving

IOS_17 = Path(__file__).with_name("ios17.js")
WITHOUT_THE_V_FLAG = """
    window.RegExp = new Proxy(RegExp, { apply(real, _, [pattern, flags]) {
        if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
        return real(pattern, flags);
    } })"""


@pytest.fixture
def iphone(new_page):
    page, errors = new_page(viewport={"width": 375, "height": 667}, has_touch=True), []
    page.add_init_script(path=IOS_17)
    page.on("pageerror", lambda error: errors.append(error.stack))
    yield page
    assert not errors


def drawn(page):
    expect(page.locator(".st-key-top")).to_be_attached()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)  # Each widget's own script has come.
    expect(page.locator(".cg-screen > *").first).to_be_attached()
    expect(page.get_by_test_id("stException")).to_have_count(0)


def test_a_move_under_the_cardgames_command(iphone):
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as app:
        advance(open_table(iphone, app.url + OLD_MAID))


def test_every_page_is_drawn_under_streamlit_run(iphone, app):
    for path in PAGES:
        iphone.goto(f"{app.url}/{path}")
        drawn(iphone)


def test_the_odds_lab_draws_a_chart_and_its_menus_work(iphone, app):
    iphone.goto(f"{app.url}/odds-lab")
    iphone.locator("select[name=trial]").select_option("dice")
    expect(iphone.locator("select[name=sides]")).to_be_attached()
    iphone.locator("[data-action='start:question=rising-odds']").click()
    expect(iphone.locator(".cg-plot").first).to_be_visible()
    iphone.get_by_role("combobox", name="Bar to look at").select_option("2")
    expect(iphone.get_by_role("img", name="Closing in: 2 players left")).to_be_visible()
    drawn(iphone)


def test_streamlit_still_needs_our_script(page, app):
    """When this fails, older-browsers.js can do without `toArray`."""
    page.add_init_script(path=IOS_17)
    with urlopen(f"{app.url}/") as bare:  # It does not ask for HTML, so it gets Streamlit's own page.
        html = bare.read()
    page.route(f"{app.url}/", lambda request: request.fulfill(body=html, content_type="text/html"))
    with page.expect_event("pageerror") as error:
        page.goto(f"{app.url}/")
    assert "toArray" in error.value.message


@pytest.mark.parametrize("lack", [WITHOUT_THE_V_FLAG, "CSS.supports = () => false"], ids=["regexp", "css"])
def test_an_older_browser_is_told_what_it_needs(page, app, lack):
    page.add_init_script(lack)
    page.goto(f"{app.url}/join")
    expect(page.get_by_role("alert")).to_contain_text("iOS 17 or later")


def test_a_phone_that_kept_the_blank_page_gets_the_new_one(app):
    with urlopen(f"{app.url}/") as kept:
        asking = {"Accept": "text/html", "Accept-Encoding": "gzip", "If-None-Match": kept.headers["ETag"]}
    with urlopen(Request(f"{app.url}/", headers=asking)) as page:
        assert b"toArray" in page.read()
