"""Slips and mishaps in a real browser. None may cost anybody's work."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.classroom.period import (
    PHONE,
    TALLIES,
    answered,
    expect_layer,
    join,
    press,
    start_class,
    tab_through,
    type_game,
    upload,
)


def values(boxes):
    return boxes.evaluate_all("boxes => boxes.map(box => box.value)")


def test_a_typo_among_the_hands_loses_no_other_and_holds_up_the_reveal(school, page):
    start_class(page, school.url, lesson=4)
    hands = page.locator(".hands input")
    hands.first.fill("9")
    tab_through(page, "1o 6 3")
    press(page, "Reveal the votes")
    expect(page.get_by_role("alert")).to_contain_text("“About 1 in 12”: '1o' is not a whole number")
    expect(hands.nth(1)).to_be_focused()
    page.reload()
    answered(page)
    assert values(hands) == ["9", "", "6", "3"]
    hands.nth(1).fill("10")
    page.keyboard.press("PageDown")
    expect(page.locator(".poll b")).to_have_text(["9", "10", "6", "3"])


def test_undo_takes_back_the_last_thing_that_the_teacher_did(school, page):
    start_class(page, school.url, lesson=6)
    press(page, "Our whole class")
    upload(page, TALLIES / "clean.csv")
    press(page, "Add 8 games")
    games, cell, new = page.locator(".panel h2"), page.get_by_label("Row 1, loser"), "New game, loser"
    expect(games).to_have_text("8 games")

    def after(button, loser, count):
        press(page, button)
        assert (cell.input_value(), games.inner_text()) == (loser, f"{count} games")

    cell.fill("x")
    page.keyboard.press("Enter")  # Undo comes before the refusal does.
    after("Undo", "A", 8)
    expect(page.get_by_role("alert")).to_have_count(0)
    cell.fill("c")  # without Enter
    after("Undo", "A", 8)
    after("Redo", "C", 8)
    after("Undo", "A", 8)
    type_game(page, "Door", "E")
    after("Undo", "A", 8)
    expect(page.get_by_label(new)).to_be_empty()

    cell.fill("x")  # A typo that is left standing is undone in its turn.
    type_game(page, "Door", "B")
    after("Undo", "x", 8)
    after("Undo", "A", 8)
    press(page, "Undo")
    expect(games).to_have_text("0 games")
    page.reload()
    after("Redo", "A", 8)
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect(games).to_have_text("9 games")

    cell.fill("x")  # Striking the row is a way out of a typo too.
    press(page, "Strike row 1")
    press(page, "Next: Just luck?")
    expect(page.locator(".panel")).to_contain_text("of 8 games")


def test_a_pupils_counts_outlast_a_tab_a_closed_room_a_lock_and_a_reload(school, new_page):
    teacher, pupil = new_page(), new_page(**PHONE)
    code = start_class(teacher, school.url, lesson=4)
    press(teacher, "Open the room")
    press(teacher, "One table")
    boxes = join(pupil, school.url, code).locator("form select, .counts input, form :checked[type=radio]")
    pupil.get_by_label("Our table").select_option("7")
    pupil.locator(".counts input").first.fill("20")
    tab_through(pupil, "1 10 2 4 1")
    pupil.get_by_role("radio", name="C").check()
    typed = ["7", "20", "1", "10", "2", "4", "1", "C"]

    press(pupil, "Vote")
    press(pupil, "Real cards")
    assert values(boxes) == typed
    press(teacher, "Code")
    press(teacher, "Close the room")
    expect(pupil.get_by_role("heading")).to_contain_text("closed")
    assert values(boxes) == typed
    pupil.reload()
    press(teacher, "Open the room")
    expect(pupil.get_by_role("button", name="Send this game")).to_be_enabled()
    assert values(boxes) == typed

    with closing(sqlite3.connect(school.rooms, timeout=60)) as other:
        other.execute("BEGIN EXCLUSIVE")
        expect(teacher.get_by_role("alert")).to_contain_text("locked by another program")
        pupil.get_by_role("button", name="Send this game").click()
        pupil.reload()
        expect(pupil.get_by_role("alert")).to_contain_text("tell your teacher")
        expect(pupil.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(pupil.get_by_text("1 game sent")).to_be_visible()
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
    page.get_by_role("radio", name="Is my seat fair?").check()
    press(page, "Start the class")
    press(page, "Paste or upload")
    refused("Nothing was added")
