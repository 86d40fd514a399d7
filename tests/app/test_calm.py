"""The bar, the menu and a game that flows, in a real browser."""

import re

from playwright.sync_api import expect

import cardgames as cg
from cardgames.display.links import link
from cardgames.screens.pages import BAR, pages_under
from tests.app.clicking import OLD_MAID, PHONE, at_step, open_more, open_table, press, step_of
from tests.controls import button, page_link

FLOWING = OLD_MAID + "&auto=1"
MINUTE = 60_000
SENT_BY_THE_CLOCK = """({page}) => {
    clearTimeout(page.alarm);
    page.ring(page.root.querySelector("[data-after]"));
    return page.outbox.length;
}"""


def test_the_bar_fits_a_phone_and_leads_to_every_page(app, new_page):
    page = new_page(**PHONE)
    page.goto(app.url + "/")
    expect(page.locator(".cg-lobby")).to_be_visible()
    assert len(BAR) <= 5
    for entry in "", "teach":
        page_link(page, entry).click()
        for path in [path for path, one in pages_under(entry).items() if one.on_the_site]:
            page_link(page, path).click()
            expect(page).to_have_url(re.compile(f"/{path}"))
            marked = page.locator('#bar [aria-current], .st-key-top [class*="st-key-here"]')
            expect(marked).to_have_text(BAR[entry])
            for other in BAR:
                expect(page_link(page, other)).to_be_in_viewport(ratio=0.99)


def test_a_game_flows_by_keyboard_and_through_a_reload(app, page):
    open_table(page, app.url + FLOWING).locator("[data-move]").first.press("Enter")
    expect(page.locator("[data-move]:focus")).to_be_visible(timeout=MINUTE)
    at_step(page, 4)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("auto=1"))
    expect(page.locator("[data-move]")).to_have_count(0)
    page.reload()
    expect(page.locator("[data-step='8']")).to_be_visible(timeout=MINUTE)


def test_a_deal_by_keyboard_puts_the_focus_on_a_move(app, page):
    page.goto(app.url)
    button(page, "old-maid").press("Enter")
    expect(page.locator("[data-move]:focus")).to_be_visible(timeout=MINUTE)


def test_the_bots_wait_for_a_picker_the_menu_and_a_pause(app, page):
    screen = open_table(page, app.url + OLD_MAID + "&moves=draw 1").locator(".cg-screen")
    open_more(page)
    screen.evaluate("screen => screen.page.send('auto:on')")  # A tap would close the menu.
    expect(button(page, "auto:off")).to_be_visible()
    assert screen.evaluate(SENT_BY_THE_CLOCK) == 0
    page.locator("[data-open=arrange]").dispatch_event("click")
    expect(page.locator(".cg-more > div")).to_be_hidden()
    assert (screen.evaluate(SENT_BY_THE_CLOCK), step_of(page)) == (0, 1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-step='1']")).to_have_count(0)
    press(page, "auto:off")
    expect(button(page, "auto:on")).to_be_visible()
    expect(page.locator("[data-after]")).to_have_count(0)


def test_more_fits_a_phone_and_closes_on_a_choice(app, new_page):
    page = open_table(new_page(**PHONE), app.url + "/step?game=old-maid&seed=7")
    open_more(page)
    expect(page.locator(".cg-more > div")).to_be_in_viewport(ratio=0.99)
    press(page, "last")
    expect(page.locator("[data-over]")).to_be_visible()
    expect(page.locator(".cg-more > div")).to_be_hidden()
    expect(page.locator(".cg-more summary")).to_be_focused()


def test_a_long_review_has_the_wide_panel_and_keeps_its_type(app, page):
    record = cg.play(cg.JacksTwosEights(2), seed=3)
    open_table(page, app.url + link(record.states[-1], play=True))
    press(page, "panel:review")
    expect(page.locator(".cg-reading .cg-review")).to_be_visible()
    expect(page.locator(".cg-review")).to_have_css("font-size", "16px")
    page.keyboard.press("Escape")
    expect(page.locator(".cg-turning")).to_be_visible()
