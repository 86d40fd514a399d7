"""Setting up a position, without a browser."""

import re
from html import unescape
from urllib.parse import parse_qs

import pytest

import cardgames as cg
from cardgames.screens.set_up import SetUp
from cardgames.table import links
from tests.screens.forms import Form, send

JACKS = "game=jacks-twos-eights&players=2"


def opened(query=""):
    page = SetUp()
    page.open(parse_qs(query))
    page.update()
    return page


def tap(page, **places):
    for place, cards in places.items():
        send(page, f"place:{place}")
        for card in cards.split():
            send(page, f"card:{card}")


def paths(page):
    return [unescape(path) for path in re.findall('data-link="([^"]*)"', Form(page).html)]


def test_tapped_cards_open_at_the_table():
    page = opened("game=old-maid&players=3")
    tap(page, A="7H", B="4S 7C", C="QC 4D")
    send(page, "choose", {"turn": "1", "seat": "C"})
    play, step, ask = paths(page)
    playing, stepping = links.read(play, stepping=False), links.read(step, stepping=True)
    assert playing.state.hands == stepping.state.hands == (("7H",), ("4S", "7C"), ("QC", "4D"))
    assert (playing.state.turn, playing.people, stepping.seat, stepping.face_up) == (1, [2], 2, False)
    assert parse_qs(ask.removeprefix("/class?"))["position"] == [step.removeprefix("/step?")]


def test_the_pile_and_the_penalty_come_along():
    page = opened(JACKS)
    tap(page, A="2H 9C", B="KD", top="5S 2S")
    send(page, "choose", {"penalty": "2", "seat": "all"})
    seated = links.read(paths(page)[1], stepping=True)
    assert (seated.state.top, seated.state.penalty, seated.face_up) == ("2S", 2, True)
    assert "5S" in seated.state.stock


def test_a_card_moves_or_goes_back_and_undo_restores_it():
    page = opened(JACKS)
    tap(page, A="2H 9C 3D 3D", B="9C")
    assert page.address()["hands"] == ["2H/9C"]
    send(page, "clear")
    send(page, "undo")
    send(page, "undo")
    assert page.address()["hands"] == ["2H 9C/"]


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("game=old-maid", "Nobody holds a card yet."),
        ("game=old-maid&players=2&hands=7H/7C", "Somebody must hold QC"),
        ("game=old-maid&players=2&hands=7H 7C/QC", "A cannot hold both"),
        ("game=old-maid&players=2&hands=QC/", "the game is over already"),
        ("game=old-maid&players=3&hands=QC 7H/7C/&turn=2", "It cannot be C's turn"),
        (f"{JACKS}&hands=7H/7C", "“Top card” needs a card."),
        (f"{JACKS}&hands=7H/&top=3S", "B needs at least one card"),
        (f"{JACKS}&hands=7H/7C&top=3S&suit=H", "only a jack lets a player name another"),
        (f"{JACKS}&hands=7H/7C&top=3S&penalty=2", "A penalty needs a two on top"),
    ],
)
def test_an_impossible_position_says_why_and_survives_a_reload(query, why):
    page, again = opened(query), SetUp()
    assert why in unescape(Form(page).html) and not paths(page)
    again.open(page.address())
    assert Form(again).html == Form(page).html


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("hands=7H/7H", "named 2 times"),
        ("hands=7X", "is not a card"),
        ("hands=QH", "not in this game"),
        ("players=2&hands=7H/7C/QC", "3 hands for 2 players"),
        ("game=high-card", "has no positions to set up"),
    ],
)
def test_a_bad_link_names_its_fault(query, why):
    assert why in opened(query).problem


def test_other_rules_keep_the_cards_that_they_have():
    page = opened("game=jacks-twos-eights&players=3&hands=7H QH/QC/2S&top=3S&turn=2&seat=C")
    send(page, "place:top")
    send(page, "game", {"game": "old-maid", "players": "2"})
    assert page.address() == parse_qs("game=old-maid&players=2&hands=7H/QC&seat=A")
    assert page.place == "A"


@pytest.mark.parametrize("kind", [cg.OldMaid, cg.JacksTwosEights])
def test_a_deal_is_a_possible_position(kind, monkeypatch):
    monkeypatch.setattr(kind, "deal", lambda game, seed=1, deal=kind.deal: deal(game, seed))
    page = opened(f"game={kind.name}")
    send(page, "deal")
    assert links.read(paths(page)[0], stepping=False).state.hands == kind().deal().hands
