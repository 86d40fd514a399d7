import pickle
from math import comb

import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate, student
from cardgames.analysis.tally import Tally


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (Estimate.share(38_567, 100_000), "38.6% ± 0.3"),
        (Estimate.share(0, 10), "0.0% (0.0 to 27.8)"),
        (Estimate.share(0, 0), "no data"),
        (Estimate.mean(1, 28, 28**2), "28.0 ± ?"),
        (Estimate.mean(3, 1 + 2 + 3, 1 + 4 + 9), "2.0 ± 2.5"),
    ],
)
def test_an_estimate_prints_with_its_uncertainty(estimate, text):
    assert str(estimate) == str(pickle.loads(pickle.dumps(estimate))) == text


@pytest.mark.parametrize(("tries", "t"), [(2, 12.706), (5, 2.776), (10, 2.262), (31, 2.042), (1001, 1.962)])
def test_students_t_matches_the_tables(tries, t):
    assert student(tries) == pytest.approx(t, abs=0.002)


@pytest.mark.parametrize("tries", [10, 30, 200])
def test_shares_cover_95_percent(tries):
    shares = [Estimate.share(hits, tries) for hits in range(tries + 1)]
    coverage = sum(
        comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
        for chance in (percent / 100 for percent in range(1, 100))
        for hits, share in enumerate(shares)
        if share.low <= chance <= share.high
    )
    assert coverage / 99 == pytest.approx(0.95, abs=0.006)


def in_groups(result, name, size):
    """The tallies of many small experiments, cut from one large one."""
    column = result.per_game[name]
    return [Tally.of({name: column[first : first + size]}, size) for first in range(0, 1000 * size, size)]


def covering(estimates, truth):
    return sum(estimate.low <= truth <= estimate.high for estimate in estimates) / len(estimates)


@pytest.fixture(scope="module")
def old_maid():
    return cg.simulate(cg.OldMaid(4), 100_000, seed=1)


@pytest.mark.parametrize("games", [10, 100])
def test_rates_cover_95_percent_although_draws_depend_on_each_other(old_maid, games):
    rates = [tally.estimates()["maid_draw_rate"] for tally in in_groups(old_maid, "maid_draw_rate", games)]
    for players_left, truth in {4: 0.072709517, 3: 0.168511511, 2: 0.368760668}.items():
        assert 0.925 < covering([rate[players_left] for rate in rates], truth) < 0.975


def test_counting_each_draw_as_independent_would_not(old_maid):
    counts = [tally.counts()["maid_draw_rate"][4] for tally in in_groups(old_maid, "maid_draw_rate", 100)]
    assert covering([Estimate.share(*count) for count in counts], 0.072709517) < 0.925


@pytest.mark.parametrize("games", [10, 100])
def test_means_cover_95_percent_although_lengths_are_lopsided(games):
    tallies = in_groups(cg.simulate(cg.JacksTwosEights(2), 1000 * games, seed=1), "cards_laid", games)
    assert 0.925 < covering([tally.estimates()["mean_cards_laid"] for tally in tallies], 27.646) < 0.98


def test_one_game_says_next_to_nothing():
    result = cg.simulate(cg.OldMaid(4), 1, seed=1)
    assert all(share.high - share.low > 0.75 for share in result.loses)
    assert all((rate.low, rate.high) == (0, 1) for rate in result.maid_draw_rate.values())
    assert result.mean_draws.high == float("inf")


def test_two_games_of_one_length_do_not_prove_the_mean():
    results = (cg.simulate(cg.OldMaid(2), 2, seed) for seed in range(100))
    mean = next(result for result in results if len(result.lengths) == 1).mean_draws
    assert mean.high - mean.low > 5
