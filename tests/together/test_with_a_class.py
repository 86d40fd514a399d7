import re
from html import unescape

import pytest

from cardgames.classroom.hall import AWAY, REMEMBERED
from cardgames.classroom.layers import Step
from cardgames.classroom.rooms import AT_A_TABLE, WITH_A_BOT
from cardgames.classroom.teaching import Teacher
from cardgames.old_maid.events import Took, WentOut
from cardgames.screens.class_page import ClassPage
from cardgames.screens.join_page import JoinPage
from cardgames.screens.period.shared_tables import LOSERS_SHOWN
from cardgames.table import links
from tests.controls import ALERT


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("cardgames.table.shared.secret_seed", iter(range(7, 99)).__next__)


def a_class(app, lesson, devices, seat=True):
    teacher = app.visit("teacher", f"lesson={lesson}", ClassPage)
    teacher.send("open:yes")
    pupils = [pupil(app, teacher, number) for number in range(devices)]
    if seat:
        teacher.send("seat")
    return teacher, pupils


def pupil(app, teacher, number):
    return app.visit(f"pupil {number}", f"room={teacher.screen.code}", JoinPage)


def room_of(teacher):
    return Teacher(teacher.screen.store, teacher.screen.keys[teacher.screen.code]).look()


def seats(pupils):
    return {(one.poll() and one.screen.table, one.screen.playing.seat) for one in pupils}


def counted_by_hand(end):
    """Draws and draws of the maid, from four players left down to two."""
    left, draws, maids = 4, [0, 0, 0], [0, 0, 0]
    for event in end.history:
        left -= isinstance(event, WentOut)
        if isinstance(event, Took):
            draws[4 - left] += 1
            maids[4 - left] += event.card == "QC"
    return tuple(draws), tuple(maids)


def test_finished_games_reach_the_chart_once_with_their_exact_counts(app):
    teacher, pupils = a_class(app, 4, devices=6)
    assert len(seats(pupils)) == 6 and teacher.poll().count("data-table=") == 2
    app.play_out(pupils)
    for one in pupils:
        one.send("move:draw 1")
    rows = sorted(room_of(teacher).rows, key=lambda row: row.result.table)
    assert [(row.result.table, row.source) for row in rows] == [("1", AT_A_TABLE), ("2", WITH_A_BOT)]
    for row in rows:
        shown = links.read(row.link, stepping=True)
        assert row.result[1:] == (shown.state.losers[0], *counted_by_hand(shown.state)) and shown.face_up
        assert f'data-link="{row.link}"' in unescape(teacher.poll())
    assert "with a bot" in teacher.send("side:games")
    assert 'data-layer="class"' in teacher.send(f"step:{Step.CLASS:d}")
    pupils[0].send("again")
    assert "data-over" not in pupils[0].poll()
    seen = "".join(update for one in pupils for update in one.received)
    assert not re.search('"why:|panel:hint|panel:review|data-link|seed=', seen), "The odds are the lesson."


def test_in_lesson_7_each_table_plays_the_rule_that_chance_gave_it(app):
    teacher, pupils = a_class(app, 7, devices=8)
    app.play_out(pupils)
    room = room_of(teacher)
    for row in room.rows:
        end = links.read(row.link, stepping=True).state
        rule = room.activity.assigned(int(row.result.table))
        assert row.result.values == (rule, "ABCD"[end.losers[0]])
        assert (end.game.ranks, "AB"[end.game.first]) == (4, rule[0])
    assert len({row.result.values[0] for row in room.rows}) == 2


def test_the_projector_shows_progress_and_no_card(app):
    teacher, pupils = a_class(app, 6, devices=4)
    before = teacher.poll()
    next(one for one in pupils if one.moves()).move()
    assert before != teacher.poll()
    assert not re.search("data-card|cg-card|seed=", "".join(update for update in teacher.received[2:]))


@pytest.mark.parametrize(("stop", "go_on"), [("pause:yes", "pause:no"), ("open:no", "open:yes")])
def test_the_teacher_stops_people_and_bots(app, stop, go_on):
    teacher, (one,) = a_class(app, 6, devices=1)
    one.poll()
    teacher.send(stop)
    app.wait(5, one, teacher)
    one.send("move:draw 1")
    teacher.send(go_on)
    assert one.step <= 1
    app.play_out([one])
    assert len(room_of(teacher).rows) == 1


def test_seats_are_drawn_by_lot_once_for_each_click_and_outlast_a_restart(app):
    teacher, pupils = a_class(app, 6, devices=12)
    before = [seats([one]) for one in pupils]
    assert [seat for one in before for _, seat in one] != [0, 1, 2, 3] * 3
    teacher.send("seat")
    app.restart()
    assert [seats([pupil(app, teacher, number)]) for number in range(12)] == before


def test_only_devices_of_this_period_are_seated_and_latecomers_get_in(app):
    teacher, pupils = a_class(app, 6, devices=5, seat=False)
    app.wait(REMEMBERED)
    assert ALERT in teacher.send("seat")
    app.wait(1, *pupils[:3])
    teacher.send("seat")
    for late in pupils[3:]:
        assert "data-sit" in late.send("tab:table")
        late.send("sit")
    assert not pupils[3].hand and teacher.poll().count("data-table=") == 2
    app.play_out(pupils)
    pupils[0].send("again")
    assert len(seats(pupils)) == 5 and None not in dict(seats(pupils)).values()


def test_the_teacher_gives_absent_seats_to_bots_and_that_game_is_marked(app):
    teacher, pupils = a_class(app, 6, devices=4)
    first, _, *others = sorted(pupils, key=lambda one: one.poll() and one.screen.playing.seat)
    app.wait(AWAY + 1, first, *others)
    assert "to-bots" not in teacher.poll(), "The table does not wait yet."
    first.move()
    teacher.send(re.search('"(to-bots:.*?)"', teacher.poll())[1])
    app.play_out([first, *others])
    assert [row.source for row in room_of(teacher).rows] == [WITH_A_BOT]


def test_a_table_shows_only_its_last_losers_that_count(app):
    teacher, pupils = a_class(app, 7, devices=4)
    for _ in range(LOSERS_SHOWN + 2):
        app.play_out(pupils)
        pupils[0].send("again")
    _, *shown, struck = room_of(teacher).rows
    teacher.send(f"strike:{struck.id}")
    assert re.findall('data-link="(.*?)"', unescape(teacher.poll())) == [row.link for row in shown]


def test_after_the_vote_a_latecomer_is_led_to_the_tables(app):
    teacher, _ = a_class(app, 6, devices=1)
    teacher.send("reveal:yes")
    assert "data-sit" in pupil(app, teacher, 1).poll()


def test_a_class_takes_no_name_keeps_its_tables_to_itself_and_deletes_them(app):
    teacher, (one,) = a_class(app, 6, devices=1)
    one.poll()
    for action in "name", "sit":
        one.send(action, name="Annabel")
    late = pupil(app, teacher, 1)
    late.send("sit", name="Annabel")
    assert b"Annabel" not in app.file.read_bytes()
    assert ALERT in app.visit("stranger", f"code={one.screen.table}").poll()
    teacher.send("delete")
    assert one.screen.table.encode() not in app.file.read_bytes() and ALERT in one.poll()


def test_other_lessons_offer_no_tables(app):
    teacher, _ = a_class(app, 1, devices=1, seat=False)
    assert not teacher.can("seat") and ALERT in teacher.send("seat")


def test_the_join_page_passes_a_friends_code_on(app):
    door = app.visit("someone", "", JoinPage)
    door.send("join", code="bcd fgh")
    assert door.screen.leaving == "/table?code=BCDFGH"
