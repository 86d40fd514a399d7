"""Beliefs by trying every order of the hidden cards in the readable engine, with the bots' own `weights`."""

from collections import Counter
from itertools import permutations, product
from math import prod

from cardgames.engine.moves import DRAW, KEEP
from cardgames.jacks_twos_eights.beliefs.players import UNKNOWN, known


def any_move(view, move):
    """A first card or none, each as likely as the next, and then any way to lay it."""
    starts = {one.cards[:1] for one in view.moves()}
    return 1 / len(starts) / sum(one.cards == move.cards for one in view.moves())


def chance_of(style, view, move):
    return (1 - style.slips) * style.bot.weights(view).get(move, 0) + style.slips * any_move(view, move)


def replayed(start, moves):
    """The last state and each choice, numbered as A's log has it. None if A would see something else."""
    state, choices = start, []
    for number, move in enumerate(moves, 1):
        if state.drawn and state.turn != 0 and not move.cards:
            return None
        if move not in state.moves():
            return None
        seat, view = state.turn, state.view(state.turn)
        choices.append((number, seat, view, move))
        state = state.play(move)
        lays_it = number < len(moves) and moves[number].cards == (state.drawn,)
        if move == DRAW and state.drawn and not lays_it:
            choices.append((number, seat, state.view(seat), KEEP))
            state = state.play(KEEP)
    return state, choices


def hands_by_weight(real, bots, heeded=range(99)):
    """All the hands as A sees them, for a chosen position without a reshuffle. A never draws."""
    start, game = real.record.states[0], real.game
    players = [known(game.bot(bot)) if bot else UNKNOWN for bot in bots]
    weights = Counter()
    for order in permutations([*sum(start.hands[1:], ()), *start.stock]):
        rest = iter(order)
        hands = (start.hands[0], *(tuple(next(rest) for _ in hand) for hand in start.hands[1:]))
        if any(list(hand) != sorted(hand) for hand in hands[1:]):
            continue
        found = replayed(start.but(hands=hands, stock=tuple(rest)), real.record.moves)
        if not found or found[0].turn != real.turn:
            continue
        state, choices = found
        for styles in product(*players[1:]):
            chances = (
                chance_of(styles[seat - 1], view, move)
                for number, seat, view, move in choices
                if seat and number in heeded
            )
            weights[state.hands] += prod(style.prior for style in styles) * prod(chances)
    return weights


def holds_any(weights, seat, cards):
    return sum(weight for hands, weight in weights.items() if set(hands[seat]) & set(cards)) / weights.total()
