"""One try, as it would lie on the table: its cards, dice, coins or balls."""

from collections.abc import Iterator
from math import cos, pi, sin

from cardgames.ask.builder.sentence import Sentence
from cardgames.ask.builder.tries import Try
from cardgames.ask.pools import Coins, Deck, Dice, Pool, Thing
from cardgames.ask.readings import Count
from cardgames.ask.whole_games import Played
from cardgames.display.cards import card, tile
from cardgames.display.html import Content, Html, tag
from cardgames.engine.words import LETTERS

CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
PIPS = {
    1: [(0, 0)],
    2: CORNERS[2:],
    3: [*CORNERS[2:], (0, 0)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: [*CORNERS, (-1, 0), (1, 0)],
}
OUTLINES = {4: 3, 8: 4, 10: 5, 12: 5, 20: 6}  # the corners of other dice, seen from above


def laid_out(sentence: Sentence, tried: Try, small: bool) -> Content:
    """What the sentence looks for is ringed. A small game shows no cards."""
    if isinstance(tried.outcome, Played):
        dealt = enumerate(tried.outcome.record.states[0].hands)
        starts = (_hand(f"{LETTERS[seat]} starts with", map(tile, hand)) for seat, hand in dealt)
        return None if small else starts
    things = list(_things(sentence, tried, small))
    parts = [hand.value.part for hand in sentence.setting.hands.values()]
    hands = [_hand(part.name.capitalize(), [things[place] for place in part.places]) for part in parts]
    return hands or _hand("", things)


def _hand(name: str, things: Content) -> Html:
    return tag("div", name and tag("small", name), tag("div", things, class_="cg-things"), class_="cg-lying")


def _things(sentence: Sentence, tried: Try, small: bool) -> Iterator[Html]:
    pool = sentence.setting.trial.value.pool
    counts = [one for one in sentence.question.readings if isinstance(one, Count)]
    for place, thing in enumerate(tried.outcome):
        is_sought = any(place in one.part.places and thing in one.kind.things for one in counts)
        yield tag("span", _thing(pool, thing, small), class_="cg-thing", data_sought=is_sought)


def _thing(pool: Pool, thing: Thing, small: bool) -> Html:
    if isinstance(pool, Deck):
        return tile(thing) if small else card(thing)
    if isinstance(pool, Dice):
        kind, shapes = "cg-die", _die(thing, len(pool.stock))
    elif isinstance(pool, Coins):
        kind, shapes = f"cg-coin cg-{thing}", _coin(pool.label(thing))
    else:
        kind, shapes = f"cg-ball cg-{thing}-ball", _ball(thing[0].upper())
    return tag("svg", shapes, viewBox="-50 -50 100 100", class_=kind, role="img", aria_label=str(thing))


def _die(face: int, sides: int) -> list[Html]:
    if sides == 6:
        body = tag("rect", x=-45, y=-45, width=90, height=90, rx=17, class_="cg-body")
        return [body, *(tag("circle", cx=23 * x, cy=23 * y, r=8.5) for x, y in PIPS[face])]
    turns = [2 * pi * corner / OUTLINES[sides] for corner in range(OUTLINES[sides])]
    reach, drop = (54, 12) if sides == 4 else (48, 0)  # A triangle needs more room for its number.
    points = " ".join(f"{reach * sin(turn):.0f},{drop - reach * cos(turn):.0f}" for turn in turns)
    return [tag("polygon", points=points, class_="cg-body"), tag("text", str(face), y=drop)]


def _coin(letter: str) -> list[Html]:
    return [tag("circle", r=46, class_="cg-body"), tag("circle", r=37, class_="cg-rim"), tag("text", letter)]


def _ball(letter: str) -> list[Html]:
    shine = tag("ellipse", cy=-32, rx=15, ry=7, transform="rotate(-35)", class_="cg-shine")
    return [tag("circle", r=45, class_="cg-body"), shine, tag("text", letter)]
