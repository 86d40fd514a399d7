"""The notebook's table runs on the same controller."""

import re
from dataclasses import dataclass

import pytest

import cardgames as cg
from cardgames.engine.game import GAMES as GAMES_BY_NAME
from cardgames.notebook.table import TableWidget
from tests.table.test_table_screen import GAMES


def table_for(start, bots=None, face_up=False):
    return TableWidget(start, bots, 0, 1, face_up, True, None, None)


def click(table, action="", part="felt"):
    action = action or (f"move:{table.state.moves()[0]}" if table.state.turn == 0 else "next")
    host = getattr(table, part)
    host.receive({"messages": [{"id": host.screen.version, "action": action}]})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_any_rules_can_be_played(game):
    table = table_for(game)
    table.hint.click()
    assert table.things[0] == "**Hint.**" and "picks" not in table.odds.drawn["html"]
    assert table.odds.drawn["html"].count("<li>") >= len(table.playing.advice.reasons) > 0
    click(table)
    table.face_up.value = True
    click(table)
    assert len(table.state.record.moves) == 2
    table.to_the_end.click()
    assert table.state.over


def test_it_names_the_variant_in_force_even_one_that_is_a_default():
    @dataclass(frozen=True)
    class Reversed(cg.OldMaid):
        reverse: bool = True

    del GAMES_BY_NAME["Reversed"]
    for game, named in (cg.OldMaid(), []), (cg.OldMaid(maids=2), ["Two maids"]), (Reversed(), ["Reverse"]):
        assert re.findall("data-variant[^>]*>[^:]*: (.*?)<", table_for(game).felt.drawn["html"]) == named


def test_face_up_it_stops_at_an_arranged_fan_on_the_way_out_and_back():
    table = table_for(cg.OldMaid(3, ranks=4), "hider", face_up=True)
    seen = [table.state]
    while not table.state.over:
        click(table)
        seen.append(table.state)
    assert any(state.was_arranged and state.turn != 0 for state in seen)
    for earlier in reversed(seen[:-1]):
        table.back.click()
        assert table.state is earlier
