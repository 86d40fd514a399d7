"""The sample space, written out."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod

from cardgames.ask.events import Comparison, Quantity, Read
from cardgames.ask.pools import Coins, Deck, Dice, Thing
from cardgames.ask.readings import BySize, Measure
from cardgames.ask.steps import Solved, Step
from cardgames.ask.workings.space import Draw, Space, counting_up
from cardgames.display.diagrams import Cell, Mark, table
from cardgames.display.html import Html
from cardgames.engine.cards import JOKER, Suit

WIDEST, MOST_IN_A_LIST = 13, 104
METHOD = "The sample space"


def sample_space(space: Space) -> Solved | None:
    """For one thing, and for a few dice and coins. A tree suits two cards or balls better."""
    if len(space.draws) == 1:
        return _one_draw(space)
    if all(isinstance(draw.pool, Dice | Coins) for draw in space.draws):
        return any_small_space(space)
    return None


def any_small_space(space: Space) -> Solved | None:
    """The first draws go down, and the others across."""
    half = len(space.draws) // 2
    sides = space.draws[:half], space.draws[half:]
    if not half or any(prod(len(space.things[draw.pool]) for draw in side) > WIDEST for side in sides):
        return None
    downs, acrosses = (_choices(space, side) for side in sides)
    rows: list[list[object]] = [["", *(_heading(space, across) for across in acrosses)]]
    for down in downs:
        rows.append([_heading(space, down), *(_cell(space, down | across) for across in acrosses)])
    layout = " and ".join(space.names_of(sides[0])) + " down the side"
    return _solved(space, table(rows), rows, f"outcomes, with {layout}")


def _choices(space: Space, draws: Sequence[Draw]) -> list[dict[Draw, int]]:
    """Each draw has the number of its thing, since two red balls are two outcomes."""
    numbers = product(*(range(len(space.things[draw.pool])) for draw in draws))
    every = (dict(zip(draws, chosen, strict=True)) for chosen in numbers)
    return list(filter(_is_possible, every))


def _is_possible(chosen: dict[Draw, int]) -> bool:
    kept_out = [(draw.pool, number) for draw, number in chosen.items() if not draw.pool.replace]
    return len(set(kept_out)) == len(kept_out)


def _heading(space: Space, chosen: dict[Draw, int]) -> object:
    things = [space.things[draw.pool][number] for draw, number in chosen.items()]
    if len(things) == 1 and isinstance(next(iter(chosen)).pool, Deck):
        return things[0]
    return " ".join(draw.pool.label(thing) for draw, thing in zip(chosen, things, strict=True))


def _cell(space: Space, chosen: dict[Draw, int]) -> Cell | None:
    """It shows the number that the question turns on, or else a tick."""
    if not _is_possible(chosen):
        return None
    things = [space.things[draw.pool][number] for draw, number in chosen.items()]
    mark, quantity = space.mark(things), _worth_showing(space)
    if quantity is not None:
        value = quantity.value(space.seen(things))
        return Cell(f"{value:.3g}" if isinstance(value, float) else str(value), mark)
    if all(isinstance(draw.pool, Dice | Coins) for draw in chosen):
        return Cell(
            str(_heading(space, chosen)).replace(" ", "" if isinstance(space.pool, Coins) else ","), mark
        )
    return Cell("✓" if mark == "lit" else "·", mark)


def _worth_showing(space: Space) -> Quantity | None:
    """Such as the total of two dice."""
    for event in (space.question.event, space.question.given):
        if isinstance(event, Comparison):
            quantity = event.left
            if not isinstance(quantity, Read):
                return quantity
            reading = quantity.reading
            if isinstance(reading, BySize | Measure) and len(reading.part.places) > 1:
                return quantity
    return None


def _one_draw(space: Space) -> Solved | None:
    pool = space.draws[0].pool
    things = space.things[pool]
    if len(things) > MOST_IN_A_LIST:
        return None
    if isinstance(pool, Deck) and len(things) > WIDEST:
        lines = _by_suit(things)
    else:
        width = 5 if any(len(str(thing)) > 3 for thing in things) else 10
        lines = [list(things[start : start + width]) for start in range(0, len(things), width)]
    rows = [[Cell(thing, space.mark([thing])) for thing in line] for line in lines]
    return _solved(space, table(rows, headings=False), rows, "outcomes")


def _by_suit(cards: Sequence[Thing]) -> list[list[Thing]]:
    suits = [[card for card in cards if card.suit is suit] for suit in Suit]
    jokers = [card for card in cards if card is JOKER]
    return [sorted(line) for line in (*suits, jokers) if line]


def _solved(space: Space, figure: Html, rows: Sequence[Sequence[object]], what: str) -> Solved:
    marks = Counter[Mark](cell.mark for row in rows for cell in row if isinstance(cell, Cell))
    steps, last = counting_up(space.question, marks)
    first = Step(f"There are {marks.total()} equally likely {what}.", figure=figure)
    return Solved(METHOD, [first, *steps], last)
