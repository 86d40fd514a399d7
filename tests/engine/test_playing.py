import copy
from collections import Counter
from types import SimpleNamespace

import pytest

import cardgames as cg
from cardgames.engine.chance import die, pick
from cardgames.engine.playing import bot_move, seated

jacks = cg.JacksTwosEights(2)


def decision(bot, hand, **position):
    return jacks.bot(bot).decide(jacks.setup([hand, "5D 6D"], **{"top": "9H"} | position).view(0), seed=0)


def weights(*arguments, **position):
    return {option.move: option.weight for option in decision(*arguments, **position).options}


def test_random_picks_among_cards_then_among_suits():
    assert weights("random", "3H JS 4C") == {"3H": 1 / 2} | {f"JS>{suit}": 1 / 8 for suit in "CDHS"}


def test_hoarder_lays_a_jack_only_when_nothing_else_fits():
    assert weights("hoarder", "3H JS 4C") == {"3H": 1}
    assert len(weights("hoarder", "3C JS 4C")) == 4


def test_saver_names_its_longest_suit_jacks_aside():
    assert weights("saver", "JS JD 3C 4S") == {
        f"{jack}>{suit}": 1 / 4 for jack in ("JD", "JS") for suit in "CS"
    }


def test_baseline_bots_answer_and_call():
    assert weights("random", "2S 4C", top="2H", penalty=2) == {"2S!": 1}


def test_reasons_count_what_is_in_the_hand():
    assert decision("saver", "3C JS 4C").reasons == (
        "1 of A's 3 cards fits: J♠.",
        "A names clubs: jacks aside, A holds 2 clubs, more than of any other suit.",
    )


def test_a_bot_picks_as_often_as_its_weights_say():
    view = jacks.setup(["3H JS 4C", "5D"], top="9H").view(0)
    picks = Counter(jacks.bot("random").decide(view, seed).move for seed in range(800))
    assert 360 < picks["3H"] < 440 and len(picks) == 5


@pytest.mark.parametrize("name", ["random", "hoarder", "saver"])
def test_the_quick_choice_is_the_one_that_the_weights_give(name):
    bot, roll = jacks.bot(name), die(1, "test")
    for seed in range(30):
        for state in cg.play(jacks, seed=seed).states[:-1]:
            view, rolled = state.view(state.turn), roll()
            assert bot.choose(view, rolled) == pick(bot.weights(view), rolled)


def test_a_plain_function_is_a_bot():
    record = cg.play(cg.OldMaid(3), [lambda view: "draw 1", "random", "random"], seed=2)
    assert {state.last_move for state in record.states[1:] if state.previous.turn == 0} == {"draw 1"}


def test_a_giver_that_can_arrange_does_so_before_each_draw():
    class Tidy:
        decide = cg.OldMaid().bot("random").decide

        def arrange(self, view, seed):
            return view.hand

    moves = cg.play(cg.OldMaid(2), Tidy(), seed=1).moves
    assert [move.verb for move in moves] == ["fan", "draw"] * (len(moves) // 2)


@pytest.mark.parametrize("game", [cg.OldMaid(), jacks])
def test_one_move_at_a_time_is_the_same_game(game):
    state = game.deal(7)
    while move := bot_move(state, seated(game, None)):
        state = state.play(move)
    assert state.record == cg.play(game, seed=7)


def test_an_endless_game_is_left_unfinished_and_can_still_be_saved():
    def never_lays(view):
        return "keep" if view.drawn else "draw"

    record = cg.play(cg.JacksTwosEights(2, draw_by_choice=True), never_lays, seed=1)
    last = record.states[-1]
    assert (len(record.moves), last.over, last.winners, last.losers) == (10_000, False, (), ())
    assert cg.loads(cg.dumps(record)) == record == copy.deepcopy(record)
    assert copy.deepcopy(last.view(0)) == last.view(0)


def test_without_a_seed_one_is_chosen_and_kept():
    record = cg.play(jacks)
    assert cg.play(jacks, seed=record.seed) == record


@pytest.mark.parametrize("arrange", [lambda *_: 1 / 0, lambda *_: ["QC"], lambda *_: "draw 1"])
def test_a_bad_fan_is_blamed_on_the_giver(arrange):
    giver = SimpleNamespace(name="clumsy", decide=cg.OldMaid().bot("random").decide, arrange=arrange)
    with pytest.raises(ValueError, match=r"(?s)^The bot clumsy, playing as B,.*It was arranging its fan"):
        cg.play(cg.OldMaid(2), ["random", giver], seed=1)
