"""The end screen, and the opponents."""

import re

import pytest

import cardgames as cg
from cardgames.display.links import link
from cardgames.screens.lobby import Lobby
from cardgames.table import links
from cardgames.table.playing import Playing
from tests.app.clicking import click, text_of, visit
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees
from tests.screens.forms import send
from tests.table.test_table_screen import go

ENDGAME = "/?game=old-maid&players=2&hands=7H/7S QC"
TWO = "/?game=jacks-twos-eights&players=2&top=7H&hands="


def verdict(html):
    return text_of(re.search('cg-prompt">(.*?)</p>', html)[1])


def turning_point(html):
    return text_of(re.search('class="cg-turning">(.*?)</section>', html)[1])


def offers(html):
    """The actions and links on the felt."""
    tray = html.partition('class="cg-tray"')[2].partition('class="cg-near"')[0]
    return re.findall('(?:data-action|href)="(.*?)"', tray)


def take(playing, card):
    """By whoever is to move, as a link would."""
    state = playing.state
    playing.move_to(state.play(f"draw {state.hands[state.giver].index(card) + 1}"))
    return click(playing)


def test_whoever_is_safe_hears_of_the_closest_call_and_can_move_up():
    playing = visit(Playing, ENDGAME)
    html = take(playing, "7S")
    assert verdict(html) == "You are safe! B is left with the maid."
    assert "missed" in turning_point(html) and "was 1 in 2" in turning_point(html)
    assert offers(html) == ["again:hider"]
    click(playing, "again:hider")
    assert playing.seated.seats == ("person", "hider") and not playing.state.over


def test_whoever_is_left_with_her_hears_of_the_draw_that_took_her():
    playing = visit(Playing, "/?game=old-maid&players=2&hands=7H 8H/7S 8S QC")
    for card in "QC", "7H", "8S":
        html = take(playing, card)
    assert verdict(html) == "You are left with the maid."
    assert "move 1" in turning_point(html) and "was 1 in 3" in turning_point(html)
    assert offers(html) == ["again"]


def test_the_odds_are_those_of_the_place_in_an_arranged_fan():
    playing = visit(Playing, "/?game=old-maid&players=2&hands=7H 8H/7S 8S QC&seats=person,hider")
    for card in "QC", "7H", "8S":
        html = take(playing, card)
    assert "was 100%" in turning_point(html)


def test_the_odds_that_the_winners_last_card_fitted_can_be_counted():
    html = click(visit(Playing, TWO + "3C 4C/5H&turn=1"), "next")
    fitting = 12 + 3 + 3  # the other hearts, sevens and jacks, of 49 unseen cards
    assert f"was {100 * fitting / 49:.0f}%" in turning_point(html)
    assert verdict(html) == "You lose this time. B wins."


def test_a_winner_hears_when_the_rival_could_not_go():
    html = click(visit(Playing, TWO + "3H 4H/5S&stock=KC QC"), "=3H!", "next", "=4H")
    assert "move 2" in turning_point(html) and "could not go" in turning_point(html)
    assert verdict(html) == "You win!" and offers(html) == ["again:saver"]


def test_the_strongest_is_offered_a_rematch_and_several_people_are_named():
    assert offers(click(visit(Playing, TWO + "3H/5S&seats=person,expert"), "=3H")) == ["again"]
    shared = click(visit(Playing, TWO + "3H/5S&seats=person&names=Ann"), "next", "=3H")
    assert verdict(shared) == "Ann wins." and offers(shared) == ["again"]


@pytest.mark.parametrize("lessons_url", ["", "live/?path="])
def test_the_third_game_ends_with_its_lesson_where_lessons_run(lessons_url):
    lobby, offered = Lobby(lessons_url=lessons_url), []
    go(lobby, "/?game=old-maid&players=2&ranks=2&seed=1")
    for _ in range(3):
        lobby.playing.play_out([cg.OldMaid().bot("random")] * 2)
        offered += offers(lobby.draw().html)
        lobby.playing.act("again")
    lessons = [one for one in offered if not one.startswith("again")]
    assert len(offered) == 3
    assert lessons == (["live/?path=04-rising-odds.ipynb"] if lessons_url else [])


@pytest.mark.parametrize("seats", ["", "&seats=person", "&seats=random"])
@pytest.mark.parametrize(
    "game",
    [
        cg.OldMaid(3, ranks=4, maids=2, reverse=True),
        cg.OldMaid(4, ranks=4, maids=2, color_pairs=True),
        cg.JacksTwosEights(3, hand_size=3, multi_card=True),
        PairsOfFourteen(3, ranks=13),
        WildThrees(2),
        HighCard(3),
    ],
    ids=lambda game: game.name,
)
def test_any_game_ends_with_a_turning_point_and_one_next_thing(game, seats):
    for seed in range(3):
        html = click(visit(Playing, link(cg.play(game, seed=seed).states[-1], play=True) + seats))
        assert verdict(html) and turning_point(html) and len(offers(html)) == 1


@pytest.mark.parametrize("game", ["old-maid", "jacks-twos-eights"])
def test_the_lobbys_opponents_differ_in_name_and_manner(game):
    lobby = Lobby()
    send(lobby, game)
    seated = links.read(lobby.leaving, False)
    html = text_of(click(Playing(seated)))
    assert seated.names == ("A", "Bea", "Cal", "Dot") and len(set(seated.opponents.values())) == 3
    assert all(f"{seated.names[seat]}: {one.about}" in html for seat, one in seated.opponents.items())
    assert set(seated.customs.opponents) == set(seated.game.bots)
