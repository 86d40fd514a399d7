"""Sorting the outcomes into a Venn diagram, a two-way table or a distribution, and adding up the parts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from cardgames.ask import drawing
from cardgames.ask.counting import goes_draw_by_draw
from cardgames.ask.events import Comparison, Constant, Event, Joined, Not, Quantity, Read, Seen
from cardgames.ask.question import Question
from cardgames.ask.readings import Measure, Total
from cardgames.ask.steps import Solved, Step, divided, equation, in_order, minus, number, total
from cardgames.ask.workings.space import Space, counting_up
from cardgames.display import diagrams
from cardgames.display.diagrams import Cell, Mark
from cardgames.display.html import tag

Tally = list[tuple[Seen, int]]  # each result, with its ways

MOST_IN_A_TABLE, MOST_TERMS, LONGEST = 6, 8, 10**9


def one_draw(space: Space) -> Solved | None:
    """Two things about one card. Up to 13 things are better seen one by one."""
    pool = space.draws[0].pool
    if space.draws[1:] or len(space.things[pool]) <= 13:
        return None
    tally = [(space.seen([thing]), 1) for thing in space.things[pool]]
    noun = f"the {len(tally):,} equally likely outcomes"
    return _two_way(space.question, tally, noun) or _venn(space.question, tally, noun)


def by_computer(space: Space) -> Solved:
    """Where no short working exists, say how the ways were counted, and show them."""
    question = space.question
    tally = _tally(question)
    everything = sum(ways for _, ways in tally)
    solved = None
    if everything < LONGEST and question.readings[1:]:
        solved = (
            _by_values(question, tally) or _two_way(question, tally, "them") or _venn(question, tally, "them")
        )
    solved = solved or _spread(_in_full(question))
    how = f"We leave this count to the computer. {_how_it_was_built(space)}"
    built = Step(f"{how} All the equally likely outcomes, in order:", equation(number(everything)))
    return solved._replace(steps=[built, *solved.steps])


def _tally(question: Question) -> Tally:
    assert question.ways
    return [(question.seen(values), ways) for values, ways in question.ways.items()]


def _in_full(question: Question) -> Question:
    """Without ceilings, if there is time. Else the bars for "at least 60 heads" end in a heap at 61."""
    if not question.ceilings:
        return question
    full = Question(question.event, question.given)
    full.ceilings = {}
    return full if full.ways else question


def _how_it_was_built(space: Space) -> str:
    pool = space.pool
    if not pool:
        return "It counted each trial by itself, and multiplied their ways."
    if any(isinstance(one, Measure) for one in space.readings):
        return "It listed every outcome, and measured each."
    if not goes_draw_by_draw(pool, space.readings):
        return (
            f"It took one sort of {pool.noun} at a time, tried each number of them, "
            "and kept count of the ways to each result."
        )
    if all(isinstance(one, Total) for one in space.readings):
        return (
            f"It added one {pool.noun} at a time. The ways to each new total are the sum of "
            "the ways to the totals that lead to it."
        )
    return f"It took one {pool.noun} at a time, and kept count of the ways to each result so far."


def _marks(question: Question, tally: Iterable[tuple[Seen, int]]) -> Counter[Mark]:
    marks = Counter[Mark]()
    for seen, ways in tally:
        marks[question.mark(seen)] += ways
    return marks


def _crossed(first: Event, second: Event, tally: Tally) -> Counter[tuple[bool, bool]]:
    crossed = Counter[tuple[bool, bool]]()
    for seen, ways in tally:
        crossed[first.holds(seen), second.holds(seen)] += ways
    return crossed


def _two_way(question: Question, tally: Tally, noun: str) -> Solved | None:
    if question.given is None:
        return None
    ways = _crossed(question.given, question.event, tally)
    yes, no = ways[True, True], ways[True, False]
    ruled_out = ways[False, True], ways[False, False]
    rows: list[list[object]] = [
        ["", "A", "not A", "All"],
        ["B", Cell(yes, "lit"), no, yes + no],
        ["not B", *(Cell(many, "out") for many in (*ruled_out, sum(ruled_out)))],
    ]
    words = f"Sort {noun}. A is that {question.event}, and B that {question.given}."
    steps = [
        Step(words, figure=diagrams.table(rows)),
        Step("B is given, so only its row is left:", equation(total([number(yes), number(no)]))),
        Step("In that row, A has", equation(number(yes)), mark="lit"),
    ]
    return Solved("A two-way table", steps, divided(number(yes), number(yes + no)))


def _venn(question: Question, tally: Tally, noun: str) -> Solved | None:
    event = question.event
    joined = event.event if isinstance(event, Not) else event
    if question.given is not None or not isinstance(joined, Joined) or len(list(joined.comparisons())) > 2:
        return None
    first, second = (side.event if isinstance(side, Not) else side for side in (joined.first, joined.second))
    ways = _crossed(first, second, tally)
    lit = {(first.holds(seen), second.holds(seen)) for seen, _ in tally if event.holds(seen)}
    regions = [(True, False), (True, True), (False, True), (False, False)]
    cells = [Cell(ways[region], "lit" if region in lit else "") for region in regions]
    alt = "A Venn diagram. Only A: {}. Both: {}. Only B: {}. Neither: {}.".format(
        *(one.value for one in cells)
    )
    figure = tag("div", diagrams.venn("AB", cells), role="img", aria_label=alt)
    favorable = total(number(ways[region]) for region in regions if region in lit)
    steps = [
        Step(f"Sort {noun}. A is that {first}, and B that {second}.", figure=figure),
        Step("Count the lit parts:", equation(favorable), mark="lit"),
    ]
    if lit == set(regions[:3]):
        a, b = (number(ways[only] + ways[True, True]) for only in (regions[0], regions[2]))
        rule = minus(total([a, b]), number(ways[True, True]))
        steps.append(
            Step("Or add A and B, and take away the overlap, which was counted twice:", equation(rule))
        )
    return Solved("A Venn diagram", steps, divided(favorable.result, number(ways.total())))


def _by_values(question: Question, tally: Tally) -> Solved | None:
    """My highest die down the side, and yours across."""
    if len(question.readings) != 2:
        return None
    down, across = question.readings
    downs, acrosses = (in_order({seen[one] for seen, _ in tally}) for one in (down, across))
    if max(len(downs), len(acrosses)) > MOST_IN_A_TABLE:
        return None
    cells = {(seen[down], seen[across]): Cell(ways, question.mark(seen)) for seen, ways in tally}
    rows: list[list[object]] = [["", *(_label(question, Read(across), value) for value in acrosses)]]
    rows += [
        [_label(question, Read(down), one), *(cells.get((one, other)) for other in acrosses)] for one in downs
    ]
    first = Step(f"Sort them, with {down} down the side and {across} across.", figure=diagrams.table(rows))
    steps, last = counting_up(question, _marks(question, tally))
    return Solved("A two-way table", [first, *steps], last)


def _spread(question: Question) -> Solved:
    tally = _tally(question)
    quantity, everything = _subject(question), sum(ways for _, ways in tally)
    by_value = defaultdict[Any, Counter[Mark]](Counter)
    for seen, ways in tally:
        by_value[quantity.value(seen)][question.mark(seen)] += ways
    values = in_order(by_value)
    layers = {_label(question, quantity, value): _layers(by_value[value], everything) for value in values}
    figure = drawing.bars(layers, says=f"The chance of each value of {quantity}.")
    steps, last = counting_up(question, _marks(question, tally))
    lit = [number(by_value[value]["lit"]) for value in values if by_value[value]["lit"]]
    if 1 < len(lit) <= MOST_TERMS:
        steps[-1] = steps[-1]._replace(equation=equation(total(lit)))
    return Solved(
        "The distribution",
        [Step(f"Sort them by {quantity}. The favorable ones are gold.", figure=figure), *steps],
        last,
    )


def _subject(question: Question) -> Quantity:
    """What to draw the bars of."""
    first: Comparison = next(question.event.comparisons())
    if isinstance(first.right, Constant) or not (first.left.is_number and first.right.is_number):
        return first.left
    return first.left - first.right


def _layers(marks: Mapping[Mark, int], everything: int) -> list[tuple[Fraction, Mark]]:
    left = marks["lit"] + marks[""]
    heights: dict[Mark, int] = {"out": left + marks["out"], "": left, "lit": marks["lit"]}
    return [(Fraction(ways, everything), mark) for mark, ways in heights.items() if marks[mark]]


def _label(question: Question, quantity: Quantity, value: object) -> str:
    """Counting stops at a reading's ceiling."""
    if isinstance(quantity, Read) and (quantity.reading, value) in question.ceilings.items():
        return f"{value}+"
    return str(value)
