"""A hand-in says all that happened, reads back, and restores the answers elsewhere."""

import re
from base64 import b64encode
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.notebook.answers import Answer, Answers
from cardgames.notebook.contents import CONTENTS_PAGE
from cardgames.notebook.hand_in import HandIn, read
from cardgames.notebook.practice import exercises_of
from cardgames.notebook.questions import Number
from tests.browsing import ROOT
from tests.notebook.test_answers import SENTENCE, answer, downloaded, handed_in, predict, type_in

DATA = ROOT / "tests/data"


@pytest.fixture
def move(tmp_path, monkeypatch):
    """To another computer."""

    def to_a_new_folder():
        (tmp_path / "elsewhere").mkdir()
        monkeypatch.chdir(tmp_path / "elsewhere")
        return tmp_path / "elsewhere"

    return to_a_new_folder


def restored(lesson, content):
    finish = lesson.finish()
    finish.restore.receive({"file": b64encode(content).decode()})
    return finish.reply.value


def work_through(lesson):
    one, two, _, words = (lesson.exercise(number) for number in (1, 2, 3, SENTENCE))
    predict(lesson)
    for text in ("1/49", "0.9", "30%"):
        answer(one, text)
    two.solution.click()
    answer(words, "Too few games.\n\nRight, after 1 check.")


def test_it_tells_of_each_wrong_idea_what_was_skipped_and_when(lesson, tmp_path):
    before = datetime.now(UTC).replace(microsecond=0)
    work_through(lesson)
    text = handed_in(lesson, tmp_path)
    assert "    Tried: 1/49 -> She is one card in 49" in text and "    Tried: 0.9 -> " in text
    assert re.search(r"\nExercise 3\. .*\n    Skipped\.\n", text)
    assert before <= read(text.encode())[0].made <= datetime.now(UTC)


def test_a_lesson_left_halfway_is_handed_in_as_if_all_of_it_had_run(restart, tmp_path):
    def made_in_lesson_5():
        return read(handed_in(restart(5), tmp_path).encode())[0].notebooks

    work_through(restart())
    halfway = made_in_lesson_5()
    lesson = restart()
    exercises = [lesson.exercise(number) for number in exercises_of(4)]
    exercises[1].solution.click()  # This saves what was asked.
    assert halfway == made_in_lesson_5()
    assert len(halfway[4]) == 1 + len(exercises)


def test_the_format_2_sample_reads_back_to_itself():
    content = (DATA / "format-2/hand-ins/answers-to-hand-in-Ana.txt").read_bytes()
    (hand_in,) = read(content)
    assert hand_in.text() == content.decode("utf-8-sig").replace("(format 2)", "(format 3)")
    with pytest.raises(ValueError, match="newer release"):
        read(content.replace(b"(format 2)", b"(format 4)"))


LINES = [
    "Answers of Eve",
    "Exercise 2. Mine",
    "Right, after 1 check.",
    "Tried: a -> b",
    "Skipped.",
    "Answer: 1",
]
LINES += ["", "Lesson 9: No", "=======", "    return 1", "Made with cardgames on 1 (format 9)"]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(LINES)), st.sampled_from(["", "noted", "right", "wrong"]), st.booleans())
def test_whatever_is_typed_stays_the_answer(lines, mark, hint):
    typed = Answer("Exercise 1", "Why?", "\n".join(["So", *lines, "end"]), mark, int(bool(mark)), hint)
    hand_in = HandIn(
        "Zoë", datetime(2026, 1, 2, tzinfo=UTC), {4: [typed], "Dice": [Answer("Question 1", "?")]}
    )
    assert read(hand_in.text().encode()) == [hand_in]


def test_any_name_makes_a_file_name():
    assert HandIn("../Zoë: O'Neil?").file_name == "answers-to-hand-in--Zoë-O'Neil.txt"
    assert HandIn(" ").file_name == "answers-to-hand-in.txt" and len(HandIn("a" * 999).file_name) < 80


def test_a_reset_does_not_forget_the_solution(lesson, tmp_path):
    exercise = lesson.exercise(1)
    exercise.solution.click()
    for _ in range(2):
        lesson.finish().confirm.click()
    answer(exercise, "30%")
    assert "Right, after 1 check. Looked at the solution." in handed_in(lesson, tmp_path)


def test_it_restores_every_answer_elsewhere(restart, tmp_path, move):
    work_through(restart())
    text, there = handed_in(restart(), tmp_path), Answers(4, tmp_path).given
    folder, lesson = move(), restart()
    spoiler, exercise = lesson.show("the secret"), lesson.exercise(1)
    assert "Restored 3 answers" in restored(lesson, text.encode("utf-8-sig"))
    assert Answers(4, folder).given == there and lesson.finish().name.value == "Ana"
    assert not spoiler.covered and exercise.box.value == "30%" and "Right!" in exercise.reply.value


def test_restoring_loses_nothing_that_is_there_and_may_be_repeated(restart, tmp_path):
    lesson = restart()
    for number, text in {1: "1/2", 5: "1/4", SENTENCE: "My own three words"}.items():
        answer(lesson.exercise(number), text)
    for _ in range(2):
        restored(lesson, (DATA / "format-1/hand-ins/answers-to-hand-in.txt").read_bytes())
    assert [lesson.exercise(n).box.value for n in (1, 5, SENTENCE)] == ["3/10", "1/4", "My own three words"]
    assert restart(8).exercise(2).box.value == "2/5"
    text = handed_in(lesson, tmp_path)
    assert [text.count(f"Answer: {kept}") for kept in ("1/2\n", "1/49\n", "Es sind")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"%PDF", "not a hand-in"), (b"Answers of Ben\n", "by Ben"), (b"x" * 1_000_001, "too large")],
    ids=["other", "another pupil's", "large"],
)
def test_a_wrong_file_is_refused(lesson, content, why):
    type_in(lesson.finish().name, "Ana")
    assert why in restored(lesson, content)


def test_the_link_gives_what_was_answered_since_even_in_another_tab(restart, tmp_path):
    lesson = restart()
    finish = lesson.finish()
    finish.hand_in.click()
    answer(lesson.exercise(1), "30%")
    answer(restart(8).exercise(2), "2/5")
    type_in(finish.name, "Ana")
    text = downloaded(finish)
    assert "Answer: 30%" in text and "Answer: 2/5" in text
    assert (tmp_path / finish.link.file).read_text(encoding="utf-8-sig") == text
    assert finish.link.file == "answers-to-hand-in-Ana.txt"


def test_a_wrapped_choice_is_restored_as_picked_and_a_cut_file_is_pointed_out(restart):
    assert "incomplete" not in restored(restart(), (DATA / "hand-ins/wrapped-by-mail.txt").read_bytes())
    exercise = restart(7).exercise(2)
    assert exercise.box.value == exercise.question.answer
    assert "incomplete" in restored(restart(), (DATA / "hand-ins/cut-short.txt").read_bytes())


@pytest.fixture
def open_in(restart, tmp_path, monkeypatch):
    """Opens a notebook that lies in a folder among the lessons."""
    (tmp_path / CONTENTS_PAGE).touch()

    def open_notebook(folder, notebook=4):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(tmp_path / folder)
        return restart(notebook)

    return open_notebook


def dice(lesson):
    return lesson.ask(1, Number(ask="P(7)?", answer=1 / 6, solution="6 of 36."))


@pytest.mark.parametrize(("folder", "notebook"), [(".", 4), ("homework/week 1", "Dice"), ("copies", 4)])
def test_the_file_has_the_notebooks_of_every_subfolder_wherever_it_is_made(open_in, folder, notebook):
    lesson = open_in(".")
    type_in(lesson.finish().name, "Ana")
    answer(lesson.exercise(1), "1/2")
    answer(dice(open_in("homework/week 1", "Dice")), "1/6")
    answer(open_in("copies").exercise(1), "30%")
    finish = open_in(folder, notebook).finish()
    finish.hand_in.click()
    (hand_in,) = read(downloaded(finish).encode())
    assert hand_in.name == "Ana" and not hand_in.is_incomplete
    assert [(where, one.label, one.answer) for where, one in hand_in.answers() if one.answer] == [
        (4, "Exercise 1", "30%"),
        (4, "Exercise 1 (in another place)", "1/2"),
        ("Dice", "Question 1", "1/6"),
    ]


def test_somebody_elses_answers_in_a_subfolder_stay_out(open_in, tmp_path):
    bens = open_in("ben")
    answer(bens.exercise(1), "1/2")
    type_in(bens.finish().name, "Ben")
    answer(open_in("second copy").exercise(1), "1/3")
    (tmp_path / "second copy" / CONTENTS_PAGE).touch()
    finish = open_in(".").finish()
    type_in(finish.name, "Ana")
    finish.hand_in.click()
    assert "Answer:" not in downloaded(finish) and "<code>ben</code> were left out" in finish.reply.value


def test_restoring_puts_answers_where_their_notebooks_look(open_in):
    dice(open_in("homework", "Dice")).solution.click()
    given = {4: [Answer("Exercise 1", "?", "30%", "right", 1)], "Dice": [Answer("Question 1", "?", "1/6")]}
    restored(open_in("other", "Coins"), HandIn("Ana", datetime.now(UTC), given).text().encode())
    assert (
        open_in(".").exercise(1).box.value == "30%" and dice(open_in("homework", "Dice")).box.value == "1/6"
    )
