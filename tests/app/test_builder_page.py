"""Building a question in the Odds lab, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.controls import box, button, link

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def headline(page):
    return page.locator("[data-stage] h2")


def test_a_question_is_built_and_answered_by_keyboard(app, page):
    page.goto(app.url + "/odds-lab")
    box(page, "number").press("ArrowUp")
    expect(page).to_have_url(re.compile("number=2"))
    expect(box(page, "number")).to_be_focused()
    button(page, "guess:2").press("Enter")
    for stage in "once", "few", "thousands":
        expect(page.locator(f"[data-stage={stage}]")).to_be_visible()
        expect(page.locator("#onward")).to_be_focused()
        if stage == "thousands":
            expect(headline(page)).to_contain_text("10,000")
        page.keyboard.press("Enter")
    expect(headline(page)).to_contain_text("128/1547")
    expect(page.locator(".cg-stages [aria-current]")).to_be_focused()
    page.reload()
    expect(page.locator("[data-stage=guess]")).to_be_visible()
    expect(box(page, "number")).to_have_value("2")
    link(page, "/class").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("at least 2 jacks")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_stage_fits_a_phone_and_axe_finds_nothing_serious(app, new_page, scheme):
    page = new_page(**PHONE, color_scheme=scheme, reduced_motion="reduce")
    page.goto(app.url + "/odds-lab")
    page.locator("[data-action^='start:trial=cards&deal=both']").tap()
    expect(box(page, "then")).to_have_value("given")
    expect(page.locator(".cg-sentence")).to_be_in_viewport()
    for stage, last in [("once", ".cg-card"), ("few", ".cg-few"), ("thousands", "svg"), ("answer", "ol")]:
        button(page.locator(".cg-stages"), f"stage:{stage}").tap()
        expect(page.locator(f"[data-stage={stage}] {last}").first).to_be_visible()
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390
        found = Axe().run(page).response["violations"]
        grave = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not [(one["id"], node["html"][:200]) for one in grave for node in one["nodes"]]
