from collections import Counter

import pytest

import cardgames as cg
from cardgames.course import usual
from cardgames.course.lesson08 import pictures, trials
from cardgames.display.look import look_of
from cardgames.notebook.script import script_of
from cardgames.old_maid.events import Flinched, Paired, Took
from tests.lessons.prose import code_of, numbers_in_prose

SCRIPT = script_of(8)


def defined_in_the_notebook(name):
    source = code_of(8)
    start = source.index(f"def {name}(")
    names = {"pictures": pictures, "trials": trials}
    exec("from itertools import permutations\n" + source[start : source.index("\n\n\n", start)], names)
    return names[name]


def test_the_hand_of_four_holds_her():
    assert pictures.SCENE.view(None).hand_sizes == (4, 1, 1, 1)
    assert usual.position(8).hands == pictures.SCENE.hands
    assert SCRIPT.verdict().right == "It is certain"


@pytest.mark.parametrize("hands", [["3H 8C KD QC", "3S", "8S", "KS"], ["3H 8C KD", "3S QC", "8S", "KS"]])
def test_counting_every_order_gives_the_engines_beliefs(hands):
    view = trials.GAME.setup(hands).view(None)
    chart, _ = defined_in_the_notebook("who_has_her")(view.hand_sizes)
    assert chart.data[1].y == pytest.approx(cg.beliefs(view).maid)


@pytest.mark.slow
def test_tracking_finds_her_more_often():
    blind, biggest, tracking = trials.guesses()[1].values()
    assert blind.high < min(biggest.low, tracking.low) and biggest < tracking
    assert tracking.low < biggest and tracking < biggest.high and str(biggest) in SCRIPT.findings()[0]


def faces_in(record):
    """The draws that made no pair, by whether each was the maid and whether the drawer flinched."""
    for step in look_of(record.game).steps(record.states[-1].history):
        if not any(isinstance(event, Paired) for event in step):
            for took in (event for event in step if isinstance(event, Took)):
                yield took.card == "QC", Flinched(took.seat) in step


def test_real_faces_follow_bayes_rule():
    records = [cg.play(cg.OldMaid(tells=trials.TELLS), seed=seed) for seed in range(200)]
    faces = Counter(face for record in records for face in faces_in(record))
    misses = sum(len(one.moves) - 24 + len(one.states[0].pairs) for one in records)
    maids, flinches = faces[True, True] + faces[True, False], faces[True, True] + faces[False, True]
    assert faces.total() == misses
    assert (faces[True, True] / maids, faces[False, True] / (misses - maids)) == pytest.approx(
        trials.TELLS, abs=0.04
    )
    by_the_rule = defined_in_the_notebook("bayes")(maids / misses, *trials.TELLS)
    assert faces[True, True] / flinches == pytest.approx(by_the_rule, abs=0.03)


@pytest.mark.parametrize(
    ("tells", "words"),
    [
        ((0.8, 0.3), "flinch: 16 of 40 = **40%**"),
        ((0.5, 0.5), "flinch: 10 of 50 = **20%**"),
        ((0, 1), "calm face: 20 of 20 = **100%**"),
        ((0, 0), "flinch: never seen"),
    ],
)
def test_the_crowd(tells, words):
    drawing, chances, _ = pictures.read_the_crowd(*tells)
    assert words in chances and drawing.html.count("<ellipse") == sum(pictures.flinches(*tells))


@pytest.mark.slow
def test_the_clues_do_not_change_who_loses():
    tracker, watcher = map(defined_in_the_notebook, ("tracker", "watcher"))
    states = [state for seed in range(20) for state in cg.play(trials.SMALL, seed=seed).states[:-1]]
    for plan in (tracker, watcher):
        assert {plan(state.view(state.turn)) == "draw 1" for state in states} == {True, False}
    careless = float(cg.exact(trials.SMALL).loses[0])
    assert list(trials.a_loses(tracker, watcher).values()) == pytest.approx([careless] * 4, abs=0.045)


def test_the_numbers_in_the_prose():
    crowd = {pictures.MAIDS + pictures.OTHERS, *(round(100 * tell) for tell in trials.TELLS)}
    other_lesson = {4}
    cards_left = sum(map(len, pictures.SCENE.hands))
    assert numbers_in_prose(8) == {cards_left, trials.STOP_AFTER} | crowd | other_lesson


def test_each_number_in_the_example_of_bayes_rule_means_one_thing():
    words = pictures.in_symbols()
    assert "10% × 70% + 90% × 20% = 25%" in words and "10% × 70% ÷ 25% = **28%**" in words
