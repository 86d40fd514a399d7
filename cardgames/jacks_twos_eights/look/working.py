"""A chance, opened: the count that a pupil can do, and then each clue."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgames.display.cards import tile
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.reasoning import panel, percent, track
from cardgames.display.working import move_link
from cardgames.engine.cards import DECK, Hand, Suit
from cardgames.engine.words import quoted
from cardgames.jacks_twos_eights.beliefs import KINDS, beliefs
from cardgames.jacks_twos_eights.beliefs.wording import Wording, assumptions
from cardgames.jacks_twos_eights.beliefs.working import Step
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

MOST_FRACTIONS = 7


def working(
    view: JacksTwosEightsView, names: Sequence[str], topic: str, hands: Sequence[Hand] | None = None
) -> Html:
    """A topic is a seat and a kind of card: '1,hearts'."""
    topics = {f"{seat},{kind}": (seat, KINDS[kind]) for seat in range(view.game.players) for kind in KINDS}
    if topic not in topics:
        raise ValueError(f"There is no working for {quoted(topic)}.")
    seat, cards = topics[topic]
    steps, say = beliefs(view).working(seat, cards, names), Wording(view, seat, cards, names)
    exact = all(step.exact for step in steps)
    parts = (
        [tag("p", steps[0].words)] if seat == view.seat else [*_blind_count(say, steps[0]), *_clues(steps)]
    )
    if hands:
        held = say.so_many(sum(card in cards for card in hands[seat]))
        parts.append(tag("p", f"Face up: {say.name} really holds {held}.", class_="cg-really"))
    if len(steps) > 1:
        sampled = "" if exact else " The computer estimates these steps, so each may be a few points out."
        parts.append(tag("p", assumptions(view, exact), sampled, class_="cg-key"))
    title = f"Does {say.name} hold {say.a_card}? {percent(steps[-1].chance)}"
    return panel(title, tag("div", parts, class_="cg-sums"), exact)


def _blind_count(say: Wording, step: Step) -> Iterator[Html]:
    view, hidden, held = say.view, len(say.unseen), say.held
    others = hidden - len(say.wanted)
    in_hand = f" − {len(view.hand)} in {say.names[view.seat]}'s hand" if view.seat is not None else ""
    yield tag("p", tag("b", "Blind count. "), step.words)
    source = f"{len(DECK)}{in_hand} − {len(view.pile)} on the pile = {hidden}."
    aside = " A jack counts with no suit." if isinstance(say.kind, Suit) else ""
    yield tag("p", source, aside, class_="cg-key")
    yield tag("p", map(tile, say.wanted), class_="cg-wanted")
    if not say.wanted or not held:
        yield _line(f"So {say.name} cannot hold {say.a_card}.", "", 0)
    elif others < held:
        yield _line(
            f"Only {hidden} − {len(say.wanted)} = {others} are other cards, too few for that hand.", "", 1
        )
    else:
        shown = _points(step.chance)
        none = percent(1 - step.chance) if shown is None else f"{100 - shown}%"
        way = "its card must be" if held == 1 else f"each of the {held} cards must be"
        yield tag("p", f"For no {say.noun}, {way} one of the other {hidden} − {len(say.wanted)} = {others}:")
        yield tag("p", _product(others, hidden, held), tag("span", f"= {none}"), class_="cg-product")
        yield _line(
            f"At least one {say.noun} is the rest.",
            "" if shown is None else f"100 − {100 - shown} =",
            step.chance,
        )


def _product(others: int, hidden: int, held: int) -> Iterator[Content]:
    """Each card that is placed leaves one fewer of both."""
    for placed in range(held) if held <= MOST_FRACTIONS else (0, 1, 2, None, held - 1):
        yield tag("span", "×") if placed != 0 else None
        if placed is None:
            yield tag("span", f"… {held - 4} more …")
        else:
            top, bottom = (tag("span", str(number - placed)) for number in (others, hidden))
            yield tag("span", top, unseen("/"), bottom, class_="cg-fraction")


def _clues(steps: Sequence[Step]) -> Iterator[Html]:
    if len(steps) == 1:
        yield tag("p", "No clue changes that.")
    for before, step in pairwise(steps):
        start, end = _points(before.chance), _points(step.chance)
        if start is None or end is None:
            sum_ = f"{percent(before.chance)} →"
        else:
            sum_ = f"{start} {'−' if end < start else '+'} {abs(end - start)} ="
        link = step.move and [move_link(f"Move {step.move}", step.move), ". "]
        yield _line([link or None, step.words], sum_, step.chance, "cg-clue")


def _line(words: Content, sum_: str, chance: float, kind: str = "") -> Html:
    result = tag("span", tag("span", sum_), " ", tag("b", percent(chance)), track(chance))
    return tag("div", tag("p", words), result, class_=f"cg-sum {kind}".strip())


def _points(chance: float) -> int | None:
    """The percentage as it is shown, unless that is '<1%' or '>99%'."""
    shown = percent(chance).removesuffix("%")
    return int(shown) if shown.isdigit() else None
