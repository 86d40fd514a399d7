"""The end of a game of Old Maid: who is safe, and the draw on which it turned."""

from collections.abc import Sequence

from cardgames.display.voice import Voice
from cardgames.old_maid.beliefs import beliefs, remembered
from cardgames.old_maid.events import Took
from cardgames.old_maid.look.strip import LONGEST_HISTORY
from cardgames.old_maid.rules import OldMaidState
from cardgames.old_maid.wording import Terms, in_words, the_maid
from cardgames.table.customs import TurningPoint


def verdict(end: OldMaidState, voice: Voice) -> str:
    holders = [seat for seat, hand in enumerate(end.hands) if hand]
    her = f"the {Terms.of(voice.names).maids}" if end.game.maids > 1 else the_maid(end.game, voice.names)
    left = f"{voice.all_do(holders, 'are')} left with {her}."
    if voice.you in end.winners:
        return f"You win! {left}" if end.game.reverse else f"You are safe! {left}"
    if end.game.reverse:
        return f"{left} That wins the game."
    return left


def turning_point(
    states: Sequence[OldMaidState], seat: int | None, names: Sequence[str]
) -> TurningPoint | None:
    """The last draw that took a maid to or from the seat. Without one, the draw that was likeliest to."""
    draws = {at: _draw_before(states[at]) for at in range(1, len(states)) if not states[at].was_arranged}
    own = [at for at, took in draws.items() if seat in (None, took.seat, took.giver)]
    game = states[0].game
    her = the_maid(game, names)
    if moved := [at for at in own if draws[at].card in game.maid_cards]:
        at = moved[-1]
        words = f"That was {her}."
    elif recent := [at for at in own if at >= len(states) - LONGEST_HISTORY]:  # The strip has their odds.
        at = max(recent, key=lambda one: remembered(states[one - 1], seat).next_maid)
        words = f"That draw came closest to {her}, and missed."
    else:
        return None
    chance = _chance(states[at - 1], draws[at], seat)
    return TurningPoint(at, f"{words} From what could be seen, the chance of taking {her} was {chance}.")


def _draw_before(state: OldMaidState) -> Took:
    return next(event for event in reversed(state.history) if isinstance(event, Took))


def _chance(before: OldMaidState, took: Took, seat: int | None) -> str:
    """The drawer's is for the place that they chose, which matters in an arranged fan."""
    believed = beliefs(before.view(seat))
    chance = believed.next_maid
    if seat == took.seat:
        chance = sum(believed.chance_taken(maid, took) for maid in before.game.maid_cards)
    return in_words(chance, believed.exact)
