import json
import re
from datetime import date
from pathlib import Path

import pytest

from cardgames.screens.puzzles import guesses
from cardgames.screens.puzzles.daily import puzzle_of
from cardgames.screens.puzzles.page import Puzzles
from tests.controls import ALERT
from tests.screens.forms import Form, send

DAY = date(2027, 3, 1)
KEPT = json.loads((Path(__file__).parents[1] / "data" / "puzzles" / "guesses-format-1.json").read_text())


def opened(link=(), kept=(), **settings):
    screen = Puzzles(**settings)
    screen.open({part: [value] for part, value in dict(link).items()})
    screen.receive({"sender": {"today": str(DAY), "guesses": dict(kept)}})
    screen.update()
    return screen


def shown(screen, attribute):
    return re.findall(rf' data-{attribute}="([^"]*)"', Form(screen).html)


def guess(screen, answer):
    action = f"guess:{shown(screen, 'puzzle')[0]}"
    screen.receive({"messages": [{"id": str(screen.version), "action": action, "fields": {"guess": answer}}]})


def test_today_is_the_visitors_and_a_bare_address_stays_bare():
    assert "html" not in Puzzles().update()
    screen = opened()
    assert shown(screen, "puzzle") == ["2027-03-01/1"] and screen.address() == {}
    screen = opened({"day": "2027-05-04", "n": "3"})
    assert shown(screen, "puzzle") == ["2027-05-04/3"]
    assert screen.address() == {"day": ["2027-05-04"], "n": ["3"]}


def test_five_are_answered_in_turn_and_then_come_the_result_and_more():
    screen = opened(url_of=lambda path: f"http://school{path}")
    for number in range(1, 6):
        puzzle, before = puzzle_of(DAY, number), screen.update()
        for action in "why:1", "line:0", "reveal":
            assert send(screen, action).html == before["html"]
        assert not shown(screen, "answer") and "The working" not in before["html"]
        assert before["data"] == {"keep": {}}
        guess(screen, puzzle.answer if number != 2 else (puzzle.answer + 50) % 100)
        assert shown(screen, "answer") and shown(screen, "lesson") == [str(puzzle.lesson)]
        assert screen.update()["data"]["keep"][f"{DAY}/{number}"]["truth"] == puzzle.answer
        send(screen, re.search(r'data-action="([^"]+)" class="[^"]*next', Form(screen).html)[1])
    assert f'"●○●●● cardgames puzzles {DAY} http://school/puzzles?day={DAY}"' in Form(screen).html
    assert shown(screen, "streak") == ["1"]
    assert f"show:{DAY}/6" in shown(screen, "action")


def test_the_first_guess_stands_even_if_another_tab_made_it():
    screen = opened()
    screen.meet({"today": str(DAY), "guesses": KEPT})
    guess(screen, puzzle_of(DAY, 1).answer)
    whole = KEPT[f"{DAY}/1"] | {"truth": puzzle_of(DAY, 1).answer}
    assert screen.update()["data"]["keep"] == {f"{DAY}/1": whole}


def test_guesses_of_format_1_give_their_marks_streak_and_chart():
    damaged = {"a": None, "b": {"format": 1}, "c": KEPT["2027-02-26/1"] | {"guess": [], "on": "2027-02-27"}}
    newer = {"2027-02-28/3": KEPT["2027-02-26/1"] | {"format": 2}}
    screen = opened({"day": "2027-02-28"}, KEPT | damaged | newer)
    assert shown(screen, "puzzle") == ["2027-02-28/3"]
    assert "●◐·○● cardgames puzzles 2027-02-28" in send(screen, "show:2027-02-28/0").html
    assert shown(screen, "streak") == ["2"]
    assert shown(screen, "value") == ["0.7", "0.5", "0.3", "0"]


@pytest.mark.parametrize(("today", "days"), [(1, 2), (2, 2), (3, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, days):
    assert guesses.streak(guesses.read(KEPT).values(), date(2027, 3, today)) == days


def test_a_projector_holds_the_answer_even_from_whoever_solved_it_and_scores_nothing():
    screen = opened({"day": "2027-02-28", "n": "5"}, KEPT, projector=True)
    assert not shown(screen, "answer") and not shown(screen, "score")
    assert send(screen, "reveal").update["data"] == {"keep": {}}
    assert shown(screen, "answer")
    send(screen, "show:2027-02-28/4")
    assert not shown(screen, "answer")


def test_the_buttons_of_a_working_work():
    screen = opened({"n": "4"})
    guess(screen, 50)
    actions = {action for action in shown(screen, "action") if action.startswith(("why", "line"))}
    pages = {send(screen, action).html for action in sorted(actions)}
    assert len(pages) > 2 and not any(ALERT in page for page in pages)
    assert ALERT in send(screen, "why:nonsense").html and shown(screen, "answer")


def test_the_lesson_is_a_notebook_where_the_host_runs_one():
    for lessons_url, href in (
        ("", r'href="\./lessons"'),
        ("live?path=", r'href="live\?path=08-[\w-]+\.ipynb"'),
    ):
        screen = opened({"n": "4"}, lessons_url=lessons_url)
        guess(screen, 50)
        assert re.search(href, Form(screen).html)


@pytest.mark.parametrize("link", [{"day": "2027-02-30"}, {"day": "<b>"}, {"n": "0"}, {"n": "1000"}])
def test_a_bad_link_says_why_and_shows_today(link):
    screen = opened(link)
    assert ALERT in Form(screen).html and "<b>" not in Form(screen).html
    assert shown(screen, "puzzle") == [f"{DAY}/1"]


@pytest.mark.parametrize(("number", "answer"), [("1", ""), ("1", "101"), ("1", "-1"), ("5", ""), ("5", "50")])
def test_a_bad_guess_is_refused_and_costs_nothing(number, answer):
    screen = opened({"n": number})
    guess(screen, answer)
    assert ALERT in Form(screen).html and not screen.made
