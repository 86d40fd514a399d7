"""Whose files are whose, and how one pupil's files merge."""

import re
from base64 import b64encode
from dataclasses import replace

import pytest

from cardgames.classroom.marks import report
from cardgames.classroom.marks.doubts import doubts_about
from cardgames.display.screen import Message
from cardgames.notebook.answers import Answer
from tests.classroom.test_marks import hand_in, marked, page_with, rights, run, said, zipped

MONDAY, TUESDAY = "2026-03-02T10:00+00:00", "2026-03-03T10:00+00:00"
ONE, TWO = said("3/10"), said("3/8", number=2)
WRONG = said("1/49", "wrong")


def first(name):
    return hand_in(name, ONE, made=MONDAY)


def second(name):
    return hand_in(name, TWO, made=TUESDAY)


def both(name):
    return hand_in(name, ONE, TWO, made=TUESDAY)


def moodle(name, number, file="a.txt"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def teams(name, version=1):
    return f"Submitted files/{name}/Lesson 4/Version {version}/a.txt"


def kinds(marks):
    return [doubt.why.name.lower() for doubt in doubts_about(marks)]


PILES = {
    "Canvas": (
        {"okorosam_LATE_881_9001_a.txt": both("Sam"), "leesam_882_9002_a.txt": first("Sam")},
        {"Sam (okorosam)": 2, "Sam (leesam)": 1},
        [],
    ),
    "Canvas, two files": (
        {"okorosam_881_9001_a.txt": first("Sam Okoro"), "okorosam_LATE_881_9077_a.txt": second("")},
        {"Sam Okoro": 2},
        [],
    ),
    "Teams": (
        {teams("Sam Lee"): first("Sam"), teams("Sam Lee", 2): second(""), teams("Sam Ng"): first("Sam")},
        {"Sam Lee": 2, "Sam Ng": 1},
        [],
    ),
    "Moodle, two weeks": (
        {"1/" + moodle("Sam Lee", 11): first("Sam"), "2/" + moodle("Sam Lee", 52): both("Sam")},
        {"Sam Lee": 2},
        [],
    ),
    "Moodle, one full name twice": (
        {moodle("Sam Lee", 11): first("Sam"), moodle("Sam Lee", 12): both("Sam")},
        {"Sam Lee 11": 1, "Sam Lee 12": 2},
        [],
    ),
    "Moodle, and a late file": (
        {moodle("Sam Lee", 11): first("Sam"), "late.txt": both("Sam Lee")},
        {"Sam Lee": 2},
        [],
    ),
    "Moodle, and a late file of either": (
        {moodle("Sam Lee", 11): first("Sam"), moodle("Sam Ng", 12): first("Sam"), "late": both("Sam")},
        {"Sam": 2, "Sam Lee": 1, "Sam Ng": 1},
        ["alike", "alike"],
    ),
    "Moodle, a friend's file": (
        {moodle("Sam Lee", 11): first("Sam"), moodle("Sam Lee", 11, "b.txt"): second("Bo")},
        {"Sam Lee": 2},
        ["other_names"],
    ),
    "Moodle, the same nameless file from two": (
        {moodle("Sam Lee", 11): first(""), moodle("Bo Ng", 12): first("")},
        {"Sam Lee": 1, "Bo Ng": 1},
        [],
    ),
    "two platforms": (
        {moodle("Sam Lee", 11): first("Sam Lee"), "leesam_882_9002_a.txt": both("Sam Lee")},
        {"Sam Lee 1": 1, "Sam Lee 2": 2},
        ["alike"],
    ),
    "only like a platform": (
        {"scan_2026_1105_a.txt": first("Ana"), "scan_2026_1105_b.txt": both("Ben")},
        {"Ana": 1, "Ben": 2},
        [],
    ),
    "weeks": (
        {"week1/a.txt": first("Zoë Ng"), "week2/a.txt": both("zoe\u0308  NG")},
        {"zoe\u0308 NG": 2},
        [],
    ),
    "a first name": ({"week1/a.txt": first("Sam"), "week2/a.txt": both("Sam")}, {"Sam": 2}, ["name_alone"]),
    "alike names": ({"a": first("Zoe N."), "b": second("Ng Zoë")}, {"Zoe N.": 1, "Ng Zoë": 1}, ["alike"]),
    "one surname": ({"a": first("Ana Ng"), "b": second("Al Ng")}, {"Ana Ng": 1, "Al Ng": 1}, []),
    "a nameless file twice": (
        {"a": first(""), "b": first("").replace(b"\n", b"\r\n")},
        {"No name 1 (b)": 1},
        ["no_name"],
    ),
    "two nameless files": (
        {"a": second(""), "b": both("")},
        {"No name 1 (a)": 1, "No name 2 (b)": 2},
        ["no_name", "no_name"],
    ),
}


@pytest.mark.parametrize(("files", "rows", "doubts"), PILES.values(), ids=PILES)
def test_files_find_their_rows_in_any_order(files, rows, doubts):
    for order in (files, dict(reversed(files.items()))):
        marks = marked(zipped(order))
        assert rights(marks) == rows and kinds(marks) == doubts and not marks.skipped


def test_a_sender_with_nothing_that_can_be_read_is_pointed_out():
    files = {moodle("Bo Ng", 12): first(""), moodle("Bo Ng", 12, "b.pdf"): "%PDF", "notes.pdf": "%PDF"}
    pile = zipped(files | {moodle("Sam Lee", 11, "c.pdf"): "%PDF"})
    (doubt,) = doubts_about(marked(pile))
    assert doubt.told().endswith("c.pdf")
    hidden = page_with(pile, projector=True).draw().html
    assert 'data-doubt="unread"' in hidden and "Sam Lee" not in hidden


def test_the_command_sees_the_folder_above_a_file(capsys, tmp_path):
    file = tmp_path / moodle("Pia Novak", 4104)
    file.parent.mkdir()
    file.write_bytes(first(""))
    assert '"name": "Pia Novak"' in run(capsys, file, "--json")[1]


def merged(earlier, later):
    marks = marked(hand_in("Ana", later, made=TUESDAY), hand_in("Ana", earlier, made=MONDAY))
    (mark,) = (marks.columns + marks.predictions)[0].marks.values()
    return mark, marks


@pytest.mark.parametrize(
    ("earlier", "later", "state", "answer"),
    [
        (ONE, WRONG, "right at once", "3/10"),
        (ONE, said("", "", tries=0), "right at once", "3/10"),
        (ONE, said("30%", saw_solution=True), "right at once", "30%"),
        (WRONG, ONE, "right after help", "3/10"),
        (said("", "", tries=0, saw_solution=True), ONE, "right after help", "3/10"),
        (said("3/1", "", tries=0), ONE, "right at once", "3/10"),
        (WRONG, said("", "", tries=0), "not yet", "1/49"),
        (WRONG, said("1/2", "wrong"), "not yet", "1/2"),
    ],
)
def test_two_files_merge_as_if_they_were_one_notebook(earlier, later, state, answer):
    mark, _ = merged(earlier, later)
    assert (mark.state, mark.answer.answer) == (state, answer)
    assert any(idea.startswith("She is one card") for idea in mark.ideas) == (earlier is WRONG)


def test_the_first_prediction_stands():
    guesses = (Answer("Prediction", "?", guess) for guess in ("About 1 in 12", "About 1 in 3"))
    assert merged(*guesses)[0].answer.answer == "About 1 in 12"


def test_a_different_sentence_is_kept_and_a_draft_is_not():
    draft, final, other = (said(text, "noted", 4) for text in ("Too few", "Too few games.", "It is luck."))
    assert merged(draft, final)[0].earlier == ()
    assert merged(other, final)[0].earlier == ("It is luck.",)
    page = page_with(hand_in("Ana", final, replace(other, label="Exercise 4 (in another tab)")))
    for shown in (page.draw().html, report.as_text(page.marks), str(report.as_data(page.marks))):
        assert "Too few games." in shown and "It is luck." in shown


def tick(page, action, *names):
    boxes = dict(map(reversed, re.findall(r'name="(row-[^"]*)"><b>([^<]*)', page.draw().html)))
    page.act(Message(action, fields={boxes[name]: "1" for name in names}))


def test_the_teacher_splits_and_joins_and_that_outlasts_more_files():
    page = page_with(first("Sam"), first("Sam"), second("Sam"), second("Bo"), first(""))
    assert kinds(page.marks) == ["name_alone", "no_name"]
    tick(page, "split", "Sam")
    tick(page, "join", "Bo", "No name 1 (Ana4.txt)")
    assert rights(page.marks) == {"Bo": 2, "Sam 1": 1, "Sam 2": 1} and "data-doubt" not in page.draw().html
    more = zipped({"a": first("Cy"), "b": hand_in("Bo", said("1/4", number=5))})
    page.act(Message("add", fields={"0/more.zip": b64encode(more).decode()}))
    assert rights(page.marks) == {"Bo": 3, "Cy": 1, "Sam 1": 1, "Sam 2": 1} and kinds(page.marks)
    tick(page, "join", "Sam 1", "Sam 2")
    assert rights(page.marks) == {"Bo": 3, "Cy": 1, "Sam": 2}


@pytest.mark.parametrize("action", ["split", "join"])
def test_too_few_ticks_change_nothing(action):
    page = page_with(first("Ana"), first("Ben"))
    with pytest.raises(ValueError, match="tick"):
        tick(page, action, "Ana")
    assert rights(page.marks) == {"Ana": 1, "Ben": 1}
