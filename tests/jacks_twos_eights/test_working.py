import re
from collections import Counter
from fractions import Fraction
from html import unescape
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.display.look import look_of
from cardgames.engine.cards import DECK, Rank, Suit, read_cards
from cardgames.engine.rounding import whole_percent
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in
from tests.engine.games import wander, with_any_effects
from tests.jacks_twos_eights import brute_force
from tests.jacks_twos_eights.positions import small_games

KINDS = kinds_in(cg.JacksTwosEights())


def text(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def shown(view, topic, state=None):
    return look_of(view.game).working(view, "ABCDEFG", topic, state)


def check(view, seat, kind):
    believed, (kind, cards) = cg.beliefs(view), list(kinds_in(view.game).items())[kind]
    steps = believed.working(seat, cards)
    assert steps[-1].chance == believed.holds_any(seat, cards)
    assert all(0 <= step.chance <= 1 and step.words.endswith(".") for step in steps)
    heeded = [move for step in steps for move in step.heeds]
    assert len(heeded) == len(set(heeded))
    moves = [event for event in view.history if event.is_move]
    for step in steps:
        if step.move and step.heeds:
            assert step.words.startswith("ABCDEFG"[moves[step.move - 1].seat])
    if seat != view.seat:
        unseen, held = set(DECK) - {*view.hand, *view.pile}, view.hand_sizes[seat]
        blind = 1 - comb(len(unseen - set(cards)), held) / comb(len(unseen), held)
        assert steps[0].chance == pytest.approx(blind)
    html = shown(view, f"{seat},{kind}")
    check_the_sums(text(html))
    for topic, number in re.findall(r'why:(\d,[^,"]+,(\d))"', html):
        check_one_clue(text(shown(view, topic)), *steps[int(number) - 1 : int(number) + 1])


def check_one_clue(page, before, after):
    (some, *_, kept), (none, *_, others) = sums = [
        [float(number) for number in found] for found in re.findall(r"([\d.]+) × ([\d.]+)% = ([\d.]+)", page)
    ]
    assert (some, some + none) == pytest.approx((100 * before.chance, 100), abs=0.5)
    assert [fit for _, fit, _ in sums] == pytest.approx([100 * fit for fit in after.fits], rel=0.05)
    assert all(games * fit / 100 == pytest.approx(left, rel=0.005) for games, fit, left in sums)
    assert whole_percent(kept / (kept + others)) == whole_percent(after.chance)
    assert f") = {whole_percent(after.chance)}" in page


def check_the_sums(page):
    """As a pupil would: each sum is right as it is written, and starts from the result before it."""
    result = None
    if product := re.search(r"= \d+: (.*?) = (\d+)%", page):
        fractions = [(int(top), int(bottom)) for top, bottom in re.findall(r"(\d+) / (\d+)", product[1])]
        (top, bottom), more = fractions[0], re.search(r"(\d+) more", product[1])
        whole = [(top - n, bottom - n) for n in range(len(fractions) + int(more[1] if more else 0))]
        assert set(fractions) <= set(whole) and fractions[-1] == whole[-1]
        assert abs(100 * prod(Fraction(*one) for one in whole) - int(product[2])) <= 0.5
        assert f"100 − {product[2]} =" in page
    for start, sign, change, end in re.findall(r"(?:(\d+) ([+−]) (\d+) =|→) ([<>]?\d+)%", page):
        if start:
            assert int(start) + int(sign.replace("−", "-") + change) == int(end)
            assert result in (None, start)
        result = end
    assert result is None or f"? {result}%" in page


@pytest.mark.slow
@settings(max_examples=12, deadline=None, derandomize=True)
@given(with_any_effects(), st.integers(0, 999))
def test_it_leads_from_the_blind_count_to_the_belief_under_any_rules(game, seed):
    for step, state in [*enumerate(wander(game, seed, most_moves=150).states)][::-29]:
        view = state.view([*range(game.players), None][step % (game.players + 1)])
        check(view, (step + seed) % game.players, step % 6)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(small_games())
def test_the_same_holds_from_a_chosen_position(states):
    for step, state in [*enumerate(states)][::-3]:
        check(state.view(0), state.game.players - 1, step % 6)


@pytest.mark.parametrize("bot", [None, "random"])
@pytest.mark.parametrize(("seat", "kind"), [(1, "hearts"), (2, "hearts"), (2, "spades")])
def test_every_step_and_its_factors_are_what_trying_every_deal_gives(bot, seat, kind):
    game = cg.JacksTwosEights(3, draw_by_choice=True)  # The readable engine then lets any hand draw.
    state = game.setup(["6H 7C 7D", "KS 5D", "3H 4S"], top="9H", stock="4C QH 4H", turn=1)
    state = state.play("draw").play("3H!").play("6H")
    steps, heeded = cg.beliefs(state.view(0), bot).working(seat, KINDS[kind]), set()
    assert 1 in [step.move for step in steps]  # B's draw is a clue about C too.
    before = None
    for step in steps:
        heeded |= set(step.heeds)
        weights = brute_force.hands_by_weight(state, [bot] * 3, heeded)
        chance = brute_force.holds_any(weights, seat, KINDS[kind])
        games = [chance * weights.total(), (1 - chance) * weights.total()]
        assert step.exact and step.chance == pytest.approx(chance)
        if step.fits:
            assert step.fits == pytest.approx((games[0] / before[0], games[1] / before[1]))
        before = games


def test_a_named_suit_says_how_often_it_is_named_with_the_card_and_without():
    state = cg.play(cg.JacksTwosEights(2), "saver", 20).states[12]
    page = text(shown(state.in_company((None, state.game.bot("saver"))).view(0), "1,diamonds"))
    assert "named diamonds in 100 of 100 such games; without one, in 1." in page
    assert "B plays as the saver bot does" in page and "? 89%" in page


def test_a_reshuffle_is_a_clue():
    hidden = read_cards("KS 5D 4C 3S")
    state = cg.JacksTwosEights(2).setup(["2H 7C 7D", hidden[:3]], top="9H", stock=hidden[3:])
    state = state.play("2H").play("draw")
    blind, reshuffle, *_ = cg.beliefs(state.view(0)).working(1, Suit.SPADES)
    assert (blind.chance < 1, reshuffle.chance, reshuffle.move) == (True, 1, 2)
    assert "4 unseen cards from before, with 2 spades" in reshuffle.words


def test_a_draw_is_explained_and_linked():
    state = cg.JacksTwosEights(2).setup(["3C 4C 5C 6C", "3D 4D 5H"], top="9H")
    state = state.but(stock=tuple(sorted(state.stock, key=lambda card: card != "KS"))).play("draw")
    html = shown(state.view(1), "0,hearts")
    assert 'data-action="line:1"' in html
    assert "48 cards are out of sight, 10 of them hearts, and A holds 5." in text(html)
    assert "38 / 48 × 37 / 47 × 36 / 46 × 35 / 45 × 34 / 44 = 29%" in text(html)
    assert "A had to draw, and so did not hold a heart, a nine or a jack." in text(html)
    assert "approximate" in html and "We assume" in html
    assert "really" not in html
    assert "A really holds no hearts" in shown(state.view(1), "0,hearts", state)


def test_it_depends_on_the_view_alone():
    view = cg.play(cg.JacksTwosEights(4), seed=3).states[30].view(0)
    first = shown(view, "2,clubs")
    for seed in range(2):
        other = cg.beliefs(view).sample(seed)
        beliefs.cache_clear()
        assert shown(other.view(0), "2,clubs") == first


@pytest.mark.parametrize("topic", ["", "1", "4,hearts", "-1,hearts", "1,<b>", "1,hearts,x"])
def test_a_bad_topic_is_refused(topic):
    with pytest.raises(ValueError, match="no working"):
        shown(cg.JacksTwosEights(4).deal(1).view(0), topic)


def test_every_chance_in_the_odds_opens_on_that_chance():
    state = cg.play(cg.JacksTwosEights(2), seed=3).states[20]
    grid, _ = look_of(state.game).odds(state, 0, "AB", False)
    cells = re.findall(r'data-action="why:(.*?)".*?<span>(.*?)</span>', grid)
    assert len(cells) == 6
    for topic, chance in cells:
        assert f"? {chance}" in shown(state.view(0), topic)


def test_guesses_come_every_few_moves_and_depend_on_the_view_alone():
    game, asked = cg.JacksTwosEights(3), Counter()
    for seed in range(4):
        states = cg.play(game, seed=seed).states
        guesses = {step: look_of(game).guess(state, 0) for step, state in enumerate(states)}
        steps = [step for step, guess in guesses.items() if guess]
        assert len(states) / 20 <= len(steps) <= len(states) / 3
        for step in steps:
            guess, state = guesses[step], states[step]
            kind = Rank.TWO if state.penalty else state.suit
            blind, *_, last = 2 * cg.beliefs(state.view(0)).working(state.turn, kind)
            assert guess.topic == f"{state.turn},{kind.word}s" and state.turn != 0
            assert (guess.simple[0], guess.computer[0]) == pytest.approx((blind.chance, last.chance))
            assert 0.05 <= guess.computer[0] <= 0.95
            can = bool(set(state.hands[state.turn]) & set(KINDS[f"{kind.word}s"]))
            assert guess.outcomes[guess.truth] == ("Yes" if can else "No")
            other = state.but(hands=cg.beliefs(state.view(0)).sample(1).hands)
            assert look_of(game).guess(other, 0)._replace(truth=guess.truth) == guess
            asked[guess.question.split()[2]] += 1
    assert set(asked) == {"answer", "follow"}
