"""The screens without a browser."""

from base64 import b64encode
from itertools import count

import pytest
import segno

from cardgames.app.period.pupil import PupilScreen
from cardgames.app.period.teacher import TeacherScreen
from cardgames.classroom.layers import Step
from cardgames.classroom.limits import Limits
from cardgames.classroom.teaching import Teacher
from tests.classroom.period import TALLIES

TICKETS = count()


def send(screen, action, **fields):
    screen.receive([{"id": next(TICKETS), "action": action, "fields": fields}])
    return screen.draw()["html"]


def started(store, lesson=4, players=4):
    screen = TeacherScreen(store, Limits(), "teacher")
    send(screen, "start", lesson=lesson, players=players)
    send(screen, "open:yes")
    return screen


def joined(teacher, token="pupil"):
    screen = PupilScreen(teacher.store, teacher.limits, token)
    send(screen, "join", code=teacher.code)
    return screen


def room_of(screen):
    return Teacher(screen.store, screen.keys[screen.code]).look()


@pytest.mark.parametrize(("lesson", "players"), [(4, 3), (4, 5), (6, 5), (6, 6)])
def test_every_step_draws_with_no_games_and_with_one(store, lesson, players):
    teacher = started(store, lesson, players)
    for _ in range(2):
        pages = [send(teacher, f"step:{step:d}") for step in Step]
        assert not teacher.problem and "nan" not in "".join(pages)
        assert [page.count("slot computer") > 0 for page in pages] == [step >= Step.COMPUTER for step in Step]
        assert ("too many deals" in pages[-1]) == (players > 4) != ("slot exact" in pages[-1])
        pupil = joined(teacher)
        send(pupil, "tab:bots")
        send(pupil, "play:finish", step=pupil.draw()["table"]["step"])
    assert len(room_of(teacher).games) == 2


def test_before_the_reveal_the_projector_is_the_same_whatever_was_voted(store):
    teacher = started(store)
    pupil, pages = joined(teacher), set()
    for choice in range(4):
        send(pupil, f"vote:4:{choice}")
        pages.add(teacher.draw()["html"])
    assert len(pages) == 1 and "1 vote" in pages.pop()


def test_the_qr_code_holds_the_address_and_the_code_alone(store):
    teacher = started(store)
    assert "--share" in teacher.draw()["html"]
    teacher.urls = ["http://192.0.2.5:8501"]
    html = teacher.draw()["html"]
    wanted = segno.make_qr(f"http://192.0.2.5:8501/join?room={teacher.code}").svg_inline(border=3)
    assert wanted.split(' d="')[1].split('"')[0] in html and "192.0.2.5:8501/join" in html
    assert "If devices cannot connect" in html and "10 wrong codes a minute" in html


def test_a_message_that_comes_again_after_a_restart_counts_once(store):
    teacher = started(store)
    message = {"id": "7", "action": "send", "fields": {"table": "3", "loser": "B"}}
    for pupil in joined(teacher), joined(teacher):
        pupil.receive([message, message])
        assert pupil.done["7"] is None
    assert len(room_of(teacher).games) == 1


def test_a_pupil_cannot_put_words_on_the_projector(store):
    teacher = started(store)
    assert "table’s number" in send(joined(teacher), "send", table="Ann Smith", loser="A")
    assert not room_of(teacher).games


def test_a_refresh_brings_the_same_deal(store):
    teacher = started(store)
    pupils = [joined(teacher), joined(teacher), joined(teacher, "another")]
    for pupil in pupils:
        send(pupil, "tab:bots")
    assert pupils[0].quick.start.hands == pupils[1].quick.start.hands != pupils[2].quick.start.hands


def test_all_that_a_silly_device_sent_can_be_struck(store):
    teacher = started(store, lesson=6)
    for token in "silly", "silly", "good", "silly":
        send(joined(teacher, token), "send", table=1, loser="A" if token == "silly" else "B")
    assert "Strike its other 2 games" in send(teacher, "strike:1")
    send(teacher, "strike-device:1")
    assert [game.loser for game in room_of(teacher).games] == [1]


def test_a_second_upload_of_the_same_games_is_pointed_out(store):
    teacher, file = started(store), b64encode((TALLIES / "clean.csv").read_bytes()).decode()
    assert ["same as" in send(teacher, "import", file=file) for _ in range(2)] == [False, True]
