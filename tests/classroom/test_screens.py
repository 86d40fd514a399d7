"""The screens without a browser."""

import re
import sqlite3
from contextlib import closing
from itertools import count

import pytest
import segno

from cardgames.app import server
from cardgames.classroom.chart import poll
from cardgames.classroom.layers import Step
from cardgames.classroom.limits import Limits
from cardgames.classroom.teaching import Teacher
from cardgames.screens.class_page import ClassPage
from cardgames.screens.join_page import JoinPage

TICKETS = count()


def send(screen, action, **fields):
    screen.receive({"messages": [{"id": next(TICKETS), "action": action, "fields": fields}]})
    return screen.update().get("html")


def met(screen, device, **sender):
    screen.receive({"sender": {"device": device, **sender}})
    return screen


def started(store, lesson=4, players=4):
    screen = met(ClassPage(store, Limits()), "teacher")
    send(screen, "start", lesson=lesson, players=players)
    send(screen, "open:yes")
    return screen


def joined(teacher, token="pupil"):
    screen = met(JoinPage(teacher.store, teacher.limits), token)
    send(screen, "join", code=teacher.code)
    return screen


def room_of(screen):
    return Teacher(screen.store, screen.keys[screen.code]).look()


@pytest.mark.parametrize(("lesson", "players"), [(4, 3), (4, 5), (6, 5), (6, 6)])
def test_every_step_draws_with_no_games_and_with_one(store, lesson, players):
    teacher = started(store, lesson, players)
    for _ in range(2):
        pages = [send(teacher, f"step:{step:d}") for step in Step]
        assert not teacher.problem and "nan" not in "".join(pages)
        has_computer = ['data-layer="computer"' in page for page in pages]
        assert has_computer == [step >= Step.COMPUTER for step in Step]
        assert ("too many deals" in pages[-1]) == (players > 4) != ('data-layer="exact"' in pages[-1])
        pupil = joined(teacher)
        send(pupil, "tab:bots")
        send(pupil, "finish")
    assert len(room_of(teacher).results) == 2


def test_before_the_reveal_the_projector_is_the_same_whatever_was_voted(store):
    teacher = started(store)
    pupil, pages = joined(teacher), set()
    for choice in range(4):
        send(pupil, f"vote:4:{choice}")
        pages.add(teacher.draw().html)
    assert len(pages) == 1 and "1 vote" in pages.pop()


def test_the_qr_code_holds_the_address_and_the_code_alone(store):
    teacher = started(store)
    assert "python start.py --share" in teacher.draw().html
    teacher.app_urls = ["http://192.0.2.5:8501"]
    html = teacher.draw().html
    wanted = segno.make_qr(f"http://192.0.2.5:8501/join?room={teacher.code}").svg_inline(border=3)
    assert wanted.split(' d="')[1].split('"')[0] in html and "192.0.2.5:8501/join" in html
    assert "If devices cannot connect" in html and "10 wrong codes a minute" in html


def test_a_message_that_comes_again_after_a_restart_counts_once(store):
    teacher = started(store)
    message = {"id": "7", "action": "send", "fields": {"table": "3", "loser": "B"}}
    for pupil in joined(teacher), joined(teacher):
        pupil.receive({"messages": [message, message]})
        assert "refused" not in pupil.update()["answers"]["7"]
    assert len(room_of(teacher).results) == 1


def test_a_pupil_cannot_put_words_on_the_projector(store):
    teacher = started(store)
    assert "table’s number" in send(joined(teacher), "send", table="Ann Smith", loser="A")
    assert not room_of(teacher).results


def test_a_refresh_brings_the_same_deal(store):
    teacher = started(store)
    pupils = [joined(teacher), joined(teacher), joined(teacher, "another")]
    for pupil in pupils:
        send(pupil, "tab:bots")
    assert (
        pupils[0].quick.state.record.states[0].hands
        == pupils[1].quick.state.record.states[0].hands
        != pupils[2].quick.state.record.states[0].hands
    )


def test_a_quick_game_takes_a_click_once_and_play_again_waits(store):
    teacher = started(store)
    pupil = joined(teacher)
    send(pupil, "tab:bots")
    click = {"action": f"move:{pupil.quick.state.moves()[0]}", "version": pupil.version}
    pupil.receive({"messages": [click | {"id": "first"}]})
    after = pupil.quick.state
    pupil.receive({"messages": [click | {"id": "stale"}]})
    assert pupil.quick.state is after and after.draws
    assert re.search("<button[^>]* data-wait[^>]*>Play again", send(pupil, "finish"))
    send(pupil, "again")
    assert (pupil.quick.number, len(room_of(teacher).results)) == (1, 1)


def test_a_tables_name_stays_text(store):
    teacher = started(store, lesson=6)
    for table in "<u>one</u>", '"><u>two':
        send(teacher, "add", table=table, loser="A")
    html = send(teacher, f"step:{Step.TABLE:d}") + send(
        teacher, "import", pasted="table,loser,<u>x\n<u>y,B,7"
    )
    assert "<u>" not in html and all(f"&lt;u&gt;{text}" in html for text in ("one", "x", "y"))


@pytest.mark.parametrize("players", [2, 7])
def test_a_table_has_a_size_that_the_game_is_for_and_two_stages(store, players):
    teacher = started(store)
    for action in "resize", "start":
        assert "from 3 to 6" in send(teacher, action, lesson=4, players=players)
    assert room_of(teacher).players == 4


def test_all_that_a_silly_device_sent_can_be_struck(store):
    teacher = started(store, lesson=6)
    for token in "silly", "silly", "good", "silly":
        send(joined(teacher, token), "send", table=1, loser="A" if token == "silly" else "B")
    assert "Strike its other 2 games" in send(teacher, "strike:1")
    send(teacher, "strike-device:1")
    assert [game.loser for game in room_of(teacher).results] == [1]


def test_a_votes_bar_is_as_long_as_its_share():
    bars = re.findall(r"--share:([\d.]+)%", poll(["Yes", "No", "Maybe"], [6, 2, 0]))
    assert list(map(float, bars)) == [75, 25, 0]


def test_a_game_without_counts_is_in_no_number_of_the_odds_chart(store):
    teacher = started(store)
    assert "in no bar" in send(joined(teacher), "send", table=1, loser="A")
    assert "in no bar: 1." in send(teacher, "add", table="1", loser="B")
    send(teacher, "add", table="2", loser="B", **{"draws 4": 10, "maid 4": 1})
    html = send(teacher, f"step:{Step.CLASS:d}")
    assert "One table<small>1 game<" in html and "Our whole class<small>1 game<" in html
    assert "<h2>1 game</h2><small>and 2 without counts" in html
    send(teacher, "lesson", lesson=6)
    assert "Our whole class<small>3 games<" in send(teacher, f"step:{Step.CLASS:d}")


def test_undo_goes_back_through_all_that_the_teacher_changed_and_redo_returns(store):
    teacher = started(store, lesson=6)
    actions = [("hands", {"A": 9}), ("reveal:yes", {}), ("guess", {"Seat B": 12}), ("add", {"loser": "AB"})]
    actions += [("edit:1", {"loser": "C"}), ("strike:2", {}), ("again", {}), ("lesson", {"lesson": 8})]

    def state():
        room = room_of(teacher)
        return room.rows, {name: value for name, value in room.notes.items() if value}

    states = [state()]
    for action, fields in [*actions, ("open:no", {})]:
        send(teacher, action, **fields)
        states.append(state())
    for earlier in states[-2::-1]:
        send(teacher, f"undo:{room_of(teacher).last_change[0]}")
        assert state() == earlier
    for later in states[1:]:
        send(teacher, f"redo:{room_of(teacher).last_undone[0]}")
        assert state() == later


def following(store, link, keys=None):
    """A new visit, whose browser holds these keys."""
    screen = ClassPage(store, Limits(), link=link)
    assert "html" not in screen.update() and not screen.code
    met(screen, "teacher", keys=keys or {}).update()
    return screen


def test_a_vote_link_opens_its_question_and_finds_a_vote_that_is_under_way(store):
    first = following(store, {"lesson": ["6"]})
    assert 'id="voting"' in (html := first.update()["html"]) and "save:key" in html
    assert following(store, {"lesson": ["6"]}, first.keys).code == first.code
    assert room_of(following(store, {"lesson": ["11"]}, first.keys)).lesson == 11
    send(first, "reveal:yes")
    code, first.link = first.code, {"lesson": ["6"]}  # the browser's Back
    assert first.update()["data"]["room"] == code
    first.link = {"lesson": ["2"]}  # On the site, one screen gets every link.
    assert f"resume:{code}" in first.update()["html"]
    assert "names no lesson" in following(store, {"lesson": ["99"]}).problem


@pytest.mark.parametrize("since", ["nothing", "another question", "a night"])
def test_a_vote_link_after_the_reveal_asks_which_class_is_meant(store, since):
    first = following(store, link := {"lesson": ["5"]})
    send(first, "reveal:yes")
    if since == "another question":
        send(first, "lesson", lesson=8)
    if since == "a night":
        with store.transaction() as db:
            db.execute("UPDATE rooms SET day = '2026-01-01'")
    again, next_class = following(store, link, first.keys), following(store, link, first.keys)
    assert (again.code, again.address(), list(again.keys)) == ("", link, [first.code])
    assert f'data-action="resume:{first.code}"' in again.update()["html"]
    assert 'id="revealed"' in send(again, f"resume:{first.code}")
    assert (again.code, room_of(again).lesson) == (first.code, 5)
    for _ in range(2):
        assert 'id="voting"' in send(next_class, "resume:")
    assert next_class.code != first.code and len(next_class.keys) == 2


def test_tables_change_size_only_until_the_class_begins(store):
    teacher = started(store, lesson=6)
    send(teacher, "hands", A=0)
    send(teacher, "resize", players=6)
    send(teacher, "hands", F=2)
    assert "keep their size" in send(teacher, "resize", players=4)
    assert room_of(teacher).hands(6) == [0, 0, 0, 0, 0, 0, 2]


def test_a_room_that_opens_again_is_no_longer_called_closed(store):
    teacher = started(store)
    pupil = joined(teacher)
    send(teacher, "open:no")
    assert "closed" in send(pupil, "send", table=1, loser="A") and not room_of(teacher).results
    send(teacher, "open:yes")
    assert "closed" not in pupil.update()["html"]


def test_a_lock_on_the_file_only_holds_things_up(store):
    teacher = started(store, lesson=6)
    pupil = joined(teacher)
    late = met(JoinPage(store, teacher.limits, link={"room": [teacher.code]}), "late")
    game = {"messages": [{"id": "game", "action": "send", "fields": {"table": "3", "loser": "B"}}]}
    with closing(sqlite3.connect(store.file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(40):  # more often than a device may send
            pupil.receive(game)
        assert "game" not in pupil.update()["answers"]
        assert "locked by another program" in teacher.update()["trouble"]
        for screen in pupil, late:
            assert "html" not in screen.update() and "teacher" in screen.update()["trouble"]
    pupil.receive(game)
    for screen in teacher, pupil, late:
        update = screen.update()
        assert (update["data"]["room"], update["trouble"]) == (room_of(teacher).code, "")
    assert len(room_of(teacher).results) == 1


def test_a_damaged_or_deleted_file_gets_advice_and_needs_no_restart(store):
    teacher = started(store)
    code, copy = teacher.code, store.file.read_bytes()
    for damaged in b"A shopping list\n" * 100, copy[: len(copy) // 2]:
        store.file.write_bytes(damaged)
        assert "is damaged" in teacher.update()["trouble"] and store.file.read_bytes() == damaged
    store.file.write_bytes(copy)
    assert teacher.update()["data"]["room"] == code
    store.file.unlink()
    assert "put it back, or start a new class" in teacher.update()["html"]
    assert 'id="voting"' in send(teacher, "start", lesson=6, players=4)
    store.file.write_bytes(copy)
    assert f"Open {code}" in send(teacher, "enter:")


@pytest.mark.parametrize(
    ("page", "base_path", "wanted"),
    [
        ("https://school.example/class/cards", "", "https://school.example/class/cards"),
        ("http://192.0.2.9:8501", "", "http://192.0.2.9:8501"),
        ("http://localhost:8501", "", "http://192.0.2.5:8501"),
        ("http://localhost:8501/cards", "/cards/", "http://192.0.2.5:8501/cards"),
    ],
)
def test_pupils_are_sent_to_the_apps_own_path(page, base_path, wanted, monkeypatch):
    monkeypatch.setattr(server, "shared_urls", lambda: ["http://192.0.2.5:8501"])
    monkeypatch.setattr("streamlit.get_option", {"server.baseUrlPath": base_path}.get)
    assert server.app_urls(page) == [wanted]
