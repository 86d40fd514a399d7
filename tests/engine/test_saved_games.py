import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.old_maid.events import Flinched

DATA = Path(__file__).parents[1] / "data"
SAMPLES = {
    name: (DATA / f"format-1/{name}.json").read_text("utf-8") for name in ("game", "position", "match")
}


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_format_1_opens_whole(text):
    saved, played = json.loads(text), cg.loads(text)
    usual = {name: option.default for name, option in played.game.declared().items()}
    assert json.loads(cg.dumps(played)) == saved | {"options": usual | saved["options"]}


def test_format_1_means_what_it_meant():
    flinches = [
        event.seat for event in cg.loads(SAMPLES["game"]).states[-1].history if type(event) is Flinched
    ]
    assert flinches == [3, 3, 0, 1, 1, 0, 2, 3, 3, 0, 1, 2, 2, 3, 1]
    assert cg.loads(SAMPLES["game"]).states[-1].losers == (1,)
    assert cg.loads(SAMPLES["position"]).states[-1].points == (0, 12)
    assert cg.loads(SAMPLES["match"]).totals == (124, 91, 56)


@pytest.mark.parametrize("path", sorted(DATA.glob("playthroughs/*.txt")), ids=lambda path: path.stem)
def test_a_seed_means_the_same_game_for_good(path):
    """Each file has the bots, the saved game, and the hands after each move. Never remake them."""
    bots, saved, *hands = path.read_text("utf-8").splitlines()
    record = cg.loads(saved)
    assert [" | ".join(map(" ".join, state.hands)) for state in record.states] == hands
    if bots != "people":
        assert cg.play(record.game, bots.split(), record.seed) == record


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace(", ", ",\r\n"),
        lambda text: text.replace(", ", ",\r"),
        str.lower,
    ],
)
@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_a_resaved_file_reads_the_same(text, resave):
    assert cg.loads(resave(text)) == cg.loads(text)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "has format 2"),
        ({"game": "old-made"}, "Did you mean 'old-maid'"),
        ({"options": {"players": 9}}, "for 2 to 6 players"),
        ({"seed": None}, '"seed" must be a whole number'),
        ({"moves": "draw 1"}, '"moves" must be a list'),
        ({"moves": ["draw 1", "draw 99"]}, "Move 2, 'draw 99', is not allowed. The fan has"),
        ({"moves": ["draw 1"] * 50_001}, "limit for a file is 50,000"),
        ({"note": " " * 2_000_000}, "limit is 2 MB"),
        ({"rounds": []}, "not played as a match"),
    ],
)
def test_a_bad_file_names_its_cause(change, words):
    with pytest.raises(ValueError, match=words):
        cg.loads(json.dumps(json.loads(SAMPLES["game"]) | change))


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 100_000, b"\xff\x00\x01", "9" * 5000, None])
def test_what_is_no_saved_game_is_refused(text):
    with pytest.raises(ValueError, match="saved game"):
        cg.loads(text)


KEYS = st.sampled_from(["self", "hands", "players", "first", "top", "moves", "seed", "tells", "stock", "x"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.just("7H"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(list(SAMPLES.values())), st.data(), JUNK)
def test_a_damaged_file_opens_or_is_a_value_error(text, data, junk):
    saved = place = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not isinstance(place[key], dict | list) or data.draw(st.integers(0, 3)) == 3:
            break
        place = place[key]
    place[key] = junk
    try:
        opened = cg.loads(json.dumps(saved))
    except ValueError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert cg.loads(cg.dumps(opened)) == opened
