import pickle
import re
from collections import Counter

import pytest
from pytest import approx

import cardgames as cg
from cardgames.old_maid.bots import Edge, Hider, Learner, Middle
from cardgames.old_maid.events import Took
from cardgames.old_maid.habits import HABITS, favorites
from tests.old_maid.brute_force import layouts

TWO = cg.OldMaid(2)
HANDS = ["2H 3H 4H 5H", "2S 3S 4S 5S QC"]
FIVE_CARDS = TWO.setup(HANDS)


def is_told(words, chance):
    if found := re.fullmatch(r"(\d+) in (\d+)", words):
        return int(found[1]) / int(found[2]) == approx(chance)
    return int(re.search(r"\d+", words)[0]) / 100 == approx(chance, abs=0.0051 if "about" in words else 0.01)


@pytest.mark.parametrize("name", cg.OldMaid.bots)
@pytest.mark.parametrize("game", [cg.OldMaid(4, ranks=2), cg.OldMaid(3, ranks=2, maids=2, color_pairs=True)])
def test_the_numbers_in_the_reasons_follow_from_the_position(name, game):
    bot = pickle.loads(pickle.dumps(game.bot(name)))
    for state in (state for seed in range(3) for state in cg.play(game, name, seed=seed).states[:-1]):
        view, size = state.view(state.turn), len(state.hands[state.giver])
        decision = bot.decide(view, seed=1)
        weights, text = (
            {option.move: option.weight for option in decision.options},
            " ".join(decision.reasons),
        )
        assert list(weights) == list(state.moves()) and sum(weights.values()) == approx(1)

        pair = maid = 0
        for hands, chance in layouts(view).items():
            for card in hands[state.giver]:
                pair += chance / size * any(game.can_pair(card, held) for held in view.hand)
                maid += chance / size * (card in game.maid_cards)
        told = re.search(r"the chance of a pair is (.*), and of \w+ maid (.*)\.", text)
        assert is_told(told[1], pair) and is_told(told[2], maid)

        if size == 1:
            assert "no choice" in text
        elif liked := re.search(r"card (\d) of (\d) was (.*?)\.", text):
            assert (int(liked[1]), int(liked[2])) == (decision.move.number, size)
            assert is_told(liked[3], weights[decision.move])
        else:
            assert f"{size} cards look alike" in text and f"1 chance in {size} for each" in text


@pytest.mark.parametrize(
    ("bot", "weights"),
    [
        (Middle(), [0.1, 0.1, 0.6, 0.1, 0.1]),
        (Edge(), [0.6, 0.1, 0.1, 0.1, 0.1]),
        (Middle(strength=1), [0, 0, 1, 0, 0]),
        (Hider(), [0.2] * 5),
    ],
)
def test_a_bot_draws_as_its_weights_say(bot, weights):
    view = FIVE_CARDS.view(0)
    assert [option.weight for option in bot.options(view)] == approx(weights)
    picks = Counter(bot.choose(view, (roll + 0.5) / 100) for roll in range(100))
    assert [picks[move] / 100 for move in view.moves()] == approx(weights)


@pytest.mark.parametrize("habit", HABITS)
def test_the_hider_offers_the_maid_where_the_drawer_likes_to_take(habit):
    fan = Hider(against=habit).arrange(FIVE_CARDS.view(1), seed=1)
    assert sorted(fan) == sorted(FIVE_CARDS.hands[1])
    assert {fan.index("QC") + 1} == favorites(habit, 5)


def test_the_hider_keeps_a_winning_maid_away_from_there():
    view = cg.OldMaid(2, reverse=True).setup(HANDS).view(1)
    assert {Hider().arrange(view, seed).index("QC") for seed in range(40)} == {0, 1, 3, 4}
    assert Hider().explain_fan(view)[-1] == "So B puts the maid elsewhere, since the maid wins."


@pytest.mark.parametrize(
    ("hands", "reason"),
    [(["2H", "2S QC"], "No place in this fan is better"), (["2H 3H QC", "2S 3S"], "B has no maid")],
)
def test_the_hider_leaves_the_fan_alone_when_it_makes_no_difference(hands, reason):
    view = TWO.setup(hands).view(1)
    assert Hider().arrange(view, seed=1) is None
    assert Hider().explain_fan(view)[-1].startswith(reason)


def test_arranging_beats_a_habit_but_not_a_random_drawer():
    def loses(*bots):
        return sum(0 in cg.play(game, bots, seed).states[-1].losers for seed in range(1200)) / 1200

    game = cg.OldMaid(2, ranks=4)
    fair = float(cg.exact(game).loses[0])
    assert loses("random", Hider(against="edge")) == approx(fair, abs=0.04)
    assert loses("edge", Hider(against="edge")) > fair + 0.1


@pytest.mark.parametrize("habit", HABITS)
def test_the_learner_finds_a_habit_in_earlier_games(habit):
    def person(view):
        return f"draw {min(favorites(habit, len(view.moves())))}"

    records = [cg.play(TWO, [person, "random"], seed) for seed in range(6)]
    learner, view = Learner(records), FIVE_CARDS.view(1)
    assert {learner.arrange(view, seed=1).index("QC") + 1} == favorites(habit, 5)

    took = [event for record in records for event in record.states[-1].history if isinstance(event, Took)]
    shares = [len(favorites(habit, event.fan_size)) / event.fan_size for event in took if event.seat == 0]
    free = [share for share in shares if share < 1]
    draws = len(free)
    assert learner.explain_fan(view) == (
        f"A took {HABITS[habit]} in {draws} of {draws} draws, where chance alone gives {sum(free):.1f}.",
        "That looks like a habit.",
        "So B puts the maid there.",
    )


def test_the_learner_seldom_sees_a_habit_in_luck():
    records = [cg.play(TWO, seed=seed) for seed in range(300)]
    told = [Learner(records[n : n + 5]).explain_fan(FIVE_CARDS.view(1)) for n in range(0, 300, 5)]
    assert sum("That looks like a habit." in reasons for reasons in told) <= 7
    assert Learner().arrange(FIVE_CARDS.view(1)) is None


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Middle(strength=2), "from 0 to 1"),
        (lambda: Middle(strength="much"), "from 0 to 1"),
        (lambda: Hider(against="midle"), "Did you mean 'middle'"),
        (lambda: Learner([cg.play(cg.JacksTwosEights(2), seed=1)]), "records of Old Maid"),
        (lambda: Hider().arrange(FIVE_CARDS.view(0)), "Only the giver"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
