import pytest

import cardgames as cg
from cardgames.classroom.printables.paper import paper_of
from cardgames.course.lesson07 import pictures, trials
from cardgames.notebook.contents import entry
from cardgames.notebook.script import script_of
from tests.lessons.prose import numbers_in_prose

SCRIPT = script_of(7)


def test_a_fix_for_four_breaks_five():
    assert tuple(pictures.FIXES) == entry(7).choices
    assert SCRIPT.verdict().right == "Let B draw first"
    assert "23.7%, 24.7%, 25.9% and 25.7%" in SCRIPT.findings()[1]
    five = pictures.long_run(cg.OldMaid(players=5, first=1))[0]
    assert five.low < 0.346 < five.high and str(five) in SCRIPT.findings()[2]
    assert ["**helps**" in pictures.retest(players)[1] for players in (3, 4, 5, 6)] == [
        True,
        True,
        False,
        True,
    ]


def test_the_tiny_game_is_the_engines():
    losers = [loser for _, loser in pictures.tiny_deals()]
    assert [losers.count(seat) / 5 for seat in range(3)] == pytest.approx(cg.exact(pictures.TINY).loses)
    assert all("QC" in hands[loser] for hands, loser in pictures.tiny_deals())


@pytest.mark.parametrize(("players", "first"), [(3, 2), (4, 0), (4, 1), (5, 0), (5, 1), (6, 1)])
def test_the_odd_seats_are_odd_at_their_first_turn(players, first):
    states = cg.play(cg.OldMaid(players=players, first=first), seed=2).states[:players]
    odd = sorted("ABCDEF"[state.turn] for state in states if len(state.hands[state.turn]) % 2)
    found = f"{' and '.join(odd)} are odd" if odd else "Everybody is even"
    assert f"**{found}**" in pictures.odd_hands(players, first)[1]


def test_all_odd_rescues_the_joker_game():
    assert pictures.gap(pictures.long_run(cg.OldMaid(ranks=13, first=1))) < 5


def test_a_few_games_crown_different_winners():
    def winner(seed):
        results = {name: cg.simulate(game, games=10, seed=seed) for name, game in pictures.FIXES.items()}
        return pictures.contest(results)[1].split("**")[1]

    winners = set(map(winner, range(1, 13)))
    assert len(winners) > 1 and "Play with two maids" not in winners  # Its gap does not compare.


def test_fair_seats_show_a_gap_too():
    assert trials.gap_by_luck(2, 2) == pytest.approx(50, abs=2)  # Half of the time, one seat loses both.


def test_the_numbers_in_the_prose():
    for_instance, fair, other_lesson = {35, 20, round(pictures.gap([0.35, 0.2]))}, {0}, {6}
    for_instance.add(14)  # the learner's first rule
    assert numbers_in_prose(7) == {len(pictures.GAME.deck)} | for_instance | fair | other_lesson
    first, _, third, _ = cg.exact(pictures.GAME).loses
    assert first > 2 * third


def test_two_maids_are_judged_by_worst_over_best():
    words = SCRIPT.verdict().words
    assert "about 180%" in words and "about 1.8 times" in words and "down from 2.3" in words


def test_drawing_from_the_left_fixes_all_but_five():
    assert "25.7%, 24.9%, 24.5% and 25.0%" in pictures.from_the_left(4)[1]
    five = pictures.long_run(cg.OldMaid(players=5, draw_from="left"))[-1]
    assert five.low < 0.074 < five.high
    for players in (3, 4, 5, 6):
        game = cg.OldMaid(players, draw_from="left")
        fair = pictures.gap(pictures.long_run(game)) < 3
        assert ("nearly fair" in pictures.from_the_left(players)[1]) == fair == (players != 5)
        turns = cg.play(game, seed=2).states[:players]
        assert [s.turn for s in turns if len(s.hands[s.turn]) % 2] == pictures.odd_from_the_left(players)


def test_a_rule_of_ones_own_is_really_played(monkeypatch):
    class AnyTwo(cg.OldMaid):
        def is_pair(self, one, other):
            return True

    class ByRank(cg.OldMaid):
        def is_pair(self, one, other):
            return one.rank == other.rank

    class Across(cg.OldMaid):
        def giver(self, in_turn):
            return in_turn[len(in_turn) // 2]

    monkeypatch.setattr(trials, "GAMES", 40)
    assert trials.own_losses(AnyTwo()) != trials.own_losses(ByRank())
    assert "**2 things**" in pictures.my_game(AnyTwo(first=1))[1]
    assert "changed nothing" in pictures.my_game(ByRank())[1]
    assert trials.own_losses(Across()) is None  # Two couples swap cards for ever.


def test_the_drop_comes_back():
    words = pictures.in_symbols(cg.exact(pictures.GAME), cg.exact(cg.OldMaid(first=1)))
    assert "23.7% − 38.6%: a drop of **14.9" in words and "-" not in words.partition("drops of")[2]


@pytest.mark.slow
def test_the_key_names_the_change_with_the_smallest_gap():
    task = paper_of(7).tasks[3]
    gaps = {name: gap.answer for name, *_, gap in task.table[1:]}
    assert task.solution.startswith(min(gaps, key=gaps.get))
