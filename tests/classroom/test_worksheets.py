"""Each lesson's worksheet, filled in by a table and pasted as it is."""

import pytest

from cardgames.classroom.activity import activity_of
from cardgames.classroom.lines import Status
from cardgames.classroom.printables.paper import paper_of
from cardgames.classroom.tallies import read_tally
from cardgames.notebook.contents import LESSONS

A_FIRST, B_FIRST = "A draws first", "B draws first"
SHEETS = [  # the lesson, its task, the rows as they are filled in, and what is to count
    (1, 2, ["13|25|24|A", "15|31|24|D", "12|40|24|D"], [(25,), (31,), (40,)]),
    (2, 3, ["7|7|7|21|210", "1|0|2|3|9"], [(3,)]),
    (3, 1, ["3|6|4|8|1", "5|12|6|6|1", "5|6|8|4|1", "", "4.3|8|6|6|1"], [(6, 4), (12, 6), (6, 8)]),
    (4, 1, ["11|1|7|1|2|1|A", "15|1|10|0|3|2|D", "", "26|2|17|1|5|3"], [0, 3]),
    (5, 1, ["10|5|2|1|0|7 9", ""], [(1,)] * 10 + [(2,)] * 5 + [(3,), (3,), (4,), (7,), (9,)]),
    (5, 1, ["2|1", "4|2|1"], [(1,)] * 4 + [(2,), (2,), (3,)]),
    (6, 1, ["2|1||1|4", ""], [0, 0, 1, 3]),
    (6, 1, ["2|1|0|1|4", "3|1|2|1|7"], [0, 0, 0, 1, 2, 2, 3]),
    (7, 2, ["", "A|B|C|D|B"], [(B_FIRST, seat) for seat in "ABCDB"]),
    (
        7,
        3,
        ["2|0|1|0|67%", "0|1|0|0|0%"],
        [(A_FIRST, "A"), (A_FIRST, "A"), (A_FIRST, "C"), (B_FIRST, "B")],
    ),
    (
        8,
        2,
        ["3||30|10", "4|13|40|120"],
        [("Flinch", "The maid", 3), ("Flinch", "Another card", 4), ("No flinch", "Another card", 13)],
    ),
    (9, 2, ["5|14|45|31%", "3|9|45|20%"], [(5, 3)]),
    (10, 2, ["2|3|2|7|41%", "1|2|2|5|0.3"], [(7, 5)]),
    (
        11,
        1,
        ["W|l|W||2", "L||||0"],
        [("Save", "A wins", 1), ("Save", "A loses", 1), ("Save", "A wins", 1), ("Spend", "A loses", 1)],
    ),
    (12, 3, ["6|9|8|8", "4|5|3|6"], [("The cup", 6), ("The rematch", 4)]),
    (13, 1, ["3|14|0.17", "6|20|25%"], [(3, 6)]),
    (14, 1, ["2|3|4|7"], [(2,), (3,), (4,), (7,)]),
    (15, 1, ["0|10|0|0|20|0|0|0|10|40|Ada", "0|0|0|0|0|0|0|0|0|0|Ada", ""], [(40,), (0,)]),
    (16, 2, ["9|14"], [(9, 14)]),
]


def filled_in(lesson, task, entries):
    head, *rows = paper_of(lesson).tasks[task - 1].table
    filled = ([label, *cells.split("|")] for (label, *_), cells in zip(rows, entries, strict=True))
    return [list(map(str, row)) for row in (head, *filled)]


def test_the_four_counts_of_lesson_8_stand_in_the_form_as_on_the_worksheet():
    head, *rows = filled_in(8, 2, ["", ""])
    places = [(label, heading.removeprefix("Us: ")) for label, _ in rows for heading in head[1:3]]
    assert [(box.group, box.title.lower()) for box in activity_of(8, 4).form] == places


def test_no_worksheet_is_missing():
    assert {lesson for lesson, *_ in SHEETS} == {lesson.number for lesson in LESSONS}


@pytest.mark.parametrize("separator", "\t;")
@pytest.mark.parametrize(("lesson", "task", "entries", "wanted"), SHEETS)
def test_an_activity_takes_what_its_worksheet_records(lesson, task, entries, wanted, separator):
    text = "\n".join(map(separator.join, filled_in(lesson, task, entries)))
    reading = read_tally(text, activity_of(lesson, 4))[0]
    assert sorted(result[1] for result in reading.results(reading.ticked)) == sorted(wanted)
    assert not reading.having(Status.DOUBTFUL, Status.UNREADABLE)
