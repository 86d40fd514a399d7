"""A sentence for each event, and the rule behind each move. They follow a subclass's rules too."""

from collections.abc import Callable

from cardgames.display.voice import Voice, labels, plain_sentence
from cardgames.engine.cards import Card, Suit
from cardgames.engine.events import Event
from cardgames.engine.words import count, listing
from cardgames.jacks_twos_eights import events
from cardgames.jacks_twos_eights.laying import is_set
from cardgames.jacks_twos_eights.refusals import any_of, what_answers, what_fits
from cardgames.jacks_twos_eights.rules import JacksTwosEights


def sentence(game: JacksTwosEights, event: Event, voice: Voice) -> str:
    match event:
        case events.TurnedUp(pile, suit, penalty):
            named = f" The suit to follow is {suit.word}s." if suit is not pile[-1].suit else ""
            owed = f" The penalty stands at {penalty} cards." if penalty else ""
            return f"{pile[-1].label} is on top of the pile.{named}{owed}"
        case events.Laid(seat, move):
            named = f" {voice.does(seat, 'name')} {move.suit.word}s." if move.suit else ""
            called = " “Last card!”" if move.call else ""
            return f"{voice.does(seat, 'lay')} {labels(move.cards)}.{named}{called}"
        case events.TookCards(seat, 0):
            return f"{voice.does(seat, 'get')} no card, because none is left to take."
        case events.Drew(seat, _, (card,), top, suit):
            fit = "fits" if game.fits(card, top, suit) else "does not fit"
            return f"{voice.does(seat, 'draw')} {card.label}, which {fit}."
        case events.Drew(seat):
            return f"{voice.does(seat, 'draw')} a card."
        case events.PickedUp(seat, size, cards, penalty):
            short = f" No more are left for the penalty of {penalty}." if size < penalty else ""
            return f"{voice.does(seat, 'pick')} up {labels(cards) if cards else count(size, 'card')}.{short}"
        case events.Fined(seat, _, cards, why):
            cause = "an eight cannot win" if why == "last eight" else "“last card” was not called"
            which = f", {labels(cards)}" if cards else ""
            return f"{voice.does(seat, 'get')} an extra card{which}, because {cause}."
        case events.Kept(seat, card):
            return f"{voice.does(seat, 'keep')} {card.label}."
        case events.Reshuffled(cards):
            return f"The stock runs out. The pile is shuffled into a new one of {count(len(cards), 'card')}."
        case events.Reversed(direction):
            return f"Play turns round, and now goes {way_round(direction)}."
        case events.Skipped(seat):
            return f"{voice.does(seat, 'miss')} a turn."
        case events.Attacked(seat, penalty):
            owed = count(penalty, "card")
            return f"{voice.does(seat, 'must')} pick up {owed}, or answer with {what_answers(game)}."
    return plain_sentence(event, voice)


def why_allowed(game: JacksTwosEights, event: Event) -> str | None:
    match event:
        case events.Laid(_, move, onto, suit):
            together = ""
            if len(move.cards) > 1:
                together = " The rest have the same rank." if is_set(move.cards) else " The rest make a run."
            return _why_it_fits(game, move.cards[0], onto, suit) + together
        case events.Drew(onto=top, suit=suit):
            needed = what_fits(game, top, suit)
            return f"The pile needed {needed}. A player who lays none of these draws one card."
        case events.PickedUp(penalty=penalty):
            return f"{_penalties(game)} A player who does not answer picks up all {penalty}."
        case events.Kept():
            return "A drawn card that fits may be laid at once, or kept."
    return None


def rule_in_words(game: JacksTwosEights, method: str) -> str:
    match method:
        case "fits":
            top = Card("9H")
            return f"On {top.label}, for example, you may lay {what_fits(game, top, top.suit)}."
        case "names_suit":
            return f"Whoever lays {_cards_that(game, game.names_suit)} names the suit."
        case "skips":
            return f"After {_cards_that(game, game.skips)}, the next player misses a turn."
        case "reverses":
            return f"Laying {_cards_that(game, game.reverses)} turns the direction of play round."
        case "penalty_for":
            return _penalties(game)
        case "points":
            values = {card.rank.word: game.points(card) for card in game.deck if card.suit is Suit.HEARTS}
            return (
                f"In hearts, the points are: {listing(f'{rank} {value}' for rank, value in values.items())}."
            )
    return ""


def way_round(direction: int) -> str:
    return "clockwise" if direction > 0 else "counterclockwise"


def _penalties(game: JacksTwosEights) -> str:
    """'Each two adds 2 to the penalty.'"""
    adds = []
    for cost in sorted({game.penalty_for(card) for card in game.deck} - {0}):
        cards = {card for card in game.deck if game.penalty_for(card) == cost}
        adds.append(f"{any_of(game, cards, article=False)} adds {cost}")
    return f"Each {', and each '.join(adds)} to the penalty." if adds else "No card brings a penalty."


def _cards_that(game: JacksTwosEights, rule: Callable[[Card], bool]) -> str:
    return any_of(game, set(filter(rule, game.deck)))


def _why_it_fits(game: JacksTwosEights, card: Card, top: Card, suit: Suit) -> str:
    """A reason is given only if it holds for every card like this one."""
    fitting = {one for one in game.deck if game.fits(one, top, suit)}
    whole_rank = fitting >= {one for one in game.deck if one.rank is card.rank}
    if card not in fitting:
        return f"{card.label} answers the penalty."
    if whole_rank and all(game.fits(card, other, other.suit) for other in game.deck):
        return f"{card.label} fits because {card.rank.with_article} goes on any card."
    if whole_rank and card.rank is top.rank:
        return f"{card.label} fits because it has the same rank as {top.label}."
    if card.suit is suit and fitting >= {one for one in game.deck if one.suit is suit}:
        return f"{card.label} fits because the suit to follow was {suit.word}s."
    return f"{card.label} fits because the pile needed {what_fits(game, top, suit)}."
