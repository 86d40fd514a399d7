"""Guess first, without a browser."""

import re
from dataclasses import replace
from itertools import product

import pytest

from cardgames.display.screen import Message
from cardgames.display.working import CHIPS, shares
from cardgames.screens.lobby import Lobby
from cardgames.table import files, links
from cardgames.table.guessing import points
from cardgames.table.playing import Playing
from cardgames.table.stepping import Stepping
from tests.app.clicking import SHEDDING, click, text_of, visit

SMALL = "/?game=old-maid&players=3&seed=1&guess=1&hands=2C 3C 4C 5C 6C/2S 3S 7C 8C 9C QC/4S 5S 6S 7S 8S 9S"
ALL_ON_THE_FIRST = (*["chip:0"] * CHIPS, "next")


def play_on(table):
    return click(table, f"={table.state.moves()[0]}" if not table.stepping and table.to_move else "next")


def on_to_a_question(table):
    while not table.guessing.waits:
        assert not table.state.over
        play_on(table)


def test_shares_add_up():
    assert shares([1, 1, 1]) == [34, 33, 33] and shares([0.149, 0.851], 10) == [1, 9]
    assert shares([0.29, 0.71]) == [29, 71] and shares([0, 0]) == [0, 0]


def test_the_score_follows_its_line_and_rewards_honesty():
    assert [points(chips, 0) for chips in [(10, 0), (0, 10), (5, 5), (3, 4, 3)]] == [100, 0, 75, 63]
    ways = [chips for chips in product(range(CHIPS + 1), repeat=3) if sum(chips) == CHIPS]
    for belief in ways:
        best = max(ways, key=lambda chips: sum(p * points(chips, truth) for truth, p in enumerate(belief)))
        assert best == belief


@pytest.mark.parametrize("projector", [False, True])
@pytest.mark.parametrize("kind", [Playing, Stepping])
@pytest.mark.parametrize("link", [SMALL, SHEDDING + "&guess=1"])
def test_odds_show_only_after_a_guess_and_the_score_only_at_the_end(link, kind, projector):
    table, won = visit(kind, link, projector=projector), []
    for _ in range(12):
        if table.state.over:
            break
        html = click(table, "reveal:odds", "why:1")
        assert not re.search(r"\d%", text_of(html)) and "cg-why" not in html and "Truth" not in html
        if table.guessing.waits:
            assert "data-move" not in html and "data-next" not in html
            html = click(table, *ALL_ON_THE_FIRST)
            assert (
                "cg-opened" in html
                and "The computer" in html
                and "points" not in text_of(html).split("The working")[0]
            )
            won.append(100 * (table.guessing.question.truth == 0))
        play_on(table)
    table.play_out([table.seated.game.bot("random")] * 3)
    told = text_of(click(table, "last"))
    assert won and f"for up to {100 * len(won)} pointsYou{sum(won)}" in told


def test_the_page_is_the_same_whatever_the_truth():
    pages = []
    for hands in "7H 8H/7S QC 9S/8S 9H", "7H 8H/7S 8S 9S/QC 9H":
        table = visit(Playing, f"/?game=old-maid&players=3&guess=1&seed=1&hands={hands}")
        pages.append([table.guessing.question.truth, click(table), click(table, *ALL_ON_THE_FIRST)])
    assert pages[0][0] != pages[1][0] and pages[0][1:] == pages[1][1:]


def test_a_hint_gives_no_odds_away():
    table = visit(Playing, SHEDDING + "&guess=1")
    told = text_of(click(table, "panel:hint"))
    assert "In your place" in told and "%" not in told and "won" not in told


def test_there_are_ten_chips_and_no_move_before_they_are_placed():
    table = visit(Playing, SMALL + "&timer=5")
    html = click(table, "unchip:1", "chip:9", "chip:x", "chip:1", "next", "=draw 1", "timeout")
    assert table.guessing.chips == (0, 1) and not table.state.record.moves and "data-after" not in html
    click(table, *["chip:0"] * 12)
    assert table.guessing.chips == (9, 1)
    click(table, "unchip")
    assert table.guessing.chips == (0, 0)


@pytest.mark.parametrize("kind", [Playing, Stepping])
def test_a_reload_or_a_saved_game_loses_no_guess(kind):
    table = visit(kind, SMALL)
    click(table, *ALL_ON_THE_FIRST)
    on_to_a_question(table)
    html = click(table, "chip:1", "chip:1")
    assert click(visit(kind, links.path(table.seated, kind.stepping))) == html
    assert click(kind(files.load(files.save(table.seated, kind.stepping)))) == html
    assert len(table.seated.guesses) == 2


def test_a_guess_does_not_count_for_a_game_that_went_another_way():
    table = visit(Playing, SMALL)
    click(table, "skip")
    on_to_a_question(table)
    click(table, *ALL_ON_THE_FIRST)
    start = table.seated.states[0]
    other = Playing(replace(table.seated, state=start.play(start.moves()[1])))
    for one in table, other:
        one.play_out([start.game.bot("random")] * 3)
    assert "Your guesses" in click(table) and "Your guesses" not in click(other)


def test_nobody_is_asked_while_the_device_is_passed_on():
    table = visit(Playing, SMALL + "&seats=person")
    assert "data-wait" in click(table) and "cg-why" not in click(table)
    assert "Who has the maid?" in click(table, "next")


def test_the_timeline_tells_nothing_of_what_is_to_come():
    table = visit(Stepping, SMALL)
    assert 'max="0"' in click(table) and not table.seated.face_up
    click(table, "skip", "next-guess")
    assert table.guessing.waits and f'max="{table.seated.step}"' in click(table, "face-up", "panel:review")
    assert not table.seated.face_up and "cg-review" not in click(table)


@pytest.mark.parametrize("guesses", ["0.A", "0.A.0000-9.9", "<b>", "0.A.0000-1.-1"])
def test_damaged_guesses_are_refused(guesses):
    with pytest.raises(ValueError, match="Its guesses are cut off or damaged"):
        links.read(f"{SMALL}&guesses={guesses}", stepping=False)


def test_the_switches_in_the_lobby_and_at_the_table():
    lobby = Lobby()
    lobby.act(Message("old-maid", fields={"guess": "1"}))
    table = visit(Playing, lobby.leaving)
    assert table.seated.guess_first
    assert "cg-why" in click(table, "guess-first") and "guess" not in links.path(table.seated, False)
