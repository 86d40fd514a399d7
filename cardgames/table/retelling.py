"""A saved game in words, for `cardgames replay`."""

from typing import Any

from cardgames.display.narration import narrate
from cardgames.engine import checks
from cardgames.engine.words import LETTERS, listing
from cardgames.table import files


def retell(saved: bytes, letter: str | None) -> dict[str, Any]:
    """Face up, or as the seat with that letter saw it."""
    seated = files.load(saved).real
    letters, match = LETTERS[: seated.game.players], seated.scored
    names = ["".join(filter(str.isprintable, name)) for name in seated.names]
    seat = None if letter is None else letters.index(checks.one_of("seat", letter.upper(), letters))
    ends = [*(one.states[-1] for one in (seated.match.rounds if seated.match else ())), seated.state]
    rounds = [
        {"seed": end.seed, "steps": narrate(end if seat is None else end.view(seat), names, bool(match))}
        for end in ends
    ]
    result = match or seated.state
    told = {"game": seated.game.title, "players": names, "rounds": rounds, "over": result.over}
    told |= {
        "winners": [names[one] for one in result.winners],
        "losers": [names[one] for one in result.losers],
    }
    return told | ({"scores": match.scores, "totals": match.totals} if match else {})


def as_text(told: dict[str, Any]) -> str:
    lines, is_match = [f"{told['game']}, with {listing(told['players'])}"], "totals" in told
    for place, one in enumerate(told["rounds"]):
        start, *moves = one["steps"]
        lines += ["", f"Round {place + 1}, deal {one['seed']}" if is_match else f"Deal {one['seed']}", *start]
        lines += [f"{number:>4}. {' '.join(step)}" for number, step in enumerate(moves, 1)]
        if is_match and place < len(told["scores"]):
            lines.append(f"Points: {_by_player(told, told['scores'][place])}.")
    if is_match:
        lines += ["", f"Totals: {_by_player(told, told['totals'])}."]
    if not told["over"]:
        lines.append(f"The {'match' if is_match else 'game'} is not finished.")
    elif is_match:
        winners, losers = listing(told["winners"]) or "nobody", listing(told["losers"])
        lines.append(f"The match is won by {winners}, and lost by {losers}.")
    return "\n".join(lines)


def _by_player(told: dict[str, Any], points: list[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(told["players"], points, strict=True))
