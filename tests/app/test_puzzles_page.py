import json
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from cardgames.screens.puzzles.daily import puzzle_of
from tests.controls import box, button, choice

DAY = date(2027, 3, 1)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
FULL = """
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key.startsWith("cardgames")) throw new DOMException("", "QuotaExceededError");
  setItem.call(this, key, text);
};
"""


def kept(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return {key.split()[-1]: json.loads(text) for key, text in stored if key.startswith("cardgames puzzle ")}


def at(page, number):
    page.locator(f'[data-puzzle="{DAY}/{number}"]').wait_for()


def test_a_phone_gets_its_own_days_puzzles_and_keeps_the_result(app, new_page):
    page = new_page(**PHONE, timezone_id="Pacific/Auckland", permissions=["clipboard-read"])
    page.clock.set_fixed_time(datetime(2027, 2, 28, 20, tzinfo=UTC))
    page.goto(f"{app.url}/puzzles")
    for number in range(1, 6):
        at(page, number)
        expect(button(page, "guess")).to_be_in_viewport(ratio=1)
        answer = puzzle_of(DAY, number).answer
        if isinstance(answer, str):
            choice(page, "guess", answer).tap()
        else:
            box(page, "guess").fill(str(answer))
        button(page, "guess").dblclick()
        expect(page.locator("[data-answer]")).to_have_attribute("data-answer", str(answer))
        page.locator(".next").tap()
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    page.reload()
    page.locator("[data-copy]").tap()
    assert f"●●●●● cardgames puzzles {DAY} {app.url}/puzzles" in page.evaluate(
        "navigator.clipboard.readText()"
    )
    assert len(kept(page)) == 5


def test_a_second_tab_gives_no_second_try_and_keys_are_enough(app, page):
    other = page.context.new_page()
    for tab in other, page:
        tab.goto(f"{app.url}/puzzles?day={DAY}")
        at(tab, 1)
    button(page, "guess").press("Enter")  # with no guess yet
    expect(box(page, "guess")).to_be_focused()
    assert not kept(page)
    for key in "Home", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("[data-answer]")).to_be_focused()
    box(other, "guess").fill(str(puzzle_of(DAY, 1).answer))
    button(other, "guess").click()
    expect(other.locator("[data-answer]")).to_have_attribute("data-score", "off")
    assert [(one["guess"], one["truth"]) for one in kept(other).values()] == [(1, puzzle_of(DAY, 1).answer)]
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    at(page, 2)


def test_a_guess_outlasts_a_reload_before_its_answer(app, page):
    page.goto(f"{app.url}/puzzles?day={DAY}")
    box(page, "guess").fill("3")
    page.locator(".cg-screen").evaluate("root => { root.page.flush = () => {}; }")  # The app never hears.
    button(page, "guess").click()
    page.reload()
    expect(page.locator("[data-answer]")).to_have_attribute("data-score", "off")
    assert kept(page)[f"{DAY}/1"]["truth"] == puzzle_of(DAY, 1).answer


def test_puzzles_work_where_the_browser_keeps_nothing(app, page):
    page.add_init_script(FULL)
    page.goto(f"{app.url}/puzzles?day={DAY}")
    box(page, "guess").fill("3")
    button(page, "guess").click()
    expect(page.locator("[data-answer]")).to_be_visible()
    expect(page.locator(".cg-trouble")).to_be_visible()
