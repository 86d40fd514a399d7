"""The collector, with every lesson's activity, and a teacher's own question."""

import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from math import inf, isfinite
from urllib.parse import parse_qs

import pytest

import cardgames as cg
from cardgames.classroom import export
from cardgames.classroom.activity import GAMES, activity_of
from cardgames.classroom.boxes import Result
from cardgames.classroom.dot_plot import Stacks
from cardgames.classroom.kinds import Dots, Shares
from cardgames.classroom.layers import Step, steps_of
from cardgames.classroom.limits import Limits
from cardgames.classroom.own_question import A_NUMBER, picture
from cardgames.classroom.store import FORMAT
from cardgames.classroom.tallies import read_tally
from cardgames.classroom.teaching import Teacher
from cardgames.cli.tally import beyond_doubt
from cardgames.display.links import link
from cardgames.notebook.contents import LESSONS
from cardgames.screens.class_page import ClassPage
from tests.browsing import ROOT
from tests.classroom.period import sample_cells, ticked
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
    with_computer = [step for step in steps if 'data-key-of="computer"' in pages[step]]
    assert with_computer == steps[steps.index(Step.COMPUTER) :]
    assert ('data-key-of="exact"' in pages[steps[-1]]) == (lesson != 11)
    both = room_of(teacher).results
    assert len(both) == 2 and ticked(export.results_csv(room_of(teacher)).encode(), activity) == both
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
    [(3, 5.99), (5, 2), (8, 3 / 7), (10, 0.413), (12, 5), (13, 1 / 6), (14, 50 / 13), (15, 45), (16, 10)],
)
def test_the_exact_answers_are_the_courses(lesson, known):
    assert activity_of(lesson, 4).solved()[0] == pytest.approx(known, rel=0.002)


@pytest.mark.parametrize("lesson", [one for one in DECLARED if isinstance(activity_of(one, 4), Dots)])
def test_the_range_of_a_mean_keeps_to_the_possible_values(lesson):
    activity = activity_of(lesson, 4)
    possible, results = activity.outcome.allowed, activity.pretended(0)
    few = [results[start : start + size] for size in (2, 3) for start in range(50)]
    means = [mean for some in few for mean in activity.observed(some) if mean and isfinite(mean.high)]
    assert means and all(possible[0] <= mean.low < mean.high <= possible[-1] for mean in means)


@pytest.mark.parametrize(("wins", "ends"), [((4, 8), (0, 10)), ((5, 5), (-inf, inf))])
def test_two_scores_out_of_ten_say_little(wins, ends):
    cup, _ = activity_of(12, 4).observed([Result("", ("The cup", each)) for each in wins])
    assert (cup, cup.low, cup.high) == (sum(wins) / 2, *ends)


def test_the_middle_vote_becomes_a_prediction():
    assert activity_of(2, 4).predicted([1, 5, 1, 0]) == [pytest.approx(0.4)]
    assert activity_of(3, 4).predicted([0, 1, 1, 9]) == [None, 12]
    assert activity_of(5, 4).predicted([0, 0, 1, 9]) == [None]


def test_shares_and_two_way_tables_count_what_was_sent():
    hiding, flinch = activity_of(9, 4), activity_of(8, 4)
    assert isinstance(hiding, Shares)
    assert hiding.counted(ticked("Round 2,Round 3\n5,3\n4,", hiding)) == [(9, 30), (3, 15)]
    results = ticked("flinch,the maid,3\nFlinch,Another card,1\nNo flinch,Another card,12", flinch)
    assert (flinch.table(results), flinch.counted(results)) == ([[3, 1], [0, 12]], [(3, 4), (0, 12)])


@pytest.mark.parametrize("lesson", [8, 11])
def test_four_counts_are_sent_at_once_and_an_empty_count_adds_nothing(store, lesson):
    teacher = started(store, lesson)
    activity, pupil = room_of(teacher).activity, joined(teacher)
    names = [box.name for box in activity.form]
    assert all(f'name="{name}"' in send(pupil, "tab:cards") for name in names)
    send(pupil, f"send:{lesson}", table=1, **dict.fromkeys(names, ""))
    assert pupil.problem and not values(teacher)
    send(pupil, f"send:{lesson}", table=1, **dict(zip(names, ["3", "", "0", "12"], strict=True)))
    send(teacher, "edit:1", **activity.cells(room_of(teacher).results[0]) | {"How many": ""})
    assert teacher.problem and activity.table(room_of(teacher).results) == [[3, 0], [0, 12]]
    row, column = (side[0] for side in activity.sides)
    assert ticked(f"{','.join(activity.columns)}\n1,{row},{column},\n2,{row},{column},2", activity) == [
        ("2", (row, column, 2))
    ]


def test_a_count_that_was_stored_empty_stays_one():
    flinch, stored = activity_of(8, 4), Result("1", ("Flinch", "The maid", None))
    assert flinch.table([stored]) == [[1, 0], [0, 0]] and flinch.cells(stored)["How many"] == "1"
    assert ticked("table,Face,Card,How many,source\n1,Flinch,The maid,,device", flinch)[0].values[2] == 1


def test_lesson_5_takes_a_tally_of_counts(store):
    teacher = started(store, 5)
    pupil, names = joined(teacher), [box.name for box in room_of(teacher).activity.form]
    send(pupil, "send:5", table=1, **dict(zip(names, ["10", "5", "3", "", "1", "1"], strict=True)))
    assert "each longer game" in pupil.problem and not values(teacher)
    send(pupil, "send:5", table=1, **dict(zip(names, ["10", "5", "3", "", "1", "7"], strict=True)))
    assert Counter(values(teacher)) == {(1,): 10, (2,): 5, (3,): 3, (5,): 1, (7,): 1}


@pytest.mark.parametrize(
    "text",
    [
        "10 5 3 1 1",
        "10\n5\n3\n1\n1",
        "Our games\t10\t5\t3\t1\t1",
        "1 2 3 4 5\n10 5 3 1 1",
        "Draws,1,2,3,4,5 or more\nOur games,10,5,3,1,1",
        "Draws,Frequency\n1,10\n2,5\n3,3\n4,1\n5,1\nTotal,20",
        "Table,1,2,3,4,5\nWindow,6,2,1,,1\nDoor,4,3,2,1,\n,10,5,3,1,1",
        "Draws\n" + "1 " * 10 + "2 2 2 2 2 3 3 3 4 5",
    ],
)
def test_a_frequency_table_is_twenty_games_and_not_five(text):
    draws = Counter(result.values[0] for result in ticked(text, activity_of(5, 4)))
    assert draws == {1: 10, 2: 5, 3: 3, 4: 1, 5: 1}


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
        "Draws,31,25,40",
        "Table,Game 1,Game 2\n1,31,25\n2,40,",
        "Game,1,2,3\nDraws,31,25,40\nPairs,24,24,24",
        "Draws\n31,25\n40",
        "31\r\n25\r\n\r\n40",
        "```\nNumber of draws\n31\n25\n40\n```",
        "Year 8\nTable;draws\nWindow;31 25\nDoor;40\nTotal;96",
        "Timestamp\tDraws\n9:01\t31\n9:02\t25.0\n9:02\t40".encode("utf-16"),
    ],
)
def test_a_list_reads_as_people_paste_it(text):
    assert [result.values for result in ticked(text, activity_of(1, 4))] == [(31,), (25,), (40,)]


@pytest.mark.parametrize(
    ("lesson", "text", "why"),
    [
        (1, "Draws\n31\n2o", "Row 3, column \"Draws\": '2o' is not a whole number from 1 to 200"),
        (1, "1 " * 5_001, "limit is 5,000 games"),
        (1, "1," * 150, "too wide"),
        (1, "1\t31\n2\t25\n3\t40", "may only number it"),
        (1, "Length\n31", 'Put "Draws" on top'),
        (2, ",Deal 1,Deal 2\nStuck hands,1,0", "Is 'Deal 1' what one table found"),
        (5, "Draws,1,2,3,4,5 or more\nOur games,10,5,3,1,7", "The 7 under"),
        (5, "Draws,1,2,3\nHunch,7,7,6\nReal,10,5,5", "Is 'Hunch' what"),
        (3, "6,7", "'7' is not a multiple of 2"),
        (3, "6,4,2", 'Put "Kept from 12" and'),
        (7, "table,loser\n1,Ada", "'Ada' is not A, B, C or D"),
        (13, "table,Ana’s way\n1,", "no result under"),
    ],
)
def test_a_list_that_cannot_be_right_is_refused(lesson, text, why):
    with pytest.raises(ValueError, match=why):
        beyond_doubt(read_tally(text, activity_of(lesson, 4))[0])


def test_a_column_of_numbers_is_read_under_a_typed_apostrophe_or_else_named():
    [reading] = read_tally("Ana's way,Ben\n3,5", activity_of(13, 4))
    assert reading.results({2})[0].values == (3, None) and reading.unread() == ["'Ben'"]


def test_a_decimal_comma_under_a_lone_heading_is_no_second_column():
    assert [one.values for one in ticked("Answer\n1,5\n2,5\n3,5", A_NUMBER)] == [(1.5,), (2.5,), (3.5,)]


def test_a_device_has_limits_for_each_question_and_sends_to_none_that_has_gone(store):
    teacher = started(store, 5)
    pupil = joined(teacher)
    for _ in range(2):
        pupil.receive({"messages": [{"id": "a", "action": "send:5", "fields": {"table": 1, "1 draw": 99}}]})
        pupil = joined(teacher)
    assert "99 of its 100" in send(pupil, "send:5", table=1, Longer="6 7") and len(values(teacher)) == 99
    send(teacher, "lesson", lesson=1)
    assert "moved on" in send(pupil, "send:5", table=1, Longer="6") + send(teacher, "add:5", Longer="6")
    send(pupil, "send:1", table=1, Draws="30 31")
    assert values(teacher) == [(30,), (31,)]


@pytest.mark.parametrize("numbers", [[], [0], [7, 7], [0.25, 0.5], [-3, 1e6], [1e12], [1e-9, 2e-9], [1 / 3]])
def test_an_axis_takes_in_any_numbers(numbers):
    stacks = Stacks.over(numbers, range(0))
    filled = stacks.filled(dict.fromkeys(numbers, 1))
    assert sum(filled.values()) == len(set(numbers)) and len(filled) < 45
    assert stacks.scale().ticks and all(0 < stacks.scale().share(number) < 1 for number in numbers)


@pytest.mark.parametrize(
    ("answers", "dots"),
    [
        (["1,5", "−3", "2/5", ".5", "1½", "1 in 4"], [1.5, -3, 0.4, 0.5, 1.5, 0.25]),
        (["1/4", "25%", "25 %", "0.25", "25"], [25] * 5),
    ],
)
def test_answers_are_read_as_pupils_write_them_and_plotted_on_one_scale(answers, dots):
    results = [result for answer in answers for result in A_NUMBER.read({"Answer": answer})]
    assert A_NUMBER.numbers(results) == [dots]
    assert [again for result in results for again in A_NUMBER.read(A_NUMBER.cells(result))] == results


@pytest.mark.parametrize("answer", ["1,000", "10-20", "2026-01-04", "4/1/26", "10^13", "lots"])
def test_an_unclear_answer_is_asked_about(answer):
    with pytest.raises(ValueError, match=re.escape(answer)):
        A_NUMBER.read({"Answer": answer})


@pytest.mark.parametrize("count", ["15/15", "100%", "1.000", "3-1", "2.5"])
def test_a_count_is_never_worked_out_of_something_else(count):
    with pytest.raises(ValueError, match="not a whole number"):
        activity_of(9, 4).read({"Round 2": count})


def test_a_prediction_takes_a_percentage_in_any_form(store):
    teacher = started(store, 6)
    send(teacher, "guess", **{"Seat A": "25", "Seat B": "25 %", "Seat C": "1/4", "Seat D": "25,0"})
    assert room_of(teacher).note("guess") == [0.25] * 4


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
    assert f"resume:{teacher.code}" in tomorrow.update()["html"]
    send(tomorrow, "resume:")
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
    pages = send(teacher, "import:101", pasted="Time,How many?\n9:01,4321.5\n9:02,2.5") + send(
        teacher, "accept:all"
    )
    assert "4321" not in pages + send(teacher, "side:games") and "98765" not in pages
    assert 'data-plot="dots"' in send(teacher, "reveal:yes")
    assert "revealed" in send(pupil, "answer:101", Answer="1")
    assert values(teacher) == [(98765.5,), (-3,), (0.5,), (4321.5,), (2.5,)]
    room = room_of(teacher)
    assert ticked(export.results_csv(room).encode(), room.activity) == room.results
    assert "4321" not in send(teacher, "reveal:no")


@pytest.mark.parametrize("change", ["strike", "edit"])
def test_a_pupils_correction_counts_and_no_undo_overwrites_it(store, change):
    teacher = asking(store, "How many?")
    send(pupil := joined(teacher), "answer:101", Answer="999")
    send(teacher, "reveal:yes")
    send(teacher, f"{change}:1", Answer="9")
    send(teacher, "reveal:no")
    if change == "strike":
        assert "struck" in send(pupil, "answer:101", Answer="999")
        assert not pupil.notice and not values(teacher)
    assert "struck" not in send(pupil, "answer:101", Answer="12")
    for verb, last in ("undo", "last_change"), ("redo", "last_undone"):
        for _ in range(3):
            send(teacher, f"{verb}:{getattr(room_of(teacher), last)[0]}")
            assert [(row.result.values, row.struck) for row in room_of(teacher).rows] == [((12,), False)]
    assert "Not saved" in send(teacher, "edit:1", Answer="5")


def test_a_position_stands_beside_the_question_and_its_hidden_cards_stay_hidden(store):
    def position(hands, face_up=False):
        return link(cg.OldMaid(3).setup(hands), seat=0, face_up=face_up).partition("?")[2]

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
