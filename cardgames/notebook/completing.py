"""A diagram to complete, from the few lines that a file of questions has for it."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import Any, ClassVar

from cardgames.display import diagrams
from cardgames.display.diagrams import Blank, Branch, Cell
from cardgames.display.html import Html
from cardgames.engine import checks
from cardgames.engine.words import listing
from cardgames.notebook.figures import plain
from cardgames.notebook.questions import Diagram
from cardgames.notebook.sums import Impossible, Sum, solved
from cardgames.notebook.templates import Names, evaluate, fill

ALL, EVERYTHING = "all", "everything"
MOST_VALUES, MOST_PATHS = 150, 16
STYLES: dict[str, Callable[[Fraction], str]] = {
    "fraction": str,
    "decimal": plain,
    "percent": lambda share: f"{plain(100 * share)}%",
}

# Each of these fields is a list: what it holds, and an example.
FORMS: dict[str, tuple[Any, str]] = {
    "tree": (list, '[["Red", "Blue"], ["Win", "Lose"]]'),
    "frequency_tree": (list, '[["Ill", "Well"], ["Positive", "Negative"]]'),
    "two_way": (list, '[["Boy", "Girl"], ["Bus", "Walk"]]'),
    "grid": (list | str, '["range(1, 5)", "[2, 4, 6]"]'),
    "out_of": (object, "[10, 9]"),
}

Values = dict[str, Fraction]
Path = tuple[str, ...]
Cells = Mapping[str, object]  # what stands in each place, by its name


def diagram_of(fields: dict[str, Any], names: Names) -> Diagram:
    kind = next((kind for kind in KINDS if kind in fields), None)
    if kind is None:
        raise ValueError(f"Say which kind it is: {listing(KINDS, 'or')}")
    checks.known_options(fields, [kind, "given", "write", *KINDS[kind].options])
    _check_forms(fields)
    shape = KINDS[kind](fields[kind], fields, names)
    values = shape.values()
    given = fields.get("given", [])
    if given == EVERYTHING:
        given = list(values)
    if not isinstance(given, list):
        raise ValueError(f'Write given = ["a name", "another"], or given = "{EVERYTHING}"')
    given = [checks.one_of("value", name, values) for name in shape.words(given)]
    missing = {name: value for name, value in values.items() if name not in given}
    cells: dict[str, object] = {name: shape.written(name, value) for name, value in values.items()}
    cells |= {name: Blank(cells[name]) for name in missing}
    return Diagram(shape.draw(cells, filled=False), shape.draw(cells, filled=True), missing)


@dataclass
class _Shape:
    options: ClassVar[tuple[str, ...]] = ("values",)

    labels: Any
    fields: dict[str, Any]
    names: Names

    def values(self) -> Values:
        """Each one that the diagram has a place for."""
        raise NotImplementedError

    def draw(self, cells: Cells, filled: bool) -> Html:
        raise NotImplementedError

    def written(self, name: str, value: Fraction) -> str:
        return STYLES[self.style](value)

    @cached_property
    def style(self) -> str:
        """Values that are typed as decimals stay decimals."""
        typed = (evaluate(one, self.names) for one in self.fields.get("values", {}).values())
        usual = "decimal" if any(isinstance(value, float) for value in typed) else "fraction"
        return checks.one_of("way to write", self.fields.get("write", usual), STYLES)

    def words(self, labels: object) -> list[str]:
        if not isinstance(labels, list):
            raise ValueError('Names stand in a list, such as ["Red", "Blue"]')
        filled = [fill(str(label), self.names) for label in labels]
        if len(set(filled)) < len(filled):
            raise ValueError(f"A name comes twice in {filled}")
        return filled

    def number(self, expression: object) -> Fraction:
        """0.1 is a tenth, exactly."""
        value = evaluate(expression, self.names)
        return Fraction(f"{value:.12g}" if isinstance(value, float) else value)

    def solve(self, sums: Sequence[Sum], shown: Sequence[str], **known: Fraction) -> Values:
        _check_size(len(shown))
        typed = self.fields.get("values", {})
        known |= {fill(name, self.names): self.number(typed[name]) for name in typed}
        values = solved(known, sums, shown)
        return {name: values[name] for name in shown}


class _FrequencyTree(_Shape):
    options: ClassVar[tuple[str, ...]] = ("values", "stages", "ends")

    def forks(self) -> dict[Path, list[Path]]:
        """The paths that grow from each path, from the root on."""
        forks: dict[Path, list[Path]] = {}
        tips: list[Path] = [()]
        ends = self.words(self.fields.get("ends", []))
        for stage in map(self.words, self.labels):
            growing = [tip for tip in tips if _name(tip) not in ends]
            forks |= {tip: [(*tip, label) for label in stage] for tip in growing}
            tips = [path for tip in growing for path in forks[tip]]
            if len(tips) > MOST_PATHS:
                raise ValueError(f"A tree may have {MOST_PATHS} paths")
        for end in ends:
            checks.one_of("path", end, [_name(path) for fork in forks.values() for path in fork])
        return forks

    def values(self) -> Values:
        sums = [(_name(path), list(map(_name, fork))) for path, fork in self.forks().items()]
        values = self.solve(sums, [ALL, *(name for _, fork in sums for name in fork)])
        for name, value in values.items():
            if value.denominator > 1:
                raise Impossible(f"{name!r} comes to {value}, which is no whole number")
        return values

    def draw(self, cells: Cells, filled: bool) -> Html:
        forks = self.forks()

        def grown(path: Path) -> Branch:
            return replace(self.branch(path, cells), children=list(map(grown, forks.get(path, ()))))

        return diagrams.tree(grown(()), filled, self.words(self.fields.get("stages", [])))

    def branch(self, path: Path, cells: Cells) -> Branch:
        return Branch(path[-1] if path else "All", count=cells[_name(path)])


class _Tree(_FrequencyTree):
    options = ("values", "stages", "ends", "out_of", "products")

    def values(self) -> Values:
        forks = self.forks()
        sums = [(ALL, list(map(_name, fork))) for fork in forks.values()]
        values = self.solve(sums, [name for _, fork in sums for name in fork], all=Fraction(1))
        if self.fields.get("products"):
            for path in self.ends():
                values[_product(path)] = prod(
                    (values[_name(one)] for one in _way_to(path)), start=Fraction(1)
                )
        return values

    def branch(self, path: Path, cells: Cells) -> Branch:
        if not path:
            return Branch("")
        return Branch(path[-1], cells[_name(path)], note=cells.get(_product(path)))

    def ends(self) -> list[Path]:
        forks = self.forks()
        return [path for fork in forks.values() for path in fork if path not in forks]

    def written(self, name: str, value: Fraction) -> str:
        """3/9 stays as it is, so that the counts still show."""
        if "out_of" not in self.fields:
            return super().written(name, value)
        wholes = [self.number(one) for one in self.fields["out_of"]]
        if len(wholes) != len(self.labels):
            raise ValueError("out_of needs one number for each stage")
        below = {_name(path): wholes[len(path) - 1] for fork in self.forks().values() for path in fork}
        below |= {_product(path): prod(wholes[: len(path)], start=Fraction(1)) for path in self.ends()}
        if (value * below[name]).denominator > 1:
            raise ValueError(f"{name!r} is {value}, which is no whole number out of {below[name]}")
        return f"{value * below[name]}/{below[name]}"


class _Venn(_Shape):
    def sets(self) -> list[str]:
        if len(sets := self.words(self.labels)) != 2:
            raise ValueError('A Venn diagram has two sets: ["A", "B"]')
        return sets

    def regions(self) -> list[str]:
        a, b = self.sets()
        return [f"{a} only", "both", f"{b} only", "neither"]

    def values(self) -> Values:
        (a, b), (a_only, both, b_only, neither) = self.sets(), self.regions()
        sums = [(a, [a_only, both]), (b, [b_only, both]), (ALL, ["either", neither])]
        sums += [("either", [a, b_only]), ("either", [b, a_only]), ("either", [a_only, both, b_only])]
        return self.solve(sums, self.regions())

    def draw(self, cells: Cells, filled: bool) -> Html:
        return diagrams.venn(self.sets(), [Cell(cells[name]) for name in self.regions()], filled)


class _TwoWay(_Shape):
    def sides(self) -> list[list[str]]:
        if len(self.labels) != 2:
            raise ValueError("Give the rows, and then the columns")
        rows, columns = map(self.words, self.labels)
        self.words([*rows, *columns, ALL])  # Each names a total.
        return [rows, columns]

    def places(self) -> list[list[str]]:
        rows, columns = self.sides()
        inside = [[*(_name((row, column)) for column in columns), row] for row in rows]
        return [*inside, [*columns, ALL]]

    def values(self) -> Values:
        places = self.places()
        sums = [(line[-1], line[:-1]) for line in (*places, *zip(*places, strict=True))]
        return self.solve(sums, [name for line in places for name in line])

    def draw(self, cells: Cells, filled: bool) -> Html:
        rows, columns = self.sides()
        lines = zip([*rows, "Total"], self.places(), strict=True)
        inside = [[row, *(cells[name] for name in line)] for row, line in lines]
        return diagrams.table([["", *columns, "Total"], *inside], filled)


class _Grid(_Shape):
    options = ("cell",)

    def sides(self) -> list[list[Any]]:
        if len(self.labels) != 2 or "cell" not in self.fields:
            raise ValueError('Give the rows and the columns, and a cell such as "row + column"')
        rows, columns = (list(evaluate(side, self.names)) for side in self.labels)
        _check_size(len(rows) * len(columns))
        return [rows, columns]

    def values(self) -> Values:
        def cell(row: object, column: object) -> Fraction:
            names = ChainMap({"row": row, "column": column}, self.names)  # type: ignore[arg-type]
            return self.number(evaluate(self.fields["cell"], names))

        return {f"{row}, {column}": cell(row, column) for row, column in product(*self.sides())}

    def draw(self, cells: Cells, filled: bool) -> Html:
        rows, columns = self.sides()
        inside = [[row, *(cells[f"{row}, {column}"] for column in columns)] for row in rows]
        return diagrams.table([["", *columns], *inside], filled)


KINDS: dict[str, type[_Shape]] = {
    "tree": _Tree,
    "frequency_tree": _FrequencyTree,
    "venn": _Venn,
    "two_way": _TwoWay,
    "grid": _Grid,
}


def _name(path: Path) -> str:
    return ", ".join(path) or ALL


def _product(path: Path) -> str:
    return f"P({_name(path)})"


def _way_to(path: Path) -> list[Path]:
    return [path[: steps + 1] for steps in range(len(path))]


def _check_forms(fields: dict[str, Any]) -> None:
    for field, (item, example) in FORMS.items():
        written = fields.get(field, [])
        if not isinstance(written, list) or not all(isinstance(one, item) for one in written):
            raise ValueError(f"Write it like diagram.{field} = {example}")


def _check_size(values: int) -> None:
    if not 0 < values <= MOST_VALUES:
        raise ValueError(f"A diagram may have 1 to {MOST_VALUES} values")
