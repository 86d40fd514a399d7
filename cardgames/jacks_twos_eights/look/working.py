"""A chance, opened: the count that a pupil can do, and then each clue."""

import re
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import pairwise

from cardgames.display.cards import tile
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.reasoning import panel, track
from cardgames.display.working import Opener, chance, move_link
from cardgames.engine.cards import DECK, Hand, Suit
from cardgames.engine.rounding import half_up, is_nearly_certain, whole_percent
from cardgames.engine.words import quoted
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.kinds import kinds_in
from cardgames.jacks_twos_eights.beliefs.wording import Wording, assumptions
from cardgames.jacks_twos_eights.beliefs.working import WorkingStep
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

MOST_FRACTIONS = 7


def working(
    view: JacksTwosEightsView,
    names: Sequence[str],
    topic: str,
    hands: Sequence[Hand] | None = None,
    opens: Opener = chance,
) -> Html:
    """A topic is a seat and a kind of card, such as "1,hearts". With "1,hearts,2", one step is opened."""
    kinds, believed = kinds_in(view.game), beliefs(view)
    found = re.fullmatch(rf"(([0-{view.game.players - 1}]),({'|'.join(kinds)}))(?:,([1-9]))?", topic)
    if not found:
        raise ValueError(f"There is no working for {quoted(topic)}.")
    topic, seat, cards, opened = found[1], int(found[2]), kinds[found[3]], int(found[4] or 0)
    steps, say = believed.working(seat, cards, names), Wording(believed, seat, cards, names)
    exact = all(step.exact for step in steps)
    answer = whole_percent(steps[-1].chance)
    if seat == view.seat:
        parts = [tag("p", steps[0].words)]
    elif 0 < opened < len(steps) and steps[opened].fits:
        answer = f"Clue {opened} of {len(steps) - 1}"
        parts = [
            *_one_clue(say, *steps[opened - 1 : opened + 1]),
            tag("p", opens("Back to all steps", topic)),
        ]
    else:
        parts = [*_blind_count(say, steps[0]), *_clues(steps, topic, opens)]
    if hands:
        held = say.so_many(sum(card in cards for card in hands[seat]))
        parts.append(tag("p", f"Face up: {say.name} really holds {held}.", class_="cg-really"))
    if seat != view.seat:
        sampled = "" if exact else " The computer estimates these steps, so each may be a few points off."
        parts.append(tag("p", assumptions(believed, names), sampled, class_="cg-key"))
    title = f"Does {say.name} hold {say.a_card}? {answer}"
    return panel(title, tag("div", parts, class_="cg-sums"), exact)


def _blind_count(say: Wording, step: WorkingStep) -> Iterator[Html]:
    view, hidden, held = say.view, len(say.unseen), say.held
    others = hidden - len(say.wanted)
    in_hand = f" − {len(view.hand)} in {say.names[view.seat]}'s hand" if view.seat is not None else ""
    yield tag("p", tag("b", "Blind count. "), step.words)
    source = f"{len(DECK)}{in_hand} − {len(view.pile)} on the pile = {hidden}."
    aside = " Suits leave out jacks." if isinstance(say.kind, Suit) else ""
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
        none = whole_percent(1 - step.chance) if shown is None else f"{100 - shown}%"
        way = "that card" if held == 1 else "both cards" if held == 2 else f"all {held} cards"
        among = f"among the other {hidden} − {len(say.wanted)} = {others}"
        yield tag("p", f"The chance of no {say.noun}, with {way} {among}:")
        yield tag("p", _product(others, hidden, held), tag("span", f"= {none}"), class_="cg-product")
        yield _line(
            f"Otherwise, {say.name} holds at least one.",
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


def _clues(steps: Sequence[WorkingStep], topic: str, opens: Opener) -> Iterator[Html]:
    if len(steps) == 1:
        yield tag("p", "No clue changes that.")
    for number, (before, step) in enumerate(pairwise(steps), 1):
        start, end = _points(before.chance), _points(step.chance)
        if start is None or end is None:
            sum_ = f"{whole_percent(before.chance)} →"
        else:
            sum_ = f"{start} {'−' if end < start else '+'} {abs(end - start)} ="
        closer = [" ", opens("How much?", f"{topic},{number}")] if step.fits else None
        yield _line([_told(step), closer], sum_, step.chance, "cg-clue")


def _one_clue(say: Wording, before: WorkingStep, step: WorkingStep) -> Iterator[Html]:
    """Bayes' rule on 100 games. Each side keeps the games in which the move would be made."""
    assert step.fits
    for digits in range(2, 7):  # as few as lead to the chance on show
        rarer = _rounded(100 * min(before.chance, 1 - before.chance), digits)
        games = (rarer, 100 - rarer) if before.chance < 0.5 else (100 - rarer, rarer)
        fits = [_rounded(100 * fit, digits) for fit in step.fits]
        kept = [_rounded(games[side] * fits[side] / 100, digits + 1) for side in (0, 1)]
        if whole_percent(float(kept[0] / sum(kept))) == whole_percent(step.chance):
            break
    yield tag("p", _told(step))
    split = f"{say.name} holds {say.a_card} in {_plain(games[0])}, and none in {_plain(games[1])}."
    yield tag("p", tag("b", "Before. "), f"Take 100 games like this. {split}")
    yield tag("p", tag("b", "The clue. "), "Keep the games in which that move is made.")
    for side, label in enumerate([say.a_card, f"no {say.noun}"]):
        sum_ = f"{_plain(games[side])} × {_plain(fits[side])}% = {_plain(kept[side])}"
        bar = tag("span", track(step.fits[side]), style=f"width:{games[side]:f}%")
        yield tag(
            "div", tag("span", label.capitalize()), tag("span", bar), tag("span", sum_), class_="cg-side-of"
        )
    share = f"{_plain(kept[0])} ÷ ({_plain(kept[0])} + {_plain(kept[1])}) = "
    yield tag(
        "p",
        tag("b", "After. "),
        f"The share with {say.a_card} is ",
        share,
        tag("b", whole_percent(step.chance)),
        ".",
    )


def _rounded(number: float | Decimal, digits: int) -> Decimal:
    """To so many significant digits."""
    return Context(digits, ROUND_HALF_UP).plus(Decimal(number))


def _told(step: WorkingStep) -> Content:
    return [[move_link(f"Move {step.move}", step.move), ". "] if step.move else None, step.words]


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _line(words: Content, sum_: str, share: float, kind: str = "") -> Html:
    result = tag("span", tag("span", sum_), " ", tag("b", whole_percent(share)), track(share))
    return tag("div", tag("p", words), result, class_=f"cg-sum {kind}".strip())


def _points(share: float) -> int | None:
    """The percentage as it is shown, unless that is '<1%' or '>99%'."""
    return None if is_nearly_certain(share) else int(half_up(100 * share))
