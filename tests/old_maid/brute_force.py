"""Answers found the slow way, card by card, with nothing from the solvers."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations

from cardgames.engine.cards import in_order
from cardgames.engine.events import Dealt
from cardgames.old_maid.events import Arranged, Flinched, Paired, Took
from cardgames.old_maid.habits import favorites


def deals(cards, sizes):
    """Every way to share out the cards."""
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in deals([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *rest)


@cache
def sorted_out(game, hand):
    """The chance of each (pairs laid, cards kept), over the orders in which the hand can arrive."""
    orders = Counter((pairs, frozenset(left)) for pairs, left in map(game.sort_out, permutations(hand)))
    return {outcome: times / orders.total() for outcome, times in orders.items()}


@cache
def fans(game, hand, holder):
    """Every order in which a holder may offer a hand. A hider's have the most maids in the best places."""
    orders = list(permutations(in_order(hand)))
    if not hasattr(holder, "against"):
        return orders
    liked = favorites(holder.against, len(hand))

    def merit(order):
        return sum(
            (place in liked) != game.reverse for place, card in enumerate(order, 1) if card in game.maid_cards
        )

    best = max(map(merit, orders))
    return [order for order in orders if merit(order) == best]


@cache
def at_place(game, hand, holder, place):
    """The chance of each card to be in a place of the fan."""
    cards = Counter(order[place - 1] for order in fans(game, hand, holder))
    return {card: times / cards.total() for card, times in cards.items()}


def _taken(view, hands, took):
    holder = None if took.giver == view.seat else view.known_bot(took.giver)
    return at_place(view.game, hands[took.giver], holder, took.place)


def next_cards(view):
    """The chance of each (hands, card that the next draw takes), by the drawer's own weights."""
    drawer, last = view.known_bot(view.turn) or view.game.bot("random"), view.history[-1]
    weights, found = drawer.weights(view.but(seat=view.turn)), Counter()
    for hands, chance in layouts(view).items():
        for move, weight in weights.items():
            cards = at_place(view.game, hands[view.giver], view.known_bot(view.giver), move.number)
            for card, there in (
                {last.cards[move.number - 1]: 1} if type(last) is Arranged else cards
            ).items():
                found[hands, card] += chance * weight * there
    return found


def layouts(view):
    """The chance of each tuple of hands, by Bayes' rule over every deal and every draw."""
    game, events = view.game, list(view.history)
    first_draw = next((n for n, event in enumerate(events) if isinstance(event, Took)), len(events))
    laid = {event.seat: event.pairs for event in events[:first_draw] if isinstance(event, Paired)}
    dealt = [event for event in events if isinstance(event, Dealt)]
    own = next((event.cards for event in dealt if event.cards), ())
    gone = [*own, *(card for pair in laid.get(None, ()) for card in pair)]
    sizes = [0 if event.cards else event.count for event in dealt]

    weights = Counter()
    for deal in deals([card for card in game.deck if card not in gone], sizes):
        weight, hands = 1, []
        for event, hand in zip(dealt, deal, strict=True):
            pairs, hand = laid.get(event.seat, ()), event.cards or hand
            hands.append(frozenset(hand).difference(*pairs))
            weight *= sorted_out(game, hand).get((pairs, hands[-1]), 0)
        if weight:
            weights[tuple(hands)] += weight

    for number, event in enumerate(events):
        if isinstance(event, Took):
            later = events[number + 1 :]
            following = later[: next((n for n, other in enumerate(later) if other.is_move), len(later))]
            weights = _after(view, weights, event, following)
    total = weights.total()
    return {hands: weight / total for hands, weight in weights.items() if weight}


def _after(view, weights, took, following):
    pairs = next((event.pairs for event in following if isinstance(event, Paired)), ())
    game, after = view.game, Counter()
    for hands, weight in weights.items():
        for card, there in _taken(view, hands, took).items():
            made, kept = game.sort_out([*hands[took.seat], card])
            if made != pairs or took.card not in (None, card):
                continue
            chance = weight * there
            if game.tells and not made:
                flinch = game.tells[card not in game.maid_cards]
                for seat in took.giver, took.seat:
                    chance *= flinch if Flinched(seat) in following else 1 - flinch
            changed = list(hands)
            changed[took.giver], changed[took.seat] = hands[took.giver] - {card}, frozenset(kept)
            after[tuple(changed)] += chance
    return after


def bayes_table(earlier, view):
    """By the first maid's seats before and after the draw between two views: (before, fit)."""
    took, *following = [
        event for event in view.history[len(earlier.history) :] if type(event) is not Arranged
    ]
    maid, before, both = view.game.maid_cards[0], Counter(), Counter()
    for hands, chance in layouts(earlier).items():
        had = next(seat for seat, hand in enumerate(hands) if maid in hand)
        for card, there in _taken(view, hands, took).items():
            before[had, took.seat if card == maid else had] += chance * there
        for later, weight in _after(view, {hands: chance}, took, following).items():
            both[had, next(seat for seat, hand in enumerate(later) if maid in hand)] += weight
    return {way: (chance, both[way] / chance) for way, chance in before.items()}


def played_out(starts):
    """Push the chances of some states through the real rules until all games are as good as over."""

    @cache
    def following(key):
        state = states[key]
        maids = [card in state.game.maid_cards for card in state.hands[state.giver]]
        return [(known(state.play(move)), maid) for move, maid in zip(state.moves(), maids, strict=True)]

    def known(state):
        key = tuple(map(frozenset, state.hands)), state.turn, state.out[:1]
        states.setdefault(key, state)
        return key

    states, now, sums = {}, Counter(), Counter()
    for state, chance in starts:
        now[known(state)] += chance
    while now.total() > 1e-11:
        before, now = now, Counter()
        for key, chance in before.items():
            state = states[key]
            if state.over:
                for field, seats in ("loses", state.losers), ("wins", state.winners), ("first_out", key[2]):
                    sums.update({(field, seat): chance for seat in seats})
                continue
            for next_key, maid in following(key):
                share, left = chance / len(following(key)), state.game.players - len(state.out)
                now[next_key] += share
                sums.update({"draws": share, ("draws", left): share, ("maids", left): share * maid})
    return sums
