"""Stepping, projectors, phones, motion and screen readers, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import cardgames as cg
from cardgames.display.links import link
from cardgames.engine.cards import DECK
from tests.app.clicking import (
    OLD_MAID,
    PHONE,
    SEE_IT_AS,
    SHEDDING,
    advance,
    at_step,
    more_options,
    open_table,
    press,
)
from tests.controls import button

HANDS = [DECK[:25], *(DECK[26 + 3 * seat : 29 + 3 * seat] for seat in range(6))]
CROWDED = cg.JacksTwosEights(7).setup(HANDS, top="KH")
TEN_EACH = cg.JacksTwosEights(4).setup([DECK[10 * seat : 10 * seat + 10] for seat in range(4)], top=DECK[-1])
LONG_NAMES = "".join(f"&names={letter * 40}" for letter in "WMOQ")
LINES = """(all) => all.map((one) => {
    const text = new Range();
    text.selectNodeContents(one);
    return text.getClientRects().length;
})"""
OUTSIDE = """(all, [down]) => all.map((one) => one.getBoundingClientRect()).filter(
    (box) => box.left < 0 || box.right > innerWidth || (down && box.bottom > innerHeight)).length"""


def test_keys_timeline_and_autoplay_step(app, page):
    open_table(page, app.url + "/step?game=old-maid&players=4&seed=7")
    for key in "ArrowRight", "PageDown", "PageUp", "ArrowLeft", "PageDown", "PageDown", "ArrowRight":
        page.keyboard.press(key)
    at_step(page, 3)  # Only the last press gets this far.
    expect(page).to_have_url(re.compile("step=3"))
    page.get_by_role("slider").fill("20")
    at_step(page, 20)
    page.reload()
    at_step(page, 20)
    page.locator(SEE_IT_AS).select_option("C")
    expect(page.locator(".cg-near b")).to_have_text("C")
    page.locator(SEE_IT_AS).press("ArrowDown")
    expect(page.locator(".cg-near b")).to_have_text("D")
    page.keyboard.press("ArrowRight")
    at_step(page, 21)
    expect(page.locator(".cg-near b")).to_have_text("D")
    advance(page, how=lambda: press(page, "auto"))
    press(page, "last")
    expect(page.locator("[data-over]")).to_be_visible()


@pytest.mark.parametrize(
    "path",
    [
        "/step?game=old-maid&players=6&seed=7&step=2",
        "/step?game=jacks-twos-eights&players=7&seed=7&step=9",
        OLD_MAID,
        link(CROWDED, seat=1),
    ],
)
def test_a_projector_needs_no_scrolling(app, page, path):
    open_table(page, f"{app.url}{path}&projector=1")
    for what in "reasons", "odds":
        press(page, f"reveal:{what}")
        expect(button(page, f"reveal:{what}")).to_have_attribute("aria-pressed", "true")
        assert page.locator(".cg-table, .cg-tool, .cg-side section").evaluate_all(OUTSIDE, [True]) == 0
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollHeight - main.clientHeight") <= 0


def test_on_a_phone_nothing_overflows_and_every_card_can_be_tapped(app, new_page):
    page = open_table(new_page(**PHONE), app.url + link(CROWDED, play=True))
    assert page.locator(".cg-card, .cg-plate, .cg-tool, .cg-side section").evaluate_all(OUTSIDE, [False]) == 0
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 375
    for card in CROWDED.hands[0]:
        place = page.locator(f'.cg-near [data-card="{card}"]')
        assert min(place.bounding_box()["width"], place.bounding_box()["height"]) >= 24
        place.tap(trial=True)
    advance(page, how=page.locator('[data-move="4H"]').tap)


@pytest.mark.parametrize("size", [(320, 640), (1280, 720)])
def test_long_names_ten_cards_and_the_reviews_headings_fit(app, new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    open_table(page, app.url + link(TEN_EACH, play=True, bots="person", face_up=True) + LONG_NAMES)
    assert (
        page.locator(".cg-stage :is(button, .cg-plate, .cg-card, p, h2)").evaluate_all(OUTSIDE, [False]) == 0
    )
    rows = "fans => fans.map((fan) => new Set([...fan.children].map((card) => card.offsetTop)).size)"
    assert page.locator(".cg-fan").evaluate_all(rows) == [1] * 4

    start = cg.JacksTwosEights(2).setup(["JD 8H", "9C 6C"], top="7H", stock="KS")
    won = start.play("JD>H!").play("draw").play("8H")
    open_table(page, app.url + link(won, play=True) + "&names=" + "W" * 40)
    press(page, "panel:review")
    expect(page.locator(".cg-review th")).to_have_count(5)
    assert page.locator(".cg-review th").evaluate_all(LINES) == [1] * 5
    assert page.locator(".cg-panels").evaluate("panels => panels.scrollWidth - panels.clientWidth") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_asked_not_to(app, new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script("Element.prototype.animate = () => (window.moved = new Animation())")
    advance(open_table(page, app.url + SHEDDING))
    assert page.evaluate("Boolean(window.moved)") == moves


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(app, new_page, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    for path in "/", SHEDDING + "&to=101", "/step?game=old-maid&players=4&seed=7&step=30":
        page.goto(app.url + path)
        expect(page.locator("input[type=file]")).to_be_attached()
        if path == "/":
            more_options(page)
            button(page, "deal:old-maid").hover()
        found = Axe().run(page).response["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not [(path, one["id"], node["html"][:150]) for one in serious for node in one["nodes"]]


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_an_early_drop_out_is_marked_inside_the_strip_and_clear_of_its_scale(app, new_page, screen):
    page = open_table(new_page(**screen), app.url + "/step?game=old-maid&players=6&seed=7&step=4")
    expect(page.get_by_text("B out", exact=True)).to_be_visible()
    scale, mark = page.locator("[data-plot=rising-odds] [data-shape=post] span").evaluate_all(
        """(all) => all.map((one) => {
            const text = new Range();
            text.selectNodeContents(one);
            return text.getBoundingClientRect().toJSON();
        })"""
    )
    assert mark["left"] >= scale["left"] and mark["top"] > scale["top"] + scale["height"] / 2
