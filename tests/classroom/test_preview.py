"""What was read is shown before it is added."""

import re
from base64 import b64encode
from random import Random

from cardgames.classroom import export
from cardgames.classroom.games import losses
from cardgames.classroom.tallies import read_tally
from cardgames.display.html import Html
from cardgames.notebook.contents import LESSONS
from cardgames.screens.period.preview import Preview
from tests.classroom.period import TALLIES
from tests.classroom.test_screens import following, joined, room_of, send, started
from tests.classroom.test_tallies import xlsx

WORDS = [*"ABCD0112233446", "", "", "Total", "Our class", "Longer", "5 or more", "Game 1", "source", "-"]


def upload(screen, data):
    return send(screen, "import", file=b64encode(data).decode())


def statuses(html):
    return re.findall(r'data-status="(\w+)"', html)


def lost(screen):
    return losses(room_of(screen).results, 4)


def test_nothing_is_added_until_the_teacher_agrees_and_any_row_can_be_left_out(store):
    teacher = started(store, 6)
    html = send(teacher, "import", pasted="Year 8\nTable,Loser\n1,AAB\n2,DD\n3,E\nTotal,")
    assert statuses(html) == ["left_out", "headings", "counted", "counted", "unreadable", "left_out"]
    assert not room_of(teacher).rows
    for _ in range(2):  # a double tap
        assert statuses(send(teacher, "untick:4"))[3] == "left_out"
    send(teacher, "tick:5")
    for _ in range(2):
        send(teacher, "accept:all")
    assert lost(teacher) == [2, 1, 0, 0] and not teacher.problem


def test_a_row_in_doubt_counts_only_once_it_is_ticked(store):
    teacher = started(store, 6)
    html = send(teacher, "import", pasted=",A,B,C,D\nHunch,10,10,10,10\nReal,18,6,7,9")
    assert statuses(html)[1:] == ["doubtful"] * 2 and re.search('"accept:all"[^>]* disabled', html)
    assert statuses(send(teacher, "tick:"))[1:] == ["counted"] * 2
    send(teacher, "untick:2")
    send(teacher, "accept:all")
    assert lost(teacher) == [18, 6, 7, 9]


def test_a_row_that_was_taken_for_a_total_can_be_counted(store):
    teacher = started(store, 6)
    send(teacher, "import", pasted="Table,A,B,C,D\nWindow,3,1,0,1\nMean machine,1,0,0,0\nAll,0,1,0,0")
    send(teacher, "tick:")
    send(teacher, "accept:all")
    assert lost(teacher) == [4, 2, 0, 1]


def test_another_sheet_or_another_way_to_read_can_be_chosen(store):
    teacher = started(store, 6)
    assert 'name="way"' not in upload(teacher, (TALLIES / "clean.csv").read_bytes())
    upload(teacher, xlsx(Monday=[["loser"], ["A"]], Friday=[["loser"], ["BB"]]))
    send(teacher, "way", way=1)
    send(teacher, "accept:all")
    assert lost(teacher) == [0, 2, 0, 0]
    send(teacher, "lesson", lesson=5)
    send(teacher, "import", pasted="2 1 3")
    send(teacher, "way", way=1)
    send(teacher, "accept:all")
    assert [result.values for result in room_of(teacher).results] == [(2,), (1,), (3,)]


def test_a_long_tally_is_shown_in_pages_and_added_whole(store):
    teacher = started(store, 6)
    assert len(statuses(send(teacher, "import", pasted="Loser" + "\nA" * 249 + "\nQ"))) == 100
    assert statuses(send(teacher, "turn:2"))[-1] == "unreadable"
    send(teacher, "accept:all")
    assert lost(teacher) == [249, 0, 0, 0]


def test_what_else_a_form_collected_stays_off_the_projector(store):
    html = send(started(store, 6), "import", pasted="Email,Loser,Name\nann@example.org,A,Ann Smith")
    assert statuses(html) == ["headings", "counted"] and not re.search("example|Smith", html)


def test_a_tally_is_never_added_to_another_question_or_size_of_table(store):
    for action, fields in ("lesson", {"lesson": 5}), ("resize", {"players": 3}):
        teacher = started(store, 6)
        send(teacher, "import", pasted="Loser\nD")
        send(following(store, {"room": [teacher.code]}, teacher.keys), action, **fields)
        send(teacher, "accept:all")
        assert teacher.problem and not room_of(teacher).all_rows


def test_games_that_are_in_the_class_already_are_not_added_without_asking(store):
    teacher = started(store)
    assert "accept:new" not in upload(teacher, (TALLIES / "clean.csv").read_bytes())
    send(teacher, "accept:all")
    send(joined(teacher), "send", table=3, loser="B")
    send(teacher, "add", table="=Back; left", loser="AA")
    own = export.results_csv(room_of(teacher)).encode()
    send(teacher, "strike:1")
    assert "has 11 of these" in (html := upload(teacher, own)) and "accept:new" not in html
    send(teacher, "side:paste")
    assert "Add only the 2 new games" in upload(teacher, own + b"3,B\r\nDoor,C\r\n")
    send(teacher, "accept:new")
    assert [game[:2] for game in room_of(teacher).results[10:]] == [("3", 1), ("Door", 2)]
    upload(teacher, own)
    assert "Added 11 games" in send(teacher, "accept:all")


def test_any_jumble_of_cells_gets_a_preview_or_one_clear_line(store):
    chance = Random(1)
    for lesson in LESSONS:
        teacher = started(store, lesson.number)
        room = room_of(teacher)
        words = [*room.activity.columns, *room.activity.labels, *room.activity.wording, *WORDS]
        for _ in range(40):
            rows = (chance.choices(words, k=chance.randint(1, 6)) for _ in range(chance.randint(1, 5)))
            try:
                readings = read_tally("\n".join(map("\t".join, rows)), room.activity)
            except ValueError as mistake:
                assert str(mistake).startswith("This tally")
                continue
            for way in range(len(readings)):
                assert statuses(Preview(readings, (room.lesson, 4), way).draw(room, Html()))
