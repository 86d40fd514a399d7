"""Workings and guesses in a real browser: keys, focus, and that nothing is clipped."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.clicking import (
    OLD_MAID,
    PHONE,
    drawn_after,
    open_table,
    ticket_of,
)
from tests.controls import button

TABLES = [
    "/step?game=old-maid&players=2&seed=7&step=3&seat=A",
    "/step?game=old-maid&players=6&seed=7&step=12",
    "/step?game=jacks-twos-eights&players=4&seed=7&step=14&seat=A",
    "/step?game=jacks-twos-eights&players=7&seed=7&step=19",
]
LAPTOPS = [(1280, 720), (1366, 768), (1366, 650), (1280, 600)]
# It waits for the frame in which a new size is fitted.
CLIPPED = """async (screen, down) => {
    await new Promise(requestAnimationFrame);
    const all = (selector) => [...screen.querySelectorAll(selector)];
    const box = (one) => one.getBoundingClientRect();
    const felt = box(screen.querySelector(".cg-felt"));
    return [
        ...all(".cg-panels, .cg-table, .cg-worked").filter((one) => one.scrollWidth > one.clientWidth + 1),
        ...all(".cg-panels, .cg-table").filter((one) => one.scrollHeight > one.clientHeight),
        ...all(".cg-board, .cg-board .cg-tool").filter(
            (one) => box(one).right > innerWidth || (down && box(one).bottom > innerHeight)),
        ...all(".cg-felt .cg-card").filter(
            (one) => box(one).left < felt.left + 4 || box(one).right > felt.right - 4),
    ].map((one) => one.className);
}"""


def tap(page, target):
    ticket = ticket_of(page)
    target.click()
    drawn_after(page, ticket)


def assert_fits(page, sizes):
    expect(page.locator(".cg-stage [aria-busy]")).to_have_count(0)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".cg-screen").evaluate(CLIPPED, width > 820) == [], (width, height)


@pytest.mark.parametrize("path", TABLES)
def test_the_odds_and_a_working_fit_laptops_a_projector_and_a_phone(app, new_page, path):
    page = open_table(new_page(reduced_motion="reduce"), app.url + path)
    assert_fits(page, [(375, 700), *LAPTOPS])
    tap(page, page.locator(".cg-panels .cg-why").nth(1))
    assert_fits(page, [(375, 700), *LAPTOPS])
    open_table(page, f"{app.url}{path}&projector=1")
    tap(page, button(page, "reveal:odds"))
    page.get_by_text("Why?").click()
    assert_fits(page, LAPTOPS)
    tap(page, page.locator(".cg-panels .cg-why").nth(1))
    assert_fits(page, LAPTOPS)


def test_nine_cards_stay_on_a_phones_felt(app, new_page):
    hands = "2C 3C 4C 5C 6C 7C 8C 9C QC/2S 3S 4S 5S 6S 7S 8S 9S"
    page = new_page(**PHONE, reduced_motion="reduce")
    assert_fits(open_table(page, f"{app.url}/?game=old-maid&players=2&hands={hands}"), [(375, 700)])


def test_a_key_opens_a_working_and_escape_leads_back(app, page):
    bar = open_table(page, app.url + OLD_MAID).locator(".cg-bar").first
    bar.press("Enter")
    expect(page.locator(".cg-opened")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".cg-opened")).to_have_count(0)
    expect(bar).to_be_focused()


def test_quick_taps_and_keys_all_place_a_chip_and_last_through_a_reload(app, page):
    open_table(page, app.url + OLD_MAID + "&guess=1")
    button(page, "chip:0").click(click_count=3)
    page.keyboard.type("2222")
    expect(page.locator(".cg-chips b")).to_have_text(["3", "4", "0"])
    expect(page).to_have_url(re.compile("3.4.0"))
    page.reload()
    expect(page.locator(".cg-chips b")).to_have_text(["3", "4", "0"])
    page.keyboard.type("3333")
    page.locator(".cg-panels [data-next]").click()
    expect(page.locator(".cg-opened")).to_be_focused()
    expect(page.locator(".cg-guessed tr").nth(1)).to_have_text("You343")
