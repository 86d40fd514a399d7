import re
from html import unescape
from random import Random

import pytest

import cardgames as cg
from cardgames.display.cards import card, cards, spoken, styled
from cardgames.display.picture import picture
from cardgames.display.scene import Bar
from cardgames.display.table import table
from cardgames.engine.cards import DECK, JOKER
from cardgames.engine.moves import Move
from cardgames.table.turns import ready, run_bots
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees

GAMES = [
    cg.OldMaid(4, tells=(0.8, 0.2)),
    cg.OldMaid(6, maids=2, color_pairs=True),
    cg.OldMaid(2, ranks=13, reverse=True),
    cg.JacksTwosEights(2),
    cg.JacksTwosEights(7, twos="on", win_on_eight=False),
    cg.JacksTwosEights(3, multi_card=True, draw_by_choice=True),
    cg.OldMaid(3, draw_from="left"),
    cg.JacksTwosEights(4, hand_size=12, reverse_on="Q"),
]
OWN = [WildThrees(3), WildThrees(2, multi_card=True), PairsOfFourteen(3), HighCard(3)]
TWO = cg.JacksTwosEights(2)


def moments(game):
    state, dice = game.deal(3), Random(3)
    for _ in range(120):
        yield state
        if state.over:
            return
        state = state.play(dice.choice(state.moves()))


def moves_in(html, closed_pickers=True):
    html = html if closed_pickers else re.sub("<template.*?</template>", "", html)
    return {unescape(move) for move in re.findall('<button[^>]* data-move="([^"]*)"', html)}


@pytest.mark.parametrize("game", GAMES + OWN, ids=repr)
def test_the_buttons_are_the_legal_moves_and_one_is_always_in_sight(game):
    for state in moments(game):
        html = table(state, state.turn)["html"]
        assert moves_in(html) == set(state.moves())
        assert state.over or moves_in(html, closed_pickers=False)
        assert f'data-step="{state.view(state.turn).step}"' in html
        assert ("data-over" in html) == state.over
        assert set(re.findall('data-open="([^"]*)"', html)) <= set(re.findall('data-picker="([^"]*)"', html))


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_seat_gets_the_same_table_whatever_the_hidden_cards_are(game):
    for state in list(moments(game))[:-1:7]:
        if not state.is_secret_from(0):
            guess = cg.beliefs(state.view(0)).sample(seed=1)
            guess = guess.but(hands=(state.hands[0], *guess.hands[1:]))  # in the order it was dealt
            assert table(guess, 0) == table(state, 0)


def test_face_up_shows_every_card():
    state = TWO.deal(1)
    html = table(state, face_up=True)["html"]
    assert all(f'data-card="{card}"' in html for hand in state.hands for card in hand)


@pytest.mark.parametrize("game", GAMES + OWN, ids=repr)
def test_at_the_end_everyone_sees_the_cards_that_are_left(game):
    for seed in range(4):
        end = cg.play(game, seed=seed).states[-1]
        for seat in 0, None:
            html = table(end, seat)["html"]
            assert all(f'data-card="{card}"' in html for hand in end.hands for card in hand)


def test_a_card_that_does_not_fit_says_why():
    html = table(TWO.setup(["9C 3H", "4D"], top="7H"))["html"]
    assert 'data-why="9♣ does not fit: play a heart, a seven or a jack."' in html
    assert moves_in(html) == {"3H", "3H!"}


def test_a_jacks_picker_is_open_only_when_nothing_else_can_be_done():
    alone, among = (table(TWO.setup([hand, "4D"], top="7H"))["html"] for hand in ("JS 9C 5C", "JS 9H 5C"))
    assert moves_in(alone, closed_pickers=False) == {f"JS>{suit}" for suit in "CDHS"}
    assert moves_in(among, closed_pickers=False) == {"9H"}


def test_names_notes_and_labels_stay_text():
    text = '<img src=x onerror="1">'
    html = table(cg.OldMaid(2).deal(1), names=[text, text], notes={1: text}, bars={1: Bar(0.25, text)})[
        "html"
    ]
    assert "<img" not in html
    assert "--share:25.0%" in html


def test_next_never_stops_on_a_drawn_card_that_fits():
    state = TWO.setup(["3C 4C", "5S 6S 9S"], top="7H", stock="9H", turn=1)
    bots = [None, TWO.bot("random")]
    assert run_bots(state, bots, 0).record.moves == ("draw", "9H")
    assert run_bots(state, bots, 0, face_up=True).record.moves == ("draw",)


def test_a_bot_arranges_its_fan_unseen():
    game = cg.OldMaid(2, ranks=2)
    state = game.setup(["AH 2H", "AS 2S QC"])
    arranged = ready(state, [None, game.bot("hider")])
    assert Move(arranged.last_move).verb == "fan"
    assert table(arranged, 0) == table(state, 0)


@pytest.mark.parametrize("game", [cg.OldMaid(4), cg.JacksTwosEights(4), HighCard(3)], ids=repr)
def test_a_picture_is_small_needs_no_script_and_reads_as_text(game):
    state = game.deal(2)
    for moment, shown in [(state, sum(state.hands, ())), (state.view(1), state.hands[1])]:
        html = picture(moment)
        assert html == moment._repr_html_()
        assert len(html) < 45_000
        assert "<script" not in html and "<button" not in html
        assert all(card.label in re.sub("<[^>]*>", "", html) for card in shown)
    assert not any(card.label in picture(state.view(1)) for card in state.hands[0])


def test_a_third_game_shows_its_aim_and_then_what_was_played():
    state = HighCard(3).deal(2)
    assert moves_in(table(state, state.turn)["html"]) == set(state.moves())
    assert "The highest card wins." in table(state, 1)["html"]
    shown, hidden = state.hands[0]
    html = table(state.play(shown), 1)["html"]
    assert f"{shown.label} is shown." in html and card(shown) in html and hidden.label not in html


def test_the_direction_of_play_shows_only_where_it_can_change():
    state = cg.JacksTwosEights(3, reverse_on="Q").setup(["QH 3C 4C", "4D 5D", "6D 7D"], top="7H")
    assert "Play goes clockwise" in table(state)["html"]
    assert "Play goes counterclockwise" in table(state.play("QH"))["html"]
    assert "Play goes" not in table(cg.JacksTwosEights(3).deal(1))["html"]


def test_a_wild_three_opens_the_suits_as_a_jack_does():
    html = table(WildThrees(2).setup(["3S 9C 5C", "4D"], top="7H"))["html"]
    assert moves_in(html, closed_pickers=False) == {f"3S>{suit}" for suit in "CDHS"}


def test_pairs_of_two_ranks_show_both_and_leave_no_gaps():
    state = PairsOfFourteen(3).deal(1)
    laid = re.search('class="cg-pairs.*?</div>', table(state)["html"])[0]
    assert re.findall('cg-unseen">(.*?) <', laid)[1:] == [one.label for pair in state.pairs for one in pair]
    assert state.pairs and "cg-gap" not in laid


def test_every_card_has_all_its_drawings():
    html = styled(cards([*DECK, JOKER, None], maids=["QC"]))
    assert set(re.findall('href="#([^"]*)"', html)) == set(re.findall('<g id="([^"]*)"', html))
    assert html.count('href="#cg-maid-portrait"') == 1
    assert cards("9H").count("#cg-heart") == 9 + 2  # and one in each corner
    assert spoken(DECK[0]) == "ace of clubs"
