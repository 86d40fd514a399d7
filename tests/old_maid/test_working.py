"""The working, the strip and the guesses, read off the HTML as a pupil would."""

import re
from fractions import Fraction
from html import unescape
from math import prod
from statistics import median
from xml.etree.ElementTree import fromstring

import pytest
from pytest import approx

import cardgames as cg
from cardgames.display import reasoning
from cardgames.display.look import look_of
from cardgames.engine.playing import company_of
from cardgames.engine.rounding import half_up, whole_percent
from cardgames.engine.words import LETTERS
from cardgames.old_maid.bots import Edge, Hider
from cardgames.old_maid.look import strip
from tests.engine.games import wander
from tests.old_maid.test_deductions import taking

GAMES = [
    (cg.OldMaid(4), 0, None),
    (cg.OldMaid(4, tells=(0.6, 0.1), draw_from="left"), 2, None),
    (cg.OldMaid(4, ranks=4, maids=2, tells=(1, 0)), 1, None),
    (cg.OldMaid(4, ranks=2, tells=(1, 0)), None, None),
    (cg.OldMaid(3, ranks=3, color_pairs=True, tells=(0.01, 0.35)), None, None),
    (cg.OldMaid(5, ranks=13), None, None),
    (cg.OldMaid(4, tells=(0.6, 0.1)), 1, ["middle", "hider"] * 2),
    (cg.OldMaid(4, ranks=5, maids=2), None, ["middle", "hider"] * 2),
    (cg.OldMaid(3, ranks=5, maids=2, reverse=True), 2, [Hider("edge"), Edge(0.7), "hider"]),
]


def states_of(game, bots, seed=7):
    if not bots:
        return wander(game, seed, 30).states
    return cg.play(game, bots, seed).states[-1].in_company(company_of(game, bots)).record.states[:40]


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


def sums(html, step):
    found = re.search(f'data-sums="{step}">(.*?)</p>', html)
    return text(found[1]) if found else ""


def checked_table(html):
    """Each line's games times its factors, and both totals. Gives the last."""
    *lines, (_, all_games, _, _, all_left) = cells(html)
    assert sum(number(line[1]) for line in lines) == number(all_games) == 1000
    assert sum(number(line[4]) for line in lines) == number(all_left)
    for _, games, svg, fit, left in lines:
        factors = [number(one) / (100 if "%" in one else 1) for one in fit.split(" × ")]
        assert half_up(number(games) * prod(factors), len(left.partition(".")[2])) == number(left)
        assert dots(svg) == approx([number(games), number(left)], abs=0.5)
    return number(all_left)


def corrections(html):
    """By name: the counted percent, the computer's change, and the chance that is shown."""
    found = re.findall(r"([A-F]) (?:(\d+)% ([+−] \d+)% = |stays )?([<>]?\d+%)", sums(html, "now"))
    return {
        name: (before, int(re.sub("− ", "-", change).replace(" ", "") or 0), now)
        for name, before, change, now in found
    }


@pytest.mark.parametrize(("game", "seat", "bots"), GAMES, ids=range(len(GAMES)))
def test_a_pencil_gets_from_a_thousand_games_to_the_panels_chances(game, seat, bots):
    tables = 0
    for state in states_of(game, bots):
        html, believed = working(state, seat, "1"), cg.beliefs(state.view(seat))
        counted, chances = {}, dict(zip(LETTERS, believed.where(game.maid_cards[0]), strict=False))
        all_left = checked_table(html) if cells(html) else None
        tables += all_left is not None
        for name, parts, whole, shown in re.findall(
            r"([A-F]) \(?([\d.,+ ]+)\)? ÷ ([\d.,]+) [=≈] (\d+)%", sums(html, "count")
        ):
            assert all_left in (None, number(whole))
            counted[name] = half_up(100 * sum(map(number, parts.split(" + "))) / number(whole))
            assert counted[name] == int(shown)
        assert set(corrections(html)) >= {name for name in chances if chances[name]} | set(counted)
        for name, (before, change, shown) in corrections(html).items():
            assert shown == whole_percent(chances[name]) and before in ("", str(counted.get(name, 0)))
            assert not counted or counted.get(name, 0) + change == half_up(100 * chances[name])
        if game.maids == 2:
            clubs, spades, both, either = map(
                int, re.search(r"(\d+)% \+ (\d+)% − (\d+)% = (\d+)%", text(html)).groups()
            )
            assert clubs + spades - both == either == half_up(100 * believed.maid[1])
            assert corrections(working(state, seat, "1s"))["B"][2] == whole_percent(believed.holds(1, "QS"))
        assert ("(approximate)" in html) == (not (believed.update() or believed).exact)
        assert html.count("data-assumes") == 1
    assert tables


@pytest.mark.parametrize(("game", "seat", "bots"), GAMES, ids=range(len(GAMES)))
def test_a_pencil_gets_to_the_chance_of_the_next_draw(game, seat, bots):
    for state in (state for state in states_of(game, bots) if not state.over):
        html, chance = working(state, seat, "next"), cg.beliefs(state.view(seat)).next_maid
        assert half_up(checked_table(html) / 10) == half_up(100 * chance)
        assert sums(html, "next").endswith(whole_percent(chance)) and html.count("data-assumes") == 1


def test_the_count_needs_only_the_size_of_the_fan_when_one_draws_oneself():
    html = working(cg.play(cg.OldMaid(4), seed=7).states[9], 0, "1")
    assert "3 of D's 4 cards were not her" in text(html)
    assert [(games, fit) for _, games, _, fit, _ in cells(html)[:-1]] == [
        ("347", "1"),
        ("268", "1"),
        ("96", "0"),
        ("289", "1"),
    ]
    assert [change for _, change, _ in corrections(html).values()] == [0, -1, 1]


def test_the_computers_step_is_small_in_most_draws():
    states = (state for seed in range(6) for state in cg.play(cg.OldMaid(4), seed=seed).states[1:])
    counted = [html for state in states if cells(html := working(state, 0, "1"))]
    changes = [max(abs(change) for _, change, _ in corrections(html).values()) for html in counted]
    assert len(changes) > 50 and median(changes) <= 3


def test_a_working_names_the_habits_that_it_assumes():
    def assumed(bots, seat, topic):
        start = cg.OldMaid(2).setup(["2H 5H", "2S 5S QC"])
        html = working(start.in_company(company_of(start.game, bots)), seat, topic)
        return text(re.search("data-assumes.*?>(.*?)</p>", html)[1])

    assert "every fan is shuffled" in assumed(None, 0, "1") == assumed(["edge", "learner"], 0, "1")
    assert "B puts the maid last" in assumed([None, Hider("last")], 0, "1")
    assert assumed([None, "hider"], 1, "1") == assumed(None, 1, "1")
    assert "A picks evenly" in assumed([None, "hider"], 0, "next")
    assert "A goes for the first card in 70% of draws" in assumed([Edge(0.7), "hider"], None, "next")


def test_stepping_back_shows_each_draw_as_it_was_seen_then():
    states = cg.play(cg.OldMaid(4), seed=7).states
    html = working(states[9], 0, "1")
    for earlier in reversed(states[:9]):
        html = working(states[9], 0, re.search('"why:([^"]*)" data-key="working-earlier"', html)[1])
        assert text(html.split("cg-steps")[0]) == text(working(earlier, 0, "1").split("cg-steps")[0])
    assert text(html).startswith("The deal")
    assert working(states[0], 0, "1,8") == working(states[0], 0, "1")


@pytest.mark.parametrize(
    ("tells", "seat", "card", "cause"),
    [
        (None, 1, "QC", "2 of D's 3 cards were not her. A may have taken her."),
        (
            None,
            1,
            "QC",
            "among the 8 cards outside the fan, and no pair means among the 5 not in A's",
        ),
        (None, 1, "4S", "a pair means among the 3 in A's hand."),
        ((1, 0.01), 1, "QC", "Both D and A flinched: 100% × 100% = 100% with a maid, and 1% × 1% = 0.01%"),
        (None, 3, "6S", "D had the maid for certain, and this draw did not take her."),
        (None, 0, "QC", "The card was the maid, so A has her now."),
        (None, 0, "6S", "The card was 6♠, so A did not take her."),
    ],
)
def test_the_count_is_explained(tells, seat, card, cause):
    state = cg.OldMaid(4, tells=tells).setup(["2H 3H 4H", "2S 5H", "3S 5S 6H", "6S 4S QC"])
    assert cause in text(working(taking(state, card), seat, "0"))


def test_every_chance_in_the_panel_opens_a_working():
    state = cg.play(cg.OldMaid(4), seed=7).states[9]
    panel = reasoning.knowledge(state, 0)
    assert "B holds 6 of the 13 hidden cards, which alone would give 46%. The pairs and draws" in text(panel)
    buttons = re.findall('data-action="why:([^"]*)"[^>]*>(.*?)</button>', panel)
    assert [topic for topic, _ in buttons] == ["0", "1", "2", "3", "next", "1"]
    for topic, label in buttons:
        html = working(state, 0, topic)
        shown = sums(html, "next") if topic == "next" else corrections(html)[LETTERS[int(topic)]][2]
        assert shown.split()[-1] == text(label).split()[-1]


def test_a_working_gives_no_hidden_card_away_and_names_stay_text():
    game = cg.OldMaid(4)
    one = taking(game.setup(["2H 3H", "2S 5H", "3S 5S 6H", "6S QC"]), "QC")
    other = taking(game.setup(["3H QC", "2S 5H", "3S 5S 6H", "6S 2H"]), "2H")
    for topic in "0", "2,1", "3,0", "next":
        assert working(one, 1, topic) == working(other, 1, topic)
        assert "<u>" not in working(one, 1, topic, ["<u>"] * 4)


@pytest.mark.parametrize("topic", ["", "4", "1s", "-1", "1,chart", "1,-2", "1,2,3"])
def test_a_bad_topic_is_refused(topic):
    with pytest.raises(ValueError, match="no working"):
        working(cg.OldMaid(4).deal(1), 0, topic)


def test_the_strip_has_each_chance_so_far_and_nothing_of_later_moves():
    game = cg.OldMaid(4)
    states, look = cg.play(game, ["random", "hider", "hider", "hider"], seed=7).states, look_of(game)
    step = next(at for at, state in enumerate(states) if state.out)
    html = look.strip(states, step, 0)
    assert html == look.strip([*states[: step + 1], *[None] * (len(states) - step - 1)], step, 0)
    assert f"{LETTERS[states[step].out[0]]} out" in text(html)
    bars = fromstring(html).findall(".//*[@data-shape='bar']")
    heights = [float(bar.get("data-value")) for bar in bars if bar.get("data-color") != "gold"]
    chances = [
        cg.beliefs(one.view(0)).maid[one.giver] / len(one.hands[one.giver]) for one in states[: step + 1]
    ]
    assert heights == approx(chances, abs=0.001)
    assert f"with 3 players {strip.long_run(game)[3]}" in text(html)


def test_the_strip_follows_the_habits_at_the_table():
    game, bots = cg.OldMaid(2, ranks=4), [Edge(1), Hider("edge")]
    start = game.setup(["2H 3H", "2S 3S QC"]).in_company(company_of(game, bots))
    states = start.play("fan QC 2S 3S").record.states
    for step, seat in (0, 0), (1, 1):
        assert "now 100%" in text(look_of(game).strip(states, step, seat))
    true = cg.simulate(game, 50_000, seed=1, bots=bots).maid_draw_rate[2]
    assert strip.long_run(game, states[0].company)[2] == approx(true, abs=0.02)
    assert true > strip.long_run(game)[2] + 0.1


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
