"""A learner's answers: kept, handed in and reset."""

import json
import shutil

import pytest

from cardgames.notebook import Lesson
from cardgames.notebook.contents import entry
from cardgames.notebook.folder import copy_lessons
from tests.browsing import ROOT

SAMPLE = ROOT / "tests/data/format-1/answers-lesson-04.json"


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "my-answers").mkdir()
    return tmp_path / "my-answers/lesson-04.json"


def predict(lesson, index=1):
    panel = lesson.predict()
    panel.box.index = index
    panel.lock.click()
    return panel


def answer(panel, text):
    panel.box.value = text
    panel.check.click()
    return panel.reply.value


def handed_in(lesson, folder, name="Ana"):
    finish = lesson.finish()
    finish.name.value = name
    finish.hand_in.click()
    return (folder / "answers-to-hand-in.txt").read_text(encoding="utf-8-sig")


def test_answers_survive_a_restart_in_format_1(restart, saved):
    lesson = restart()
    predict(lesson)
    exercise = lesson.exercise(1)
    answer(exercise, "1/49")
    answer(exercise, "a word is no try")
    exercise.hint.click()
    answer(exercise, "0,30")
    exercise.solution.click()
    assert json.loads(saved.read_bytes()) == json.loads(SAMPLE.read_bytes())


def test_the_format_1_sample_opens(restart, saved):
    saved.write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))  # as Notepad saves it
    lesson = restart()
    assert lesson.predict().box.value == "About 1 in 12"
    assert not lesson.show("the answer").covered
    assert lesson.exercise(1).box.value == "0,30" and "Right!" in lesson.exercise(1).reply.value


def test_a_prediction_needs_a_choice_and_is_then_fixed(lesson):
    spoiler, panel = lesson.show("the secret"), lesson.predict()
    panel.lock.click()
    assert spoiler.covered and "secret" not in str(spoiler._repr_mimebundle_()) + str(spoiler.children)
    predict(Lesson(4), index=2)  # as after running the first cells again
    assert not spoiler.covered and "secret" in spoiler.children[-1].value
    predict(lesson, index=0)
    assert lesson.predict().box.value == entry(4).choices[2]


def test_one_readable_file_has_every_lesson(restart, saved, tmp_path):
    shutil.copyfile(SAMPLE, saved)
    lesson = restart(5)
    answer(lesson.exercise(5), "It could <b>never</b> end… **maybe**\nsaid Zoë")
    text = handed_in(lesson, tmp_path)
    assert text.startswith("Answers of Ana\n\nLesson 4: Do the odds")
    assert "    Answer: 0,30\n    Right, after 2 checks. Used the hint." in text
    assert "Lesson 5: " in text and "It could <b>never</b> end… **maybe**\n    said Zoë" in text


def test_reset_asks_first_covers_again_and_loses_nothing(restart, saved, tmp_path):
    shutil.copyfile(SAMPLE, saved)
    copy_lessons(tmp_path)
    notebook = tmp_path / entry(4).file
    notebook.write_bytes(notebook.read_bytes().replace(b"Lesson(4)", b"Lesson(oops)"))
    lesson = restart()
    spoiler, exercise, finish = lesson.show("the secret"), lesson.exercise(1), lesson.finish()
    finish.reset.click()
    assert not spoiler.covered
    finish.confirm.click()
    assert spoiler.covered and exercise.box.value == exercise.reply.value == ""
    assert restart().predict().box.value is None
    assert saved.with_stem("lesson-04-old-1").read_bytes() == SAMPLE.read_bytes()
    assert b"Lesson(oops)" in notebook.read_bytes()
    assert b"Lesson(4)" in (tmp_path / "04-rising-odds-fresh-1.ipynb").read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "answ', "damaged"),
        (b"[]", "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b'{"format": 1, "answers": {"prediction": {"answer": 7}}}', "damaged"),
        (b'{"format": 2}', "newer release"),
    ],
)
def test_an_unreadable_file_is_named_and_kept(restart, saved, content, cause):
    saved.write_bytes(content)
    lesson = restart()
    assert cause in lesson.predict().reply.value
    predict(lesson)
    assert saved.with_stem("lesson-04-old-1").read_bytes() == content
    assert restart().predict().box.value == entry(4).choices[1]


def test_a_lesson_goes_on_where_nothing_can_be_saved(restart, tmp_path):
    (tmp_path / "my-answers").write_text("a file in the way", encoding="utf-8")
    lesson = restart()
    assert "could not be saved" in predict(lesson).reply.value
    assert not lesson.show("the answer").covered
    assert entry(4).choices[1] in handed_in(lesson, tmp_path)
