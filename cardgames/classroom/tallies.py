"""Reading a tally: one row for each game of Old Maid that a class played."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cardgames import checks
from cardgames.classroom import sheets
from cardgames.classroom.games import MOST_GAMES, BadCell, Played, columns, read_count, read_game, tidy
from cardgames.words import listing, quoted

HEADER_WITHIN = 100  # rows from the top
_TOTAL = re.compile(r"(.* )?(sub-?)?totals?\b.*|(sums?|summe|gesamt|average|mean|count)\W*", re.IGNORECASE)


class Reading(NamedTuple):
    games: list[Played]
    notes: list[str]  # what was left out, and why


def read_tally(data: bytes | str, players: int) -> Reading:
    """From CSV, tab-separated text or xlsx. Whatever cannot be right is a ValueError that says where."""
    checks.whole("players", players, 2, 6)
    book = sheets.workbook(data)
    if book is None:
        return _read_rows(_best_split(sheets.lines(data)), players)
    tallies = [name for name, rows in book.items() if any(map(any, rows[_header(rows)[1] + 1 :]))]
    first, *others = [name for name in tallies if _header(book[name])[0]] or [""]
    reading = _read_rows(book.get(first) or next(iter(book.values()), []), players)
    if others:
        reading.notes.append(f"Only the sheet {quoted(first)} was read, not {listing(map(quoted, others))}.")
    return reading


def _best_split(lines: list[str]) -> sheets.Rows:
    """The separator is the one that brings out the most headings."""

    def headings(separator: str) -> int:
        with suppress(ValueError):
            return _header(sheets.split(lines[:HEADER_WITHIN], separator))[0]
        return _header([line.split(separator)[: sheets.MOST_COLUMNS] for line in lines[:HEADER_WITHIN]])[0]

    return sheets.split(lines, max("\t,;| ", key=headings))


def _header(rows: sheets.Rows) -> tuple[int, int]:
    """How many headings the likeliest header has, and where it is. Titles may stand above it."""
    named = [set(map(_heading, row)) - {""} for row in rows[:HEADER_WITHIN]]
    scores = [len(names) if "loser" in names else 0 for names in named] or [0]
    return max(scores), scores.index(max(scores))


def _heading(cell: str) -> str:
    """The column that a cell names, or "". A hint in brackets, as forms have them, does not matter."""
    name = re.sub(r"[(\[][^0-9)\]].*|[\W_]", "", tidy(cell).lower()) if cell else ""
    if found := re.fullmatch(r"(?:(maid)s?(?:draws?)?|draws?)0?([0-9])(?:players)?(?:left)?", name):
        return f"{found[1] or 'draws'} {found[2]}"
    if re.fullmatch(r"loo?ser|wholost|whowastheloser", name):
        return "loser"
    return "table" if re.fullmatch(r"(which)?(table|group)(name|number|no)?", name) else ""


def _read_rows(rows: sheets.Rows, players: int) -> Reading:
    headings, top = _header(rows)
    if not any(cell.strip() for row in rows for cell in row):
        raise ValueError("This tally is empty.")
    if not headings:
        raise ValueError('No column is headed "loser". A tally needs that heading, and a row for each game.')
    places, notes = _places(rows[top], top + 1)
    games, skipped, sums = list[Played](), list[int](), Counter[str]()
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = {name: tidy(row[at]) if at < len(row) else "" for name, at in places.items()}
        if not "".join(row).strip(" \t\xa0-=:+|") or _heading(cells["loser"]) == "loser":
            continue
        if _is_no_game(row, cells, sums):
            skipped.append(number)
            continue
        try:
            _check_stages(cells, players)
            games.append(read_game(cells, players))
        except BadCell as mistake:
            raise mistake.at(f"Row {number}") from None
        sums.update({name: int(text or 0) for name, text in games[-1].cells().items() if " " in name})
        if len(games) > MOST_GAMES:
            raise ValueError(f"This tally is too long: the limit is {MOST_GAMES:,} games.")
    if not games:
        raise ValueError(f"This tally has no game under its headings in row {top + 1}.")
    if skipped:
        which = listing(skipped if len(skipped) < 7 else [*skipped[:5], f"{len(skipped) - 5:,} more"])
        notes.append(f"Left out, as a total or for naming no loser: row{'s' * (len(skipped) > 1)} {which}.")
    return Reading(games, notes)


def _places(header: list[str], number: int) -> tuple[dict[str, int], list[str]]:
    """Where each column is. Draws without the maid's draws give no rate, nor do hers alone."""
    names = list(map(_heading, header))
    places, notes = {}, []
    for at, name in enumerate(names):
        kind, _, left = name.partition(" ")
        partner = f"{'maid' if kind == 'draws' else 'draws'} {left}"
        if name and names.count(name) > 1:
            raise BadCell(name, "two columns have this heading. Keep one.").at(f"Row {number}")
        if left and partner not in names:
            notes.append(f'The column "{name}" was left out, because there is no "{partner}".')
        elif name:
            places[name] = at
    return places, notes


def _is_no_game(row: list[str], cells: dict[str, str], sums: Counter[str]) -> bool:
    """A total, with or without a label; a remark; or a row that was prepared and never filled in."""
    label = tidy(next((cell for cell in row if cell.strip()), ""))
    if re.fullmatch(r"(?i)(player )?[a-z]", cells["loser"]):
        return False
    if any(_TOTAL.fullmatch(text) for text in (label, cells["loser"], cells.get("table", ""))):
        return True
    counts = {name: text for name, text in cells.items() if " " in name and text}
    if not counts:
        return not cells["loser"] or cells["loser"].startswith("# ")
    return not cells["loser"] and all(text == str(sums[name]) for name, text in counts.items())


def _check_stages(cells: dict[str, str], players: int) -> None:
    for name in sorted(cells.keys() - columns(players)):
        if read_count(name, cells[name]):
            raise BadCell(name, f"a game for {players} has no such stage. Check the number of players.")
