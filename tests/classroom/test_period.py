"""Whole periods, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgames.classroom.activity import activity_of
from cardgames.classroom.layers import Step
from cardgames.notebook.contents import entry
from tests.browsing import free_port
from tests.classroom.period import (
    PHONE,
    TALLIES,
    add,
    answered,
    ballot,
    cell,
    click,
    expect_games,
    expect_layer,
    expect_sent,
    expect_voters,
    go_on,
    go_to,
    join,
    new_cell,
    next_button,
    press,
    running,
    saved,
    send_game,
    start_class,
    strike,
    ticked,
    type_game,
    upload,
    vote,
)
from tests.controls import box, button, link, number, page_link


def test_a_period_with_three_pupils(school, new_page):
    teacher = new_page()
    code = start_class(teacher, school.url, lesson=4)
    (key,) = [cookie["value"] for cookie in teacher.context.cookies() if code in cookie["name"]]
    press(teacher, "open:yes")
    expect(teacher.locator(".code")).to_have_text(code)

    ann, ben, cat = (new_page(**PHONE) for _ in range(3))
    received = []
    ann.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    ann.goto(f"{school.url}/join")
    box(ann, "code").fill("AAAAA")
    press(ann, "join")
    expect(ann.get_by_role("alert")).to_contain_text("No room has this code")
    box(ann, "code").fill(f" {code.lower()}")
    press(ann, "join")
    for pupil in ben, cat:
        join(pupil, school.url, code)

    choices = entry(4).choices
    for pupil, place in (ann, 0), (ben, 2), (cat, 2), (ann, 3):
        vote(pupil, place)
    ann.reload()  # It is still the same device.
    expect(ann.locator(".ballot [aria-pressed=true]")).to_have_text(choices[3])
    vote(ann, 1)
    expect_voters(teacher, 3)
    expect(teacher.locator(".poll")).to_have_count(0)
    press(teacher, "reveal:yes")
    expect(teacher.locator(".poll b")).to_have_text(["0", "1", "2", "0"])
    expect(ballot(ben, 0)).to_be_disabled()

    go_on(teacher, Step.PREDICTION)
    expect_layer(teacher, "prediction", "?", "?", 17)
    go_on(teacher, Step.TABLE)
    new_cell(teacher, "loser").fill("B")  # Typing outlasts what pupils send meanwhile.
    for pupil in ann, ben:
        press(pupil, "tab:cards")
    send_game(ann, 1, "A", "20 1 10 2 4 5")
    expect(ann.get_by_role("alert")).to_contain_text("With 2 players left: the maid cannot be 5 of 4")
    ann.locator(".counts input").last.fill("1")
    press(ann, "send")
    expect(ann.locator("#notice")).to_have_text("Saved: A lost at table 1.")
    expect_layer(teacher, "table", 5, 20, 25)
    expect(new_cell(teacher, "loser")).to_have_value("B")
    expect(new_cell(teacher, "loser")).to_be_focused()

    go_on(teacher, Step.CLASS)
    send_game(ben, 2, "D", "30 4 10 0 6 3")
    send_game(ben, 2, "C", "99 99 99 99 99 99")
    expect_games(teacher, 3)
    strike(teacher, 3)
    expect_layer(teacher, "class", 10, 10, 40)

    press(cat, "tab:bots")
    while not cat.locator("[data-over]").count():
        cat.locator("[data-move]").first.dispatch_event("click")
        answered(cat)
    expect(cell(teacher, 4, "table")).to_have_value("Bots")
    press(cat, "again")
    if not cat.locator("[data-over]").count():
        press(cat, "finish")
    expect_sent(cat, 2)
    expect_games(teacher, 4)

    go_on(teacher, Step.LUCK)
    expect(teacher.locator(".panel")).to_contain_text(re.compile(r"Not surprising.*about \d+ games to tell"))
    go_on(teacher, Step.COMPUTER)
    expect(teacher.locator("[data-layer=exact]")).to_have_count(0)
    go_on(teacher, Step.EXACT)
    expect_layer(teacher, "exact", 7.3, 16.9, 36.9)
    expect(teacher.locator("[data-key-of]")).to_have_count(5)

    assert received and not any(key.encode() in frame for frame in received)
    assert key not in teacher.url + teacher.locator(".cg-screen").inner_html()
    ben.goto(f"{school.url}/class?room={code}")
    expect(ben.get_by_role("alert")).to_contain_text("no teacher's key")

    press(teacher, "side:class")
    assert len(ticked(saved(teacher, "save:results").read_bytes(), activity_of(4, 4))) == 4
    key_file = saved(teacher, "save:key")
    ben.locator("[type=file]").set_input_files(key_file)  # the teacher, at another computer
    press(ben, "side:devices")
    press(ben, "open:no")
    expect(ann.get_by_role("heading")).to_contain_text("closed")
    press(teacher, "side:delete")
    press(teacher, "delete")
    expect(teacher.locator("#notice")).to_contain_text("deleted")
    expect(ann.get_by_role("alert")).to_contain_text("no longer there")


def test_a_period_with_the_projector_alone(school, page):
    start_class(page, school.url, lesson=6)
    for at, hands in enumerate(["16", "2", "0", "0", "2"]):
        page.locator(".hands input").nth(at).fill(hands)
    press(page, "reveal:yes")
    expect(page.locator(".poll b")).to_have_text(["16", "2", "0", "0", "2"])
    page.keyboard.press("PageDown")
    expect_layer(page, "prediction", 30, 20, 20, 30)
    page.locator(".panel").get_by_role("textbox").nth(1).fill("12,4%")
    page.keyboard.press("Enter")
    expect_layer(page, "prediction", 30, 12, 20, 30)

    go_on(page, Step.TABLE)
    type_game(page, "<b>Window</b>", "aadb")
    expect_layer(page, "table", 50, 25, 0, 25)
    type_game(page, "Door", "E")
    expect(page.get_by_role("alert")).to_contain_text("'E' is not one of the 4 players")
    expect(new_cell(page, "loser")).to_have_value("E")
    type_game(page, "Door", "3")
    go_on(page, Step.CLASS)
    expect_layer(page, "class", 40, 20, 20, 20)

    cell(page, 1, "loser").fill("x")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('Row 1, column "loser"')
    cell(page, 1, "loser").fill("c")
    page.keyboard.press("Enter")
    expect_layer(page, "class", 20, 20, 40, 20)
    page.reload()
    expect(page.locator("#undo")).to_be_enabled()
    page.keyboard.press("ControlOrMeta+z")
    expect(cell(page, 1, "loser")).to_have_value("A")
    expect(cell(page, 1, "table")).to_have_value("<b>Window</b>")
    expect_layer(page, "class", 40, 20, 20, 20)

    upload(page, TALLIES / "no-such-seat.csv")
    expect(page.locator("[data-status=unreadable] th")).to_have_text("4")
    press(page, "side:paste")
    box(page, "pasted").fill("Loser\nA\nQ")
    press(page, "import")
    page.reload()  # The text is still there.
    press(page, "side:paste")
    expect(box(page, "pasted")).to_have_value("Loser\nA\nQ")
    expect_layer(page, "class", 40, 20, 20, 20)
    box(page, "pasted").fill("Loser\tTable\n" + "A\tBack\n" * 7 + "D\tSilly")
    for key in "ax":
        page.keyboard.press(f"ControlOrMeta+{key}")
    expect(box(page, "pasted")).to_be_empty()
    page.keyboard.press("ControlOrMeta+v")
    press(page, "import")
    page.get_by_role("checkbox", name="Row 9").click()
    button(page, "accept:all").dblclick()
    upload(page, TALLIES / "workbook.xlsx")
    press(page, "accept:all")
    expect_games(page, 20)
    expect_layer(page, "class", 60, 15, 10, 15)
    expect_layer(page, "table", 50, 25, 0, 25)

    next_button(page, Step.LUCK).dblclick()
    expect(page.locator(".panel h2")).to_contain_text("Surprising")
    expect(page.locator(".panel")).to_contain_text("A lost most often: 12 of 20 games")
    go_on(page, Step.COMPUTER)
    page.keyboard.press("ArrowRight")
    expect_layer(page, "exact", 38.6, 18.0, 16.7, 26.8)
    expect(page.locator(".panel h2")).to_have_text("A loses 2.3 times as often as C.")

    click(page, page.locator("#another"))
    box(page, "lesson").select_option("8")
    expect(page.get_by_role("heading", level=1)).to_have_text(entry(8).question)

    page_link(page, "join").click()
    box(page, "code").press_sequentially("abc")
    expect(box(page, "code")).to_have_value("abc")


def test_a_lottery_a_two_way_table_and_then_a_question_of_ones_own(school, new_page):
    teacher, pupil = new_page(), new_page(**PHONE)
    code = start_class(teacher, school.url, lesson=7)
    press(teacher, "open:yes")
    go_to(teacher, Step.CLASS)
    lottery = teacher.locator(".lottery").inner_text()
    send_game(join(pupil, school.url, code), 1, "C")
    new_cell(teacher, "table").fill("2")
    new_cell(teacher, "Loser").fill("aab")
    add(teacher)
    teacher.reload()
    expect(teacher.locator(".two-way tr").last.locator("td")).to_have_text(["2", "1", "1", "0", "4"])
    assert teacher.locator(".lottery").inner_text() == lottery
    assert_fits(teacher)

    page_link(teacher, "").click()
    page_link(teacher, "set-up").click()
    press(teacher, "deal")
    link(teacher, "/class").click()
    box(teacher, "question").fill("How many draws are left?")
    teacher.reload()
    press(teacher, "ask")
    pupil.get_by_role("textbox").fill("12")
    press(pupil, "answer")
    teacher.locator("#voting").get_by_role("textbox").fill("20 40")
    add(teacher)
    assert_fits(teacher)
    press(teacher, "reveal:yes")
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
        press(teacher, "open:yes")
        vote(join(pupil, app.url, code), 0)
        go_to(teacher, Step.CLASS)
        type_game(teacher, "Window", "AB")
        press(pupil, "tab:cards")
        send_game(pupil, 5, "C")
        expect(pupil.locator("#notice")).to_contain_text("Saved")
        app.kill()  # at once, with no chance to tidy up
        app.wait()
    # Sent while nobody listens: it waits in the browser.
    pupil.get_by_role("radio", name="D").evaluate("radio => { radio.click(); radio.form.requestSubmit() }")
    with running(tmp_path, port):
        expect_sent(pupil, 2, timeout=90_000)
        expect_games(teacher, 4, timeout=90_000)
        expect_layer(teacher, "class", 25, 25, 25, 25)
        press(teacher, "undo")
        expect_layer(teacher, "class", 0, 0, 50, 50)
        go_to(teacher, Step.VOTE)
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
    for action in "open:yes", "reveal:yes", f"step:{Step.PREDICTION:d}":
        press(page, action)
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
    press(teacher, "open:yes")
    check(teacher)
    pupil.goto(f"{school.url}/join")
    answered(pupil)
    check(pupil)
    join(pupil, school.url, code)
    for action in f"vote:{lesson}:0", "tab:cards", "tab:bots":
        press(pupil, action)
        check(pupil)
    press(teacher, "side:paste")
    check(teacher)
    teacher.locator("[type=file]").set_input_files(TALLIES / "clean.csv")
    expect(teacher.locator(".preview")).to_be_visible()
    check(teacher)
    press(teacher, "accept:all")
    expect(teacher.locator("#notice")).to_have_text(number(8))
    press(teacher, "reveal:yes")
    check(teacher)
    for step in Step.PREDICTION, Step.CLASS, Step.LUCK, Step.EXACT:
        go_to(teacher, step)
        check(teacher)
