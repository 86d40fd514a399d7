"""Working ahead, and drawing the chart bit by bit, change when a screen comes and never what it shows."""

from copy import copy
from math import inf
from random import Random

import pytest

import cardgames as cg
from cardgames.app.answers import answer, think_ahead
from cardgames.old_maid.beliefs import maid_history
from cardgames.table.chart_points import ChartPoints
from cardgames.table.playing import Playing
from cardgames.table.stepping import Stepping
from tests.app.clicking import OLD_MAID, SHEDDING, click, visit

WATCH = "/step?game=old-maid&players=4&seed=7&step=12"


@pytest.mark.parametrize(
    ("kind", "link"), [(Playing, OLD_MAID), (Playing, SHEDDING), (Stepping, WATCH + "&seat=B&face_up=1")]
)
def test_a_prepared_answer_is_the_one_that_the_click_would_get(kind, link):
    quick, plain, dice, prepared = visit(kind, link), visit(kind, link), Random(1), 0
    last = answer(quick, {}, [])
    for _ in range(30):
        while last.unfinished:
            last = answer(quick, {}, [])
        ready = think_ahead(last)
        assert quick.screen()["html"] == click(plain)  # Thinking ahead has played nothing.
        thing = dice.choice([*(f"={move}" for move in plain.choices()[:1]), "next", "next", "back"])
        what = {"move": thing[1:]} if thing.startswith("=") else {"action": thing}
        last = answer(quick, what | {"step": quick.ticket}, ready)
        prepared += any(last is one for one in ready)
        expected = click(plain, thing)
        assert last.unfinished or last.screen["html"] == expected
    assert prepared >= 5


def test_an_answer_prepared_for_a_laptop_is_not_put_on_a_projector():
    stepping = visit(Stepping, WATCH)
    ready = think_ahead(answer(stepping, {"action": "first", "step": stepping.ticket}, []))
    on_a_laptop, next_step = copy(stepping), ready[0].click
    stepping.projector = True
    assert "Who has her?" in answer(on_a_laptop, next_step, ready).screen["html"]
    assert "Who has her?" not in answer(stepping, next_step, ready).screen["html"]


def test_a_prepared_click_that_comes_twice_plays_once():
    stepping = visit(Stepping, WATCH)
    ready = think_ahead(answer(stepping, {"action": "first", "step": stepping.ticket}, []))
    twice = ready[0].click
    answer(stepping, twice, think_ahead(answer(stepping, twice, ready)))
    assert stepping.seated.step == 1


def test_a_chart_in_a_hurry_gives_the_latest_points_and_the_rest_later():
    record, chart = cg.play(cg.OldMaid(4), seed=7), ChartPoints(patience=0)
    whole = list(maid_history(record, 1))
    assert (chart.points(record, 1), chart.unfinished) == (whole[-1:], True)
    chart.patience = inf
    assert (chart.points(record, 1), chart.unfinished) == (whole, False)
    assert chart.points(record, 2) == list(maid_history(record, 2)) != whole
