"""The Odds lab and the Rules page, in a real browser."""

import csv
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import cardgames as cg
from cardgames.display.look import look_of
from tests.app.clicking import press, sitting_of
from tests.controls import box, button, choice, page_link

SEATS = "/odds-lab?question=seat-fairness&players=3&seed=1"
PHONE = {"viewport": {"width": 375, "height": 640}, "has_touch": True, "is_mobile": True}


def counted(page, games):
    """Wait until both the page and its charts have so many games."""
    expect(page.locator(".cg-count")).to_have_text(re.compile(f"^{games:,} games?"), timeout=90_000)
    expect(page.get_by_role("img", name=f"After {games:,} game")).to_be_visible()
    expect(page.locator(".cg-answer")).not_to_have_text("Working…", timeout=90_000)
    return page


def opened(page, url, games):
    page.goto(url)
    return counted(page, games)


def middle_of_bar(page, place):
    box = page.locator("[data-plot] [data-shape=bar]").nth(place).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_games_add_up_survive_a_refresh_and_download(app, page):
    opened(page, app.url + SEATS, 0)
    for more, games in (1, 1), (10, 11), (1000, 1011), (100_000, 101_011):
        press(page, f"play:{more}")
        counted(page, games)
    expect(page.locator("[data-plot] [data-shape=diamond]")).to_have_count(0)
    press(page, "reveal")
    expect(page.locator(".cg-answer")).to_contain_text("The exact answer for seat A, 43.61%")
    answer = page.locator(".cg-answer").inner_text()
    page.reload()
    counted(page, 101_011)
    expect(page.locator(".cg-answer")).to_have_text(answer)
    with page.expect_download() as download:
        press(page, "download:games")
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert len(rows) == 101_011 and {"start_hand_A", "start_maid"} <= set(rows[0])
    assert f"seat A, which loses {sum(row['loser'] == 'A' for row in rows) / len(rows):.1%}" in answer


def test_a_bar_or_the_keyboard_leads_to_an_example_and_back(app, page):
    opened(page, app.url + SEATS + "&games=100", 100)
    page.mouse.click(*middle_of_bar(page, 1))
    expect(page.locator("[data-step]")).to_be_visible()
    assert sitting_of(page).state.losers == (1,)
    page_link(page, "odds-lab").click()
    box(counted(page, 100), "bar").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("img", name="Closing in: seat C")).to_be_visible()
    expect(page).to_have_url(re.compile("bar=C"))
    page.locator("[data-action=example]").press("Enter")
    expect(page.locator("[data-step]")).to_be_visible()
    assert sitting_of(page).state.losers == (2,)
    page.go_back()
    expect(page.get_by_role("img", name="Closing in: seat C. After 100 games")).to_be_visible()


def test_the_question_and_the_rules_can_be_changed(app, page):
    opened(page, app.url + SEATS + "&games=10&reverse=1", 10)
    page.locator("[popovertarget=cg-change]").first.click()
    page.get_by_text("Color pairs", exact=True).click()
    expect(page.locator(".cg-question")).to_contain_text("3 players, color pairs, reverse")
    choice(counted(page, 0), "game", "jacks-twos-eights").click()
    expect(page.locator(".cg-question")).to_contain_text("Jacks, Twos and Eights")
    page.locator("#cg-change [popovertarget]").click()
    expect(page.locator("#cg-change")).to_be_hidden()
    press(page, "reveal")
    expect(page.locator(".cg-answer")).to_contain_text("no exact answer")
    choice(page, "question", "bot-against-bot").click()
    expect(page).to_have_url(re.compile("bot-against-bot&game=jacks-twos-eights&players=3&bots=saver"))


def test_usual_against_mine_is_in_the_link_and_a_bar_shows_a_game_by_its_own_rules(app, page):
    opened(page, app.url + SEATS + "&draw_from=left&games=1000", 1000)
    box(page, "compare").check()
    expect(page.locator(".cg-answer")).to_contain_text("the difference is probably real")
    expect(page).to_have_url(re.compile("compare=1"))
    page.reload()
    expect(counted(page, 1000).locator(".cg-legend span", has_text="usual rules")).to_have_count(2)
    page.mouse.click(*middle_of_bar(page, 2))
    expect(page.locator("[data-step]")).to_be_visible()
    assert (sitting_of(page).game.draw_from, sitting_of(page).state.losers) == ("right", (1,))


def test_the_expert_can_be_stopped(app, page):
    page.goto(
        app.url + "/odds-lab?question=bot-against-bot&game=jacks-twos-eights&players=2&bots=expert,saver"
    )
    expect(button(page, "play:100000")).to_be_disabled()
    press(page, "play:1000")
    expect(page.locator(".cg-count")).to_contain_text(re.compile("[1-9] of 1,000 games.*at most 2,000"))
    press(page, "stop")
    expect(button(page, "stop")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"games=\d{1,3}&"))


def test_a_projector_hides_the_answer_and_needs_no_scrolling(app, page):
    opened(page, app.url + "/odds-lab?players=3&games=1000&seed=1&projector=1", 1000)
    assert "exact" not in page.locator(".cg-lab").inner_text()
    press(page, "reveal")
    expect(page.locator(".cg-legend span", has_text="exact: 10.22%")).to_be_visible()
    expect(page.locator(".cg-answer")).to_contain_text("probably real")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollHeight - main.clientHeight") <= 0


@pytest.mark.parametrize("path", ["/odds-lab?question=<b>*x*", "/rules?game=<b>*x*"])
def test_a_bad_link_is_alerted_as_text(app, page, path):
    page.goto(app.url + path)
    expect(page.get_by_role("alert")).to_contain_text("'<b>*x*'")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.wait_for_selector(".cg-builder, .cg-rulebook")
    expect(page.get_by_role("alert")).to_be_visible()


def test_on_a_phone_a_swipe_over_a_chart_scrolls_and_a_tap_opens_a_game(app, new_page):
    page = opened(new_page(**PHONE), app.url + SEATS + "&games=100", 100)
    main, fingers = page.get_by_test_id("stMain"), page.context.new_cdp_session(page)
    assert main.evaluate("main => main.scrollWidth") <= 375
    x, y = middle_of_bar(page, 0)
    for kind, up in [("touchStart", 0), *(("touchMove", 15 * n) for n in range(1, 11)), ("touchEnd", None)]:
        points = [] if up is None else [{"x": x, "y": y - up}]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("main => main.scrollTop > 50", arg=main.element_handle())
    assert "/odds-lab" in page.url
    page.locator("[data-plot] button").first.tap()
    expect(page.locator("[data-step]")).to_be_visible()


def test_the_rules_fit_a_phone_and_lead_to_a_game(app, new_page):
    page = new_page(**PHONE)
    page.goto(app.url + "/rules")
    for game in cg.OldMaid, cg.JacksTwosEights:
        choice(page, "game", game.name).tap()
        own_rule = look_of(game).rulebook.rules[-1]
        expect(page.get_by_text(own_rule.text)).to_be_visible()
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 375
        assert page.locator(".cg-scene").evaluate_all(
            "all => all.every((s) => s.scrollWidth <= s.clientWidth)"
        )
    page.reload()
    press(page, "play")
    expect(page.locator("[data-step]")).to_be_visible()
    assert sitting_of(page).game.name == "jacks-twos-eights"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(app, new_page, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")

    def serious():
        found = Axe().run(page).response["violations"]
        grave = [one for one in found if one["impact"] in ("serious", "critical")]
        return [(one["id"], node["html"][:200]) for one in grave for node in one["nodes"]]

    opened(page, app.url + SEATS + "&games=100", 100).locator("details:has(.cg-numbers) > summary").click()
    expect(page.locator(".cg-numbers")).to_be_visible()
    page.wait_for_function("!document.getAnimations().some((one) => one.playState == 'running')")
    assert not serious()
    page.goto(app.url + "/rules?game=jacks-twos-eights")
    expect(page.locator(".cg-rulebook")).to_be_visible()
    assert not serious()
