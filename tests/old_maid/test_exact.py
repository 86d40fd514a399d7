import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import prod
from pathlib import Path
from time import sleep

import pytest
from pytest import approx

import cardgames as cg
from cardgames.engine.cards import in_order
from cardgames.old_maid.fast import exact as solver
from tests.old_maid.brute_force import deals, played_out, sorted_out

REFERENCE = json.loads((Path(__file__).parents[1] / "data/reference.json").read_text(encoding="utf-8"))
IN_REACH = [
    row
    for row in REFERENCE["results"]
    if row["game"] == "OldMaid" and row["options"]["players"] <= 4 and "color_pairs" not in row["options"]
]


@pytest.mark.parametrize("row", IN_REACH, ids=lambda row: str(row["options"]))
def test_the_reference_figures(row):
    result = cg.exact(cg.OldMaid(**row["options"]))
    share, mean = (6e-10, 6e-8) if row.get("exact") else (0.0005, 0.05)
    for field in "loses", "first_out":
        if field in row:
            assert list(map(float, getattr(result, field))) == approx(row[field], abs=share)
    assert float(result.mean_draws) == approx(row["mean_draws"], abs=mean)
    rates = {str(left): float(rate) for left, rate in result.maid_draw_rate.items()}
    assert rates == approx(row["maid_draw_rate"], abs=share)


def test_the_figures_of_the_lessons():
    usual, fixed = cg.exact(cg.OldMaid(4)), cg.exact(cg.OldMaid(4, first=1))
    assert [f"{rate:.1%}" for rate in usual.maid_draw_rate.values()] == ["7.3%", "16.9%", "36.9%"]
    assert [f"{share:.1%}" for share in usual.loses] == ["38.6%", "18.0%", "16.7%", "26.8%"]
    assert [f"{rate:.1%}" for rate in fixed.maid_draw_rate.values()] == ["6.5%", "12.5%", "15.8%"]
    assert [f"{share:.1%}" for share in fixed.loses] == ["23.7%", "24.7%", "25.9%", "25.7%"]


def test_the_last_three_cards_give_fractions():
    result = cg.exact(cg.OldMaid(2).setup(["7H", "7S QC"]))
    assert result.wins == (Fraction(2, 3), Fraction(1, 3))
    assert result.mean_draws == 2
    assert isinstance(result.wins[0], Fraction)
    assert f"{result.wins} is {result.wins[0]:.1%}" == "(2/3, 1/3) is 66.7%"


@pytest.mark.parametrize("k", range(1, 14))
def test_two_players_with_one_card_each_of_k_ranks(k):
    game = cg.OldMaid(2, ranks=k)
    cards = [card for card in game.deck if card not in game.maid_cards]
    state = game.setup([cards[0::4], [*cards[1::4], *game.maid_cards]])
    assert cg.exact(state).loses[0] == Fraction(k + k % 2, 2 * (k + 2))


def all_of(suits):
    return [rank + suit for rank in "A23456789TJK" for suit in suits]


def agree(result, sums):
    seats = range(result.game.players)
    for field in "loses", "wins", "first_out":
        assert list(map(float, getattr(result, field))) == approx([sums[field, n] for n in seats], abs=1e-8)
    assert float(result.mean_draws) == approx(sums["draws"], abs=1e-8)
    stages = [left for left in range(7) if sums["draws", left]]
    rates = {left: float(rate) for left, rate in result.maid_draw_rate.items()}
    assert rates == approx({left: sums["maids", left] / sums["draws", left] for left in stages}, abs=1e-8)


@pytest.mark.parametrize(
    "game",
    [
        *(
            cg.OldMaid(players, ranks=1, maids=maids, color_pairs=colors, first=1, reverse=players == 3)
            for players, maids, colors in product((2, 3, 4, 5), (1, 2), (False, True))
        ),
        cg.OldMaid(6, ranks=1, maids=2),
        cg.OldMaid(2, ranks=2, maids=2, color_pairs=True),
    ],
    ids=str,
)
@pytest.mark.slow
def test_a_deal_agrees_with_playing_out_every_deal_by_the_rules(game):
    every = list(deals(game.deck, [len(game.deck[seat :: game.players]) for seat in range(game.players)]))
    starts = [
        (game.setup([in_order(left) for (_, left), _ in kept]), prod(p for _, p in kept) / len(every))
        for deal in every
        for kept in product(*(sorted_out(game, hand).items() for hand in deal))
    ]
    agree(cg.exact(game), played_out(starts))


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("options", [{}, {"maids": 2, "reverse": True}, {"color_pairs": True, "ranks": 13}])
def test_a_position_agrees_with_playing_it_out_by_the_rules(players, options):
    states = cg.play(cg.OldMaid(players, **options), seed=players).states
    state = next(state for state in states if sum(map(len, state.hands)) <= 6)
    agree(cg.exact(state), played_out([(state, 1)]))
    agree(cg.exact(states[-1]), played_out([(states[-1], 1)]))


@pytest.mark.parametrize(
    "start",
    [
        cg.OldMaid(6, ranks=3, maids=2, color_pairs=True, tells=(0.5, 0.1)),
        cg.OldMaid(6).setup(["2H 3H", "2S 4H", "3S 5H", "4S", "5S", "QC"]),
        cg.OldMaid(6).setup(["2H 3H", "2S 3S", "2C 3C", "2D", "3D", "QC"]),
        cg.OldMaid(6, color_pairs=True).setup(["", "", "", "QC", all_of("CH"), all_of("DS")]),
    ],
)
def test_the_largest_cases_that_are_promised(start):
    result = cg.exact(start)
    assert [float(a + b) for a, b in zip(result.loses, result.wins, strict=True)] == approx([1] * 6)
    assert sum(result.first_out) == approx(1)


def test_floats_agree_with_fractions(monkeypatch):
    game = cg.OldMaid(4, ranks=3)
    fractions = cg.exact(game)
    monkeypatch.setattr(solver, "FRACTION_POSITIONS", 0)
    floats = solver._from_the_deal.__wrapped__(game)
    assert type(floats["mean_draws"]) is float
    assert floats["loses"] == approx(tuple(map(float, fractions.loses)), abs=1e-14)


def test_the_rate_by_cards_left_lies_within_the_simulated_interval():
    game = cg.OldMaid(3, ranks=3)
    found = cg.simulate(game, games=100_000, seed=1, progress=False).maid_draw_rate_by_cards
    rates = cg.exact(game).maid_draw_rate_by_cards
    assert list(rates) == list(found)
    for cards, rate in rates.items():
        assert float(rate) == approx(found[cards], abs=found[cards].high - found[cards].low)


def test_an_answer_is_remembered_and_cannot_be_spoiled(monkeypatch):
    cg.exact(cg.OldMaid(3)).maid_draw_rate.clear()
    monkeypatch.setattr(solver, "explore", None)
    assert list(cg.exact(cg.OldMaid(3)).maid_draw_rate) == [3, 2]
    assert cg.exact(cg.OldMaid(3, reverse=True)).wins == cg.exact(cg.OldMaid(3)).loses


@pytest.mark.parametrize(
    "start",
    [
        cg.OldMaid(5),
        cg.OldMaid(6).deal(1),
        cg.OldMaid(4, color_pairs=True),
        cg.JacksTwosEights(2),
        cg.JacksTwosEights(2).deal(1),
        cg.OldMaid(2).deal(1).view(0),
    ],
)
def test_what_is_out_of_reach_points_to_simulate_before_any_work(start, monkeypatch):
    monkeypatch.setattr(solver, "openings", None)
    monkeypatch.setattr(solver, "explore", None)
    with pytest.raises(ValueError, match="simulate"):
        cg.exact(start)


def test_something_that_is_no_game():
    with pytest.raises(ValueError, match="needs a game"):
        cg.exact("old-maid")


def test_thirty_visitors_at_once_share_one_working_out(monkeypatch):
    solved, answers = [], solver._answers

    def slowly(*given):
        solved.append(given)
        sleep(0.1)  # The others arrive meanwhile.
        return answers(*given)

    monkeypatch.setattr(solver, "_answers", slowly)
    game = cg.OldMaid(3, ranks=2, maids=2, color_pairs=True, first=2)  # No other test solves this one.
    with ThreadPoolExecutor(30) as visitors:
        results = list(visitors.map(cg.exact, [game] * 30))
    assert len(solved) == 1 and all(result == results[0] for result in results)
