import csv
import io
import json
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

import pytest

import cardgames as cg
from cardgames.analysis import progress
from cardgames.analysis import simulate as simulating
from cardgames.analysis.experiment import row
from cardgames.analysis.result import Result
from cardgames.cli import main
from tests.engine.high_card import HighCard

GAME, JACKS = cg.OldMaid(4), cg.JacksTwosEights(2)


@pytest.fixture(scope="module")
def result():
    return cg.simulate(GAME, 5_000, seed=1)


def first_move(view):
    return view.moves()[0]


def holds(estimate, truth):
    return abs(estimate - truth) <= estimate.high - estimate.low  # twice the margin


def test_a_seed_is_chosen_and_kept():
    run = cg.simulate(GAME, 500)
    assert run == cg.simulate(GAME, 500, run.seed) == pickle.loads(pickle.dumps(run))
    assert run.fields != cg.simulate(GAME, 500, run.seed + 1).fields


def test_from_a_state_only_the_draws_to_come_count():
    state = cg.OldMaid(3).setup(["7H", "7S 3D", "3H QC"], turn=1).play("draw 1")  # A is out; C draws 3D.
    run = cg.simulate(state, 100, seed=1)
    assert (run.lengths, run.first_out, run.loses) == ({1: 100}, (1, 0, 0), (0, 0, 1))


def test_a_view_does_not_know_what_its_state_knows():
    state = cg.OldMaid(3, ranks=1).setup(["AH", "QC", "AS"], turn=0)  # A takes C's only card.
    assert cg.simulate(state, 100, seed=1).loses[1] == 1
    assert holds(cg.simulate(state.view(0), 1_000, seed=1).loses[1], 1 / 2 + 1 / 2 * 1 / 3)


@pytest.mark.parametrize("game", [GAME, JACKS])
def test_a_finished_game_has_one_outcome(game):
    end = cg.play(game, seed=1).states[-1]
    for start in end, end.view(0):
        run = cg.simulate(start, 10, seed=1)
        assert run.lengths == {0: 10}
        assert run.wins == tuple(seat in end.winners for seat in range(game.players))


def test_rotated_results_run_by_bot():
    run = cg.simulate(JACKS, 40_001, seed=1, bots=["random", "saver"], rotate=True)
    assert holds(run.wins[1], 0.593)
    assert run.players == ("random", "saver")


def test_rotating_follows_each_bot_round_the_table():
    def lowest(view):
        return min(view.moves(), key=lambda move: move.cards[0].order)

    def highest(view):
        return max(view.moves(), key=lambda move: move.cards[0].order)

    run = cg.simulate(HighCard(3), 600, seed=1, bots=[lowest, highest, lowest], rotate=True)
    assert run.wins[1] > 0.6
    assert run.players == ("lowest 1", "highest", "lowest 2")
    assert sum(run.lengths.values()) == 600 and run.mean_moves == 3
    assert run.example("wins", 2).states[-1].winners == (2,)


def test_a_game_without_an_end_is_counted_apart():
    def never_lays(view):
        return "keep" if view.drawn else "draw"

    run = cg.simulate(cg.JacksTwosEights(2, draw_by_choice=True), 2, seed=1, bots=never_lays)
    assert (run.games, run.unfinished, run.lengths, run.running("wins", 0)) == (2, 2, {}, {})
    assert "no data" in str(run) and "2 games unfinished" in run._repr_html_()
    assert json.loads(json.dumps(run.to_dict(), allow_nan=False))["wins"][0]["value"] is None


def test_counts_and_rows_add_up(result):
    draws = sum(length * games for length, games in result.lengths.items())
    assert draws == result.per_game["draws"].sum() == round(result.mean_draws * 5_000)
    by_players, by_cards = (result.counts[name] for name in ("maid_draw_rate", "maid_draw_rate_by_cards"))
    assert list(by_players) == [4, 3, 2]
    assert sum(all_draws for _, all_draws in by_players.values()) == draws
    assert [*map(sum, zip(*by_players.values(), strict=True))] == [
        *map(sum, zip(*by_cards.values(), strict=True))
    ]


def test_only_the_first_games_keep_a_row(monkeypatch):
    monkeypatch.setattr(simulating, "KEPT_GAMES", 25_000)
    run = cg.simulate(cg.OldMaid(2), 60_000, seed=1)
    assert (len(run.per_game["draws"]), sum(run.lengths.values())) == (25_000, 60_000)
    assert list(run.running("loses", 0).items())[-1] == (60_000, run.loses[0])


def test_a_running_estimate_is_that_of_the_games_so_far(result):
    rows = result.per_game
    for games, share in result.running("loses", 2).items():
        assert share == pytest.approx(rows["loses"][:games, 2].mean())
    for games, rate in result.running("maid_draw_rate", 3).items():
        maids, draws = rows["maid_draw_rate"][:games, :, 3].sum(axis=0)
        assert rate == pytest.approx(maids / draws)
    assert result.running("mean_draws")[10] == pytest.approx(rows["draws"][:10].mean())


def test_each_bar_has_an_example_that_can_be_saved(result):
    assert result.example("loses", 2).states[-1].losers == (2,)
    assert result.example("first_out", 0).states[-1].out[0] == 0
    longest = result.example("draws", max(result.lengths))
    assert len(longest.moves) == max(result.lengths) and cg.loads(cg.dumps(longest)) == longest
    states = result.example("maid_draw_rate", 2).states
    assert row(states[0], states[-1])["maid_draw_rate"][0][2] > 0
    with pytest.raises(ValueError, match="no example"):
        result.example("draws", 1)


def test_an_example_from_a_state_goes_on_from_it():
    state = cg.play(JACKS, seed=1).states[4]
    example = cg.simulate(state, 200, seed=1).example("wins", 1)
    assert example.states[4] == state and cg.loads(cg.dumps(example)).states[-1].winners == (1,)


def test_a_result_prints_as_tables():
    exact = Result(cg.OldMaid(2, ranks=1), loses=(Fraction(2, 3), Fraction(1, 3)), mean_draws=2.5)
    assert str(exact).splitlines() == [
        "Old Maid, 2 players, ranks=1: exact",
        "",
        "Player   Loses",
        "A        2/3 (66.67%)",
        "B        1/3 (33.33%)",
        "",
        "Per game   Mean",
        "Draws      2.50",
    ]
    with pytest.raises(AttributeError, match="It has loses and mean_draws"):
        _ = exact.mean_cards_laid


def test_csv_is_tidy(result):
    summary = {
        (r["measure"], r["player"], r["stage"]): r for r in csv.DictReader(result.to_csv().splitlines())
    }
    assert float(summary["loses", "B", ""]["low"]) == pytest.approx(result.loses[1].low)
    assert float(summary["maid_draw_rate", "", "2"]["value"]) == pytest.approx(result.maid_draw_rate[2])
    games = list(csv.DictReader(result.to_csv(per_game=True).splitlines()))
    assert sum(game["loser"] == "B" for game in games) == result.counts["loses"][1]
    assert sum(int(game["maid_3"]) for game in games) == result.counts["maid_draw_rate"][3][0]


def test_a_bots_name_stays_text():
    def bot(view):
        return view.moves()[0]

    bot.__name__ = "=1+<b>"
    run = cg.simulate(JACKS, 4, seed=1, bots=[bot, "random"], rotate=True)
    assert "wins,'=1+<b>," in run.to_csv() and ",=1" not in run.to_csv(per_game=True)
    assert "=1+&lt;b&gt;" in run._repr_html_() and "+<b>" not in run._repr_html_()


def test_a_broken_bot_is_shown_the_position_and_the_rule():
    state = JACKS.setup(["9C 7S", "4D 5D"], top="7H", stock="3C")
    with pytest.raises(
        cg.IllegalMove, match=r"(?s)playing as A.*9C does not fit: play a heart.*'9C 7S'.*top='7H'"
    ):
        cg.simulate(state, 5, bots=lambda view: "9C")
    with pytest.raises(ValueError, match=r"(?s)raised IndexError.*Its hand: 7S 9C.*game.setup\(hands="):
        cg.simulate(state, 5, bots=lambda view: view.hand[5])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"start": cg.OldMaid}, "needs a game such as"),
        ({"games": 0}, "games must be a whole number"),
        ({"games": 10**11}, "to 10,000,000,000"),
        ({"bots": "randon"}, "Did you mean 'random'"),
        ({"executor": 4}, "executor must be"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        cg.simulate(**{"start": GAME} | arguments)


def test_ctrl_c_keeps_the_games_that_were_done():
    def press_ctrl_c(done):
        if done == 50_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt, match="after 50,000 games") as stop:
        cg.simulate(cg.OldMaid(2), 10**9, seed=1, progress=press_ctrl_c)
    assert stop.value.result == cg.simulate(cg.OldMaid(2), 50_000, seed=1)


def test_only_a_long_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 1e9)
    cg.simulate(cg.OldMaid(2), 30_000)
    monkeypatch.setattr(progress, "PATIENCE", -1)
    cg.simulate(cg.OldMaid(2), 30_000, progress=False)
    assert not capsys.readouterr().err
    cg.simulate(cg.OldMaid(2), 30_000)
    assert "25.0k/30.0k" in capsys.readouterr().err


RUNS = [
    {"start": cg.OldMaid(3), "games": 60_000},
    {"start": JACKS, "games": 60, "bots": [first_move, "saver"], "rotate": True},
    {"start": cg.play(GAME, seed=1).states[9].view(2), "games": 100},
]


def agrees(executor, runs=RUNS):
    for run in runs:
        here, there = cg.simulate(**run, seed=5), cg.simulate(**run, seed=5, executor=executor)
        assert here == there and (here.per_game["wins"] == there.per_game["wins"]).all()


def test_threads_give_the_same_result():
    with ThreadPoolExecutor(2) as pool:
        agrees(pool)


@pytest.mark.slow
def test_processes_give_the_same_result():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        agrees(pool)
        with pytest.raises(ValueError, match="cannot be sent to another process"):
            cg.simulate(JACKS, 10, bots=lambda view: view.moves()[0], executor=pool)


def run_command(line, capsys):
    with pytest.raises(SystemExit) as end:
        main(["simulate", *line.split()])
    return end.value.code, *capsys.readouterr()


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result(capsys):
    distributed = pytest.importorskip("distributed")
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
        with distributed.Client(cluster) as client:
            agrees(client.get_executor())
        there = run_command(f"--games 30000 --seed 1 --scheduler {cluster.scheduler_address}", capsys)
    assert there[:2] == run_command("--games 30000 --seed 1", capsys)[:2]


@pytest.mark.parametrize(
    ("line", "game", "more"),
    [
        (
            "old-maid --players 3 --maids 2 --ranks 5 --color-pairs --reverse --first b --tells 0.6,0.1 "
            "--draw-from left",
            cg.OldMaid(
                3,
                maids=2,
                ranks=5,
                color_pairs=True,
                reverse=True,
                first=1,
                tells=(0.6, 0.1),
                draw_from="left",
            ),
            {},
        ),
        (
            "jacks-twos-eights --players 2 --twos on --no-answer-last-two --no-win-on-eight --multi-card "
            "--draw-by-choice --first 1 --hand-size 5 --reverse-on 10 --bots saver,random --rotate --jobs 2",
            cg.JacksTwosEights(
                2,
                twos="on",
                answer_last_two=False,
                win_on_eight=False,
                multi_card=True,
                draw_by_choice=True,
                first=1,
                hand_size=5,
                reverse_on="10",
            ),
            {"bots": ["saver", "random"], "rotate": True},
        ),
    ],
)
def test_the_command_has_every_option(line, game, more, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert all(option.replace("_", "-") in line for option in game.options)
    status, out, _ = run_command(f"{line} --games 300 --seed 4 --json --csv games.csv", capsys)
    expected = cg.simulate(game, 300, 4, **more)
    assert (status, json.loads(out)) == (0, json.loads(json.dumps(expected.to_dict())))
    assert (tmp_path / "games.csv").read_text("utf-8") == expected.to_csv(per_game=True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("old-made", "Did you mean 'old-maid'"),
        ("--twos on", "--twos is not an option of Old Maid"),
        ("--tells often", "tells must be 2 chances from 0 to 1"),
        ("--first AB", "first must be"),
        ("--bots random,random", "one for each of the 4 seats"),
        ("--jobs 0", "--jobs must be"),
        ("--jobs 2 --scheduler 127.0.0.1:1", "not both"),
        ("--csv .", "needs a new file"),
    ],
)
def test_the_command_names_a_mistake_in_one_line(line, message, capsys):
    status, out, err = run_command(line, capsys)
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err


def test_a_console_without_the_signs_still_gets_the_result(monkeypatch):
    monkeypatch.setattr("sys.stdout", console := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["simulate", "--games", "1000", "--seed", "1"])
    assert b"% +/- " in console.buffer.getvalue()


def test_a_name_is_no_formula_whichever_separator_a_spreadsheet_expects():
    def bot(view):
        return view.moves()[0]

    bot.__name__ = "=1;=2"
    result = cg.simulate(cg.OldMaid(2, ranks=1), games=4, seed=1, bots=[bot, "random"], rotate=True)
    assert all("'=1;'=2" in result.to_csv(per_game) for per_game in (False, True))


def test_a_long_run_says_how_long_it_will_take_and_carries_on(monkeypatch, capsys):
    clock = iter(range(0, 10**6, 3_600))
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    result = cg.simulate(cg.JacksTwosEights(2).setup(["8H 4H", "KH"], top="9H"), 5, seed=1, bots="expert")
    assert result.games == 5 and capsys.readouterr().err.count("5 games will take roughly 5 hours") == 1
