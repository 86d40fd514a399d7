"""The screen of Play and Step through, driven as a host drives it."""

from base64 import b64decode, b64encode
from itertools import count
from math import inf
from urllib.parse import parse_qs, urlencode

import pytest

import cardgames as cg
from cardgames.display.links import link
from cardgames.old_maid.beliefs import maid_history
from cardgames.table import links
from cardgames.table.customs import customs_of
from cardgames.table.screen import TableScreen
from cardgames.table.seated_game import sit_down
from cardgames.table.stepping import Stepping
from tests.app.clicking import MAID_ODDS, OLD_MAID, text_of, visit
from tests.controls import ALERT
from tests.engine.high_card import HighCard
from tests.engine.odd_rules import Stacked
from tests.engine.own_rules import PairsOfFourteen, WildThrees

IDS = count()
GAMES = [
    cg.OldMaid(3, ranks=4, draw_from="left"),
    cg.JacksTwosEights(3, hand_size=3, reverse_on="Q"),
    PairsOfFourteen(3, ranks=13),
    WildThrees(2),
    HighCard(3),
]


def go(screen, path):
    page, _, query = path[1:].partition("?")
    returning, screen.path = screen.path != page, page
    screen.open(parse_qs(query, keep_blank_values=True), returning)
    return screen.update()["html"]


def opened(path):
    screen = TableScreen()
    go(screen, path)
    return screen


def send(screen, action, **more):
    """Gives the answer to the message, and the page."""
    name = str(next(IDS))
    screen.receive({"messages": [{"id": name, "action": action, **more}]})
    update = screen.update()
    return update["answers"][name], update["html"]


def saved(screen):
    return b64decode(send(screen, "save")[0]["download"]["base64"])


def upload(screen, content):
    return send(screen, "open", fields={"file": b64encode(content).decode()})


def here(screen):
    return f"/{screen.path}?{urlencode(screen.address(), doseq=True)}"


def test_a_stale_click_is_dropped():
    screen = opened(OLD_MAID)
    version = screen.version
    send(screen, "move:draw 2", version=version - 1)
    send(screen, "move:draw 1", version=version)
    send(screen, "next", version=version)
    assert screen.shown.seated.state.record.moves == ("draw 1",)


def test_the_address_leads_back_and_a_bare_one_leaves_the_table():
    screen = opened(OLD_MAID)
    send(screen, "move:draw 1")
    assert opened(here(screen)).shown.seated == screen.shown.seated
    assert "0 / 1" in go(screen, "/step")
    assert 'data-step="1"' in go(screen, "/")
    assert send(screen, "new")[0]["leaving"] == "/"
    assert "data-step" not in go(screen, "/") and screen.address() == {}


def test_with_nothing_to_step_through_the_bots_play_a_game():
    assert opened("/step").shown.seated.state.over


def test_an_old_address_does_not_show_another_persons_hand():
    screen = opened("/?game=old-maid&players=2&seed=3&seats=person")
    send(screen, "next")
    as_a, playing = send(screen, "goto")[0]["leaving"], screen.playing
    for action in "move:draw 1", "next", "next":
        send(screen, action)
    go(screen, as_a)
    assert screen.shown.seated.seat == playing.seat == 1


def test_a_bad_link_keeps_the_game_even_in_a_new_session():
    screen = opened(OLD_MAID + "&moves=draw 1")
    good, html = here(screen), go(screen, "/?game=chess")
    assert ALERT in html and "chess" in html and 'data-step="1"' in html
    fresh = opened("/?game=chess")
    assert fresh.update()["poll"]
    fresh.receive({"sender": {"played": good}})
    assert here(fresh) == good and ALERT in fresh.update()["html"]


def test_a_bad_file_keeps_the_game_and_one_from_step_through_opens_there():
    screen = opened(OLD_MAID)
    before = here(screen)
    assert ALERT in upload(screen, b"{")[1] and here(screen) == before
    stepping = opened("/step?game=old-maid&seed=7&step=2&seat=B")
    go(screen, upload(screen, saved(stepping))[0]["leaving"])
    assert screen.shown.seated == stepping.shown.seated


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_any_rules_are_played_linked_saved_and_stepped_through(game):
    screen = opened(link(game.deal(1), play=True))
    for _ in range(500):
        state = screen.shown.seated.state
        if state.over:
            break
        assert not send(screen, f"move:{state.moves()[0]}" if state.turn == 0 else "next")[0].get("refused")
    assert state.over and state.game == game
    assert opened(here(screen)).shown.seated.state.record == state.record
    other = opened("/")
    upload(other, saved(screen))
    assert other.shown.seated.state.record == state.record
    go(screen, "/step")
    assert "data-move" in send(screen, "quiz")[1]
    assert "You chose to" in send(screen, f"move:{screen.shown.state.moves()[0]}")[1]
    for action in "quiz", "face-up", "next", "seat:1", "last":
        html = send(screen, action)[1]
        assert ALERT not in html
    assert "data-over" in html


@pytest.mark.parametrize(
    ("game", "why"),
    [(GAMES[2], "has its own is_pair"), (Stacked(2), "has its own deal"), (GAMES[4], "has no ")],
    ids=["pairs", "stacked", "scratch"],
)
def test_hints_and_reviews_say_when_they_do_not_hold(game, why):
    hint = text_of(send(opened(link(game.deal(1), play=True)), "panel:hint")[1])
    review = text_of(send(opened(link(cg.play(game, seed=1))), "panel:review")[1])
    assert why in hint.partition("Hint")[2] and why in review.rpartition("Cards face up")[2][:200]


def test_a_bot_that_does_not_know_the_rules_is_refused():
    assert "has its own deal" in go(TableScreen(), "/?game=Stacked&players=2&seats=person,expert")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_whatever_a_table_can_agree_on_lasts_in_its_link(game):
    offers = customs_of(game).agreements
    agreed = {one.name: list(one.values)[-1] if one.values else "Sing" for one in offers}
    seated = sit_down(game.deal(1), ["person"] * game.players, **agreed)
    back = links.read(links.path(seated, False), False)
    assert {name: back.match.to if name == "to" else getattr(back, name) for name in agreed} == agreed


def test_after_a_jump_the_table_comes_first_and_the_strip_follows():
    stepping = visit(Stepping, "/step?game=old-maid&players=4&seed=7&step=12")
    hurried, whole = stepping.draw(patience=-1), stepping.draw(patience=inf)
    assert hurried.poll and 'data-step="12"' in hurried.html and MAID_ODDS in hurried.html
    assert "Working… 0%" in hurried.html  # A host may drop a drawing that is the same as the last.
    assert not whole.poll and MAID_ODDS in whole.html and "aria-busy" not in whole.html


def test_the_charts_points_are_remembered_for_each_seat():
    record = cg.play(cg.OldMaid(4), seed=7)
    for seat in 1, 2, 1:
        assert maid_history(record, seat) == [cg.beliefs(state.view(seat)).maid for state in record.states]
