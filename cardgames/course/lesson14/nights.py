"""Kim's nights of Old Maid. Which seat is hers is lesson 6's secret, so nothing here names it."""

from math import comb

import cardgames as cg

GAME, SEAT = cg.OldMaid(players=4), 0
LAST_FRIDAY = "LLWLWLLLWL"
GAMES, BAD, FRIDAYS = len(LAST_FRIDAY), LAST_FRIDAY.count("L"), 52
FAIR = 1 / GAME.players


def chance_to_lose() -> float:
    return float(cg.exact(GAME).loses[SEAT])


def play(nights: int, seed: int) -> list[int]:
    """Her losses on each of so many nights of real games."""
    lost = cg.simulate(GAME, games=nights * GAMES, seed=seed, progress=False).per_game["loses"][:, SEAT]
    return [int(night.sum()) for night in lost.reshape(nights, GAMES)]


def exactly(losses: int, games: int, chance: float) -> float:
    return comb(games, losses) * chance**losses * (1 - chance) ** (games - losses)


def at_least(losses: int, games: int, chance: float) -> float:
    return sum(exactly(each, games, chance) for each in range(losses, games + 1))


def in_a_year() -> float:
    """The chance of at least one Friday that is as bad, or worse."""
    return 1 - (1 - at_least(BAD, GAMES, chance_to_lose())) ** FRIDAYS


def deviation(games: int, chance: float) -> float:
    return float((games * chance * (1 - chance)) ** 0.5)
