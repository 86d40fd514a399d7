"""The expert: it makes the move that wins most often in imagined deals, and gives the counts as its reasons."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardgames.bot import Bot, Option
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.bits import TWOS, bits
from cardgames.jacks_twos_eights.bots import RandomLayer
from cardgames.jacks_twos_eights.deductions import short_of
from cardgames.jacks_twos_eights.laying import fitting
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState, JacksTwosEightsView
from cardgames.jacks_twos_eights.search import DEALS, Ratings, rate, worth_weighing
from cardgames.moves import Move
from cardgames.words import count


class Expert(Bot):
    name = "expert"
    about = "Imagines deals that fit what it has seen, plays each move out, and takes the one that wins most."

    def weights(self, view: JacksTwosEightsView) -> dict[Move, float]:
        moves = worth_weighing(view)
        return {moves[0] if len(moves) == 1 else rate(view).best: 1.0}

    def options(self, view: JacksTwosEightsView) -> tuple[Option, ...]:  # type: ignore[override]
        return rate(view).options

    def reasons(self, view: JacksTwosEightsView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        ratings = rate(view)
        if len(ratings.moves) == 1 and move == ratings.best:
            reasons = [RandomLayer().reasons(view, move, player, names)[0]]
            if ratings.wins(move) < 1 or len(view.hand) > len(move.cards):
                reasons.append(f"From here, {player} won {_score(ratings, move)}.")
        else:
            rival = next(other for other in ratings.moves if other != move)
            reasons = [*_comparison(ratings, move, rival), *_outlook(ratings, move, rival, names)]
        return [*reasons, f"That leaves one card, so {player} calls “last card”."] if move.call else reasons


def _comparison(ratings: Ratings, move: Move, rival: Move) -> Iterator[str]:
    view, is_best = ratings.view, move == ratings.best
    yield f"{_phrase(view, move, start=True)} won {_score(ratings, move)}."
    place = (
        "the best move" if not is_best else "the next best" if len(ratings.moves) > 2 else "the other choice"
    )
    yield f"{place.capitalize()}, {_phrase(view, rival)}, won {ratings.results(rival).sum():,}{_of(ratings, move, rival)}."
    lesser = rival if is_best else move
    if ratings.cost(lesser).low <= 0:
        gap = abs(round(ratings.cost(lesser) * len(ratings.results(lesser))))
        yield (
            f"It is close: a gap of {count(gap, 'win')} could be luck." if gap else "It is close: they tied."
        )


def _outlook(ratings: Ratings, move: Move, rival: Move, names: Sequence[str]) -> Iterator[str]:
    """What the next player can do after the move, in the very deals that were played out."""
    view, after = ratings.view, _after(ratings.view, move)
    assert view.seat is not None
    if not after or after.turn is None:
        return
    name = names[after.turn]
    if after.turn == view.seat:
        yield f"The eight gives {name} another turn, and {count(len(after.view(view.seat).playable), 'card')} could follow it."
        return
    stuck = _stuck(ratings, after)
    if after.penalty:
        yield f"In {stuck:,} of the {DEALS:,} deals, {name} has no two and must pick up {after.penalty}."
        return
    other = _after(view, rival)
    instead = _stuck(ratings, other) if other and other.turn == after.turn and not other.penalty else None
    if instead is None or stuck > instead:
        against = "" if instead is None else f", against {instead:,} for {_phrase(view, rival)}"
        yield f"In {stuck:,} of the {DEALS:,} deals, {name} then has no card that fits{against}."
        yield from filter(None, [short_of(beliefs(view), after.turn, after.suit, name)])


def _after(view: JacksTwosEightsView, move: Move) -> JacksTwosEightsState | None:
    """The table after a lay. Whose turn comes next and what they need is the same in every deal."""
    state = beliefs(view).sample(0).play(move) if move.cards else None
    return state if isinstance(state, JacksTwosEightsState) else None


def _stuck(ratings: Ratings, after: JacksTwosEightsState) -> int:
    allowed = TWOS if after.penalty else np.uint64(bits(fitting(after.top, after.suit)))
    return int(np.count_nonzero(ratings.hands[after.turn] & allowed == 0))


def _score(ratings: Ratings, move: Move) -> str:
    won = ratings.results(move)
    return f"{won.sum():,} of {len(won):,} imagined deals ({won.mean():.0%})"


def _of(ratings: Ratings, move: Move, rival: Move) -> str:
    deals = len(ratings.results(rival))
    return "" if deals == len(ratings.results(move)) else f" of {deals:,}"


def _phrase(view: JacksTwosEightsView, move: Move, start: bool = False) -> str:
    """'7♥', 'J♣ naming spades', 'picking up 4'."""
    if move.cards:
        named = f" naming {move.suit.word}s" if move.suit else ""
        silent = " without the call" if len(view.hand) - len(move.cards) == 1 and not move.call else ""
        return " ".join(card.label for card in move.cards) + named + silent
    taking = f"picking up {view.penalty}" if view.penalty else "drawing"
    words = f"keeping {view.drawn.label}" if view.drawn else taking
    return words[0].upper() + words[1:] if start else words
