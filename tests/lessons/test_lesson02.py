from itertools import islice
from math import hypot
from xml.etree import ElementTree

import pytest

import cardgames as cg
from cardgames.course.lesson02 import numbers, pictures
from cardgames.engine.cards import DECK
from cardgames.engine.playing import bot_move
from cardgames.jacks_twos_eights.usual import HAND_SIZE, points
from cardgames.notebook.practice import deal
from cardgames.notebook.script import script_of
from tests.lessons.prose import code_of, numbers_in_prose
from tests.lessons.whole_notebook import defined_in

SCRIPT = script_of(2)
EXERCISES = SCRIPT.questions("questions.toml")


def test_eighteen_cards_fit_on_any_top_card_but_a_jack():
    for top in DECK:
        rest = [card for card in DECK if card != top]
        hands = (
            pictures.GAME.setup(hands, top=top).view(0)
            for hands in ([rest[:25], rest[25:]], [rest[25:], rest[:25]])
        )
        fit = 15 if top.rank is cg.Rank.JACK else 18
        assert sum(len(view.playable) for view in hands) == len(pictures.fitting(top)) == fit


def test_nearly_every_opening_hand_can_lay():
    assert "18 of the other 51" in SCRIPT.findings()[0] and "96.3%" in SCRIPT.findings()[2]
    assert SCRIPT.verdict().right == "Over 95% of the time"
    _, chart, *lines = defined_in(2)["none_fits"]()
    assert list(chart.data[0].y[::6]) == pytest.approx([33 / 51, 4_272_048 / 115_775_100])
    worked = " ".join(lines)
    assert "**96.3%**" in worked and "33/51 × 32/50" in worked and "4,272,048 of the 115,775,100" in worked
    dealt = [view.moves() != ("draw",) for view in islice(pictures.openings(1), 3000)]
    assert sum(dealt) / 3000 == pytest.approx(0.963, abs=0.01)
    assert pictures.opening_hands(3000)[-1].startswith(f"{sum(dealt):,} of 3,000")


def test_the_map_counts_the_overlap_once():
    drawing, caption = pictures.deck_map("7H", True, True, True)
    assert "12 other hearts + 3 other sevens + 4 jacks − 1 counted twice (J♥, ringed) = **18 of" in caption
    assert drawing.html.count("opacity:.28") == 51 - 18
    assert "Tick a box" in pictures.deck_map("7H", False, False, False)[1]


def solutions(state, coach):
    """Every way to play on until the coach says that the puzzle is solved."""
    if words := coach(state):
        return [" ".join(state.record.moves)] if "Solved" in words else []
    moves = state.moves() if state.turn == 0 else [bot_move(state, [None, pictures.GAME.bot("saver")])]
    return [found for move in moves for found in solutions(state.play(move), coach)]


def test_each_puzzle_has_one_solution():
    assert solutions(pictures.EIGHTS_PUZZLE, pictures.eights_coach) == ["8H 8C 8S! 3S"]
    assert solutions(pictures.JACK_PUZZLE, pictures.jack_coach) == ["JC>H 2H 2S! draw 4S"]


def test_the_exercises():
    assert "twice" in deal(EXERCISES["one_card_fits"]).judge("19/51").words
    assert numbers.deck_of(4) == pictures.SMALL_DECK


@pytest.mark.parametrize("first", ["Heart", "Spade", "Ace"])
@pytest.mark.parametrize("second", ["Jack", "Seven", "Club", "Face card"])
def test_the_venn_diagram_has_each_card_once_and_in_its_rings(first, second):
    drawing, overlap, rule = defined_in(2)["rings"](first, second)
    events = pictures.EVENTS[first], pictures.EVENTS[second]
    assert f"**{len(events[0] | events[1])}/51**" in rule
    assert ("P(fits) = 15/51 + 3/51 = **18/51**" in rule) == ((first, second) == ("Heart", "Jack"))
    assert ("mutually exclusive" in overlap) == events[0].isdisjoint(events[1])
    svg = ElementTree.fromstring(drawing.html)
    labels = [(cg.Card(text.text), text) for text in svg.iter("text") if ":" not in text.text]
    assert sorted(card for card, _ in labels) == sorted(pictures.OTHERS)
    for ring, event in zip(svg.iter("ellipse"), events, strict=True):
        assert {card for card, text in labels if inside(text, ring)} == event


def inside(text, ring):
    away = ((float(text.get(a)) - float(ring.get(f"c{a}"))) / float(ring.get(f"r{a}")) for a in "xy")
    return hypot(*away) < 1


def test_the_numbers_in_the_prose():
    answered = pictures.GAME.setup(["2H 3C 4C", "2S 5C 6C"], top="7H").play("2H")
    penalties = {answered.penalty, answered.play("2S").penalty}
    scores = {points(cg.Card(card)) for card in ("AS", "QS", "KS", "JS")}
    from_the_code, a_run, limit = {0, 3}, {5, 6, 7}, 101
    assert numbers_in_prose(2) == {HAND_SIZE, limit} | penalties | scores | from_the_code | a_run
    assert all(line in code_of(2) for line in (f"cards_in_hand={HAND_SIZE}", "players=3"))
    assert "5H 6H 7H" in cg.JacksTwosEights(2, multi_card=True).setup(["5H 6H 7H", "3C"], top="9H").moves()
    for last, over in ("AC", True), ("", False):  # 101 points end a match, and 100 do not.
        end = pictures.GAME.setup(["3H", f"JC JD JH JS KC KD {last}"], top="7H").play("3H")
        assert (end.points[1] == limit) == cg.Match(pictures.GAME).add(end).over == over
