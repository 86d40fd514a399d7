import json
import zlib
from base64 import b32encode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgames as cg
from cardgames.display.links import link
from cardgames.engine.playing import play_on
from cardgames.table import files, links
from cardgames.table.retelling import retell
from cardgames.table.seated_game import SeatedGame

SAMPLES = Path(__file__).parent.parent / "data" / "format-1"
GAME = cg.JacksTwosEights(2, multi_card=True)
POSITION = GAME.setup(["JH 2S 9C", "JC 4D"], top="JD", suit="S", turn=1).play("JC>C!")
MATCH = cg.Match(GAME, to=150).add(cg.play(GAME, seed=1).states[-1])
SEATED_GAMES = [
    SeatedGame(
        cg.OldMaid(3, tells=(0.6, 0.00001), ranks=2).deal(5).play("draw 1"), ("person", "edge", "hider")
    ),
    SeatedGame(cg.OldMaid(2).deal(-5), ("person",) * 2, ("Zoë, & co", "a/b=%"), "Baba Nuki", "Sing\n<b>", 5),
    SeatedGame(cg.OldMaid(3, ranks=1).setup(["", "AH QC", "AS"]), ("random",) * 3),
    SeatedGame(POSITION, ("saver", "person")),
    SeatedGame(MATCH.deal(9), ("person", "saver"), match=MATCH),
    SeatedGame(play_on(MATCH.deal(9), [GAME.bot("random")] * 2), ("person", "saver"), match=MATCH),
]


@pytest.mark.parametrize("seated", SEATED_GAMES)
def test_a_seated_game_comes_back_from_its_link_and_from_its_file(seated):
    stepping = replace(seated, step=len(seated.states) - 1, seat=None, main=seated.state.record.moves)
    assert links.read(links.path(stepping, True), True) == stepping
    for back in links.read(links.path(seated, False), False), files.load(files.save(seated)):
        assert (back, back.states) == (seated, seated.states)
    assert files.opened(files.save(stepping, True), False) == (stepping, True)
    assert cg.loads(files.save(seated)) == (seated.scored or seated.state.record)


@pytest.mark.parametrize("match", [None, MATCH])
@pytest.mark.parametrize("real", [0, 1, -1])
def test_a_file_keeps_a_branch_and_the_engine_reads_the_real_game(match, real):
    states = play_on(MATCH.deal(9), [GAME.bot("random")] * 2).record.states
    tried = states[0].play(next(move for move in states[0].moves() if move != states[1].last_move))
    main = states[real].record.moves
    branch = SeatedGame(tried, ("person", "saver"), match=match, step=1, seat=1, main=main, face_up=True)
    saved = files.save(branch, stepping=True)
    assert files.opened(saved, True) == (branch, True)
    assert cg.loads(saved) == (branch.real.scored or states[real].record)
    assert len(retell(saved.encode(), None)["rounds"][-1]["steps"]) == len(main) + 1


def test_a_file_in_lower_case_seats_the_same_game():
    seated = SeatedGame(cg.OldMaid(2).deal(1), ("person", "edge"), title="Baba Nuki", timer=5, seat=1)
    assert files.load(files.save(seated, stepping=True).lower()) == seated


@pytest.mark.parametrize(("takes_over", "other"), [(False, "person"), (True, "random")])
def test_a_file_from_the_engine_gets_people_or_bots(takes_over, other):
    seated = files.load(cg.dumps(POSITION.record), bots_take_over=takes_over)
    assert seated == SeatedGame(POSITION, ("person", other))


@pytest.mark.parametrize(("seats", "seat"), [(("random", "person"), 1), (("person", "person"), None)])
def test_a_game_saved_on_play_is_stepped_through_without_showing_another_hand(seats, seat):
    assert files.opened(files.save(SeatedGame(POSITION, seats)), True)[0].seat == seat


def test_a_format_1_file_keeps_its_step_and_its_branch():
    seated, stepping = files.opened((SAMPLES / "app-branch.json").read_bytes(), False)
    assert (stepping, seated.step, seated.seat, seated.face_up) == (True, 2, 1, True)
    assert (seated.main, seated.state.record.moves) == (("draw 1",) * 3, ("draw 1", "draw 2"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Sam", "Bo", "sam "], ("Sam (A)", "Bo", "sam (C)")),
        (["B", "", ""], ("B (A)", "B (B)", "C")),
        (["Sam", "Sam", "Sam (A)"], ("Sam (A)", "Sam (B)", "Sam (A) (C)")),
        (["x" * 40] * 3, tuple(f"{'x' * 36} ({letter})" for letter in "ABC")),
    ],
)
def test_seats_with_one_name_open_and_are_told_apart(typed, shown):
    seated = links.read({"game": ["old-maid"], "players": ["3"], "names": typed}, False)
    saved = json.loads(files.save(seated))
    saved["table"]["names"] = typed
    assert seated.names == files.load(json.dumps(saved)).names == replace(seated).names == shown


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "links.json").read_text(encoding="utf-8")))
def test_a_format_1_link_keeps_its_meaning(sample):
    seated = links.read(sample["link"], sample["link"].startswith("/step"))
    assert [" ".join(hand) for hand in seated.state.hands] == sample["hands"]
    assert [list(seated.seats), list(seated.names), seated.step, seated.seat, seated.face_up] == sample[
        "table"
    ]
    assert (seated.match and list(seated.match.totals)) == sample["totals"]


def test_a_format_1_file_keeps_its_table():
    seated = files.load((SAMPLES / "app-match.json").read_bytes())
    assert (seated.names, seated.forfeit, seated.match) == (("Ann", "B"), "Sing", MATCH)
    assert seated.state == MATCH.deal(9).play("9C")


def test_link_opens_a_state_at_its_moment_and_a_record_at_its_start():
    assert links.read(link(POSITION), True).step == 1
    seated = links.read(link(POSITION.record, bots="saver", seat=1, face_up=False), True)
    assert (seated.step, seated.seat, seated.face_up, seated.seats) == (0, 1, False, ("saver", "saver"))
    assert links.read(link(POSITION, play=True, seat=1), False).people == [1]


BOMB = "z" + b32encode(zlib.compress(b"draw," * 2_000_000)).decode()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seed=7", "names no game"),
        ("game=old-made", "Did you mean 'old-maid'"),
        ("game=old-maid&players=9", "for 2 to 6 players"),
        ("game=old-maid&playrs=3", "Did you mean 'players'"),
        ("game=old-maid&seed=x", "seed must be a whole number"),
        ("game=old-maid&format=2", "reads format 1"),
        ("game=old-maid&seed=7&moves=draw 1,draw 40", "Move 2, 'draw 40', is not allowed. The fan has"),
        ("game=old-maid&seed=7&moves=zpcoewkkkfrltbvcjafi4", "cut off"),
        ("game=old-maid&moves=" + BOMB, "cut off"),
        ("game=old-maid&moves=" + "a," * 10_001, "limit is 10,000"),
        ("game=old-maid&forfeit=" + "a" * 70_000, "too long"),
        ("game=old-maid&names=" + "a" * 41, "limit is 40"),
        ("game=old-maid&seats=person,expert", "needs 4 seats"),
        ("game=old-maid&seats=rendom", "Did you mean 'random'"),
        ("game=old-maid&seat=G", "no seat 'G'"),
        ("game=old-maid&to=101", "not played as a match"),
        ("game=jacks-twos-eights&top=7H", "needs hands"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(ValueError, match=cause):
        links.read("/?" + query, False)


def test_what_a_mail_program_adds_is_ignored():
    assert links.read("/?game=Old-Maid&seed=7&utm_source=mail", False).state == cg.OldMaid().deal(7)


KEYS = [
    *links.GAME[2:],
    *links.TABLE,
    *POSITION.record.states[0].position(),
    *links.SHOWN,
    *cg.OldMaid().options,
    *GAME.options,
]
VALUES = (
    st.sampled_from(["", "0", "1", "2", "-1", "0.5,1", "A", "7H/8S", "7H", "z", "true", "draw"]) | st.text()
)


@given(
    st.sampled_from(["old-maid", "jacks-twos-eights"]),
    st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3),
)
def test_any_link_gives_a_seated_game_or_a_clear_error(game, parts):
    seated = None
    with suppress(ValueError):
        seated = links.read({"game": [game]} | {key: [value] for key, value in parts.items()}, True)
    assert seated is None or links.read(links.path(seated, True), True) == seated


@pytest.mark.parametrize(
    "table",
    [
        [],
        {"names": "Ann"},
        {"names": [1]},
        {"timer": "5"},
        {"forfeit": "\ud800"},
        {"seat": 1},
        {"branch": [1]},
    ],
)
def test_a_damaged_table_entry_is_refused(table):
    with pytest.raises(ValueError, match="damaged"):
        files.load(json.dumps(json.loads(cg.dumps(POSITION.record)) | {"table": table}))
