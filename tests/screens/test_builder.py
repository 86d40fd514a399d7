"""The builder in the Odds lab, in a lesson and before a class, without a browser."""

import re
from fractions import Fraction
from html import unescape
from urllib.parse import parse_qs

import pytest

from cardgames.ask.builder.screen import STAGES
from cardgames.ask.builder.sentence import GUESSES
from cardgames.classroom.layers import Step, layers, steps_of
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Store
from cardgames.classroom.teaching import Teacher
from cardgames.course.lesson02.activity import ACTIVITY
from cardgames.course.lesson10.pictures import danger
from cardgames.course.lesson13.pictures import run_of_hearts
from cardgames.display.screen import Message
from cardgames.notebook import Lesson
from cardgames.notebook.contents import entry
from cardgames.old_maid.pairs import cards_left
from cardgames.screens.class_page import ClassPage
from cardgames.screens.join_page import JoinPage
from cardgames.screens.odds_lab import OddsLab
from tests.lessons.running import code_cells, read
from tests.screens.forms import Form, send

EXAMPLES = [unescape(one) for one in re.findall('data-action="start:(.*?)"', OddsLab().draw().html)]
SIX_GIVEN_EIGHT = "trial=dice&what=6&number=1&then=given&who2=me&what2=total&how2=exactly&number2=8"


def opened(query):
    screen = OddsLab()
    screen.open(parse_qs(query))
    screen.update()
    return screen


def settled(screen, action):
    update = send(screen, action).update
    while update["poll"]:
        update = screen.update()
    return update["html"] + update["say"]


def test_there_are_a_dozen_examples_and_four_are_experiments():
    assert len(EXAMPLES) == 12 and sum(query.startswith("question=") for query in EXAMPLES) == 4


@pytest.mark.parametrize("query", EXAMPLES)
def test_each_example_opens_has_an_address_and_goes_through_every_stage(query):
    screen, again = OddsLab(), OddsLab()
    assert 'data-shape="diamond"' not in send(screen, f"start:{query}").html and not screen.problem
    again.follow(screen.address())
    assert again.address() == screen.address()
    for stage in () if screen.lab else STAGES:
        assert f'data-stage="{stage}"' in settled(screen, f"stage:{stage}")


def test_the_answer_is_not_even_worked_out_until_it_is_asked_for():
    screen = OddsLab()
    for action in "python", "guess:2", "stage:few", "retry", "stage:thousands":
        shown = settled(screen, action)
        assert screen.answer is None and "7735" not in shown and 'data-shape="level"' not in shown
    assert "10,000 tries" in shown
    assert "46/7735" in (shown := settled(screen, "stage:answer")) and "too high" in shown
    assert "exact: 46/7735" in settled(screen, "stage:thousands")
    assert "7735" not in Form(opened(screen.sentence.query)).html
    send(screen, "say", {"n": "8"})
    assert (screen.reached, screen.guess, screen.answer, screen.tries.shown) == ("guess", "", None, 0)


def test_ten_tries_are_marked_by_the_dice_that_they_show():
    screen, seen = opened(SIX_GIVEN_EIGHT), set()
    for screen.tries.seed in range(8):
        for mark, inside in re.findall(r'<li data-try="(\w+)">(.*?)</li>', settled(screen, "stage:few")):
            faces = [die.count("<circle") for die in inside.split("<svg")[1:]]
            assert mark == ("out" if sum(faces) != 8 else "lit" if 6 in faces else "miss")
            seen.add(mark)
    assert len(seen) == 3


def test_a_condition_that_never_came_up_is_no_error():
    screen = opened("trial=cards&n=13&who=first&then=given&who2=me&what2=heart&how2=exactly&number2=13")
    screen.tries.seed = 1
    assert "None of 10,000 tries counted" in settled(screen, "stage:thousands")
    assert "1/13" in settled(screen, "stage:answer")


def test_a_bad_link_is_alerted_and_what_a_mail_program_adds_is_not():
    assert "Did you mean 'number'" in opened("trial=dice&numbr=2").problem
    assert "&lt;b&gt;" in Form(opened("trial=<b>")).html
    assert not opened("trial=dice&utm_source=mail").problem


def test_an_experiment_leads_back_to_the_sentence():
    screen = opened(SIX_GIVEN_EIGHT)
    send(screen, "start:question=game-length")
    assert screen.address()["question"] == ["game-length"]
    assert send(screen, "build").fields["number2"] == "8"


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        (2, lambda: 1 - ACTIVITY.exact()[0]),
        (3, lambda: cards_left(24)[6]),
        (10, danger),
        (13, lambda: run_of_hearts(5, put_back=True)),
    ],
)
def test_a_lesson_ends_with_the_builder_set_to_its_question(number, answer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    panel = eval(code_cells(read(entry(number)))[-2].source, {"lesson": Lesson(number)})
    assert panel.covered and panel.sentence.answer() == answer()
    panel.host.receive({"messages": [{"id": "1", "action": "stage:once"}]})
    assert "data-try" in panel.host.drawn["html"]


def put_to_the_class(query, folder):
    (link,) = re.findall(r'data-link="/class\?(.*?)"', Form(opened(query)).html)
    page = ClassPage(store=Store(folder / "rooms"), limits=Limits())
    page.follow(parse_qs(unescape(link)))
    return page, Teacher(page.store, page.keys[page.code])


def test_a_class_votes_tries_it_and_gets_the_usual_layers(tmp_path):
    page, teacher = put_to_the_class(SIX_GIVEN_EIGHT, tmp_path)
    teacher.note({"open": True})
    pupil, number = JoinPage(store=page.store, limits=Limits(), token="pupil"), teacher.look().lesson
    pupil.enter(page.code)
    pupil.act(Message("vote", f"{number}:{list(GUESSES).index('About 30%')}"))
    pupil.act(Message("send", str(number), {"table": "1", "It happened": "7"}, "ticket"))
    for step in steps_of(teacher.look()):
        page.act(Message("step", str(int(step))))
        assert ('data-layer="exact"' in page.draw().html) == (step is Step.EXACT) and pupil.draw().html
    room = teacher.look()
    values = [layer.values[0] for layer in layers(room, room.activity)]
    assert values == [0.3, 0.7, 0.7, pytest.approx(0.4, abs=0.05), float(Fraction(2, 5))]


def test_a_class_that_asks_about_whole_games_ends_with_the_simulation(tmp_path):
    page, teacher = put_to_the_class("trial=games&who=A&what=loser", tmp_path)
    assert steps_of(teacher.look())[-1] is Step.COMPUTER
    page.act(Message("step", str(int(Step.COMPUTER))))
    assert "10,000 games" in page.draw().html
