import pytest

import cardgames as cg
from cardgames.course.lesson07 import exercises, pictures
from cardgames.notebook.contents import entry
from tests.lessons.prose import numbers_in_prose


def test_a_fix_for_four_breaks_five():
    assert tuple(pictures.FIXES) == entry(7).choices
    assert exercises.verdict().right == "Let B draw first"
    assert "23.7%, 24.7%, 25.9% and 25.7%" in exercises.findings()[1]
    five = pictures.long_run(exercises.FIVE_FIXED)[0]
    assert five.low < 0.346 < five.high and str(five) in exercises.findings()[2]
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


def test_drawing_from_the_odd_hand_is_the_one_good_start():
    _, grid, _ = pictures.every_starter()
    assert grid.mark == {(players - 3, 1 + pictures.best_starter(players)) for players in (3, 4, 5, 6)}
    assert all(sum(int(gap) < 10 for gap in row[1:] if gap) == 1 for row in grid.rows)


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

    assert len(set(map(winner, range(1, 7)))) > 1


def test_the_exercises():
    gap, _, starter, passing, _ = (getattr(make(), "answer", None) for make in exercises.EXERCISES)
    assert (gap, starter, passing) == (20, "A", 0.25)


def test_the_numbers_in_the_prose():
    for_instance, fair, other_lesson = {35, 20, round(pictures.gap([0.35, 0.2]))}, {0}, {6}
    assert numbers_in_prose(7) == {len(pictures.GAME.deck)} | for_instance | fair | other_lesson
    first, _, third, _ = cg.exact(pictures.GAME).loses
    assert first > 2 * third
