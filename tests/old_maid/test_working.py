"""The working, the strip and the guesses, read off the HTML as a pupil would."""

import re
from fractions import Fraction
from html import unescape

import pytest
from pytest import approx

import cardgames as cg
from cardgames.display import reasoning
from cardgames.display.look import look_of
from cardgames.engine.words import LETTERS
from cardgames.old_maid.look import strip
from tests.engine.games import wander
from tests.old_maid.test_deductions import taking

GAMES = [
    (cg.OldMaid(4), 0),
    (cg.OldMaid(4, tells=(0.6, 0.1), draw_from="left"), 2),
    (cg.OldMaid(4, ranks=4, maids=2, tells=(1, 0)), 1),
    (cg.OldMaid(4, ranks=2, tells=(1, 0)), None),
    (cg.OldMaid(3, ranks=3, color_pairs=True, tells=(0.01, 0.35)), None),
    (cg.OldMaid(5, ranks=13), None),
]


def text(html):
    return " ".join(unescape(re.sub("<style>.*?</style>|<[^>]*>", " ", html)).split())


def working(state, seat, topic, names=LETTERS):
    return look_of(state.game).working(state.view(seat), names, topic)


def number(written):
    return Fraction(written.replace(",", "").removesuffix("%"))


def cells(html):
    rows = re.findall('<th scope="row">(.*?)</th>(.*?)</tr>', html)
    return [[words, *re.findall("<td>(.*?)</td>", rest)] for words, rest in rows]


def dots(svg):
    return [
        sum(float(run) + 0.5 for run in re.findall(r"h([\d.]+)", path)) for path in svg.split("<path")[1:]
    ]


@pytest.mark.parametrize(("game", "seat"), GAMES, ids=str)
def test_a_pencil_gets_from_a_thousand_games_to_the_panels_chances(game, seat):
    for state in wander(game, 7, 30).states:
        html, believed = working(state, seat, "1"), cg.beliefs(state.view(seat))
        *lines, (_, all_games, _, _, all_left) = cells(html)
        assert sum(number(line[1]) for line in lines) == number(all_games) == 1000
        assert sum(number(line[4]) for line in lines) == number(all_left)
        for _, games, svg, fit, left in lines:
            decimals = len(left.partition(".")[2])
            assert abs(number(games) * number(fit) / 100 - number(left)) <= Fraction(1, 2 * 10**decimals)
            assert dots(svg) == approx([number(games), number(left)], abs=0.5)
        results = re.findall(r"([A-F]) \(?([\d.,+ ]+)\)? ÷ ([\d.,]+) [=≈] (\S+)", text(html))
        assert {name for name, *_ in results} >= {
            LETTERS[n] for n, p in enumerate(believed.where(game.maid_cards[0])) if p
        }
        for name, parts, whole, shown in results:
            chance = believed.holds(LETTERS.index(name), game.maid_cards[0])
            assert whole == all_left and shown == reasoning.percent(chance)
            assert (
                abs(100 * sum(map(number, parts.split(" + "))) / number(whole) - round(100 * chance)) < 0.55
            )
        if game.maids == 2:
            clubs, spades, both, either = map(
                int, re.search(r"(\d+)% \+ (\d+)% − (\d+)% = (\d+)%", text(html)).groups()
            )
            assert clubs + spades - both == either == round(100 * believed.maid[1])
            spade = text(working(state, seat, "1s"))
            assert re.search(f"B [^%]* {reasoning.percent(believed.holds(1, 'QS'))} .*For Q♣", spade)
        assert ("(approximate)" in html) == (not (believed.update() or believed).exact)
        *lines, in_all = cells(working(state, seat, "1,table"))
        for column in 1, 3, 4:
            assert sum(number(line[column]) for line in lines) == number(in_all[column])


def test_stepping_back_shows_each_draw_as_it_was_seen_then():
    states = cg.play(cg.OldMaid(4), seed=7).states
    html = working(states[9], 0, "1")
    for earlier in reversed(states[:9]):
        html = working(states[9], 0, re.search('"why:([^"]*)" data-key="working-earlier"', html)[1])
        assert text(html.split("cg-steps")[0]) == text(working(earlier, 0, "1").split("cg-steps")[0])
    assert text(html).startswith("The deal")
    assert working(states[0], 0, "1,picture,8") == working(states[0], 0, "1")


@pytest.mark.parametrize(
    ("tells", "seat", "card", "cause"),
    [
        (None, 1, "QC", "No pair was laid. The maid never pairs, so that card is now more likely"),
        (
            (1, 0.01),
            1,
            "QC",
            "Both D and A flinched. That happens more often with a maid, so the card is now more",
        ),
        ((0.99, 0), 1, "6S", "Nobody flinched. That happens less often with a maid, so the card is now less"),
        (None, 0, "QC", "The card was the maid, so only the games in which A took her are left."),
        (None, 0, "6S", "The card was 6♠, not the maid. That rules out the games in which she left D's hand"),
        (None, 3, "6S", "D had the maid for certain, and this draw did not take her."),
    ],
)
def test_the_main_cause(tells, seat, card, cause):
    state = cg.OldMaid(4, tells=tells).setup(["2H 3H 4H", "2S 5H", "3S 5S 6H", "6S 4S QC"])
    assert cause in text(working(taking(state, card), seat, "0"))


def test_every_chance_in_the_panel_opens_a_working():
    state = cg.play(cg.OldMaid(4), seed=7).states[9]
    panel = reasoning.knowledge(state, 0)
    assert "B holds 6 of the 13 hidden cards, which alone would give 46%. The pairs and draws" in text(panel)
    buttons = re.findall('data-action="why:([^"]*)"[^>]*>(.*?)</button>', panel)
    assert [topic for topic, _ in buttons] == ["0", "1", "2", "3", "next", "1"]
    for topic, label in buttons:
        assert re.search(f"[=≈] {text(label).split()[-1]}", text(working(state, 0, topic)))


def test_a_working_gives_no_hidden_card_away_and_names_stay_text():
    game = cg.OldMaid(4)
    one = taking(game.setup(["2H 3H", "2S 5H", "3S 5S 6H", "6S QC"]), "QC")
    other = taking(game.setup(["3H QC", "2S 5H", "3S 5S 6H", "6S 2H"]), "2H")
    for topic in "0", "2,table", "3,picture,0", "next":
        assert working(one, 1, topic) == working(other, 1, topic)
        assert "<u>" not in working(one, 1, topic, ["<u>"] * 4)


@pytest.mark.parametrize("topic", ["", "4", "1s", "-1", "1,chart", "1,table,-2", "1,table,x"])
def test_a_bad_topic_is_refused(topic):
    with pytest.raises(ValueError, match="no working"):
        working(cg.OldMaid(4).deal(1), 0, topic)


def test_the_strip_has_each_chance_so_far_and_nothing_of_later_moves():
    game = cg.OldMaid(4)
    states, look = cg.play(game, ["random", "hider", "hider", "hider"], seed=7).states, look_of(game)
    step = next(at for at, state in enumerate(states) if state.out)
    html = look.strip(states, step, 0)
    assert html == look.strip([*states[: step + 1], *[None] * (len(states) - step - 1)], step, 0)
    assert f"{LETTERS[states[step].out[0]]} out" in text(html) and "question=rising-odds" in html
    top = number(re.search("<small>(.*?)</small>", html)[1]) / 100
    heights = [(100 - float(y)) / 100 * top for y in re.findall(r"\.1 100V([\d.]+)", html)]
    chances = [
        cg.beliefs(one.view(0)).maid[one.giver] / len(one.hands[one.giver]) for one in states[: step + 1]
    ]
    assert heights == approx(chances, abs=0.001)
    assert f"with 3 players {strip.long_run(game)[3]}" in text(html)


def test_the_long_run_agrees_with_the_exact_answer_and_no_click_waits_for_it(monkeypatch):
    game = cg.OldMaid(3, ranks=3)
    monkeypatch.setattr(strip, "_long_runs", {})
    assert strip.prepare(game.deal(1), 0, seconds=0.02) < 1 and not strip._long_runs
    assert strip.prepare(game.deal(1), 0, seconds=60) == 1
    for left, rate in cg.exact(game).maid_draw_rate.items():
        found = strip.long_run(game)[left]
        assert abs(found - rate) < found.high - found.low


@pytest.mark.parametrize(
    ("game", "seat"), [(cg.OldMaid(4), 0), (cg.OldMaid(5, ranks=5, maids=2), None)], ids=str
)
def test_guesses_come_at_drop_outs_and_every_four_draws_unless_the_answer_is_certain(game, seat):
    asked = 0
    for state in cg.play(game, seed=7).states:
        guess, chances = (
            look_of(game).guess(state, seat),
            cg.beliefs(state.view(seat)).where(game.maid_cards[0]),
        )
        is_due = state.draws % 4 == 0 or state.out != state.previous.out
        assert bool(guess) == (is_due and max(chances) < 1 - 1e-9 and not state.over)
        if guess:
            asked += 1
            seats = [LETTERS.index(name) for name in guess.outcomes]
            assert "QC" in state.hands[seats[guess.truth]]
            assert guess.computer == [chances[one] for one in seats] and sum(guess.computer) == approx(1)
            sizes = [len(state.hands[one]) for one in seats]
            assert guess.simple == approx([size / sum(sizes) for size in sizes])
            assert working(state, seat, guess.topic)
    assert asked > 1
