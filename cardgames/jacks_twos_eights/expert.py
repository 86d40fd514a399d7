"""The expert: it makes the move that wins most often in imagined deals. The counts are its reasons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from cardgames.analysis.findings import spoken
from cardgames.engine.bot import Bot, Option
from cardgames.engine.moves import Move
from cardgames.engine.reasons import Chance, Reason
from cardgames.engine.rounding import percent
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.deductions import short_of
from cardgames.jacks_twos_eights.bots import RandomLayer
from cardgames.jacks_twos_eights.fast.bits import of_kind
from cardgames.jacks_twos_eights.fast.effects import KNOWS, effects_of
from cardgames.jacks_twos_eights.fast.search import Ratings, rate, worth_weighing
from cardgames.jacks_twos_eights.refusals import what_answers
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState, JacksTwosEightsView

WORTH_SAYING = 0.1  # A smaller share of the deals is left out of the reasons.


class Expert(Bot):
    name = "expert"
    about = "Imagines deals that fit what it has seen, plays each move out, and takes the one that wins most."
    knows = (replace(KNOWS, who="The expert knows"),)

    def weights(self, view: JacksTwosEightsView) -> dict[Move, float]:
        moves = worth_weighing(view)
        return {moves[0] if len(moves) == 1 else rate(view).best: 1.0}

    def options(self, view: JacksTwosEightsView) -> tuple[Option, ...]:  # type: ignore[override]
        return rate(view).options

    def reasons(self, view: JacksTwosEightsView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        ratings = rate(view)
        if (rival := ratings.rival(move)) is None:
            reasons = [RandomLayer().reasons(view, move, player, names)[0]]
            if ratings.wins(move) < 1 or len(view.hand) > len(move.cards):
                reasons.append(Reason(f"From here, {player} won ", _score(ratings, move), "."))
        else:
            reasons = [*_comparison(ratings, move, rival), *_differences(ratings, move, rival, names)]
        return [*reasons, f"That leaves one card, so {player} calls “last card”."] if move.call else reasons


def _comparison(ratings: Ratings, move: Move, rival: Move) -> Iterator[str]:
    view, is_best = ratings.view, move == ratings.best
    ours, theirs = ratings.results(move), ratings.results(rival)
    yield Reason(f"{phrase(view, move, start=True)} won ", _score(ratings, move), ".")
    place = "next best" if len(ratings.moves) > 2 else "other choice"
    out_of = "" if len(theirs) == len(ours) else f" of {len(theirs):,}"
    other = f"The {place if is_best else 'best move'}, {phrase(view, rival)}"
    yield Reason(f"{other}, won {theirs.sum():,}{out_of} (", _share_won(ratings, rival), ").")
    if (duel := ratings.duel(move, rival)).close:
        lead = "the gap" if out_of else f"a gap of {count(duel.gap, 'win')}"
        yield f"It is close: {lead} could be luck." if duel.gap or out_of else "It is close: they tied."


def _differences(ratings: Ratings, move: Move, rival: Move, names: Sequence[str]) -> Iterator[str]:
    """What a lay does that its rival does not, counted in the very deals that were played out."""
    view, seat, effects = ratings.view, ratings.view.seat, effects_of(ratings.view.game)
    after, instead = table_after(view, move), table_after(view, rival)
    if seat is None or after is None:
        return
    if after.turn is None:
        yield f"It leaves {names[seat]} no cards, and wins the round."
        return
    name, stuck = names[after.turn], _stuck(ratings, after)
    fined = len(after.hands[seat]) > len(view.hand) - len(move.cards)  # Then the hand has an unknown card.
    in_deals = f"In {stuck:,} of the {ratings.deals:,} deals, {name}"
    if after.turn == seat:
        if not fined and (fit := len(after.view(seat).playable)):
            again = f"The {after.top.rank.word} gives {name} another turn"
            yield f"{again}, with {count(fit, 'card')} to follow it."
    elif after.penalty:
        yield f"{in_deals} does not hold {what_answers(view.game)}, and must pick up {after.penalty}."
    else:
        alike = instead and instead.turn == after.turn and not instead.penalty
        otherwise = _stuck(ratings, instead) if instead and alike else 0
        if stuck - otherwise >= WORTH_SAYING * ratings.deals:
            against = f", against {otherwise:,} after {phrase(view, rival)}" if alike else ""
            yield f"{in_deals} then has no card that fits{against}."
            yield from filter(None, [short_of(beliefs(view), after.turn, after.suit, name)])
    if instead is None or fined:
        return
    if len(move.cards) > len(rival.cards):
        yield f"It gets rid of {len(move.cards)} cards instead of {len(rival.cards)}."
    elif wild := [card for card in rival.cards if card in effects.wild and card not in move.cards]:
        yield f"It saves {wild[0].label}, which fits on any card, for later."
    elif (ours := _in_suit(after, seat)) > (theirs := _in_suit(instead, seat)):
        held, otherwise_held = count(ours, after.suit.word), count(theirs, instead.suit.word)
        yield f"It leaves {names[seat]} {held} to follow suit with, against {otherwise_held}."


def table_after(view: JacksTwosEightsView, move: Move) -> JacksTwosEightsState | None:
    """The table after a lay. Whose turn comes next and what they need is the same in every deal."""
    return cast(JacksTwosEightsState, beliefs(view).sample(0)).play(move) if move.cards else None


def _stuck(ratings: Ratings, after: JacksTwosEightsState) -> int:
    effects = effects_of(after.game)
    allowed = effects.answers if after.penalty else effects.fitting(after.top, after.suit)
    return int(np.count_nonzero(ratings.hands[after.turn] & np.uint64(allowed) == 0))


def _in_suit(state: JacksTwosEightsState, seat: int) -> int:
    return len(set(of_kind(state.suit)).intersection(state.hands[seat]))


def _score(ratings: Ratings, move: Move) -> Reason:
    won = ratings.results(move)
    return Reason(f"{won.sum():,} of {len(won):,} imagined deals (", _share_won(ratings, move), ")")


def _share_won(ratings: Ratings, move: Move) -> Chance:
    return Chance(percent(ratings.results(move).mean(), 0), topic=move)


def phrase(view: JacksTwosEightsView, move: Move, start: bool = False) -> str:
    """'7♥', 'J♣ naming spades', 'picking up 4'."""
    if move.cards:
        silent = " without the call" if len(view.hand) - len(move.cards) == 1 and not move.call else ""
        return spoken(move) + silent
    taking = f"picking up {view.penalty}" if view.penalty else "drawing"
    words = f"keeping {view.drawn.label}" if view.drawn else taking
    return words[0].upper() + words[1:] if start else words
