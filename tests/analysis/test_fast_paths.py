"""Two paths, one truth: the NumPy paths against the reference figures, and against the readable engine."""

import json
from dataclasses import replace
from math import hypot
from pathlib import Path

import pytest

import cardgames as cg
from cardgames.analysis.estimate import Z
from cardgames.analysis.experiment import Experiment
from cardgames.engine.playing import seated
from cardgames.old_maid.bots import Edge, Hider, Middle
from tests.engine.odd_rules import TopsyTurvy
from tests.engine.own_rules import WildThrees

REFERENCE = json.loads((Path(__file__).parents[1] / "data/reference.json").read_text("utf-8"))["results"]
ERRORS = 4.5  # Standard errors. Among a thousand comparisons, chance alone gets this far once in 150 runs.


def numbers(fields):
    for name, field in fields.items():
        if isinstance(field, dict):
            yield from (((name, int(stage)), number) for stage, number in field.items())
        else:
            yield from (
                ((name, at), one) for at, one in enumerate(field if hasattr(field, "__len__") else [field])
            )


def error(estimate):
    return (estimate.high - estimate.low) / 2 / Z


def is_fast(game, bots=None):
    return Experiment(game, seated(game, bots), False, 0).is_fast


@pytest.mark.parametrize(
    "row", REFERENCE, ids=lambda row: f"{row['game']} {row['options']} {row.get('bots')}"
)
def test_the_reference_figures_are_reproduced(row):
    game, games = getattr(cg, row["game"])(**row["options"]), 50_000
    assert is_fast(game, row.get("bots"))
    found = dict(numbers(cg.simulate(game, games, seed=1, bots=row.get("bots")).fields))
    about = {"game", "options", "bots", "games", "exact"}
    for key, expected in numbers({name: field for name, field in row.items() if name not in about}):
        assert abs(found[key] - expected) <= ERRORS * error(found[key]), key


def after(game, moves, seed=3):
    return cg.play(game, seed=seed).states[moves]


def with_each_option(game):
    """From the declarations, so that a new option is compared without anybody thinking of it."""
    for name, option in game.declared().items():
        others = [value for value in option.choices(game.players) if value != game.options[name]]
        yield replace(game, **{name: others[-1] if others else tuple(option.values.values())})


Jacks = cg.JacksTwosEights
STARTS = [
    (cg.OldMaid(4), "random"),
    (cg.OldMaid(6, ranks=2), "random"),  # Some are out at the deal, and some games end there.
    (cg.OldMaid(2, maids=2, ranks=3), "random"),
    (cg.OldMaid(5, maids=2, ranks=3, first=3, reverse=True), "random"),
    (cg.OldMaid(3, color_pairs=True, ranks=4, tells=(0.6, 0.1)), "random"),
    (cg.OldMaid(2, color_pairs=True, ranks=13), "random"),
    (cg.OldMaid(4, maids=2).setup(["QC 7H", "", "7S QS 3D", "3H"], turn=2), "random"),
    (after(cg.OldMaid(5), 25), "random"),
    (after(cg.OldMaid(4), 18).view(0), "random"),
    (cg.OldMaid(4, ranks=5), ["hider", "middle", Hider("edge"), Edge(0.9)]),
    (cg.OldMaid(3, ranks=4, maids=2, draw_from="left"), [Middle(1), "hider", "edge"]),
    (cg.OldMaid(2, ranks=4, maids=2, reverse=True), [Edge(1), Hider("edge")]),
    (cg.play(cg.OldMaid(4), ["middle", "hider"] * 2, 3).states[18].view(0), ["middle", "hider"] * 2),
    (Jacks(2), ["hoarder", "saver"]),
    (Jacks(7, first=4), "saver"),
    (Jacks(3, twos="on", answer_last_two=False), "random"),
    (Jacks(2, win_on_eight=False, multi_card=True, draw_by_choice=True), "hoarder"),
    # Short hands full of special cards, where each option decides many games.
    *(
        (Jacks(3, **option).setup(["2H 8H", "2D 8D JC", "2S 8S"], top="9H"), "random")
        for option in ({}, {"twos": "on"}, {"answer_last_two": False}, {"win_on_eight": False})
    ),
    (Jacks(2).setup(["2H 5C", "2D 6D"], top="2S", penalty=2, stock=""), "saver"),
    (Jacks(2).setup(["2H 5H", "9D 6D"], top="7H").play("5H"), "random"),  # A forgotten call.
    (Jacks(2).setup(["3C 5C", "9D 6D"], top="7H", stock="JS").play("draw"), "random"),
    (after(Jacks(3), 20).view(1), "saver"),
    (cg.OldMaid(4, draw_from="left").setup(["7H", "7S", "QC 3D", "3H"], turn=1), "random"),
    *(
        (
            Jacks(4, reverse_on="Q", twos=twos).setup(["QH 2S", "2D 8D QS", "2C 8S", "2H 8H"], top="9H"),
            "random",
        )
        for twos in ("back", "on")
    ),
    (Jacks(3, reverse_on="Q").setup(["QH 5H 6C", "9H", "3H"], top="7H").play("QH").view(0), "random"),
    (WildThrees(2), ["saver", "random"]),
    (TopsyTurvy(3, hand_size=3), ["hoarder", "saver", "random"]),
    *((game, "random") for game in with_each_option(cg.OldMaid(3, ranks=3))),
    *((game, "random") for game in with_each_option(Jacks(3, hand_size=3))),
]


@pytest.mark.parametrize(("start", "bots"), STARTS, ids=range(len(STARTS)))
@pytest.mark.slow
def test_the_fast_path_agrees_with_the_readable_engine(start, bots, monkeypatch):
    game = getattr(start, "game", start)
    assert is_fast(game, bots)
    fast = cg.simulate(start, 2_000 if isinstance(start, cg.View) else 20_000, seed=1, bots=bots)
    monkeypatch.setattr(type(game), "parts", {job: at for job, at in game.parts.items() if job != "batch"})
    readable = cg.simulate(start, 600, seed=2, bots=bots)
    assert list(fast.fields) == list(readable.fields)
    assert fast.unfinished == readable.unfinished == 0
    found = dict(numbers(fast.fields))
    for key, estimate in numbers(readable.fields):
        if key in found:
            assert abs(found[key] - estimate) <= ERRORS * hypot(error(found[key]), error(estimate)), key
        else:
            assert readable.counts[key[0]][key[1]][1] < 10, key  # Only a rare stage may be missing.


@pytest.mark.parametrize(
    "start",
    [
        cg.OldMaid(6, ranks=2, first=4),
        cg.OldMaid(4, maids=2, ranks=3, reverse=True),
        cg.OldMaid(3, color_pairs=True, ranks=5, first=1),
        cg.OldMaid(4).setup(["7H", "7S", "QC 3D", "3H"], turn=1),  # One draw empties two hands.
        cg.OldMaid(5, ranks=2, maids=2, draw_from="left"),
        *with_each_option(cg.OldMaid(3, ranks=3)),
    ],
)
def test_old_maids_fast_path_agrees_with_the_exact_answer(start):
    exact = dict(numbers(cg.exact(start).fields))
    for key, estimate in numbers(cg.simulate(start, 100_000, seed=1).fields):
        assert abs(estimate - float(exact[key])) <= ERRORS * error(estimate), key


def test_other_bots_go_through_the_readable_engine():
    class Mine(Edge):
        pass

    assert not is_fast(cg.OldMaid(2), ["random", "learner"])
    assert not is_fast(cg.OldMaid(2), ["random", Mine()])
    assert not is_fast(Jacks(2), lambda view: view.moves()[0])
