"""The lab's runs, bars, examples and addresses, without a browser."""

import csv
import re
from concurrent.futures import ThreadPoolExecutor
from time import sleep
from urllib.parse import parse_qsl

import numpy as np
import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.questions import GENERAL, Bar, compared, questions_for
from cardgames.display.screen import Message
from cardgames.screens.odds_lab import OddsLab, pictures, run
from cardgames.screens.odds_lab.frame import frame_of
from cardgames.screens.odds_lab.lab import Lab
from cardgames.table import links
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees
from tests.screens.forms import Form, send

EXACT = 'data-shape="diamond"'
SHEDDING = "game=jacks-twos-eights&players=2"


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(run, "BATCH", 2_000)


def played(address, *clicks):
    lab = Lab.read({"seed": "1"} | dict(parse_qsl(address)))
    for games in (0, *clicks):
        lab.add(games)
        while lab.running:
            lab.advance()
    return lab


def csv_of(lab):
    return [result.to_csv(per_game=True) for result in lab.results()]


def bars_of(lab):
    return lab.bars()[-1]


@pytest.mark.parametrize(
    ("address", "clicks"),
    [
        ("players=3", (1, 10, 1000, 1000, 1000)),
        ("question=bot-against-bot", (1, 10, 1)),
        ("compare=1", (1, 10, 2500)),
    ],
)
def test_the_address_brings_back_the_same_games_however_the_clicks_fell(address, clicks):
    lab = played(address + "&ranks=3&tells=0.333,0.1", *clicks)
    again = played("&".join(map("=".join, lab.address.items())))
    assert again.shown == sum(clicks) and again.setup == lab.setup
    assert csv_of(again) == csv_of(lab)


def test_a_click_is_shown_frame_by_frame_and_a_link_at_once():
    lab = Lab.read({"players": "2", "games": "10"})
    lab.advance()
    assert lab.shown == 10
    lab.add(1000)
    lab.advance()
    assert 10 < lab.shown < 100


def test_estimates_close_in_on_the_exact_answer():
    bars = bars_of(played("players=3&games=20000"))
    assert [bar.exact for bar in bars] == pytest.approx([0.102205762, 0.360600129])
    assert [bar.estimate for bar in bars] == pytest.approx([bar.exact for bar in bars], abs=0.01)


def test_a_contest_runs_by_bot_whatever_its_seat():
    saver, other = bars_of(played(f"question=bot-against-bot&{SHEDDING}&bots=saver,random&games=6000"))
    assert (saver.name, saver.exact) == ("saver", None)
    assert saver.estimate == pytest.approx(0.594, abs=0.02) and other.estimate == pytest.approx(
        1 - saver.estimate
    )


def test_an_exact_answer_is_given_only_where_it_holds():
    contest = "question=bot-against-bot&players=2&ranks=2&bots="
    assert [bar.exact for bar in bars_of(played(contest + "edge,middle"))] == pytest.approx([0.5, 0.5])
    assert played(contest + "hider,middle").setup.exact is None
    assert played("players=6").setup.exact is None


@pytest.mark.parametrize("games", [1, 10, 2000])
def test_every_game_is_in_one_bar_of_the_lengths(games):
    bars = bars_of(played(f"question=game-length&{SHEDDING}&games={games}"))
    assert sum(bar.estimate for bar in bars) == pytest.approx(1) and 5 < len(bars) <= 24


@pytest.mark.parametrize("bots", ["random", "hider,middle,edge"])
def test_an_example_is_lost_by_the_bot_of_its_bar(bots):
    lab = played(f"question=bot-against-bot&players=3&ranks=4&bots={bots}&games=60")
    for place, bar in enumerate(bars_of(lab)):
        sitting = links.read(lab.example(bar), stepping=True)
        assert [sitting.seats[seat] for seat in sitting.state.losers] == [lab.setup.bots[place]]
        assert cg.play(sitting.game, sitting.seats, sitting.state.seed).moves == sitting.state.record.moves


def test_an_example_has_the_length_of_its_bar_however_rare():
    lab = played("question=game-length&players=3&ranks=4&games=2000")
    for bar in [bar for bar in bars_of(lab) if bar.estimate][:: len(bars_of(lab)) - 1]:
        assert len(links.read(lab.example(bar), stepping=True).state.record.moves) in bar.keys


def test_an_example_of_the_rising_odds_opens_as_the_maid_is_about_to_move():
    lab = played("players=3&games=100")
    for bar in bars_of(lab):
        sitting = links.read(lab.example(bar), stepping=True)
        before, after = sitting.states[sitting.step : sitting.step + 2]
        assert "QC" in before.hands[before.giver] and "QC" in after.hands[before.turn]
        assert sum(map(bool, before.hands)) == int(bar.label)


def test_an_empty_bar_has_no_example():
    lab = played("question=seat-fairness&players=2&games=1")
    with pytest.raises(ValueError, match="No game has landed"):
        lab.example(min(bars_of(lab), key=lambda bar: bar.estimate))


def test_slow_bots_come_back_after_each_slice(monkeypatch):
    clock = iter(range(100))
    monkeypatch.setattr(run, "monotonic", lambda: next(clock) * run.SLICE * 1.1)
    lab = Lab.read(
        dict(parse_qsl(f"{SHEDDING}&question=bot-against-bot&bots=expert,saver&games=2000&seed=1"))
    )
    lab.advance()
    assert lab.shown == 1 and lab.running
    lab.stop()
    assert lab.address["games"] == "1"


@pytest.mark.parametrize("seats", [2, 4, 7])
def test_noise_is_seldom_called_a_gap(seats):
    def answer(wins):
        bars = [Bar("", "", range(1), Estimate.share(won, sum(wins))) for won in wins]
        return GENERAL["seat-fairness"].answer(cg.JacksTwosEights(seats), bars)

    fair = np.random.default_rng(1).multinomial(1000, [1 / seats] * seats, 1000).tolist()
    assert 20 < sum("probably real" in answer(wins) for wins in fair) < 70
    assert "probably real" in answer([300] + [200] * (seats - 1))


@pytest.mark.parametrize("topic", questions_for(cg.OldMaid()))
@pytest.mark.parametrize("games", [0, 1, 2, 40])
@pytest.mark.parametrize(
    "rules", ["players=5&ranks=1", "players=2&ranks=1&maids=2&reverse=1", "players=2&ranks=1&compare=1"]
)
def test_odd_games_and_tiny_runs_can_be_drawn(topic, games, rules):
    lab = played(f"question={topic}&{rules}&games={games}&bots=random")
    lab.bar = bars_of(lab)[-1].label if bars_of(lab) else ""
    for chart in frame_of(lab, hidden=False).figures:
        assert chart.count('data-tick="up"') >= 2 and "nan" not in chart and "inf" not in chart


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("question=fairness", "Did you mean 'seat-fairness'"),
        ("qestion=game-length", "Did you mean 'question'"),
        ("trail=dice", "Did you mean 'trial'"),
        ("players=9", "players"),
        ("games=500001", "from 0 to 500,000"),
        (f"{SHEDDING}&bots=expert&games=100000", "from 0 to 2,000"),
        ("games=ten", "whole number"),
        ("seed=x", "seed"),
        ("bots=saver", "no bot 'saver'"),
        ("bots=random,edge", "one for each of the 4 seats"),
        ("players=2&bots=random,edge", "one bot for all seats"),
        (f"{SHEDDING}&question=rising-odds", "has no maid"),
        ("players=2&bar=Z", "no bar 'Z'"),
        ("format=2", "format"),
        ("compare=maybe", "compare must be"),
        ("game=high-card&players=99", "players"),
        ("game=PairsOfFourteen&bots=expert", "no bot"),
    ],
)
def test_a_bad_address_names_its_cause(address, cause):
    with pytest.raises(ValueError, match=cause):
        Lab.read(dict(parse_qsl(address)))


@pytest.mark.parametrize(
    ("game", "best"),
    [
        (cg.OldMaid(2), "short, which loses 40"),
        (cg.OldMaid(2, reverse=True), "tall, which wins 60"),
        (cg.JacksTwosEights(2), "tall, which wins 60"),
    ],
)
def test_where_bars_count_losses_the_shortest_is_the_best(game, best):
    bars = [Bar(name, name, range(1), Estimate.share(n, 100)) for name, n in [("tall", 60), ("short", 40)]]
    assert questions_for(game)["bot-against-bot"].answer(game, bars).startswith(f"Best so far: {best}")


def test_labs_take_turns_so_that_other_pages_are_served(monkeypatch):
    busy, at_once = [], []

    def watched(work):
        def watch(*given):
            busy.append(work)
            sleep(0.01)  # Any other thread that may start now does.
            at_once.append(len(busy))
            return work(*given), busy.pop()

        return lambda *given: watch(*given)[0]

    monkeypatch.setattr(run, "_batch", watched(run._batch))
    monkeypatch.setattr(pictures, "bar_chart", watched(pictures.bar_chart))
    with ThreadPoolExecutor(6) as visitors:
        list(visitors.map(lambda _: frame_of(played("players=2&ranks=2&games=10"), hidden=False), range(6)))
    assert at_once == [1] * 12


def test_drawing_from_the_left_is_fairer_than_the_usual_game():
    lab = played("question=seat-fairness&players=4&ranks=4&draw_from=left&compare=1&games=4000")
    frame = frame_of(lab, hidden=False)
    for bars, rules in zip(frame.bars, [{}, {"ranks": 4, "draw_from": "left"}], strict=True):
        assert [bar.exact for bar in bars] == list(cg.exact(cg.OldMaid(4, **rules)).loses)
        assert [bar.estimate for bar in bars] == pytest.approx([bar.exact for bar in bars], abs=0.03)
    assert "the difference is probably real" in frame.answer and lab.address["compare"] == "1"
    assert re.findall("</i>([^<]+)</span>", frame.figures[0]) == [*pictures.RULES, "exact", "a fair share"]
    top = re.findall(r'bottom:([\d.]+)%"><span>10%', frame.figures[0])[0]
    heights = [float(height) / float(top) / 10 for height in re.findall(r"height:([\d.]+)", frame.figures[0])]
    assert heights == pytest.approx(
        [bar.estimate for pair in zip(*frame.bars, strict=True) for bar in pair], abs=0.001
    )
    hidden = frame_of(lab, hidden=True)
    assert not any("exact" in part for part in (hidden.answer, *hidden.figures))


def test_the_verdict_keeps_to_the_seat_that_is_looked_at():
    lab = played("question=seat-fairness&players=4&ranks=4&draw_from=left&compare=1")
    for seat in "A", "C":
        for games in 1, 10, 30, 100, 1000:
            lab.add(games)
            lab.advance(at_once=True)
            assert re.findall(r"seat (\w)", frame_of(lab, hidden=True).answer) == [seat]
        lab.bar = "C"


def any_differs(usual, mine):
    return any("probably real" in compared(*pair, len(mine)) for pair in zip(usual, mine, strict=True))


@pytest.mark.parametrize("seats", [2, 4, 7])
@pytest.mark.parametrize("games", [3, 30, 1000])
def test_noise_is_seldom_called_a_difference_between_rules(seats, games):
    def bars(wins):
        return [Bar("", "", range(1), Estimate.share(won, sum(wins))) for won in wins]

    runs = np.random.default_rng(1).multinomial(games, [1 / seats] * seats, (1000, 2)).tolist()
    alarms = sum(any_differs(bars(usual), bars(mine)) for usual, mine in runs)
    assert (15 if games == 1000 else 0) <= alarms < 65
    assert any_differs(bars([200] * seats), bars([300] + [200] * (seats - 1)))


@pytest.mark.parametrize("topic", ["rising-odds", "seat-fairness", "game-length"])
def test_two_runs_of_the_same_rules_are_seldom_told_apart(topic, monkeypatch):
    monkeypatch.setattr(run, "BATCH", 200)
    alarms, level = 0, 0
    for seed in range(0, 120, 2):
        lab = played(f"question={topic}&players=3&compare=1&games=200&seed={seed}")
        averages = [
            [lab.question.followed(one[0], lab.setup.game, result, None)]
            for one, result in zip(lab.bars(), lab.results(), strict=True)
        ]
        usual, mine = averages if lab.question.is_histogram else lab.bars()
        alarms, level = alarms + any_differs(usual, mine), level + (usual == mine)
    assert alarms <= 6 and level <= 1


def test_two_runs_of_the_same_rules_are_never_said_to_differ():
    labs = (played(f"question=seat-fairness&compare=1&games=200&seed={seed}") for seed in range(0, 400, 2))
    false_alarm = next(lab for lab in labs if any_differs(*lab.bars()))
    for false_alarm.bar in "ABCD":
        assert "probably real" not in frame_of(false_alarm, hidden=False).answer


def test_both_rules_share_the_bars_of_the_lengths_and_each_has_its_own_examples():
    lab = played(f"question=game-length&{SHEDDING}&hand_size=2&compare=1&games=200")
    for one, bars in zip(lab.runs, lab.bars(), strict=True):
        assert sum(bar.estimate for bar in bars) == pytest.approx(1)
        tallest = max(bars, key=lambda bar: bar.estimate)
        assert links.read(lab.example(tallest, one), stepping=True).game == one.setup.game
    assert "the average length" in frame_of(lab, hidden=False).answer


@pytest.mark.parametrize("topic", GENERAL)
@pytest.mark.parametrize(
    ("kind", "usual"), [(WildThrees, cg.JacksTwosEights), (PairsOfFourteen, cg.OldMaid), (HighCard, HighCard)]
)
def test_a_game_of_ones_own_is_played_by_its_own_rules(topic, kind, usual):
    lab = played(f"question={topic}&game={kind.name}&players=3&compare=1&games=12")
    assert [one.setup.game for one in lab.runs] == [usual(3), kind(3)]
    assert lab.limit == (500_000 if kind is WildThrees else 20_000)
    frame = frame_of(lab, hidden=False)
    assert all(bar.exact is None for bar in frame.bars[-1]) and "luck" in frame.answer
    tallest = max(frame.bars[-1], key=lambda bar: bar.estimate)
    assert links.read(lab.example(tallest), stepping=True).game == kind(3)


@pytest.mark.parametrize("bots", ["random", "edge"])
def test_both_csvs_are_offered(bots):
    screen = OddsLab(lab=played(f"players=3&ranks=4&bots={bots}&games=5"))
    tables = {}
    for rows in "games", "moves":
        send(screen, f"download:{rows}")
        tables[rows] = list(csv.DictReader(screen.download.content.splitlines()))
    assert len(tables["games"]) == 5 and {"start_hand_C", "start_maid"} <= set(tables["games"][0])
    assert len(tables["moves"]) > 5 and {"move", "took_maid"} <= set(tables["moves"][0])


def test_a_comparison_has_both_runs_in_its_csvs():
    lab = played("question=seat-fairness&players=3&ranks=2&maids=2&compare=1&games=30")
    games = list(csv.DictReader(lab.csv(per_move=False).splitlines()))
    for rules, alone in zip(pictures.RULES, csv_of(lab), strict=True):
        ours = [row for row in games if row["rules"] == rules]
        for row, wanted in zip(ours, csv.DictReader(alone.splitlines()), strict=True):
            assert {name: cell for name, cell in row.items() if cell} == {"rules": rules} | wanted
    moves = csv.DictReader(lab.csv(per_move=True).splitlines())
    assert {row["rules"] for row in moves} == set(pictures.RULES)


@pytest.mark.parametrize("address", ["players=3", "players=3&games=10&question=seat-fairness&bar=B"])
def test_the_exact_answer_waits_to_be_asked_for_and_the_charts_do_not_wait_for_it(monkeypatch, address):
    solved = []
    monkeypatch.setattr(run, "exact", lambda game: solved.append(game) or cg.exact(game))
    screen = OddsLab(lab=played(address))
    unasked = screen.draw()
    assert not solved and unasked.poll is None and EXACT not in unasked.html and "exact:" not in unasked.html
    screen.act(Message("reveal"))
    first = screen.draw()
    assert not solved and first.poll and first.html.count("data-plot=") == 2
    assert "Working…" in first.html and EXACT not in first.html
    second = screen.draw()
    assert solved == [cg.OldMaid(3)] and second.poll is None
    assert "Working…" not in second.html and EXACT in second.html


def test_a_change_keeps_the_comparison_and_a_link_that_is_finer_than_a_slider():
    screen = OddsLab(lab=played("question=seat-fairness&players=2&ranks=2&tells=0.333,0.1&compare=1&games=3"))
    send(screen, "change")
    assert screen.lab.shown == 3
    send(screen, "change", {"old-maid.tells.1": "20", "players": "3", "old-maid.bot.0": "edge"})
    assert [one.setup.game for one in screen.lab.runs] == [
        cg.OldMaid(3),
        cg.OldMaid(3, ranks=2, tells=(0.333, 0.2)),
    ]
    assert (screen.lab.setup.bots, screen.lab.shown) == (("edge",) * 3, 0)


def test_a_question_leads_to_a_game_that_has_something_to_show():
    screen = OddsLab(lab=played("question=game-length&players=4"))
    form = send(screen, "ask", {"question": "bot-against-bot"})
    assert (screen.lab.setup.game, screen.lab.setup.bots) == (cg.JacksTwosEights(2), ("saver", "random"))
    assert {WildThrees.name, HighCard.name} < set(form.offers["game"])
    form = send(screen, "change", {"game": WildThrees.name})
    assert form.offers["WildThrees.bot.0"] == ["random", "hoarder", "saver", "expert"]
    send(screen, "ask", {"question": "rising-odds"})
    assert screen.lab.setup.game == cg.OldMaid() and HighCard.name not in Form(screen).offers["game"]
