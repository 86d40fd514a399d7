import re
from math import sqrt

import pytest
from hypothesis import given, settings

import cardgames as cg
from cardgames.display.look import look_of
from cardgames.engine.game import replay
from cardgames.jacks_twos_eights.events import Reshuffled
from cardgames.jacks_twos_eights.fast.bits import bits
from cardgames.jacks_twos_eights.fast.replay import played_out
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.table.playing import Playing
from tests.app.clicking import click, text_of, visit
from tests.jacks_twos_eights.positions import small_games
from tests.jacks_twos_eights.test_working import text

GAME = cg.JacksTwosEights(2)
LOOK = look_of(GAME)


def check_replay(view, move, deal):
    ratings, record = rate(view), played_out(view, move, deal)
    start, end = record.states[0], record.states[-1]
    assert [bits(hand) for hand in start.hands] == ratings.hands[:, deal].tolist()
    assert (start.view(view.seat).hand, start.pile, record.moves[0]) == (view.hand, view.pile, move)
    assert end.over
    assert (end.winners == (view.seat,)) == ratings.results(move)[deal]
    assert replay(start, record.moves) == end
    return end


@settings(max_examples=14, deadline=None, derandomize=True)
@given(small_games())
def test_an_imagined_deal_ends_in_the_readable_engine_as_it_was_counted(states):
    state = states[-2]
    view = state.view(state.turn)
    check_replay(view, rate(view).moves[-1], len(states))


def test_so_it_does_through_reshuffles():
    state = next(state for state in cg.play(cg.JacksTwosEights(5), seed=2).states if len(state.stock) < 2)
    view = state.view(state.turn)
    ends = [check_replay(view, rate(view).best, deal) for deal in range(4)]
    assert any(isinstance(event, Reshuffled) for end in ends for event in end.history)


def test_so_it_does_for_a_move_that_left_in_a_trial():
    view = cg.JacksTwosEights(2).setup(["JC JD JH 5H", "KH KC KD"], top="9H").view(0)
    assert len(rate(view).results(rate(view).moves[-1])) < rate(view).deals
    for move in rate(view).moves[::12]:
        check_replay(view, move, 5)


@pytest.mark.parametrize(
    ("hand", "top", "verdict"),
    [("4H 5H KC KD", "9H", "could be luck"), ("4H JC 5H", "4D", "is very unlikely")],
)
def test_the_counts_add_up_and_the_deals_end_as_their_buttons_say(hand, top, verdict):
    view = GAME.setup([hand, "3D 6D 7D"], top=top).view(0)
    decision = GAME.bot("expert").decide(view)
    html = LOOK.weighing(view, decision, "AB", decision.move)
    page = text(html).replace(",", "")
    (ours, deals), (theirs, _), *_ = (map(int, row) for row in re.findall(r"won (\d+) ÷ (\d+)", page))
    both, only, other, neither = map(int, re.findall(r"(\d+) (?:both|only|neither)", page))
    assert ours / deals == decision.options[0].wins
    assert (both + only, both + other, both + only + other + neither) == (ours, theirs, deals)
    assert f"2 × √{only + other} = {2 * sqrt(only + other):.1f}" in page
    assert f"{only} − {other} = {ours - theirs} so it {verdict}" in page
    assert any("close" in reason for reason in decision.reasons) == (verdict == "could be luck")
    records = [LOOK.imagined(view, decision, topic) for topic in re.findall(r'imagine:(.*?)"', html)]
    assert [record.states[-1].winners for record in records] == [(0,), (1,)]
    assert "Blind count" in LOOK.weighing(view, decision, "AB", re.findall(r'weigh:(1,.*?)"', html)[0])


def test_a_bot_that_picks_at_random_shows_its_fractions():
    view = GAME.setup(["4H JC 5H", "3D"], top="9H").view(0)
    assert "1/3 × 1/4 = 8%" in LOOK.weighing(view, GAME.bot("random").decide(view), "AB", "JC>S")


@pytest.mark.parametrize("topic", ["", "4H", "0,4H", "3001,4H", "x,4H", "1,KS", "1,draw"])
def test_a_deal_that_was_not_imagined_is_refused(topic):
    view = GAME.setup(["4H 5H KC KD", "3D 6D 7D"], top="9H").view(0)
    with pytest.raises(ValueError, match=r"no deal|not one of the moves"):
        LOOK.imagined(view, GAME.bot("expert").decide(view), topic)


def test_at_the_table_a_deal_opens_for_a_hint_but_a_bots_only_face_up():
    link = "/?game=jacks-twos-eights&players=2&top=9H&hands=4H 5H KC/3H 6H 7D&seats=person,expert"
    playing = visit(Playing, link)
    for topic, winner in zip(deals_on(click(playing, "panel:hint", "weigh:4H")), "AB", strict=True):
        assert f"{winner} wins" in text_of(click(playing, topic, "last"))
        assert "Could the gap be luck?" in click(playing, "close")
    click(playing, "=4H", "next")
    move = playing.seated.state.last_move
    page = click(playing, f"weigh:{move}", f"imagine:1,{move}")
    assert "imagined" not in text_of(page) and not deals_on(page)
    topic = deals_on(click(playing, "face-up", f"weigh:{move}"))[0]
    assert "B wins" in text_of(click(playing, topic, "last"))


def deals_on(page):
    return re.findall(r'data-action="(imagine:.*?)"', page)
