"""A changed rule is played as written, and nothing that knows only the usual rules answers for it."""

from dataclasses import dataclass
from pathlib import Path

import pytest

import cardgames as cg
from cardgames.analysis.experiment import Experiment
from cardgames.cli import main
from cardgames.display.look import look_of
from cardgames.engine.game import GAMES
from cardgames.engine.playing import bots_for, seated
from cardgames.old_maid.beliefs import maid_history
from tests.engine.odd_rules import Moody
from tests.engine.own_rules import PairsOfFourteen, WildThrees


def is_fast(game):
    return Experiment(game, seated(game, None), False, 0).is_fast


def test_a_subclass_says_what_fits_and_what_a_card_does():
    state = WildThrees(3).setup(["3C 7S 9D 9C", "4S 5S", "6S 4D"], top="KH")
    assert state.moves() == ("3C>C", "3C>D", "3C>H", "3C>S")
    with pytest.raises(cg.IllegalMove, match="play a heart, a king, a three or a jack"):
        state.play("9D")
    assert WildThrees(3).setup(["7S 9D 9C", "4S", "6S"], top="KS").play("7S").turn == 2


def test_another_penalty_card_is_answered_and_added_up():
    class Fives(cg.JacksTwosEights):
        def penalty_for(self, card):
            return 5 if card.rank is cg.Rank.FIVE else super().penalty_for(card)

    state = Fives(2).setup(["5H 9C 9D", "2C 4D 6D"], top="KH").play("5H")
    with pytest.raises(cg.IllegalMove, match="Only a two or a five answers a five"):
        state.play("4D")
    assert len(state.play("2C").play("draw").hands[0]) == 2 + 7


def test_old_maid_ends_when_no_pair_is_left_whatever_makes_one():
    for seed in range(10):
        end = cg.play(PairsOfFourteen(3), seed=seed).states[-1]
        # A two would need a queen, and the only queen is the maid, who never pairs.
        assert sorted(card for hand in end.hands for card in hand) == ["2C", "2D", "2H", "2S", "QC"]
        assert ["QC" in hand for hand in end.hands] == [seat in end.losers for seat in range(3)]


@pytest.mark.parametrize("game", [Moody(2), PairsOfFourteen(2)], ids=lambda game: game.name)
def test_changed_rules_are_simulated_by_the_readable_engine_and_refused_by_the_rest(game):
    record = cg.play(game, seed=1)
    view = record.states[0].view(0)
    assert not is_fast(game) and cg.simulate(game, 30, seed=1).unfinished == 0
    assert game.bot("random").decide(view, seed=0).reasons and "expert" not in bots_for(game)
    for ask in (lambda: cg.beliefs(view), lambda: cg.review(record, 0), lambda: cg.simulate(view, 10)):
        with pytest.raises(ValueError, match=f"only the rules of .*, and {game.title} has its own"):
            ask()


def test_each_refusal_names_the_rule_that_changed():
    with pytest.raises(ValueError, match=r"has its own is_pair\. Use simulate"):
        cg.exact(PairsOfFourteen(2, ranks=3))
    with pytest.raises(ValueError, match="has its own is_pair"):
        maid_history(cg.play(PairsOfFourteen(2), seed=1), 0)
    with pytest.raises(ValueError, match=r"The expert knows only .* its own skips"):
        Moody().bot("expert")


def test_a_rule_about_single_cards_keeps_the_fast_path_and_all_the_reasoning():
    @dataclass(frozen=True)
    class HarshFives(WildThrees):
        cost: int = cg.option(3, "A five costs", values=range(2, 6))

        def penalty_for(self, card):
            return self.cost if card.rank is cg.Rank.FIVE else 0

    game = HarshFives(2, cost=4)
    state = game.setup(["5H 3C 7H 9D", "4S 6S KD"], top="9H")
    view, expert = state.view(0), game.bot("expert")
    assert is_fast(game) and cg.review(cg.play(game, seed=1), 0).choices
    assert list(cg.beliefs(view).outlook(1))[4:] == ["fives", "threes or jacks"]
    assert "does not hold a five, and must pick up 4" in str(expert.explain(view, cg.Move("5H")).reasons)
    assert "The seven gives A another turn" in str(expert.explain(view, cg.Move("7H")).reasons)
    assert look_of(game).guess(state.play("5H"), 0).question == "Can B answer the five?"


def test_an_option_that_a_fast_path_has_not_heard_of_is_not_ignored():
    @dataclass(frozen=True)
    class Newer(cg.OldMaid):
        swap: bool = cg.option(False, "Swap hands", "Everyone passes their hand on.")

    assert is_fast(Newer()) and cg.exact(Newer(2, ranks=1)).loses == cg.exact(cg.OldMaid(2, ranks=1)).loses
    assert not is_fast(Newer(swap=True))
    with pytest.raises(ValueError, match="is played here with swap"):
        cg.exact(Newer(2, ranks=1, swap=True))
    with pytest.raises(ValueError, match="swap must be True or False"):
        Newer(swap="perhaps")


@pytest.mark.parametrize("rank", ["Q", "q", cg.Rank.QUEEN])
def test_a_rank_is_read_however_it_is_given(rank):
    assert cg.JacksTwosEights(reverse_on=rank).reverse_on == "Q"


def test_only_the_last_of_several_cards_turns_play_round():
    state = cg.JacksTwosEights(3, reverse_on="5", multi_card=True).setup(
        ["3H 4H 5H 6H KC KD", "9S", "9D"], top="9H"
    )
    assert [state.play(move).turn for move in ("3H 4H 5H", "3H 4H 5H 6H")] == [2, 1]


@pytest.fixture
def simulate(tmp_path, capsys):
    """Runs the command on a file with this text, and forgets the file's games afterwards."""
    before = dict(GAMES)

    def run(source, *flags):
        (file := tmp_path / "my game.py").write_text(source, encoding="utf-8-sig")
        with pytest.raises(SystemExit) as end:
            main(["simulate", "--game", str(file), "--games", "30", *flags])
        return end.value.code, "".join(capsys.readouterr())

    yield run
    GAMES.clear()
    GAMES.update(before)


def test_the_command_plays_a_files_game_with_its_own_flags(simulate):
    source = Path(__file__).with_name("high_card.py").read_text("utf-8").replace('"high-card"', '"mine"')
    source = source.replace('"mine"', '"mine"\n    bet: int = cg.option(1, "Bet", values=[1, 2, 5])')
    status, said = simulate(source, "--bet", "5", "--players", "3", "--jobs", "2")
    assert status == 0 and said.startswith("HighCard, 3 players, bet=5: 30 games")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1", "my game.py defines no game"),
        ("import cardgames\nclass Base(cardgames.Game): pass", "my game.py defines no game"),
        ("\nclass Mine(cg.OldMaid): pass", "my game.py, line 2: NameError"),
        ("\n\nclass Mine(", "my game.py, line 3: '(' was never closed"),
        ("import cardgames\nclass Mine(cardgames.OldMaid): name = 'old-maid'", "that name is taken"),
    ],
)
def test_a_bad_file_gets_one_line_and_changes_no_game(simulate, source, message):
    status, said = simulate(source)
    assert (status, said.count("\n")) == (2, 1) and message in said and GAMES["old-maid"] is cg.OldMaid
