"""Opening a working, and the expert's imagined deals, without a browser."""

import re

import pytest

import cardgames as cg
from cardgames.table import links
from cardgames.table.playing import Playing
from cardgames.table.seated_game import SeatedGame
from cardgames.table.stepping import Stepping
from tests.app.clicking import MAID_ODDS, OLD_MAID, SHEDDING, click, text_of, visit
from tests.table import test_in_a_notebook as notebook
from tests.table.test_table_screen import GAMES

ENDGAME = "/?game=jacks-twos-eights&players=2&top=7H&seed=1&hands=3H 7C 9S/5H 7S KD"


def first(action, html):
    return re.search(f'data-action="({action}:.*?)"', html)[1].replace("&gt;", ">")


@pytest.mark.parametrize("link", [OLD_MAID, SHEDDING])
def test_a_working_takes_the_place_of_the_odds_and_follows_the_steps(link):
    stepping = visit(Stepping, link + "&seat=A&step=4")
    before = click(stepping)
    opened = click(stepping, first("why", before))
    assert "cg-opened" in opened and "What A knows" not in opened
    assert "cg-opened" in click(stepping, "next") and click(stepping, "back") == opened
    assert click(stepping, "close") == before


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_topic_that_means_nothing_opens_nothing(game):
    playing = Playing(SeatedGame(game.deal(1), ("person", *["random"] * (game.players - 1))))
    for action in "why:99", "why:<b>", "weigh:draw", "imagine:1":
        html = click(playing, action)
        assert "cg-felt" in html and ("cg-opened" not in html or "has its own" in html)


def test_a_link_to_a_move_jumps_or_quotes():
    stepping = visit(Stepping, OLD_MAID + "&seat=A&step=9")
    assert "cg-opened" in click(stepping, "why:1", "line:3") and stepping.seated.step == 3
    playing = visit(Playing, OLD_MAID + "&moves=draw 2,draw 1")
    assert "Move 1. You take card 2" in text_of(click(playing, "why:1", "line:1"))
    assert "cg-quote" not in click(playing, "line:7")


def test_ones_own_hint_leads_to_an_imagined_deal_and_back():
    playing = visit(Playing, ENDGAME)
    address = links.path(playing.seated, False)
    weighed = click(playing, first("weigh", click(playing, "panel:hint")))
    assert "This is not the real game" in text_of(click(playing, first("imagine", weighed)))
    assert playing.imagined.seated.states[0].hands[0] == playing.state.hands[0]
    assert 'data-step="1"' in click(playing, "back", "next", "=3H")
    assert "data-over" in click(playing, "last", "next")
    assert click(playing, "close") == weighed and links.path(playing.seated, False) == address


def test_a_bots_imagined_deals_open_only_face_up():
    playing = visit(Playing, ENDGAME + "&turn=1&seats=person,expert")
    hidden = click(playing, "next")
    weigh = first("weigh", click(playing, "face-up"))
    imagine = first("imagine", click(playing, weigh))
    assert click(playing, "face-up", weigh, imagine) == hidden and "weigh:" not in hidden
    assert "B's cards are real" in text_of(click(playing, "face-up", weigh, imagine))


def test_the_strip_has_a_column_for_each_step_of_the_timeline():
    html = click(visit(Stepping, OLD_MAID + "&step=9"))
    last = int(re.search('max="([0-9]+)"', html)[1])
    assert f"left:{9 / (last + 1):.2%};width:{1 / (last + 1):.2%}" in html.split('data-plot="rising-odds"')[1]


def test_in_a_notebook_a_bar_opens_the_working_below_the_table():
    table = notebook.table_for(cg.OldMaid())
    notebook.click(table, first("why", table.felt.drawn["html"]))
    assert "cg-opened" in table.odds.drawn["html"]
    notebook.click(table, "close", "odds")
    assert "cg-opened" not in table.odds.drawn["html"] and MAID_ODDS in table.odds.drawn["html"]


def test_in_a_notebook_an_imagined_deal_takes_the_tables_place():
    table = notebook.table_for(start := links.read(ENDGAME, False).state)
    table.hint.click()
    for action in "weigh", "imagine":
        notebook.click(table, first(action, table.odds.drawn["html"]), "odds")
    table.to_the_end.click()
    assert "data-over" in table.felt.drawn["html"] and "not the real game" in table.things[0]
    notebook.click(table, "close")
    assert table.state is start and "cg-opened" in table.odds.drawn["html"]


@pytest.mark.parametrize(
    "link",
    [
        "/step?game=old-maid&players=4&seed=7&seats=random,middle,hider,edge",
        "/step?game=old-maid&players=3&seed=7&maids=2&color_pairs=1",
        "/step?game=jacks-twos-eights&players=2&top=7H&seed=1&hands=3H JC 7C/5H 7S KD&seats=random,expert",
    ],
)
def test_every_chance_in_a_bots_reasons_opens(link):
    stepping, opened = visit(Stepping, link), 0
    for _ in range(5):
        html = click(stepping, "next")
        reasons = re.search('<section class="cg-last">.*?</section>', html)[0]
        for sentence in re.findall("<li>.*?</li>", reasons):
            assert not re.search(r"%|\d in \d", re.sub("<button.*?</button>", "", sentence))
        for action in re.findall('data-action="(weigh:.*?)"', reasons):
            assert "cg-opened" in click(stepping, action.replace("&gt;", ">"))
            opened += 1
        click(stepping, "close")
    assert opened > 4


@pytest.mark.parametrize("seed", range(6))
def test_the_chance_of_a_pair_in_a_hint_adds_up(seed):
    playing = visit(Playing, f"/?game=old-maid&players=3&seed={seed}")
    assert 'data-action="weigh:pair"' in click(playing, "panel:hint")
    html = click(playing, "weigh:pair")
    each = map(int, re.findall(r"</span> (\d+)</span>", html))
    partners, cards, shown = map(int, re.search(r"(\d+) ÷ (\d+) ≈ (\d+)%", text_of(html)).groups())
    assert sum(each) == partners and round(100 * partners / cards) == shown
    assert shown == round(100 * cg.beliefs(playing.state.view(0)).next_draw()[0])
