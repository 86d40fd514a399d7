"""What Guess first asks: can the next player answer a two, or follow the suit?"""

from collections.abc import Sequence

from cardgames.display.working import Guess
from cardgames.engine.moves import KEEP
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.kinds import name_of, needed_by
from cardgames.jacks_twos_eights.fast.bits import bits
from cardgames.jacks_twos_eights.fast.effects import effects_of
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState

PAUSE, PAUSE_BEFORE_A_TWO = 5, 2  # the fewest moves from one question to the next
FEW = 3  # A player with no more cards than this is close to winning.
NEARLY_CERTAIN = 0.95


def guess(state: JacksTwosEightsState, seat: int | None, names: Sequence[str]) -> Guess | None:
    if state.turn is None or not _is_due(state, seat):
        return None
    believed, name = beliefs(state.view(seat)), names[state.turn]
    cards, hand = needed_by(state), state.hands[state.turn]
    chance = believed.holds_any(state.turn, cards)
    if max(chance, 1 - chance) > NEARLY_CERTAIN:
        return None
    blind = believed.blind_count(state.turn, cards)
    return Guess(
        _question(state, name),
        ("Yes", "No"),
        (chance, 1 - chance),
        (blind, 1 - blind),
        truth=0 if set(cards).intersection(hand) else 1,
        topic=f"{state.turn},{name_of(cards)}",
        simple_name="Blind count",
    )


def _question(state: JacksTwosEightsState, name: str) -> str:
    if state.penalty:
        return f"Can {name} answer the {state.top.rank.word}?"
    suit, fitting = state.suit.word, effects_of(state.game).fitting(state.top, state.suit)
    if bits(needed_by(state)) & ~fitting:  # By a rule of one's own, not all of the suit may follow.
        return f"Does {name} hold a {suit} that is not a jack?"
    return f"Can {name} follow {suit}s, with a {suit} that is not a jack?"


def _is_due(state: JacksTwosEightsState, seat: int | None) -> bool:
    """After a lay that matters to another player, unless one came just before. Everyone sees all of this."""
    moves_since, due = PAUSE_BEFORE_A_TWO, False
    for now in state.record.states[1:]:
        assert isinstance(now, JacksTwosEightsState) and isinstance(now.previous, JacksTwosEightsState)
        assert now.last_move
        moves_since += now.last_move != KEEP  # The others cannot see that move.
        due = bool(now.last_move.cards) and now.turn not in (seat, None)
        if due and now.penalty:
            due = moves_since >= PAUSE_BEFORE_A_TWO
        elif due:
            matters = now.suit is not now.previous.suit or len(now.hands[now.turn or 0]) <= FEW
            due = matters and moves_since >= PAUSE
        moves_since = 0 if due else moves_since
    return due
