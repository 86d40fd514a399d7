import json
import subprocess
import sys

import ipywidgets as widgets
import pytest

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.display import charts
from cardgames.notebook.panel import show_progress


def bars(height=2, seed=1):
    return charts.add_bars(charts.figure("Bars"), "ab", [height, seed]), f"It is {6 // height} thirds."


def test_a_control_changes_one_chart_in_place(lesson):
    panel = lesson.explore(bars, height=[1, 2, 3], again="Again", spoils=False)
    chart = panel.children[2]
    panel.controls["height"].value = 3
    panel.again[0].click()
    assert panel.children[2] is chart and json.loads(chart.figure)["data"][0]["y"] == [3, 2]
    assert "a: 3; b: 2" in chart.alt and "2 thirds" in panel.children[3].value


def test_a_failing_control_says_so_and_recovers(lesson):
    panel = lesson.explore(bars, height=[0, 2], spoils=False)
    with pytest.raises(ZeroDivisionError):
        panel.controls["height"].value = 0
    assert "ZeroDivisionError" in panel.children[-1].value and "kit-busy" not in panel._dom_classes
    panel.controls["height"].value = 2
    assert "3 thirds" in panel.children[-1].value


def test_a_slow_control_shows_how_far_it_is(lesson):
    def slow(done=0):
        show_progress(done)
        return str(done)

    panel, styles = lesson.explore(slow, done=[0, 0.42], spoils=False), []
    before = panel.children[0].value
    panel.children[0].observe(lambda change: styles.append(change.new), "value")
    panel.controls["done"].value = 0.42
    assert "Working… 40%" in styles[0] and styles[1:] == [before]


def test_the_choices_decide_the_control(lesson):
    given = {
        "a": range(3),
        "b": {"10%": 0.1, "50%": 0.5},
        "c": ["x", "y"],
        "d": ["x" * 40, "y" * 40],
        "e": True,
    }
    panel = lesson.explore(lambda **values: str(values), **given)
    slider = widgets.SelectionSlider
    kinds = [slider, slider, widgets.ToggleButtons, widgets.Dropdown, widgets.Checkbox]
    assert list(map(type, panel.controls.values())) == kinds


def click(table, action):
    table.felt.receive({"messages": [{"id": table.felt.screen.version, "action": action}]})


@pytest.mark.parametrize("game", [cg.OldMaid(players=3, ranks=3), cg.JacksTwosEights(players=2)], ids=repr)
def test_a_whole_game_is_played_by_clicks_and_taken_back(lesson, game):
    table = lesson.table(game, seed=2)
    seen = [table.state]
    while not table.state.over:
        click(table, f"move:{table.state.moves()[0]}" if table.state.turn == 0 else "next")
        seen.append(table.state)
    assert "data-over" in table.felt.drawn["html"] and len(seen) > 3
    for earlier in reversed(seen[:-1]):
        table.back.click()
        assert table.state is earlier
    assert table.back.disabled


def test_a_double_click_plays_once(lesson):
    table = lesson.table(cg.OldMaid(), seat=None)
    message = {"action": "next", "version": table.felt.screen.version}
    for name in "first", "first", "second":
        table.felt.receive({"messages": [message | {"id": name}]})
    assert len(table.state.record.moves) == 1


def test_hidden_cards_and_reasons_show_only_face_up(lesson):
    start = cg.JacksTwosEights(players=2).setup(["5C 6C", "9H KH QS"], top="3H", turn=1)
    table = lesson.table(start, "saver", reasoning=True)
    click(table, "next")
    assert "Q♠" not in shown(table) and "Chance of being picked" not in shown(table)
    assert "Chance of holding at least one" in shown(table)
    table.face_up.value = True
    assert "Q♠" in shown(table) and "Chance of being picked" in shown(table)


def test_a_hint_gives_reasons_and_plays_nothing(lesson):
    start = cg.JacksTwosEights(players=2).setup(["5H JC 8D", "9S KS QS"], top="3H")
    table = lesson.table(start)
    table.hint.click()
    assert table.state == start and "Hint." in shown(table) and "Chance to win" in shown(table)


def shown(table):
    words = (child.value for child in table.children if isinstance(child, widgets.HTML))
    return table.felt.drawn["html"] + table.odds.drawn["html"] + "".join(words)


def test_charts_let_the_page_scroll_and_differ_by_more_than_color():
    chart = charts.figure("Shares", percent=True)
    for style in range(len(charts.COLORS)):
        charts.add_line(chart, [1], [0.5], style=style)
    assert chart.layout.dragmode is False and chart.layout.xaxis.fixedrange and chart.layout.yaxis.fixedrange
    assert len({line.marker.symbol for line in chart.data}) == len(set(charts.PATTERNS)) == len(chart.data)


def test_an_estimate_is_drawn_with_its_interval():
    shares = [Estimate(0.5, 0.25, 0.625), Estimate.share(0, 0)]
    bar, labels = charts.add_bars(charts.figure("Shares", percent=True), "ab", shares).data
    assert (bar.y, bar.error_y.arrayminus, bar.error_y.array) == ((0.5, None), (0.25, None), (0.125, None))
    assert labels.text == ("50.0%", "no data")


def test_the_list_of_lessons_loads_no_widgets():
    code = (
        "import sys, cardgames.notebook.contents; sys.exit(len({'ipywidgets', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
