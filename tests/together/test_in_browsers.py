"""Three browsers at one table, and a class, with the real server."""

import json
import sqlite3
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.app.clicking import at_step, step_of
from tests.browsing import free_port, serving
from tests.classroom.period import PHONE, answered, join, press, start_class
from tests.controls import box, button

SEEDED = "import cardgames.cli, cardgames.table.shared as s; s.secret_seed = lambda: {}; cardgames.cli.main()"
KEEP_THE_LINE = (
    "WebSocket = class extends WebSocket { constructor(...a) { super(...a); window.line = this; } }"
)
LAST_MOVE = "[data-move]:not([data-move=keep], .cg-stock)"


def running(folder, port=None, seed=7):
    arguments = "-c", SEEDED.format(seed), "app", "--port", "{port}", "--no-browser"
    return serving(*arguments, port=port, env={"CARDGAMES_DATA": str(folder)})


def stored_moves(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite")) as db:
        return json.loads(db.execute("SELECT held FROM tables").fetchone()[0])["game"]["moves"]


def whose_turn(pages):
    """Waits until somebody can move, or the game is over everywhere."""
    for _ in range(600):
        if all(page.locator("[data-over]").count() for page in pages):
            return None
        if page := next((page for page in pages if page.locator(LAST_MOVE).count()), None):
            return page
        pages[0].wait_for_timeout(100)
    raise AssertionError("Nobody can move.")


def click_a_move(page):
    """Gives the move. No card is kept, so every seat counts the same steps."""
    target = page.locator(LAST_MOVE).last
    move = target.get_attribute("data-move")
    target.dispatch_event("click")
    return move


@pytest.mark.parametrize(("game", "seed"), [("old-maid&ranks=7", 7), ("jacks-twos-eights&hand_size=3", 27)])
def test_three_browsers_finish_a_game_through_dropped_lines_and_a_killed_server(
    new_page, tmp_path, game, seed
):
    port, made = free_port(), []
    host, *guests = pages = [new_page(), new_page(**PHONE), new_page(**PHONE)]
    with ExitStack() as servers:
        app = servers.enter_context(running(tmp_path, port, seed))
        for page in pages:
            page.add_init_script(KEEP_THE_LINE)
        host.goto(f"{app.url}/table?game={game}&players=3")
        invitation = host.locator("[data-invitation]").get_attribute("data-invitation")
        for guest, name in zip(guests, ["Bo", "Cy"], strict=True):
            guest.goto(invitation)
            box(guest, "name").fill(name)
            guest.locator("button[data-sit]").click()
            expect(host.locator(".seats")).to_contain_text(name)
        host.locator("button[data-deal]").click()

        while page := whose_turn(pages):
            at_step(page, len(made))
            if len(made) == 1:  # The line goes dead before the move is sent.
                page.context.set_offline(True)
                page.evaluate("line.close()")
            elif len(made) == 3:  # So does the server.
                app.kill()
                app.wait()
            made.append(click_a_move(page))
            if len(made) == 2:
                page.context.set_offline(False)
            elif len(made) == 3:  # The answer is lost.
                page.evaluate("line.close()")
            elif len(made) == 4:
                app = servers.enter_context(running(tmp_path, port, seed))
            expect(page.locator("[data-step]")).to_have_attribute(
                "data-step", str(len(made)), timeout=120_000
            )
            if len(made) == 5:
                page.reload()
                at_step(page, 5)
        assert "Traceback" not in app.output()
        assert made == stored_moves(tmp_path) and len(made) > 5
        assert {page.url for page in pages} == {invitation}
        assert {step_of(page) for page in pages} == {len(made)}
        button(guests[0], "goto").click()
        guests[0].wait_for_url("**/step?*face_up=1*")
        guests[0].go_back()
        expect(guests[0].locator("[data-over]")).to_be_visible()


def test_the_lobby_invites_and_back_leads_to_it_again(page, tmp_path):
    with running(tmp_path) as app:
        page.goto(app.url)
        button(page, "invite:jacks-twos-eights").first.click()
        page.wait_for_url("**/table?code=*")
        box(page, "name").fill("Ann")
        page.locator("button[data-deal]").click()
        expect(page.locator(".cg-near")).to_contain_text("Ann")
        page.go_back()
        expect(page.locator(".cg-lobby")).to_be_visible()


def test_a_class_plays_and_the_teacher_steps_through_a_game(new_page, tmp_path):
    teacher, pupils = new_page(), [new_page(**PHONE), new_page(**PHONE)]
    with running(tmp_path) as app:
        code = start_class(teacher, app.url, lesson=7)
        press(teacher, "open:yes")
        for pupil in pupils:
            join(pupil, app.url, code)
        press(teacher, "seat")
        press(teacher, "pause:yes")
        for pupil in pupils:
            expect(pupil.locator(".cg-prompt")).to_contain_text("paused")
        press(teacher, "pause:no")
        while pupil := whose_turn(pupils):
            click_a_move(pupil)
            answered(pupil)
        teacher.locator("[data-table] a").click()
        expect(teacher.locator(".cg-projector [data-step]")).to_be_visible()
        assert "Traceback" not in app.output()
