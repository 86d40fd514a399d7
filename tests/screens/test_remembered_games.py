"""A tab's games outlast a reload on any page, and Rules opens on them."""

import pytest

import cardgames as cg
from cardgames.screens.lobby import Lobby
from cardgames.screens.rules import Rules
from cardgames.table import links
from tests.table.test_table_screen import go, here, send

TWO_MAIDS = "/?game=old-maid&players=3&maids=2&seed=7&seats=person,hider,edge&names=Ann&moves=draw 1"


class Tab:
    """What memory.js does, with the screens of one session."""

    def __init__(self):
        self.kept = {}
        self.reload()

    def reload(self):
        self.table, self.rules = Lobby(), Rules()

    def open(self, path, returning=True):
        screen = self.rules if path.startswith("/rules") else self.table
        go(screen, path)
        if screen.update()["poll"]:
            screen.receive({"sender": self.kept | {"returning": returning}})
        update = screen.update()
        assert not update["data"].get("provisional")
        self.kept |= update["data"].get("keep", {})
        return update["html"]


@pytest.fixture
def tab():
    tab = Tab()
    tab.open(TWO_MAIDS)
    return tab


@pytest.mark.parametrize("page", ["/rules", "/rules?game=jacks-twos-eights", "/step", "/step?game=old-maid"])
def test_after_a_reload_elsewhere_play_has_the_game(tab, page):
    game = here(tab.table)
    tab.reload()
    tab.open(page, returning=False)
    assert 'data-step="1"' in tab.open("/") and here(tab.table) == game


def test_a_reloaded_lobby_stays_and_leads_back(tab):
    game = tab.table.playing.seated
    tab.reload()
    assert "cg-lobby" in tab.open("/", returning=False)
    assert send(tab.table, "back")[0]["leaving"] == links.path(game, stepping=False)


def test_step_through_has_whichever_game_was_shown_last(tab):
    played = tab.table.playing.seated
    tab.reload()
    tab.open("/step")
    assert tab.table.shown.seated.state == played.state
    tab.open("/step?game=jacks-twos-eights&seed=2&step=3&seat=B")
    stepped = here(tab.table)
    tab.reload()
    tab.open("/step")
    assert here(tab.table) == stepped


def test_a_link_has_the_last_word(tab):
    tab.reload()
    tab.open("/?game=jacks-twos-eights&seed=2")
    tab.table.receive({"sender": {"played": TWO_MAIDS}})
    assert tab.table.shown.seated.game == cg.JacksTwosEights()
    tab.open("/rules?game=old-maid&reverse=1")
    assert tab.rules.game == cg.OldMaid(reverse=True)


@pytest.mark.parametrize("kept", [{}, {"played": "/?game=chess", "stepped": 7}])
def test_with_no_game_to_remember_each_page_starts_afresh(kept):
    tab = Tab()
    tab.kept = kept
    assert "cg-lobby" in tab.open("/") and not tab.table.problem
    assert "data-link" not in tab.open("/rules") and tab.rules.address() == {"game": ["old-maid"]}
    assert "data-step" in tab.open("/step") and "seed" in tab.table.address()


def test_rules_opens_on_the_game_and_options_at_the_table_and_leads_back(tab):
    game = cg.OldMaid(3, maids=2)
    html = tab.open("/rules")
    assert tab.rules.game == game and tab.rules.address()["maids"] == ["2"]
    assert f'data-link="{tab.kept["played"].replace("&", "&amp;")}"' in html
    for name, shown in ("jacks-twos-eights", cg.JacksTwosEights()), ("old-maid", game):
        send(tab.rules, "choose", fields={"game": name})
        assert tab.rules.game == shown
    tab.open("/step?game=jacks-twos-eights&players=2&twos=on")
    tab.open("/rules")
    assert tab.rules.game == cg.JacksTwosEights(2, twos="on")


def test_a_later_rounds_starter_is_no_variant():
    tab = Tab()
    tab.open("/?game=jacks-twos-eights&players=2&top=7H&hands=3H/5C&to=101&moves=3H")
    send(tab.table, "again")
    assert "data-variant" not in tab.open(here(tab.table)) and tab.table.playing.seated.game.first == 1
    tab.open("/rules")
    assert tab.rules.game == cg.JacksTwosEights(2)
