"""The numbers on show run in order, and whatever was answered under another number stays with its exercise.

Release 2 wrote the files in format-2/renumbered/, where exercises 7 and 8 are those now shown as 5 and 6.
"""

import csv
import json
import re
import shutil
from datetime import UTC, datetime
from io import StringIO

import pytest

from cardgames.classroom.marks import report
from cardgames.classroom.marks.doubts import doubts_about
from cardgames.classroom.marks.marking import AT_ONCE, HELPED, NOT_YET, SKIPPED
from cardgames.classroom.printables import quiz
from cardgames.notebook.answers import FOLDER, Answer
from cardgames.notebook.contents import LESSONS, entry
from cardgames.notebook.hand_in import HandIn, read
from cardgames.notebook.practice import deal, exercises_of
from cardgames.notebook.progress import Progress
from cardgames.notebook.questions import Number
from tests.classroom.test_marks import marked
from tests.lessons.prose import code_of
from tests.lessons.running import code_cells
from tests.lessons.running import read as read_notebook
from tests.notebook.test_answers import answer, handed_in
from tests.notebook.test_hand_in import DATA, restored

SAVED = DATA / "format-2/renumbered/lesson-04.json"
OLD = (DATA / "format-2/renumbered/answers-to-hand-in-Ben-Ito.txt").read_bytes()
NEW = (DATA / "format-3/hand-ins/answers-to-hand-in-Ben-Ito.txt").read_bytes()
RELEASED = json.loads((DATA / "release-2/exercises.json").read_bytes())  # names, from identifier 1 on

every_lesson = pytest.mark.parametrize("number", [lesson.number for lesson in LESSONS])


def heading(panel):
    return re.search(r"<h4>(.*?)</h4>", panel.heading.value)[1]


def without_digits(text):
    return re.sub(r"\d", "", text)


@every_lesson
def test_a_notebook_shows_every_exercise_and_their_numbers_run_in_order(number):
    identifiers = list(exercises_of(number))
    in_order = list(range(1, len(identifiers) + 1))
    called = re.findall(r"lesson\.exercise\((\d+)", code_of(number))
    assert list(map(int, called)) == identifiers
    assert sorted(identifiers) == in_order

    cells = [cell for cell in code_cells(read_notebook(entry(number))) if "lesson.exercise(" in cell.source]
    shown = [re.search(r"Exercise (\d+)", cell.outputs[-1].data["text/html"])[1] for cell in cells]
    assert list(map(int, shown)) == in_order


@pytest.mark.parametrize("number", RELEASED)
def test_an_identifier_means_what_it_did_in_release_2(number):
    exercises = exercises_of(int(number))
    for identifier, name in enumerate(RELEASED[number], 1):
        assert exercises[identifier].__name__ == name


def test_a_panel_and_its_practice_show_the_place(lesson):
    exercise = lesson.exercise(7)
    exercise.another.click()
    assert heading(exercise) == "Exercise 5"
    assert "exercise 5" in heading(exercise.practice)


@pytest.mark.parametrize("notebook", [4, "Dice"])
def test_a_teachers_question_keeps_its_number(restart, tmp_path, notebook):
    lesson = restart(notebook)
    question = lesson.ask(7, Number(ask="P(7)?", answer=1 / 6, solution="6 of 36."))
    answer(question, "1/6")
    text = handed_in(lesson, tmp_path)
    assert heading(question) == "Question 7" and "\nQuestion 7. P(7)?" in text
    assert marked(text.encode()).columns[-1].short == "Q7"


def test_saved_answers_stay_with_their_exercises(restart, tmp_path):
    (tmp_path / FOLDER).mkdir()
    shutil.copy(SAVED, tmp_path / FOLDER)
    lesson = restart()
    assert [lesson.exercise(identifier).box.value for identifier in (5, 6, 7, 8)] == ["", "", "2/5", "3/7"]
    (hand_in,) = read(handed_in(lesson, tmp_path).encode())
    given = {one.label: one.answer for _, one in hand_in.answers()}
    assert [given[f"Exercise {identifier}"] for identifier in (5, 6, 7, 8)] == ["", "", "2/5", "3/7"]


def test_extra_practice_is_not_needed_to_finish_a_lesson(lesson, tmp_path):
    answer(lesson.exercise(5), "1/4")
    answer(lesson.exercise(7), "2/7")
    assert Progress.of(entry(4), tmp_path) == Progress(started=True, answered=1, asked=8)


def test_a_hand_in_has_the_numbers_on_show_and_each_identifier_that_differs():
    labels = ["Exercise 5", "Exercise 7 (in another tab)", "Exercise 7", "Exercise 1"]
    answers = [Answer(label, "Well?", "1/2") for label in labels]
    text = HandIn("Ana", datetime.now(UTC), {4: answers}).text()
    assert re.findall(r"(?m)^(Exercise .*)\. Well", text) == [
        "Exercise 1",
        "Exercise 5 (id 7)",
        "Exercise 5 (id 7) (in another tab)",
        "Exercise 11 (id 5)",
    ]
    assert {one.label for _, one in read(text.encode())[0].answers()} == set(labels)


def test_the_format_3_sample_reads_back_to_itself():
    (hand_in,) = read(NEW)
    assert hand_in.text() == NEW.decode("utf-8-sig") and not hand_in.is_incomplete


def test_a_hand_in_that_lost_its_last_line_is_still_read_by_identifiers():
    (cut,) = read(NEW.partition(b"Made with")[0])
    assert cut.notebooks == read(NEW)[0].notebooks and cut.is_incomplete


@pytest.mark.parametrize(
    ("content", "boxes"), [(OLD, ["", "2/5", ""]), (NEW, ["1/4", "2/7", "3/5"])], ids=["format 2", "format 3"]
)
def test_restored_answers_go_to_their_exercises(lesson, content, boxes):
    restored(lesson, content)
    assert [lesson.exercise(identifier).box.value for identifier in (5, 7, 9)] == boxes


def test_old_and_new_hand_ins_merge_exercise_by_exercise_under_the_numbers_on_show():
    marks = marked(NEW, OLD)
    (row,) = csv.DictReader(StringIO(report.grade_book(marks)))
    states = [row[f"Lesson 4, exercise {number}"] for number in (1, 5, 6, 7, 8, 11, 12)]
    assert states == [AT_ONCE, HELPED, AT_ONCE, AT_ONCE, SKIPPED, AT_ONCE, NOT_YET]
    assert [column.short for column in marks.columns] == [str(number) for number in range(1, 13)]
    assert not any(doubt.answers for doubt in doubts_about(marks))


def test_a_quiz_cites_the_numbers_on_show():
    cited = {int(item.source.split()[-1]): item.versions[0] for item in quiz.items(4, None, seed=7)}
    assert list(cited) == sorted(cited)
    in_the_lesson = list(exercises_of(4).values())
    for number, question in cited.items():
        assert without_digits(question.hint) == without_digits(deal(in_the_lesson[number - 1]).hint)
