"""A chance, opened: the count that a pupil can do, and then each clue."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from cardgames.display.cards import tile
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.reasoning import panel, percent, track
from cardgames.display.working import Opener, chance, move_link
from cardgames.engine.cards import DECK, Hand, Suit
from cardgames.engine.words import quoted
from cardgames.jacks_twos_eights.beliefs import KINDS, beliefs
from cardgames.jacks_twos_eights.beliefs.wording import Wording, assumptions
from cardgames.jacks_twos_eights.beliefs.working import MATTERS, Step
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
    found = re.fullmatch(rf"(([0-{view.game.players - 1}]),({'|'.join(KINDS)}))(?:,([1-9]))?", topic)
    if not found:
        raise ValueError(f"There is no working for {quoted(topic)}.")
    topic, seat, cards, opened = found[1], int(found[2]), KINDS[found[3]], int(found[4] or 0)
    steps, say = beliefs(view).working(seat, cards, names), Wording(view, seat, cards, names)
    exact = all(step.exact for step in steps)
    answer = percent(steps[-1].chance)
    if seat == view.seat:
        parts = [tag("p", steps[0].words)]
    elif 0 < opened < len(steps) and _can_be_opened(*steps[opened - 1 : opened + 1]):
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
    if len(steps) > 1:
        sampled = "" if exact else " The computer estimates these steps, so each may be a few points off."
        parts.append(tag("p", assumptions(view, exact), sampled, class_="cg-key"))
    title = f"Does {say.name} hold {say.a_card}? {answer}"
    return panel(title, tag("div", parts, class_="cg-sums"), exact)


def _blind_count(say: Wording, step: Step) -> Iterator[Html]:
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
        none = percent(1 - step.chance) if shown is None else f"{100 - shown}%"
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


def _clues(steps: Sequence[Step], topic: str, opens: Opener) -> Iterator[Html]:
    if len(steps) == 1:
        yield tag("p", "No clue changes that.")
    for number, (before, step) in enumerate(pairwise(steps), 1):
        start, end = _points(before.chance), _points(step.chance)
        if start is None or end is None:
            sum_ = f"{percent(before.chance)} →"
        else:
            sum_ = f"{start} {'−' if end < start else '+'} {abs(end - start)} ="
        closer = [" ", opens("How much?", f"{topic},{number}")] if _can_be_opened(before, step) else None
        yield _line([_told(step), closer], sum_, step.chance, "cg-clue")


def _can_be_opened(before: Step, step: Step) -> bool:
    return _points(before.chance) not in (None, 0, 100) and abs(step.chance - before.chance) >= MATTERS


def _one_clue(say: Wording, before: Step, step: Step) -> Iterator[Html]:
    """Bayes' rule on 100 games. The side that fits the clue less well shrinks."""
    some, end = _points(before.chance) or 0, _points(step.chance)
    # Aim at the result as it is shown, but clear of where 1% turns into "<1%", and 99% into ">99%".
    if end is None:
        after = min(step.chance, 0.0095) if step.chance < 0.5 else max(step.chance, 0.9905)
    else:
        after = {1: 0.012, 99: 0.988}.get(end, end / 100)
    sides, games = (say.a_card, f"no {say.noun}"), [float(some), 100.0 - some]
    worse = int(after > some / 100)
    shares = (after, 1 - after)
    for digits in (2, 3):  # as few as will do
        factor = float(f"{shares[worse] / games[worse] / (shares[1 - worse] / games[1 - worse]):.{digits}g}")
        kept = games.copy()
        kept[worse] = float(f"{games[worse] * factor:.3g}")
        if percent(kept[0] / sum(kept)) == percent(step.chance):
            break
    yield tag("p", _told(step))
    yield tag(
        "p",
        tag("b", "Before. "),
        f"Take 100 games like this. {say.name} holds {sides[0]} in {some}, and none in {100 - some}.",
    )
    yield tag(
        "p",
        tag("b", "The clue. "),
        f"With {sides[worse]}, it is only {_plain(factor)} times as likely as with {sides[1 - worse]}. ",
        "The computer finds that number by weighing the ways in which the hidden cards can lie.",
    )
    for side, label in enumerate(sides):
        sum_ = f"{_plain(games[side])} × {_plain(factor if side == worse else 1)} = {_plain(kept[side])}"
        bar = tag("span", track(kept[side] / games[side]), style=f"width:{games[side]}%")
        yield tag(
            "div", tag("span", label.capitalize()), tag("span", bar), tag("span", sum_), class_="cg-side-of"
        )
    share = f"{_plain(kept[0])} ÷ ({_plain(kept[0])} + {_plain(kept[1])}) = "
    yield tag(
        "p", tag("b", "After. "), f"The share with {sides[0]} is ", share, tag("b", percent(step.chance)), "."
    )


def _told(step: Step) -> Content:
    return [[move_link(f"Move {step.move}", step.move), ". "] if step.move else None, step.words]


def _plain(number: float) -> str:
    return np.format_float_positional(number, trim="-")


def _line(words: Content, sum_: str, share: float, kind: str = "") -> Html:
    result = tag("span", tag("span", sum_), " ", tag("b", percent(share)), track(share))
    return tag("div", tag("p", words), result, class_=f"cg-sum {kind}".strip())


def _points(share: float) -> int | None:
    """The percentage as it is shown, unless that is '<1%' or '>99%'."""
    shown = percent(share).removesuffix("%")
    return int(shown) if shown.isdigit() else None
