"""Reading a tally: the games that a class played, one by one or as each seat's losses."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgames.classroom import sheets
from cardgames.classroom.games import (
    MOST_GAMES,
    BadCell,
    ClassGame,
    Played,
    is_stage,
    read_count,
    seat_of,
    tidy,
    whole,
)
from cardgames.classroom.headings import DERIVED, SEATS, TOTAL, WHOLE_CLASS, meaning
from cardgames.classroom.layouts import Layout, Sheet, Table, lay_out
from cardgames.engine.words import count, listing, quoted

Cells = dict[str, str]  # of one row, by what their headings mean


class Reading(NamedTuple):
    games: list[Played]
    notes: list[str]  # what was left out, and why


def read_tally(data: bytes | str, class_game: ClassGame, players: int) -> Reading:
    """From CSV, tab-separated text, xlsx or a zip. What cannot be right is a ValueError that says where."""
    class_game.kind(players)  # It refuses a number that it is not for.
    book = sheets.read(data, lambda cell: meaning(cell, class_game))
    if not any(cell.strip() for rows in book.values() for row in rows for cell in row):
        raise ValueError("This tally is empty.")
    found = {
        name: sheet for name, rows in book.items() if (sheet := lay_out(rows, class_game, players)).tables
    }
    if not found:
        raise ValueError(
            'No column is headed "loser". A tally needs that heading and a row for each game, '
            f"or each seat's losses under the headings {listing(SEATS[:players])}."
        )
    filled = [name for name in found if found[name].filled()] or [*found][:1]
    first, *others = sorted(filled, key=lambda name: found[name].layout)
    reading = _READERS[found[first].layout](found[first], class_game, players).read()
    if others:
        reading.notes.append(f"Only the sheet {quoted(first)} was read, not {listing(map(quoted, others))}.")
    return reading


class _Reader(ABC):
    """Goes down one sheet. It keeps running sums, by which it knows a total that has no label."""

    def __init__(self, sheet: Sheet, class_game: ClassGame, players: int) -> None:
        self.sheet, self.class_game, self.players = sheet, class_game, players
        self.games: list[Played] = []
        self.notes: list[str] = []
        self.skipped: list[int] = []
        self.sums = Counter[str]()  # by a seat's letter, and by a stage's column

    @abstractmethod
    def wanted(self, table: Table) -> list[str]:
        """The columns to read, besides the table's name."""

    @abstractmethod
    def games_in(self, cells: Cells, label: str) -> list[Played] | None:
        """None for a total, a remark, or a row that was prepared and never filled in."""

    def tables(self) -> list[Table]:
        layout = self.sheet.layout
        return [table for table in self.sheet.filled() if table.layout is layout]

    def rest(self) -> list[Played]:
        """The games that only a total tells of."""
        return []

    def read(self) -> Reading:
        row, tables = self.sheet.row, self.tables()
        for table in tables:
            self._read_table(table)
        self._add(self.rest())
        if not self.games:
            top = (tables or self.sheet.tables)[0].top
            raise ValueError(f"This tally has no game after its headings in {row} {top}.")
        if self.skipped:
            self.notes.append(
                f"Not counted, as a total or for naming no loser: {_named(row, _few(self.skipped))}."
            )
        if tops := sorted({table.top for table in self.sheet.filled()} - {table.top for table in tables}):
            self.notes.append(f"Left out, as a summary: the table at {_named(row, _few(tops))}.")
        return Reading(self.games, list(dict.fromkeys(self.notes)))

    def _read_table(self, table: Table) -> None:
        number, summary = table.top, range(0)
        try:
            places = self._places(table)
            for number, row in table.rows.items():
                cells = {name: row[at] if at < len(row) else "" for name, at in places.items()}
                summary = self._summary_at(table, number) or summary
                games = None if number in summary else self.games_in(cells, table.label(row))
                if games is None:
                    self.skipped.append(number)
                self._add(games or [])
        except BadCell as mistake:
            raise mistake.at(f"{self.sheet.row.title()} {number}", self.sheet.column) from None
        read = table._replace(rows={at: table.rows[at] for at in table.rows.keys() - set(summary)})
        if unused := [called for at, called in read.counts().items() if at not in places.values()]:
            self.notes.append(f"Left out: the counts in {_named(self.sheet.column, unused)}.")

    def _places(self, table: Table) -> dict[str, int]:
        wanted = [name for name in ("table", *self.wanted(table)) if name in table.names]
        for name in wanted:
            if table.names.count(name) > 1:
                raise BadCell(name, f"two {self.sheet.column}s have this heading. Keep one.")
        return {name: table.names.index(name) for name in wanted}

    def _summary_at(self, table: Table, top: int) -> range | None:
        """Rows without headings that repeat each seat's losses: "A, 3", then "B, 2", and so on."""
        rows = range(top, top + self.players)
        for seat, number in zip(SEATS, rows, strict=False):
            first, second, *_ = *filter(None, table.rows.get(number, [])), "", ""
            if meaning(first) != seat or whole(tidy(second)) != self.sums[seat]:
                return None
        return rows if self.games else None

    def _add(self, games: list[Played]) -> None:
        self.games += games
        if len(self.games) > MOST_GAMES:
            raise ValueError(f"This tally is too long: the limit is {MOST_GAMES:,} games.")
        for game in games:
            self.sums[SEATS[game.loser]] += 1
            cells = self.class_game.cells(game)
            self.sums.update({name: int(text) for name, text in cells.items() if text and is_stage(name)})


class _GameRows(_Reader):
    def wanted(self, table: Table) -> list[str]:
        """Tries without their hits give no rate, nor do hits alone."""
        wanted = ["loser"]
        for name in filter(is_stage, table.names):
            (partner,) = set(self.class_game.stage_columns(name[-1])) - {name}
            if partner in table.names:
                wanted.append(name)
            else:
                self.notes.append(
                    f'The {self.sheet.column} "{name}" was left out, because there is no "{partner}".'
                )
        return wanted

    def games_in(self, cells: Cells, label: str) -> list[Played] | None:
        if self._is_no_game({name: tidy(text) for name, text in cells.items()}, label):
            return None
        for name in sorted(cells.keys() - self.class_game.columns(self.players)):
            if read_count(name, cells[name]):
                raise BadCell(
                    name, f"a game for {self.players} has no such stage. Check the number of players."
                )
        return self.class_game.read_games(cells, self.players)

    def _is_no_game(self, cells: Cells, label: str) -> bool:
        loser = cells["loser"]
        counts = {name: whole(text) for name, text in cells.items() if is_stage(name) and text}
        adds_up = any(counts.values()) and all(number == self.sums[name] for name, number in counts.items())
        if TOTAL.fullmatch(label):
            # A row of totals may name the worst seat, but then a table may be called Total Legends.
            return adds_up or meaning(loser) not in SEATS or label != cells.get("table")
        if _is_aside(loser) or (seat_of(loser) is None and (_is_aside(label) or label.lower() == "count")):
            return True
        return (adds_up and not loser) or (not counts and (not loser or loser.startswith("# ")))


class _Losses(_Reader):
    """Totals by seat. They tell nothing of the games' order or counts."""

    def __init__(self, sheet: Sheet, class_game: ClassGame, players: int) -> None:
        super().__init__(sheet, class_game, players)
        self.of_class: set[tuple[str, int]] = set()  # seats and their losses, as the class's rows state them
        self.of_totals: set[tuple[str, int]] = set()

    def lost(self, column: str, cell: str) -> int:
        lost = read_count(column, cell, MOST_GAMES)
        if lost is None and (cell := tidy(cell)).strip("-–—"):
            raise BadCell(column, f"{quoted(cell)} is no number of losses. Write 0 if there were none.")
        return lost or 0

    def counted(self, losses: dict[str, int], label: str) -> list[Played] | None:
        if TOTAL.fullmatch(label):
            (self.of_class if WHOLE_CLASS.fullmatch(label) else self.of_totals).update(losses.items())
            return None
        return [
            self.class_game.read_game({"table": label, "loser": seat}, self.players)
            for seat in Counter(losses).elements()
        ]

    def read(self) -> Reading:
        """A seat's losses are spread over its table's games, so that the first few look like the rest."""
        games, notes = super().read()
        order = {table: at for at, table in enumerate(dict.fromkeys(game.table for game in games))}
        alike = Counter(games).items()
        spread = sorted((order[game.table], (nth + 0.5) / n, game) for game, n in alike for nth in range(n))
        return Reading([game for *_, game in spread], notes)

    def rest(self) -> list[Played]:
        """A worksheet has our table and our class, and the class's losses include the table's."""
        stated = self.of_class or (set() if self.games else self.of_totals)
        losses = Counter(dict(stated))
        if len(losses) < len(stated) or (stated and self.sums - losses):
            self.notes.append("The totals do not agree with the rest. Check them.")
            return []
        if rest := self.counted(losses - self.sums, ""):
            self.notes.append(f"{count(len(rest), 'game')} came from the totals alone.")
        elif Counter(dict(sorted(self.of_totals))) - self.sums:
            self.notes.append("The totals are larger than the rest adds up to. Check them.")
        return rest or []


class _SeatColumns(_Losses):
    rows_counted = 0

    def wanted(self, table: Table) -> list[str]:
        if missing := [seat for seat in SEATS[: self.players] if seat not in table.names]:
            raise BadCell(missing[0], "this heading is missing. Check the number of players.")
        return list(SEATS)

    def games_in(self, cells: Cells, label: str) -> list[Played] | None:
        if DERIVED.fullmatch(label) or not any(tidy(cells[seat]) for seat in SEATS if seat in cells):
            return None
        given = {seat: self.lost(seat, cells[seat]) for seat in SEATS if seat in cells}
        losses = Counter({seat: lost for seat, lost in given.items() if lost})
        if extra := sorted(losses.keys() - SEATS[: self.players]):
            raise BadCell(
                extra[0], f"a game for {self.players} has no such seat. Check the number of players."
            )
        if self.rows_counted > 1 and losses == self.sums and not TOTAL.fullmatch(label):
            if not label:
                return None
            if not re.fullmatch(r"(?i)(table|group|team|game)? ?\w\d?", label):
                why = f'{quoted(label)} is the sum of all before it. If it is a total, call it "Total".'
                raise BadCell("table", f"{why} If not, move it to the start.")
        games = self.counted(losses, label)
        self.rows_counted += bool(games)
        return games


class _SeatRows(_Losses):
    def __init__(self, sheet: Sheet, class_game: ClassGame, players: int) -> None:
        super().__init__(sheet, class_game, players)
        self.table = ""  # A table's name may stand only in its first row.
        self.seen: set[tuple[str, str]] = set()

    def tables(self) -> list[Table]:
        """Nothing tells a second such table from the class's sum."""
        return super().tables()[:1]

    def wanted(self, table: Table) -> list[str]:
        return ["loser", "losses"]

    def games_in(self, cells: Cells, label: str) -> list[Played] | None:
        loser, losses = tidy(cells["loser"]), tidy(cells["losses"])
        no_seat = not loser and (not losses or _is_aside(label) or whole(losses) == len(self.games))
        if no_seat or _is_aside(loser) or DERIVED.fullmatch(label) or loser.startswith("# "):
            return None
        seat = SEATS[self.class_game.read_game({"loser": loser}, self.players).loser]
        lost, self.table = self.lost("losses", losses), label or self.table
        if lost > 1 and (self.table, seat) in self.seen:
            raise BadCell(
                "losses", f"seat {seat} has a count already. Give each table's rows a name of their own."
            )
        self.seen.add((self.table, seat))
        return self.counted({seat: lost}, self.table)


_READERS: dict[Layout, type[_Reader]] = {
    Layout.GAME_ROWS: _GameRows,
    Layout.SEAT_COLUMNS: _SeatColumns,
    Layout.SEAT_ROWS: _SeatRows,
}


def _is_aside(label: str) -> bool:
    return bool(TOTAL.fullmatch(label) or DERIVED.fullmatch(label))


def _few(numbers: list[int]) -> Sequence[object]:
    return numbers if len(numbers) < 7 else [*numbers[:5], f"{len(numbers) - 5:,} more"]


def _named(noun: str, names: Sequence[object]) -> str:
    return f"{noun if len(names) == 1 else noun + 's'} {listing(names)}"
