"""Guess first: the odds stay hidden until ten chips have been shared, and the end brings a score."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from zlib import crc32

from cardgames.display.html import Content, Html, grid, tag, unseen
from cardgames.display.look import look_of
from cardgames.display.plot import track
from cardgames.display.working import CHIPS, Guess, shares
from cardgames.engine.game import State
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.words import LETTERS, count
from cardgames.table.panels import move_number, news, panel, tool, with_cards
from cardgames.table.seated_game import Chips, SeatedGame

RULE = (
    f"The true answer deserved all {CHIPS} chips, and any other none. Square each miss, add up, halve, "
    "and take that from 100. In the long run, an honest guess scores best."
)
DRAFT = ".draft"  # ends the key of a guess that is not locked in
_WRITTEN = re.compile(r"(\d{1,5}\.[A-Z_]\.[0-9a-f]{4}(?:\.draft)?)-((?:\d\d?\.){0,30}\d\d?)?", re.ASCII)


def points(chips: Sequence[int], truth: int) -> int:
    """The quadratic score, from 0 to 100. The squares of ten chips add up to an even number."""
    return 100 - sum((CHIPS * (at == truth) - put) ** 2 for at, put in enumerate(chips)) // 2


def write_guesses(guesses: Mapping[str, Chips]) -> str:
    return ",".join(f"{key}-{'.'.join(map(str, chips))}" for key, chips in guesses.items())


def read_guesses(text: str) -> dict[str, Chips]:
    guesses = {}
    for one in filter(None, text.split(",")):
        found = _WRITTEN.fullmatch(one)
        chips = tuple(map(int, found[2].split("."))) if found and found[2] else ()
        if not found or sum(chips) > CHIPS:
            raise ValueError("Its guesses are cut off or damaged.")
        guesses[found[1]] = chips
    return guesses


class Guessing:
    """What one seat is asked at one moment, and what it has answered."""

    def __init__(self, seated: SeatedGame, state: State, seat: int | None) -> None:
        self.seated, self.state, self.seat = seated, state, seat
        self.on = seated.guess_first and not state.over
        self.why_not = ""  # Nothing can be asked under these rules.

    @cached_property
    def key(self) -> str:
        """It has a checksum of the moves, so that a guess never counts for a game that went another way."""
        moves = self.state.record.moves
        letter = "_" if self.seat is None else LETTERS[self.seat]
        return f"{len(moves)}.{letter}.{crc32(','.join(moves).encode()) % 0x10000:04x}"

    @cached_property
    def question(self) -> Guess | None:
        try:
            return look_of(self.state.game).guess(self.state, self.seat, self.seated.names)
        except UnknownRules as unknown:
            self.why_not = str(unknown)
            return None

    @property
    def stops_here(self) -> bool:
        return self.on and self.question is not None

    @property
    def waits(self) -> bool:
        return self.stops_here and self.key not in self.seated.guesses

    @property
    def hides_odds(self) -> bool:
        """Also between two questions, since odds change little in one move."""
        return self.on and (self.waits or not self.question)

    @property
    def chips(self) -> Chips:
        """For each outcome, locked in or not."""
        guesses, outcomes = self.seated.guesses, len(self.question.outcomes if self.question else ())
        chips = guesses.get(self.key, guesses.get(self.key + DRAFT, ()))
        return chips if len(chips) == outcomes else (0,) * outcomes

    def after(self, action: str, detail: str) -> Mapping[str, Chips]:
        """All the guesses after a click on the question. Too many chips, or too few, change nothing."""
        chips, key = list(self.chips), self.key + DRAFT
        if action in ("chip", "unchip") and detail in map(str, range(len(chips))):
            chips[int(detail)] += 1 if action == "chip" else -1
        elif action == "unchip":
            chips = []
        elif action == "skip" or (action == "next" and sum(chips) == CHIPS):
            chips, key = [] if action == "skip" else chips, self.key
        if sum(chips) > CHIPS or -1 in chips:
            return self.seated.guesses
        others = {old: put for old, put in self.seated.guesses.items() if not old.endswith(DRAFT)}
        return others | {key: tuple(chips)}

    @property
    def say(self) -> str:
        if not (self.waits and self.question):
            return ""
        return f"{self.question.question} {self._listed(self.chips)}. {self._left} left."

    def panel(self) -> Html:
        """In place of the odds, while they are hidden."""
        if not (self.waits and self.question):
            between = "The odds stay hidden. Play on, and a question will come."
            return panel("Guess first", tag("div", self.why_not or between))
        whole = sum(self.chips) == CHIPS
        buttons = (
            tag("button", "Lock in", class_="cg-tool cg-strong", data_next=whole, disabled=not whole),
            tool("Start again", "unchip", data_queued=True, data_shortcut="Backspace"),
            tool("Skip", "skip", data_once=True),
            tag("b", f"{self._left} left"),
        )
        inside = (
            news(self.question.question),
            tag("div", f"Share {CHIPS} chips. Tap a row, or press its number."),
            tag("div", map(self._row, range(len(self.chips)), self.question.outcomes), class_="cg-chips"),
            tag("div", buttons, class_="cg-eyes"),
            tag("small", tag("b", "The score. "), RULE),
        )
        return panel("Guess first", inside, "cg-asked cg-question")

    def compared(self) -> Html | None:
        """The chips beside the rivals', with no word of who is right."""
        if not (self.stops_here and self.question and sum(self.chips) == CHIPS):
            return None
        rows = ([who, *map(str, chips)] for who, chips in self._rivals().items())
        table = grid(["Chips", *self.question.outcomes], rows, class_="cg-guessed")
        return tag("section", table, class_="cg-asked")

    def scores(self) -> Html | None:
        """Only at the end, since a score tells the truth."""
        by_seat: dict[int | None, list[Guessing]] = {}
        for one in self._answered() if self.state.over else ():
            by_seat.setdefault(one.seat, []).append(one)
        if not by_seat:
            return None
        sheets = [_sheet(answered, named=len(by_seat) > 1) for answered in by_seat.values()]
        return panel("Your guesses", [sheets, tag("small", RULE)], "cg-asked")

    def _answered(self) -> Iterator["Guessing"]:
        """The guesses that were locked in on the way to this moment, in order."""
        states, seats = self.seated.states, [None, *range(self.state.game.players)]
        for at in sorted({int(key.partition(".")[0]) for key in self.seated.guesses}):
            for one in (Guessing(self.seated, states[at], seat) for seat in seats if at < len(states)):
                if one.key in self.seated.guesses and sum(one.chips) == CHIPS:
                    yield one

    def _rivals(self) -> dict[str, Sequence[int]]:
        """They too have only whole chips."""
        assert self.question
        simple, computer = (shares(odds, CHIPS) for odds in (self.question.simple, self.question.computer))
        return {"You": self.chips, self.question.simple_name: simple, "The computer": computer}

    @property
    def _left(self) -> str:
        return count(CHIPS - sum(self.chips), "chip")

    def _listed(self, chips: Sequence[int]) -> str:
        assert self.question
        return ", ".join(f"{one} {put}" for one, put in zip(self.question.outcomes, chips, strict=True))

    def _row(self, at: int, outcome: str) -> Content:
        put = self.chips[at]
        inside = (
            tag("kbd", str(at + 1), aria_hidden="true"),
            tag("span", unseen("A chip on"), with_cards(outcome)),
            tag("span", [tag("i")] * put, class_="cg-staked"),
            tag("b", str(put)),
        )
        return (
            tool(inside, f"chip:{at}", data_queued=True, data_shortcut=at + 1),
            tool("−", f"unchip:{at}", data_queued=True, aria_label=f"Take a chip back from {outcome}"),
        )


def _sheet(answered: Sequence[Guessing], named: bool) -> Content:
    """One seat's totals, and under them the guesses that they come from."""
    first, lines = answered[0], []
    totals = [0, 0, 0]
    for one in answered:
        assert one.question
        truth = one.question.truth
        won = [points(chips, truth) for chips in one._rivals().values()]
        totals = [total + more for total, more in zip(totals, won, strict=True)]
        number = move_number(one.seated, one.seat, len(one.state.record.moves))
        lines.append([str(number), one._listed(one.chips), one.question.outcomes[truth], *map(str, won)])
    most, rivals = 100 * len(answered), list(first._rivals())
    rows = ([who, track(won / most), tag("b", str(won))] for who, won in zip(rivals, totals, strict=True))
    each = grid(["Move", "Your chips", "Truth", *rivals], lines, class_="cg-guessed")
    who = "A spectator" if first.seat is None else first.seated.names[first.seat]
    guesses = "1 guess" if len(answered) == 1 else f"{len(answered)} guesses"
    return (
        news(f"{f'{who}: ' if named else ''}{guesses}, for up to {most} points"),
        tag("div", grid((), rows, class_="cg-totals"), class_="cg-reason"),
        tag("details", tag("summary", "Guess by guess"), each),
    )
