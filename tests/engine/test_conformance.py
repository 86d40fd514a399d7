"""What holds for every game, with every option, after every move."""

import pickle
from dataclasses import fields
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgames as cg
from cardgames.display.narration import narrate
from cardgames.engine.game import replay
from tests.engine.games import GAMES, wander


@pytest.mark.parametrize("kind", GAMES)
@settings(max_examples=50)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_conformance(kind, data, seed):
    game, luck = data.draw(GAMES[kind]), Random(seed)
    record = wander(game, seed)

    for state in record.states:
        assert sorted(all_cards(state)) == sorted(game.deck)
        assert bool(state.moves()) != state.over
        assert sorted(state.winners + state.losers) == (list(range(game.players)) if state.over else [])
    for state in luck.choices(record.states, k=3):
        only_listed_moves_play(state)
    for seat in (None, luck.randrange(game.players)):
        unseen_cards_change_no_view(record, seat, luck)
        every_event_has_a_sentence(record.states[-1].view(seat))

    assert len(record.states) == len(record.moves) + 1
    assert cg.loads(cg.dumps(record)) == record == pickle.loads(pickle.dumps(record))


def all_cards(state):
    places = [*state.hands, *getattr(state, "pairs", ())]
    places += [getattr(state, place, ()) for place in ("stock", "pile", "shown")]
    return [card for place in places for card in place]


def every_event_has_a_sentence(view):
    steps = narrate(view)
    assert (len(steps), sum(map(len, steps))) == (view.step + 1, len(view.history))
    assert all(sentence[-1] in ".!”" and "None" not in sentence for step in steps for sentence in step)


def only_listed_moves_play(state):
    listed = state.moves()
    assert len(set(listed)) == len(listed)
    hand = state.hands[state.turn or 0]
    lays = [*state.game.deck, *(" ".join(cards) for n in (2, 3) for cards in permutations(hand[:7], n))]
    lays += [" ".join(move.cards[::-1]) for move in listed if move.cards]
    tries = {*listed, "draw", "keep", "draw!", "keep 1", *(f"draw {place}" for place in range(-1, 16))}
    tries |= {lay + ending for lay in lays for ending in ("", "!", ">S", ">H!")}
    for move in sorted(tries):
        try:
            played = state.play(move).last_move
        except cg.IllegalMove as refusal:
            assert move not in listed and len(str(refusal).split()) > 4
        else:
            assert played in listed
            assert played == move or (
                len(played.cards) == len(hand) and state.game.names_suit(played.cards[-1])
            )


def unseen_cards_change_no_view(record, seat, luck):
    """Play the game again with two cards swapped from the start. If this seat saw neither, it cannot tell."""
    end = luck.randrange(len(record.states))
    state, view = record.states[end], record.states[end].view(seat)
    seen = what_was_seen(record.states[: end + 1], seat)
    assert set(cards_in(view)) <= seen
    unseen = [card for card in state.game.deck if card not in seen]
    for _ in range(5 if len(unseen) > 1 else 0):
        one, other = luck.sample(unseen, 2)
        start = swapped(record.states[0], {one: other, other: one})
        try:
            twin = replay(start, record.moves[:end])
        except cg.IllegalMove:
            continue
        if what_was_seen(twin.record.states, seat) == seen and in_public(twin) == in_public(state):
            assert twin.view(seat) == view and hash(twin.view(seat)) == hash(view)


def what_was_seen(states, seat):
    """Worked out from the states alone, without the events that views are made of."""
    own = {card for state in states for card in state.hands[seat]} if seat is not None else set()
    hidden = [
        {*getattr(state, "stock", ()), *(card for hand in state.hands for card in hand)} for state in states
    ]
    return own.union(*(set(states[0].game.deck) - cards for cards in hidden))


def in_public(last):
    """The flinches, and what an onlooker saw at each moment."""
    flinches = [event for event in last.history if type(event).__name__ == "Flinched"]
    return flinches, [
        (state.turn, *map(len, state.hands), getattr(state, "pairs", ())) for state in last.record.states
    ]


def swapped(start, swap):
    def change(value):
        if isinstance(value, tuple):
            return tuple(map(change, value))
        if isinstance(value, cg.Event):
            return value.but(**{name: change(field) for name, field in vars(value).items()})
        return swap.get(value, value) if isinstance(value, cg.Card) else value

    return start.but(**{field.name: change(getattr(start, field.name)) for field in fields(start)})


def cards_in(value):
    """Every card that can be reached from a value, in plain sight or not."""
    if isinstance(value, cg.Card):
        yield value
    elif isinstance(value, cg.Event | cg.View | cg.Move):
        assert "seed" not in vars(value)
        yield from cards_in(tuple(vars(value).values()))
    elif hasattr(value, "__iter__") and not isinstance(value, str):
        for part in value:
            yield from cards_in(part)
