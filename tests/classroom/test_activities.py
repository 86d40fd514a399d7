"""The collector, with every lesson's activity, and a teacher's own question."""

import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing
from dataclasses import replace
from urllib.parse import parse_qs

import pytest

import cardgames as cg
from cardgames.classroom import export
from cardgames.classroom.activity import GAMES, activity_of
from cardgames.classroom.boxes import any_number
from cardgames.classroom.dot_plot import Axis
from cardgames.classroom.kinds import Shares
from cardgames.classroom.layers import Step, steps_of
from cardgames.classroom.limits import Limits
from cardgames.classroom.own_question import A_NUMBER, picture
from cardgames.classroom.store import FORMAT
from cardgames.classroom.teaching import Teacher
from cardgames.notebook.contents import LESSONS
from cardgames.screens.class_page import ClassPage
from cardgames.table import links
from tests.browsing import ROOT
from tests.classroom.period import sample_cells
from tests.classroom.test_screens import following, joined, met, room_of, send, started

DECLARED = [one.number for one in LESSONS if activity_of(one.number, 4).topic != GAMES]
DATA, KEY = ROOT / "tests" / "data", "0123456789abcdef" * 2


def values(screen):
    return [result.values for result in room_of(screen).results]


@pytest.mark.parametrize("lesson", DECLARED)
def test_every_activity_collects_charts_undoes_and_reads_its_export_back(store, lesson):
    teacher = started(store, lesson)
    activity, steps = room_of(teacher).activity, steps_of(room_of(teacher))
    typed, sent = sample_cells(activity, 2)
    assert "nan" not in "".join(send(teacher, f"step:{step:d}") for step in steps)
    send(teacher, f"add:{lesson}", **typed)
    send(pupil := joined(teacher), f"send:{lesson}", **sent)
    assert not teacher.problem + pupil.problem
    pages = {step: send(teacher, f"step:{step:d}") for step in steps}
    assert [step for step in steps if "key computer" in pages[step]] == steps[steps.index(Step.COMPUTER) :]
    assert ("key exact" in pages[steps[-1]]) == (lesson != 11)
    both = room_of(teacher).results
    assert len(both) == 2 and activity.read_file(export.results_csv(room_of(teacher)).encode()) == (both, [])
    send(teacher, "strike:2")
    assert room_of(teacher).results == both[:1]
    for left in both, both[1:]:
        send(teacher, f"undo:{room_of(teacher).last_change[0]}")
        assert room_of(teacher).results == left
    send(teacher, f"redo:{room_of(teacher).last_undone[0]}")
    assert room_of(teacher).results == both
    send(teacher, "lesson", lesson=6)
    assert not room_of(teacher).results


@pytest.mark.parametrize("lesson", [one.number for one in LESSONS])
def test_the_simulation_agrees_with_the_exact_answer(lesson):
    activity = activity_of(lesson, 4)
    if not activity.exact:
        save, spend = activity.simulated(0)
        assert save.low > spend.high
    for found, true in zip(activity.simulated(0), activity.solved() or (), strict=False):
        assert found is true is None or abs(found - true) < found.high - found.low


@pytest.mark.parametrize(
    ("lesson", "known"),
    [(3, 5.99), (5, 2), (8, 3 / 7), (10, 0.413), (12, 5), (13, 1 / 6), (14, 50 / 13), (15, 45)],
)
def test_the_exact_answers_are_the_courses(lesson, known):
    assert activity_of(lesson, 4).solved()[0] == pytest.approx(known, rel=0.002)


def test_the_middle_vote_becomes_a_prediction():
    assert activity_of(2, 4).predicted([1, 5, 1, 0]) == [pytest.approx(0.4)]
    assert activity_of(3, 4).predicted([0, 1, 1, 9]) == [None, 12]
    assert activity_of(5, 4).predicted([0, 0, 1, 9]) == [None]


def test_shares_and_two_way_tables_count_what_was_sent():
    hiding, flinch = activity_of(9, 4), activity_of(8, 4)
    assert isinstance(hiding, Shares)
    assert hiding.counted(hiding.read_file("Round 2,Round 3\n5,3\n4,")[0]) == [(9, 30), (3, 15)]
    results, _ = flinch.read_file("flinch,the maid,3\nFlinch,Another card,\nNo flinch,Another card,12")
    assert (flinch.table(results), flinch.counted(results)) == ([[3, 1], [0, 12]], [(3, 4), (0, 12)])


def test_tables_are_assigned_in_balance_at_random_and_for_good(store):
    teacher = started(store, 7)
    activity = room_of(teacher).activity
    assert all(activity.assigned(table) != activity.assigned(table + 1) for table in range(1, 40, 2))
    firsts = [replace(activity, code=str(code)).assigned(1) for code in range(400)]
    assert 170 < firsts.count("A draws first") < 230
    reloaded = following(store, {"room": [teacher.code]}, teacher.keys)
    pupil = joined(teacher)
    assert f"3: {activity.assigned(3)}" in send(pupil, "tab:cards")
    send(pupil, "send:7", table=3, Loser="C", Rule=activity.assigned(4))
    send(reloaded, "add:7", table="4", Loser="ab")
    assert values(teacher) == [
        (activity.assigned(table), seat) for table, seat in zip((3, 4, 4), "CAB", strict=True)
    ]
    assert "table’s number" in send(teacher, "add:7", table="Window", Loser="A")


@pytest.mark.parametrize(
    "text",
    [
        "31 25 40",
        "31, 25, 40",
        "Draws\n31,25\n40",
        "31\r\n25\r\n\r\n40",
        "```\nNumber of draws\n31\n25\n40\n```",
        "Year 8\nTable;draws\nWindow;31 25\nDoor;40\nTotal;96",
        "Timestamp\tDraws\n9:01\t31\n9:02\t25.0\n9:02\t40".encode("utf-16"),
    ],
)
def test_a_list_reads_as_people_paste_it(text):
    assert [result.values for result in activity_of(1, 4).read_file(text)[0]] == [(31,), (25,), (40,)]


@pytest.mark.parametrize(
    ("lesson", "text", "why"),
    [
        (1, "Draws\n31\n2o", "Row 3, column \"Draws\": '2o' is not a whole number from 1 to 200"),
        (1, "1 " * 5_001, "limit is 5,000 games"),
        (1, "1," * 150, "too wide"),
        (1, "1\t31\n2\t25\n3\t40", "may number the tables"),
        (1, "Table\tGame 1\n1\t31", 'Put "Draws" on top'),
        (8, ",The maid,Another card\nFlinch,3,4", 'Put "Face", "Card" and "How many" on top'),
        (3, "6,7", "'7' is not a multiple of 2"),
        (3, "6,4,2", "Row 1 needs a cell each"),
        (7, "table,loser\n1,Ada", "'Ada' is not A, B, C or D"),
        (13, "table,Ana’s way\n1,", "every box is empty"),
    ],
)
def test_a_list_that_cannot_be_right_is_refused(lesson, text, why):
    with pytest.raises(ValueError, match=why):
        activity_of(lesson, 4).read_file(text)


def test_a_column_of_numbers_is_read_under_a_typed_apostrophe_or_else_named():
    results, notes = activity_of(13, 4).read_file("Ana's way,Ben,Remark\n3,5,fun")
    assert results[0].values == (3, None) and notes == ["Left out, for want of a known heading: column 2."]
    assert "column 3" in activity_of(1, 4).read_file("Table,Draws\n1,31,25")[1][0]


def test_a_decimal_comma_under_a_lone_heading_is_no_second_column():
    assert [one.values for one in A_NUMBER.read_file("Answer\n1,5\n2,5\n3,5")[0]] == [(1.5,), (2.5,), (3.5,)]


def test_a_device_has_limits_for_each_question_and_sends_to_none_that_has_gone(store):
    teacher = started(store, 5)
    pupil = joined(teacher)
    for _ in range(2):
        pupil.receive(
            {"messages": [{"id": "a", "action": "send:5", "fields": {"table": 1, "Draws": "1 " * 99}}]}
        )
        pupil = joined(teacher)
    assert "99 of its 100" in send(pupil, "send:5", table=1, Draws="1 2") and len(values(teacher)) == 99
    send(teacher, "lesson", lesson=1)
    assert "moved on" in send(pupil, "send:5", table=1, Draws="2") + send(teacher, "add:5", Draws="2")
    send(pupil, "send:1", table=1, Draws="30 31")
    assert values(teacher) == [(30,), (31,)]


@pytest.mark.parametrize("numbers", [[], [0], [7, 7], [0.25, 0.5], [-3, 1e6], [1e12], [1e-9, 2e-9], [1 / 3]])
def test_an_axis_takes_in_any_numbers(numbers):
    axis = Axis.over(numbers, range(0))
    assert sum(axis.stacked(dict.fromkeys(numbers, 1))) == len(set(numbers)) and len(axis.stacks) < 45
    assert axis.ticks()


def test_a_number_is_read_as_pupils_write_it():
    written = ["1,000", "1,5", "−3", "2/5", "40%", ".5"]
    assert [any_number("", word) for word in written] == [1000, 1.5, -3, 0.4, 40, 0.5]


def test_a_class_that_starts_with_a_question_of_ones_own_has_a_name(store):
    teacher = following(store, {"position": ["none"]})
    assert "Period 3" in send(teacher, "ask", question="Why?", name="Period 3")


def asking(store, question, choices="", position="none"):
    teacher = following(store, {"position": [position]})
    send(teacher, "ask", question=question, choices=choices)
    send(teacher, "open:yes")
    return teacher


def test_a_question_with_choices_takes_devices_and_hands_and_its_link_holds_it(store):
    teacher = asking(store, "<u>Who</u> & why?", "<u>A\n\n=B\n")
    pupil = joined(teacher)
    pages = send(pupil, "vote:101:1") + send(teacher, "hands", **{"<u>A": 4}) + send(teacher, "reveal:yes")
    room = room_of(teacher)
    assert room.poll(101) == [4, 1] and "<u>" not in pages and "'=B,1" in export.votes_csv(room)
    tomorrow = following(store, parse_qs(room.own().path.partition("?")[2]), teacher.keys)
    assert tomorrow.code != teacher.code and room_of(tomorrow).asked == room.asked
    send(teacher, "compose")
    assert "2 to 8 choices" in send(teacher, "ask", question="Next?", choices="Yes", room=room.code)
    send(teacher, "ask", question="Next?", choices="Yes\nNo", room=room.code)
    assert (room_of(teacher).lesson, room_of(teacher).poll(101)) == (102, [4, 1])


def test_a_question_for_a_number_takes_one_from_a_device_and_hides_it_until_the_reveal(store):
    teacher = asking(store, "How many?")
    pupil = joined(teacher)
    assert "one number" in send(pupil, "answer:101", Answer="1 2")
    assert "no results" in send(pupil, "send:101", table=1, Answer="1 2")
    for answer in "12", "98765.5":
        send(pupil, "answer:101", Answer=answer)
    assert "98765" not in send(teacher, "add:101", Answer="-3 1/2").replace(",", "")
    send(teacher, "import:101", file=b64encode(b"1,5\n2,5").decode())
    assert 'class="dots"' in send(teacher, "reveal:yes")
    assert "revealed" in send(pupil, "answer:101", Answer="1")
    assert values(teacher) == [(98765.5,), (-3,), (0.5,), (1.5,), (2.5,)]
    room = room_of(teacher)
    assert room.activity.read_file(export.results_csv(room).encode())[0] == room.results


def test_a_position_stands_beside_the_question_and_its_hidden_cards_stay_hidden(store):
    def position(hands, face_up=False):
        return links.link(cg.OldMaid(3).setup(hands), seat=0, face_up=face_up).partition("?")[2]

    one, other = ["7H 9H", "7S QC", "9S"], ["7H 9H", "9S 7S", "QC"]
    assert picture(position(one)) == picture(position(other))
    assert picture(position(one, face_up=True)) != picture(position(other, face_up=True))
    teacher = asking(store, "Who has her?", "B\nC", position(one))
    tomorrow = following(store, parse_qs(room_of(teacher).own().path.partition("?")[2]))
    for screen in teacher, tomorrow, (pupil := joined(teacher)):
        assert picture(position(one)) in screen.update()["html"]
    assert "7S" not in str(pupil.update()["html"]) + str(pupil.update()["data"])
    assert "cannot be opened" in following(store, {"position": ["game=snap"]}).update()["html"]


def test_a_class_has_a_name_that_stays_text(store):
    teacher = met(ClassPage(store, Limits()), "teacher")
    pages = send(teacher, "start", lesson=1, name="<u>8b") + send(teacher, "side:class")
    assert room_of(teacher).name == "<u>8b"
    pages += send(teacher, "name", name="<u>9a") + (lobby := send(teacher, "enter:"))
    assert "<u>" not in pages and "&lt;u&gt;9a" in lobby


def test_what_format_1_had_undone_can_be_redone_after_the_migration(store):
    shutil.copy(DATA / "format-1" / "rooms.sqlite", store.file)
    removed = '{"removed": [[10, "KRMTB", "x", "teacher", "", "[\\"Door\\", 1, [0,0,0], [0,0,0]]", 0]]}'
    with closing(sqlite3.connect(store.file)) as db, db:
        db.execute("CREATE TABLE undone (id INTEGER PRIMARY KEY AUTOINCREMENT, room, what, undo)")
        db.execute("INSERT INTO undone VALUES (1, 'KRMTB', 'adding 1 game', ?)", [removed])
    teacher = Teacher(store, KEY)
    teacher.redo(1)
    assert [game[:2] for game in teacher.look().results[8:]] == [("Door", 1)]
    with closing(sqlite3.connect(store.file)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,)


def test_a_format_2_file_opens(store):
    shutil.copy(DATA / "format-2" / "rooms.sqlite", store.file)
    teacher = Teacher(store, KEY)
    room = teacher.look()
    assert (room.name, room.asked.question, room.results) == ("Year 8", "How many?", [("", (2.5,))])
    teacher.redo(room.last_undone[0])
    assert len(teacher.look().results) == 2
    for lesson, results in (4, 8), (7, 2):
        teacher.note({"lesson": lesson})
        assert len(teacher.look().results) == results
    assert teacher.look().results[0] == ("1", (teacher.look().activity.assigned(1), "A"))
