"""Setting up a position in a real browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.app.clicking import open_table, press, sitting_of
from tests.controls import box, button, link

TAPS = """(screen, actions) => {
    for (const action of actions) screen.querySelector(`[data-action="${action}"]`).click();
}"""


def test_quick_taps_a_reload_and_the_link(app, page):
    page.goto(app.url + "/set-up?game=old-maid&players=2")
    button(page, "card:7H").dblclick()
    expect(page.locator(".cg-why-not")).to_contain_text("must hold")
    page.locator(".cg-screen").evaluate(TAPS, ["card:3S", "place:B", "card:7C", "card:QC", "card:3D"])
    expect(page.get_by_role("button", name="three of diamonds: B")).to_be_visible()
    page.reload()
    press(page, "clear")
    press(page, "undo")
    address = box(page, "link").input_value()
    assert not Axe().run(page, context=".st-key-screen-SetUp").response["violations"]
    link(page, "/step").click()
    expect(page.locator("[data-step]")).to_be_visible()
    assert sitting_of(open_table(page, address)).state.hands == (("7H", "3S"), ("7C", "QC", "3D"))


def test_it_fits_a_projector_and_a_phone(app, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(app.url + "/set-up?game=jacks-twos-eights&players=7")
    press(page, "deal")
    expect(link(page, "/?")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.locator(".cg-set-up").evaluate("form => form.scrollWidth <= form.clientWidth + 3")
