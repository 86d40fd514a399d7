"""Whole periods, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.classroom.activity import activity_of
from cardgames.notebook.contents import entry
from tests.browsing import free_port
from tests.classroom.period import (
    PHONE,
    TALLIES,
    answered,
    expect_layer,
    join,
    press,
    running,
    saved,
    send_game,
    start_class,
    ticked,
    type_game,
    upload,
)


def test_a_period_with_three_pupils(school, new_page):
    teacher = new_page()
    code = start_class(teacher, school.url, lesson=4)
    (key,) = [cookie["value"] for cookie in teacher.context.cookies() if code in cookie["name"]]
    press(teacher, "Open the room")
    expect(teacher.locator(".code")).to_have_text(code)

    ann, ben, cat = (new_page(**PHONE) for _ in range(3))
    received = []
    ann.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    ann.goto(f"{school.url}/join")
    ann.get_by_label("The code").fill("AAAAA")
    press(ann, "Join")
    expect(ann.get_by_role("alert")).to_contain_text("No room has this code")
    ann.get_by_label("The code").fill(f" {code.lower()}")
    press(ann, "Join")
    for pupil in ben, cat:
        join(pupil, school.url, code)

    choices = entry(4).choices
    for pupil, choice in (ann, 0), (ben, 2), (cat, 2), (ann, 3):
        press(pupil, choices[choice])
    ann.reload()  # It is still the same device.
    expect(ann.locator(".ballot [aria-pressed=true]")).to_have_text(choices[3])
    press(ann, choices[1])
    expect(teacher.locator(".vote")).to_contain_text("3 votes from devices")
    expect(teacher.locator(".poll")).to_have_count(0)
    press(teacher, "Reveal the votes")
    expect(teacher.locator(".poll b")).to_have_text(["0", "1", "2", "0"])
    expect(ben.get_by_role("button", name=choices[0])).to_be_disabled()

    press(teacher, "Next: Our prediction")
    expect_layer(teacher, "prediction", "?", "?", 17)
    press(teacher, "Next: One table")
    teacher.get_by_label("New game, loser").fill("B")  # Typing outlasts what pupils send meanwhile.
    for pupil in ann, ben:
        press(pupil, "Real cards")
    send_game(ann, 1, "A", "20 1 10 2 4 5")
    expect(ann.get_by_role("alert")).to_contain_text("With 2 players left: the maid cannot be 5 of 4")
    ann.get_by_label("Maid draws with 2").fill("1")
    press(ann, "Send this game")
    expect(ann.locator("#notice")).to_have_text("Saved: A lost at table 1.")
    expect_layer(teacher, "table", 5, 20, 25)
    expect(teacher.get_by_label("New game, loser")).to_have_value("B")
    expect(teacher.get_by_label("New game, loser")).to_be_focused()

    press(teacher, "Next: Our whole class")
    send_game(ben, 2, "D", "30 4 10 0 6 3")
    send_game(ben, 2, "C", "99 99 99 99 99 99")
    expect(teacher.locator(".panel h2")).to_have_text("3 games")
    press(teacher, "Strike row 3")
    expect_layer(teacher, "class", 10, 10, 40)

    press(cat, "Play bots")
    while not cat.locator("[data-over]").count():
        cat.locator("[data-move]").first.dispatch_event("click")
        answered(cat)
    expect(teacher.get_by_label("Row 4, table")).to_have_value("Bots")
    press(cat, "Play again")
    if not cat.locator("[data-over]").count():
        press(cat, "Finish it for me")
    expect(cat.get_by_text("2 games sent")).to_be_visible()
    expect(teacher.locator(".panel h2")).to_have_text("4 games")

    press(teacher, "Next: Just luck?")
    expect(teacher.locator(".panel")).to_contain_text(re.compile(r"Not surprising.*about \d+ games to tell"))
    press(teacher, "Next: 10,000 games")
    expect(teacher.locator("[data-layer=exact]")).to_have_count(0)
    press(teacher, "Next: The exact answer")
    expect_layer(teacher, "exact", 7.3, 16.9, 36.9)
    expect(teacher.locator("[data-key-of]")).to_have_count(5)

    assert received and not any(key.encode() in frame for frame in received)
    assert key not in teacher.url + teacher.locator(".cg-screen").inner_html()
    ben.goto(f"{school.url}/class?room={code}")
    expect(ben.get_by_role("alert")).to_contain_text("no teacher's key")

    press(teacher, "Class options")
    assert len(ticked(saved(teacher, "Export games").read_bytes(), activity_of(4, 4))) == 4
    key_file = saved(teacher, "Save the teacher’s key")
    ben.locator("[type=file]").set_input_files(key_file)  # the teacher, at another computer
    press(ben, "Code")
    press(ben, "Close the room")
    expect(ann.get_by_role("heading")).to_contain_text("closed")
    press(teacher, "Delete this class")
    press(teacher, "Delete for good")
    expect(teacher.locator("#notice")).to_contain_text("deleted")
    expect(ann.get_by_role("alert")).to_contain_text("no longer there")


def test_a_period_with_the_projector_alone(school, page):
    start_class(page, school.url, lesson=6)
    for at, hands in enumerate(["16", "2", "0", "0", "2"]):
        page.locator(".hands input").nth(at).fill(hands)
    press(page, "Reveal the votes")
    expect(page.locator(".poll b")).to_have_text(["16", "2", "0", "0", "2"])
    page.keyboard.press("PageDown")
    expect_layer(page, "prediction", 30, 20, 20, 30)
    page.get_by_role("textbox", name="Seat B").fill("12,4%")
    page.keyboard.press("Enter")
    expect_layer(page, "prediction", 30, 12, 20, 30)

    press(page, "Next: One table")
    type_game(page, "<b>Window</b>", "aadb")
    expect_layer(page, "table", 50, 25, 0, 25)
    type_game(page, "Door", "E")
    expect(page.get_by_role("alert")).to_contain_text("'E' is not one of the 4 players")
    expect(page.get_by_label("New game, loser")).to_have_value("E")
    type_game(page, "Door", "3")
    press(page, "Next: Our whole class")
    expect_layer(page, "class", 40, 20, 20, 20)

    page.get_by_label("Row 1, loser").fill("x")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('Row 1, column "loser"')
    page.get_by_label("Row 1, loser").fill("c")
    page.keyboard.press("Enter")
    expect_layer(page, "class", 20, 20, 40, 20)
    page.reload()
    expect(page.locator("#undo")).to_be_enabled()
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_label("Row 1, loser")).to_have_value("A")
    expect(page.get_by_label("Row 1, table")).to_have_value("<b>Window</b>")
    expect_layer(page, "class", 40, 20, 20, 20)

    upload(page, TALLIES / "no-such-seat.csv")
    expect(page.locator("[data-status=unreadable] th")).to_have_text("4")
    press(page, "Back")
    page.get_by_label("A tally").fill("Loser\nA\nQ")
    press(page, "Read it")
    page.reload()  # The text is still there.
    press(page, "Paste or upload")
    expect(page.get_by_label("A tally")).to_have_value("Loser\nA\nQ")
    expect_layer(page, "class", 40, 20, 20, 20)
    page.get_by_label("A tally").fill("Loser\tTable\n" + "A\tBack\n" * 7 + "D\tSilly")
    for key in "ax":
        page.keyboard.press(f"ControlOrMeta+{key}")
    expect(page.get_by_label("A tally")).to_be_empty()
    page.keyboard.press("ControlOrMeta+v")
    press(page, "Read it")
    page.get_by_role("checkbox", name="Row 9").click()
    page.get_by_role("button", name="Add 7 games").dblclick()
    upload(page, TALLIES / "workbook.xlsx")
    press(page, "Add 8 games")
    expect(page.locator(".panel h2")).to_have_text("20 games")
    expect_layer(page, "class", 60, 15, 10, 15)
    expect_layer(page, "table", 50, 25, 0, 25)

    page.get_by_role("button", name="Next: Just luck?").dblclick()
    expect(page.locator(".panel h2")).to_contain_text("Surprising")
    expect(page.locator(".panel")).to_contain_text("A lost most often: 12 of 20 games")
    press(page, "Next: 10,000 games")
    page.keyboard.press("ArrowRight")
    expect_layer(page, "exact", 38.6, 18.0, 16.7, 26.8)
    expect(page.locator(".panel h2")).to_have_text("A loses 2.3 times as often as C.")

    press(page, "Another question")
    page.get_by_label("Question").select_option("8")
    expect(page.get_by_role("heading", level=1)).to_have_text(entry(8).question)

    page.get_by_role("link", name="Join").click()
    page.get_by_label("The code").press_sequentially("abc")
    expect(page.get_by_label("The code")).to_have_value("abc")


def test_a_lottery_a_two_way_table_and_then_a_question_of_ones_own(school, new_page):
    teacher, pupil = new_page(), new_page(**PHONE)
    code = start_class(teacher, school.url, lesson=7)
    press(teacher, "Open the room")
    press(teacher, "Our whole class")
    lottery = teacher.locator(".lottery").inner_text()
    send_game(join(pupil, school.url, code), 1, "C")
    teacher.get_by_label("New game, table").fill("2")
    teacher.get_by_label("New game, Loser").fill("aab")
    press(teacher, "Add")
    teacher.reload()
    expect(teacher.locator(".two-way tr").last.locator("td")).to_have_text(["2", "1", "1", "0", "4"])
    assert teacher.locator(".lottery").inner_text() == lottery
    assert_fits(teacher)

    teacher.get_by_role("link", name="Set up").click()
    press(teacher, "Start from a deal")
    teacher.get_by_role("link", name="Ask the class about it").click()
    teacher.get_by_label("Question").fill("How many draws are left?")
    teacher.reload()
    press(teacher, "Ask the class")
    pupil.get_by_label("Your number").fill("12")
    press(pupil, "Send")
    teacher.get_by_label("Answers from the room").fill("20 40")
    press(teacher, "Add")
    assert_fits(teacher)
    press(teacher, "Reveal")
    expect(teacher.locator("[data-shape=stack] i")).to_have_count(3)
    assert_fits(teacher)
    tomorrow = new_page()
    tomorrow.goto(teacher.get_by_label("Link for tomorrow").input_value())
    expect(tomorrow.get_by_role("heading", level=1)).to_have_text("How many draws are left?")
    expect(tomorrow.locator(".position")).to_be_visible()


def test_every_confirmed_entry_outlives_a_killed_server(new_page, tmp_path):
    teacher, pupil, port = new_page(), new_page(**PHONE), free_port()
    with running(tmp_path, port) as app:
        code = start_class(teacher, app.url, lesson=6)
        press(teacher, "Open the room")
        press(join(pupil, app.url, code), "Nobody")
        press(teacher, "Our whole class")
        type_game(teacher, "Window", "AB")
        press(pupil, "Real cards")
        send_game(pupil, 5, "C")
        expect(pupil.locator("#notice")).to_contain_text("Saved")
        app.kill()  # at once, with no chance to tidy up
        app.wait()
    # Sent while nobody listens: it waits in the browser.
    pupil.get_by_role("radio", name="D").evaluate("radio => { radio.click(); radio.form.requestSubmit() }")
    with running(tmp_path, port):
        expect(pupil.get_by_text("2 games sent")).to_be_visible(timeout=90_000)
        expect(teacher.locator(".panel h2")).to_have_text("4 games", timeout=90_000)
        expect_layer(teacher, "class", 25, 25, 25, 25)
        press(teacher, "Undo")
        expect_layer(teacher, "class", 0, 0, 50, 50)
        press(teacher, "Vote")
        expect(teacher.locator(".poll b")).to_have_text(["1", "0", "0", "0", "0"])


def assert_fits(page, may_scroll=".scroll"):
    parts = page.locator("[data-testid=stMain], .inside, .vote, .scroll")
    too_big = """(parts, may) => parts.filter(part => part.scrollWidth > part.clientWidth + 1
        || (!part.matches(may) && part.scrollHeight > part.clientHeight + 1)).map(part => part.innerText)"""
    assert parts.evaluate_all(too_big, may_scroll) == []


def test_six_players_fit_the_projector(school, page):
    start_class(page, school.url, lesson=6, players=6)
    expect(page.get_by_label("F", exact=True)).to_be_in_viewport(ratio=1)
    assert_fits(page)
    for button in "Open the room", "Reveal", "Our prediction":
        press(page, button)
        assert_fits(page)


@pytest.mark.parametrize(("scheme", "lesson"), [("light", 4), ("dark", 6)])
def test_each_screen_fits_and_passes_axe(school, new_page, scheme, lesson):
    looks = {"color_scheme": scheme, "reduced_motion": "reduce"}
    teacher, pupil = new_page(**looks), new_page(**PHONE, **looks)

    def check(page):
        found = Axe().run(page, context="[data-testid=stBidiComponentIsolated]").response["violations"]
        assert not [
            (one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")
        ]
        assert_fits(page, ".scroll" if page is teacher else "*")

    teacher.goto(f"{school.url}/class?projector=1")
    answered(teacher)
    check(teacher)
    code = start_class(teacher, school.url, lesson)
    press(teacher, "Open the room")
    check(teacher)
    pupil.goto(f"{school.url}/join")
    answered(pupil)
    check(pupil)
    join(pupil, school.url, code)
    for button in entry(lesson).choices[0], "Real cards", "Play bots":
        press(pupil, button)
        check(pupil)
    press(teacher, "Paste or upload")
    check(teacher)
    teacher.locator("[type=file]").set_input_files(TALLIES / "clean.csv")
    expect(teacher.locator(".preview")).to_be_visible()
    check(teacher)
    press(teacher, "Add 8 games")
    expect(teacher.locator("#notice")).to_have_text("Added 8 games.")
    for button in "Reveal", "Our prediction", "Our whole class", "Just luck?", "The exact answer":
        press(teacher, button)
        check(teacher)
