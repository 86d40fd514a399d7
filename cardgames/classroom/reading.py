"""One way to read one sheet of a tally: its lines, and what any choice of them adds."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardgames.classroom.activity import Activity
from cardgames.classroom.lines import Line, Status
from cardgames.classroom.rooms import Sent
from cardgames.classroom.tables import SheetTable, cell_at
from cardgames.engine.words import listing, quoted


@dataclass(frozen=True)
class Reading:
    activity: Activity
    sheet: str
    way: str
    lines: list[Line]
    across: bool = False  # Its lines are the sheet's columns.

    @property
    def line_noun(self) -> str:
        return "column" if self.across else "row"

    @property
    def ticked(self) -> set[int]:
        return {line.number for line in self.having(Status.COUNTED)}

    @property
    def readable(self) -> list[Line]:
        return [line for line in self.lines if line.tries]

    @property
    def tables(self) -> list[SheetTable]:
        return list({line.table.top: line.table for line in self.lines if line.table.columns}.values())

    def having(self, *statuses: Status) -> list[Line]:
        return [line for line in self.lines if line.status in statuses]

    def results(self, numbers: Collection[int]) -> list[Sent]:
        lines = [line for line in self.lines if line.number in numbers]
        results = [result for line in lines for result in line.results(self.activity)]
        return _spread(results) if all(line.table.has_counts for line in lines) else results

    def unread(self) -> list[str]:
        """The headings over cells that were passed over."""
        headings = [
            quoted(heading) if (heading := cell_at(table.headings, at)) else f"number {at + 1}"
            for table in self.tables
            for at in table.places("")
            if at != table.label_place and any(table.under(at))
        ]
        return list(dict.fromkeys(headings))

    def named(self, lines: Sequence[Line], most: int | None = None) -> str:
        """Such as "rows 2 to 9 and 12", in at most so many parts. Empty rows break no run."""
        chosen, spans = set(lines), []
        for is_chosen, run in groupby(self.lines, chosen.__contains__):
            numbers = [str(line.number) for line in run if is_chosen]
            spans += [f"{numbers[0]} to {numbers[-1]}"] if len(numbers) > 2 else numbers
        if most and len(spans) > most:
            spans[most:] = ["more"]
        return f"{self.line_noun}{'s' if len(lines) > 1 else ''} {listing(spans)}"

    def explained(self, line: Line) -> str:
        other = "row" if self.across else "column"
        cell = f', {other} "{line.at_fault}"' if line.at_fault else ""
        return f"{self.line_noun.title()} {line.number}{cell}: {line.why}"


def _spread(results: list[Sent]) -> list[Sent]:
    """Counts have no order. Each is spread over its table's results, so the first few look like the rest."""
    order = {table: at for at, table in enumerate(dict.fromkeys(result.table for result in results))}
    places = [
        (order[result.table], (nth + 0.5) / times, result)
        for result, times in Counter(results).items()
        for nth in range(times)
    ]
    return [result for *_, result in sorted(places, key=lambda place: place[:2])]
