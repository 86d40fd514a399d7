"""The Play and Step through pages, without a browser."""

import re

import pytest

import cardgames as cg
from cardgames.table import links
from cardgames.table.playing import Playing
from cardgames.table.stepping import Stepping
from tests.app.clicking import MAID_ODDS, OLD_MAID, SHEDDING, click, text_of, visit
from tests.table.test_table_screen import opened

TWO = "/?game=jacks-twos-eights&players=2&top=7H&hands="
WATCH = "/step?game=jacks-twos-eights&players=3&seed=7"
WAY_BACK = 'data-action="main"'  # from a game that is not the real one


def finish(playing):
    while not (state := playing.seated.state).over:
        click(playing, f"={state.moves()[0]}" if playing.to_move else "next")
    return click(playing)


def test_nobody_moves_for_a_bot_or_arranges_its_fan():
    playing = visit(Playing, OLD_MAID)
    click(playing, "=fan " + " ".join(playing.seated.state.hands[3]), "=draw 1", "=draw 1")
    assert playing.seated.state.record.moves == ("draw 1",)


def test_a_kept_card_looks_like_one_that_did_not_fit():
    start = TWO + "3C 4C/5S 6S&turn=1&seats=person,saver&stock="
    assert click(visit(Playing, start + "9H 9D KC&moves=draw,keep")) == click(
        visit(Playing, start + "9D 9H KC&moves=draw")
    )


def test_a_bots_reasons_stay_hidden_until_the_cards_are_turned_up():
    playing = visit(Playing, TWO + "3C 4C/5H 6H 9S&turn=1")
    assert "2 of B's 3 cards fit" not in text_of(click(playing, "next"))
    assert "2 of B's 3 cards fit: 5♥ and 6♥" in text_of(click(playing, "face-up"))


def test_back_is_one_step_and_undo_is_ones_own_move():
    playing = visit(Playing, OLD_MAID)
    click(playing, "=draw 2", "next", "next", "back")
    assert len(playing.seated.state.record.moves) == 2
    click(playing, "undo")
    assert playing.seated.state == cg.OldMaid().deal(7)


def test_back_takes_one_step_at_a_time_past_arranged_fans():
    playing = visit(Playing, OLD_MAID + "&seats=person,hider,hider,hider")
    finish(playing)
    assert any(move.verb == "fan" for move in playing.seated.state.record.moves)
    for step in reversed(range(playing.seated.state.draws)):
        playing.act("back", "")
        assert Playing(playing.seated).seated.state.view(0).step == step


def test_the_hint_points_at_the_experts_move():
    playing = visit(Playing, SHEDDING)
    html = click(playing, "panel:hint")
    best = playing.seated.game.bot("expert").decide(playing.seated.state.view(0), seed=0).move
    assert re.findall('data-hint=""[^>]* data-card="(.*?)"', html) == [best.cards[0]]
    assert "Chance to win" in html and "In your place, the expert would lay" in html


def test_a_hint_in_old_maid_speaks_to_the_person():
    playing = visit(Playing, "/?game=old-maid&players=2&hands=7H/7S QC")
    html = click(playing, "panel:hint")
    assert 'cg-prompt">Take any of B&#x27;s 2 cards' in html
    assert "Your chance of a pair is 1 in 2" in text_of(html)
    assert "picks" not in html and "data-hint" not in html


def test_the_device_is_passed_with_no_hand_in_sight():
    playing = visit(Playing, TWO + "3H 4C 9C/5H 6S 9S&seats=person&names=Ann&names=Bo")
    assert "Pass the device to Ann" in click(playing) and "4♣" not in click(playing)
    assert "4♣" in click(playing, "next", "=3H") and "6♠" not in click(playing)
    curtain = click(playing, "next")
    assert "Pass the device to Bo" in curtain and "4♣" not in curtain and "6♠" not in curtain
    assert "6♠" in click(playing, "next") and "4♣" not in click(playing)
    assert "4♣" not in click(playing, "back")


def test_undo_takes_back_the_holders_move_and_never_another_persons():
    playing = visit(Playing, "/?game=old-maid&players=3&seed=3&seats=person,random,person")
    click(playing, "next", "=draw 1", "next", "undo")
    assert (playing.seat, playing.seated.state.record.moves) == (0, ())
    click(playing, "=draw 1", "next")
    for holder in None, 2:
        assert 'data-action="undo" disabled' in click(playing, "next", "undo")
        assert (playing.seat, len(playing.seated.state.record.moves)) == (holder, 2)
    click(playing, "=draw 1", "undo")
    assert (playing.seat, len(playing.seated.state.record.moves)) == (2, 2)


def test_back_does_not_tell_that_another_person_kept_a_card():
    kept, unfit = (
        visit(Playing, f"{TWO}3C 4C/5H 6S&seats=person&stock={stock}")
        for stock in ("9H 9D KC&moves=draw,keep", "9D 9H KC&moves=draw")
    )
    assert click(kept, "next", "back") == click(unfit, "next", "back")


def test_stepping_through_shows_only_the_hand_of_whoever_has_the_device():
    playing = visit(Playing, TWO + "3H 4C 9C/5H 6S 9S&seats=person")
    click(playing, "next", "=3H", "next")
    passed_on = click(Stepping(playing.to_step_through(0)), "quiz", "panel:try")
    assert "4♣" not in passed_on and "6♠" not in passed_on
    click(playing, "next")
    stepping = Stepping(playing.to_step_through(0))
    for action in "panel:try", "quiz", "quiz", "last", "panel:try", "=5H", "next", "last":
        assert "6♠" in click(stepping, action) and "4♣" not in click(stepping)
    assert stepping.seated.state.record.moves == ("3H", "5H")  # No bot plays from the other hand.


@pytest.mark.parametrize("moves", [(), ("draw 1",)])
def test_an_unfinished_game_ends_where_the_people_stopped(moves):
    stepping = visit(
        Stepping, f"/step?game=old-maid&seed=7&seats=person,edge,edge,edge&moves={','.join(moves)}"
    )
    html = click(stepping, "auto", "next", "next", "last", "next")
    assert stepping.seated.state.record.moves == moves
    assert "Nobody has played on" in html and "data-next" not in html and "data-after" not in html

    html = click(stepping, "panel:try", "=draw 2", "last")
    assert stepping.state.over and f"From move {len(moves) + 1} on, this is not the real game" in html
    assert WAY_BACK in html
    stepping = visit(Stepping, links.path(stepping.seated, True))
    assert WAY_BACK not in click(stepping, "main")
    assert stepping.seated.state.record.moves == moves


@pytest.mark.parametrize("seat", ["A", "B", "C", "none"])
def test_play_from_here_keeps_everyone_in_their_seat(seat):
    stepping = visit(Stepping, f"/step?game=old-maid&players=3&seats=hider,person,edge&seat={seat}")
    click(stepping, "play")
    assert links.read(stepping.leaving, False).seats == ("hider", "person", "edge")


def test_among_bots_alone_play_from_here_gives_the_visitor_the_seat():
    stepping = visit(Stepping, WATCH + "&seats=saver&seat=B")
    click(stepping, "play")
    assert links.read(stepping.leaving, False).seats == ("saver", "person", "saver")


@pytest.mark.parametrize("kind", [Playing, Stepping])
@pytest.mark.parametrize(
    ("link", "named"),
    [
        (OLD_MAID, []),
        (OLD_MAID + "&maids=2&reverse=1", ["Two maids · Reverse"]),
        (OLD_MAID + "&maids=2&title=Odd Card Out", ["Two odd cards"]),
        (SHEDDING + "&win_on_eight=0&hand_size=5", ["No win on an eight · Cards each: 5"]),
    ],
)
def test_the_table_names_the_variant_in_force(kind, link, named):
    assert re.findall("data-variant[^>]*>[^:]*: (.*?)<", click(visit(kind, link))) == named


def test_bots_play_on_in_a_game_without_people():
    stepping = visit(Stepping, "/step?game=old-maid&seed=7&moves=draw 1")
    assert WAY_BACK not in click(stepping, "next", "next")
    assert stepping.seated.step == 2


def test_when_everyone_wins_nobody_pays_the_forfeit():
    playing = visit(Playing, "/?game=old-maid&players=2&maids=2&reverse=1&hands=QS/QC&forfeit=Sing")
    html = click(playing)
    assert "forfeit" not in html and html.count(">wins<") == 2


def test_a_match_is_scored_and_its_loser_gets_the_forfeit():
    playing = visit(Playing, "/?game=jacks-twos-eights&players=2&seed=1&to=60&forfeit=Sing a song")
    while "Next round" in (html := finish(playing)):
        assert "Sing a song" not in html
        for told in html, click(Stepping(playing.to_step_through(10_000))):
            assert "The round is over" in told and "The game is over" not in told
        click(playing, "again")
        assert playing.seated.game.first == len(playing.seated.match.rounds) % 2
    match = playing.seated.scored
    assert f"Total{match.totals[0]}{match.totals[1]}" in text_of(html)
    assert "the forfeit: Sing a song" in html
    click(playing, "again")
    assert playing.seated.match.totals == (0, 0)


def test_a_learner_remembers_the_earlier_games():
    playing = visit(Playing, "/?game=old-maid&players=2&seed=1&seats=person,learner")
    finish(playing)
    draws = playing.seated.state.draws
    click(playing, "again")
    assert len(playing.seated.bots[1].earlier) == draws


def test_the_neutral_title_has_no_maid_but_a_name_may():
    html = click(visit(Playing, OLD_MAID + "&title=Odd Card Out&names=Maid Marian&face_up=1"))
    assert "Maid Marian" in html
    assert not re.search(r"maid|\bshe\b", text_of(html).replace("Maid Marian", ""), re.IGNORECASE)
    assert 'href="#cg-maid-portrait"' not in html


@pytest.mark.parametrize(
    "rules", ["seats=middle,hider,edge", "seats=learner,hider,middle&maids=2&tells=0.6,0.1"]
)
def test_no_reason_or_working_names_the_maid_under_the_neutral_title(rules):
    stepping = visit(Stepping, f"/step?game=old-maid&players=3&ranks=4&seed=2&title=Odd Card Out&{rules}")
    for step in range(6):
        stepping.act("show", str(step))
        for action in "close", "why:0", "why:1", "why:next", "weigh:pair":
            stepping.act(*action.split(":"))
            drawing = stepping.draw()
            shown = text_of(re.sub("<style>.*?</style>", "", drawing.html)) + drawing.say
            assert not re.search(r"(?i)maid|\b(she|her)\b", shown), (step, action)


def test_the_neutral_title_leaves_links_alone():
    html = opened(OLD_MAID + "&maids=2&title=Odd Card Out").draw().html
    assert "maids=2" in re.search('data-link="(/odds-lab[^"]*)"', html)[1]


@pytest.mark.parametrize("link", [OLD_MAID, SHEDDING])
def test_the_review_leads_to_a_step(link):
    playing = visit(Playing, link)
    finish(playing)
    assert "chance to win, move by move" in click(playing, "panel:review")
    click(playing, "goto:3")
    assert links.read(playing.leaving, True).step == 3


def test_a_review_is_worked_out_once_for_a_seat_and_an_ending():
    start = "/step" + TWO[1:] + "3H 4H 3C/9C 4C KD&stock=9H QD KS&seat=A"
    stepping = visit(Stepping, start)
    click(stepping, "panel:review")
    first = stepping.reviewed(0)
    assert 'data-action="goto:0"' in click(stepping, "goto:0")
    assert stepping.reviewed(0) is first
    other = next(move for move in ("3H", "4H") if move != first.record.moves[0])
    click(stepping, "panel:try", f"={other}", "last")
    assert stepping.reviewed(0).record.moves[0] == other
    assert stepping.reviewed(1).chances == cg.review(stepping.seated.state.record, 1).chances


@pytest.mark.parametrize("eyes", ["seat=A", "seat=none", "face_up=1"])
def test_the_review_numbers_moves_as_the_log_does(eyes):
    start = "/step" + TWO[1:] + "3H 4H 3C/9C 4C KD&turn=1&stock=9H QD KS&moves=draw,keep,3H&"
    html = click(visit(Stepping, start + eyes), "last", "panel:review")
    number = 3 if eyes == "face_up=1" else 2
    assert f'data-action="goto:2">{number}. 3♥' in html
    assert "A lays 3♥" in text_of(re.search(f'<li data-line="{number}">.*?</li>', html)[0])


def test_the_bots_play_the_game_that_play_gives():
    assert visit(Stepping, WATCH).seated.state.record == cg.play(cg.JacksTwosEights(3), seed=7)


def test_as_a_seat_the_steps_are_those_that_it_saw():
    stepping, seen = visit(Stepping, WATCH + "&seat=B"), 1
    while not stepping.state.over:
        html, state = click(stepping, "next"), stepping.state
        assert not state.drawn or state.turn == 1
        assert f'value="{state.view(1).step}"' in html
        seen += 1
    assert seen < len(stepping.seated.states)
    click(stepping, "show:5")
    assert stepping.state.view(1).step in (5, 6)


def test_the_jump_finds_the_next_drop_out():
    stepping = visit(Stepping, "/step?game=old-maid&seed=7")
    click(stepping, re.search('data-action="(show:[0-9]+)" data-key="jump"', click(stepping))[1])
    assert len(stepping.state.out) > len(stepping.state.previous.out) == 0


def test_a_branch_lasts_through_a_refresh_and_leads_back():
    stepping = visit(Stepping, "/step?game=old-maid&seed=7&step=2")
    real = stepping.seated.state.record
    other = next(move for move in stepping.state.moves() if move != real.moves[2])
    html = click(stepping, "panel:try", f"={other}")
    assert stepping.seated.state.record.moves == (*real.moves[:2], other)
    assert "picks at random" not in html  # The bot did not make this move, so it gives no reasons.
    stepping = visit(Stepping, links.path(stepping.seated, True))
    click(stepping, "last")
    assert stepping.state.over
    click(stepping, "main")
    assert (stepping.seated.state.record, stepping.seated.step) == (real, 2)


def test_what_would_you_do_hides_the_other_hands_then_compares():
    stepping = visit(Stepping, "/step" + TWO[1:] + "3H 4H 9C/5S 6S&moves=3H")
    assert "5♠" in click(stepping) and "5♠" not in click(stepping, "quiz")
    assert "You chose to lay 4♥. A chose to lay 3♥." in text_of(click(stepping, "=4H"))
    click(stepping, "branch")
    assert stepping.state.top == "4H"


def test_what_would_you_do_goes_on_to_the_next_real_choice():
    stepping = visit(Stepping, WATCH + "&seat=B")
    assert "You are B" in click(stepping, "quiz")
    assert stepping.state.turn == 1 and len(stepping.state.moves()) > 1


def test_a_projector_hides_the_answers_until_they_are_revealed():
    stepping = visit(Stepping, "/step?game=old-maid&seed=7&step=2", projector=True)
    assert "%" not in text_of(click(stepping))
    assert "picks at random" in click(stepping, "reveal:reasons")
    assert MAID_ODDS in click(stepping, "reveal:odds")


@pytest.mark.parametrize("face_up", [0, 1])
def test_arranged_fans_can_be_stepped_through(face_up):
    stepping = visit(Stepping, f"/step?game=old-maid&players=3&ranks=4&seed=2&seats=hider&face_up={face_up}")
    told = ""
    while not stepping.state.over:
        told += text_of(click(stepping, "next"))
    arrangers = {"ABC"[state.giver] for state in stepping.seated.states[1:] if state.last_move.verb == "fan"}
    assert arrangers - {"A"}
    assert set(re.findall("([ABC]) arranges", told)) == (arrangers if face_up else arrangers & {"A"})


def test_each_tried_draw_is_made_from_the_fan_as_its_holder_arranges_it():
    hands = "2H 3H 4H 5H 6H/2S 3S 4S 5S 6S QC"
    stepping = visit(Stepping, f"/step?game=old-maid&players=2&hands={hands}&seats=person,hider")
    for _ in range(3):
        click(stepping, "panel:try", f"={stepping.state.moves()[0]}")
    moves = stepping.seated.state.record.moves
    assert [move.verb for move in moves] == ["fan", "draw", "draw", "fan", "draw"]
