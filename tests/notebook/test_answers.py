"""A learner's answers: kept, handed in and reset."""

import errno
import json
import shutil
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Thread

import pytest

import cardgames as cg
from cardgames.course.lesson12 import arena, numbers
from cardgames.course.model_answer import as_typed
from cardgames.notebook import Lesson, saving
from cardgames.notebook import panel as panels
from cardgames.notebook.answers import LONGEST, Answer, Answers
from cardgames.notebook.asking import STILL_COUNTS
from cardgames.notebook.contents import entry
from cardgames.notebook.folder import copy_lessons
from cardgames.notebook.markdown import inline
from cardgames.notebook.script import script_of
from tests.browsing import ROOT
from tests.notebook.kit import marks

SAMPLE = ROOT / "tests/data/format-1/answers-lesson-04.json"
NEWEST = ROOT / "tests/data/format-2/answers-lesson-04.json"
SENTENCE = 4  # lesson 4's exercise in words


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "my-answers").mkdir()
    return tmp_path / "my-answers/lesson-04.json"


def type_in(field, text):
    field.receive({"value": text})


def predict(lesson, index=1):
    panel = lesson.predict()
    type_in(panel.box, entry(4).choices[index])
    panel.lock.click()
    return panel


def answer(panel, text):
    type_in(panel.box, text)
    panel.check.click()
    return panel.reply.value


def handed_in(lesson, folder, name="Ana"):
    finish = lesson.finish()
    type_in(finish.name, name)
    finish.hand_in.click()
    return (folder / f"answers-to-hand-in-{name}.txt").read_text(encoding="utf-8-sig")


def downloaded(finish):
    """What a click on the link gives."""
    (link,), sent = finish.offer.children, []
    link.send = sent.append
    link._handle_custom_msg("download", [])
    return b64decode(sent[0]["base64"]).decode("utf-8-sig")


def test_answers_survive_a_restart_in_format_2(restart, saved):
    lesson = restart()
    predict(lesson)
    exercise = lesson.exercise(1)
    answer(exercise, "1/49")
    answer(exercise, "a word is no try")
    exercise.hint.click()
    answer(exercise, "0,30")
    exercise.solution.click()
    assert json.loads(saved.read_bytes()) == json.loads(NEWEST.read_bytes())


@pytest.mark.parametrize("sample", [SAMPLE, NEWEST], ids=["format 1", "format 2"])
def test_the_sample_of_each_format_opens(restart, saved, sample):
    saved.write_bytes(b"\xef\xbb\xbf" + sample.read_bytes().replace(b"\n", b"\r\n"))  # as Notepad saves it
    lesson = restart()
    assert lesson.predict().box.value == "About 1 in 12"
    assert not lesson.show("the answer").covered
    assert lesson.exercise(1).box.value == "0,30" and marks(lesson.exercise(1).reply.value) == ["right"]


def test_a_prediction_needs_a_choice_and_is_then_fixed(lesson):
    spoiler, panel = lesson.show("the secret"), lesson.predict()
    panel.lock.click()
    assert spoiler.covered and "secret" not in str(spoiler._repr_mimebundle_()) + str(spoiler.children)
    predict(Lesson(4), index=2)  # as after running the first cells again
    assert not spoiler.covered and "secret" in spoiler.children[-1].value
    predict(lesson, index=0)
    assert lesson.predict().box.value == entry(4).choices[2]


def test_a_prediction_that_is_locked_while_a_cell_runs_uncovers_that_cell(lesson, monkeypatch):
    prediction = lesson.predict()
    type_in(prediction.box, entry(4).choices[0])
    click = Thread(target=prediction.lock.click)

    def let_the_click_in(words):
        if words == panels.COVER:
            click.start()
            click.join(timeout=0.3)
        return words

    monkeypatch.setattr(panels, "prose", let_the_click_in)
    spoiler = lesson.show("the secret")
    click.join()
    assert spoiler.children[-1].value == "the secret"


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
    assert restart().predict().box.value == ""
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
        (b'{"format": 3}', "newer release"),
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


def test_two_kernels_keep_each_others_answers(restart, tmp_path):
    first, second = restart(), restart()
    one, other = first.exercise(1), second.exercise(SENTENCE)
    late_prediction, spoiler = second.predict(), second.show("the secret")
    predict(first, index=1)
    answer(one, "30%")
    answer(other, "Fewer cards are left.")
    type_in(late_prediction.box, entry(4).choices[0])
    late_prediction.lock.click()
    assert late_prediction.box.value == entry(4).choices[1] and not spoiler.covered
    text = handed_in(first, tmp_path)
    assert all(
        f"Answer: {given}\n" in text for given in (entry(4).choices[1], "30%", "Fewer cards are left.")
    )


def test_two_answers_to_one_question_are_both_kept(restart, tmp_path):
    one, other = restart().exercise(SENTENCE), restart().exercise(SENTENCE)
    type_in(one.box, "My first idea")
    other.hint.click()
    for text in ("My second", "My second idea"):
        type_in(other.box, text)
    text = handed_in(restart(), tmp_path)
    assert text.count("Answer: ") == 2 and text.index("My second idea") < text.index("(in another tab)")
    assert "My first idea" in text


def test_one_kernel_does_not_bring_back_what_another_reset(restart, tmp_path):
    first, second = restart(), restart()
    answer(first.exercise(1), "30%")
    second.finish().confirm.click()
    answer(first.exercise(SENTENCE), "Fewer cards are left.")
    assert "Answer: 30%" not in handed_in(first, tmp_path)


def test_kernels_that_save_at_the_same_moment_lose_nothing(tmp_path):
    def write(kernel):
        answers = Answers(4, tmp_path)
        for number in range(20):
            answers.change(lambda given, key=f"{kernel} {number}": given.update({key: Answer(key)}))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(write, "abc"))
    assert len(Answers(4, tmp_path).given) == 60


def test_a_draft_left_by_a_crash_does_not_stop_saving(restart, saved, monkeypatch):
    monkeypatch.setattr(saving, "PATIENCE", 0.05)
    saved.with_suffix(".json.tmp").write_text("half a fi", encoding="utf-8")
    predict(restart())
    assert restart().predict().box.value and list(saved.parent.iterdir()) == [saved]


def test_what_is_only_typed_is_saved_but_not_judged(restart, tmp_path):
    lesson = restart()
    type_in(lesson.exercise(1).box, "30%")
    type_in(lesson.exercise(SENTENCE).box, "I think that it is")
    lesson = restart()
    shown = [(panel.box.value, panel.reply.value) for panel in map(lesson.exercise, (1, SENTENCE))]
    assert shown == [("30%", ""), ("I think that it is", "")]
    assert "Answer: I think that it is\n    Not checked." in handed_in(lesson, tmp_path)


def test_the_name_serves_for_every_lesson(restart, tmp_path):
    opened_earlier = restart(6).finish()
    type_in(restart(4).finish().name, "Zoë Ng")
    assert restart(5).finish().name.value == "Zoë Ng"
    opened_earlier.hand_in.click()
    assert "Answers of Zoë Ng" in (tmp_path / "answers-to-hand-in-Zoë-Ng.txt").read_text(encoding="utf-8-sig")


def test_a_long_answer_is_kept_whole_or_the_learner_is_told(restart):
    exercise, longest = restart().exercise(SENTENCE), "a b " * (LONGEST // 4)
    assert "shorten" not in answer(exercise, longest)
    assert restart().exercise(SENTENCE).box.value == longest
    type_in(exercise.box, longest + "c")
    assert "Only the first 20,000 characters" in exercise.reply.value and exercise.box.value.endswith("c")


def test_a_full_disk_spoils_no_file_and_saving_catches_up(restart, tmp_path, monkeypatch):
    def write_a_little(file, *_, **__):
        with file.open("w") as opened:
            opened.write("{")
        raise OSError(errno.ENOSPC, "No space left on device")

    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    lesson = restart()
    predict(lesson)
    handed_in(lesson, tmp_path)
    before, finish = files(), lesson.finish()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", write_a_little)
        disk.setattr(Path, "write_text", write_a_little)
        assert "No space left" in answer(lesson.exercise(1), "30%")
        type_in(finish.name, "Ben")
        assert "No space left" in finish.reply.value
        finish.hand_in.click()
        assert "Answer: 30%" in downloaded(finish)
    assert files() == before and "No space left" in finish.reply.value
    assert "No space left" not in answer(lesson.exercise(SENTENCE), "Fewer cards are left.")
    assert "Answer: 30%\n    Right, after 1 check." in handed_in(restart(), tmp_path)


def test_tries_are_counted_up_to_the_first_right_answer(lesson, tmp_path):
    exercise = lesson.exercise(1)
    for text in ("1/49", "1/49", "banana", "30", "30%", "0.30"):
        answer(exercise, text)
    assert STILL_COUNTS in answer(exercise, "1/2")
    assert "Answer: 0.30\n    Right, after 2 checks." in handed_in(lesson, tmp_path)


def test_a_task_checks_the_latest_code_and_stays_passed(restart, tmp_path, monkeypatch):
    monkeypatch.setitem(script_of(12).names, "semifinal_games", 600)
    notebook = {"cg": cg, "arena": arena}

    def run_the_cell(bot):
        cell = tmp_path / f"{bot.__name__}.py"
        cell.write_text(as_typed(bot, "my_bot"), "utf-8")
        exec(compile(cell.read_bytes(), cell, "exec"), notebook)

    run_the_cell(numbers.cheat)
    exercise = restart(12).exercise(4, notebook["my_bot"])
    exercise.check.click()
    assert "referee" in exercise.reply.value
    run_the_cell(numbers.finalist)
    exercise.check.click()
    assert marks(exercise.reply.value) == ["right"]
    assert marks(restart(12).exercise(4, notebook["my_bot"]).reply.value) == ["right"]
    with_other_code = restart(12).exercise(4, numbers.cheat).reply.value
    assert marks(with_other_code) == ["noted"]
    assert STILL_COUNTS in with_other_code and "same_rank" in with_other_code
    assert "</code></pre>" in with_other_code and "```" not in with_other_code


@pytest.mark.parametrize(("given", "verdict"), [("30%", "right"), ("1/49", "wrong")])
def test_a_verdict_goes_when_the_answer_is_changed(lesson, given, verdict):
    exercise = lesson.exercise(1)
    assert marks(answer(exercise, given)) == [verdict]
    type_in(exercise.box, "1/2")
    assert verdict not in marks(exercise.reply.value)
    assert (STILL_COUNTS in exercise.reply.value) == (verdict == "right")


def test_a_hint_stays_while_the_answer_is_typed(lesson):
    exercise = lesson.exercise(1)
    exercise.hint.click()
    type_in(exercise.box, "1/2")
    assert inline(exercise.question.hint) in exercise.reply.value
