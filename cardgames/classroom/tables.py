"""One table of a tally: its headings, its rows, and what each of its columns holds."""

from collections import Counter
from dataclasses import dataclass, field

from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import HOW_MANY, Box, Category
from cardgames.classroom.cells import is_stage, tidy, whole
from cardgames.classroom.headings import COUNT, SOURCE, TABLE, Column


@dataclass
class SheetTable:
    headings: list[str] = field(default_factory=list)  # as written
    columns: list[Column] = field(default_factory=list)
    rows: dict[int, list[str]] = field(default_factory=dict)  # by number; none is empty
    top: int = 0  # the headings' row, counted from 1; 0 if it has none
    title: str = ""  # a lone cell above the headings
    numbered: bool = False  # Its headings only number the tries, and do not say what the cells are.
    label_place: int | None = None  # of the column that says whose each row is
    problem: str = ""  # with its headings

    @property
    def has_counts(self) -> bool:
        return bool(self.places(COUNT))

    @property
    def coarseness(self) -> int:
        """Single results are the finest. Then comes a column for each outcome's count, and then a row."""
        if not self.has_counts:
            return 0
        return 1 if any(column.given for column in self.columns) else 2

    def places(self, box: str) -> list[int]:
        """Of the columns that hold this box's values."""
        return [at for at, column in enumerate(self.columns) if column.box == box]

    def giving(self, box: str) -> list[int]:
        """The places of the columns whose headings are this box's values."""
        return [at for at, column in enumerate(self.columns) if column.given and column.given[0] == box]

    def mentions(self, box: str) -> bool:
        return bool(self.places(box) or self.giving(box))

    def under(self, place: int) -> list[str]:
        return [cell_at(row, place) for row in self.rows.values()]

    def is_numbering(self, place: int) -> bool:
        numbers = [number for number in map(whole, self.under(place)) if number is not None]
        return numbers == list(range(1, len(numbers) + 1))

    def pass_over(self, places: list[int]) -> None:
        for at in places:
            self.columns[at] = Column()


def cell_at(row: list[str], place: int | None) -> str:
    return tidy(row[place]) if place is not None and place < len(row) else ""


def settle(table: SheetTable, activity: Activity) -> None:
    """Headings alone leave some things open, which the cells under them decide."""
    width = max(map(len, [table.headings, *table.rows.values()]))
    table.columns += [Column()] * (width - len(table.columns))
    _choose_among_rivals(table, activity)
    _find_categories(table, activity)
    _pass_over_stray_counts(table, activity)
    _take_spilled(table, activity.outcome)
    _mark_own_columns(table, activity.outcome)
    table.label_place = next(iter(_labels(table)), None)
    table.problem = _repeated_heading(table) or _missing_seat(table, activity.outcome)


def _fitting(table: SheetTable, places: list[int], box: Box, activity: Activity) -> list[int]:
    def fits(cell: str) -> bool:
        return box.is_meant_by(activity.reworded(cell))

    return [at for at in places if any(map(fits, table.under(at)))]


def _choose_among_rivals(table: SheetTable, activity: Activity) -> None:
    """In "Loser, A, B, C, D", the first heading may stand over the losers, or only in the corner."""
    outcome = activity.outcome
    plain = table.places(outcome.name)
    fitting = _fitting(table, plain, outcome, activity)
    counts = table.giving(outcome.name)
    if counts and fitting and isinstance(outcome, Category):
        table.pass_over(counts)
    elif counts:
        table.pass_over(plain)
    elif 0 in plain and 0 not in fitting and any(column.given for column in table.columns):
        table.pass_over([0])
    # Tally marks may stand beside their frequency.
    counts = [at for at in table.places(COUNT) if not table.columns[at].given]
    if fitting := _fitting(table, counts, HOW_MANY, activity):
        table.pass_over([at for at in counts if at not in fitting])


def _find_categories(table: SheetTable, activity: Activity) -> None:
    """A column of "Save" and "Spend" needs no heading."""
    for box in activity.send:
        if isinstance(box, Category) and not box.lettered and not table.mentions(box.name):
            for at in _fitting(table, table.places(""), box, activity)[:1]:
                table.columns[at] = Column(box.name)


def _pass_over_stray_counts(table: SheetTable, activity: Activity) -> None:
    """A column such as "Games" counts only a lone outcome. Before it, it may only number the rows."""
    outcomes = table.places(activity.outcome.name)
    is_lone = len(outcomes) == 1 and not any(one.given or is_stage(one.box) for one in table.columns)
    for at in table.places(COUNT):
        if not table.columns[at].given and (not is_lone or (at < outcomes[0] and table.is_numbering(at))):
            table.pass_over([at])


def _take_spilled(table: SheetTable, outcome: Box) -> None:
    """Typed without quotes, A,A,D,B runs on past the last heading. One full column may be the dealer's."""
    last = max(at for at, heading in enumerate(table.headings) if heading.strip())
    if not outcome.several or last not in table.places(outcome.name):
        return
    spilled = []
    for at in range(last + 1, len(table.columns)):
        cells = list(filter(None, table.under(at)))
        are_places = isinstance(outcome, Category) and any(map(whole, cells))
        if not cells or are_places or not all(map(outcome.is_meant_by, cells)):
            break
        spilled.append(at)
    if last == 0 or len(spilled) != 1 or not all(table.under(spilled[0])):
        for at in spilled:
            table.columns[at] = table.columns[last]


def _mark_own_columns(table: SheetTable, outcome: Box) -> None:
    if not table.mentions(outcome.name):  # Under "The cup" and "The rematch" stand wins, and no counts.
        table.columns = [one._replace(box=outcome.name) if one.given else one for one in table.columns]
    outcomes = table.places(outcome.name)
    tries = outcomes if len(outcomes) > 1 and outcome.may_repeat else []
    for at in table.places(COUNT) + tries:
        table.columns[at] = table.columns[at]._replace(own=True)
    if any(column.own for column in table.columns):  # A game's draws belong to that game alone.
        table.pass_over([at for at, column in enumerate(table.columns) if is_stage(column.box)])


def _labels(table: SheetTable) -> list[int]:
    """The columns that may label the rows, with the likeliest first. Beside counts, any words may."""
    unread, worded = table.places(""), []
    for at in unread if table.has_counts else ():
        words = sum(cell[:1].isalpha() and "@" not in cell for cell in table.under(at))
        if 2 * words > len(table.rows):
            worded.append(at)
    return table.places(TABLE) + worded + [at for at in unread if at == 0]


def _repeated_heading(table: SheetTable) -> str:
    """Columns of tries need different headings. Any other column may be there only once."""
    seen = Counter[tuple[str, str]]()
    for column, heading in zip(table.columns, table.headings, strict=False):
        is_a_try = column.own and column.box != COUNT
        if column.box not in ("", SOURCE):
            seen[column.title, tidy(heading).casefold() if is_a_try else ""] += 1
    twice = [title for (title, _), times in seen.items() if times > 1]
    return f'The heading "{twice[0]}" is there twice. Keep one.' if twice else ""


def _missing_seat(table: SheetTable, outcome: Box) -> str:
    counted = {table.columns[at].title for at in table.giving(outcome.name)}
    seats = outcome.choices if counted and isinstance(outcome, Category) and outcome.lettered else ()
    missing = [seat for seat in seats if seat not in counted]
    return f'The heading "{missing[0]}" is missing. Check the number of players.' if missing else ""
