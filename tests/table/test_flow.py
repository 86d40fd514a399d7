"""A game that flows, and the few controls under the table."""

import re

import pytest

from cardgames.screens.lobby import Lobby
from cardgames.screens.rules import Rules
from cardgames.table import files, links
from cardgames.table.device import Device
from cardgames.table.playing import HURRY, PACE, TIME_TO_ARRANGE, Playing
from cardgames.table.screen import TableScreen
from cardgames.table.stepping import Stepping
from tests.app.clicking import OLD_MAID, SHEDDING, click, visit
from tests.screens.forms import send
from tests.table.test_table_screen import go

FLOWING = OLD_MAID + "&auto=1"
GOES_ON = 'data-then="next"'


def pace_of(html):
    return int(re.search(r'data-after="(\d+)"', html)[1])


@pytest.mark.parametrize("projector", [False, True])
@pytest.mark.parametrize(("kind", "action"), [(Lobby, "old-maid"), (Rules, "play")])
def test_a_new_game_flows_but_not_on_a_projector(kind, action, projector):
    screen = kind(projector=projector)
    send(screen, action)
    assert links.read(screen.leaving, False).auto is not projector


def test_links_files_step_through_and_projectors_open_paused():
    assert GOES_ON not in click(visit(Playing, OLD_MAID), "=draw 1")
    playing = visit(Playing, FLOWING)
    assert GOES_ON in click(playing, "=draw 1")
    assert not files.load(files.save(playing.seated)).auto
    assert GOES_ON not in click(Stepping(playing.to_step_through(0)))
    assert GOES_ON not in click(visit(Stepping, "/step?game=old-maid&auto=1"))
    assert GOES_ON not in go(TableScreen(projector=True), links.path(playing.seated, False))


@pytest.mark.parametrize("link", [FLOWING, SHEDDING + "&auto=1"])
def test_a_whole_game_needs_no_tap_but_ones_own_moves(link):
    playing = visit(Playing, link)
    while not playing.state.over:
        html = click(playing)
        assert "data-next" not in html and (GOES_ON in html) != playing.to_move
        playing.act(*(("move", playing.state.moves()[0]) if playing.to_move else ("next",)))


def test_a_pause_and_its_end_last_through_a_reload():
    playing = visit(Playing, FLOWING + "&moves=draw 1")
    for action, flows in ("auto:off", False), ("auto:off", False), ("auto:on", True), ("back", False):
        click(playing, action)
        assert visit(Playing, links.path(playing.seated, False)).flows is flows


def test_the_bots_wait_while_a_working_is_open():
    playing = visit(Playing, FLOWING + "&moves=draw 1")
    html = click(playing, "why:1")
    assert GOES_ON not in html and "data-next" in html
    assert GOES_ON in click(playing, "close")


def test_the_bots_wait_for_a_guess_and_its_working():
    playing = visit(Playing, "/?game=old-maid&players=4&seed=7&first=1&guess=1&auto=1")
    assert playing.guessing.waits and GOES_ON not in click(playing)
    assert GOES_ON not in click(playing, "skip")
    assert GOES_ON in click(playing, "close")


def test_no_clock_passes_the_device_on_or_runs_over_a_question():
    playing = visit(Playing, "/?game=old-maid&players=3&seed=3&seats=person,random,person&auto=1")
    assert GOES_ON not in click(playing)
    assert GOES_ON in click(playing, "next", "=draw 1")
    assert GOES_ON not in click(playing, "face-up")
    assert GOES_ON not in click(playing, "close", "next") and playing.seat == 0


def test_there_is_time_to_arrange_a_fan_and_none_is_wasted_once_one_is_out():
    playing = visit(Playing, FLOWING)
    assert [pace_of(click(playing, one)) for one in ("=draw 1", "next")] == [TIME_TO_ARRANGE, PACE]
    out = visit(Playing, "/?game=old-maid&players=3&hands=7H/2H QC/7S 2S&auto=1&moves=draw 1")
    assert not out.state.hands[0] and pace_of(click(out)) == HURRY


def test_a_device_with_one_seat_of_several_neither_waits_nor_moves_for_another():
    playing = visit(Playing, "/?game=old-maid&players=2&seed=3&seats=person")
    playing.device = Device([1])
    assert "data-next" not in click(playing, "=draw 1", "next", "timeout")
    assert (playing.seat, playing.state.record.moves) == (1, ())


@pytest.mark.parametrize("projector", [False, True])
@pytest.mark.parametrize("more", ["", "&auto=1", "&guess=1", "&seats=person"])
@pytest.mark.parametrize("page", ["/", "/step"])
def test_three_controls_at_most_stand_under_the_table(page, more, projector):
    html = go(TableScreen(projector=projector), page + OLD_MAID[1:] + more)
    under = html.partition('class="cg-tools"')[2].partition("</summary>")[0]
    assert 2 <= len(re.findall("<(button|a|select|summary) ", under)) <= 3


def test_the_timers_menu_is_short_and_a_link_may_have_any_time():
    assert len(send(Lobby(), "choose").offers["old-maid.table.timer"]) <= 8
    assert 'data-after="99000"' in click(visit(Playing, OLD_MAID + "&timer=99"))


@pytest.mark.parametrize(
    ("link", "told"), [(OLD_MAID + "&timer=99", "99 seconds"), (SHEDDING + "&to=60", "60 points")]
)
def test_rules_tells_of_the_timer_and_the_match(link, told):
    rules = Rules()
    rules.open({})
    rules.meet({"played": link})
    assert told in rules.draw().html
