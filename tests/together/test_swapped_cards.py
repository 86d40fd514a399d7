"""Two games that differ only in what is hidden from a seat send that seat the same bytes."""

from random import Random

import pytest

import cardgames as cg
from cardgames.engine.game import Game
from cardgames.table import turns
from tests.together.devices import App

SEED, OTHER_SEED = 21, 2**127 + 5
DICE = {"old-maid": 22, "jacks-twos-eights": 8}  # for short games that have a lookalike from every seat
BOT = 2  # People have the other seats.
PRYING = [
    "face-up",
    "guess-first",
    "goto",
    "panel:review",
    "undo",
    "back",
    "next",
    "timeout",
    "again",
    "save",
    "weigh:0",
    "imagine:0",
]
GAMES = {
    "game=old-maid&players=3&ranks=9&timer=60": cg.OldMaid(3, ranks=9),
    "game=jacks-twos-eights&players=3&hand_size=5&draw_by_choice=1&to=50": cg.JacksTwosEights(
        3, hand_size=5, draw_by_choice=True
    ),
}


def some_game(game, seat):
    """The seat always arranges its fan, so that which card it loses does not depend on the seed."""
    state, dice = game.deal(SEED), Random(DICE[game.name])
    while not state.over:
        if seat is not None and state.arranger == seat:
            state = state.play(f"fan {' '.join(state.view(seat).hand)}")
        lays = [move for move in state.moves() if move.cards and not state.view(state.turn).drawn]
        state = state.play(dice.choice(lays or state.moves()))
    return state


def steps_from(state, seat):
    """Every way to the next moment that the seat sees. A giver can put any card in any place."""
    if state.arranger not in (None, seat) and not state.was_arranged:
        hand = state.view(state.arranger).hand
        moves = [f"fan {' '.join(hand[at:] + hand[:at])}" for at in range(len(hand))]
    elif state.arranger is not None and not state.was_arranged:
        moves = [f"fan {' '.join(state.view(seat).hand)}"]
    else:
        moves = state.moves()
    for after in map(state.play, moves):
        yield from steps_from(after, seat) if after.is_secret_from(seat) else [after]


def lookalike(start, end, seat):
    """A game from this start that looks the same from the seat, if there is one."""
    seen = [state.view(seat) for state in end.record.states if not state.is_secret_from(seat)]
    alike = [start] if start.view(seat) == seen[0] else []
    for view in seen[1:]:
        steps = (after for state in alike for after in steps_from(state, seat) if after.view(seat) == view)
        alike = list({held(after): after for after in steps}.values())
    return next(iter(alike), None)


def with_hidden_cards_swapped(end, seat, monkeypatch):
    """OTHER_SEED then deals the same deck, but for swaps that the seat cannot notice."""
    game, dice = end.game, Random(1)
    usual = game.shuffled_deck(SEED)[1]
    decks = {SEED: usual, OTHER_SEED: usual}
    monkeypatch.setattr(Game, "shuffled_deck", lambda _, seed: (seed or 0, decks.get(seed, usual)))
    laid_or_own = {*getattr(end, "pile", ()), *(() if seat is None else end.hands[seat])}
    hidden = [card for card in usual if card not in laid_or_own]
    if isinstance(game, cg.OldMaid):
        hidden = [card for hand in end.record.states[0].hands for card in hand]
    for _ in range(200):
        cards = dice.sample(hidden, 2 if isinstance(game, cg.OldMaid) else len(hidden))
        swaps = dict(zip(cards, reversed(cards), strict=True))
        decks[OTHER_SEED] = tuple(swaps.get(card, card) for card in usual)
        found = lookalike(game.deal(OTHER_SEED), end, seat)
        if found and mostly_differ(found, end, seat):
            return found
    raise AssertionError("No other game looks like this one.")


def mostly_differ(one, other, seat):
    """In their hands at most moments, and in the secret steps that people took."""
    first, second = ([it for it in end.record.states if not it.is_secret_from(seat)] for end in (one, other))
    differ = [held(mine) != held(theirs) for mine, theirs in zip(first, second, strict=True)]
    return sum(differ) > len(differ) / 2 and secret_steps(one, seat) != secret_steps(other, seat)


def secret_steps(end, seat):
    secret = (state for state in end.record.states if state.is_secret_from(seat))
    return [state.view(seat).step for state in secret if turns.mover(state) != BOT]


def held(state):
    return tuple(map(frozenset, state.hands))


def received(file, query, end, seat, monkeypatch):
    """By one device, until the game is over."""
    moves = end.record.moves

    def scripted(state, bots):
        move = None if state.over else moves[len(state.record.moves)]
        return move if move and bots[turns.maker(state, move)] else None

    monkeypatch.setattr(turns, "bot_move", scripted)
    monkeypatch.setattr("cardgames.table.shared.secret_seed", lambda: end.seed)
    monkeypatch.setattr("cardgames.classroom.hall.new_code", lambda length: "BCDFGH")
    app = App(file)
    tabs = app.gather(query, people=BOT)
    device = app.visit("latecomer", "code=BCDFGH") if seat is None else tabs[seat]
    for action in PRYING:
        device.send(action)
    hinted = []
    while not (state := app.hall.visit("BCDFGH", None).table.seated.state).over:
        if len(hinted) < 3 and device.moves() and device.step not in hinted:
            device.send("panel:hint")
            device.send("why:1" if isinstance(end.game, cg.OldMaid) else "why:2,jack")
            device.send("close")
            hinted.append(device.step)
        move = moves[len(state.record.moves)]
        if (maker := turns.maker(state, move)) == BOT:
            app.wait(3, *tabs)
        else:
            tabs[maker].poll()
            tabs[maker].send(f"move:{move}")
        device.poll()
    assert state.record.moves == moves
    return [update for update in device.received if "data-over" not in update]


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("query", GAMES, ids=["old-maid", "jacks-twos-eights"])
def test_each_device_gets_the_same_bytes(query, seat, tmp_path, monkeypatch):
    one = some_game(GAMES[query], seat)
    other = with_hidden_cards_swapped(one, seat, monkeypatch)
    first, second = (
        received(tmp_path / str(end.seed), query, end, seat, monkeypatch) for end in (one, other)
    )
    assert len(first) > one.view(seat).step > 10
    for mine, theirs in zip(first, second, strict=True):
        assert mine.split("<") == theirs.split("<")
    assert str(OTHER_SEED) not in "".join(second)
