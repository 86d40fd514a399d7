import re
from html import unescape

from cardgames.screens.lobby import Lobby
from cardgames.table import files, links
from tests.controls import ALERT
from tests.together.devices import Tab

GAME = "game=old-maid&players=2&ranks=5&seed=5&seats=person,middle&names=Ann&names=Bea"


def on_the_site(query):
    return Tab(Lobby(has_server=False, url_of="https://school.example/app{}".format), "", query)


def play(tab, place):
    """Always the first card of the fan, or always the last."""
    while "data-over" not in tab.poll():
        tab.send(f"move:{tab.moves()[place]}" if tab.moves() else "next")
    return tab.screen.playing.seated


def offered(tab):
    return unescape(re.search(r'data-same-deal.*?value="https://school.example/app/\?(.*?)"', tab.poll())[1])


def test_a_friend_plays_the_same_deal_and_the_results_are_compared():
    mine = on_the_site(GAME)
    assert "data-same-deal" not in mine.poll()
    my_game = play(mine, 0)
    friend = on_the_site(offered(mine))
    start = friend.screen.playing.seated
    assert (start.state, start.seats, start.names) == (my_game.states[0], my_game.seats, ("A", "Bea"))
    assert "data-compared" not in friend.poll()
    their_game = play(friend, -1)
    assert (my_game.state.losers, their_game.state.losers) == ((0,), (1,))
    assert "<td>Won</td><td>Lost</td>" in friend.poll() and "You did better" in friend.poll()
    theirs = unescape(re.search(r'data-link="(/step.*?)"', friend.poll())[1])
    assert links.read(theirs, stepping=True).state == my_game.state
    assert files.load(files.save(their_game)).rival == my_game.state.record.moves
    friend.send("again")
    assert "rival" not in friend.screen.address()


def test_a_friends_game_that_is_cut_off_is_refused():
    assert ALERT in on_the_site(f"{GAME}&rival=draw 1").poll()


def test_only_an_app_with_a_server_invites():
    assert Tab(Lobby(), "", "").can("invite:old-maid") and not on_the_site("").can("invite:old-maid")
