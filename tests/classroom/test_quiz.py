"""Quizzes come from the exercises' own definitions."""

import re

import pytest

from cardgames.classroom.printables import quiz
from cardgames.classroom.printables.questions import say
from cardgames.cli import main
from cardgames.display.screen import Message
from cardgames.notebook.practice import deal, exercises_of, varies
from cardgames.notebook.questions import Number, Task
from cardgames.screens.teach import Teach


def test_each_version_has_its_own_numbers_and_its_own_key():
    _, a, b, key_a, key_b = quiz.quiz([4], seed=7)[1].split('<section class="sheet">')
    items = quiz.items(4, None, 7)
    fresh = [deal(define, 1) for define in exercises_of(4).values() if varies(define)]
    assert sum(one.versions[0] != one.versions[1] for one in items) == sum(one.on_paper for one in fresh) > 2
    for version, (sheet, key) in enumerate([(a, key_a), (b, key_b)]):
        questions = [one.versions[version] for one in items]
        assert not any(isinstance(question, Task) for question in questions)
        answers = re.findall(r'class="answer">(?:<b>(.*?)</b>)?', key)
        for question, written in zip(questions, answers, strict=True):
            assert say(question.ask) in sheet and say(question.solution) not in sheet
            assert say(question.solution) in key
            if isinstance(question, Number):
                assert question.judge(written).mark == "right", written


def test_the_command_repeats_a_seed_and_limits_the_questions(tmp_path):
    with pytest.raises(SystemExit, match="0"):
        main(["quiz", "3-4", "4", "--each", "2", "--seed", "5", "--out", str(tmp_path / "quiz.html")])
    html = (tmp_path / "quiz.html").read_text(encoding="utf-8")
    assert html == quiz.quiz([4, 3], 2, 5)[1] != quiz.quiz([4, 3], 2, 6)[1]
    assert html.count('class="answer"') == 8 and "Quiz on lessons 3 and 4" in html


@pytest.mark.parametrize(
    ("text", "why"), [("four", "by their numbers"), ("99", "from 1 to"), ("", "at least one")]
)
def test_a_wrong_lesson_is_refused(text, why):
    with pytest.raises(ValueError, match=why):
        quiz.quiz(quiz.read_lessons(text))


def test_teach_makes_a_quiz_of_the_ticked_lessons():
    page = Teach()
    page.act(Message("quiz", fields={"lesson-4": "1", "lesson-5": ""}))
    assert page.download.name.startswith("quiz-4-seed")
    assert page.download.content.count('class="answer"') == 2 * len(quiz.items(4, None, page.picking.seed))
    assert 'name="lesson-4" checked' in page.draw().html


def test_the_ending_that_notepad_doubles_stays_out_of_the_title(tmp_path):
    file = tmp_path / "dice.toml.txt"
    file.write_text('[one]\nask = "Why?"\nsolution = "So."', encoding="utf-8")
    name, html = quiz.quiz([], seed=1, files=[file])
    assert name == "quiz-dice-seed-1.html" and "<h1>Quiz on dice</h1>" in html
