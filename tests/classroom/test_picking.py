"""On Teach, a teacher picks a quiz from the bank and from a file of their own."""

import re
from base64 import b64encode

import pytest

from cardgames.classroom import teachers_link
from cardgames.classroom.printables import own_file
from cardgames.display.screen import Message
from cardgames.screens.teach import Teach
from tests.app.teaching import ANSWERS
from tests.notebook.test_own_questions import EXAMPLE, PLAIN

TWO = {"questions": ["13.e1 13.practice.bus_and_train"], "seed": ["7"]}


def opened(link, **more):
    teach = Teach(**more)
    teach.open(link)
    teach.receive({"sender": {}})
    assert teach.update()["data"]["waiting"]
    teach.receive({"messages": [{"id": "1", "action": "quiz-load"}]})
    return teach


def made(teach, **ticks):
    teach.act(Message("quiz", fields=ticks))
    return teach.download.content


def upload(teach, text):
    teach.act(Message("quiz-file", fields={"name": "dice.toml", "file": b64encode(text.encode()).decode()}))


def marks(teach):
    return int(re.search(r'data-marks="(\d+)"', teach.draw().html)[1])


def test_a_link_holds_the_choice_and_its_numbers():
    teach = Teach()
    teach.act(Message("quiz-pick", fields={"lesson-13": "1", "lesson-unit": "1"}))
    before = marks(teach)
    quiz = made(teach, **{"13.e1": "", "13.practice.bus_and_train": "1", "unit.after.odd_gloves": "1"})
    assert marks(teach) == before - 2 + 5 + 3 and quiz.count(f"Total: {marks(teach)} marks") == 4
    assert made(opened(teach.address())) == quiz
    assert "left gloves" in teach.draw().html.partition("<iframe")[2]


def test_new_numbers_keep_the_questions(monkeypatch):
    teach = opened(TWO)
    quiz = made(teach)
    monkeypatch.setattr("cardgames.screens.picking._new_seed", lambda: 8)
    teach.act(Message("quiz-numbers"))
    assert teach.address() == TWO | {"seed": ["8"]} and made(teach).replace("Seed 8", "Seed 7") != quiz


def test_a_pupil_gets_no_test_no_answer_and_no_upload():
    link = {"questions": ["13.e1 13.gone 99.e1 unit.after.odd_gloves"]}
    pupil = opened(link, teachers_digest=teachers_link.digest("heron"))
    assert "leaves out 3 questions" in pupil.problem
    given = made(pupil, **{"lesson-unit": "1", "unit.after.odd_gloves": "1"}) + pupil.draw().html
    assert "gloves" not in given and "quiz-file" not in given and not ANSWERS.search(given)
    with pytest.raises(ValueError, match="Only the teacher"):
        upload(pupil, EXAMPLE)


@pytest.mark.slow
def test_a_file_joins_the_quiz_but_not_the_link_and_a_bad_one_loses_nothing():
    teach = opened(TWO)
    upload(teach, EXAMPLE.replace("You roll", "<script>You roll"))
    with pytest.raises(ValueError, match=r"dice\.toml, question one, answer"):
        upload(teach, PLAIN + 'answer = "dise"')
    quiz = made(teach)
    assert quiz.count("&lt;script&gt;You roll") == 4 and "<script>" not in quiz + teach.draw().html
    assert marks(teach) == 2 + 5 + 2 + 1 and teach.address() == TWO


@pytest.mark.slow
def test_a_file_that_would_never_end_is_stopped(monkeypatch):
    monkeypatch.setattr(own_file, "SECONDS", 1)
    doubling = "".join(
        f'numbers.a{n + 1} = "[a{n}, a{n}]"\nnumbers.b{n + 1} = "[b{n}, b{n}]"\n' for n in range(80)
    )
    with pytest.raises(ValueError, match="takes too long"):
        upload(Teach(), f'{PLAIN}numbers.a0 = 1\nnumbers.b0 = 1\n{doubling}only_if = "a80 == b80"')
