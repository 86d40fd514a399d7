"""A sentence for each event of Old Maid, and the rule behind each move."""

from collections import Counter

from cardgames.display.voice import Voice, labels, plain_sentence
from cardgames.engine.events import Event
from cardgames.engine.words import count, listing
from cardgames.old_maid.events import Arranged, Flinched, Paired, Took, WentOut


def sentence(event: Event, voice: Voice) -> str:
    match event:
        case Took(seat, giver, place, fan_size, card):
            fan = voice.whose(giver)
            which = f"{fan} last card" if fan_size == 1 else f"card {place} of {fan_size} from {fan} fan"
            return f"{voice.does(seat, 'take')} {which}{f': {card.label}' if card else ''}."
        case Arranged(seat, cards):
            return f"{voice.does(seat, 'arrange')} the fan in secret: {labels(cards)}."
        case Paired(None, pairs):
            return f"{count(len(pairs), 'pair')} {'is' if len(pairs) == 1 else 'are'} already on the table."
        case Paired(int(seat), pairs) if any(one.rank is not other.rank for one, other in pairs):
            which = listing(f"{one.label} with {other.label}" for one, other in pairs)
            return f"{voice.does(seat, 'lay')} {count(len(pairs), 'pair')}: {which}."
        case Paired(int(seat), (pair,)):
            return f"{voice.does(seat, 'lay')} a pair of {pair[0].rank.plural}: {labels(pair)}."
        case Paired(int(seat), pairs):
            laid = Counter(one.rank.plural for one, _ in pairs)
            ranks = listing(rank if times == 1 else f"{rank} (twice)" for rank, times in laid.items())
            return f"{voice.does(seat, 'lay')} {len(pairs)} pairs: {ranks}."
        case Flinched(seat):
            return f"{voice.does(seat, 'flinch')}!"
        case WentOut(seat):
            return f"{voice.does(seat, 'have')} no cards left and {'are' if seat == voice.you else 'is'} out."
    return plain_sentence(event, voice)


def why_allowed(event: Event) -> str | None:
    match event:
        case Took(fan_size=1):
            return "The fan had only one card, so there was no choice."
        case Took(fan_size=cards):
            return f"The {cards} cards of the fan are face down, so the drawer cannot tell them apart."
    return None
