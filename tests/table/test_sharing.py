"""Several people at one device: nobody takes back another's move, or sees another's hand, unasked."""

import random
import re

import pytest

from cardgames.table import links
from cardgames.table.playing import Playing
from cardgames.table.stepping import Stepping
from cardgames.table.turns import mover
from tests.app.clicking import OLD_MAID, click, visit
from tests.table.test_table_screen import go, here, opened, saved, send, upload

PAIR = "/?game=jacks-twos-eights&players=2&top=7H&hands=3H 4C 9C/5H 6S 9S&seed=1&seats=person&stock=KD QD"
MAIDS = "/?game=old-maid&players=3&seed=3&seats=person,random,person"
ASKS = 'data-action="agree"'


def moves_of(table):
    return table.seated.state.record.moves


def shows(html, card):
    return f'data-card="{card}"' in html


def passed_to_b():
    screen = opened(PAIR)
    for action in "next", "move:3H", "next", "next":
        send(screen, action)
    return screen


def test_back_stops_at_another_persons_move():
    playing = visit(Playing, PAIR)
    click(playing, "next", "=3H")
    for holder in None, 1:
        assert 'data-action="back" disabled' in click(playing, "next", "back")
        assert (playing.seat, moves_of(playing)) == (holder, ("3H",))
    click(playing, "=5H", "back", "back")
    assert moves_of(playing) == ("3H",)


def test_back_takes_back_a_bots_move_and_then_ones_own():
    playing = visit(Playing, MAIDS)
    click(playing, "next", "=draw 1", "next", "back")
    assert moves_of(playing) == ("draw 1",)
    click(playing, "back")
    assert moves_of(playing) == ()


@pytest.mark.parametrize("action", ["face-up", "seat:0"])
@pytest.mark.parametrize("answer", ["close", "first", "agree"])
def test_stepping_through_asks_before_it_shows_another_hand(action, answer):
    stepping = Stepping(passed_to_b().playing.to_step_through(1))
    html = click(stepping, action, action)
    assert ASKS in html and not shows(html, "4C")
    assert (stepping.seated.seat, stepping.seated.face_up) == (1, False)
    html = click(stepping, answer)
    assert ASKS not in html and shows(html, "4C") == (answer == "agree")
    assert shows(click(stepping, "agree"), "4C") == (answer == "agree")


def test_the_cards_go_face_up_on_a_yes_and_down_at_once():
    playing = passed_to_b().playing
    html = click(playing, "face-up")
    assert ASKS in html and not shows(html, "4C") and "data-move" not in html
    assert "face_up" not in links.path(playing.seated, False)
    assert "data-move" in click(playing, "close")
    assert shows(click(playing, "face-up", "agree"), "4C") and playing.seat == 1
    assert not shows(click(playing, "face-up"), "4C")


def test_no_clock_runs_over_the_question():
    playing = visit(Playing, MAIDS + "&timer=5")
    assert "data-after" in click(playing, "next") and "data-after" not in click(playing, "face-up")
    assert "data-after" not in click(playing, "close", "=draw 1", "auto", "face-up")


@pytest.mark.parametrize(
    "link", [OLD_MAID, "/?game=old-maid&players=2&hands=7H/7S QC&seats=person&moves=draw 1"]
)
def test_nobody_is_asked_among_bots_or_after_the_end(link):
    playing = visit(Playing, link)
    while len(playing.seated.people) > 1 and not playing.state.over:
        click(playing, f"={playing.state.moves()[0]}" if playing.to_move else "next")
    stepping = Stepping(playing.to_step_through(0))
    click(playing, "face-up")
    click(stepping, "seat:1", "face-up")
    assert playing.seated.face_up and stepping.seated.face_up and stepping.seat == 1


@pytest.mark.parametrize(
    ("link", "move"),
    [(MAIDS, "draw 1"), (PAIR.replace("3H 4C 9C", "3H"), "3H"), (PAIR.replace("3H", "3C"), "draw")],
    ids=["takes their card", "ends the game", "turns up the stock"],
)
def test_a_tried_move_that_gives_cards_away_is_asked_about(link, move):
    playing = visit(Playing, link)
    click(playing, "next")
    stepping = Stepping(playing.to_step_through(0))
    assert ASKS in click(stepping, "panel:try", f"={move}") and moves_of(stepping) == ()
    click(stepping, "agree")
    assert moves_of(stepping)[0] == move


@pytest.mark.parametrize(("seats", "asks"), [("person,random,person", True), ("person,person,random", False)])
def test_drawing_another_card_after_an_undo_is_asked_about_if_a_person_holds_it(seats, asks):
    playing = visit(Playing, f"/?game=old-maid&players=3&seed=3&seats={seats}")
    assert ASKS not in click(playing, "next", "=draw 1", "undo", "=draw 1")
    assert (ASKS in click(playing, "back", "=draw 2")) == asks
    assert moves_of(playing) == (() if asks else ("draw 2",))
    click(playing, "agree")
    assert moves_of(playing) == ("draw 2",)


def test_play_from_here_asks_before_it_takes_moves_back():
    screen = passed_to_b()
    for answer, moves in ("close", ("3H",)), ("agree", ()):
        go(screen, "/step")
        html = go(screen, send(screen, "play")[0]["leaving"])
        assert ASKS in html and moves_of(screen.playing) == ("3H",)
        assert not shows(send(screen, answer)[1], "4C") and moves_of(screen.playing) == moves


def test_an_old_address_or_file_neither_shows_a_hand_nor_takes_a_move_back():
    screen = opened(PAIR)
    send(screen, "next")
    start = here(screen)
    go(screen, "/step")
    as_a, file = here(screen), saved(screen)
    go(screen, "/")
    for action in "move:3H", "next", "next":
        send(screen, action)
    now = here(screen)
    assert ASKS in go(screen, start) and here(screen) == now
    assert not shows(go(screen, now + "&face_up=1"), "4C")
    go(screen, "/step")
    assert not shows(go(screen, as_a), "4C") and not shows(upload(screen, file)[1], "4C")


def test_an_address_from_an_earlier_round_does_not_drop_the_match():
    screen = opened(PAIR.replace("3H 4C 9C", "3H") + "&to=101&moves=3H")
    first_round = here(screen)
    send(screen, "again")
    second_round = here(screen)
    assert ASKS in go(screen, first_round) and here(screen) == second_round != first_round


@pytest.mark.parametrize(
    "link", [MAIDS, "/?game=jacks-twos-eights&players=3&seed=2&seats=person,saver,person"]
)
def test_whatever_is_clicked_without_a_yes_other_people_keep_their_moves_and_cards(link):
    chance, playing = random.Random(1), visit(Playing, link)

    def click_anything(table):
        offered = re.findall(r'data-(action|move)="([^"]*)"(?! disabled)', click(table))
        clicks = [f"={what}" if kind == "move" else what for kind, what in offered]
        clicks += ["next"] * 9 + [f"seat:{seat}" for seat in range(3) if table.stepping]
        wanted = [one for one in clicks if one not in ("agree", "guess-first", "panel:hint")]
        return click(table, chance.choice(wanted).replace("&gt;", ">"))

    for _ in range(150):
        before, holder = playing.seated.states, playing.seat
        pages = [click_anything(playing)]
        if playing.state.over:
            break
        assert {mover(state) for state in before[len(playing.seated.states) :]} <= {holder, 1}
        others = [seat for seat in (0, 2) if seat != playing.seat]
        stepping = Stepping(playing.to_step_through(len(playing.seated.states) - 1))
        pages.append(click_anything(stepping))
        for page, table in zip(pages, (playing, stepping), strict=True):
            secrets = [card for seat in others for card in table.state.hands[seat]]
            assert not [card for card in secrets if shows(page, card)]
    assert len(playing.seated.states) > 3
