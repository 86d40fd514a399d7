"""Same deal, your turn: where no server can seat friends together, they play one deal in turn."""

from collections.abc import Callable
from dataclasses import replace

from cardgames.display.forms import link, to_copy
from cardgames.display.html import Html, grid, tag
from cardgames.engine.game import State, replay
from cardgames.table import links
from cardgames.table.panels import news, panel
from cardgames.table.seated_game import SeatedGame

RESULTS = {1: "Won", 0: "Neither", -1: "Lost"}


def offer(seated: SeatedGame, url_of: Callable[[str], str]) -> Html | None:
    """After one person's game against bots. The friend gets that seat, but not that name."""
    if len(seated.people) != 1 or seated.match or len(seated.states) == 1:
        return None
    names = tuple(name if bot else "" for name, bot in zip(seated.names, seated.bots, strict=True))
    fresh = replace(seated, state=seated.states[0], names=names, face_up=False, guesses={}, auto=True)
    path = links.path(replace(fresh, rival=seated.state.record.moves), stepping=False)
    words = tag("div", "Can a friend do better with your cards?")
    inside = tag("div", words, to_copy(url_of(path)), class_="cg-form", data_same_deal=True)
    return panel("Same deal, your turn", inside)


def comparison(seated: SeatedGame) -> Html | None:
    if not seated.rival or len(seated.people) != 1:
        return None
    (seat,) = seated.people
    ends = seated.state, replay(seated.states[0], seated.rival)
    mine, theirs = (_score(end, seat) for end in ends)
    verdict = "You did better than your friend." if mine > theirs else "Your friend did better."
    rows = (
        ["Result", RESULTS[mine], RESULTS[theirs]],
        ["Cards left", *(str(len(end.hands[seat])) for end in ends)],
        ["Moves at the table", *(str(end.view(seat).step) for end in ends)],
    )
    their_game = replace(seated, state=ends[1], rival=None, seat=seat, face_up=True, guess_first=False)
    inside = (
        news("The same result for both of you." if mine == theirs else verdict),
        grid(["", "You", "Your friend"], rows, class_="cg-guessed", data_compared=True),
        link("Step through your friend’s game", links.path(their_game, stepping=True)),
    )
    return panel("The same deal", tag("div", inside, class_="cg-form"), "cg-asked")


def _score(end: State, seat: int) -> int:
    return (seat in end.winners) - (seat in end.losers)
