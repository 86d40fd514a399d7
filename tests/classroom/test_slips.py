"""Slips and mishaps in a real browser. None may cost anybody's work."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from cardgames.classroom.layers import Step
from cardgames.notebook.contents import entry
from tests.classroom.period import (
    PHONE,
    TALLIES,
    answered,
    cell,
    expect_games,
    expect_layer,
    expect_sent,
    go_on,
    go_to,
    join,
    new_cell,
    press,
    start_class,
    strike,
    tab_through,
    type_game,
    upload,
)
from tests.controls import box, button, choice, number


def values(boxes):
    return boxes.evaluate_all("boxes => boxes.map(box => box.value)")


def test_a_typo_among_the_hands_loses_no_other_and_holds_up_the_reveal(school, page):
    start_class(page, school.url, lesson=4)
    hands = page.locator(".hands input")
    hands.first.fill("9")
    tab_through(page, "1o 6 3")
    press(page, "reveal:yes")
    expect(page.get_by_role("alert")).to_contain_text(f"“{entry(4).choices[1]}”: '1o' is not a whole number")
    expect(hands.nth(1)).to_be_focused()
    page.reload()
    answered(page)
    assert values(hands) == ["9", "", "6", "3"]
    hands.nth(1).fill("10")
    page.keyboard.press("PageDown")
    expect(page.locator(".poll b")).to_have_text(["9", "10", "6", "3"])


def test_undo_takes_back_the_last_thing_that_the_teacher_did(school, page):
    start_class(page, school.url, lesson=6)
    go_to(page, Step.CLASS)
    upload(page, TALLIES / "clean.csv")
    press(page, "accept:all")
    first = cell(page, 1, "loser")
    expect_games(page, 8)

    def after(action, loser, games):
        press(page, action)
        assert first.input_value() == loser
        assert number(games).match(page.locator("#panel-games h2").inner_text())

    first.fill("x")
    page.keyboard.press("Enter")  # Undo comes before the refusal does.
    after("undo", "A", 8)
    expect(page.get_by_role("alert")).to_have_count(0)
    first.fill("c")  # without Enter
    after("undo", "A", 8)
    after("redo", "C", 8)
    after("undo", "A", 8)
    type_game(page, "Door", "E")
    after("undo", "A", 8)
    expect(new_cell(page, "loser")).to_be_empty()

    first.fill("x")  # A typo that is left standing is undone in its turn.
    type_game(page, "Door", "B")
    after("undo", "x", 8)
    after("undo", "A", 8)
    press(page, "undo")
    expect_games(page, 0)
    page.reload()
    after("redo", "A", 8)
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect_games(page, 9)

    first.fill("x")  # Striking the row is a way out of a typo too.
    strike(page, 1)
    go_on(page, Step.LUCK)
    expect(page.locator(".panel")).to_contain_text("of 8 games")


def test_a_pupils_counts_outlast_a_tab_a_closed_room_a_lock_and_a_reload(school, new_page):
    teacher, pupil = new_page(), new_page(**PHONE)
    code = start_class(teacher, school.url, lesson=4)
    press(teacher, "open:yes")
    go_to(teacher, Step.TABLE)
    boxes = join(pupil, school.url, code).locator("form select, .counts input, form :checked[type=radio]")
    box(pupil, "table").select_option("7")
    pupil.locator(".counts input").first.fill("20")
    tab_through(pupil, "1 10 2 4 1")
    pupil.get_by_role("radio", name="C").check()
    typed = ["7", "20", "1", "10", "2", "4", "1", "C"]

    press(pupil, "tab:vote")
    press(pupil, "tab:cards")
    assert values(boxes) == typed
    press(teacher, "side:devices")
    press(teacher, "open:no")
    expect(pupil.get_by_role("heading")).to_contain_text("closed")
    assert values(boxes) == typed
    pupil.reload()
    press(teacher, "open:yes")
    expect(button(pupil, "send")).to_be_enabled()
    assert values(boxes) == typed

    with closing(sqlite3.connect(school.rooms, timeout=60)) as other:
        other.execute("BEGIN EXCLUSIVE")
        expect(teacher.get_by_role("alert")).to_contain_text("locked by another program")
        button(pupil, "send").click()
        pupil.reload()
        expect(pupil.get_by_role("alert")).to_contain_text("tell your teacher")
        expect(pupil.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect_sent(pupil, 1)
    expect_layer(teacher, "table", 5, 20, 25)
    expect(teacher.get_by_role("alert")).to_have_count(0)
    assert values(boxes) == ["7", *[""] * 6]


def test_a_damaged_upload_is_refused_in_view(school, new_page):
    page = new_page(**PHONE)
    damaged = {"name": "tally.xlsx", "mimeType": "text/plain", "buffer": b"PK\x03\x04 and no more"}

    def refused(said):
        page.locator("[type=file]").scroll_into_view_if_needed()
        page.locator("[type=file]").set_input_files(damaged)
        expect(page.get_by_role("alert")).to_contain_text(said)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.95)

    page.goto(f"{school.url}/class")
    refused("holds no teacher's key")
    choice(page, "lesson", 6).check()
    press(page, "start")
    press(page, "side:paste")
    refused("Nothing was added")
