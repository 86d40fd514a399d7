"""Hypothesis strategies for every game with every option, and a way to wander through one."""

from random import Random

from hypothesis import strategies as st

import cardgames as cg
from tests.engine.high_card import HighCard


@st.composite
def old_maids(draw):
    ranks = draw(st.integers(1, 13))
    maids = 1 if ranks == 13 else draw(st.integers(1, 2))
    players = draw(st.integers(2, min(6, 4 * ranks + maids)))
    return cg.OldMaid(
        players,
        maids=maids,
        ranks=ranks,
        color_pairs=draw(st.booleans()),
        reverse=draw(st.booleans()),
        first=draw(st.integers(0, players - 1)),
        tells=draw(st.none() | st.tuples(st.floats(0, 1), st.floats(0, 1))),
    )


@st.composite
def jacks_twos_eights(draw):
    players = draw(st.integers(2, 7))
    switches = ["answer_last_two", "win_on_eight", "multi_card", "draw_by_choice"]
    return cg.JacksTwosEights(
        players,
        twos=draw(st.sampled_from(["back", "on"])),
        first=draw(st.integers(0, players - 1)),
        **{switch: draw(st.booleans()) for switch in switches},
    )


GAMES = {
    "old-maid": old_maids(),
    "jacks-twos-eights": jacks_twos_eights(),
    "high-card": st.builds(HighCard, st.integers(2, 6)),
}


def wander(game, seed, most_moves=120):
    """Play as no bot would: any legal move, with forgotten calls, kept cards and arranged fans."""
    luck, state = Random(seed), game.deal(seed)
    for _ in range(most_moves):
        if state.over:
            break
        if isinstance(game, cg.OldMaid) and luck.random() < 0.2:
            fan = sorted(state.hands[state.giver], key=lambda _: luck.random())
            state = state.play("fan " + " ".join(fan))
        moves = state.moves()
        state = state.play(moves[int(luck.random() * len(moves))])
    return state.record
