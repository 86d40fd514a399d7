import re
from dataclasses import replace
from statistics import mean, stdev
from xml.etree.ElementTree import fromstring

import pytest

import cardgames as cg
from cardgames.analysis import review as reviewing
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.findings import Choice
from cardgames.display.narration import narrate
from cardgames.display.review import review_html
from cardgames.engine.game import replay
from cardgames.engine.playing import play_on, seated
from tests.engine.high_card import HighCard

JACKS = cg.JacksTwosEights(2)


def finished(state, *moves, bots="saver"):
    return play_on(replay(state, moves), seated(state.game, bots)).record


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (JACKS, "random"),
        (cg.JacksTwosEights(3, multi_card=True, draw_by_choice=True), lambda view: view.moves()[0]),
        (cg.OldMaid(4), "random"),
        (cg.OldMaid(3, maids=2, ranks=4, reverse=True, tells=(0.6, 0.1)), "hider"),
        (cg.OldMaid(5, ranks=1), "random"),
    ],
)
def test_skill_and_luck_add_up_to_the_result(game, bots):
    record = cg.play(game, bots, seed=5)
    review = cg.review(record, 1)
    assert review.result == (1 in record.states[-1].winners) == review.chances[len(record.moves)]
    assert review.expected + review.skill + review.luck == pytest.approx(review.result)
    assert all(0 <= chance.low <= chance + 1e-9 <= chance.high + 2e-9 for chance in review.chances.values())
    choosing = [step for step, state in enumerate(record.states) if len(state.view(1).moves()) > 1]
    assert [choice.step for choice in review.choices] == [
        s for s in choosing if record.moves[s].verb != "fan"
    ]
    assert all(choice.move in [option.move for option in choice.options] for choice in review.choices)
    assert 'data-plot="review"' in review._repr_html_()


def numbers_in(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"[+−]?\d+", text)]


@pytest.mark.parametrize("seed", range(4))
def test_the_lines_on_show_add_up_to_their_totals(seed):
    review = cg.review(cg.play(JACKS, "random", seed=seed), seed % 2)
    rows = re.findall('<tr data-share="(.*?)">(.*?)</tr>', review_html(review))
    shares = [share for share, _ in rows]
    cells = [re.findall("<td[^>]*>(.*?)</td>", row)[-2:] for _, row in rows]
    *skills, skill = (sum(numbers_in(skill)) for skill, _ in cells)
    *lucks, luck = (sum(numbers_in(luck)) for _, luck in cells)
    assert (shares[0], shares[-1]) == ("deal", "total")
    assert (sum(skills), sum(lucks)) == (skill, luck)
    assert numbers_in(review.sentences()[1]) == [
        round(100 * review.expected),
        skill,
        luck,
        100 * review.result,
    ]
    lead_up = [review.lead_up] if "lead-up" in shares else []
    exact = [review.chances[0] - review.expected, *lead_up, *(choice.luck for choice in review.choices)]
    assert lucks == pytest.approx([100 * part for part in exact], abs=1)


def test_without_a_table_the_deal_has_a_sentence_and_a_chosen_position_has_no_deal():
    review = cg.review(cg.play(cg.OldMaid(3), seed=1), 0)
    deal, later = numbers_in(review.sentences()[2])
    assert deal == pytest.approx(100 * (review.chances[0] - review.expected), abs=1)
    assert deal + later == numbers_in(review.sentences()[1])[2]
    chosen = cg.review(finished(JACKS.setup(["8H 5H", "9C 6C 4D"], top="7H", seed=1)), 0)
    assert chosen.deal == 0 and "deal" not in review_html(chosen)


def test_old_maid_has_no_skill():
    review = cg.review(cg.play(cg.OldMaid(3), "middle", seed=1), 0)
    assert review.choices and review.skill == 0 and review.worst is None
    assert {(choice.cost, choice.verdict) for choice in review.choices} == {(0, "best")}
    assert "all luck" in str(review)


def test_against_an_arranged_fan_it_is_not_all_luck():
    review = cg.review(cg.play(cg.OldMaid(2), ["random", "hider"], seed=1), 0, [None, "hider"])
    assert f"In {len(review.choices)} of them" in str(review) and "all luck" not in str(review)


def test_half_a_point_goes_up():
    review = cg.review(cg.play(cg.OldMaid(2, ranks=2), seed=1), 0)
    assert replace(review, expected=Estimate(0.125, 0.1, 0.15)).points.start == 13


def test_old_maids_chances_are_the_known_ones():
    state = cg.OldMaid(2).setup(["7H", "QC 7S"], turn=0)
    review = cg.review(finished(state, "draw 1", bots="random"), 0)  # A draws the maid.
    assert review.expected == pytest.approx(2 / 3, abs=0.03)
    assert review.chances[1] == pytest.approx(1 / 3, abs=0.03)


def test_a_thrown_away_win_is_the_worst_choice_even_if_the_game_is_won():
    state = JACKS.setup(["8H 5H", "9C 6C 4D"], top="7H")  # The eight first wins for sure.
    review = cg.review(finished(state, "5H!"), 0)
    assert review.result == 1
    assert (review.worst.move, review.worst.best) == ("5H!", "8H!")
    assert review.skill < 0 < review.luck
    assert "at move 1, A chose 5♥, but 8♥ wins about" in str(review)
    assert 'data-action="goto:0"' in review_html(review, buttons=True)
    assert "<i>" not in review_html(review, ["<i>", "B"])


def test_a_forgotten_call_is_a_mistake():
    state = JACKS.setup(["8H 5H", "9C 6C"], top="7H")
    assert "8♥ without calling, but calling “last card” wins" in str(cg.review(finished(state, "8H"), 0))


def test_a_choice_is_judged_by_what_the_seat_knew():
    def first_choice(other_hand):
        state = JACKS.setup(["2H 9H 5C", other_hand], top="7H")
        choice = cg.review(finished(state, "2H"), 0).choices[0]
        return choice.best, choice.cost, choice.skill, choice.options

    assert first_choice("2D 2S") == first_choice("KD QS")


def test_moves_that_mirror_each_other_are_never_a_mistake():
    for rank in "35":
        state = JACKS.setup([f"9C 9D {rank}C {rank}D", "KS QS 10S 4S"], top="9H")
        for move in "9C", "9D":
            assert cg.review(finished(state, move), 0).choices[0].verdict != "mistake"


@pytest.mark.parametrize(
    ("cost", "margin", "verdict"),
    [(0, 0, "best"), (0.04, 0.03, "close"), (0.01, 0.001, "close"), (0.06, 0.03, "mistake")],
)
def test_a_mistake_must_be_clear_and_matter(cost, margin, verdict):
    cost = Estimate(cost, cost - margin, cost + margin)
    assert Choice(0, cg.Move("7H"), cg.Move("8H"), (), cost, 0, 0).verdict == verdict


@pytest.mark.slow
def test_an_ordinary_player_has_no_skill_and_no_luck_on_average():
    starts = (JACKS.setup(["JH 2H 9H 5C", "KD QS 4H"], top="7H", seed=seed).view(0) for seed in range(12))
    guesses = (cg.beliefs(view).sample(seed) for seed, view in enumerate(starts))
    reviews = [cg.review(finished(guess), 0) for guess in guesses]
    for values in [review.skill for review in reviews], [review.luck for review in reviews]:
        assert abs(mean(values)) < 3 * stdev(values) / len(values) ** 0.5


def test_a_card_that_another_player_kept_is_no_step_of_the_review():
    state = JACKS.setup(["5C 6C", "9C 4C"], top="7H", turn=1, stock="3H 7C KD QD")
    review = cg.review(finished(state, "draw", "keep"), 0)
    assert list(review.chances)[:2] == [0, 2]


def test_moves_are_numbered_as_the_seat_saw_them():
    record = cg.play(cg.OldMaid(3, ranks=4), ["random", "hider", "hider"], seed=31)
    review, log = cg.review(record, 0), narrate(record.states[-1].view(0))
    assert any(choice.number <= choice.step for choice in review.choices)
    for choice in review.choices:
        assert log[choice.number][0].startswith(f"You take card {choice.move.number} ")
        assert choice.sentence("A").startswith(f"At move {choice.number},")
    number, mover = re.search(r"biggest swing was move (\d+) \((.):", str(review)).groups()
    assert int(number) < review.turning_point
    assert log[int(number)][0].startswith("You" if mover == "A" else mover)
    ticks = fromstring(review_html(review)).findall(".//*[@data-tick='across']/*")
    assert ticks[-1].text == str(len(log) - 1)


def test_a_turning_point_does_not_tell_that_another_player_kept_a_card():
    state = JACKS.setup(["5H", "9C 4C"], top="7H", turn=1, stock="3H 7C KD QD")
    assert "biggest swing was move 1 (B: drawing)" in str(cg.review(finished(state, "draw", "keep"), 0))


@pytest.mark.parametrize("most", [1, 12])
def test_a_long_game_has_a_chance_at_each_choice_and_as_many_more_as_there_is_room_for(monkeypatch, most):
    record = cg.play(cg.OldMaid(4), seed=3)
    full = cg.review(record, 0)
    monkeypatch.setattr(reviewing, "MOST_CHANCES", most)
    monkeypatch.setattr(reviewing, "_skipped_before", lambda *_: [])
    brief = cg.review(record, 0)
    needed = {0, len(record.moves), *(choice.step for choice in full.choices)}
    assert needed <= brief.chances.keys()
    assert len(brief.chances) <= max(len(needed), most + 1) < len(full.chances)
    assert brief.chances.items() <= full.chances.items()
    assert (brief.choices, brief.deal, brief.luck) == (full.choices, full.deal, full.luck)


def test_the_turning_point_is_one_move_even_in_a_long_game(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_CHANCES", 4)
    record = cg.play(cg.OldMaid(4), seed=3)
    review = cg.review(record, 0)
    assert len(review.chances) < len(record.states)
    assert (
        not review.result
        and review.chances[review.turning_point] < review.chances[review.turning_point - 1] - 0.1
    )


@pytest.mark.parametrize(
    ("record", "seat", "message"),
    [
        (JACKS.deal(1), 0, "needs a record"),
        (JACKS.deal(1).record, 0, "not over yet"),
        (cg.play(JACKS, seed=1), 2, "seat must be"),
        (cg.play(JACKS, seed=1), None, "seat must be"),
        (cg.play(HighCard(), seed=1), 0, "has no review"),
    ],
)
def test_a_mistake_is_named(record, seat, message):
    with pytest.raises(ValueError, match=message):
        cg.review(record, seat)
