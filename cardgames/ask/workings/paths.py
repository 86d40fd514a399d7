"""Multiplying along a path: a tree, a single path of one, and "one minus none"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from cardgames.ask.counting import hands_of
from cardgames.ask.events import Event, Joined
from cardgames.ask.pools import Pool, Thing
from cardgames.ask.question import Question
from cardgames.ask.readings import ByLikeness, Count, Highest, Lowest, OfPart
from cardgames.ask.steps import (
    Solved,
    Step,
    Term,
    divided,
    equation,
    minus,
    number,
    power,
    product,
    share,
    total,
)
from cardgames.ask.workings.space import Lot, Space
from cardgames.display import diagrams
from cardgames.display.diagrams import Branch, Mark
from cardgames.display.html import tag
from cardgames.engine.words import listing

MOST_PATHS, MOST_FACTORS = 9, 8
LARGEST_DENOMINATOR = 100_000
MOST_MIXES = 50_000  # of outcomes to try, to be sure that there is only one path


class Path(NamedTuple):
    lots: tuple[Lot, ...]
    factors: tuple[Term, ...]
    mark: Mark

    ways: int = 1
    out_of: int = 1  # It is the same for all paths, so that they are easy to add.

    @property
    def chance(self) -> Term:
        return share(self.ways, self.out_of)

    def __str__(self) -> str:
        return ", then ".join(lot.kind.one for lot in self.lots)


def tree(space: Space) -> Solved | None:
    lots = {pool: space.lots(pool) for pool in space.things}
    if len(space.draws) < 2 or prod(len(lots[draw.pool]) for draw in space.draws) > MOST_PATHS:
        return None
    if _is_easier_in_any_order(space):
        return None
    paths: list[Path] = []
    root = Branch("", children=_branches(space, Path((), (), ""), paths))
    lit = [path for path in paths if path.mark == "lit"]
    left = [path for path in paths if path.mark != "out"]
    alt = f"A tree with {len(paths)} paths."
    figure = tag("div", diagrams.tree(root), role="img", aria_label=alt)
    order = listing(space.names_of(space.draws), "and then")
    steps = [Step(f"Follow {order}. Multiply along each path.", figure=figure)]
    for path in left if space.has_condition else lit:
        words = f"{path}:"
        steps.append(
            Step(
                words[0].upper() + words[1:],
                f"{product(path.factors).text} = {path.chance.text}",
                mark=path.mark,
            )
        )
    if not space.has_condition:
        if len(lit) != 1:
            steps.append(Step(f"Add the paths where {space.question.event}."))
        return Solved("A tree", steps, total(path.chance for path in lit))
    (adding_left, possible), (adding_lit, favorable) = _added(left), _added(lit)
    steps += [
        Step(f"Add the paths where {space.question.given}. Left:", adding_left),
        Step(f"Of those, add the ones where {space.question.event}. Favorable:", adding_lit, mark="lit"),
    ]
    return Solved("A tree", steps, divided(favorable, possible))


def _added(paths: Sequence[Path]) -> tuple[str, Term]:
    """The sum as it is written, and its result. That is not reduced, so that it is easy to divide."""
    terms = total(path.chance for path in paths)
    if len(paths) < 2:
        return terms.text, terms
    result = share(sum(path.ways for path in paths), paths[0].out_of)
    return f"{terms.text} = {result.text}", result


def _is_easier_in_any_order(space: Space) -> bool:
    """A hand of three cards would have eight paths, each out of 132,600."""
    if not space.pool or space.pool.replace or len(hands_of(space.readings)) > 1:
        return False
    return space.pool.ways(len(space.things[space.pool]), len(space.draws)) > LARGEST_DENOMINATOR


def _branches(space: Space, before: Path, paths: list[Path]) -> list[Branch]:
    """Those that grow from a path. Each finished path is added to `paths`."""
    pool = space.draws[len(before.lots)].pool
    earlier = zip(space.draws, before.lots, strict=False)
    gone = [lot for draw, lot in earlier if draw.pool is pool and not pool.replace]
    branches = []
    for lot in space.lots(pool):
        if not (left := lot.size - gone.count(lot)):
            continue
        among = len(space.things[pool]) - len(gone)
        chance = share(left, among)
        path = Path(
            (*before.lots, lot), (*before.factors, chance), "", before.ways * left, before.out_of * among
        )
        if len(path.lots) < len(space.draws):
            children = _branches(space, path, paths)
            branches.append(Branch(lot.kind.one, chance.text, children, mark=_best_of(children)))
        else:
            paths.append(path._replace(mark=space.mark(one.things[0] for one in path.lots)))
            branches.append(Branch(lot.kind.one, chance.text, note=path.chance.text, mark=paths[-1].mark))
    return branches


def _best_of(children: Sequence[Branch]) -> Mark:
    marks = {child.mark for child in children}
    if "lit" in marks:
        return "lit"
    return "" if "" in marks else "out"


def one_minus_none(space: Space) -> Solved | None:
    """For "at least one" of three or more draws, or anything else that fails along just one path."""
    found = _only_path(space, "") if len(space.draws) > 2 else None
    if not found:
        return None
    words, chance = found
    steps = [
        Step(f"It is easier to find the opposite: that {~space.question.event}."),
        Step(words, equation(chance)),
        Step("Take that away from 1."),
    ]
    return Solved("One minus none", steps, minus(number(1), chance.result))


def one_path(space: Space) -> Solved | None:
    found = _only_path(space, "lit") or _each_in_turn(space)
    return found and Solved("One path", [Step(found[0])], found[1])


def _only_path(space: Space, mark: Mark) -> tuple[str, Term] | None:
    """If the outcomes with this mark are those where each draw in turn avoids something."""
    pool, reading = space.pool, space.readings[0]
    if not pool or space.has_condition or len(space.readings) > 1:
        return None
    if isinstance(reading, ByLikeness):
        return _all_different(space, pool, mark)
    if not isinstance(reading, Count | Highest | Lowest):
        return None
    size, lots = len(space.draws), space.lots(pool)
    if len(lots) ** 2 * size > MOST_MIXES:
        return None
    fine = [lot for lot in lots if space.mark([lot.things[0]] * size) == mark]
    spoilers = [lot for lot in lots if lot not in fine]
    if not fine or not spoilers:
        return None
    mixes = (
        [bad.things[0]] * many + [good.things[0]] * (size - many)
        for good in fine
        for bad in spoilers
        for many in range(1, size)
    )
    if any(space.mark(mix) == mark for mix in mixes):
        return None
    good, everything = sum(lot.size for lot in fine), len(space.things[pool])
    described = _described(reading, fine, spoilers)
    verb = "is" if good == 1 else "are"
    words = f"Each {pool.noun} must be {described}, as {good} of the {everything} {pool.members} {verb}."
    if pool.replace:
        return f"{words} Multiply the chances.", power(share(good, everything), size)
    if good < size:
        return None
    factors = [share(good - gone, everything - gone) for gone in range(size)]
    return f"{words} Each that comes leaves one fewer. Multiply the chances.", _run(factors)


def _described(reading: OfPart, fine: Sequence[Lot], spoilers: Sequence[Lot]) -> str:
    if isinstance(reading, Count):
        kind = reading.kind
        return f"{'' if fine[0].things[0] in kind.things else 'anything but '}{kind.article}{kind.one}"
    values = [reading.of(lot.things[:1]) for lot in fine]
    return f"at most {max(values)}" if isinstance(reading, Highest) else f"at least {min(values)}"


def _all_different(space: Space, pool: Pool, mark: Mark) -> tuple[str, Term] | None:
    size, lots, everything = len(space.draws), space.lots(pool), len(space.things[pool])
    if len({lot.size for lot in lots}) > 1 or len(lots) < size:
        return None
    question = space.question
    apart = space.readings[0].of([lot.things[0] for lot in lots[:size]])
    marked = [values for values in question.ways or () if question.mark(question.seen(values)) == mark]
    if marked != [(apart,)]:
        return None
    each, kept_out = lots[0].size, not pool.replace
    factors = [share(everything - gone * each, everything - gone * kept_out) for gone in range(size)]
    words = f"The first {pool.noun} can be any. Each later one must differ from all before it."
    return f"{words} Multiply the chances.", _run(factors)


def _each_in_turn(space: Space) -> tuple[str, Term] | None:
    """For "a heart, then a spade, then a club", as long as each step leaves a known stock."""
    if space.has_condition:
        return None
    conditions = [Space(Question(event), space.things) for event in _conjuncts(space.question.event)]
    if [one.draws for one in conditions] != [[draw] for draw in space.draws]:
        return None
    factors, taken = [], list[tuple[Pool, Counter[Thing]]]()
    for condition in conditions:
        pool = condition.draws[0].pool
        fitting = Counter(thing for thing in space.things[pool] if condition.mark([thing]) == "lit")
        gone = [before for source, before in taken if source is pool and not pool.replace]
        if any(before & fitting and not before <= fitting for before in gone):
            return None
        left = fitting.total() - sum(before <= fitting for before in gone)
        if left <= 0:
            return None
        factors.append(share(left, len(space.things[pool]) - len(gone)))
        taken.append((pool, fitting))
    return "Multiply the chance of each step, given the steps before it.", product(factors)


def _conjuncts(event: Event) -> Iterator[Event]:
    if isinstance(event, Joined) and event.word == "and":
        yield from _conjuncts(event.first)
        yield from _conjuncts(event.second)
    else:
        yield event


def _run(factors: Sequence[Term]) -> Term:
    """A long product shows how it starts and ends."""
    whole = product(factors)
    if len(factors) <= MOST_FACTORS:
        return whole
    return whole._replace(text=f"{product(factors[:3]).text} × … × {factors[-1].text}")
