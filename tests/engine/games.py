"""Hypothesis strategies for every game with every option, and a way to wander through one."""

from functools import partial
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

import cardgames as cg
from cardgames.engine.options import Chances
from tests.engine.high_card import HighCard
from tests.engine.odd_rules import TopsyTurvy
from tests.engine.own_rules import PairsOfFourteen, WildThrees


def values_of(option, players):
    if isinstance(option.values, Chances):
        return st.none() | st.tuples(*[st.floats(0, 1)] * len(option.values))
    return st.sampled_from(list(option.choices(players)))


@st.composite
def with_any_options(draw, kind):
    players = draw(st.sampled_from(list(kind.declared()["players"].values)))
    options = {name: draw(values_of(option, players)) for name, option in kind.declared().items()}
    try:
        return kind(**options | {"players": players})
    except ValueError:
        reject()


old_maids, jacks_twos_eights = (
    partial(with_any_options, cg.OldMaid),
    partial(with_any_options, cg.JacksTwosEights),
)


def with_any_effects():
    """Jacks, Twos and Eights as it is, or with every method changed that arrays read from the game."""
    return jacks_twos_eights() | with_any_options(TopsyTurvy)


GAMES = {
    "old-maid": old_maids(),
    "jacks-twos-eights": jacks_twos_eights(),
    "rules of our own for Old Maid": with_any_options(PairsOfFourteen),
    "rules of our own for the other": with_any_options(WildThrees),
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
