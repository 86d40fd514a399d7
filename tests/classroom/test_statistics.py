import re
from itertools import product

import numpy as np
import pytest

import cardgames as cg
from cardgames.classroom import chart, surprise
from cardgames.classroom.activity import activity_of, opening
from cardgames.classroom.games import Played
from cardgames.course.class_games.luck import rise_test, seats_test
from cardgames.notebook.contents import entry


def as_played(losers, counts):
    """`counts` is [game, maids or draws, stage]."""
    return [
        Played("", int(loser), tuple(draws), tuple(maids))
        for loser, (maids, draws) in zip(losers, counts.tolist(), strict=True)
    ]


def lost(*losses):
    return [Played("", seat, (0, 0, 0), (0, 0, 0)) for seat, games in enumerate(losses) for _ in range(games)]


@pytest.fixture(scope="module")
def run():
    return cg.simulate(cg.OldMaid(4), games=30_000, seed=5)


@pytest.fixture(scope="module")
def real_games(run):
    return as_played(run.per_game["loses"].argmax(axis=1), run.per_game["maid_draw_rate"][:, :, [4, 3, 2]])


def test_the_class_pools_its_counts_as_simulate_does(run, real_games):
    for ours, theirs in zip(activity_of(4, 4).observed(real_games), run.maid_draw_rate.values(), strict=True):
        assert (ours, ours.low, ours.high) == pytest.approx((theirs, theirs.low, theirs.high))
    assert activity_of(6, 4).observed(real_games) == list(run.loses)


def test_the_seats_test_agrees_with_counting_every_class():
    classes = list(product(range(4), repeat=7))
    exact = sum(max(map(losers.count, range(4))) >= 5 for losers in classes) / len(classes)
    assert seats_test(lost(1, 5, 0, 1), 4).as_far / surprise.CLASSES == pytest.approx(exact, abs=0.007)
    assert not seats_test(lost(11, 6, 6, 7), 4).surprising
    assert seats_test(lost(16, 4, 4, 6), 4).surprising


@pytest.mark.parametrize(
    ("losses", "surprising", "said"),
    [
        ((20, 6, 6, 8), True, "Our 40 games were enough this time."),
        ((80, 36, 36, 48), True, "Our 200 games were enough."),
        ((12, 9, 9, 10), False, "games to tell (enough for 80% of classes). We have 40."),
        ((50, 50, 50, 50), False, "We have 200, and did not."),
    ],
)
def test_the_games_that_it_takes_never_contradict_the_headline(losses, surprising, said):
    verdict = seats_test(lost(*losses), 4)
    last = verdict.sentences()[-1]
    assert verdict.surprising == surprising and said in last
    assert ("to tell" in last) == (not surprising and sum(losses) < verdict.needed)


def test_draws_that_hang_together_do_not_fool_the_rise_test(run):
    """Each stage of each game has a rate of its own, and on average they are all alike."""
    rng, alarms, naive = np.random.default_rng(1), 0, 0
    for draws in run.per_game["maid_draw_rate"][:8_000, 1][:, [4, 3, 2]].reshape(400, 20, 3):
        maids = rng.binomial(draws, rng.beta(0.3, 0.7, draws.shape))
        alarms += rise_test(as_played([0] * 20, np.stack([maids, draws], axis=1)), 4).surprising
        (first, _, last), (many, _, few) = maids.sum(axis=0), draws.sum(axis=0)
        naive += (
            np.mean(rng.hypergeometric(first + last, many + few - first - last, few, 1_000) >= last) <= 0.05
        )
    assert alarms / 400 < 0.07 and naive / 400 > 0.10


def test_one_long_game_proves_no_rise():
    verdict = rise_test([Played("", 0, (200, 0, 200), (0, 0, 100))], 4)
    assert verdict.ours == pytest.approx(50) and not verdict.surprising
    assert rise_test(lost(3, 1), 4) is None


@pytest.mark.parametrize(("activity", "in_the_docs"), [(activity_of(4, 4), 20), (activity_of(6, 4), 115)])
@pytest.mark.slow
def test_the_games_that_it_takes_surprise_four_classes_in_five(activity, in_the_docs, real_games):
    needed = activity.test(real_games[:30]).needed
    assert needed == pytest.approx(in_the_docs, rel=0.11)

    def power(size):
        return np.mean([activity.test(real_games[at * size :][:size]).surprising for at in range(200)])

    assert 0.73 < power(needed) < 0.9 and power(needed // 2) < 0.65


def test_the_vote_becomes_a_prediction():
    assert activity_of(4, 4).predicted([9, 1, 1, 1]) == [1 / 49] * 3
    assert activity_of(4, 4).predicted([2, 1, 3, 2]) == [None, None, 1 / 6]
    assert activity_of(4, 3).predicted([0, 0, 0, 0]) == [None, None]
    assert activity_of(6, 4).predicted([8, 2, 0, 0, 0]) == [0.4, 0.2, 0.2, 0.2]


def test_the_question_fits_the_size_of_the_tables():
    assert [opening(lesson, 4) for lesson in range(1, 13)] == list(map(entry, range(1, 13)))
    asked = opening(6, 5)
    assert (
        asked.question.startswith("Five players") and " E " in asked.question and " D " not in asked.question
    )
    assert "1 game in 5" in asked.choices[0] and asked.choices[1:] == tuple("ABCDE")
    assert opening(4, 3).question.startswith("Three players")


def test_the_axis_of_pretend_classes_keeps_to_the_possible_losses():
    drawn = chart.pretend_classes(seats_test(lost(1, 1, 0, 0), players=4))
    assert re.findall(r"<span>(-?\d+)</span>", drawn) == ["1", "2"]
