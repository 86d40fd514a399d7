import csv
import io
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardgames.classroom import export
from cardgames.classroom.games import MOST_GAMES, Played
from cardgames.classroom.joining import Pupil
from cardgames.classroom.limits import MOST_DEVICES, MOST_FROM_DEVICE, Limits
from cardgames.classroom.rooms import NoRoom
from cardgames.classroom.store import Store
from cardgames.classroom.teaching import Teacher
from tests.browsing import ROOT
from tests.classroom.period import ticked

GAME = Played("Window", 0, (11, 7, 2), (1, 1, 1))


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def teacher(store):
    teacher = Teacher.of_new_room(store, lesson=4, players=4)
    teacher.note({"open": True})
    return teacher


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def joined(teacher, clock):
    limits, right = Limits(clock), teacher.look().code

    def join(token, code=right):
        pupil = Pupil(teacher.store, limits, code, f"token-{token}", "the school's address")
        pupil.join()
        return pupil

    return join


def test_a_device_has_one_vote_until_the_reveal(teacher, joined):
    for token, choice in ("a", 0), ("b", 1), ("a", 3):
        joined(token).vote(4, choice)
    assert (teacher.look().voters(4), teacher.look().poll(4)) == (2, None)
    assert "About" not in export.votes_csv(teacher.look())
    teacher.note({"revealed 4": True, "hands 4": [5, 0, 0, 1]})
    with pytest.raises(ValueError, match="revealed"):
        joined("a").vote(4, 0)
    assert teacher.look().poll(4) == [5, 1, 0, 2]
    assert not joined("a").look().room.votes


def test_a_vote_belongs_to_its_question(teacher, joined):
    pupil = joined("a")
    with pytest.raises(ValueError, match="from 0 to 3"):
        pupil.vote(4, 4)
    teacher.note({"lesson": 6})
    with pytest.raises(ValueError, match="moved on"):
        pupil.vote(4, 1)


def test_only_the_key_reveals_edits_closes_or_deletes(store, teacher):
    teacher.add([GAME], "one")
    before = teacher.look()
    row = before.rows[0].id
    for key in "", before.code, teacher.key[:-1]:
        other = Teacher(store, key)
        calls = (
            [other.look],
            [other.delete],
            [other.note, {"open": False}],
            [other.strike, [row]],
            [other.undo, 1],
        )
        for call, *arguments in (*calls, [other.edit, row, GAME], [other.add, [GAME], "two"]):
            with pytest.raises(NoRoom):
                call(*arguments)
    neighbor = Teacher.of_new_room(store, 4, 4)
    neighbor.strike([row])
    neighbor.edit(row, GAME._replace(loser=2))
    neighbor.undo(before.last_change[0])
    neighbor.delete()
    assert teacher.look() == before


def test_a_closed_room_takes_nothing(teacher, joined):
    pupil = joined("a")
    teacher.note({"open": False})
    for attempt in lambda: joined("b"), lambda: pupil.vote(4, 0), lambda: pupil.send(4, [GAME], "1"):
        with pytest.raises(ValueError, match="closed"):
            attempt()


def test_undo_takes_back_the_teachers_changes_and_no_pupils(teacher, joined):
    teacher.note({"hands 4": [1, 2, 3, 4]}, "counting hands")
    teacher.add([GAME, GAME], "file")
    first, second = (row.id for row in teacher.look().rows)
    teacher.edit(first, GAME._replace(loser=1))
    teacher.strike([second])
    joined("a").send(4, [GAME._replace(loser=3)], "1")
    for losers in [1, 3], [1, 0, 3], [0, 0, 3], [3]:
        room = teacher.look()
        assert [game.loser for game in room.results] == losers
        teacher.undo(room.last_change[0])
        teacher.undo(room.last_change[0])  # A repeated message undoes nothing more.
    assert (teacher.look().hands(4), teacher.look().last_change) == ([0, 0, 0, 0], None)


def test_redo_puts_a_game_back_in_its_place_until_something_new_is_done(store, teacher, joined):
    teacher.add([GAME], "one")
    teacher.undo(teacher.look().last_change[0])
    joined("a").send(4, [GAME._replace(loser=3)], "1")
    undone = teacher.look().last_undone[0]
    Teacher.of_new_room(store, 4, 4).redo(undone)
    assert len(teacher.look().results) == 1
    teacher.redo(undone)
    teacher.redo(undone)
    assert [game.loser for game in teacher.look().results] == [0, 3]
    teacher.undo(teacher.look().last_change[0])
    teacher.add([GAME], "two")
    assert teacher.look().last_undone is None


def test_a_whole_class_at_one_address_is_neither_limited_lost_nor_doubled(teacher, joined):
    def take_part(number):
        for _ in range(3):
            with pytest.raises(NoRoom):
                joined(number, "WRONG")
        pupil = joined(number)
        pupil.vote(4, 1)
        for ticket in "1", "2", "1":
            pupil.send(4, [GAME], ticket)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(take_part, range(40)))
    room = teacher.look()
    assert (room.devices, room.voters(4), len(room.results)) == (40, 40, 80)


def test_wrong_codes_are_limited_by_device_and_by_address(joined, clock):
    joined("early")
    for guess in range(300):
        with pytest.raises(NoRoom):
            joined(guess // 10, "WRONG")
        if guess == 9:
            with pytest.raises(ValueError, match=r"10 a minute from one device\. Try again in 60 seconds"):
                joined(0)
    with pytest.raises(ValueError, match="300 a minute from one address"):
        joined("late")
    joined("early").vote(4, 0)
    clock.now = 61
    assert joined("late").look().sent == 0


def test_a_flood_is_slowed_and_then_stopped(teacher, joined, clock):
    pupil = joined("a")
    for ticket in range(MOST_FROM_DEVICE):
        if ticket and ticket % 30 == 0:
            with pytest.raises(ValueError, match="30 a minute"):
                pupil.send(4, [GAME], "too soon")
            clock.now += 61
        pupil.send(4, [GAME], str(ticket))
    with pytest.raises(ValueError, match="its 100 games"):
        pupil.send(4, [GAME], "too many")
    assert len(teacher.look().results) == MOST_FROM_DEVICE


def test_a_room_has_a_size(store, teacher, joined):
    with store.transaction():
        for number in range(MOST_DEVICES):
            joined(number)
    with pytest.raises(ValueError, match="full"):
        joined("one more")
    teacher.add([GAME], "one")
    with pytest.raises(ValueError, match="5,000 games"):
        teacher.add([GAME] * MOST_GAMES, "many")
    assert teacher.look().results == [GAME]


def test_no_exported_cell_can_run_as_a_formula(teacher):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "x;=1+1", 'x,"=1', "Café"]
    teacher.add([GAME._replace(table=name) for name in names], "file")
    text = export.results_csv(teacher.look())
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    games = ticked(text.encode(), teacher.look().activity)
    assert [game[1:] for game in games] == [GAME[1:]] * len(names)
    assert (games[0].table, games[-1].table) == ("=1+1", "Café")


def test_the_file_holds_no_secret_and_nothing_of_a_deleted_room(store, teacher, joined):
    joined("a").vote(4, 0)
    teacher.add([GAME], "one")
    code, kept = teacher.look().code.encode(), store.file.read_bytes()
    assert b"Window" in kept and code in kept
    assert not any(secret.encode() in kept for secret in (teacher.key, "token-a", "address"))
    teacher.undo(teacher.look().last_change[0])
    teacher.delete()
    assert not any(trace in store.file.read_bytes() for trace in (b"Window", code))


def test_a_format_1_file_still_opens(store):
    shutil.copy(ROOT / "tests" / "data" / "format-1" / "rooms.sqlite", store.file)
    teacher = Teacher(store, "0123456789abcdef" * 2)
    room = teacher.look()
    assert (room.code, room.players, room.lesson, room.open, room.note("step")) == ("KRMTB", 4, 4, True, 3)
    assert (room.poll(4), room.note("guess")) == ([9, 7, 4, 1], [0.02, None, None])
    assert (len(room.results), room.results[0], room.rows[-1].struck) == (8, GAME, True)
    assert Pupil(store, Limits(), "KRMTB", "a pupil").look()[1:] == (3, 1, 0, 1)
    teacher.undo(room.last_change[0])
    assert len(teacher.look().results) == 9
    teacher.undo(teacher.look().last_change[0])
    for _ in range(2):
        teacher.redo(teacher.look().last_undone[0])
    assert teacher.look().rows == room.rows


@pytest.mark.parametrize("why", ["format 4", "not a database"])
def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path, why):
    file = tmp_path / "rooms.sqlite"
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 4")
    if why == "not a database":
        file.write_bytes(b"A shopping list\n" * 100)
    before = file.read_bytes()
    with pytest.raises(ValueError, match=why):
        Teacher.of_new_room(Store(file), 4, 4)
    assert file.read_bytes() == before
