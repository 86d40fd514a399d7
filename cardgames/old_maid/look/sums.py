"""A Bayes table in 1,000 games, rounded so that a pencil finds each number from the ones before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from cardgames.display.working import shares
from cardgames.old_maid.beliefs.evidence import Draw
from cardgames.old_maid.beliefs.update import Case
from cardgames.old_maid.rules import OldMaid

GAMES = 1000
# Decimals for the games, the fits and the games left. The first that ends at the right chances is used.
DECIMALS = [(0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 1), (0, 1, 2), (0, 2, 2)]
DECIMALS += [(more, more + 1, more + 1) for more in range(1, 9)]


class Line(NamedTuple):
    case: Case
    games: Decimal
    cards: Decimal  # in percent: the chance that the cards lay as they must have
    picked_from: int  # so many cards, if we know which one it was
    faces: Decimal  # in percent: the chance of the flinches
    fit: Decimal  # in percent: cards × 1/picked_from × faces
    left: Decimal  # games × fit


@dataclass(frozen=True)
class Sums:
    lines: Sequence[Line]

    @property
    def left(self) -> Decimal:
        return sum((line.left for line in self.lines), Decimal())

    def left_with(self, seat: int) -> list[Decimal]:
        return [line.left for line in self.lines if line.case.has == seat and line.case.after]

    def chance(self, seat: int) -> float:
        return sum(line.case.after for line in self.lines if line.case.has == seat)

    def comes_out(self, seat: int) -> bool:
        """Whether the rounded numbers end at the seat's whole percent. Halfway may go either way."""
        true, found = 100 * self.chance(seat), float(100 * sum(self.left_with(seat)) / self.left)
        halfway = abs(true % 1 - 0.5) < 1e-6
        return abs(found - true) < 0.05 if halfway else abs(found - round(true)) < 0.5


def sums(cases: Sequence[Case], draw: Draw | None, game: OldMaid) -> Sums:
    for of_games, of_fits, of_left in DECIMALS:
        lines = []
        for case, games in zip(cases, _split(cases, draw, of_games), strict=True):
            picked_from, faces = _factors(case, draw, game)
            cards = rounded(100 * case.fit * picked_from / faces, of_fits)
            in_percent = rounded(100 * faces, 10)
            fit = rounded(cards / picked_from * in_percent / 100, of_fits + (picked_from / faces > 1))
            lines.append(
                Line(case, games, cards, picked_from, in_percent, fit, rounded(games * fit / 100, of_left))
            )
        found = Sums(lines)
        if found.left and all(found.comes_out(case.has) for case in cases):
            break
    return found


def rounded(number: float | Decimal, decimals: int) -> Decimal:
    """A half goes up, as at school."""
    return Decimal(f"{number:.12f}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)


def written(number: float | Decimal) -> str:
    return f"{rounded(number, 12).normalize():,f}"


def _split(cases: Sequence[Case], draw: Draw | None, decimals: int) -> list[Decimal]:
    """First by who had her. Then the giver's games split again, by whether she is the card that is taken."""
    had = {case.had: sum(other.before for other in cases if other.had == case.had) for case in cases}
    parts = shares(list(had.values()), GAMES * 10**decimals)
    games = {(seat, seat): Decimal(part).scaleb(-decimals) for seat, part in zip(had, parts, strict=True)}
    if draw and (giver := draw.took.giver) in had:
        games[giver, draw.took.seat] = rounded(games[giver, giver] / draw.took.fan_size, decimals)
        games[giver, giver] -= games[giver, draw.took.seat]
    return [games[case.had, case.has] for case in cases]


def _factors(case: Case, draw: Draw | None, game: OldMaid) -> tuple[int, float]:
    """The parts of a fit that take no counting of layouts: the pick, and the flinches."""
    if not draw or not case.fit:
        return 1, 1
    moved, (at_a_maid, at_another) = case.had != case.has, draw.chances_of_faces(game.tells)
    picked_from = 1 if moved or draw.unseen else max(1, draw.took.fan_size - (case.had == draw.took.giver))
    if draw.pair or (draw.unseen and not moved and game.maids > 1):  # It may have been the other maid.
        return picked_from, 1
    return picked_from, (at_a_maid if moved or draw.took.card in game.maid_cards else at_another) or 1
