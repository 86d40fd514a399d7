"""Reading a chosen position of Jacks, Twos and Eights, and refusing one that could not come up."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cardgames.engine import checks
from cardgames.engine.cards import Card, Hand, Suit, read_cards, read_suit, unnamed, without
from cardgames.engine.chance import die, shuffled, some_seed
from cardgames.engine.words import LETTERS, count
from cardgames.jacks_twos_eights.laying import TWO

if TYPE_CHECKING:
    from cardgames.jacks_twos_eights.rules import JacksTwosEights


def read_position(
    game: "JacksTwosEights",
    hands: tuple[Hand, ...],
    /,
    *,
    turn: int | None = None,
    top: str | None = None,
    suit: str | None = None,
    penalty: int = 0,
    stock: str | Iterable[str] | None = None,
    seed: int = 0,
    **other: Any,
) -> dict[str, Any]:
    """The fields of the state. Unnamed cards are a shuffled stock, or with a given stock, the pile."""
    checks.known_options(other, ["turn", "top", "suit", "penalty", "stock", "seed"])
    seed = some_seed(seed)
    turn = game.first if turn is None else checks.whole("turn", turn, 0, len(hands) - 1)
    held = [card for hand in hands for card in hand]
    given = read_cards(() if stock is None else stock)
    rest = unnamed(game.deck, [*held, *given, *([] if top is None else [Card(top)])])
    mixed = shuffled(rest, die(seed, "deal"))
    if top is not None:
        top = Card(top)
    elif mixed:
        top, mixed, rest = mixed[0], mixed[1:], without(rest, mixed[:1])
    else:
        raise ValueError("No card is left to start the pile. Name one as top.")
    penalty = _checked_penalty(penalty, top, held)
    return {
        "seed": seed,
        "hands": hands,
        "turn": turn,
        "pile": (top,) if stock is None else (*rest, top),
        "suit": _suit_in_force(game, top, suit),
        "stock": mixed if stock is None else given,
        "penalty": penalty,
        "target": turn if penalty else 0,
        "emptied": _emptied(game, hands, turn, penalty),
    }


def _suit_in_force(game: "JacksTwosEights", top: Card, named: str | None) -> Suit:
    suit = top.suit if named is None else read_suit(named)
    if suit is not top.suit and not game.names_suit(top):
        raise ValueError(f"With {top} on top the suit is {top.suit}: only a jack lets a player name another.")
    return suit


def _checked_penalty(penalty: int, top: Card, held: list[Card]) -> int:
    if checks.whole("penalty", penalty, 0, 8) % 2:
        raise ValueError(f"Each two adds 2, so a penalty is 0, 2, 4, 6 or 8, not {penalty}.")
    if penalty and top.rank is not TWO:
        raise ValueError(f"A penalty needs a two on top, not {top}.")
    free = len(Suit) - sum(card.rank is TWO for card in held)
    if penalty > 2 * free:
        raise ValueError(
            f"The hands leave {count(free, 'two')} to be laid, so the penalty is {2 * free} at most."
        )
    return int(penalty)


def _emptied(game: "JacksTwosEights", hands: tuple[Hand, ...], turn: int, penalty: int) -> tuple[int, ...]:
    """Play goes on with an empty hand only while its last two can be answered."""
    back = game.twos == "back"
    latest_first = [(turn - (laid % 2 if back else laid)) % len(hands) for laid in range(1, penalty // 2 + 1)]
    laid_a_two = list(dict.fromkeys(latest_first)) if game.answer_last_two else []
    for seat, hand in enumerate(hands):
        if not hand and seat not in laid_a_two:
            raise ValueError(f"{LETTERS[seat]} needs at least one card: with none, the round would be over.")
    return tuple(seat for seat in reversed(laid_a_two) if not hands[seat])
