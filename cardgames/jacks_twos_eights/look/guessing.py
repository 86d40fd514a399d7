"""What Guess first asks: can the next player answer a two, or follow the suit?"""

from collections.abc import Sequence

from cardgames.display.working import Guess
from cardgames.engine.moves import KEEP
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.fast.bits import of_kind
from cardgames.jacks_twos_eights.laying import TWO
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState

PAUSE, PAUSE_BEFORE_A_TWO = 5, 2  # the fewest moves from one question to the next
FEW = 3  # A player with no more cards than this is close to winning.
NEARLY_CERTAIN = 0.95


def guess(state: JacksTwosEightsState, seat: int | None, names: Sequence[str]) -> Guess | None:
    if state.turn is None or not _is_due(state, seat):
        return None
    believed, name = beliefs(state.view(seat)), names[state.turn]
    kind = TWO if state.penalty else state.suit
    cards, hand = set(of_kind(kind)), state.hands[state.turn]
    chance = believed.holds_any(state.turn, kind)
    if max(chance, 1 - chance) > NEARLY_CERTAIN:
        return None
    blind = believed.blind_count(state.turn, cards)
    follow = f"Can {name} follow {kind.word}s, with a {kind.word} that is not a jack?"
    return Guess(
        f"Can {name} answer the two?" if state.penalty else follow,
        ("Yes", "No"),
        (chance, 1 - chance),
        (blind, 1 - blind),
        truth=0 if cards.intersection(hand) else 1,
        topic=f"{state.turn},{kind.word}s",
        simple_name="Blind count",
    )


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
