import re
from html import unescape

import pytest

import cardgames as cg
from cardgames.display import reasoning
from cardgames.engine.rounding import whole_percent
from cardgames.jacks_twos_eights.look.odds import outlook
from cardgames.old_maid.look.odds import ranks_left, who_has_her


def text(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def rows(html):
    return [text(row) for row in re.findall("<tr.*?</tr>", html)]


def test_who_has_her_shows_a_fair_guess_and_then_the_truth():
    state = cg.OldMaid(3).setup(["7H 2S", "7S QC", "2D"])
    chances = [cg.beliefs(state.view(2)).holds(seat, "QC") for seat in range(3)]
    assert chances == pytest.approx([0.5, 0.5, 0])
    assert [bar.label for bar in reasoning.bars(state.view(2)).values()] == [
        "Maid 50%",
        "Maid 50%",
        "Maid 0%",
    ]
    assert rows(who_has_her(state, 2))[1:] == ["A 50%", "B 50%", "C 0%"]
    assert rows(who_has_her(state, 2, face_up=True))[1:] == ["A 50%", "B 50% Q♣", "C 0%"]


def test_ranks_count_the_pairs_still_to_come():
    view = cg.OldMaid(4, ranks=3).setup(["AC 2C", "AD 2D", "AH QC", "AS"]).view(0)
    told = re.findall('title="([^"]*)"', ranks_left(view))
    assert told == ["aces: 2 pairs to come", "twos: 1 pair to come", "threes: 0 pairs to come"]


def test_the_outlook_is_the_counted_chance_beside_the_true_count():
    state = cg.JacksTwosEights(2).setup(["JC JD JH 5C", "2H JS"], top="9H")
    html = outlook(state.view(0), hands=state.hands)
    cells = re.findall(r"(\d+)% really (\d)", rows(html)[1])
    hidden = 52 - 5
    in_two_cards = [
        1 - (hidden - n) * (hidden - n - 1) / hidden / (hidden - 1) for n in (11, 12, 11, 12, 4, 1)
    ]
    assert [int(chance) for chance, _ in cells] == [round(100 * chance) for chance in in_two_cards]
    assert [int(held) for _, held in cells] == [0, 0, 1, 0, 1, 1]
    assert "exact" in text(html)


def test_approximate_beliefs_say_so():
    state = cg.play(cg.OldMaid(6), seed=1).states[5]
    assert not cg.beliefs(state.view(None)).exact
    assert text(reasoning.knowledge(state, None)).startswith("Who has her? approximate")


def test_hidden_cards_do_not_reach_a_panel():
    one, other = (cg.JacksTwosEights(2).setup(["5H 6C", hand], top="9H") for hand in ["2H JS", "KD 3C"])
    assert reasoning.knowledge(one, 0) == reasoning.knowledge(other, 0)
    assert reasoning.knowledge(one, 0, face_up=True) != reasoning.knowledge(other, 0, face_up=True)
    one, other = (cg.OldMaid(3).setup(["7H 2S", *hands]) for hands in [("7S", "QC 2D"), ("QC", "7S 2D")])
    assert reasoning.knowledge(one, 0) == reasoning.knowledge(other, 0)


def test_every_option_has_its_interval_and_one_is_chosen():
    state = cg.JacksTwosEights(2).setup(["JH 5C 9C 9S 2H", "2D 6D 9D"], top="9H")
    decision = state.game.bot("expert").decide(state.view(0))
    shown = rows(reasoning.options(decision))
    assert len(shown) == len(decision.options) > reasoning.OPTIONS_IN_SIGHT
    assert all(any(row.endswith(str(option.wins)) for row in shown) for option in decision.options)
    assert ["(chosen)" in row for row in shown] == [True] + [False] * (len(shown) - 1)
    assert decision.move.cards[0].label in shown[0]


def test_a_habit_shows_as_the_chance_of_each_place():
    state = cg.OldMaid(2).setup(["7H 2S", "7S QC 2D"])
    decision = state.game.bot("middle").decide(state.view(0), seed=1)
    told = re.findall('title="([^"]*)"', reasoning.options(decision))
    assert [one.removesuffix(" (chosen)") for one in told] == ["card 1: 17%", "card 2: 67%", "card 3: 17%"]
    assert told[decision.move.number - 1].endswith("(chosen)")


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.997, ">99%"), (1, "100%")])
def test_only_certainty_reads_as_certain(chance, shown):
    assert whole_percent(chance) == shown


@pytest.mark.parametrize(
    "game", [cg.OldMaid(3, maids=2, ranks=3), cg.OldMaid(2, ranks=13), cg.JacksTwosEights(2, multi_card=True)]
)
def test_names_stay_text_all_through_a_game(game):
    for state in cg.play(game, seed=2).states:
        if not state.is_secret_from(0):
            html = reasoning.knowledge(state, 0, ["<u>x"] * game.players, face_up=True, brief=True)
            assert "<u>" not in html and (state.over or "&lt;u&gt;x" in html)
