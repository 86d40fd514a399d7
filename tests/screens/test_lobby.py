"""The lobby, its options form and the Rules page, without a browser."""

from dataclasses import dataclass

import pytest

import cardgames as cg
from cardgames.display.screen import Message
from cardgames.screens.lobby import Lobby
from cardgames.screens.offers import table_sizes
from cardgames.screens.rules import Rules
from cardgames.table import links
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees
from tests.screens.forms import Form, send


def dealt(lobby, action, changes=()):
    send(lobby, action, changes)
    assert not lobby.problem
    return links.read(lobby.leaving, stepping=lobby.leaving.startswith("/step"))


def test_the_games_are_asked_how_many_can_play():
    assert table_sizes(cg.OldMaid) == [2, 3, 4, 5, 6]
    assert table_sizes(cg.JacksTwosEights) == [2, 3, 4, 5, 6, 7]
    lobby = Lobby()
    closed = send(lobby, "choose", {"players": "7"}).disabled
    assert {"old-maid", "deal:old-maid"} <= closed and "jacks-twos-eights" not in closed
    send(lobby, "old-maid")
    assert (lobby.leaving, lobby.problem) == ("", "Old Maid is for 2 to 6 players.")


@pytest.mark.parametrize(
    ("players", "maids", "left_out"), [(5, 1, set()), (6, 1, {1}), (2, 2, {13}), (6, 2, {13})]
)
def test_every_deck_on_offer_can_be_dealt(players, maids, left_out):
    lobby = Lobby()
    form = send(lobby, "choose", {"players": str(players), "old-maid.maids": "1" if maids == 2 else ""})
    games = [
        dealt(lobby, "old-maid", {"old-maid.ranks": deck}).game for deck in form.offers["old-maid.ranks"]
    ]
    assert {game.ranks for game in games} == set(range(1, 14)) - left_out


@pytest.mark.parametrize("kind", [cg.OldMaid, cg.JacksTwosEights])
def test_every_declared_option_reaches_the_game(kind):
    for name in list(kind.declared())[1:]:
        lobby, box = Lobby(), f"{kind.name}.{name}"
        other = send(lobby, "choose", {"game": kind.name}).offers.get(box, ["1"])[-1]
        assert list(dealt(lobby, f"deal:{kind.name}", {box: other}).game.changed_options) == [name]


def test_a_choice_that_is_ruled_out_goes_back_to_its_default():
    lobby = Lobby()
    send(lobby, "choose", {"old-maid.ranks": "13", "old-maid.first": "3"})
    assert dealt(lobby, "old-maid", {"old-maid.maids": "1", "players": "3"}).game == cg.OldMaid(3, maids=2)


def test_a_door_deals_the_table_that_was_set_up_even_from_behind_another_game():
    lobby = Lobby()
    table = {"seat.B": "hider", "name.B": " <b>Bo ", "table.timer": "10", "table.seed": "7", "tells": "1"}
    form = send(lobby, "choose", {f"old-maid.{name}": value for name, value in table.items()})
    assert "<b>Bo" not in form.html
    send(lobby, "choose", {"old-maid.tells.0": "80", "game": "jacks-twos-eights"})
    seated = dealt(lobby, "old-maid")
    assert (seated.seats[:2], seated.names[:2], seated.timer) == (("person", "hider"), ("A", "<b>Bo"), 10)
    assert (seated.game, seated.state.seed) == (cg.OldMaid(tells=(0.8, 0.1)), 7)
    assert dealt(lobby, "jacks-twos-eights", {"jacks-twos-eights.table.to": "101"}).match.to == 101


def test_bots_alone_are_stepped_through_face_up():
    lobby = Lobby()
    seated = dealt(lobby, "old-maid", {"watch": "1"})
    assert lobby.leaving.startswith("/step?") and seated.face_up and not seated.people


def test_a_bad_deal_number_is_refused_and_nothing_is_lost():
    lobby = Lobby()
    form = send(lobby, "old-maid", {"old-maid.table.seed": "seven", "old-maid.name.A": "Al"})
    assert "deal number must be a whole number" in lobby.problem and not lobby.leaving
    assert (
        dealt(lobby, "old-maid", {"old-maid.table.seed": ""}).names[0]
        == form.fields["old-maid.name.A"]
        == "Al"
    )


@pytest.mark.parametrize("kind", [WildThrees, PairsOfFourteen, HighCard])
def test_a_game_of_ones_own_has_a_door_a_rule_page_and_only_bots_that_know_it(kind):
    lobby, rules = Lobby(), Rules()
    offered = send(lobby, "choose", {"game": kind.name}).offers[f"{kind.name}.seat.B"]
    assert ("expert" in offered) == (kind is WildThrees)
    assert dealt(lobby, kind.name).game == kind()
    assert kind.__doc__ in send(rules, "choose", {"game": kind.name}).html
    assert dealt(rules, "play").game == kind() and rules.address() == {"game": [kind.name]}


def test_an_abstract_game_is_not_offered_and_an_undeclared_option_is_typed():
    class Unfinished(cg.Game):
        pass

    @dataclass(frozen=True)
    class Stakes(HighCard):
        stake: int = 1

        def __post_init__(self):
            if self.stake > 5:
                raise ValueError("The stake is at most 5.")

    lobby = Lobby()
    assert "Unfinished" not in Form(lobby).html + Form(Rules()).html
    send(lobby, "choose", {"game": "Stakes"})
    for typed, why in ("x", "Stake must be something like 1, not 'x'."), ("6", "The stake is at most 5."):
        send(lobby, "Stakes", {"Stakes.stake": typed})
        assert (lobby.problem, lobby.leaving) == (why, "")
    assert dealt(lobby, "Stakes", {"Stakes.stake": "3"}).game == Stakes(stake=3)


def test_going_back_to_a_game_that_the_server_has_forgotten_does_nothing():
    lobby = Lobby()
    lobby.act(Message("back"))
    assert not lobby.leaving
