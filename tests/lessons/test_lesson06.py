import random
from math import factorial, prod

import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson06 import counting, numbers, pictures
from cardgames.notebook.contents import entry
from cardgames.notebook.practice import deal
from cardgames.notebook.script import Script, script_of
from tests.lessons.prose import code_of, numbers_in_prose

SCRIPT = script_of(6)
EXERCISES = SCRIPT.questions("questions.toml")


def chance_that(happens, chances, games=30):
    """The exact chance of something about an evening's four loss counts."""
    evenings = (
        (a, b, c, games - a - b - c)
        for a in range(games + 1)
        for b in range(games + 1 - a)
        for c in range(games + 1 - a - b)
    )
    return sum(
        factorial(games) * prod(chance**n / factorial(n) for chance, n in zip(chances, losses, strict=True))
        for losses in filter(happens, evenings)
    )


def test_the_seats_are_far_from_fair():
    assert "38.6%, 18.0%, 16.7% and 26.8%" in SCRIPT.findings()[0]
    verdict = SCRIPT.verdict()
    assert verdict.right == "A" and "2.3 times as often as C" in verdict.words


def test_the_simulation_test_and_its_power_agree_with_counting():
    fair, real = [1 / 4] * 4, cg.exact(pictures.GAME).loses
    assert counting.some_seat_loses(11, 30) == pytest.approx(chance_that(lambda n: max(n) >= 11, fair))
    assert chance_that(lambda n: max(n) >= 14, fair) < 0.05 < chance_that(lambda n: max(n) >= 13, fair)
    assert counting.surprising(30) == 14
    assert pictures.power(30) == pytest.approx(chance_that(lambda n: max(n) >= 14, real))
    wrong_seat = chance_that(lambda n: max(n) > n[0], real)
    assert counting.another_loses_more(0, 30, real) == pytest.approx(wrong_seat)


@pytest.mark.parametrize("players", range(2, 7))
def test_a_hand_is_odd_at_each_of_its_turns_or_even_at_each(players):
    game = cg.OldMaid(players=players)
    for seed in range(10):
        for seat, sizes in enumerate(pictures.sizes_at_own_turns(cg.play(game, seed=seed))):
            assert all(size % 2 == (seat in pictures.odd_seats(game)) for size in sizes)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_odd_seats_lose_most_and_without_a_mix_it_is_nearly_fair(players):
    game = cg.OldMaid(players=players)
    loses, odd = cg.simulate(game, games=10_000, seed=1).loses, pictures.odd_seats(game)
    if len(odd) in (0, players):
        assert loses == pytest.approx([1 / players] * players, abs=0.03)
    else:
        assert sorted(sorted(range(players), key=loses.__getitem__)[-len(odd) :]) == odd


def test_one_interval_off_the_line_is_evidence_only_if_the_test_says_so():
    said = set()
    for seed in range(25):
        result = cg.simulate(pictures.GAME, games=30, seed=seed)
        caption = pictures.seat_chart(result)[1]
        assert ("evidence of unfair" in caption) == (max(result.counts["loses"].values()) >= 14)
        said |= {words for words in ("Too early", "only a hint", "evidence of unfair") if words in caption}
    assert len(said) == 3


def test_the_exercises():
    assert "3/5 + 2/5 × 1/3 = 11/15" in deal(EXERCISES["tiny_game"]).solution


@pytest.mark.parametrize("share", [0.41, 0.43])
def test_the_first_p_value_is_counted_whatever_the_hat_gave(share):
    counted = f"**{chance_that(lambda n: max(n) >= 11, [1 / 4] * 4):.1%}**"
    for words in pictures.in_symbols(share, 10_000), pictures.dot_plot([11] * 100, 11, share)[1]:
        assert counted in words and "±" not in words


def test_a_width_is_that_of_the_printed_ends():
    assert numbers.width(Estimate(0.2, 0.125, 0.375)) == 38 - 13


def test_a_share_on_the_line_is_no_evidence():
    def too_soon(results, rare):
        return next(n for n in range(99) if sum(each >= n for each in results) / len(results) <= rare)

    assert "is not below it" in deal(EXERCISES["code_the_line"]).judge(too_soon).words


def test_marking_does_not_solve_the_whole_game(monkeypatch):
    solved, exact = [], cg.exact
    monkeypatch.setattr(cg, "exact", lambda game: solved.append(game) or exact(game))
    written = Script(entry(6)).questions("questions.toml")  # A new script has worked nothing out yet.
    del written["what_to_tell_d"]  # A sentence is not marked.
    for define in written.values():
        deal(define)
    assert pictures.GAME not in solved


def test_the_numbers_in_the_prose():
    games, (*others, losses_of_d) = len(pictures.EVENING), pictures.evening()
    fair_share, of_tests = {games // 4, games // 4 + 1}, {95, 19, 20, 5, 1, 4}
    assert numbers_in_prose(6) == {games, losses_of_d, len(pictures.GAME.deck)} | fair_share | of_tests
    assert losses_of_d == 11 > max(others) and f"k={games}" in code_of(6)
    assert [tuple(map(len, deal)) for deal in pictures.tiny_deals()] == [(3, 2)] * 10


def test_the_notebooks_own_test_agrees_with_counting():
    code, names = code_of(6), {"random": random.Random()}
    exec(code[code.index("def fair_evening") : code.index("lesson.explore(could")], names)
    for losses in range(9, 17):
        share = names["by_luck"](losses, names["evenings"])
        assert share == pytest.approx(chance_that(lambda n, k=losses: max(n) >= k, [1 / 4] * 4), abs=0.015)
        assert ("would be evidence" in pictures.dot_plot(names["evenings"], losses, share)[1]) == (
            losses >= 14
        )
