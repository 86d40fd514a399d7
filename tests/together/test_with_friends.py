import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from cardgames.classroom.hall import AWAY
from cardgames.classroom.limits import IDLE_DAYS, PER_MINUTE
from cardgames.table import links
from tests.browsing import ROOT
from tests.controls import ALERT
from tests.together.devices import JACKS, OLD_MAID

FOR_TWO = f"{OLD_MAID}&players=2"


@pytest.fixture(autouse=True)
def seeded(monkeypatch, request):
    if "secret" not in request.node.name:
        monkeypatch.setattr("cardgames.table.shared.secret_seed", iter(range(7, 99)).__next__)


def again(app, tab):
    """A reload, or a second tab."""
    return app.visit(tab.token, f"code={tab.screen.code}")


def test_the_seed_is_secret_and_no_link_can_choose_it(app):
    host, _ = app.gather(f"{FOR_TWO}&seed=7&face_up=1&moves=draw 1", 2)
    game = app.table(host)["game"]
    assert game["seed"] > 2**90 and not game["moves"] and "face_up" not in game["table"]
    assert host.screen.address() == {"code": [host.screen.code]}
    assert str(game["seed"]) not in "".join(host.received)
    assert b"person 0" not in app.file.read_bytes()


def test_the_invitation_holds_the_code_alone_and_says_how_to_share(app):
    (host,) = app.gather(FOR_TWO, 1, deal=False)
    host.screen.url_of = "http://localhost:8501{}".format
    assert f'data-invitation="http://localhost:8501/table?code={host.screen.code}"' in host.poll()
    assert "--share" in host.poll()
    host.screen.app_urls = ["http://192.0.2.5:8501"]
    assert f'data-invitation="http://192.0.2.5:8501/table?code={host.screen.code}"' in host.poll()
    assert "--share" not in host.poll()


def test_guests_sit_bots_fill_the_rest_and_only_the_host_deals(app):
    host, guest = app.gather(f"{JACKS}&players=3&seats=person,person,expert", 2, deal=False)
    assert "data-deal" in host.poll() and "data-deal" not in guest.send("deal")
    guest.send("sit")
    assert not app.table(host)["deals"]
    host.send("deal")
    host.send("deal")
    assert app.table(host)["game"]["table"]["seats"] == ["person", "person", "expert"]
    assert app.table(host)["deals"] == 1


def test_names_stay_text_and_outlast_a_restart(app):
    host, guest = app.gather(f"{FOR_TWO}&forfeit=<i>sing", 2, deal=False)
    guest.send("name", name=" <b>Bo\ud83d ")
    assert ALERT in host.send("name", name="A" * 41)
    host.send("deal")
    app.restart()
    assert "&lt;b&gt;Bo?" in again(app, host).poll()
    pages = [json.loads(update)[0]["html"] for update in host.received + guest.received]
    assert not any("<b>Bo" in page or "<i>sing" in page for page in pages)


def test_only_the_device_that_took_a_seat_moves_for_it(app):
    host, guest = app.gather(FOR_TWO, 2)
    latecomer = app.visit("late", f"code={host.screen.code}")
    assert ALERT in latecomer.send("sit")
    for other in guest, latecomer:
        other.poll()
        other.send("move:draw 1")
    assert host.step == 0 and host.hand and not latecomer.hand and not latecomer.moves()
    host.send("move:draw 1")
    assert guest.step == latecomer.step == 1


def test_a_move_that_comes_again_is_made_once_whatever_happened_meanwhile(app):
    host, guest = app.gather(FOR_TWO, 2)
    second_tab, move = again(app, host), host.message("move:draw 1")
    host.poll(move, move)
    guest.move()
    second_tab.send("move:draw 2")
    hand = host.hand
    app.restart()
    host = again(app, host)
    host.poll(move)
    assert (host.step, host.hand) == (2, hand) and host.moves()


def test_a_move_that_cannot_be_stored_is_not_shown_and_goes_in_later(app, monkeypatch):
    monkeypatch.setattr("cardgames.classroom.store.PATIENCE", 0)
    host, guest = app.gather(FOR_TWO, 2)
    move = host.message("move:draw 1")
    with closing(sqlite3.connect(app.file)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        host.poll(move)
        assert host.update["trouble"] and not host.update["answers"]
    assert guest.step == 0
    host.poll(move)
    assert guest.step == 1


def test_the_server_keeps_the_timer_and_a_secret_step_does_not_restart_it(app):
    host, guest = app.gather(f"{FOR_TWO}&timer=5", 2)
    late = host.message("move:draw 1")
    app.wait(5, guest)
    guest.send(f"move:fan {' '.join(guest.hand)}")
    assert host.step == 0
    app.wait(1)
    host.poll(late)
    assert host.step == 1 and "Time ran out" in host.poll()


def test_bots_keep_a_pace_and_play_on_whoever_is_awake(app):
    (host,) = app.gather(f"{OLD_MAID}&players=4", 1)
    spectator = app.visit("late", f"code={host.screen.code}")
    host.move()
    assert spectator.step == 1
    app.wait(3)
    assert spectator.step == spectator.step == 2
    app.wait(9, spectator)
    assert spectator.step == 4 and host.moves()


def test_the_host_hands_an_absent_seat_to_a_bot_until_its_person_is_back(app):
    host, guest = app.gather(FOR_TWO, 2)
    host.move()
    host.send("to-bot:1")
    app.wait(AWAY - 1, host)
    assert host.step == 1 and not host.can("to-bot:1")
    app.wait(2, host)
    assert host.can("to-bot:1")
    host.send("to-bot:1")
    app.wait(3, host)
    host.move()
    assert host.step == 3 and not guest.moves()
    guest.send("sit")
    app.wait(5, host)
    assert guest.step == 3 and guest.moves()


def test_an_absent_host_is_stood_in_for_and_a_seat_goes_to_a_new_device(app):
    host, guest = app.gather(FOR_TWO, 2)
    hand, new = host.hand, app.visit("new phone", f"code={host.screen.code}")
    app.wait(AWAY + 1, guest, new)
    new.send("to-device:0")
    assert not new.can("sit")
    guest.send("to-device:0")
    assert new.can("sit")
    new.send("sit")
    assert new.hand == hand and new.moves() and not host.hand and not host.moves()


@pytest.mark.parametrize("orders", [("to-bot:1", "to-device:1"), ("to-device:1", "to-bot:1")])
def test_a_seat_that_a_bot_looks_after_can_still_go_to_a_new_device(app, orders):
    host, guest = app.gather(FOR_TWO, 2)
    hand = guest.hand
    app.wait(AWAY + 1, host)
    for order in orders:
        assert host.can(order)
        host.send(order)
    new = app.visit("new phone", f"code={host.screen.code}")
    assert new.can("sit")
    new.send("sit")
    assert new.hand == hand and not host.can("to-device:1")


def test_between_games_the_host_frees_the_seat_of_somebody_who_has_left(app):
    host, _ = tabs = app.gather(f"{FOR_TWO}&ranks=3", 2)
    app.play_out(tabs)
    app.wait(AWAY + 1, host)
    assert host.can("to-device:1") and not host.can("to-bot:1")
    host.send("to-device:1")
    host.send("again")
    assert app.table(host)["game"]["table"]["seats"][1] != "person"


def test_with_hints_off_a_working_does_not_outlast_its_game(app):
    host, guest = tabs = app.gather(f"{FOR_TWO}&ranks=5", 2, deal=False)
    host.send("helps", helps="")
    host.send("deal")
    app.play_out(tabs)
    assert "cg-opened" in guest.send(re.search('"(why:.*?)"', guest.poll())[1])
    host.send("again")
    assert "cg-opened" not in guest.poll()


@pytest.mark.parametrize("game", [OLD_MAID, JACKS])
def test_hints_and_odds_are_off_for_the_whole_table(app, game):
    host, guest = app.gather(f"{game}&players=2", 2, deal=False)
    guest.send("helps", helps="")
    assert app.table(host)["helps"]
    host.send("helps", helps="")
    host.send("deal")
    plain = host.poll()
    assert host.send("panel:hint") == host.send("why:1") == plain
    assert "why:" not in plain + guest.poll() and "panel:hint" not in plain


def test_afterwards_everyone_has_the_review_step_through_and_one_rematch(app):
    host, guest = tabs = app.gather(f"{OLD_MAID}&players=3&ranks=5&forfeit=Sing", 2)
    latecomer = app.visit("late", f"code={host.screen.code}")
    app.play_out(tabs)
    for tab in host, guest, latecomer:
        assert "Sing" in tab.poll() and "cg-review" in tab.send("panel:review")
        tab.send("goto")
        shown = links.read(tab.screen.leaving, stepping=True)
        assert shown.face_up and shown.state.over
    latecomer.send("close")
    latecomer.send("sit")
    host.send("again")
    assert "cg-review" in guest.poll(), "Nobody is pulled out of the review."
    assert "The next game has been dealt" in guest.poll()
    guest.send("again")
    assert app.table(host)["deals"] == 2 and "cg-review" not in guest.poll()
    assert app.table(host)["game"]["table"]["seats"] == ["person"] * 3


def test_a_match_goes_round_by_round_through_restarts(app):
    tabs = app.gather(f"{JACKS}&players=2&hand_size=3&to=25", 2, deal=False)
    tabs[0].send("helps", helps="")  # The odds would only slow this down.
    tabs[0].send("deal")
    rounds = 0
    while not rounds or "the match" not in tabs[0].poll():
        tabs[1].send("again")
        app.restart()
        tabs = [again(app, tab) for tab in tabs]
        app.play_out(tabs)
        rounds += 1
    played = app.table(tabs[0])["game"]["rounds"]
    assert len({one["seed"] for one in played}) == rounds > 1
    assert [one["first"] for one in played[:2]] == [0, 1]


def test_guesses_at_codes_are_limited_but_a_seat_is_still_reached(app):
    host, _ = app.gather(FOR_TWO, 2)
    for guesser in app.visit("guesser"), app.visit(host.token):
        for _ in range(PER_MINUTE["wrong codes"][0]):
            assert "No table" in guesser.send("join", code="BBBBBB")
    assert "Too many" in app.visit("guesser", f"code={host.screen.code}").poll()
    assert "data-step" in guesser.send("join", code=f" {host.screen.code.lower()}")


def test_tables_are_limited_and_idle_ones_go(app, monkeypatch):
    monkeypatch.setattr("cardgames.classroom.hall.MOST_TABLES", 1)
    host, _ = app.gather(f"{FOR_TWO}&names=Annabel", 2)
    assert "limit of 1 table" in app.visit("another", FOR_TWO).poll()
    for days, is_there in (IDLE_DAYS, True), (IDLE_DAYS + 1, False):
        app.hall.today = lambda days=days: date.today() + timedelta(days)
        app.wait(60)
        assert ("data-step" in host.poll()) == (b"Annabel" in app.file.read_bytes()) == is_there
    assert "data-deal" in app.visit("another", FOR_TWO).poll()


@pytest.mark.parametrize("query", ["game=chess", f"{OLD_MAID}&players=9", f"{JACKS}&timer=5", "code=%00'"])
def test_a_bad_link_is_refused(app, query):
    assert ALERT in app.visit("someone", query).poll()


def test_a_table_of_format_1_in_a_file_of_format_3_opens(app):
    shutil.copy(ROOT / "tests/data/format-3/rooms.sqlite", app.file)
    app.hall.today = lambda: date(2000, 1, 1)
    guest = app.visit("person 1", "code=BCDFGH")
    assert (guest.step, len(guest.hand)) == (1, 4) and "Ann" in guest.poll() and "Round 2" in guest.poll()


def test_a_poll_that_finds_nothing_new_gets_no_page(app):
    host, guest = app.gather(FOR_TWO, 2)
    guest.poll()
    guest.poll()
    assert guest.update == {"answers": {}, "trouble": "", "poll": 0.5}
    host.move()
    assert guest.step == 1
