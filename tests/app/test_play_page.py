"""Playing, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import cardgames as cg
from cardgames.display.cards import spoken
from cardgames.engine.cards import DECK
from tests.app.clicking import (
    OLD_MAID,
    PHONE,
    SEE_IT_AS,
    SHEDDING,
    SHOW_MY_CARDS,
    advance,
    at_step,
    more_options,
    open_more,
    open_table,
    press,
    sitting_of,
)
from tests.browsing import serving
from tests.controls import box, button, choice, page_link

TWO = "/?game=jacks-twos-eights&players=2&top=7H&hands="
TAP_TWICE = """(stage) => new Promise((done) => {
    const tap = () => stage.querySelector("[data-next]").click();
    new MutationObserver((_, watcher) => {
        if (!stage.querySelector("[data-next][data-wait]")) return;
        watcher.disconnect();
        setTimeout(() => (tap(), done(stage.parentNode.page.outbox.length ? "sent" : "ignored")), 400);
    }).observe(stage, {subtree: true, childList: true, characterData: true});
    tap();
})"""


def cards_named(text):
    found = set(re.findall(r"(?<![\w%])(?:10|[2-9AJQK])[CDHS♣♦♥♠](?!\w)|\w+ of \w+s", text))
    return {card for card in DECK if found & {card, card.label, spoken(card)}}


def readable(frame):
    message = ForwardMsg.FromString(frame)
    data = message.delta.new_element.bidi_component.json
    return f"{message} {json.loads(data or '0')}"


@pytest.mark.parametrize("link", [OLD_MAID + "&seats=person,hider,hider,hider", SHEDDING])
def test_a_whole_game_by_clicking_and_no_hidden_card_arrives(app, page, link):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    open_table(page, app.url + link)
    history = page.evaluate("history.length")
    while not page.locator("[data-over]").count():
        view = sitting_of(page).state.view(0)
        at_step(page, view.step)
        received = cards_named(" ".join(map(readable, frames)))
        assert set(view.hand) <= received <= cards_named(repr(view.history))
        frames.clear()
        advance(page)
    assert sitting_of(page).state.over
    assert page.evaluate("history.length") == history
    press(page, "panel:review")
    expect(page.get_by_role("img", name=re.compile("chance to win"))).to_be_visible()


def test_a_whole_game_by_keyboard_is_announced(app, page):
    open_table(
        page,
        app.url + "/?game=jacks-twos-eights&players=2&top=7H&hands=3H JS 9D 4D/5C 6C KC&stock=KS QS AS 10S",
    )
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator('[data-move="3H"]:focus').count():
            break
    advance(page, how=lambda: page.keyboard.press("Enter"))
    expect(page.locator(".cg-screen + [aria-live]")).to_have_text("You lay 3♥. B's turn.")
    while not page.locator("[data-over]").count():
        if page.locator("[data-open]:focus").count():
            page.keyboard.press("Enter")
        advance(page, how=lambda: page.keyboard.press("Enter"))
    expect(button(page, "again")).to_be_focused()


def test_jacks_runs_refusals_and_the_call(app, page):
    open_table(page, app.url + TWO + "3H 4H 5H JS 9D/6C QC KC&multi_card=1&stock=KS QS AS 10S")
    page.locator('[data-card="9D"]').click()
    expect(page.locator(".cg-prompt")).to_have_text("9♦ does not fit: play a heart, a seven or a jack.")
    page.locator('[data-card="JS"]').click()
    expect(page.locator(".cg-suit")).to_have_count(4)
    page.keyboard.press("Escape")
    page.locator('[data-card="3H"]').click()
    page.locator('[data-open="from 3H 4H 5H"]').click()
    advance(page, how=page.locator('[data-move="3H 4H 5H"]').click)
    advance(page)
    advance(page, how=page.locator('[data-move^="JS>D"]').click)
    assert sitting_of(page).state.record.moves == ("3H 4H 5H", "draw", "JS>D!")


def test_arranging_the_fan(app, page):
    open_table(page, app.url + "/?game=old-maid&players=2&ranks=2&hands=AH 2H QC/AS 2S&turn=1")
    page.locator("[data-open=arrange]").click()
    page.locator('[data-card="QC"]').click()
    page.locator('[data-card="AH"]').click()
    advance(page, how=page.locator("[data-arranged]").click)
    assert sitting_of(page).state.hands[0] == ("QC", "AH", "2H")
    expect(page.locator(".cg-near [data-card]").first).to_have_attribute("data-card", "QC")


def test_the_timer_draws_and_the_bots_move_by_themselves(app, page):
    open_table(page, app.url + OLD_MAID + "&timer=1")
    expect(page.locator(".cg-panels")).to_contain_text("Time ran out")
    at_step(page, 1)
    advance(page, how=lambda: press(page, "auto"))


def test_one_click_starts_a_game_and_the_options_reach_it(app, page):
    page.goto(app.url)
    page.locator('[data-action="jacks-twos-eights"]').click()
    assert page.locator("[data-move]").first.is_enabled()
    press(page, "new")
    more_options(page)
    box(page, "old-maid.maids").click()
    box(page, "old-maid.name.B").fill("Bo")
    box(page, "old-maid.table.timer").select_option("120")
    press(page, "deal:old-maid")
    expect(page.locator(".cg-plate b").get_by_text("Bo")).to_be_visible()
    assert (sitting_of(page).game, sitting_of(page).timer) == (cg.OldMaid(maids=2), 120)


def test_the_lobby_offers_only_what_can_be_dealt(app, page):
    page.goto(app.url)
    choice(page, "players", 7).check()
    expect(page.locator('[data-action="old-maid"]')).to_be_disabled()
    choice(page, "players", 4).check()
    expect(page.locator('[data-action="old-maid"]')).to_be_enabled()
    more_options(page)
    page.get_by_role("combobox", name="Deck").select_option(label="Joker deck")
    box(page, "old-maid.maids").click()
    expect(page.get_by_role("combobox", name="Deck").locator(":checked")).to_contain_text("Usual")
    box(page, "old-maid.name.A").fill("Bea")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Seats that share a name")).to_be_visible()
    press(page, "deal:old-maid")
    expect(page.locator(".cg-near b")).to_have_text("Bea (A)")
    expect(page.locator(".cg-table")).to_be_in_viewport(ratio=0.99)
    assert sitting_of(page).game == cg.OldMaid(maids=2)


def test_two_people_on_one_phone_see_only_their_own_hands(app, new_page):
    page = open_table(new_page(**PHONE), app.url + "/?game=old-maid&players=2&seed=3&seats=person")
    near, hand = page.locator(".cg-near b"), page.locator(".cg-near [data-card]")

    def step_through():
        page_link(page, "step").click()
        expect(page.locator(".cg-where")).to_be_visible()

    page.locator(SHOW_MY_CARDS).click()
    expect(near).to_have_text("A")
    advance(page, how=page.locator("[data-move]").first.tap)
    step_through()
    page_link(page, "").click()
    expect(page.locator(".cg-table [data-next]:not([data-wait])")).to_be_visible()
    # The page itself taps again, since a busy test could not be sure to do so within a second.
    assert page.locator(".cg-stage").evaluate(TAP_TWICE) == "ignored"
    step_through()
    expect(hand).to_have_count(0)
    page.go_back()
    page.locator(SHOW_MY_CARDS).click()
    expect(near).to_have_text("B")
    open_more(page)
    expect(button(page, "undo")).to_be_disabled()
    expect(button(page, "back")).to_be_disabled()
    page.go_back()  # to where A stepped through
    expect(page.locator(".cg-where")).to_be_visible()
    expect(near).to_have_text("B")
    page.locator(SEE_IT_AS).select_option("0")
    expect(button(page, "close")).to_be_focused()
    expect(page.locator('[data-action="agree"]')).to_be_in_viewport()
    expect(page.locator(SEE_IT_AS)).to_have_value("1")
    page.locator('[data-action="agree"]').tap()
    expect(near).to_have_text("A")


def test_names_and_forfeits_stay_text(app, page):
    text = "<img src=x>**b** :red[x] $y$"
    open_table(page, f"{app.url}{TWO}3H/5C&names={text}1&names={text}2&forfeit={text}![](http://a.invalid/b)")
    advance(page)
    expect(page.locator(".cg-plate b")).to_have_text([text + "2", text + "1"])
    expect(page.locator(".cg-asked")).to_contain_text(f"{text}2 pays the forfeit: {text}![](")
    assert not page.locator(".cg-stage img").count()


def test_a_game_from_a_file_is_in_the_lobby_and_can_be_played(page):
    own = ("--game", "tests/engine/high_card.py", "--game", "tests/engine/own_rules.py")
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser", *own) as app:
        page.goto(app.url)
        expect(page.locator(".cg-doors button")).to_have_count(5)
        page.locator('[data-action="high-card"]').click()
        at_step(page, 0)
        while not page.locator("[data-over]").count():
            page.locator("[data-move], [data-over]").first.wait_for()  # The bots move by themselves.
            if page.locator("[data-move]").count():
                advance(page)
        page_link(page, "step").click()
        expect(page.locator(".cg-where")).to_have_text("0 / 4")
        assert "Traceback" not in app.output(), app.output()
