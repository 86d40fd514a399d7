"""One game of Old Maid as a class writes it down, and what many of them add up to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from cardgames.engine.words import LETTERS, listing, quoted

MOST_GAMES = 5_000  # in one tally
MOST_DRAWS = 500  # in one stage of one game
LONGEST_TABLE = 30  # characters in a table's name
LONGEST_CELL = 200  # characters that are looked at
BLANKS = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "nan")


class Played(NamedTuple):
    """`draws` and `maids` run by stage, from all players left down to two. Uncounted stages have 0."""

    table: str
    loser: int
    draws: tuple[int, ...]
    maids: tuple[int, ...]

    def cells(self) -> dict[str, str]:
        counts = [str(n) if any(self.draws) else "" for pair in zip(*self[2:], strict=True) for n in pair]
        values = [self.table, LETTERS[self.loser], *counts]
        return dict(zip(columns(len(self.draws) + 1), values, strict=True))


class BadCell(ValueError):
    def __init__(self, column: str, why: str) -> None:
        """In a form, the field is marked, and the message needs only the stage."""
        stage = re.fullmatch(r"(?:draws|maid) (\d)", column)
        super().__init__(f"With {stage[1]} players left: {why}" if stage else why[0].upper() + why[1:])
        self.column, self.why = column, why

    def at(self, row: str, column: str = "column") -> ValueError:
        return ValueError(f'{row}, {column} "{self.column}": {self.why}')


def stages(players: int) -> range:
    return range(players, 1, -1)


def columns(players: int) -> list[str]:
    return ["table", "loser", *(f"{kind} {left}" for left in stages(players) for kind in ("draws", "maid"))]


def read_games(cells: Mapping[str, str], players: int) -> list[Played]:
    """Like `read_game`, but without counts of draws, the losers "AADB" are four games."""
    text = tidy(cells.get("loser", ""))
    losers = re.sub(r"[\s,;]", "", text)
    if not re.fullmatch("[A-Fa-f]{2,}", losers):
        return [read_game(cells, players)]
    if len(cells["loser"].strip()) > LONGEST_CELL:
        raise BadCell("loser", f"a cell takes {LONGEST_CELL} characters. Go on in the next row.")
    if re.search("[A-F][a-f]", text):  # Ada
        raise BadCell("loser", f"{quoted(text)} may be a name. Write seats in capitals, one for each game.")
    games = [read_game({**cells, "loser": loser}, players) for loser in losers]
    if any(games[0].draws):
        raise BadCell("loser", "counts of draws belong to one game. Give each loser a row of its own.")
    return games


def read_game(cells: Mapping[str, str], players: int) -> Played:
    """From the text under each of `columns`, in a file, the teacher's grid or a pupil's form."""
    loser, counts = _loser(tidy(cells.get("loser", "")), players), []
    for left in stages(players):
        of_all, of_maid = f"draws {left}", f"maid {left}"
        draws, maids = (read_count(column, cells.get(column, "")) for column in (of_all, of_maid))
        if draws is None and maids:
            raise BadCell(of_all, "the draws have no number, although the maid's draws have one.")
        if maids is None and draws:
            raise BadCell(of_maid, "the maid's draws have no number. Write 0 if there were none.")
        if (maids or 0) > (draws or 0):
            raise BadCell(
                of_maid, f"the maid cannot be {maids} of {draws} draws. Her draws count as draws too."
            )
        counts.append((draws or 0, maids or 0))
    table = tidy(cells.get("table", ""))[:LONGEST_TABLE].rstrip()
    return Played(table, loser, tuple(pair[0] for pair in counts), tuple(pair[1] for pair in counts))


def read_count(column: str, cell: str, most: int = MOST_DRAWS) -> int | None:
    text = tidy(cell)
    if text.lower() in BLANKS:
        return None
    number = whole(text)
    if number is None or number > most:
        raise BadCell(column, f"{quoted(text)} is not a whole number from 0 to {most:,}.")
    return number


def tidy(cell: str) -> str:
    """Without invisible characters, odd spaces, and the marks with which spreadsheets keep a cell as text."""
    if not cell:
        return cell
    text = " ".join(normalize("NFKC", cell[:LONGEST_CELL]).split())
    text = text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()
    text = re.sub(r"""^[' ]+|(?<=[,;])'+(?=[ "]*[=+\-@])""", "", text)
    return tidy(text[2:-1]) if re.fullmatch('=".*"', text) else text


def totals(games: Sequence[Played], players: int) -> dict[str, Any]:
    """Stages that nobody counted are left out."""
    losses = [sum(game.loser == seat for game in games) for seat in range(players)]
    draws, maids = {}, {}
    for at, left in enumerate(stages(players)):
        if counted := sum(game.draws[at] for game in games):
            draws[left], maids[left] = counted, sum(game.maids[at] for game in games)
    return {"games": len(games), "losses": losses} | ({"draws": draws, "maid_draws": maids} if draws else {})


def seat_of(text: str) -> int | None:
    """B, b, Player B, 2, 2nd and P2 are all seat 1."""
    bare = re.sub(r"^(player|seat|place|p(?=\d))[ _#:-]*|(?<=\d)(st|nd|rd|th)$|[.)]$", "", text.lower())
    if bare.upper() in LETTERS:
        return LETTERS.index(bare.upper())
    return place - 1 if (place := whole(bare)) else None


def _loser(text: str, players: int) -> int:
    if (seat := seat_of(text)) is not None and seat < players:
        return seat
    problem = f"{quoted(text)} is not one of the {players} players" if text else "the loser is missing"
    letters = listing(LETTERS[:players], "or")
    raise BadCell("loser", f"{problem}. Write {letters}, or a place from 1 to {players}.")


def whole(text: str) -> int | None:
    """11.0, 11,00 and 1.1E+01 are 11. Three zeros could be thousands, so they are no answer."""
    if not re.fullmatch(r"\+?[0-9]{1,9}([.,](?!000$)[0-9]*)?([eE]\+?0?[0-9])?", text):
        return None
    number = float(text.replace(",", "."))
    return round(number) if abs(number - round(number)) < 1e-9 else None
